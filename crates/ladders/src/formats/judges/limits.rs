//! What a judge promises about its inputs, as data that checking, generating and help all read.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::formats::draft::{Draft, Kind};
use crate::{Board, Error, ErrorKind, Format, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Cases,
    Squares,
    /// Each side of the grid.
    Side,
    Jumps,
    Ladders,
    Snakes,
    DieSides,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    NoJumpFromStartOrGoal,
    StartAndGoalUntouched,
    NoSquareIsAnEndTwice,
    StartsAscend,
    Solvable,
}

pub(crate) struct Limits {
    pub ranges: &'static [(Quantity, RangeInclusive<u64>)],
    pub promises: &'static [Promise],
}

const MOST_BREACHES_NAMED: usize = 50;

impl Limits {
    pub const NONE: Self = Self { ranges: &[], promises: &[] };

    pub fn range(&self, quantity: Quantity) -> Option<RangeInclusive<u64>> {
        self.ranges.iter().find(|row| row.0 == quantity).map(|row| row.1.clone())
    }

    pub fn has(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }

    /// What is wrong with `value` as a `quantity`, if anything.
    pub fn range_breach(&self, quantity: Quantity, value: u64) -> Option<String> {
        let range = self.range(quantity).filter(|range| !range.contains(&value))?;
        Some(format!(
            "{} is {value}, outside {} to {}",
            quantity.name(),
            range.start(),
            range.end()
        ))
    }

    /// Each way in which a board breaks these limits, with its line.
    fn breaches(&self, draft: &Draft, board: &Board) -> Vec<(u32, String)> {
        let count = |kind| draft.listed.iter().filter(|listed| listed.kind == kind).count() as u64;
        let quantities = draft.sides.iter().map(|&side| (Quantity::Side, side)).chain([
            (Quantity::Squares, draft.size),
            (Quantity::Jumps, draft.listed.len() as u64),
            (Quantity::Ladders, count(Kind::Ladder)),
            (Quantity::Snakes, count(Kind::Snake)),
            (Quantity::DieSides, draft.rules.die().highest().into()),
        ]);
        let mut breaches: Vec<(u32, String)> = quantities
            .filter_map(|(quantity, value)| Some((draft.line, self.range_breach(quantity, value)?)))
            .collect();

        let mut ends = HashSet::new();
        let mut previous_start = None;
        for listed in &draft.listed {
            let (jump, noun) = (listed.jump, listed.kind.noun());
            let mut breach = |message: String| breaches.push((listed.line, message));
            listed.misdirection().map(&mut breach);
            if jump.from == jump.to && listed.kind != Kind::Either {
                breach(format!("the {noun} {jump} goes nowhere"));
            }
            for (name, square) in [("start", board.start()), ("goal", board.goal())] {
                let untouched = self.has(Promise::StartAndGoalUntouched);
                if jump.from == square && (untouched || self.has(Promise::NoJumpFromStartOrGoal)) {
                    breach(format!("the {noun} {jump} begins on the {name}"));
                } else if jump.to == square && untouched {
                    breach(format!("the {noun} {jump} ends on the {name}"));
                }
            }
            for square in [jump.from, jump.to] {
                if self.has(Promise::NoSquareIsAnEndTwice) && !ends.insert(square) {
                    breach(format!("the {noun} {jump} uses square {square} a second time"));
                }
            }
            if previous_start.replace(jump.from) > Some(jump.from)
                && self.has(Promise::StartsAscend)
            {
                breach(format!("the {noun} {jump} is out of order: starts must ascend"));
            }
        }
        if self.has(Promise::Solvable) && board.fewest_rolls() == Ok(None) {
            breaches.push((draft.line, "no route reaches the goal".to_owned()));
        }
        breaches
    }
}

impl Format {
    /// The judge's own limits on this form, a phrase each. Only a strict
    /// [`Reader`](crate::Reader) holds a file to them.
    pub fn limits(self) -> Vec<String> {
        let Limits { ranges, promises } = self.0.limits;
        let ranges = ranges.iter().map(|(quantity, range)| {
            format!(
                "{} {} to {}",
                quantity.name().trim_start_matches("the number of "),
                range.start(),
                range.end()
            )
        });
        ranges.chain(promises.iter().map(|promise| promise.phrase().to_owned())).collect()
    }

    /// Names every breach of the judge's limits, beginning with any that the caller `found`.
    pub(crate) fn enforce_limits(
        self,
        draft: &Draft,
        board: &Board,
        mut found: Vec<(u32, String)>,
    ) -> Result<()> {
        found.extend(self.0.limits.breaches(draft, board));
        if found.is_empty() {
            return Ok(());
        }
        let mut message = format!("this board is beyond the limits of {self}:");
        for (line, breach) in found.iter().take(MOST_BREACHES_NAMED) {
            message += &format!("\n  line {line}: {breach}");
        }
        if found.len() > MOST_BREACHES_NAMED {
            message += &format!("\n  and {} more", found.len() - MOST_BREACHES_NAMED);
        }
        Err(Error::new(ErrorKind::BeyondJudge, message)
            .at_line(draft.line)
            .with_help("without --strict it is accepted all the same"))
    }
}

impl Quantity {
    fn name(self) -> &'static str {
        match self {
            Self::Cases => "the number of cases",
            Self::Squares => "the number of squares",
            Self::Side => "the grid's side",
            Self::Jumps => "the number of jumps",
            Self::Ladders => "the number of ladders",
            Self::Snakes => "the number of snakes",
            Self::DieSides => "the die's top face",
        }
    }
}

impl Promise {
    fn phrase(self) -> &'static str {
        match self {
            Self::NoJumpFromStartOrGoal => "no jump from the start or the goal",
            Self::StartAndGoalUntouched => "no jump touches the start or the goal",
            Self::NoSquareIsAnEndTwice => "no square is an end twice",
            Self::StartsAscend => "starts ascend",
            Self::Solvable => "a route exists",
        }
    }
}

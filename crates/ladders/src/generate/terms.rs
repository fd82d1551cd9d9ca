//! What a judge lets a board be, worked out from its format and that format's limits.

use std::ops::RangeInclusive;

use crate::formats::judges::limits::{Promise, Quantity};
use crate::formats::listing::Listing;
use crate::formats::{Framing, Grammar};
use crate::{Board, Error, ErrorKind, Format, Judge, Reader, Result, Rules};

/// How many boards go in one input where the judge sets no limit.
const CASES_IF_UNLIMITED: u64 = 50;

#[derive(Clone, Debug)]
pub(super) struct Terms {
    pub judge: Judge,
    pub format: Format,
    pub rules: Rules,
    pub start: u64,
    sizes: Sizes,
}

#[derive(Clone, Debug)]
enum Sizes {
    Any(RangeInclusive<u64>),
    /// These hold the range of a side.
    Square(RangeInclusive<u64>),
    Rectangle(RangeInclusive<u64>),
}

impl Terms {
    pub fn of(judge: Judge) -> Self {
        let format = judge.formats()[0];
        let write_bare = |size| (format.0.write)(Listing::of(&Board::builder(size).build()?));
        // What the text cannot say, such as the start or a fixed size, shows on reading it back.
        let echo = write_bare(4)
            .map(|case| format.join(&[case]))
            .and_then(|text| Reader::new().format(format).read_one(text.as_bytes()))
            .expect("every judge reads its own bare board");
        let limits = &format.0.limits;
        let sizes = match (limits.range(Quantity::Side), limits.range(Quantity::Squares)) {
            (Some(sides), _) if write_bare(6).is_ok() => Sizes::Rectangle(sides),
            (Some(sides), _) => Sizes::Square(sides),
            (None, squares) => Sizes::Any(squares.unwrap_or(echo.size()..=echo.size())),
        };
        Self { judge, format, rules: judge.rules(), start: echo.start().0, sizes }
    }

    pub fn has(&self, promise: Promise) -> bool {
        self.format.0.limits.has(promise)
    }

    pub fn range(&self, quantity: Quantity) -> Option<RangeInclusive<u64>> {
        self.format.0.limits.range(quantity)
    }

    pub fn fewest(&self, quantity: Quantity) -> u64 {
        self.range(quantity).map_or(0, |range| *range.start())
    }

    pub fn most(&self, quantity: Quantity) -> u64 {
        self.range(quantity).map_or(u64::MAX, |range| *range.end())
    }

    pub fn cases_per_input(&self) -> usize {
        match self.format.0.grammar {
            // Brackets spell a function's arguments, and a function is given one board.
            Grammar::Whole(..) | Grammar::Numbers(Framing::Single, _) => 1,
            Grammar::Numbers(..) => {
                self.range(Quantity::Cases).map_or(CASES_IF_UNLIMITED, |range| *range.end())
                    as usize
            }
        }
    }

    /// The most jumps worth putting on a board of `size`.
    pub fn capacity(&self, size: u64) -> u64 {
        let by_kind = self.most(Quantity::Ladders).saturating_add(self.most(Quantity::Snakes));
        let by_room = if self.rules.is_forced() { size } else { 2 * size };
        self.most(Quantity::Jumps).min(by_kind).min(by_room)
    }

    pub fn smallest(&self) -> u64 {
        self.fit(0)
    }

    pub fn largest(&self) -> u64 {
        self.fit(Board::MAX_SIZE)
    }

    /// The largest size the judge has that is at most `wanted`, or else its smallest.
    pub fn fit(&self, wanted: u64) -> u64 {
        match &self.sizes {
            Sizes::Any(sizes) => wanted.clamp(*sizes.start(), *sizes.end()),
            Sizes::Square(sides) => wanted.isqrt().clamp(*sides.start(), *sides.end()).pow(2),
            Sizes::Rectangle(sides) => {
                let (least, most) = (sides.start().pow(2), sides.end().pow(2));
                let mut sizes = (least..=wanted.min(most)).rev();
                sizes.find(|&size| !self.grids(size).is_empty()).unwrap_or(least)
            }
        }
    }

    /// Each number of rows that a grid of `size` squares may have.
    pub fn grids(&self, size: u64) -> Vec<u64> {
        match &self.sizes {
            Sizes::Any(_) => Vec::new(),
            Sizes::Square(_) => vec![size.isqrt()],
            Sizes::Rectangle(sides) => (sides.clone())
                .filter(|&rows| size.is_multiple_of(rows) && sides.contains(&(size / rows)))
                .collect(),
        }
    }

    pub fn check_size(&self, size: u64) -> Result<()> {
        let nearest = self.fit(size);
        if nearest == size {
            return Ok(());
        }
        let (least, most) = (self.smallest(), self.largest());
        let sizes = match &self.sizes {
            Sizes::Any(_) if least == most => format!("its size is always {most}"),
            Sizes::Any(_) => format!("its sizes are {least} to {most}"),
            Sizes::Square(_) => {
                format!("its sizes are the square numbers from {least} to {most}; try {nearest}")
            }
            Sizes::Rectangle(sides) => {
                format!("its sizes are rows times columns, each to {}; try {nearest}", sides.end())
            }
        };
        let message = format!("{} has no board of size {size}", self.judge);
        Err(Error::new(ErrorKind::BeyondJudge, message).with_help(sizes))
    }
}

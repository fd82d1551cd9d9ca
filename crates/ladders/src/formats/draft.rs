//! A board as its text spells it, before flags are applied and before it is checked as a whole.

use crate::text::Number;
use crate::text::literal::Value;
use crate::text::scanner::{Place, Scanner};
use crate::{Board, Error, Jump, Result, Rules, Square};

/// Which list a jump stood in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Either,
    Ladder,
    Snake,
}

impl Kind {
    const LADDER_NAMES: &[&str] = &["ladder", "ladders"];
    const SNAKE_NAMES: &[&str] = &["snake", "snakes", "chute", "chutes"];

    /// The kind that `text` mentions, if it mentions just one.
    pub fn named_in(text: &str) -> Self {
        Self::by_names(|names| super::mentions(text, names))
    }

    /// The one kind whose names pass `test`.
    pub fn by_names(test: impl Fn(&[&str]) -> bool) -> Self {
        match (test(Self::LADDER_NAMES), test(Self::SNAKE_NAMES)) {
            (true, false) => Self::Ladder,
            (false, true) => Self::Snake,
            _ => Self::Either,
        }
    }

    pub fn or(self, other: Self) -> Self {
        if self == Self::Either { other } else { self }
    }

    /// Whether one jump could be of both kinds.
    pub fn fits(self, other: Self) -> bool {
        self.or(other) == other.or(self)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Either => "jump",
            Self::Ladder => "ladder",
            Self::Snake => "snake",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Listed {
    pub jump: Jump,
    pub kind: Kind,
    pub line: u32,
}

impl Listed {
    /// What is wrong, if it goes against the list it stands in.
    pub fn misdirection(&self) -> Option<String> {
        let Jump { from, to } = self.jump;
        match self.kind {
            Kind::Ladder if to < from => Some(format!("the ladder {} goes down", self.jump)),
            Kind::Snake if to > from => Some(format!("the snake {} goes up", self.jump)),
            _ => None,
        }
    }

    pub fn check_direction(&self) -> Result<()> {
        self.misdirection().map_or(Ok(()), |message| {
            Err(Error::invalid(message)
                .at_line(self.line)
                .with_help("write each jump as its start, then its end"))
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// Where the case begins.
    pub line: u32,
    /// The lowest square that the text may name: 0 or 1.
    pub lowest: u64,
    pub size: u64,
    pub start: Square,
    pub goal: Option<Square>,
    pub rules: Rules,
    /// The sides of the grid, where the text gives them.
    pub sides: Vec<u64>,
    /// In the text's order, with repeats and jumps that go nowhere.
    pub listed: Vec<Listed>,
}

impl Draft {
    /// Squares `lowest..=size`, played from the first to the last by the default rules.
    pub fn new(line: u32, lowest: u64, size: u64) -> Self {
        Self {
            line,
            lowest,
            size,
            start: Square(lowest),
            goal: None,
            rules: Rules::default(),
            sides: Vec::new(),
            listed: Vec::new(),
        }
    }

    pub fn square(&self, number: Number) -> Result<Square> {
        number.within(self.lowest, self.size, "a square").map(Square).map_err(|_| {
            let Self { lowest, size, .. } = self;
            Error::invalid(format!(
                "square {} is off the board, whose squares are {lowest} to {size}",
                number.value
            ))
            .at_line(number.line)
            .with_help("correct the square, or the board's size")
        })
    }

    pub fn add(&mut self, kind: Kind, from: Number, to: Number) -> Result<()> {
        let jump = Jump::new(self.square(from)?, self.square(to)?);
        self.listed.push(Listed { jump, kind, line: from.line });
        Ok(())
    }

    /// Adds a jump from a cell of a table, in which -1 is a plain square.
    pub fn add_cell(&mut self, square: u64, cell: Number) -> Result<()> {
        if cell.value == -1 {
            return Ok(());
        }
        self.add(Kind::Either, Number { value: square as i64, ..cell }, cell).map_err(|error| {
            error.with_help("a cell holds the square that its jump ends on, or -1")
        })
    }

    pub fn add_pairs(&mut self, kind: Kind, pairs: Value) -> Result<()> {
        pairs.for_each_pair(|from, to| self.add(kind, from, to))
    }

    /// Reads `count` jumps, each of which usually begins at `place`.
    pub fn scan_pairs(
        &mut self,
        scanner: &mut Scanner,
        kind: Kind,
        count: u64,
        place: Place,
    ) -> Result<()> {
        let ends = ["start", "end"].map(|end| format!("a {}'s {end}", kind.noun()));
        for _ in 0..count {
            let from = scanner.number(place, &ends[0])?;
            let to = scanner.number(Place::SameLine, &ends[1])?;
            self.add(kind, from, to)?;
        }
        Ok(())
    }

    /// For formats in which the list's name is a promise.
    pub fn check_directions(&self) -> Result<()> {
        self.listed.iter().try_for_each(Listed::check_direction)
    }

    pub fn check(&self) -> Result<Board> {
        Board::builder(self.size)
            .start(self.start)
            .goal(self.goal.unwrap_or(Square(self.size)))
            .rules(self.rules.clone())
            .jumps(self.listed.iter().map(|listed| listed.jump))
            .build()
            .map_err(|error| {
                let at_fault =
                    |listed: &&Listed| error.squares().first() == Some(&listed.jump.from);
                match self.listed.iter().rfind(at_fault) {
                    Some(listed) => error.at_line(listed.line),
                    None => error,
                }
            })
    }
}

/// A size as a board file, a list or a program states it.
pub(super) fn checked_size(size: Number) -> Result<u64> {
    size.within(0, Board::MAX_SIZE, "the size")
}

/// Reads how many jumps of some kind follow.
pub(crate) fn scan_count(scanner: &mut Scanner, kind: Kind, place: Place) -> Result<u64> {
    let what = match kind {
        Kind::Either => "the number of jumps",
        Kind::Ladder => "the number of ladders",
        Kind::Snake => "the number of snakes",
    };
    scanner.number(place, what)?.within(0, Board::MAX_JUMPS, what)
}

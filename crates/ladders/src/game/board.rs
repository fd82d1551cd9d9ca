//! A board that cannot be invalid.

use std::fmt;

use super::house::Extras;
use crate::words::{counted, joined};
use crate::{BoardBuilder, Jump, Rules, Square};

/// Squares 0 to `size`, a start, a goal, jumps and the rules they are played by.
///
/// Every board has been checked: its squares exist, and forced jumps neither conflict nor loop.
/// Get one from [`Board::builder`], [`Board::built_in`], `str::parse` or a
/// [`Reader`](crate::Reader). `Display` describes it in a line; a [`Format`](crate::Format) saves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: u64,
    pub(super) start: Square,
    pub(super) goal: Square,
    pub(super) jumps: Vec<Jump>,
    pub(super) rules: Rules,
    pub(super) extras: Extras,
    pub(super) listed: ListedOrder,
}

/// The jumps as they were given, if that was out of order and they are few. It is no part of the
/// game, but some mistakes depend on it.
#[derive(Clone, Debug, Default)]
pub(super) struct ListedOrder(pub Vec<Jump>);

impl PartialEq for ListedOrder {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ListedOrder {}

impl Board {
    /// The most squares a board may have.
    pub(crate) const MAX_SIZE: u64 = 1_000_000_000_000_000_000;

    /// The most jumps a board may have.
    pub const MAX_JUMPS: u64 = 20_000_000;

    /// Begins a board of squares 0 to `size`, played from 0 to `size` by the default rules.
    pub fn builder(size: u64) -> BoardBuilder {
        BoardBuilder::new(size)
    }

    /// A builder that holds this board, to make a changed copy.
    pub fn to_builder(&self) -> BoardBuilder {
        BoardBuilder { extras: self.extras.clone(), ..Self::builder(self.size) }
            .start(self.start)
            .goal(self.goal)
            .rules(self.rules.clone())
            .jumps(self.listed_jumps().iter().copied())
    }

    /// The number of the last square.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Where the token begins.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the token must come to rest.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// The jumps, ordered by start and then end, without repeats or jumps that go nowhere.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The jumps that start on `square`.
    pub fn jumps_from(&self, square: Square) -> &[Jump] {
        let rest = &self.jumps[self.jumps.partition_point(|jump| jump.from < square)..];
        &rest[..rest.iter().take_while(|jump| jump.from == square).count()]
    }

    pub fn listed_jumps(&self) -> &[Jump] {
        if self.listed.0.is_empty() { &self.jumps } else { &self.listed.0 }
    }

    pub fn ladders(&self) -> impl Iterator<Item = Jump> + Clone + '_ {
        self.jumps.iter().copied().filter(|jump| jump.is_ladder())
    }

    pub fn snakes(&self) -> impl Iterator<Item = Jump> + Clone + '_ {
        self.jumps.iter().copied().filter(|jump| !jump.is_ladder())
    }

    /// "9 ladders and 10 snakes".
    pub fn jumps_in_words(&self) -> String {
        let (ladders, snakes) = (self.ladders().count() as u64, self.snakes().count() as u64);
        format!("{} and {}", counted(ladders, "ladder"), counted(snakes, "snake"))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, start, goal, rules, .. } = self;
        let (squares, jumps) = (counted(*size, "square"), self.jumps_in_words());
        write!(f, "{squares}, from {start} to {goal}, with {jumps}; {rules}")?;
        match self.miss() {
            [] => Ok(()),
            few @ ([_] | [_, _] | [_, _, _]) => {
                write!(f, ", miss a turn on {}", joined(few, " or "))
            }
            many => write!(f, ", miss a turn on {} squares", many.len()),
        }
    }
}

//! What a format's writer is given.

use crate::{Board, Jump};

/// A board, with its jumps in the order in which to write them.
///
/// A [`Board`] sorts its jumps and forgets repeats and jumps that go nowhere. Tests for other
/// people's solutions need all of those in the text.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'a> {
    pub board: &'a Board,
    pub jumps: &'a [Jump],
    /// The grid's height, for formats in which any would do.
    pub rows: Option<u64>,
}

impl<'a> Listing<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, jumps: board.jumps(), rows: None }
    }

    pub fn size(self) -> u64 {
        self.board.size()
    }

    pub fn all(self) -> impl Iterator<Item = Jump> + 'a {
        self.jumps.iter().copied()
    }

    pub fn ladders(self) -> impl Iterator<Item = Jump> + 'a {
        self.all().filter(|jump| jump.is_ladder())
    }

    pub fn snakes(self) -> impl Iterator<Item = Jump> + 'a {
        self.all().filter(|jump| !jump.is_ladder())
    }
}

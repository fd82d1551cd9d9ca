//! The textbook methods. A method is one file and one row of [`Method::ALL`].

pub(super) mod bfs;
pub(super) mod dijkstra;
pub(super) mod dp;
pub(super) mod memo;
mod relax;

use std::str::FromStr;

use super::run::{self, Outcome, Search};
use super::trace::{Solver, Trace};
use crate::words::{by_name, named_row};
use crate::{Board, Error, Result};

/// A textbook way to find the fewest rolls. Each is exact under every rule.
///
/// ```
/// use ladders::{Board, learn::Method};
///
/// let board = Board::built_in("classic")?;
/// for method in Method::ALL {
///     assert_eq!(method.run(&board)?.rolls(), Some(7));
/// }
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Method(pub(super) &'static MethodSpec);

pub(super) struct MethodSpec {
    pub name: &'static str,
    pub summary: &'static str,
    pub listing: Listing,
    /// For N squares, a die of D faces and J jumps.
    pub time: &'static str,
    pub space: &'static str,
    pub reason: &'static str,
    pub search: Search,
}

/// What a display needs in order to show a solver's frames.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(super) struct Listing {
    pub pseudocode: &'static [&'static str],
    /// What the numbers in the table mean.
    pub table_name: &'static str,
    pub queue_name: &'static str,
}

pub(super) const FROM_START: &str = "rolls from the start";

impl Method {
    /// Breadth-first search by rolls.
    pub const BFS: Self = Self(&bfs::METHOD);
    /// A queue that a square rejoins whenever it improves.
    pub const RELAX: Self = Self(&relax::METHOD);
    /// Recursion with a table, repeated until nothing improves.
    pub const MEMO: Self = Self(&memo::METHOD);
    /// The left-to-right table, repeated until nothing improves.
    pub const DP: Self = Self(&dp::METHOD);
    /// Dijkstra's shortest path.
    pub const DIJKSTRA: Self = Self(&dijkstra::METHOD);

    /// Every method.
    pub const ALL: &[Self] = &[Self::BFS, Self::RELAX, Self::MEMO, Self::DP, Self::DIJKSTRA];

    /// The name that `str::parse` reads.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The idea, in a line.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// Solves `board`, counting the work. It fails only past the [module's limits](super).
    pub fn run(self, board: &Board) -> Result<Outcome> {
        run::search(board, None, self.0.search)
    }

    /// Solves `board` and records how. A board too large for the method gets a summary.
    pub fn trace(self, board: &Board) -> Result<Trace> {
        Trace::new(board, Solver::Method(self))
    }
}

named_row!(Method);

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("method", name, Self::ALL, Self::name)
    }
}

//! The textbook methods. Each file shows one algorithm; `catalogue` has what is said about it.

pub(super) mod bfs;
pub(super) mod dijkstra;
pub(super) mod dp;
pub(super) mod memo;
pub(super) mod relax;

use super::catalogue::{self, MethodSpec};
use super::run::{self, Outcome};
use crate::words::{named_row, parsed_by_name};
use crate::{Board, Result};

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
pub struct Method(pub(crate) &'static MethodSpec);

impl Method {
    /// Breadth-first search by rolls.
    pub const BFS: Self = Self(&catalogue::BFS);
    /// A queue that a square rejoins whenever it improves.
    pub const RELAX: Self = Self(&catalogue::RELAX);
    /// Recursion with a table, repeated until nothing improves.
    pub const MEMO: Self = Self(&catalogue::MEMO);
    /// The left-to-right table, repeated until nothing improves.
    pub const DP: Self = Self(&catalogue::DP);
    /// Dijkstra's shortest path.
    pub const DIJKSTRA: Self = Self(&catalogue::DIJKSTRA);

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
}

named_row!(Method);
parsed_by_name!(Method, "method");

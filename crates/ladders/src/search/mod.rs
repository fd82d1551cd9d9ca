//! The fewest rolls: three searches, and the choice between them.
//!
//! `dense` follows the move rule square by square and handles any board of moderate size.
//! `sparse` and `free` are specialisations, tested against it.

mod dense;
pub(crate) mod free;
mod keys;
mod sparse;
#[cfg(test)]
mod tests;
mod timeline;

use crate::{Board, Result, Route, Square};

impl Board {
    /// Finds a route with the fewest rolls, or `None` if the goal cannot be reached.
    ///
    /// With a die that can roll everything from 1 to its highest face, time is O(J log J) and
    /// space O(J) for J jumps, whatever the board's size. With any other, time is
    /// O(squares × faces + J) and space O(squares).
    ///
    /// ```
    /// let route = ladders::Board::built_in("classic")?.solve()?.expect("it can be won");
    /// assert_eq!(route.rolls(), 7);
    /// println!("{route}");
    /// # Ok::<(), ladders::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The die has gaps, as `2d6` does, and the board has over 20 million squares or over two
    /// billion squares times faces.
    pub fn solve(&self) -> Result<Option<Route>> {
        let die = self.rules().die();
        // A table beats a heap when there are only a few rolls to try for each jump.
        let rolls_to_try = self.size().saturating_mul(die.highest().into());
        let crowded =
            self.size() <= dense::MAX_SQUARES && rolls_to_try <= 12 * self.jumps().len() as u64;
        if die.has_no_gaps() && !crowded { Ok(sparse::solve(self)) } else { dense::solve(self) }
    }

    /// The number of rolls in the route that [`Board::solve`] finds, with the same errors.
    pub fn fewest_rolls(&self) -> Result<Option<u64>> {
        Ok(self.solve()?.map(|route| route.rolls()))
    }

    /// How far the token gets, on a board too large to list every square it can reach.
    pub(crate) fn furthest_short_of_goal(&self) -> Option<Square> {
        let furthest =
            self.rules().die().has_no_gaps().then(|| sparse::furthest_short_of_goal(self));
        furthest.flatten().or(Some(self.start()).filter(|&start| start < self.goal()))
    }
}

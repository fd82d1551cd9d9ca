//! Limits on effort, counted in operations so that they are the same on every machine.

use crate::{Board, Error, Result};

const MOST_SQUARES: u64 = 10_000_000;
const MOST_MOVES: u64 = 200_000_000;

/// What one move costs in a pass over the board, in multiplications of a dense loop.
pub(super) const MOVE_COST: u64 = 6;

/// Multiplications that may still be spent. A billion take about a second.
#[derive(Debug)]
pub(super) struct Work {
    left: u64,
    spent: u64,
}

impl Work {
    pub fn new() -> Self {
        Self::of(12_000_000_000)
    }

    pub fn of(left: u64) -> Self {
        Self { left, spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Called before the work is done, so that a refusal is quick.
    pub fn spend(&mut self, amount: u64) -> Result<()> {
        self.left = self.left.checked_sub(amount).ok_or_else(|| {
            Error::too_large("the odds of this board would take too long to work out")
                .with_help("use fewer snakes, fewer squares or a smaller die")
        })?;
        self.spent += amount;
        Ok(())
    }

    /// Pays for trying every roll from every square, `passes` times.
    pub fn spend_passes(&mut self, board: &Board, passes: u64) -> Result<()> {
        self.spend(moves(board) * MOVE_COST * passes)
    }
}

pub(super) fn moves(board: &Board) -> u64 {
    board.size().saturating_mul(board.rules().die().faces().len() as u64)
}

/// Refuses a board that is too large for a table with a slot a square.
pub(super) fn check_size(board: &Board) -> Result<()> {
    let size = board.size();
    let message = if size > MOST_SQUARES {
        format!("odds are limited to {MOST_SQUARES} squares, and this board has {size}")
    } else if moves(board) > MOST_MOVES {
        let moves = moves(board);
        format!("odds are limited to {MOST_MOVES} squares times faces, and this board has {moves}")
    } else {
        return Ok(());
    };
    Err(Error::too_large(message)
        .with_help("use a smaller board or die; `ladders solve` still finds the fewest rolls"))
}

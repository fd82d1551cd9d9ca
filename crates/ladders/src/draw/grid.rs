//! Where each square sits: rows that run back and forth, from square 1 at the bottom left.

use crate::{Board, Square};

/// The printed board's rows and columns. Square 0 has a place of its own, below square 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub columns: u64,
    pub rows: u64,
    size: u64,
    /// Whether the game uses square 0.
    pub has_zero: bool,
}

impl Grid {
    pub fn new(board: &Board) -> Self {
        let (size, zero) = (board.size(), Square(0));
        let columns = columns_for(size);
        let has_zero = board.start() == zero
            || board.goal() == zero
            || board.jumps().iter().any(|jump| jump.from.min(jump.to) == zero)
            || bounces_to_zero(board);
        Self { columns, rows: size.div_ceil(columns), size, has_zero }
    }

    /// The square's column from the left and row from the top. Square 0 is in row `rows`.
    pub fn place(&self, square: Square) -> (u64, u64) {
        let Some(index) = square.0.checked_sub(1) else { return (0, self.rows) };
        let (row, along) = (self.rows - 1 - index / self.columns, index % self.columns);
        (if self.runs_right(row) { along } else { self.columns - 1 - along }, row)
    }

    /// The square at a place, never square 0. The top row may have empty places.
    pub fn square_at(&self, column: u64, row: u64) -> Option<Square> {
        if column >= self.columns || row >= self.rows {
            return None;
        }
        let along = if self.runs_right(row) { column } else { self.columns - 1 - column };
        let number = (self.rows - 1 - row) * self.columns + along + 1;
        (number <= self.size).then_some(Square(number))
    }

    pub fn runs_right(&self, row: u64) -> bool {
        (self.rows - 1 - row).is_multiple_of(2)
    }

    /// Every square that is drawn, ascending.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        (u64::from(!self.has_zero)..=self.size).map(Square)
    }
}

/// The squarest full rectangle that is at most about twice as wide as tall; failing that, a
/// square whose top row is short.
pub(crate) fn columns_for(size: u64) -> u64 {
    let least = size.saturating_sub(1).isqrt() + 1;
    let mut widths = (least..).take_while(|columns| *columns <= 2 * (size / columns) + 1);
    widths.find(|&columns| size.is_multiple_of(columns)).unwrap_or(least)
}

fn bounces_to_zero(board: &Board) -> bool {
    let highest = board.rules().die().highest();
    board.landing(Square(board.size()), highest) == Some(Square(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(size: u64) -> Grid {
        Grid::new(&Board::builder(size).build().unwrap())
    }

    #[test]
    fn known_boards_have_their_usual_shape() {
        let shape = |size| (grid(size).columns, grid(size).rows);
        assert_eq!([100, 72, 30, 10, 97].map(shape), [(10, 10), (9, 8), (6, 5), (5, 2), (10, 10)]);
        assert!((1..=100).all(|side| shape(side * side) == (side, side)));
    }

    #[test]
    fn each_square_touches_the_one_before_and_is_found_again() {
        for size in 0..300 {
            let grid = grid(size);
            for number in 1..=size {
                let (column, row) = grid.place(Square(number));
                let before = grid.place(Square(number - 1));
                assert_eq!(column.abs_diff(before.0) + row.abs_diff(before.1), 1);
                assert_eq!(grid.square_at(column, row), Some(Square(number)));
            }
        }
    }
}

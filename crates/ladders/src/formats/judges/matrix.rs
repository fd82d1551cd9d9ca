//! The back-and-forth matrix that LeetCode and Code360 share.

use crate::{Board, Error, Result, Square};

/// The largest side that is written out, since a matrix has a cell for every square.
const LONGEST_SIDE_WRITTEN: u64 = 2000;

/// The square in `row` (from the top) and `column` (from the left) of a matrix.
///
/// Square 1 is bottom left and rows alternate, so the last is top right when the side is odd.
pub(crate) fn square_at(side: u64, row: u64, column: u64) -> u64 {
    let from_bottom = side - 1 - row;
    from_bottom * side + if from_bottom.is_multiple_of(2) { column + 1 } else { side - column }
}

pub(super) fn side_of(board: &Board) -> Result<u64> {
    let side = board.size().isqrt();
    if side == 0 || side * side != board.size() {
        return Err(Error::unsupported(format!(
            "a square grid cannot express `size` = {}",
            board.size()
        ))
        .with_help(format!(
            "write TOML or JSON, or change the board with --size {}",
            (side + 1).pow(2)
        )));
    }
    Ok(side)
}

/// Where the jump from `square` ends, or -1.
pub(super) fn cell(board: &Board, square: u64) -> i64 {
    board.jumps_from(Square(square)).first().map_or(-1, |jump| jump.to.0 as i64)
}

pub(super) fn check_cell_count(board: &Board) -> Result<()> {
    let most = LONGEST_SIDE_WRITTEN.pow(2);
    if board.size() > most {
        let message = format!(
            "this format has a cell a square, and {} is over the limit of {most}",
            board.size()
        );
        return Err(Error::too_large(message).with_help("write TOML or JSON"));
    }
    Ok(())
}

/// The cells, top row first.
pub(super) fn rows(board: &Board) -> Result<impl Iterator<Item = impl Iterator<Item = i64>>> {
    let side = side_of(board)?;
    check_cell_count(board)?;
    Ok((0..side)
        .map(move |row| (0..side).map(move |column| cell(board, square_at(side, row, column)))))
}

//! The back-and-forth matrix that LeetCode and Code360 share.

use crate::formats::listing::Listing;
use crate::{Error, Result};

/// The largest side that is written out, since a matrix has a cell for every square.
const LONGEST_SIDE_WRITTEN: u64 = 2000;

/// The square in `row` (from the top) and `column` (from the left) of a matrix.
///
/// Square 1 is bottom left and rows alternate, so the last is top right when the side is odd.
pub(crate) fn square_at(side: u64, row: u64, column: u64) -> u64 {
    let from_bottom = side - 1 - row;
    from_bottom * side + if from_bottom.is_multiple_of(2) { column + 1 } else { side - column }
}

pub(super) fn side_of(listing: Listing) -> Result<u64> {
    let side = listing.size().isqrt();
    if side == 0 || side * side != listing.size() {
        return Err(Error::unsupported(format!(
            "a square grid cannot express `size` = {}",
            listing.size()
        ))
        .with_help(format!(
            "write TOML or JSON, or change the board with --size {}",
            (side + 1).pow(2)
        )));
    }
    Ok(side)
}

/// For each square from 0, where its jump ends, or -1.
pub(super) fn cells(listing: Listing) -> Result<Vec<i64>> {
    let (size, most) = (listing.size(), LONGEST_SIDE_WRITTEN.pow(2));
    if size > most {
        let message =
            format!("this format has a cell a square, and {size} is over the limit of {most}");
        return Err(Error::too_large(message).with_help("write TOML or JSON"));
    }
    let mut cells = vec![-1; size as usize + 1];
    listing.all().for_each(|jump| cells[jump.from.index()] = jump.to.0 as i64);
    Ok(cells)
}

/// The cells, top row first.
pub(super) fn rows(listing: Listing) -> Result<impl Iterator<Item = Vec<i64>>> {
    let (side, cells) = (side_of(listing)?, cells(listing)?);
    let row =
        move |row| (0..side).map(|column| cells[square_at(side, row, column) as usize]).collect();
    Ok((0..side).map(row))
}

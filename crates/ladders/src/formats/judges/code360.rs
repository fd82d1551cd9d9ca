//! Code360's Snake and Ladder: LeetCode's matrix as bare numbers.

use super::limits::{Limits, Quantity};
use super::{JudgeSpec, Layout, matrix};
use crate::formats::draft::Draft;
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, starts_with_digit};
use crate::text::scanner::{Place, Scanner};
use crate::words::joined;
use crate::{Board, Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "code360",
    aliases: &["codingninjas"],
    title: "Code360, Snake and Ladder",
    squares: "1..n²",
    rules: Rules::default,
    formats: &[Format(&ROWS)],
    layout: Layout::Matrix,
    caveat: None,
};

pub(crate) const ROWS: FormatSpec = FormatSpec {
    name: "code360",
    summary: "n, then LeetCode's matrix as n rows of numbers",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::Single, read),
    write,
    limits: Limits { ranges: &[(Quantity::Side, 1..=100)], promises: &[] },
};

fn read(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let what = "the grid's side";
    let header = scanner.number(Place::NewLine, what)?;
    let side = header.within(1, Board::MAX_JUMPS.isqrt(), what)?;
    let mut draft = Draft { sides: vec![side], ..Draft::new(header.line, 1, side * side) };
    for row in 0..side {
        for column in 0..side {
            let place = if column == 0 { Place::NewLine } else { Place::SameLine };
            draft.add_cell(
                matrix::square_at(side, row, column),
                scanner.number(place, "a cell of the matrix")?,
            )?;
        }
    }
    Ok(Some(draft))
}

fn write(listing: Listing) -> Result<String> {
    let rows = matrix::rows(listing)?.map(|row| joined(row, " "));
    Ok(format!("{}\n{}\n", matrix::side_of(listing)?, joined(rows, "\n")))
}

//! SPOJ PCPC12E: forced jumps that chain, on a grid of any shape.

use super::limits::{Limits, Quantity};
use super::{JudgeSpec, Layout, pair_lines};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, starts_with_digit};
use crate::text::scanner::{Place, Scanner};
use crate::{Board, Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "spoj",
    aliases: &["pcpc12e"],
    title: "SPOJ PCPC12E, Snakes and Ladders",
    squares: "0..N·M",
    rules,
    formats: &[Format(&PLAIN)],
    layout: Layout::TwoLists,
    caveat: None,
};

pub(crate) const PLAIN: FormatSpec = FormatSpec {
    name: "spoj",
    summary: "until the end of the file: N M S L, then S snakes and L ladders",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::UntilEnd, read),
    write,
    limits: Limits { ranges: &[(Quantity::Side, 1..=100)], promises: &[] },
};

fn rules() -> Rules {
    Rules::default().with_chain(true)
}

fn read(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let line = scanner.next_line()?;
    let (rows, columns) = ("the number of rows", "the number of columns");
    let rows = scanner.number(Place::NewLine, rows)?.within(1, Board::MAX_SIZE, rows)?;
    let columns =
        scanner.number(Place::SameLine, columns)?.within(1, Board::MAX_SIZE / rows, columns)?;
    let mut draft =
        Draft { rules: rules(), sides: vec![rows, columns], ..Draft::new(line, 0, rows * columns) };
    let snakes = scan_count(scanner, Kind::Snake, Place::SameLine)?;
    let ladders = scan_count(scanner, Kind::Ladder, Place::SameLine)?;
    draft.scan_pairs(scanner, Kind::Snake, snakes, Place::NewLine)?;
    draft.scan_pairs(scanner, Kind::Ladder, ladders, Place::NewLine)?;
    Ok(Some(draft))
}

fn write(listing: Listing) -> Result<String> {
    // The squarest grid, which is the likeliest to be within the judge's limits.
    let size = listing.size();
    let squarest = || (1..=size.isqrt()).rev().take(10_000).find(|&rows| size.is_multiple_of(rows));
    let rows = listing.rows.or_else(squarest).unwrap_or(1);
    let pairs = pair_lines(listing.snakes().chain(listing.ladders()));
    Ok(format!(
        "{rows} {} {} {}\n{pairs}",
        size / rows,
        listing.snakes().count(),
        listing.ladders().count()
    ))
}

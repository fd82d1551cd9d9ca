//! Up and Down: a billion squares, few jumps, and a die of its own for each board.

use super::limits::{Limits, Promise, Quantity};
use super::{JudgeSpec, Layout, pair_lines};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, starts_with_digit};
use crate::text::scanner::{Place, Scanner};
use crate::{Board, Die, Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "upanddown",
    aliases: &["kattis", "poj"],
    title: "Kattis Up and Down, POJ 3912",
    squares: "0..w, die 1..s",
    rules: Rules::default,
    formats: &[Format(&PLAIN)],
    layout: Layout::OneList,
    caveat: Some("it follows the problem's statement; we have no sample to confirm it"),
};

pub(crate) const PLAIN: FormatSpec = FormatSpec {
    name: "upanddown",
    summary: "w s p and p pairs, repeated; a lone 0 ends",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::UntilZero, read),
    write,
    limits: Limits {
        ranges: &[
            (Quantity::Cases, 1..=20),
            (Quantity::Squares, 3..=1_000_000_000),
            (Quantity::DieSides, 2..=6),
            (Quantity::Jumps, 1..=40),
        ],
        promises: &[
            Promise::StartAndGoalUntouched,
            Promise::NoSquareIsAnEndTwice,
            Promise::StartsAscend,
            Promise::Solvable,
        ],
    },
};

fn read(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let (last_square, top_face) = ("the last square", "the die's top face");
    let header = scanner.number(Place::NewLine, last_square)?;
    let size = header.within(0, Board::MAX_SIZE, last_square)?;
    if size == 0 {
        return Ok(None);
    }
    let sides = scanner.number(Place::SameLine, top_face)?.within(1, u32::MAX.into(), top_face)?;
    let die = Die::fair(sides as u32).map_err(|error| error.at_line(header.line))?;
    let mut draft =
        Draft { rules: Rules::default().with_die(die), ..Draft::new(header.line, 0, size) };
    let count = scan_count(scanner, Kind::Either, Place::SameLine)?;
    draft.scan_pairs(scanner, Kind::Either, count, Place::Anywhere)?;
    Ok(Some(draft))
}

fn write(listing: Listing) -> Result<String> {
    let pairs = pair_lines(listing.all());
    Ok(format!(
        "{} {} {}\n{pairs}",
        listing.size(),
        listing.board.rules().die().highest(),
        listing.jumps.len()
    ))
}

//! Baekjoon 16928.

use super::limits::{Limits, Promise, Quantity};
use super::{JudgeSpec, Layout, pair_lines};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, starts_with_digit};
use crate::text::scanner::{Place, Scanner};
use crate::{Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "baekjoon",
    aliases: &["boj"],
    title: "Baekjoon 16928",
    squares: "1..100",
    rules: Rules::default,
    formats: &[Format(&PLAIN)],
    layout: Layout::TwoLists,
    caveat: None,
};

pub(crate) const PLAIN: FormatSpec = FormatSpec {
    name: "baekjoon",
    summary: "L S, then L ladders and S snakes",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::Single, read),
    write,
    limits: Limits {
        ranges: &[(Quantity::Ladders, 1..=15), (Quantity::Snakes, 1..=15)],
        promises: &[
            Promise::StartAndGoalUntouched,
            Promise::NoSquareIsAnEndTwice,
            Promise::Solvable,
        ],
    },
};

fn read(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let mut draft = Draft::new(scanner.next_line()?, 1, 100);
    let ladders = scan_count(scanner, Kind::Ladder, Place::NewLine)?;
    let snakes = scan_count(scanner, Kind::Snake, Place::SameLine)?;
    draft.scan_pairs(scanner, Kind::Ladder, ladders, Place::NewLine)?;
    draft.scan_pairs(scanner, Kind::Snake, snakes, Place::NewLine)?;
    Ok(Some(draft))
}

fn write(listing: Listing) -> Result<String> {
    let pairs = pair_lines(listing.ladders().chain(listing.snakes()));
    Ok(format!("{} {}\n{pairs}", listing.ladders().count(), listing.snakes().count()))
}

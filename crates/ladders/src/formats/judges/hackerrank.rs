//! HackerRank's The Quickest Way Up.

use super::limits::{Limits, Promise, Quantity};
use super::{JudgeSpec, Layout, pair_lines};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, starts_with_digit};
use crate::text::scanner::{Place, Scanner};
use crate::words::joined;
use crate::{Format, Jump, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "hackerrank",
    aliases: &[],
    title: "HackerRank, The Quickest Way Up",
    squares: "1..100",
    rules: Rules::default,
    formats: &[Format(&PLAIN), Format(&COMMAS)],
    layout: Layout::TwoLists,
    caveat: None,
};

pub(super) const LIMITS: Limits = Limits {
    ranges: &[(Quantity::Cases, 1..=10), (Quantity::Ladders, 1..=15), (Quantity::Snakes, 1..=15)],
    promises: &[Promise::NoJumpFromStartOrGoal, Promise::NoSquareIsAnEndTwice],
};

pub(crate) const PLAIN: FormatSpec = FormatSpec {
    name: "hackerrank",
    summary: "T; for each case a count and the ladders, then a count and the snakes",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::Counted, read),
    write,
    limits: LIMITS,
};

pub(crate) const COMMAS: FormatSpec = FormatSpec {
    name: "hackerrank-commas",
    summary: "T; for each case L,S then a line of ladders and a line of snakes, as a,b a,b",
    resembles: |text| starts_with_digit(text) && text.contains(','),
    grammar: Grammar::Numbers(Framing::Counted, read_commas),
    write: write_commas,
    limits: LIMITS,
};

fn read(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let mut draft = Draft::new(scanner.next_line()?, 1, 100);
    for kind in [Kind::Ladder, Kind::Snake] {
        let count = scan_count(scanner, kind, Place::NewLine)?;
        draft.scan_pairs(scanner, kind, count, Place::NewLine)?;
    }
    Ok(Some(draft))
}

fn read_commas(scanner: &mut Scanner) -> Result<Option<Draft>> {
    scanner.split_on_commas();
    let mut draft = Draft::new(scanner.next_line()?, 1, 100);
    let ladders = scan_count(scanner, Kind::Ladder, Place::NewLine)?;
    let snakes = scan_count(scanner, Kind::Snake, Place::SameLine)?;
    draft.scan_pairs(scanner, Kind::Ladder, ladders, Place::Anywhere)?;
    draft.scan_pairs(scanner, Kind::Snake, snakes, Place::Anywhere)?;
    Ok(Some(draft))
}

fn write(listing: Listing) -> Result<String> {
    let (ladders, snakes) = (listing.ladders().count(), listing.snakes().count());
    Ok(format!(
        "{ladders}\n{}{snakes}\n{}",
        pair_lines(listing.ladders()),
        pair_lines(listing.snakes())
    ))
}

fn write_commas(listing: Listing) -> Result<String> {
    let pair = |jump: Jump| format!("{},{}", jump.from, jump.to);
    let (ladders, snakes) =
        (joined(listing.ladders().map(pair), " "), joined(listing.snakes().map(pair), " "));
    Ok(format!("{},{}\n{ladders}\n{snakes}\n", listing.ladders().count(), listing.snakes().count()))
}

//! Modified Ludo: connections are optional, free and chained.

use super::limits::{Limits, Quantity};
use super::{JudgeSpec, Layout, arguments, pair_lines, pair_list};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::{FormatSpec, Framing, Grammar, has_brackets, mentions, starts_with_digit};
use crate::text::literal::{Binding, Document};
use crate::text::scanner::{Place, Scanner};
use crate::text::{Number, Section};
use crate::{Board, Format, JumpRule, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "ludo",
    aliases: &["lintcode", "modified-ludo"],
    title: "Code360 Modified Ludo, LintCode 1565",
    squares: "1..N",
    rules,
    formats: &[Format(&PLAIN), Format(&CALL)],
    layout: Layout::OneList,
    caveat: Some(
        "its rules are read from editorials and solutions; no judge's answer that we have proves them",
    ),
};

const LIMITS: Limits = Limits {
    ranges: &[
        (Quantity::Cases, 1..=10),
        (Quantity::Squares, 1..=1_000_000),
        (Quantity::Jumps, 1..=1_000_000),
    ],
    promises: &[],
};

pub(crate) const PLAIN: FormatSpec = FormatSpec {
    name: "ludo",
    summary: "T; for each case N, M and M pairs",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::Counted, |scanner| {
        let (mut draft, count) = read_header(scanner)?;
        draft.scan_pairs(scanner, Kind::Either, count, Place::NewLine)?;
        Ok(Some(draft))
    }),
    write: |listing| {
        Ok(format!("{}\n{}\n{}", listing.size(), listing.jumps.len(), pair_lines(listing.all())))
    },
    limits: LIMITS,
};

pub(crate) const CALL: FormatSpec = FormatSpec {
    name: "ludo-call",
    summary: "N = 10, connections = [[2, 10]]",
    resembles: |text| {
        has_brackets(text) && mentions(text, CONNECTIONS)
            || starts_with_digit(text) && text.contains([']', '}'])
    },
    grammar: Grammar::Whole(Framing::UntilEnd, read_call),
    write: |listing| {
        Ok(format!("N = {}, connections = {}\n", listing.size(), pair_list(listing.all())))
    },
    limits: LIMITS,
};

const CONNECTIONS: &[&str] = &["connections", "connection"];
const SQUARES: &str = "the number of squares";

fn rules() -> Rules {
    Rules::default().with_jumps(JumpRule::Optional).with_chain(true)
}

fn empty_draft(size: Number) -> Result<Draft> {
    Ok(Draft {
        rules: rules(),
        ..Draft::new(size.line, 1, size.within(1, Board::MAX_SIZE, SQUARES)?)
    })
}

/// A board without its connections, and how many of them follow.
pub(crate) fn read_header(scanner: &mut Scanner) -> Result<(Draft, u64)> {
    let draft = empty_draft(scanner.number(Place::NewLine, SQUARES)?)?;
    Ok((draft, scan_count(scanner, Kind::Either, Place::Anywhere)?))
}

fn read_call(section: Section, _: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    // The count of connections is sometimes given too, and says nothing new.
    let bindings = document.bindings().filter(|binding| !binding.is_named(&["M"]));
    let cases = arguments(bindings, [&["N", "length"], CONNECTIONS], |slot, binding| {
        binding.value.is_list() == (slot == 1)
    })?;
    let read_case = |[size, connections]: [Binding; 2]| {
        let mut draft = empty_draft(size.value.number(SQUARES)?)?;
        draft.add_pairs(Kind::Either, connections.value)?;
        Ok(draft)
    };
    cases.into_iter().map(read_case).collect()
}

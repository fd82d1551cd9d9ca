//! GeeksforGeeks, which has set the problem in three forms.

use super::limits::{Limits, Quantity};
use super::{JudgeSpec, Layout, arguments, matrix};
use crate::formats::draft::{Draft, Kind, scan_count};
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, has_brackets, mentions, starts_with_digit};
use crate::text::literal::{Binding, Document, Value};
use crate::text::scanner::{Place, Scanner};
use crate::text::{Number, Section};
use crate::words::joined;
use crate::{Board, Error, ErrorKind, Format, Jump, Result, Rules, Square};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "gfg",
    aliases: &["geeksforgeeks"],
    title: "GeeksforGeeks, Snake and Ladder Problem",
    squares: "1..30, 1..n² or 0..N-1",
    rules: Rules::default,
    formats: &[Format(&THIRTY), Format(&SQUARE), Format(&ARRAY)],
    layout: Layout::OneList,
    caveat: Some(
        "one jump a roll is read from editorials; no judge's answer that we have proves it",
    ),
};

pub(crate) const THIRTY: FormatSpec = FormatSpec {
    name: "gfg",
    summary: "T; for each case K and then 2K numbers, on 30 squares",
    resembles: starts_with_digit,
    grammar: Grammar::Numbers(Framing::Counted, read_thirty),
    write: |listing| Ok(format!("{}\n{}\n", listing.jumps.len(), joined(ends(listing.all()), " "))),
    limits: Limits {
        ranges: &[(Quantity::Cases, 1..=100), (Quantity::Jumps, 1..=10)],
        promises: &[],
    },
};

pub(crate) const SQUARE: FormatSpec = FormatSpec {
    name: "gfg-square",
    summary: "n = 6, lad[] = [3, 22], sn[] = [17, 4], on n² squares",
    resembles: |text| has_brackets(text) && mentions(text, &["lad", "sn"]),
    grammar: Grammar::Whole(Framing::UntilEnd, read_square),
    write: write_square,
    limits: Limits { ranges: &[(Quantity::Side, 1..=1000)], promises: &[] },
};

pub(crate) const ARRAY: FormatSpec = FormatSpec {
    name: "gfg-array",
    summary: "[-1, -1, 5, -1, -1, -1]: a cell for each square from 0, -1 for plain",
    resembles: has_brackets,
    grammar: Grammar::Whole(Framing::UntilEnd, read_array),
    write: write_array,
    limits: Limits::NONE,
};

fn ends(jumps: impl Iterator<Item = Jump>) -> impl Iterator<Item = Square> {
    jumps.flat_map(|jump| [jump.from, jump.to])
}

fn read_thirty(scanner: &mut Scanner) -> Result<Option<Draft>> {
    let mut draft = Draft::new(scanner.next_line()?, 1, 30);
    let count = scan_count(scanner, Kind::Either, Place::NewLine)?;
    draft.scan_pairs(scanner, Kind::Either, count.min(1), Place::NewLine)?;
    draft.scan_pairs(scanner, Kind::Either, count.saturating_sub(1), Place::SameLine)?;
    Ok(Some(draft))
}

fn read_square(section: Section, _: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    let parameters: [&[&str]; 3] = [&["n"], &["lad", "ladders"], &["sn", "snakes"]];
    let cases = arguments(document.bindings(), parameters, |slot, binding| {
        binding.value.is_list() == (slot > 0)
    })?;
    let read_case = |[side, ladders, snakes]: [Binding; 3]| {
        let (what, line) = ("the grid's side", side.value.line());
        let side = side.value.number(what)?.within(1, Board::MAX_SIZE.isqrt(), what)?;
        let mut draft = Draft { sides: vec![side], ..Draft::new(line, 1, side * side) };
        add_flat_pairs(&mut draft, Kind::Ladder, ladders.value)?;
        add_flat_pairs(&mut draft, Kind::Snake, snakes.value)?;
        Ok(draft)
    };
    cases.into_iter().map(read_case).collect()
}

fn add_flat_pairs(draft: &mut Draft, kind: Kind, list: Value) -> Result<()> {
    if list.is_table() {
        return draft.add_pairs(kind, list);
    }
    let numbers = list.numbers("a list of squares")?;
    match numbers.as_chunks() {
        (pairs, []) => pairs.iter().try_for_each(|&[from, to]| draft.add(kind, from, to)),
        (_, [odd, ..]) => Err(Error::syntax(
            odd.line,
            format!("the {} from {} has no end", kind.noun(), odd.value),
        )
        .with_help("the list holds each jump's start and then its end")),
    }
}

fn write_square(listing: Listing) -> Result<String> {
    let (ladders, snakes) =
        (joined(ends(listing.ladders()), ", "), joined(ends(listing.snakes()), ", "));
    Ok(format!("n = {}, lad[] = [{ladders}], sn[] = [{snakes}]\n", matrix::side_of(listing)?))
}

fn read_array(section: Section, _: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    let not_flat = |line| {
        let message = "expected one flat list such as [-1, -1, 5, -1, -1, -1]";
        Error::new(ErrorKind::Unrecognised, message).at_line(line)
    };
    let mut drafts = Vec::new();
    let mut declared = None;
    for binding @ Binding { value, .. } in document.bindings() {
        if binding.is_named(&["N"]) && !value.is_list() && declared.is_none() {
            declared = Some(value.number("N")?);
        } else if value.is_table() || value.items().next().is_none() {
            return Err(not_flat(value.line()));
        } else {
            drafts.push(from_flat_list(value, declared.take())?);
        }
    }
    declared.map_or(Ok(drafts), |unused| Err(not_flat(unused.line)))
}

/// A cell a square or, after an `N` of half its length, the 30-square problem's pairs.
fn from_flat_list(list: Value, declared: Option<Number>) -> Result<Draft> {
    let cells = list.numbers("a list of cells")?;
    let length = cells.len() as i64;
    match declared {
        Some(pairs) if pairs.value.checked_mul(2) == Some(length) => {
            let mut draft = Draft::new(pairs.line, 1, 30);
            add_flat_pairs(&mut draft, Kind::Either, list)?;
            Ok(draft)
        }
        Some(Number { value, line }) if value != length => {
            Err(Error::syntax(line, format!("N is {value}, but the list has {length} numbers"))
                .with_help("N counts the cells of the list, or its pairs"))
        }
        _ => {
            let mut draft = Draft::new(list.line(), 0, length as u64 - 1);
            cells
                .into_iter()
                .zip(0..)
                .try_for_each(|(cell, square)| draft.add_cell(square, cell))?;
            Ok(draft)
        }
    }
}

fn write_array(listing: Listing) -> Result<String> {
    Ok(format!("[{}]\n", joined(matrix::cells(listing)?, ", ")))
}

//! Reads and writes any judge's function arguments, from the parameters that its form lists.

use std::fmt::Write;

use super::draft::Draft;
use super::fields::{Listing, Values};
use crate::game::{Grid, Kind};
use crate::judges::form::{Field, Form, Parameter};
use crate::text::Number;
use crate::text::tree::{Entry, Item};
use crate::words::{counted, joined};
use crate::{Error, ErrorKind, Judge, Result, Square};

/// The last name in a label, such as `board` in `int[][] board = new int[][]`.
pub(crate) fn name_of(entry: Entry<'_>) -> Option<&str> {
    let label = Some(entry.label()).filter(|label| !label.is_empty())?;
    let target = label.split('=').next()?;
    // A colon comes before a type, or after a key.
    let target = if target.contains("::") { target } else { target.split(':').next()? };
    let mut words = target.rsplit(|c: char| !(c.is_ascii_alphanumeric() || c == '_'));
    words.find(|word| !word.is_empty())
}

pub(crate) fn is_named(entry: Entry, names: &[&str]) -> bool {
    name_of(entry).is_some_and(|name| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

/// Whether `entry` has the shape of `field`, going by its first item.
pub(crate) fn fits(entry: Entry, field: Field) -> bool {
    let first = entry.unwrapped().entries().next();
    match field {
        _ if field.depth() == 0 => entry.is_number(),
        Field::Cells => first.is_some_and(Entry::is_number),
        Field::Matrix => first.is_some_and(Entry::is_group),
        Field::Pairs(_) => entry.is_group() && first.is_none_or(|first| first.item != Item::Words),
        _ => entry.is_group(),
    }
}

/// Groups `entries` into cases that each have a value for every parameter. A value with none of
/// the names goes to the first free parameter that it fits.
pub(crate) fn group_into_cases<'a>(
    entries: impl Iterator<Item = Entry<'a>>,
    parameters: &[Parameter],
) -> Result<Vec<Vec<Entry<'a>>>> {
    let (mut cases, mut case, mut line) = (Vec::new(), vec![None; parameters.len()], 1);
    let missing = |case: &[Option<Entry>], line| {
        let (names, field) = parameters[case.iter().position(Option::is_none).unwrap_or(0)];
        let all = joined(parameters.iter().map(|parameter| parameter.0[0]), " and ");
        Error::unrecognised(format!("expected `{}`, {}", names[0], field.phrase()))
            .at_line(line)
            .with_help(format!("each board needs {all}"))
    };
    for entry in entries.filter(|entry| entry.item != Item::Words) {
        line = entry.line;
        let is_free = |&slot: &usize| case[slot].is_none() && fits(entry, parameters[slot].1);
        let named = parameters.iter().position(|parameter| is_named(entry, parameter.0));
        let slot = named.or_else(|| (0..case.len()).find(is_free)).filter(is_free);
        let slot = slot.ok_or_else(|| missing(&case, line))?;
        case[slot] = Some(entry);
        if case.iter().all(Option::is_some) {
            cases.push(case.iter_mut().filter_map(Option::take).collect());
        }
    }
    if case.iter().any(Option::is_some) || cases.is_empty() {
        return Err(missing(&case, line));
    }
    Ok(cases)
}

/// One case, from a value for each parameter.
pub(crate) fn read(
    judge: Judge,
    form: &Form,
    parameters: &[Parameter],
    values: &[Entry],
) -> Result<Draft> {
    let mut draft = Draft::of(judge, form, values[0].line);
    let mut fields: Vec<_> = parameters.iter().map(|named| named.1).zip(values).collect();
    fields.sort_by_key(|(field, _)| field.depth());
    let mut stated = None;
    for (field, value) in fields {
        let list = value.unwrapped();
        // The example on InterviewBit's page never closes its last list.
        let may_stay_open = field == Field::Pairs(Kind::Snake);
        if list.descendants().chain((!may_stay_open).then_some(list)).any(is_cut_short) {
            return Err(cut_short(list));
        }
        let length = match field {
            Field::Matrix => draft.add_matrix(list.entries())?,
            Field::Cells => draft.add_cells(list)?,
            Field::Pairs(kind) | Field::Flat(kind) => draft.add_pairs(kind, list)?,
            _ => {
                let number = draft.set(field, value.number(field.phrase())?)?;
                // GeeksforGeeks' `n` is no length: its lists go on past it.
                stated = (field != Field::Size && values.len() == 2).then_some((field, number));
                continue;
            }
        };
        if let Some((counting, number)) = stated.filter(|&(_, number)| number != length) {
            let message = format!("{} is {number}, but the list has {length}", counting.phrase());
            return Err(Error::syntax(value.line, message).with_help("correct one of them"));
        }
    }
    Ok(draft)
}

pub(crate) fn is_cut_short(entry: Entry) -> bool {
    matches!(entry.item, Item::Group { is_closed: false, .. })
}

pub(crate) fn cut_short(list: Entry) -> Error {
    Error::new(ErrorKind::Truncated, "a bracket opens here and never closes")
        .at_line(list.line)
        .with_help("was all of it copied?")
}

fn numbers(list: Entry) -> Result<Vec<Number>> {
    let number = |entry: Entry| match entry.label() {
        // `2-1` or `n*2` must not be read as its digits.
        label if entry.is_number() && label.contains(['-', '+', '*', '/']) => {
            Number::parse(&format!("{label}{}", entry.spelling()), entry.line, "a number")
        }
        _ => entry.number("a number"),
    };
    list.entries().map(number).collect()
}

/// Each returns the length of its list.
impl Draft {
    fn add_pairs(&mut self, kind: Kind, list: Entry) -> Result<u64> {
        let before = self.listed.len();
        let is_flat = !list.entries().any(Entry::is_group);
        let rows: Vec<_> = if is_flat { vec![list] } else { list.entries().collect() };
        for row in rows {
            match numbers(row.unwrapped())?.as_chunks() {
                (pairs, []) if is_flat || pairs.len() <= 1 && row.is_group() => {
                    pairs.iter().try_for_each(|&[from, to]| self.add(kind, from, to))?;
                }
                _ => {
                    let message = format!("each {} needs 2 numbers here", kind.noun());
                    return Err(Error::syntax(row.line, message)
                        .with_help("write each jump as its start, then its end"));
                }
            }
        }
        Ok((self.listed.len() - before) as u64)
    }

    fn add_cells(&mut self, list: Entry) -> Result<u64> {
        let cells = numbers(list)?;
        self.board.size = cells.len().saturating_sub(1) as u64;
        cells
            .iter()
            .zip(0..)
            .try_for_each(|(&cell, square)| self.add_cell(Square(square), cell))?;
        Ok(cells.len() as u64)
    }

    /// The rows are groups, or lines of bare numbers. A plain row may be `[-1] * 6` or `[-1; 6]`.
    pub fn add_matrix<'a>(&mut self, entries: impl Iterator<Item = Entry<'a>>) -> Result<u64> {
        // Each row's line, its cells, and how often they are repeated.
        let mut rows: Vec<(u32, Vec<Number>, i64)> = Vec::new();
        for entry in entries {
            let row = entry.unwrapped();
            match rows.last_mut() {
                _ if entry.is_group() => {
                    let mut cells = numbers(row)?;
                    let repeats = row.entries().nth(1).is_some_and(|count| count.follows_semicolon);
                    let count = if repeats && cells.len() == 2 { cells.pop() } else { None };
                    rows.push((entry.line, cells, count.map_or(1, |count| count.value)));
                }
                Some(last) if entry.label() == "*" => last.2 = entry.number("a count")?.value,
                Some(last) if last.0 == entry.line => last.1.push(entry.number("a cell")?),
                _ => rows.push((entry.line, vec![entry.number("a cell")?], 1)),
            }
        }
        let side = rows.len() as u64;
        (self.board.size, self.sides) = (side * side, vec![side]);
        for ((line, cells, repeats), row) in rows.iter().zip((0..side).rev()) {
            let is_plain = matches!(cells[..], [Number { value: -1, .. }]);
            let length = if is_plain { repeats.unsigned_abs() } else { cells.len() as u64 };
            if length != side || *repeats != 1 && !is_plain {
                let (cells, rows) = (counted(length, "cell"), counted(side, "row"));
                let message = format!("row {} has {cells}, but the matrix has {rows}", side - row);
                return Err(Error::syntax(*line, message)
                    .with_help("the matrix must be square, with -1 for a plain square"));
            }
            for (&cell, column) in cells.iter().zip(0..) {
                self.add_cell(Grid { columns: side }.square_at(row, column), cell)?;
            }
        }
        self.forget_order();
        Ok(side)
    }
}

/// The text of one case.
pub(super) fn write(template: &str, parameters: &[Parameter], listing: Listing) -> String {
    let mut text = String::new();
    for (words, &(_, field)) in template.split("{}").zip(parameters) {
        text += words;
        text += &spelled(field, &listing.values(field));
    }
    text + "\n"
}

/// `7`, `[4, 14]` or `[[4, 14], [9, 31]]`. A matrix is set tight, as LeetCode sets it.
pub(crate) fn spelled(field: Field, Values { numbers, width }: &Values) -> String {
    let comma = if field == Field::Matrix { "," } else { ", " };
    match field.depth() {
        0 => joined(numbers, ""),
        1 => format!("[{}]", joined(numbers, comma)),
        _ => {
            let mut text = String::from("[");
            for row in numbers.chunks(*width) {
                _ = write!(
                    text,
                    "{}[{}]",
                    if text.len() > 1 { comma } else { "" },
                    joined(row, comma)
                );
            }
            text + "]"
        }
    }
}

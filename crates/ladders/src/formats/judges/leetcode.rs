//! LeetCode 909: a matrix, top row first.

use super::limits::{Limits, Promise, Quantity};
use super::{JudgeSpec, Layout, matrix};
use crate::formats::draft::Draft;
use crate::formats::listing::Listing;
use crate::formats::{FormatSpec, Framing, Grammar, has_brackets};
use crate::text::literal::{Binding, Document, Value};
use crate::text::{Number, Section};
use crate::words::{counted, joined};
use crate::{Error, ErrorKind, Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "leetcode",
    aliases: &["909"],
    title: "LeetCode 909, Snakes and Ladders",
    squares: "1..n²",
    rules: Rules::default,
    formats: &[Format(&MATRIX)],
    layout: Layout::Matrix,
    caveat: None,
};

pub(crate) const MATRIX: FormatSpec = FormatSpec {
    name: "leetcode",
    summary: "[[-1,-1],[-1,3]]: top row first, -1 for plain; square 1 is bottom left and rows alternate",
    resembles: |text| has_brackets(text) || text.contains("-1"),
    grammar: Grammar::Whole(Framing::UntilEnd, read),
    write,
    limits: Limits {
        ranges: &[(Quantity::Side, 2..=20)],
        promises: &[Promise::NoJumpFromStartOrGoal],
    },
};

fn read(section: Section, _: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    let not_a_matrix = |line| {
        Error::new(ErrorKind::Unrecognised, "expected a matrix such as [[-1,-1],[-1,3]]")
            .at_line(line)
    };
    if !document.bindings().any(|binding| binding.value.is_list()) {
        // Bare rows of numbers, as from a spreadsheet.
        let cells = document.bindings().map(|binding| match binding.name {
            None => binding.value.number("a cell"),
            Some(_) => Err(not_a_matrix(binding.value.line())),
        });
        let cells = cells.collect::<Result<Vec<Number>>>()?;
        let rows: Vec<_> = cells
            .chunk_by(|a, b| a.line == b.line)
            .map(|row| (row[0].line, row.to_vec()))
            .collect();
        return match rows.first() {
            Some((line, row)) if row.len() > 1 || rows.len() == 1 => {
                Ok(vec![from_rows(*line, &rows)?])
            }
            _ => Err(not_a_matrix(section.first_line)),
        };
    }
    // A row a line, as a loop prints them.
    let side = document.bindings().count();
    let is_row = |row: Binding| row.name.is_none() && row.value.items().count() == side;
    if side > 1 && document.bindings().all(|row| is_row(row) && !row.value.is_table()) {
        return Ok(vec![from_lists(section.first_line, document.bindings().map(|row| row.value))?]);
    }
    let mut drafts: Vec<Draft> = Vec::new();
    for binding in document.bindings() {
        let line = binding.value.line();
        if binding.value.is_table() {
            drafts.push(from_lists(line, binding.value.items())?);
        } else if binding.value.is_list() && drafts.is_empty() {
            return Err(not_a_matrix(line));
        } else if !binding.is_named(&["n"]) || binding.value.is_list() {
            let value = binding.value.number("another matrix")?.value;
            return Err(Error::syntax(line, format!("`{value}` is left over outside the matrix"))
                .with_help("remove it"));
        }
    }
    Ok(drafts)
}

fn from_lists<'a>(line: u32, rows: impl Iterator<Item = Value<'a>>) -> Result<Draft> {
    let rows = rows.map(|row| Ok((row.line(), row.numbers("a row")?)));
    from_rows(line, &rows.collect::<Result<Vec<_>>>()?)
}

fn from_rows(line: u32, rows: &[(u32, Vec<Number>)]) -> Result<Draft> {
    let side = rows.len() as u64;
    if let Some(ragged) = rows.iter().position(|(_, row)| row.len() != rows.len()) {
        let (line, row) = &rows[ragged];
        let (cells, rows) = (counted(row.len() as u64, "cell"), counted(side, "row"));
        return Err(Error::syntax(
            *line,
            format!("row {} has {cells}, but the matrix has {rows}", ragged + 1),
        )
        .with_help("the matrix must be square, with -1 for a plain square"));
    }
    let mut draft = Draft { sides: vec![side], ..Draft::new(line, 1, side * side) };
    for ((_, cells), row) in rows.iter().zip(0..) {
        for (&cell, column) in cells.iter().zip(0..) {
            draft.add_cell(matrix::square_at(side, row, column), cell)?;
        }
    }
    Ok(draft)
}

fn write(listing: Listing) -> Result<String> {
    let rows = matrix::rows(listing)?.map(|row| format!("[{}]", joined(row, ",")));
    Ok(format!("[{}]\n", joined(rows, ",")))
}

//! Recognises tables: CSV, TSV, Markdown, or columns under a header.
//!
//! Only here does an empty cell hold a place, so tables are taken out before the rest is read.

use super::candidates::{Form, Pair, Run, Twist};
use super::ends::{Ends, pair_up};
use super::words::*;
use crate::game::Kind;
use crate::text::{Number, Section};

const MOST_COLUMNS: usize = 200;

struct Row {
    cells: csv::StringRecord,
    /// Counted from the start of the text.
    lines: std::ops::Range<usize>,
}

#[derive(Default)]
struct Sheet {
    runs: Vec<Run>,
    taken: Vec<std::ops::Range<usize>>,
    header: Vec<Words>,
    columns: Vec<([usize; 2], Ends)>,
    /// For each column, the words of the last heading over it.
    headings: Vec<Words>,
    heading_line: usize,
    rows: usize,
}

/// The runs of the text's tables, and the text with their rows blanked.
pub(super) fn take_tables(Section { text, first_line }: Section) -> (Vec<Run>, String) {
    let read = |&delimiter: &u8| {
        let mut sheet = Sheet::default();
        rows(text, delimiter).for_each(|row| sheet.add(&row, delimiter, first_line));
        sheet
    };
    let delimiters = b" ,\t;|".iter().filter(|&&delimiter| text.as_bytes().contains(&delimiter));
    let Some(sheet) = delimiters.map(read).max_by_key(|sheet| sheet.taken.len()) else {
        return (Vec::new(), text.to_owned());
    };
    let mut lines: Vec<&str> = text.split('\n').collect();
    for line in sheet.taken.into_iter().flatten() {
        lines.get_mut(line).into_iter().for_each(|line| *line = "");
    }
    (sheet.runs, lines.join("\n"))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = format.quoting(!b" |".contains(&delimiter)).from_reader(text.as_bytes());
    records.into_records().map_while(Result::ok).filter_map(move |mut cells| {
        let position = cells.position()?;
        let blanks = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n');
        let first = position.line() as usize - 1 + blanks.count();
        let lines = first..first + 1 + cells.as_slice().matches('\n').count();
        if delimiter == b' ' {
            cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        Some(Row { cells, lines })
    })
}

impl Sheet {
    fn add(&mut self, row: &Row, delimiter: u8, first_line: u32) {
        let cells: Vec<&str> =
            row.cells.iter().take(MOST_COLUMNS).map(|cell| cell.trim_matches(['*', '`'])).collect();
        let numeric: Vec<usize> = (0..cells.len()).filter(|&at| is_numeric(cells[at])).collect();
        let names = || cells.iter().map(|cell| Words::of(cell));
        let is_code = |cell: &&str| cell.contains(['{', '[', '}', ']']) || cell.contains(" = ");
        let has_header = !self.columns.is_empty();
        // A heading speaks only for what follows it closely.
        if self.rows == 0 && row.lines.start > self.heading_line + 4 {
            self.headings.clear();
        }
        if numeric.is_empty() && names().any(|name| name.has(ANY_JUMP)) {
            self.heading_line = row.lines.start;
        }
        if cells.iter().any(is_code) && (!has_header || self.rows == 0 || is_code(&cells[0])) {
            (self.header, self.columns, self.rows) = Default::default();
            return;
        } else if numeric.is_empty() {
            return self.add_header(&cells, names().collect(), delimiter);
        }
        let lists_squares = self.columns.iter().any(|(_, ends)| ends.lists_squares);
        let columns = match numeric[..] {
            _ if self.rows > 0 && names().any(|name| name.has(TOTAL)) => Vec::new(),
            [_] if !lists_squares && cells.concat().to_lowercase().contains("size") => return,
            _ if has_header && cells.len() > 1 && (self.rows > 0 || self.fits(&cells)) => {
                self.columns.clone()
            }
            [from, to] if is_plain_row(&cells, delimiter) => vec![([from, to], Ends::default())],
            _ => return self.columns.retain(|_| self.rows > 0),
        };
        if self.rows == 0 {
            let names = self.headings.iter().chain(if has_header { &[] } else { &self.header[..] });
            let words =
                names.copied().collect::<Words>() | Words(if has_header { JUMP } else { 0 });
            let words = if words.has(ANY_JUMP) { Words(words.0 & ANY_JUMP) } else { words };
            let run = Run { form: Form::Table, words, is_ordered: has_header, ..Run::default() };
            self.runs.push(run);
        }
        self.rows += 1;
        self.taken.push(row.lines.clone());
        self.add_pairs(&cells, &columns, first_line + row.lines.start as u32);
    }

    /// Whether this can be the first row under the header, which may be only words in a sentence.
    fn fits(&self, cells: &[&str]) -> bool {
        let cell = |&at: &usize| cells.get(at).copied().unwrap_or_default();
        let used = || self.columns.iter().flat_map(|(at, _)| at).map(cell);
        let is_whole =
            cells.len() == self.header.len() && !cells.concat().contains(['(', ')', ':']);
        used().any(is_numeric) && (is_whole || used().all(|it| it.is_empty() || is_numeric(it)))
    }

    fn add_pairs(&mut self, cells: &[&str], columns: &[([usize; 2], Ends)], line: u32) {
        let Some(run) = self.runs.last_mut() else { return };
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let number = |at: usize| Number::parse_loosely(cell(at), line, "a square");
        let labels = cells.iter().filter(|cell| !is_numeric(cell)).map(|cell| Words::of(cell));
        let is_kind = |words: &Words| !words.has(UNKNOWN | OTHER | ANY_END);
        let in_row = labels.clone().filter(is_kind).collect::<Words>().kind();
        let said = labels.collect::<Words>();
        run.words.0 |= said.0 & if said.has(ANY_JUMP) { ANY_JUMP } else { UNKNOWN };
        let before = run.pairs.len();
        for &(at, ends) in columns {
            let is_plain = ends.lists_squares && matches!(cell(at[1]), "" | "-" | "-1" | "0");
            if is_plain || at.map(cell) == ["", ""] {
                continue;
            }
            // A heading with other words may be only a title.
            let over = |&at: &usize| self.headings.get(at).or(self.headings.last()).copied();
            let heading: Words = at.iter().filter_map(over).collect();
            let kind = in_row.or(if heading.has(UNKNOWN) { Kind::Either } else { heading.kind() });
            let is_leap = self.header.get(at[1]).is_some_and(|name| name.0 == JUMP);
            match at.map(number) {
                [Ok(from), Ok(to)] => {
                    let is_distance = cell(at[1]).starts_with(['+', '-']);
                    let (pair, is_known) =
                        ends.direct(Pair { is_distance, ..Pair::new(from, to, kind) });
                    run.pairs.push(pair);
                    run.suspect(Twist::TURNED, !is_known);
                    run.suspect(Twist::DISTANCES, is_leap);
                }
                [Err(fault), _] | [_, Err(fault)] => _ = run.fault.get_or_insert(fault),
            }
        }
        // A column outside the pairs may hold jumps too, and a row's cells may have slipped.
        let has_slipped = run.pairs.len() == before && columns.iter().any(|it| !it.1.lists_squares);
        let may_hold_jumps = |&at: &usize| {
            let name = self.header.get(at).copied().unwrap_or_default();
            let is_half = name.has(ANY_JUMP) && !name.has(DISTANCE | COUNT | OTHER);
            (is_half || has_slipped) && !columns.iter().any(|(used, _)| used.contains(&at))
        };
        run.strays.extend((0..cells.len()).filter(may_hold_jumps).filter_map(|at| number(at).ok()));
    }

    /// Takes in a row without numbers, which may name columns, head them, or end a table.
    fn add_header(&mut self, cells: &[&str], names: Vec<Words>, delimiter: u8) {
        let all: Words = names.iter().copied().collect();
        let is_prose = delimiter == b' ' && all.has(UNKNOWN) || cells.concat().contains(['=', ';']);
        let columns = if is_prose { Vec::new() } else { pair_up(&names) };
        if !cells.concat().contains(char::is_alphabetic) {
            return;
        } else if columns.is_empty() && all.has(ANY_JUMP) && !all.has(ANY_END) {
            // A merged cell is saved as its text and then blanks.
            let over = |last: &mut Words, &name: &Words| {
                *last = if name.has(ANY_JUMP) { name } else { *last };
                Some(*last)
            };
            self.headings = names.iter().scan(Words(0), over).collect();
            self.rows = 0;
            return;
        }
        // A heading speaks for the one table right below it.
        let is_one_for_all = columns.len() > 1 && self.headings.first() == self.headings.last();
        if self.rows > 0 || is_one_for_all {
            self.headings.clear();
        }
        (self.header, self.columns, self.rows) = (names, columns, 0);
    }
}

/// Whether a cell is meant as one number, well formed or not.
fn is_numeric(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '\'', '=', '"']);
    let is_grouped = digits.split(' ').skip(1).all(|group| group.len() == 3);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && (is_grouped && digits.chars().all(|c| c.is_ascii_digit() || " .,'_\"".contains(c))
            || digits.parse::<f64>().is_ok())
}

/// Whether a row without a header is a table's, and could not be read as a line of numbers.
fn is_plain_row(cells: &[&str], delimiter: u8) -> bool {
    let is_label = |cell: &&str| cell.starts_with(char::is_alphabetic);
    let is_plain = |cell: &&str| {
        let has_jump = cell.contains(['(', ')', '=', ':', '>'])
            || cell.split(' ').filter(|word| is_numeric(word)).count() > 1;
        cell.is_empty()
            || is_numeric(cell) && cell.matches(',').count() < 2
            || is_label(cell) && !has_jump
    };
    let has_decimal_comma = cells.iter().any(|cell| cell.ends_with(",0") || cell.ends_with(",00"));
    delimiter != b' '
        && cells.iter().all(is_plain)
        && (delimiter == b'|' || has_decimal_comma || cells.first().is_some_and(is_label))
}

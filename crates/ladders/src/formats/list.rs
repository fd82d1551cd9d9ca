//! A plain list of jumps: a spreadsheet's rows, or lines such as `4 14` and `4 -> 14`.

use super::draft::{Draft, Kind};
use super::judges::limits::Limits;
use super::listing::Listing;
use super::table::{Row, cell_number, for_each_row, is_numeric};
use super::{FormatSpec, Framing, Grammar, mentions};
use crate::error::quote;
use crate::text::Section;
use crate::{Error, ErrorKind, Result};

pub(super) const DEFAULT_SIZE: u64 = 100;

pub(super) const LIST: FormatSpec = FormatSpec {
    name: "list",
    summary: "a jump a line, as CSV, TSV, `4 14` or `4 -> 14`; --size squares, 100 by default",
    resembles: |text| !text.lines().any(|line| !line.starts_with('#') && line.contains(['[', '{'])),
    grammar: Grammar::Whole(Framing::Single, read),
    write,
    limits: Limits::NONE,
};

const STARTS: &[&str] =
    &["from", "start", "starts", "source", "src", "begin", "origin", "head", "foot"];
const ENDS: &[&str] =
    &["to", "end", "ends", "destination", "dest", "dst", "target", "finish", "tail"];
const LADDERS: &[&str] = &["ladder", "ladders"];
const SNAKES: &[&str] = &["snake", "snakes", "chute", "chutes"];

struct List {
    draft: Draft,
    /// The columns of each start and its end, once a header has named them.
    columns: Vec<(usize, usize)>,
    /// The fault of an early row, which is forgiven as a title if a header follows.
    doubt: Option<Error>,
}

fn read(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let draft = Draft::new(section.first_line, 0, size.unwrap_or(DEFAULT_SIZE));
    let mut list = List { draft, columns: Vec::new(), doubt: None };
    for_each_row(section, |row| list.add_row(&row))?;
    if list.draft.listed.is_empty() && list.columns.is_empty() {
        let nothing =
            || Error::new(ErrorKind::Unrecognised, "expected jumps such as `4 14`, one a line");
        return Err(list.doubt.unwrap_or_else(nothing));
    }
    list.draft.check_directions()?;
    Ok(vec![list.draft])
}

impl List {
    fn add_row(&mut self, row: &Row) -> Result<()> {
        let numeric: Vec<usize> =
            (0..row.cells.len()).filter(|&at| is_numeric(row.cells[at])).collect();
        if numeric.is_empty() {
            if let Some(columns) = header(&row.cells) {
                (self.columns, self.doubt) = (columns, None);
                return Ok(());
            }
            let is_heading = row
                .cells
                .iter()
                .filter(|cell| !cell.is_empty())
                .all(|cell| kind_of(&[cell]) != Kind::Either);
            if is_heading {
                return Ok(());
            }
        }
        let label = row.cells.first().map(|cell| cell.trim_end_matches(':').to_lowercase());
        if label
            .is_some_and(|label| ["total", "totals", "sum", "average"].contains(&label.as_str()))
        {
            return Ok(());
        }
        if !self.columns.is_empty() {
            return self.add_named_columns(row);
        }
        if let [from, to] = numeric[..] {
            self.doubt.take().map_or(Ok(()), Err)?;
            return self.add(row, from, to);
        }
        let found = quote(row.cells.join(" ").trim());
        let fault =
            match numeric.len() {
                0 | 1 => Error::syntax(
                    row.line,
                    format!("expected a jump's start and end, found {found}"),
                )
                .with_help("write each jump as two numbers; a line that begins with # is skipped"),
                count => Error::syntax(
                    row.line,
                    format!("{found} has {count} numbers, and a jump has 2"),
                )
                .with_help("to say which they are, add a header row with `from` and `to` columns"),
            };
        if !self.draft.listed.is_empty() {
            return Err(fault);
        }
        if !is_title(row) {
            self.doubt.get_or_insert(fault);
        }
        Ok(())
    }

    fn add_named_columns(&mut self, row: &Row) -> Result<()> {
        let is_blank = |at: usize| row.cells.get(at).is_none_or(|cell| cell.is_empty());
        let mut used = self.columns.clone();
        used.retain(|&(from, to)| !(is_blank(from) && is_blank(to)));
        // A row whose cells slipped out of their columns must not vanish, but a note may.
        if used.is_empty() && row.cells.iter().filter(|cell| is_numeric(cell)).count() > 1 {
            used.push(self.columns[0]);
        }
        used.into_iter().try_for_each(|(from, to)| self.add(row, from, to))
    }

    fn add(&mut self, row: &Row, from: usize, to: usize) -> Result<()> {
        let number =
            |at: usize, what| cell_number(row.cells.get(at).unwrap_or(&""), row.line, what);
        let kind = if self.columns.len() > 1 { Kind::Either } else { kind_of(&row.cells) };
        self.draft.add(kind, number(from, "a jump's start")?, number(to, "a jump's end")?).map_err(
            |error| {
                error.with_help(format!(
                    "a list of jumps has {DEFAULT_SIZE} squares unless --size says otherwise"
                ))
            },
        )
    }
}

/// What a cell of its own, such as "ladder", says the jump is.
fn kind_of(cells: &[&str]) -> Kind {
    let says = |names: &[&str]| {
        cells.iter().any(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
    };
    match (says(LADDERS), says(SNAKES)) {
        (true, false) => Kind::Ladder,
        (false, true) => Kind::Snake,
        _ => Kind::Either,
    }
}

/// Words with at most one number among them, and not in a damaged jump's place.
fn is_title(row: &Row) -> bool {
    let text = row.cells.join(" ");
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let before = text.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let is_phrase =
        before.split_whitespace().count() > 1 || mentions(before, &["board", "game", "level"]);
    numbers == 0 || numbers == 1 && is_phrase
}

/// The columns of each start and its end, if `cells` is a header row.
fn header(cells: &[&str]) -> Option<Vec<(usize, usize)>> {
    let columns = |names: &[&str], rivals: &[&str]| -> Vec<usize> {
        let named = |test: &dyn Fn(&str) -> bool| {
            (0..cells.len()).filter(|&at| test(cells[at])).collect::<Vec<_>>()
        };
        let exact = named(&|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)));
        if !exact.is_empty() {
            return exact;
        }
        named(&|cell| mentions(&spaced(cell), names) && !mentions(&spaced(cell), rivals))
    };
    let (starts, ends) = (columns(STARTS, ENDS), columns(ENDS, STARTS));
    (!starts.is_empty() && starts.len() == ends.len())
        .then(|| starts.into_iter().zip(ends).collect())
}

/// `fromSquare` and `from_square` as two words.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for character in name.chars() {
        if character.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if character == '_' { ' ' } else { character });
    }
    words
}

fn write(listing: Listing) -> Result<String> {
    let rows = listing.jumps.iter().map(|jump| format!("{},{}\n", jump.from, jump.to));
    Ok(std::iter::once("from,to\n".to_owned()).chain(rows).collect())
}

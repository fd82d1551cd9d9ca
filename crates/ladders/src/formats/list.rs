//! A plain list of jumps: a spreadsheet's rows, or lines such as `4 14` and `4 -> 14`.

use super::draft::{Draft, Kind};
use super::header::{self, Pair};
use super::judges::limits::Limits;
use super::listing::Listing;
use super::table::{Row, cell_number, for_each_row, is_numeric};
use super::{FormatSpec, Framing, Grammar, mentions};
use crate::error::quote;
use crate::text::{Number, Section};
use crate::{Board, Error, ErrorKind, Result};

pub(super) const DEFAULT_SIZE: u64 = 100;
const SIZE_HELP: &str = "correct the square, or give the board's size with --size";

pub(super) const LIST: FormatSpec = FormatSpec {
    name: "list",
    summary: "a jump a line, as CSV, TSV, `4 14` or `4 -> 14`; --size squares, 100 by default",
    resembles: |text| !text.lines().any(|line| !line.starts_with('#') && line.contains(['[', '{'])),
    grammar: Grammar::Whole(Framing::Single, read),
    write,
    limits: Limits::NONE,
};

struct List {
    draft: Draft,
    /// Whether a flag has set the size, which then outranks the text.
    is_size_given: bool,
    /// Empty until a header has named the columns.
    pairs: Vec<Pair>,
    /// For each column, the kind that the last heading over it named.
    headings: Vec<Kind>,
    /// The fault of an early row, which is forgiven as a title if a header follows.
    doubt: Option<Error>,
}

fn read(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let mut list = List {
        draft: Draft::new(section.first_line, 0, size.unwrap_or(DEFAULT_SIZE)),
        is_size_given: size.is_some(),
        pairs: Vec::new(),
        headings: Vec::new(),
        doubt: None,
    };
    for_each_row(section, |row| list.add_row(&row))?;
    if list.draft.listed.is_empty() && list.pairs.is_empty() {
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
            match header::pairs(row) {
                Ok(None) => {}
                Ok(Some(pairs)) => {
                    (self.pairs, self.doubt) = (pairs, None);
                    return Ok(());
                }
                Err(fault) if self.draft.listed.is_empty() && self.pairs.is_empty() => {
                    self.doubt = Some(fault);
                    return Ok(());
                }
                Err(fault) => return Err(fault),
            }
            if let Some(headings) = headings(row) {
                self.headings = headings;
                return Ok(());
            }
        }
        if let Some(size) = (numeric.len() < 2).then(|| stated_size(row)).flatten() {
            if !self.is_size_given {
                let size = Number::parse(&size, row.line, "the size")?;
                self.draft.size = size.within(0, Board::MAX_SIZE, "the size")?;
            }
            return Ok(());
        }
        let label = row.cells.first().map(|cell| cell.trim_end_matches(':').to_lowercase());
        if label
            .is_some_and(|label| ["total", "totals", "sum", "average"].contains(&label.as_str()))
        {
            return Ok(());
        }
        if !self.pairs.is_empty() {
            return self.add_named_columns(row);
        }
        if let [from, to] = numeric[..] {
            self.doubt.take().map_or(Ok(()), Err)?;
            return self.add(row, Pair::new(from, to));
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
        let cell = |at: usize| row.cells.get(at).copied().unwrap_or_default();
        let mut used = self.pairs.clone();
        used.retain(|pair| pair.columns.map(cell) != ["", ""]);
        // A row whose cells slipped out of their columns must not vanish, but a note may.
        if used.is_empty() && row.cells.iter().filter(|cell| is_numeric(cell)).count() > 1 {
            used.push(self.pairs[0]);
        }
        used.retain(|pair| !(pair.lists_squares && matches!(cell(pair.columns[1]), "" | "-1")));
        used.into_iter().try_for_each(|pair| self.add(row, pair))
    }

    fn add(&mut self, row: &Row, pair: Pair) -> Result<()> {
        let [mut from, mut to] = pair.columns;
        let in_row = if self.pairs.len() > 1 { Kind::Either } else { kind_of(&row.cells) };
        let heading = self.headings.get(from.min(to)).or(self.headings.last());
        let mut kind = in_row.or(pair.kind).or(heading.copied().unwrap_or(Kind::Either));
        if pair.by_height {
            kind = kind.or(pair.suggested);
            match kind {
                Kind::Ladder => {}
                Kind::Snake => (from, to) = (to, from),
                Kind::Either => {
                    let message = "a top and a bottom could be a ladder's or a snake's";
                    return Err(Error::syntax(row.line, message).with_help(
                        "add a column that says `ladder` or `snake`, or name these `from` and `to`",
                    ));
                }
            }
        }
        let number =
            |at: usize, what| cell_number(row.cells.get(at).unwrap_or(&""), row.line, what);
        let added =
            self.draft.add(kind, number(from, "a jump's start")?, number(to, "a jump's end")?);
        added.map_err(|error| if self.is_size_given { error } else { error.with_help(SIZE_HELP) })
    }
}

/// What a cell of its own, such as "ladder", says the jump is.
fn kind_of(cells: &[&str]) -> Kind {
    Kind::by_names(|names| {
        cells.iter().any(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
    })
}

/// The kind over each column, if `row` holds only headings such as "Ladders".
fn headings(row: &Row) -> Option<Vec<Kind>> {
    let mut kind = Kind::Either;
    // A merged cell is saved as its text and then blanks.
    let over = |cell: &&str| {
        if !cell.is_empty() {
            kind = Some(kind_of(&[cell.trim_end_matches(':')])).filter(|&k| k != Kind::Either)?;
        }
        Some(kind)
    };
    row.cells.iter().map(over).collect()
}

/// The number in a row such as `Size,50` or `Board of 50 squares`.
fn stated_size(row: &Row) -> Option<String> {
    const FILLERS: &[&str] = &["board", "size", "squares", "number", "of", "total"];
    let text = row.cells.join(" ");
    let words = text.split([' ', ':', '=', '_']).filter(|word| !word.is_empty());
    let others: Vec<&str> = words.filter(|word| !mentions(word, FILLERS)).collect();
    let [size] = others[..] else { return None };
    (is_numeric(size) && mentions(&text.replace('_', " "), &["size", "squares"]))
        .then(|| size.to_owned())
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

fn write(listing: Listing) -> Result<String> {
    let rows = listing.jumps.iter().map(|jump| format!("{},{}\n", jump.from, jump.to));
    Ok(std::iter::once("from,to\n".to_owned()).chain(rows).collect())
}

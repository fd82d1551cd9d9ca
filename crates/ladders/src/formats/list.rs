//! A plain list of jumps: a spreadsheet's rows, or lines such as `4 14` and `4 -> 14`.

use super::draft::{Draft, Kind, Listed, checked_size};
use super::header::{self, Pair};
use super::judges::limits::Limits;
use super::listing::Listing;
use super::table::{Row, cell_number, for_each_row, is_numeric};
use super::{FormatSpec, Framing, Grammar, mentions};
use crate::error::quote;
use crate::text::{Number, Section};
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

/// Where the board's size comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Default,
    Line(u32),
    Flag,
}

struct List {
    draft: Draft,
    size: Size,
    /// Empty until a header has named the columns.
    pairs: Vec<Pair>,
    /// For each column, the kind that the last heading over it named.
    headings: Vec<Kind>,
    /// How many jumps came before those headings.
    headed_from: usize,
    /// Jumps with the kind of their heading, which may be no more than a title.
    headed: Vec<Listed>,
    /// The fault of an early row, which is forgiven as a title if a header follows.
    doubt: Option<Error>,
}

fn read(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let mut list = List {
        draft: Draft::new(section.first_line, 0, size.unwrap_or(DEFAULT_SIZE)),
        size: if size.is_some() { Size::Flag } else { Size::Default },
        pairs: Vec::new(),
        headings: Vec::new(),
        headed_from: 0,
        headed: Vec::new(),
        doubt: None,
    };
    for_each_row(section, |row| list.add_row(&row))?;
    if !list.has_begun() {
        let nothing =
            || Error::new(ErrorKind::Unrecognised, "expected jumps such as `4 14`, one a line");
        return Err(list.doubt.unwrap_or_else(nothing));
    }
    list.draft.check_directions()?;
    list.check_headings()?;
    Ok(vec![list.draft])
}

impl List {
    fn add_row(&mut self, row: &Row) -> Result<()> {
        let numeric: Vec<usize> =
            (0..row.cells.len()).filter(|&at| is_numeric(row.cells[at])).collect();
        if numeric.is_empty() && self.add_header(row)? || self.add_size(row)? {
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

    fn has_begun(&self) -> bool {
        !(self.draft.listed.is_empty() && self.pairs.is_empty())
    }

    /// Says whether `row` names columns or heads them.
    fn add_header(&mut self, row: &Row) -> Result<bool> {
        match header::pairs(row) {
            Ok(Some(pairs)) => {
                // A heading speaks for the one table right below it.
                let is_one_for_all =
                    pairs.len() > 1 && self.headings.first() == self.headings.last();
                if self.draft.listed.len() > self.headed_from || is_one_for_all {
                    self.headings.clear();
                }
                (self.pairs, self.doubt) = (pairs, None);
            }
            Ok(None) => match headings(row) {
                Some(kinds) => (self.headings, self.headed_from) = (kinds, self.draft.listed.len()),
                None => return Ok(false),
            },
            Err(fault) if self.has_begun() => return Err(fault),
            Err(fault) => self.doubt = Some(fault),
        }
        Ok(true)
    }

    /// Says whether `row` states the size. Below a table, such a row is more likely a sum.
    fn add_size(&mut self, row: &Row) -> Result<bool> {
        let Some(size) = (!self.has_begun()).then(|| stated_size(row)).flatten() else {
            return Ok(false);
        };
        if self.size != Size::Flag {
            self.draft.size = checked_size(Number::parse(&size, row.line, "the size")?)?;
            self.size = Size::Line(row.line);
        }
        Ok(true)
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
        let number =
            |at: usize, what| cell_number(row.cells.get(at).unwrap_or(&""), row.line, what);
        let [first, second] = pair.columns;
        let mut ends = [number(first, "a jump's start")?, number(second, "a jump's end")?];
        let heading = self.headings.get(first.min(second)).or(self.headings.last());
        let heading = heading.copied().unwrap_or(Kind::Either);
        let mut kind = match (kind_of(&row.cells), self.pairs.len()) {
            (in_row, 0 | 1) => in_row.or(pair.kind),
            (in_row, _) => pair.kind.or(in_row),
        };
        if pair.by_height {
            (ends, kind) = oriented(ends, kind.or(heading), pair.suggested)?;
        }
        self.draft.add(kind, ends[0], ends[1]).map_err(|error| match self.size {
            Size::Default => {
                error.with_help("correct the square, or give the board's size with --size")
            }
            Size::Line(line) => error.with_help(format!("line {line} gives the number of squares")),
            Size::Flag => error,
        })?;
        if kind == Kind::Either && heading != Kind::Either {
            self.headed
                .extend(self.draft.listed.last().map(|&last| Listed { kind: heading, ..last }));
        }
        Ok(())
    }

    /// If every jump goes against its heading, their ends are listed the other way round.
    fn check_headings(&self) -> Result<()> {
        for kind in [Kind::Ladder, Kind::Snake] {
            let mut under = self.headed.iter().filter(|listed| listed.kind == kind).peekable();
            let first = under.peek().copied();
            if under.all(|listed| listed.misdirection().is_some()) {
                first.map_or(Ok(()), Listed::check_direction)?;
            }
        }
        Ok(())
    }
}

/// The start and the end of a jump that is given by its bottom and its top, and its kind.
fn oriented(
    [bottom, top]: [Number; 2],
    kind: Kind,
    suggested: Kind,
) -> Result<([Number; 2], Kind)> {
    // People differ on which end of a ladder is its head, so a known kind goes by the numbers.
    let [low, high] = if bottom.value < top.value { [bottom, top] } else { [top, bottom] };
    match (kind, suggested) {
        (Kind::Ladder, _) => Ok(([low, high], kind)),
        (Kind::Snake, _) => Ok(([high, low], kind)),
        (Kind::Either, Kind::Ladder) => Ok(([bottom, top], suggested)),
        // Any jump may be said to go from its head to its tail.
        (Kind::Either, Kind::Snake) => Ok(([top, bottom], kind)),
        (Kind::Either, Kind::Either) => {
            Err(Error::syntax(top.line, "a top and a bottom could be a ladder's or a snake's")
                .with_help(
                    "name these columns `ladder top` and `ladder bottom`, or `from` and `to`",
                ))
        }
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

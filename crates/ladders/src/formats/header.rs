//! Which columns of a spreadsheet hold the ends of jumps, by their names.

use super::draft::Kind;
use super::mentions;
use super::table::Row;
use crate::error::quote;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Start,
    End,
    Top,
    Bottom,
}

const MOST_COLUMNS: usize = 200;

const STARTS: &[&str] = &["from", "start", "starts", "source", "src", "begin", "origin"];
const ENDS: &[&str] = &["to", "end", "ends", "destination", "dest", "dst", "target", "finish"];
const SQUARES: &[&str] = &["square", "cell", "position", "tile", "space"];

/// Each name, and the kind of jump that it suggests.
const ROLES: [(&[&str], Role, Kind); 7] = [
    (STARTS, Role::Start, Kind::Either),
    (ENDS, Role::End, Kind::Either),
    (&["top", "upper"], Role::Top, Kind::Either),
    (&["bottom", "lower"], Role::Bottom, Kind::Either),
    (&["head", "mouth"], Role::Top, Kind::Snake),
    (&["tail"], Role::Bottom, Kind::Snake),
    (&["foot", "base"], Role::Bottom, Kind::Ladder),
];

/// Two columns that hold one jump.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// The start and the end; or the bottom and the top, if `by_height`.
    pub columns: [usize; 2],
    pub by_height: bool,
    /// What the names say outright.
    pub kind: Kind,
    /// What a name such as "head" suggests, for when nothing says more.
    pub suggested: Kind,
    /// Whether the rows are squares, so that one may have no jump.
    pub lists_squares: bool,
}

#[derive(Clone, Copy)]
struct Column {
    at: usize,
    role: Role,
    kind: Kind,
    suggested: Kind,
    /// Its name is one word.
    is_plain: bool,
}

/// The pairs of columns, if `row` is a header.
pub(super) fn pairs(row: &Row) -> Result<Option<Vec<Pair>>> {
    let names: Vec<String> = row.cells.iter().map(|cell| spaced(cell)).collect();
    let mut columns: Vec<Column> = names.iter().enumerate().filter_map(column).collect();
    if columns.len() > MOST_COLUMNS {
        return Err(Error::too_large(format!("over {MOST_COLUMNS} columns name ends of jumps"))
            .at_line(row.line)
            .with_help("list the jumps one a row"));
    }
    // Beside `from` and `to`, a `distance to goal` is only an extra column.
    let plain: Vec<Column> = columns.iter().copied().filter(|column| column.is_plain).collect();
    columns.retain(|column| {
        let is_outdone = plain.iter().any(|other| other.role == column.role);
        column.is_plain || column.kind != Kind::Either || !is_outdone
    });
    if let [Column { role: Role::End, at: end, .. }] = columns[..] {
        let start = (0..names.len()).find(|&at| at != end && mentions(&names[at], SQUARES));
        return Ok(start.map(|start| vec![Pair { lists_squares: true, ..Pair::new(start, end) }]));
    }
    let mut pairs = Vec::new();
    let mut unpaired = Vec::new();
    for column in columns {
        let partner = |(at, &other): (usize, &Column)| Some((at, pair(other, column)?));
        match unpaired.iter().enumerate().find_map(partner) {
            Some((at, pair)) => {
                pairs.push(pair);
                unpaired.remove(at);
            }
            None => unpaired.push(column),
        }
    }
    if pairs.is_empty() {
        return Ok(None);
    }
    // Taking these for extra columns would lose their jumps.
    let is_covered = |kind: Kind| pairs.iter().any(|pair| pair.kind.or(pair.suggested).fits(kind));
    let lost = (0..names.len()).find(|&at| {
        let is_half = |column: &Column| column.is_plain || column.kind != Kind::Either;
        !is_covered(Kind::named_in(&names[at]))
            || unpaired.iter().any(|column| column.at == at && is_half(column))
    });
    lost.map_or(Ok(Some(pairs)), |at| {
        let message = format!("cannot tell which jumps the column {} holds", quote(row.cells[at]));
        Err(Error::syntax(row.line, message)
            .with_help("name the columns in pairs, such as `ladder start` and `ladder end`"))
    })
}

impl Pair {
    pub fn new(start: usize, end: usize) -> Self {
        let (kind, suggested) = (Kind::Either, Kind::Either);
        Self { columns: [start, end], by_height: false, kind, suggested, lists_squares: false }
    }
}

fn column((at, name): (usize, &String)) -> Option<Column> {
    let mut roles = ROLES.iter().filter(|(names, ..)| mentions(name, names));
    let &(_, role, suggested) = roles.next()?;
    // `start (head)` is a start, but `from-to` is neither.
    let is_both = role == Role::Start && mentions(name, ENDS);
    let is_plain = name.chars().all(char::is_alphabetic);
    (!is_both).then(|| Column { at, role, kind: Kind::named_in(name), suggested, is_plain })
}

fn pair(a: Column, b: Column) -> Option<Pair> {
    let kind = a.kind.fits(b.kind).then(|| a.kind.or(b.kind))?;
    let suggested = a.suggested.fits(b.suggested).then(|| a.suggested.or(b.suggested));
    let suggested = suggested.unwrap_or(Kind::Either);
    let is_start = |column: Column| match (column.role, kind.or(suggested)) {
        (Role::Start, _) | (Role::Bottom, Kind::Ladder) | (Role::Top, Kind::Snake) => Some(true),
        (Role::End, _) | (_, Kind::Ladder | Kind::Snake) => Some(false),
        (_, Kind::Either) => None,
    };
    let (columns, by_height) = match (a.role, b.role) {
        (Role::Bottom, Role::Top) => ([a.at, b.at], true),
        (Role::Top, Role::Bottom) => ([b.at, a.at], true),
        _ => match (is_start(a)?, is_start(b)?) {
            (true, false) => ([a.at, b.at], false),
            (false, true) => ([b.at, a.at], false),
            _ => return None,
        },
    };
    Some(Pair { columns, by_height, kind, suggested, lists_squares: false })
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

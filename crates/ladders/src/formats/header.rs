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
const FILLERS: &[&str] = &["jump", "goes", "go", "leads", "number", "no", "of", "pos"];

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
    /// Its name says nothing else, unlike `distance to goal`.
    is_clear: bool,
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
    // The likeliest partners meet first, so that `to` takes `from` and not `source`.
    columns.sort_by_key(|column| {
        [["from", "to"], ["start", "end"]].map(|usual| !mentions(&names[column.at], &usual))
    });
    let clear: Vec<Column> = columns.iter().copied().filter(|column| column.is_clear).collect();
    let (mut pairs, mut unpaired) = pair_up(&clear);
    // Wordier names will do, if none of them is left over.
    if pairs.is_empty()
        && let (all_pairs, rest) = pair_up(&columns)
        && rest.is_empty()
    {
        (pairs, unpaired) = (all_pairs, rest);
    }
    if pairs.is_empty() {
        return Ok(square_table(&names, &clear).map(|pair| vec![pair]));
    }
    match lost_column(&names, &pairs, &unpaired) {
        None => Ok(Some(pairs)),
        Some(at) => Err(Error::syntax(
            row.line,
            format!("cannot tell which jumps the column {} holds", quote(row.cells[at])),
        )
        .with_help("name the columns in pairs, such as `ladder start` and `ladder end`")),
    }
}

/// The pairs, and the columns that are left.
fn pair_up(columns: &[Column]) -> (Vec<Pair>, Vec<Column>) {
    let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
    for &column in columns {
        let partner = |(at, &other): (usize, &Column)| Some((at, pair(other, column)?));
        match unpaired.iter().enumerate().find_map(partner) {
            Some((at, pair)) => {
                pairs.push(pair);
                unpaired.remove(at);
            }
            None => unpaired.push(column),
        }
    }
    (pairs, unpaired)
}

/// The columns of a table such as `square, goes to`.
fn square_table(names: &[String], clear: &[Column]) -> Option<Pair> {
    let &[Column { role: Role::End, at: end, .. }] = clear else { return None };
    let start = (0..names.len()).find(|&at| at != end && mentions(&names[at], SQUARES))?;
    let names_no_kind = names.iter().all(|name| Kind::named_in(name) == Kind::Either);
    names_no_kind.then(|| Pair { lists_squares: true, ..Pair::new(start, end) })
}

/// A column outside `pairs` that seems to hold jumps, which would vanish with it.
fn lost_column(names: &[String], pairs: &[Pair], unpaired: &[Column]) -> Option<usize> {
    let is_covered = |kind: Kind| pairs.iter().any(|pair| pair.kind.or(pair.suggested).fits(kind));
    let is_half = |column: &&Column| column.kind != Kind::Either || !is_covered(column.suggested);
    let strangers: Vec<usize> =
        (0..names.len()).filter(|&at| !is_covered(Kind::named_in(&names[at]))).collect();
    // One alone, such as `nearest ladder`, cannot hold both ends, unless it heads a merged cell.
    let stranger = strangers.first().filter(|&&at| strangers.len() > 1 || is_clear(&names[at]));
    unpaired.iter().find(is_half).map(|column| column.at).or(stranger.copied())
}

impl Pair {
    pub fn new(start: usize, end: usize) -> Self {
        let (kind, suggested) = (Kind::Either, Kind::Either);
        Self { columns: [start, end], by_height: false, kind, suggested, lists_squares: false }
    }
}

fn column((at, name): (usize, &String)) -> Option<Column> {
    let has = |role: Role| ROLES.iter().any(|row| row.1 == role && mentions(name, row.0));
    let (role, suggested) = match *ROLES.iter().find(|row| mentions(name, row.0))? {
        (_, Role::Start, _) if has(Role::End) => return None,
        (_, Role::Top, _) if has(Role::Bottom) => {
            // A list of both kinds has `head/foot` and `tail/top`; `top/bottom` says nothing.
            let roles = [("head", Role::Start), ("tail", Role::End)];
            (roles.into_iter().find(|(word, _)| mentions(name, &[word]))?.1, Kind::Either)
        }
        (_, role, suggested) => (role, suggested),
    };
    Some(Column { at, role, kind: Kind::named_in(name), suggested, is_clear: is_clear(name) })
}

fn is_clear(name: &str) -> bool {
    let known = || ROLES.iter().map(|row| row.0).chain([SQUARES, FILLERS]);
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    words.all(|word| {
        Kind::named_in(word) != Kind::Either || known().any(|names| mentions(word, names))
    })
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

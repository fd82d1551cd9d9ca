//! Every way of writing a board down. A format is one [`FormatSpec`].

mod board_file;
pub(crate) mod draft;
mod header;
pub(crate) mod judges;
mod lift;
mod list;
pub(crate) mod listing;
mod pairs;
mod table;

use std::str::FromStr;

use self::draft::Draft;
use self::judges::limits::Limits;
use self::listing::Listing;
use crate::text::Section;
use crate::text::scanner::Scanner;
use crate::words::{by_name, named_row};
use crate::{Board, Error, Judge, Reader, Result};

/// A text format for boards: a board file, a list of jumps, or one of a judge's forms.
///
/// ```
/// use ladders::{Board, Format};
///
/// let board: Board = "[[-1, -1], [-1, 3]]".parse()?;
/// assert_eq!("code360".parse::<Format>()?.write(&[board])?, "2\n-1 -1\n-1 3\n");
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Format(pub(crate) &'static FormatSpec);

pub(crate) struct FormatSpec {
    pub name: &'static str,
    pub summary: &'static str,
    /// A quick look at the text: could it be meant as this format at all?
    pub resembles: fn(&str) -> bool,
    pub grammar: Grammar,
    /// The text of one board. It may drop what it cannot say; [`Format::write`] notices.
    pub write: fn(Listing) -> Result<String>,
    pub limits: Limits,
}

#[derive(Clone, Copy)]
pub(crate) enum Grammar {
    /// Bare numbers, which stream. The function reads one case; `None` is the closing mark.
    Numbers(Framing, fn(&mut Scanner) -> Result<Option<Draft>>),
    /// Text that is read whole. The second argument overrides the board's size.
    Whole(Framing, fn(Section, Option<u64>) -> Result<Vec<Draft>>),
}

/// How the cases of one input are put together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    Single,
    /// Their number comes first.
    Counted,
    UntilEnd,
    /// A lone 0 follows them.
    UntilZero,
}

impl Format {
    /// A board file in TOML. It can hold any board.
    pub const TOML: Self = Self(&board_file::TOML);
    /// A board file in JSON. It can hold any board.
    pub const JSON: Self = Self(&board_file::JSON);
    /// A jump a line, as CSV or plain text.
    pub const LIST: Self = Self(&list::LIST);

    /// Every format: board files, each judge's forms, then bare jumps.
    pub const ALL: &[Self] = {
        const ROOM: usize = 64;
        const FILLED: ([Format; ROOM], usize) = {
            let (mut all, mut count) = ([Format::TOML; ROOM], 2);
            all[1] = Format::JSON;
            let mut judges = Judge::ALL;
            while let [judge, later @ ..] = judges {
                let mut forms = judge.formats();
                while let [form, rest @ ..] = forms {
                    (all[count], count, forms) = (*form, count + 1, rest);
                }
                judges = later;
            }
            (all[count], all[count + 1]) = (Format(&pairs::PAIRS), Format::LIST);
            (all, count + 2)
        };
        FILLED.0.split_at(FILLED.1).0
    };

    /// The name that `str::parse` reads.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What the text looks like, in a line.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The judge whose form this is.
    pub fn judge(self) -> Option<Judge> {
        Judge::ALL.iter().copied().find(|judge| judge.formats().contains(&self))
    }

    /// Writes `boards` as one input. Reading it back gives the same boards.
    ///
    /// # Errors
    ///
    /// The format cannot express a board's size, start, goal or rules, or that many boards.
    pub fn write(self, boards: &[Board]) -> Result<String> {
        if boards.is_empty() || self.framing() == Framing::Single && boards.len() > 1 {
            let message = format!("the {self} format cannot hold {} boards", boards.len());
            return Err(
                Error::unsupported(message).with_help("write them one at a time, with --case")
            );
        }
        let mut cases = Vec::new();
        for board in boards {
            cases.push(self.write_faithfully(board)?);
        }
        Ok(self.join(&cases))
    }

    /// Reads its own output back, so that no writer has to list what it would lose.
    fn write_faithfully(self, board: &Board) -> Result<String> {
        let cannot =
            |what: String| Error::unsupported(format!("the {self} format cannot express {what}"));
        let differs = |name: &str, ours: String, theirs: String| {
            let flag = match (name, theirs.as_str()) {
                ("chain", "true") => "--chain".to_owned(),
                ("chain", _) => "--no-chain".to_owned(),
                _ => format!("--{name} {theirs}"),
            };
            cannot(format!("`{name}` = {ours}: it means {theirs}"))
                .with_help(format!("write TOML or JSON, or change the board with {flag}"))
        };
        let case = (self.0.write)(Listing::of(board))?;
        if self == Self::TOML || self == Self::JSON {
            return Ok(case);
        }
        // First without the jumps, which under other rules might not read back at all.
        let bare = board.to_builder().jumps::<crate::Jump>([]).build()?;
        let read_back = |case: &str| {
            let text = self.join(&[case]);
            Reader::new().format(self).read_one(text.as_bytes())
        };
        let echo = read_back(&(self.0.write)(Listing::of(&bare))?)?;
        let settings = |board: &Board| {
            let places =
                [("size", board.size()), ("start", board.start().0), ("goal", board.goal().0)];
            places
                .map(|(name, value)| (name, value.to_string()))
                .into_iter()
                .chain(board.rules().settings())
        };
        let same_die = board.rules().die() == echo.rules().die();
        for ((name, ours), (_, theirs)) in settings(board).zip(settings(&echo)) {
            if ours != theirs && !(name == "die" && same_die) {
                return Err(differs(name, ours, theirs));
            }
        }
        if !read_back(&case).is_ok_and(|echo| echo.jumps() == board.jumps()) {
            return Err(
                cannot("a jump that touches square 0".to_owned()).with_help("write TOML or JSON")
            );
        }
        Ok(case)
    }

    fn framing(self) -> Framing {
        let (Grammar::Numbers(framing, _) | Grammar::Whole(framing, _)) = self.0.grammar;
        framing
    }

    /// The texts of several cases as one input.
    pub(crate) fn join(self, cases: &[impl AsRef<str>]) -> String {
        let framing = self.framing();
        let mut text =
            if framing == Framing::Counted { format!("{}\n", cases.len()) } else { String::new() };
        text.extend(cases.iter().map(AsRef::as_ref));
        text + if framing == Framing::UntilZero { "0\n" } else { "" }
    }
}

named_row!(Format);

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = if name.eq_ignore_ascii_case("csv") { "list" } else { name };
        by_name("format", name, Self::ALL, Self::name)
    }
}

/// Whether any of `names` stands in `text` as a whole word, in any letter case.
fn mentions(text: &str, names: &[&str]) -> bool {
    let mut words = text.split(|c: char| !(c.is_alphanumeric() || c == '_'));
    words.any(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

fn has_brackets(text: &str) -> bool {
    text.contains(['[', '{', '('])
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

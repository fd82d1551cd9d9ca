//! The strict formats: our board files, and each judge's forms. Each has a reader and a writer.

pub(crate) mod arguments;
pub(crate) mod board_file;
pub(crate) mod draft;
pub(crate) mod fields;
mod lift;
mod limits;
pub(crate) mod long_matrix;
pub(crate) mod numbers;
mod write;

use std::str::FromStr;

use crate::judges::form::{Form, Input};
use crate::words::{by_name, named_row};
use crate::{Error, Judge, Result};

/// The size of a board whose text gives none.
pub(crate) const USUAL_SIZE: u64 = 100;

/// More than there are formats, since a constant cannot grow.
const ROOM: usize = 64;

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
pub struct Format(pub(crate) Syntax);

#[derive(Clone, Copy)]
pub(crate) enum Syntax {
    Toml,
    Json,
    Judged(Judge, &'static Form),
    /// These two are written strictly, and read by finding the jumps.
    Pairs,
    List,
}

impl Format {
    /// A board file in TOML. It can hold any board.
    pub const TOML: Self = Self(Syntax::Toml);
    /// A board file in JSON. It can hold any board.
    pub const JSON: Self = Self(Syntax::Json);
    /// A jump a line, as CSV or plain text.
    pub const LIST: Self = Self(Syntax::List);
    pub(crate) const PAIRS: Self = Self(Syntax::Pairs);

    /// Every format that a text can be recognised as: board files, judges' forms, then bare jumps.
    pub const ALL: &[Self] = Self::table(&Self::filled(false));
    /// With those of judges that borrow another's input.
    const NAMED: &[Self] = Self::table(&Self::filled(true));

    const fn table((rows, count): &'static ([Self; ROOM], usize)) -> &'static [Self] {
        rows.split_at(*count).0
    }

    const fn filled(has_borrowed: bool) -> ([Self; ROOM], usize) {
        let (mut all, mut count) = ([Self::TOML; ROOM], 2);
        all[1] = Self::JSON;
        let mut judges = Judge::ALL;
        while let [judge, later @ ..] = judges {
            let mut forms = judge.0.forms;
            while let [form, rest @ ..] = forms
                && (has_borrowed || !judge.0.borrows_input)
            {
                (all[count], count, forms) = (Self(Syntax::Judged(*judge, form)), count + 1, rest);
            }
            judges = later;
        }
        (all[count], all[count + 1]) = (Self::PAIRS, Self::LIST);
        (all, count + 2)
    }

    /// The name that `str::parse` reads.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Syntax::Toml => "toml",
            Syntax::Json => "json",
            Syntax::Judged(_, form) => form.name,
            Syntax::Pairs => "pairs",
            Syntax::List => "list",
        }
    }

    /// What the text looks like, in a line.
    pub fn summary(self) -> &'static str {
        match self.0 {
            Syntax::Toml => "a board file: size, start, goal, ladders, snakes, jumps and [rules]",
            Syntax::Json => "a board file with the same keys as TOML; one object for each board",
            Syntax::Judged(_, form) => form.summary,
            Syntax::Pairs => "jumps as a program holds them: [(4, 14), (16, 6)] or {4: 14, 16: 6}",
            Syntax::List => "a jump a line, as CSV, TSV, `4 14` or `4 -> 14`, on 100 squares",
        }
    }

    /// The judge whose form this is.
    pub fn judge(self) -> Option<Judge> {
        self.form().map(|(judge, _)| judge)
    }

    /// Whether it is bare numbers, which stream.
    pub(crate) fn is_numbers(self) -> bool {
        self.form().is_some_and(|(_, form)| matches!(form.input, Input::Numbers { .. }))
    }

    pub(crate) fn form(self) -> Option<(Judge, &'static Form)> {
        if let Syntax::Judged(judge, form) = self.0 { Some((judge, form)) } else { None }
    }
}

impl Judge {
    /// The forms its input comes in. Programs on the judge are given the first.
    pub const fn formats(self) -> &'static [Format] {
        let mut from = Format::NAMED;
        while let [first, rest @ ..] = from
            && !first.name().eq_ignore_ascii_case(self.0.forms[0].name)
        {
            from = rest;
        }
        from.split_at(self.0.forms.len()).0
    }
}

named_row!(Format);

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = if name.eq_ignore_ascii_case("csv") { "list" } else { name };
        by_name("format", name, Self::NAMED, Self::name)
    }
}

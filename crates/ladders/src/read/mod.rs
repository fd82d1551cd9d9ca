//! From any input to checked boards: decode, recognise the format, read, override, check.

mod answers;
mod cases;
mod detect;
mod overrides;

use std::fmt;
use std::io::{Cursor, Read};
use std::str::FromStr;

pub use self::answers::Answers;
use self::cases::{Cases, no_board};
use self::detect::Agreement;
pub use self::overrides::Overrides;
use crate::formats::starts_with_digit;
use crate::text::scanner::Scanner;
use crate::text::{Section, decode, paste};
use crate::{Board, Error, ErrorKind, Format, Judge, Result};

/// How much of a long input is looked at to recognise it.
const HEAD_BYTES: usize = 1 << 15;

/// The most that is held in memory. Bare numbers stream, and have no such limit.
const MOST_BYTES: usize = 256 << 20;

/// Reads boards from any input that people paste or save.
///
/// By default it recognises the format, keeps the rules that go with it, and accepts boards
/// beyond a judge's limits.
///
/// ```
/// use ladders::Reader;
///
/// let input = "2\n10\n1\n2 10\n15\n2\n2 8\n6 9\n";
/// let answers = Reader::new().fewest_rolls(input.as_bytes())?;
/// assert_eq!(answers.format().name(), "ludo");
/// assert_eq!(answers.collect::<Result<Vec<_>, _>>()?, [Some(1), Some(2)]);
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Reader {
    formats: Vec<Format>,
    overrides: Overrides,
    strict: bool,
}

/// The boards of one input, read one at a time.
///
/// It ends after the first error, unless that is only a breach of the judge's limits.
pub struct Boards<'a> {
    cases: Cases<'a>,
    origin: Origin,
}

/// How the format is known, which changes what an error should say.
#[derive(Clone, Copy)]
enum Origin {
    Certain,
    Guessed,
    BuiltIn,
}

impl Default for Reader {
    fn default() -> Self {
        Self { formats: Format::ALL.to_vec(), overrides: Overrides::new(), strict: false }
    }
}

impl Reader {
    /// A reader that recognises the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// Accepts only the forms of this judge.
    pub fn judge(self, judge: Judge) -> Self {
        Self { formats: judge.formats().to_vec(), ..self }
    }

    /// Accepts only this format.
    pub fn format(self, format: Format) -> Self {
        Self { formats: vec![format], ..self }
    }

    /// Replaces rules or squares of each board.
    pub fn overrides(self, overrides: Overrides) -> Self {
        Self { overrides, ..self }
    }

    /// Whether a board beyond its judge's limits is an error.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Begins to read the boards of `input`, which needs no buffering. The text `@classic` is
    /// that [built-in](Board::built_in) board.
    ///
    /// # Errors
    ///
    /// The input is unreadable, in no known format, or in several that give different boards.
    /// A fault within a board comes from the iterator.
    pub fn read<'a>(&self, input: impl Read + 'a) -> Result<Boards<'a>> {
        self.open(input, Agreement::Boards)
    }

    /// Reads an input that must hold exactly one board.
    pub fn read_one(&self, input: impl Read) -> Result<Board> {
        let mut boards = self.read(input)?;
        let board = boards.next().ok_or_else(no_board)??;
        match boards.next().transpose()? {
            None => Ok(board),
            Some(_) => Err(Error::new(ErrorKind::Ambiguous, "the input holds more than one board")),
        }
    }

    /// Begins to find the fewest rolls for each board of `input`.
    ///
    /// This is the fastest way to many or large answers: Modified Ludo is solved without building
    /// a [`Board`], and with the `threads` feature on several cores. Formats that give different
    /// boards but the same answers are not an error here.
    pub fn fewest_rolls<'a>(&self, input: impl Read + 'a) -> Result<Answers<'a>> {
        self.open(input, Agreement::Answers).map(Answers::new)
    }

    fn is_detecting(&self) -> bool {
        self.formats.len() == Format::ALL.len()
    }

    fn origin_of(&self, format: Format) -> Origin {
        let is_board_file = format == Format::TOML || format == Format::JSON;
        if self.is_detecting() && !is_board_file { Origin::Guessed } else { Origin::Certain }
    }

    fn open<'a>(&self, input: impl Read + 'a, agreement: Agreement) -> Result<Boards<'a>> {
        let mut input = decode::as_utf8(input).map_err(|cause| Error::io(&cause))?;
        let mut bytes = Vec::new();
        let mut read_up_to = |bytes: &mut Vec<u8>, length: usize| {
            let wanted = (length - bytes.len()) as u64;
            input.by_ref().take(wanted).read_to_end(bytes).map_err(|cause| Error::io(&cause))
        };
        read_up_to(&mut bytes, HEAD_BYTES)?;
        refuse_binary(&bytes)?;
        if bytes.len() == HEAD_BYTES {
            let head = decode::plain_text(bytes.clone());
            if let Some(format) =
                starts_with_digit(&head).then(|| detect::choose_stream(&head, self)).flatten()
            {
                let mut cases = Cases::new(format, self);
                cases.add_stream(Scanner::new(Cursor::new(bytes).chain(input), 1));
                return Ok(Boards { cases, origin: self.origin_of(format) });
            }
            read_up_to(&mut bytes, MOST_BYTES + 1)?;
            if bytes.len() > MOST_BYTES {
                return Err(Error::too_large("the input is over 256 MiB").with_help(
                    "only a judge's bare numbers may be longer; name the judge with --judge",
                ));
            }
        }
        self.open_text(&decode::plain_text(bytes), agreement)
    }

    fn open_text<'a>(&self, text: &str, agreement: Agreement) -> Result<Boards<'a>> {
        let built_in;
        let (sections, format, origin) = if text.trim_start().starts_with('@') {
            built_in = Format::TOML.write(&[Board::built_in(text.trim())?])?;
            if let Some(judge) = self.formats[0].judge() {
                return Err(Error::invalid(format!("a built-in board is not an input of {judge}"))
                    .with_help("leave out the judge, and set rules with flags such as --start 1"));
            }
            (vec![Section { text: &built_in, first_line: 1 }], Format::TOML, Origin::BuiltIn)
        } else {
            let sections = paste::sections(text);
            let format = detect::choose(&sections, self, agreement)?;
            (sections, format, self.origin_of(format))
        };
        if self.strict && format.judge().is_none() {
            return Err(Error::unsupported(
                "--strict enforces a judge's limits, and this is no judge's input",
            )
            .with_help("to try the board against a judge: ladders convert --to JUDGE --strict"));
        }
        Ok(Boards { cases: detect::cases(format, &sections, self), origin })
    }
}

fn refuse_binary(head: &[u8]) -> Result<()> {
    let help = match head {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "if it is a spreadsheet, save it as CSV"
        }
        [0x1f, 0x8b, ..] => "it is compressed; unpack it first",
        _ if head.iter().take(512).any(|&byte| byte == 0) => "save the board as plain text",
        _ => return Ok(()),
    };
    Err(Error::new(ErrorKind::Unrecognised, "the input is not text").with_help(help))
}

impl Boards<'_> {
    /// The format that is being read.
    pub fn format(&self) -> Format {
        self.cases.format
    }

    fn own_up(&self, error: Error) -> Error {
        match self.origin {
            Origin::Guessed if error.kind() != ErrorKind::BeyondJudge => {}
            Origin::BuiltIn => return error.without_line(),
            _ => return error,
        }
        let guess = format!("read as {}; --judge or --format says otherwise", self.format());
        let help = error.help().map_or_else(|| guess.clone(), |help| format!("{help} ({guess})"));
        error.with_help(help)
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        Some(self.cases.next()?.map_err(|error| self.own_up(error)))
    }
}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("format", &self.format()).finish_non_exhaustive()
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads one board in any format, as [`Reader::read_one`] does.
    fn from_str(text: &str) -> Result<Self> {
        Reader::new().read_one(text.as_bytes())
    }
}

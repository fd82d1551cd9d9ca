//! From any input to checked boards: decode, recognise the format, read, override, check.

mod account;
mod answers;
mod calls;
mod cases;
mod chunks;
mod detect;
mod find;
mod opening;
mod question;
mod solutions;
mod stretches;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

pub use self::account::Account;
pub use self::answers::Answers;
use self::cases::{Cases, no_board};
use self::chunks::Chunks;
use self::detect::OPENING_BYTES;
use self::question::{Agreement, Chooser};
pub use self::solutions::Solutions;
use crate::error::Change;
use crate::search::Wanted;
use crate::{Board, Error, ErrorKind, Format, Judge, Overrides, Result};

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
    pick: Option<usize>,
    chooser: Option<Chooser>,
    agreement: Agreement,
}

/// The boards of one input, read one at a time.
///
/// It ends after the first error, unless that is only a breach of the judge's limits.
pub struct Boards<'a> {
    cases: Cases<'a>,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            formats: Format::ALL.to_vec(),
            overrides: Overrides::new(),
            strict: false,
            pick: None,
            chooser: None,
            agreement: Agreement::Boards,
        }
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

    /// Takes the reading of this number, counted from 1, if the input has several.
    ///
    /// ```
    /// use ladders::Reader;
    ///
    /// let text = "easy_ladders = {4: 14, 9: 31}\nhard_ladders = {5: 15}".as_bytes();
    /// let question = Reader::new().read_one(text).unwrap_err();
    /// assert_eq!(Reader::new().pick(2).read_one(text)?, question.readings()[1].board);
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn pick(self, number: usize) -> Self {
        Self { pick: Some(number), ..self }
    }

    /// Puts each question to `choose`, which gives the number of one of its
    /// [readings](Error::readings), or `None` to leave it as an error.
    pub fn ask(self, choose: impl Fn(&Error) -> Option<usize> + Send + Sync + 'static) -> Self {
        Self { chooser: Some(Chooser(Arc::new(choose))), ..self }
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
            Some(_) => Err(Error::ambiguous("the input holds more than one board")),
        }
    }

    /// Begins to find the fewest rolls for each board of `input`.
    ///
    /// This is the fastest way to many or large answers: optional jumps go from the text to the
    /// search with no [`Board`] between, and the `threads` feature uses several cores. Formats that
    /// give different boards but the same answers are not an error here.
    pub fn fewest_rolls<'a>(&self, input: impl Read + 'a) -> Result<Answers<'a>> {
        let boards = self.open(input, Agreement::Answers)?;
        Ok(Answers(Solutions::new(boards, Wanted::Rolls)))
    }

    fn is_detecting(&self) -> bool {
        self.formats.len() == Format::ALL.len()
    }

    fn open<'a>(&self, input: impl Read + 'a, agreement: Agreement) -> Result<Boards<'a>> {
        let reader = Self { agreement, ..self.clone() };
        let keeps_limits = |formats: &[Format]| {
            if !self.strict || formats.iter().any(|format| format.judge().is_some()) {
                return Ok(());
            }
            Err(Error::unsupported("only a judge's input can be held to a judge's limits")
                .with_change("first write it for a judge,", Change::to("command", "convert")))
        };
        // No question is asked about a text that would be refused whatever the answer.
        keeps_limits(&self.formats)?;
        let cases = reader.recognise(Chunks::new(input, OPENING_BYTES)?)?;
        keeps_limits(&[cases.format])?;
        Ok(Boards { cases })
    }
}

impl<'a> Boards<'a> {
    /// The answers for the boards that are left, as quickly as [`Reader::fewest_rolls`] gives them.
    pub fn solutions(self, wanted: Wanted) -> Solutions<'a> {
        Solutions::new(self, wanted)
    }

    /// Checks the next board as `next` would, but builds it only if that needs it.
    pub fn pass_over(&mut self) -> Option<Result<()>> {
        let passed = self.cases.pass_over();
        self.conclude(passed)
    }

    /// The format that is being read.
    pub fn format(&self) -> Format {
        self.cases.format
    }

    /// For each board that had to be found since this was last asked, how its text was read.
    pub fn take_accounts(&mut self) -> Vec<Account> {
        std::mem::take(&mut self.cases.accounts)
    }

    fn conclude<T>(&mut self, result: Result<Option<T>>) -> Option<Result<T>> {
        Some(self.cases.stop_after(result)?.map_err(|error| self.with_format(error)))
    }

    /// Says so, where the fault may lie in having taken the text for a judge's.
    fn with_format(&self, error: Error) -> Error {
        let is_guess = self.cases.reader.is_detecting() && self.format().judge().is_some();
        if is_guess && error.kind() != ErrorKind::BeyondJudge {
            return error.with_remark(format_args!("read as {}", self.format()));
        }
        error
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let board = self.cases.next_board();
        self.conclude(board)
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

//! The one error type: where, what, and what to do next.

use std::fmt;

use crate::words::joined;
use crate::{Board, Square};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a board could not be read, built, written or worked on.
///
/// `Display` gives the line and the cause; [`Error::help`] gives the next step. Text quoted
/// from the input is shortened and has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    line: Option<u32>,
    advice: Option<String>,
    changes: Vec<Change>,
    readings: Vec<Reading>,
    lists_every_reading: bool,
    /// The advice and the changes, in words that suit any caller.
    help: Option<String>,
    squares: Vec<Square>,
}

/// A setting that would get past an error. Each front end has its own way to spell one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub setting: &'static str,
    /// `None` if the value is the user's to choose.
    pub value: Option<String>,
}

/// One way to read a text that allows several. [`Reader::pick`](crate::Reader::pick) takes its
/// number, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Such as "100 squares, 9 ladders and 10 snakes, from lines 3-14".
    pub summary: String,
    /// Its first board.
    pub board: Board,
    /// For each of its boards; `None` where there is no route.
    pub fewest_rolls: Vec<Result<Option<u64>>>,
    /// The settings that together choose it, if any do.
    pub changes: Vec<Change>,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers = self.fewest_rolls.iter().take(5).map(|answer| match answer {
            Ok(Some(rolls)) => rolls.to_string(),
            Ok(None) => "no route".to_owned(),
            Err(_) => "unknown".to_owned(),
        });
        write!(f, "{}; fewest rolls: {}", self.summary, joined(answers, ", "))
    }
}

impl Change {
    pub fn of(setting: &'static str) -> Self {
        Self { setting, value: None }
    }

    pub fn to(setting: &'static str, value: impl ToString) -> Self {
        Self { setting, value: Some(value.to_string()) }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.setting)?;
        self.value.iter().try_for_each(|value| write!(f, " = {value}"))
    }
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read at all.
    Io,
    /// The text is in no known format, or not in the one asked for.
    Unrecognised,
    /// The text fits several formats that disagree.
    Ambiguous,
    /// The text breaks its format.
    Syntax,
    /// The text stops before the board does.
    Truncated,
    /// A board, rule or setting makes no sense, such as a jump off the board.
    Invalid,
    /// A strict reading found the board outside its judge's limits.
    BeyondJudge,
    /// The work is past one of this crate's stated limits.
    TooLarge,
    /// The format or the computation cannot honour this board's rules.
    Unsupported,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            line: None,
            advice: None,
            changes: Vec::new(),
            readings: Vec::new(),
            lists_every_reading: false,
            help: None,
            squares: Vec::new(),
        }))
    }

    pub(crate) fn syntax(line: u32, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message).at_line(line)
    }

    pub fn unrecognised(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unrecognised, message)
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Ambiguous, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn io(cause: &std::io::Error) -> Self {
        Self::new(ErrorKind::Io, format!("cannot read the input: {cause}"))
    }

    /// A name that is not among `known`, with the nearest one suggested.
    pub(crate) fn unknown<'a>(
        noun: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let typed: String = name.to_lowercase().chars().take(QUOTED_CHARS).collect();
        let nearest = known
            .iter()
            .map(|candidate| (strsim::jaro_winkler(&typed, candidate), candidate))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let choices = known.join(", ");
        let help = match nearest {
            Some((likeness, nearest)) if likeness > 0.7 => {
                format!("did you mean `{nearest}`? The choices are {choices}")
            }
            _ => format!("the choices are {choices}"),
        };
        Self::invalid(format!("unknown {noun} {}", quote(name))).with_help(help)
    }

    pub(crate) fn at_line(mut self, line: u32) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Adds a remark in brackets to the cause.
    pub(crate) fn with_remark(mut self, remark: impl fmt::Display) -> Self {
        self.0.message += &format!(" ({remark})");
        self
    }

    pub fn with_help(self, advice: impl Into<String>) -> Self {
        self.with_changes(advice, Vec::new())
    }

    /// The advice is to be followed by "with" and the change.
    pub fn with_change(self, advice: impl Into<String>, change: Change) -> Self {
        self.with_changes(advice, vec![change])
    }

    pub(crate) fn with_changes(mut self, advice: impl Into<String>, changes: Vec<Change>) -> Self {
        (self.0.advice, self.0.changes) = (Some(advice.into()), changes);
        self.0.help = self.help_worded(Change::to_string);
        self
    }

    /// Makes a question of it.
    pub(crate) fn with_readings(
        mut self,
        advice: String,
        readings: Vec<Reading>,
        is_all: bool,
    ) -> Self {
        (self.0.readings, self.0.lists_every_reading) = (readings, is_all);
        self.with_help(advice)
    }

    /// The readings to choose from, the likeliest first. Empty unless the reader is asking.
    pub fn readings(&self) -> &[Reading] {
        &self.0.readings
    }

    /// Whether the text leaves only settings open, and `output` is the same for all of them.
    pub fn readings_agree_on<T: PartialEq>(&self, output: impl Fn(&Board) -> T) -> bool {
        let [first, others @ ..] = self.readings() else { return false };
        let is_whole = |it: &Reading| it.fewest_rolls.len() == 1 && !it.changes.is_empty();
        let expected = output(&first.board);
        self.0.lists_every_reading
            && self.readings().iter().all(is_whole)
            && !others.is_empty()
            && others.iter().all(|other| output(&other.board) == expected)
    }

    /// The settings that would get past this error.
    pub fn changes(&self) -> &[Change] {
        &self.0.changes
    }

    /// [`Error::help`], with each change as `word` spells it.
    pub fn help_worded(&self, word: impl Fn(&Change) -> String) -> Option<String> {
        let mut help = self.0.advice.clone()?;
        for (index, change) in self.0.changes.iter().enumerate() {
            help += &format!(" {} {}", if index == 0 { "with" } else { "or" }, word(change));
        }
        for (reading, number) in self.0.readings.iter().zip(1..) {
            help += &format!("\n  {}", word(&Change::to("pick", number)));
            if !reading.changes.is_empty() {
                help += &format!(", or {}", joined(reading.changes.iter().map(&word), " "));
            }
            help += &format!(": {reading}");
        }
        Some(help)
    }

    pub(crate) fn with_squares(mut self, squares: Vec<Square>) -> Self {
        self.0.squares = squares;
        self
    }

    /// The broad class, for programs.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line.map(u64::from)
    }

    /// What the user can do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The cause alone, without its line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The squares at fault, such as those of a loop. Often empty.
    pub fn squares(&self) -> &[Square] {
        &self.0.squares
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

const QUOTED_CHARS: usize = 32;

/// Users' text in backticks, short and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", printable(text, QUOTED_CHARS))
}

/// At most `limit` characters of `text`, with everything unprintable escaped.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == limit => return shown + "...",
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

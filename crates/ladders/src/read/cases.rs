//! The cases of one input in one known format, in order.

use std::collections::VecDeque;

use super::Reader;
use crate::formats::draft::Draft;
use crate::formats::judges::limits::Quantity;
use crate::formats::{Framing, Grammar};
use crate::text::Section;
use crate::text::scanner::{Place, Scanner};
use crate::{Board, Error, ErrorKind, Format, Result};

/// A case that is ready to be read.
pub(super) enum Pending<'c, 'a> {
    Parsed(Draft),
    /// The scanner stands at its first number.
    Unread(&'c mut Scanner<'a>, fn(&mut Scanner) -> Result<Option<Draft>>),
}

enum Part<'a> {
    Parsed(Result<Draft>),
    Stream {
        scanner: Box<Scanner<'a>>,
        /// How many cases are left, once that is known.
        left: Option<u64>,
    },
}

pub(super) struct Cases<'a> {
    pub format: Format,
    pub reader: Reader,
    parts: VecDeque<Part<'a>>,
    /// How many cases the current part has begun.
    begun: u64,
    in_usual_layout: bool,
}

impl<'a> Cases<'a> {
    pub fn new(format: Format, reader: &Reader) -> Self {
        Self {
            format,
            reader: reader.clone(),
            parts: VecDeque::new(),
            begun: 0,
            in_usual_layout: true,
        }
    }

    /// For a format of bare numbers.
    pub fn add_stream(&mut self, scanner: Scanner<'a>) {
        self.parts.push_back(Part::Stream { scanner: Box::new(scanner), left: None });
    }

    pub fn add_parsed(&mut self, drafts: Result<Vec<Draft>>) {
        match drafts {
            Ok(drafts) => self.parts.extend(drafts.into_iter().map(Ok).map(Part::Parsed)),
            Err(error) => self.parts.push_back(Part::Parsed(Err(error))),
        }
    }

    pub fn add_section(&mut self, section: Section) {
        match self.format.0.grammar {
            Grammar::Whole(_, read) => self.add_parsed(read(section, self.reader.overrides.size)),
            Grammar::Numbers(..) => {
                let text = std::io::Cursor::new(section.text.to_owned());
                self.add_stream(Scanner::new(text, section.first_line));
            }
        }
    }

    /// Whether the numbers read so far were laid out in lines as the format's own files are.
    pub fn in_usual_layout(&self) -> bool {
        self.in_usual_layout
            && match self.parts.front() {
                Some(Part::Stream { scanner, .. }) => scanner.in_usual_layout(),
                _ => true,
            }
    }

    /// Which case of its input is being read, from 1.
    pub fn case_number(&self) -> u64 {
        self.begun
    }

    /// Gives up on the rest, which after a fault cannot be trusted.
    pub fn abandon(&mut self) {
        self.in_usual_layout = self.in_usual_layout();
        self.parts.clear();
    }

    /// Moves to the next case, checking the text between cases and after the last.
    pub fn advance(&mut self) -> Result<Option<Pending<'_, 'a>>> {
        while let Some(part) = self.parts.front_mut() {
            let (Part::Stream { scanner, left }, Grammar::Numbers(framing, _)) =
                (part, self.format.0.grammar)
            else {
                break;
            };
            if has_another_case(scanner, left, framing)? {
                self.begun += 1;
                break;
            }
            scanner.finish()?;
            self.in_usual_layout = self.in_usual_layout();
            self.parts.pop_front();
            self.begun = 0;
        }
        if let Some(Part::Parsed(draft)) =
            self.parts.pop_front_if(|part| matches!(part, Part::Parsed(_)))
        {
            return draft.map(|draft| Some(Pending::Parsed(draft)));
        }
        Ok(match (self.parts.front_mut(), self.format.0.grammar) {
            (Some(Part::Stream { scanner, .. }), Grammar::Numbers(_, read)) => {
                Some(Pending::Unread(scanner, read))
            }
            _ => None,
        })
    }

    pub fn next_draft(&mut self) -> Result<Option<Draft>> {
        loop {
            let draft = match self.advance()? {
                None => return Ok(None),
                Some(Pending::Parsed(draft)) => Some(draft),
                Some(Pending::Unread(scanner, read)) => read(scanner)?,
            };
            if draft.is_some() {
                return Ok(draft);
            }
            if let Some(Part::Stream { left, .. }) = self.parts.front_mut() {
                *left = Some(0);
            }
        }
    }

    /// Applies the overrides and checks the board, against the judge's limits too if asked.
    pub fn check(&self, mut draft: Draft) -> Result<Board> {
        self.reader.overrides.apply(&mut draft);
        let board = draft.check()?;
        if self.reader.strict {
            let too_many = self.format.0.limits.range_breach(Quantity::Cases, self.begun.max(1));
            let found = too_many.map(|breach| (draft.line, breach));
            self.format.enforce_limits(&draft, &board, found.into_iter().collect())?;
        }
        Ok(board)
    }

    /// Ends the input after any error but a breach of the judge's limits.
    pub fn stop_after<T>(&mut self, result: Result<Option<T>>) -> Option<Result<T>> {
        if result.as_ref().is_err_and(|error| error.kind() != ErrorKind::BeyondJudge) {
            self.abandon();
        }
        result.transpose()
    }
}

fn has_another_case(
    scanner: &mut Scanner,
    left: &mut Option<u64>,
    framing: Framing,
) -> Result<bool> {
    let count = match (*left, framing) {
        (Some(count), _) => count,
        (None, Framing::Single) => 1,
        (None, Framing::UntilEnd | Framing::UntilZero) => return Ok(!scanner.at_end()?),
        (None, Framing::Counted) => {
            let what = "the number of cases";
            scanner.number(Place::NewLine, what)?.within(1, MOST_CASES, what)?
        }
    };
    *left = Some(count.saturating_sub(1));
    Ok(count > 0)
}

const MOST_CASES: u64 = 1_000_000_000;

impl Iterator for Cases<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let board =
            self.next_draft().and_then(|draft| draft.map(|draft| self.check(draft)).transpose());
        self.stop_after(board)
    }
}

pub(super) fn no_board() -> Error {
    Error::new(ErrorKind::Unrecognised, "the input holds no board").with_help(
        "give a judge's input, a board file, a list of jumps, or a built-in board such as @classic",
    )
}

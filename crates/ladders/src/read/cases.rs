//! The cases of one input, in order, read as they are asked for.

use std::collections::VecDeque;
use std::io::Cursor;

use super::chunks::{Chunk, Chunks};
use super::find::find;
use super::question::Found;
use super::{Account, Reader};
use crate::formats::board_file::{read_json, read_toml};
use crate::formats::draft::Draft;
use crate::formats::numbers::Stream;
use crate::text::scanner::Scanner;
use crate::text::{Section, paste};
use crate::{Board, Error, ErrorKind, Format, Result};

/// One pasted example, or the whole input, while it is being read.
pub(super) enum Part<'a> {
    Drafts(std::vec::IntoIter<Result<Draft>>),
    Numbers(Box<Stream<'a>>),
    /// The text, and how much of it has been read.
    Json(Chunk, usize),
}

pub(super) struct Cases<'a> {
    pub format: Format,
    pub reader: Reader,
    first: Option<Draft>,
    pub part: Option<Part<'a>>,
    /// The examples that come next, and the text that has not been looked at.
    pub sections: VecDeque<Chunk>,
    pub chunks: Option<Chunks<'a>>,
    /// Of the boards that were found since these were last taken.
    pub accounts: Vec<Account>,
}

pub(super) enum Case<'c, 'a> {
    Whole(Board),
    /// A board without its jumps, which must be read before the next case is.
    Bare(Board, Unread<'c, 'a>),
}

pub(super) struct Unread<'c, 'a> {
    pub count: u64,
    draft: Box<Draft>,
    stream: &'c mut Stream<'a>,
}

impl Unread<'_, '_> {
    /// Hands the jumps to `sink`, in runs.
    pub fn read(self, sink: impl FnMut(&[[u32; 2]])) -> Result<()> {
        self.stream.end_case_into(&self.draft, sink)
    }
}

pub(super) fn owned(sections: &[Section]) -> VecDeque<Chunk> {
    sections.iter().map(|section| (section.text.to_owned(), section.first_line)).collect()
}

impl<'a> Cases<'a> {
    pub fn new(format: Format, reader: &Reader, sections: VecDeque<Chunk>) -> Self {
        let (first, part, chunks, accounts) = Default::default();
        Self { format, reader: reader.clone(), first, part, sections, chunks, accounts }
    }

    /// Begins with a section in which the boards have been found already.
    pub fn begin_with(&mut self, found: Found) -> Result<()> {
        let choice = found.settle(&self.reader)?;
        // Nobody reads more than the first few.
        if self.accounts.len() < 100 {
            self.accounts.extend(choice.account);
        }
        self.part = Some(Part::Drafts(choice.drafts.into_iter()));
        Ok(())
    }

    /// Puts back the first case, which was read to be sure of the format.
    pub fn with_first(self, draft: Draft) -> Self {
        Self { first: Some(draft), ..self }
    }

    /// The part that holds the next case, unless there is certainly none.
    fn current(&mut self) -> Result<Option<&mut Part<'a>>> {
        while self.part.is_none() && self.first.is_none() {
            if let Some(section) = self.sections.pop_front() {
                self.begin(section)?;
            } else if let Some((text, first_line)) =
                self.chunks.as_mut().map_or(Ok(None), Chunks::next)?
            {
                self.sections = owned(&paste::sections(Section { text: &text, first_line }));
            } else {
                break;
            }
        }
        Ok(self.part.as_mut())
    }

    fn begin(&mut self, (text, first_line): Chunk) -> Result<()> {
        let (section, overrides) = (Section { text: &text, first_line }, &self.reader.overrides);
        if self.format == Format::TOML {
            self.part = Some(Part::Drafts(vec![read_toml(section, overrides.size)].into_iter()));
        } else if self.format == Format::JSON {
            self.part = Some(Part::Json((text, first_line), 0));
        } else if self.format.is_numbers() && !text.contains([']', '}']) {
            self.part = Stream::new(self.format, Scanner::new(Cursor::new(text), first_line))
                .map(|stream| Part::Numbers(Box::new(stream)));
        } else {
            self.begin_with(find(section, &[self.format], overrides, false)?)?;
        }
        Ok(())
    }

    pub fn next_draft(&mut self) -> Result<Option<Draft>> {
        if self.first.is_some() {
            return Ok(self.first.take());
        }
        let size = self.reader.overrides.size;
        while let Some(part) = self.current()? {
            let draft = match part {
                Part::Drafts(drafts) => drafts.next().transpose()?,
                Part::Numbers(stream) => stream.next_case()?,
                Part::Json((text, line), read) => {
                    let mut rest = Section { text: &text[*read..], first_line: *line };
                    let draft = read_json(&mut rest, size)?;
                    (*read, *line) = (text.len() - rest.text.len(), rest.first_line);
                    draft
                }
            };
            if draft.is_some() {
                return Ok(draft);
            }
            self.part = None;
        }
        Ok(None)
    }

    pub fn next_board(&mut self) -> Result<Option<Board>> {
        self.next_draft()?.map(|draft| self.check(&draft)).transpose()
    }

    /// The next case, with its jumps still unread if nothing about them needs checking but that
    /// they are on the board, and if `accepts` wants that many so.
    pub fn next_case(
        &mut self,
        accepts: impl Fn(&Board, u64) -> bool,
    ) -> Result<Option<Case<'_, 'a>>> {
        let draft = loop {
            match self.current()? {
                Some(Part::Numbers(stream)) => match stream.begin_case()? {
                    Some(draft) => break draft,
                    None => self.part = None,
                },
                _ => return Ok(self.next_board()?.map(Case::Whole)),
            }
        };
        let bare = self.bare_board(&draft).filter(|(bare, count)| accepts(bare, *count));
        let Some((bare, count)) = bare else {
            let mut draft = draft;
            self.stream().end_case(&mut draft)?;
            return Ok(Some(Case::Whole(self.check(&draft)?)));
        };
        Ok(Some(Case::Bare(bare, Unread { count, draft: Box::new(draft), stream: self.stream() })))
    }

    pub fn pass_over(&mut self) -> Result<Option<()>> {
        match self.next_case(|_, _| true)? {
            Some(Case::Bare(_, jumps)) => jumps.read(|_| {}).map(Some),
            whole => Ok(whole.map(drop)),
        }
    }

    fn stream(&mut self) -> &mut Stream<'a> {
        let Some(Part::Numbers(stream)) = &mut self.part else { unreachable!("a case was begun") };
        stream
    }

    /// The board of a case that was begun and its number of jumps, if any jumps would be valid.
    fn bare_board(&mut self, draft: &Draft) -> Option<(Board, u64)> {
        let count = self.stream().jumps_to_come()?;
        let bare = draft.check(&self.reader.overrides).ok()?;
        let is_as_written = bare.size() == draft.board.size && bare.rules() == &draft.board.rules;
        let keeps_limits = !self.reader.strict
            || is_as_written && self.stream().is_within_limits && self.stream().limits_only_sizes();
        let holds_jumps = (draft.board.size..=u32::MAX.into()).contains(&bare.size());
        (keeps_limits && holds_jumps && !bare.rules().is_forced()).then_some((bare, count))
    }

    /// Applies the overrides and checks the board, against the judge's limits too if asked.
    pub fn check(&self, draft: &Draft) -> Result<Board> {
        let board = draft.check(&self.reader.overrides)?;
        if self.reader.strict {
            let case = if let Some(Part::Numbers(stream)) = &self.part { stream.begun } else { 1 };
            self.format.enforce_limits(draft, &board, case)?;
        }
        Ok(board)
    }

    /// Ends the input after any error but a breach of the judge's limits.
    pub fn stop_after<T>(&mut self, result: Result<Option<T>>) -> Option<Result<T>> {
        if result.as_ref().is_err_and(|error| error.kind() != ErrorKind::BeyondJudge) {
            (self.part, self.sections, self.chunks) = Default::default();
        }
        result.transpose()
    }
}

pub(super) fn no_board() -> Error {
    Error::unrecognised("the input holds no board").with_help(
        "give a judge's input, a board file, a list of jumps, or a built-in board such as @classic",
    )
}

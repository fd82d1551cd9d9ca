//! Chooses how to read an input from its opening: as a stream of numbers, as one long board, by a
//! parser of its own, or as a text whose format has to be detected.

use super::cases::{Cases, Part};
use super::chunks::Chunks;
use super::detect::{self, LONG_OPENING_BYTES, OPENING_BYTES};
use super::question::Agreement;
use super::{Account, Reader, find, stretches};
use crate::error::Change;
use crate::formats::board_file::{read_toml, resembled};
use crate::formats::draft::Draft;
use crate::formats::long_matrix;
use crate::formats::numbers::Stream;
use crate::text::decode::folded;
use crate::text::scanner::Scanner;
use crate::text::{Section, notebook, paste};
use crate::{Board, Error, ErrorKind, Format, Result};

/// An input up to this long is taken in whole, to see if it is one board.
const LONG_BOARD_BYTES: usize = 64 << 20;

impl Reader {
    pub(super) fn recognise<'a>(&self, mut chunks: Chunks<'a>) -> Result<Cases<'a>> {
        refuse_binary(chunks.opening().0)?;
        if let Some(cases) = self.long_matrix(&mut chunks)? {
            return Ok(cases);
        }
        let long_numbers = self.long_numbers(&chunks, false).or_else(|_| {
            chunks.fill(LONG_OPENING_BYTES)?;
            self.long_numbers(&chunks, true)
        });
        if let Some((format, skipped, line)) = long_numbers? {
            let stream = Stream::new(format, Scanner::new(chunks.into_stream(skipped), line));
            let mut cases = Cases::new(format, self, Default::default());
            cases.part = stream.map(|stream| Part::Numbers(Box::new(stream)));
            return Ok(cases);
        }
        if let Some(cases) = self.long_pairs(&mut chunks)? {
            return Ok(cases);
        }
        if let Some(cases) = self.parsed(&mut chunks)? {
            return Ok(cases);
        }
        let (mut text, first_line) = chunks.next()?.unwrap_or_default();
        if text.trim_start().starts_with('@') && !text.trim().contains(char::is_whitespace) {
            return self.built_in(text.trim());
        }
        let begin = |sections: &[Section]| detect::begin(sections, self);
        let whole = Section { text: &text, first_line };
        let mut sections = paste::sections(whole);
        let has_labels = sections.first().is_some_and(|first| first.text.len() < text.len());
        // In a board file, `## Answer` is a comment.
        if has_labels && resembled(&text) == Some(Format::TOML) && read_toml(whole, None).is_ok() {
            sections = vec![whole];
        }
        let is_cut = !chunks.opening().0.is_empty();
        // The user is asked only once it is known how much of the text holds the board.
        let agreement = self.pick.map_or(self.agreement, |_| Agreement::Boards);
        let mut cases = detect::begin(
            &sections,
            &Self { chooser: None, pick: None, agreement, ..self.clone() },
        );
        let readings = cases.as_ref().err().map_or(&[][..], Error::readings);
        let asks = !readings.is_empty();
        let is_numbers = text.trim_start().starts_with(|first: char| first.is_ascii_digit());
        if asks && !is_cut && (!has_labels || is_numbers || paste::has_input_label(&text)) {
            return begin(&sections);
        }
        cases.iter_mut().for_each(|cases| cases.reader = self.clone());
        // A board that has to be found may lie beyond the cut, or outside what looked like labels.
        let is_found = cases.as_ref().map_or(true, |cases| !cases.accounts.is_empty());
        if is_found && is_cut && sections.len() < 2
            || cases.is_err() && has_labels && self.is_detecting()
        {
            text += &chunks.rest()?;
            let whole = begin(&[Section { text: &text, first_line }]);
            let own_fault =
                cases.err().filter(|fault| has_labels && fault.line().is_some() && !asks);
            return whole.map_err(|fault| {
                if fault.readings().is_empty() { own_fault.unwrap_or(fault) } else { fault }
            });
        }
        let mut cases = if asks { begin(&sections) } else { cases }?;
        // In a program or its settings, `case 1:` or `output:` must not cut the board in two.
        let goes_on = || text.lines().skip(sections[0].text.lines().count()).any(find::opens_jumps);
        let may_be_cut = is_found && has_labels && !is_cut && !paste::has_input_label(&text);
        if may_be_cut && !asks && (cases.format == Format::PAIRS || goes_on()) {
            match begin(&[whole]) {
                Err(fault) if fault.kind() == ErrorKind::Unrecognised => {}
                whole => return whole,
            }
        }
        cases.chunks = Some(chunks);
        Ok(cases)
    }

    /// A notebook or a valid TOML board file, which their parsers get before anything is changed.
    fn parsed<'a>(&self, chunks: &mut Chunks) -> Result<Option<Cases<'a>>> {
        let opening = String::from_utf8_lossy(chunks.opening().0);
        let is_notebook =
            opening.trim_start().starts_with('{') && opening.contains("\"cell_type\"");
        let is_toml =
            resembled(&opening) == Some(Format::TOML) && self.formats.contains(&Format::TOML);
        if is_notebook && let Some(cells) = notebook::cells(&chunks.untouched()?) {
            return detect::begin(&[Section { text: &folded(&cells), first_line: 1 }], self)
                .map(Some);
        } else if !is_toml {
            return Ok(None);
        }
        let draft =
            read_toml(Section { text: &chunks.untouched()?, first_line: 1 }, self.overrides.size);
        Ok(draft
            .ok()
            .map(|draft| Cases::new(Format::TOML, self, Default::default()).with_first(draft)))
    }

    fn long_matrix<'a>(&self, chunks: &mut Chunks) -> Result<Option<Cases<'a>>> {
        let (opening, false) = chunks.opening() else { return Ok(None) };
        let Some(&format) = self.formats.iter().find(|&&it| long_matrix::may_begin(it, opening))
        else {
            return Ok(None);
        };
        chunks.fill(LONG_BOARD_BYTES)?;
        let (input, true) = chunks.opening() else { return Ok(None) };
        let cases = |draft| Cases::new(format, self, Default::default()).with_first(draft);
        Ok(long_matrix::read(format, input).map(cases))
    }

    fn long_pairs<'a>(&self, chunks: &mut Chunks) -> Result<Option<Cases<'a>>> {
        let (opening, has_ended) = chunks.opening();
        if has_ended || stretches::cut(&opening[..OPENING_BYTES]).is_none() {
            return Ok(None);
        }
        chunks.fill(LONG_BOARD_BYTES)?;
        let (input, true) = chunks.opening() else { return Ok(None) };
        Ok(self.without_middles(input))
    }

    /// The one board of `input`, if the ends of its long lists leave no question.
    fn without_middles<'a>(&self, input: &[u8]) -> Option<Cases<'a>> {
        let (left, stretches) = stretches::cut(input)?;
        let sure = Self { chooser: None, pick: None, agreement: Agreement::Boards, ..self.clone() };
        let mut short = sure.recognise(Chunks::new(&left[..], left.len() + 1).ok()?).ok()?;
        let (Ok(Some(mut draft)), Ok(None)) = (short.next_draft(), short.next_draft()) else {
            return None;
        };
        for stretch in stretches.into_iter().rev() {
            stretch.restore(&mut draft, &mut short.accounts)?;
        }
        let mut cases = Cases::new(short.format, self, Default::default());
        let finish = |account: Account| account.finish(std::slice::from_ref(&draft));
        cases.accounts = short.accounts.into_iter().map(finish).collect();
        Some(cases.with_first(draft))
    }

    /// The format of a long input of bare numbers, and the bytes and the line at which they begin.
    fn long_numbers(
        &self,
        chunks: &Chunks,
        is_last_look: bool,
    ) -> Result<Option<(Format, usize, u32)>> {
        let (opening, false) = chunks.opening() else { return Ok(None) };
        let whole_words = opening.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
        let text = String::from_utf8_lossy(&opening[..whole_words]);
        let [section] = paste::sections(Section { text: &text, first_line: 1 })[..] else {
            return Ok(None);
        };
        let skipped = text.len() - section.text.len();
        if !text.ends_with(section.text)
            || opening[..skipped.min(whole_words)] != text.as_bytes()[..skipped]
        {
            return Ok(None);
        }
        let opening = Section { text: &folded(section.text), ..section };
        let format = detect::long_numbers(opening, is_last_look, self)?;
        Ok(format.map(|format| (format, skipped, section.first_line)))
    }

    fn built_in<'a>(&self, name: &str) -> Result<Cases<'a>> {
        let board = Board::built_in(name)?;
        if let Some(judge) = self.formats[0].judge() {
            return Err(Error::invalid(format!("a built-in board is not an input of {judge}"))
                .with_change(
                    "leave out the judge, and set its rules, as",
                    Change::to("start", 1),
                ));
        }
        let mut draft = Draft { board: board.to_builder(), ..Draft::new(1, 0, 0) };
        // A goal that is the last square stays so if the size is changed.
        draft.board.goal.take_if(|goal| goal.0 == board.size());
        Ok(Cases::new(Format::TOML, self, Default::default()).with_first(draft))
    }
}

fn refuse_binary(head: &[u8]) -> Result<()> {
    let help = match head {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "if it is a spreadsheet, save it as CSV"
        }
        [0x1f, 0x8b, ..] => "it is compressed; unpack it first",
        _ if head.iter().take(512).any(|&byte| byte == 0) => "save the board as UTF-8 text",
        _ => return Ok(()),
    };
    Err(Error::unrecognised("the input is not text").with_help(help))
}

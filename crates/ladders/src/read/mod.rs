//! From any input to checked boards: decode, recognise the format, read, override, check.

mod account;
mod answers;
mod calls;
mod cases;
mod chunks;
mod detect;
mod find;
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
use self::cases::{Cases, Part, no_board};
use self::chunks::Chunks;
use self::detect::{LONG_OPENING_BYTES, OPENING_BYTES};
use self::question::{Agreement, Chooser};
pub use self::solutions::Solutions;
use crate::error::Change;
use crate::formats::board_file::{read_toml, resembled};
use crate::formats::draft::Draft;
use crate::formats::long_matrix;
use crate::formats::numbers::Stream;
use crate::search::Wanted;
use crate::text::decode::folded;
use crate::text::scanner::Scanner;
use crate::text::{Section, notebook, paste};
use crate::{Board, Error, ErrorKind, Format, Judge, Overrides, Result};

/// An input up to this long is taken in whole, to see if it is one board.
const LONG_BOARD_BYTES: usize = 64 << 20;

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

    fn recognise<'a>(&self, mut chunks: Chunks<'a>) -> Result<Cases<'a>> {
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
                own_fault.filter(|_| fault.readings().is_empty()).unwrap_or(fault)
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

//! Recognises a format from the opening of an input.
//!
//! Almost any run of numbers is some judge's input, so bare numbers must read without a fault and
//! stand in that judge's usual lines. If readings that fit disagree, the user is asked. Any other
//! text is a board file, or has its board found.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Reader;
use super::cases::{Cases, no_board, owned};
use super::find::find;
use super::question::{Agreement, choose};
use crate::error::{Change, Reading};
use crate::formats::board_file::{is_meant_as_one, resembled};
use crate::formats::draft::Draft;
use crate::formats::numbers::Stream;
use crate::text::Section;
use crate::text::scanner::Scanner;
use crate::words::counted;
use crate::{Board, Error, ErrorKind, Format, Result};

/// How much of a long input is looked at, and how much if that fits several formats.
pub(super) const OPENING_BYTES: usize = 1 << 15;
pub(super) const LONG_OPENING_BYTES: usize = 1 << 20;

struct Fit {
    format: Format,
    /// Only the first few are kept, and a digest of them all.
    boards: Vec<Board>,
    digest: DefaultHasher,
    answers: Vec<Result<Option<u64>>>,
    fault: Option<Error>,
    /// Laid out as the format's own files are.
    is_usual: bool,
    /// Its ladders go up and its snakes down.
    is_upright: bool,
    /// Its sizes and counts are ones that the judge allows.
    is_within_limits: bool,
}

impl Fit {
    fn new(format: Format) -> Self {
        let (boards, digest, answers, fault) = Default::default();
        let (is_usual, is_upright, is_within_limits) = (true, true, true);
        Self { format, boards, digest, answers, fault, is_usual, is_upright, is_within_limits }
    }

    fn of_numbers(format: Format, sections: &[Section], reader: &Reader) -> Self {
        let mut fit = Self::new(format);
        for section in sections {
            let scanner = Scanner::new(section.text.as_bytes(), section.first_line);
            let Some(mut stream) = Stream::new(format, scanner) else { continue };
            while let Some(draft) = stream.next_case().transpose()
                && fit.fault.is_none()
            {
                fit.add(draft, reader);
            }
            fit.is_usual &= stream.scanner.in_usual_layout();
            fit.is_within_limits &= stream.is_within_limits;
        }
        fit.fault = fit.fault.or_else(|| fit.boards.is_empty().then(no_board));
        fit
    }

    fn add(&mut self, draft: Result<Draft>, reader: &Reader) {
        self.is_upright &= draft.as_ref().map_or(true, |draft| draft.check_directions().is_ok());
        match draft.and_then(|draft| draft.check(&reader.overrides)) {
            Ok(board) => {
                (board.settings(), board.jumps()).hash(&mut self.digest);
                self.answers.push(board.fewest_rolls());
                self.boards.extend(self.boards.is_empty().then_some(board));
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn agrees(&self, other: &Self, agreement: Agreement) -> bool {
        self.digest.finish() == other.digest.finish()
            || agreement == Agreement::Answers && self.answers == other.answers
    }

    fn reading(&self) -> Reading {
        let board = self.boards[0].clone();
        let jumps = counted(board.jumps().len() as u64, "jump");
        let summary = format!("{jumps}, from {} to {}", board.start(), board.goal());
        Reading { summary, board, fewest_rolls: self.answers.clone(), changes: vec![self.change()] }
    }

    /// The setting that asks for it.
    fn change(&self) -> Change {
        let is_judge = self.format.judge().is_some_and(|judge| judge.name() == self.format.name());
        Change::to(if is_judge { "judge" } else { "format" }, self.format)
    }
}

/// The formats of bare numbers that `text` may be in.
fn number_formats(text: &str, reader: &Reader) -> Vec<Format> {
    let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
    let is_bare = opening.trim_start().starts_with(|c: char| c.is_ascii_digit())
        && !opening.contains([']', '}']);
    let has_brackets = opening.contains([']', '}', ')']) || opening.contains("[[");
    let is_wanted = |format: &Format| {
        // HackerRank's form with commas would otherwise read whatever its plain one does.
        let needs_commas = format.name().ends_with("commas") && reader.formats.len() > 1;
        format.is_numbers() && (!needs_commas || opening.contains(','))
    };
    let is_asked_for = !reader.is_detecting() && !has_brackets && reader.formats[0].is_numbers();
    if !is_bare && !is_asked_for {
        return Vec::new();
    }
    reader.formats.iter().copied().filter(is_wanted).collect()
}

/// Some pages and chats lose every line break, and some programs print a number a line.
fn has_no_layout(text: &str) -> bool {
    !text.trim().contains('\n') || text.lines().all(|line| !line.trim().contains([' ', '\t', ',']))
}

/// The only format of bare numbers that a long input can be, judging by its `opening`. If no more
/// of it will be looked at, a format whose limits it keeps is taken before those that it breaks.
pub(super) fn long_numbers(
    opening: Section,
    is_last_look: bool,
    reader: &Reader,
) -> Result<Option<Format>> {
    let formats = number_formats(opening.text, reader);
    if let ([only], false) = (&formats[..], reader.is_detecting()) {
        return Ok(Some(*only));
    }
    let fits = formats.into_iter().map(|format| Fit::of_numbers(format, &[opening], reader));
    let is_sound =
        |fit: &Fit| fit.fault.as_ref().is_none_or(|fault| fault.kind() == ErrorKind::Truncated);
    let mut fits: Vec<Fit> = fits.filter(is_sound).collect();
    if fits.iter().any(|fit| fit.is_usual) || reader.is_detecting() && !has_no_layout(opening.text)
    {
        fits.retain(|fit| fit.is_usual);
    }
    if is_last_look && fits.iter().any(|fit| fit.is_within_limits) {
        fits.retain(|fit| fit.is_within_limits);
    }
    match &fits[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.format)),
        _ => Err(Error::ambiguous("these numbers begin like the input of more than one judge")
            .with_changes("choose one", fits.iter().map(Fit::change).collect())),
    }
}

/// Begins to read `sections`, in the format that the first of them are in.
pub(super) fn begin<'a>(sections: &[Section], reader: &Reader) -> Result<Cases<'a>> {
    let first = *sections.first().ok_or_else(no_board)?;
    let strictly = |format| Ok(Cases::new(format, reader, owned(sections)));
    if let [only] = reader.formats[..]
        && (only == Format::TOML || only == Format::JSON)
    {
        return strictly(only);
    }
    let mut as_board_file = None;
    if reader.is_detecting()
        && let Some(format) = resembled(first.text)
    {
        let has_size = |line: &str| {
            line.starts_with("size") || format == Format::JSON && line.contains("size")
        };
        let mut cases = strictly(format)?;
        match cases.next_draft() {
            Ok(Some(draft)) => return Ok(cases.with_first(draft)),
            Err(fault) if is_meant_as_one(first.text, &fault) => return Err(fault),
            Err(fault) if first.text.lines().any(has_size) => as_board_file = Some(fault),
            _ => {}
        }
    }
    let mut bytes = 0;
    let is_early = |section: &&Section| {
        bytes += section.text.len();
        bytes - section.text.len() < OPENING_BYTES
    };
    let opening = &sections[..sections.iter().take_while(is_early).count()];
    let formats = number_formats(first.text, reader);
    if let ([only], false) = (&formats[..], reader.is_detecting()) {
        return strictly(*only);
    }
    let fits = formats.into_iter().map(|format| Fit::of_numbers(format, opening, reader));
    let takes_any_layout = !reader.is_detecting() || has_no_layout(first.text);
    let (mut fits, misfits): (Vec<_>, Vec<_>) =
        fits.partition(|fit| fit.fault.is_none() && (fit.is_usual || takes_any_layout));
    // Where a judge's form fits, that is the reading in which the first line counts.
    let may_count = reader.is_detecting() && (fits.is_empty() || reader.overrides.size.is_some());
    let found = find(first, &reader.formats, &reader.overrides, may_count);
    if fits.iter().any(|fit| fit.is_upright) {
        fits.retain(|fit| fit.is_upright);
    }
    fits.sort_by_key(|fit| !fit.is_usual);

    // Any lines of two numbers are a list too.
    let is_two = |line: &str| {
        [0, 2].contains(&line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).count())
    };
    let mut list = Fit::new(Format::LIST);
    if let Ok(found) = &found
        && !fits.is_empty()
        && first.text.lines().all(is_two)
    {
        found.choices[0].drafts.iter().for_each(|draft| list.add(draft.clone(), reader));
    }
    if !list.boards.is_empty() {
        // A size is given only for a format that has none of its own.
        if reader.overrides.size.is_some() {
            fits.clear();
        } else if !fits[0].is_upright || !fits[0].agrees(&list, Agreement::Answers) {
            fits.push(list);
        }
    }
    match (fits.first(), found) {
        (Some(best), _) if fits.iter().all(|other| best.agrees(other, reader.agreement)) => {
            strictly(best.format)
        }
        (Some(_), _) => {
            let question = Error::ambiguous("the input can be read in more than one way");
            let readings = fits.iter().map(Fit::reading).collect();
            strictly(fits[choose(question, readings, reader)?].format)
        }
        (None, Ok(found)) => {
            // Numbers that a list leaves over may be the counts of a judge's input with a fault.
            if let Some(line) = found.stray_line {
                match closest(&misfits, first, reader, no_board().at_line(line - 1)) {
                    Err(fault) if fault.kind() == ErrorKind::Unrecognised => {}
                    format => return format.and_then(strictly),
                }
            }
            let mut cases = Cases::new(found.format, reader, owned(&sections[1..]));
            cases.begin_with(found)?;
            Ok(cases)
        }
        (None, Err(fault))
            if fault.kind() == ErrorKind::Unrecognised
                && let Some(own) = as_board_file =>
        {
            Err(own)
        }
        (None, Err(fault)) => closest(&misfits, first, reader, fault).and_then(strictly),
    }
}

/// The judge's format that the text really resembles, whose reader will say what is wrong.
fn closest(misfits: &[Fit], first: Section, reader: &Reader, fault: Error) -> Result<Format> {
    if let Some(unusual) = misfits.iter().find(|fit| fit.fault.is_none()) {
        let message = format!("the numbers fit {}, but not its usual lines", unusual.format);
        return Err(Error::ambiguous(message)
            .with_change("if that is what they are, say so", unusual.change()));
    }
    let line = |fit: &Fit| fit.fault.as_ref().and_then(Error::line).unwrap_or(u64::MAX);
    // It must have come further in its usual lines than the list did, and past its own header.
    let far = fault.line().unwrap_or(0).max(u64::from(first.first_line) + 2);
    let resembles = |fit: &&Fit| !reader.is_detecting() || fit.is_usual && line(fit) > far;
    let best = misfits
        .iter()
        .rev()
        .filter(resembles)
        .max_by_key(|fit| (line(fit), fit.is_usual, fit.answers.len()));
    best.map(|fit| fit.format).ok_or(fault)
}

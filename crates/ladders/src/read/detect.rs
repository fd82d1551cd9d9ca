//! Recognises a format by reading the text as each one that it resembles.
//!
//! A reading fits if it reads every board without a fault. Bare numbers must also stand in the
//! format's usual lines, since almost any run of numbers is some judge's input. If readings that
//! fit disagree, the user is asked.

use super::Reader;
use super::cases::{Cases, no_board};
use crate::formats::Grammar;
use crate::text::Section;
use crate::words::{counted, joined};
use crate::{Board, Error, ErrorKind, Format, Result};

/// What readings that fit must have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Agreement {
    Boards,
    Answers,
}

struct Reading {
    format: Format,
    boards: Vec<Board>,
    fault: Option<Error>,
    /// Laid out as the format's own files are.
    usual: bool,
    /// Its ladders go up and its snakes down.
    upright: bool,
}

pub(super) fn cases<'a>(format: Format, sections: &[Section], reader: &Reader) -> Cases<'a> {
    let mut cases = Cases::new(format, reader);
    sections.iter().for_each(|&section| cases.add_section(section));
    cases
}

fn read_as(format: Format, sections: &[Section], reader: &Reader) -> Reading {
    let mut cases = cases(format, sections, &reader.clone().strict(false));
    let mut reading =
        Reading { format, boards: Vec::new(), fault: None, usual: true, upright: true };
    let mut read_all = || {
        while let Some(draft) = cases.next_draft()? {
            reading.upright &= draft.check_directions().is_ok();
            reading.boards.push(cases.check(draft)?);
        }
        if reading.boards.is_empty() { Err(no_board()) } else { Ok(()) }
    };
    reading.fault = read_all().err();
    // Some pages and chats lose every line break.
    let is_one_line = sections.iter().all(|section| !section.text.trim().contains('\n'));
    reading.usual &= cases.in_usual_layout() || is_one_line && reading.fault.is_none();
    reading
}

/// The formats that `text` resembles. A board file resembles nothing else.
fn candidates(text: &str, reader: &Reader) -> Vec<Format> {
    let opening = &text[..text.floor_char_boundary(super::HEAD_BYTES)];
    let allowed = reader.formats.iter().copied();
    let mut formats: Vec<Format> = allowed.filter(|format| (format.0.resembles)(opening)).collect();
    if formats.first().is_some_and(|&first| first == Format::TOML || first == Format::JSON) {
        formats.truncate(1);
    }
    formats
}

/// The format of a whole text. If it fits none, this is the one it comes closest to, whose
/// reader will then say what is wrong.
pub(super) fn choose(
    sections: &[Section],
    reader: &Reader,
    agreement: Agreement,
) -> Result<Format> {
    let first = sections.first().ok_or_else(no_board)?;
    let is_detecting = reader.is_detecting();
    let mut formats = candidates(first.text, reader);
    if formats.is_empty() && !is_detecting {
        formats.clone_from(&reader.formats);
    }
    if let [only] = formats[..]
        && (!is_detecting || only != Format::LIST)
    {
        return Ok(only);
    }
    let readings = formats.into_iter().map(|format| read_as(format, sections, reader));
    let (mut fits, misfits): (Vec<_>, Vec<_>) =
        readings.partition(|reading| reading.fault.is_none() && (reading.usual || !is_detecting));
    // A size is given only for a format that has none of its own.
    if reader.overrides.size.is_some() && fits.iter().any(|reading| reading.format == Format::LIST)
    {
        return Ok(Format::LIST);
    }
    if fits.iter().any(|reading| reading.upright) {
        fits.retain(|reading| reading.upright);
    }
    fits.sort_by_key(|reading| !reading.usual);
    // Any lines of two numbers are a list, so that reading gives way to one that changes no answer.
    if let [judged, list] = &fits[..]
        && list.format == Format::LIST
        && agree(judged, list, Agreement::Answers)
    {
        return Ok(judged.format);
    }
    match fits.first() {
        Some(best) if fits.iter().all(|other| agree(best, other, agreement)) => Ok(best.format),
        Some(_) => Err(ambiguous(&fits)),
        None => closest(&misfits, is_detecting),
    }
}

/// The only format of bare numbers that a long input can be, judging by its first lines.
pub(super) fn choose_stream(head: &str, reader: &Reader) -> Option<Format> {
    let whole_lines = &head[..head.rfind(['\n', ' '])?];
    let sections = [Section { text: whole_lines, first_line: 1 }];
    let formats = candidates(whole_lines, reader);
    let is_stream = |format: &Format| matches!(format.0.grammar, Grammar::Numbers(..));
    if let [only] = formats[..] {
        return Some(only).filter(is_stream);
    }
    let mut possible = formats.into_iter().filter(|&format| {
        let Reading { fault, usual, .. } = read_as(format, &sections, reader);
        usual && fault.is_none_or(|fault| fault.kind() == ErrorKind::Truncated)
    });
    possible.next().filter(|format| is_stream(format) && possible.next().is_none())
}

fn answers(reading: &Reading) -> Vec<Result<Option<u64>>> {
    reading.boards.iter().map(Board::fewest_rolls).collect()
}

fn agree(a: &Reading, b: &Reading, agreement: Agreement) -> bool {
    a.boards == b.boards || agreement == Agreement::Answers && answers(a) == answers(b)
}

fn flag(format: Format) -> String {
    match format.judge() {
        Some(judge) if judge.name() == format.name() => format!("--judge {judge}"),
        _ => format!("--format {format}"),
    }
}

fn ambiguous(fits: &[Reading]) -> Error {
    let mut message = String::from("the input can be read in more than one way:");
    for reading in fits {
        let shown = answers(reading).into_iter().take(5).map(|answer| match answer {
            Ok(Some(rolls)) => rolls.to_string(),
            Ok(None) => "no route".to_owned(),
            Err(_) => "unknown".to_owned(),
        });
        let (flag, rolls, first) = (flag(reading.format), joined(shown, ", "), &reading.boards[0]);
        let (jumps, start) = (counted(first.jumps().len() as u64, "jump"), first.start());
        message += &format!(
            "\n  {flag} ({jumps}, from {start} to {}; fewest rolls: {rolls})",
            first.goal()
        );
    }
    Error::new(ErrorKind::Ambiguous, message).with_help("add the flag for the one you mean")
}

fn closest(misfits: &[Reading], is_detecting: bool) -> Result<Format> {
    // Best is a fault in the board and not in its text; then the latest; then that of a
    // format that needed more than a digit or a bracket to come into question.
    let progress = |reading: &Reading| {
        let fault =
            reading.fault.as_ref().filter(|fault| fault.kind() != ErrorKind::Unrecognised)?;
        let read_whole = !fault.squares().is_empty();
        let line = fault.line().unwrap_or(u64::MAX);
        let is_specific = !["[", "1"].into_iter().any(reading.format.0.resembles);
        let is_list = reading.format == Format::LIST;
        let rank = (read_whole, line, reading.usual, reading.boards.len(), is_list, is_specific);
        (reading.usual || !is_detecting).then_some(rank)
    };
    if let Some(unusual) = misfits.iter().find(|reading| reading.fault.is_none()) {
        let message = format!("the numbers fit {}, but not its usual lines", unusual.format);
        return Err(Error::new(ErrorKind::Ambiguous, message)
            .with_help(format!("if that is what they are, add {}", flag(unusual.format))));
    }
    let best = misfits.iter().rev().max_by_key(|reading| progress(reading));
    match best.filter(|reading| progress(reading).is_some() || !is_detecting) {
        Some(reading) => Ok(reading.format),
        None => Err(Error::new(
            ErrorKind::Unrecognised,
            "the input is in no format that Ladders knows",
        )
        .with_help(
            "`ladders judges` shows each format; with --judge or --format the fault is named",
        )),
    }
}

//! Finds the board in any text: a program, another program's data, a table or a few sentences.
//!
//! No language is parsed. Small recognisers propose, and decide nothing; one arbiter accepts what
//! they propose, or leaves several readings for the user to choose from.
//!
//! | step | where |
//! |---|---|
//! | what names mean | `source`, `words`, `ends` |
//! | runs of pairs | `tables`, `records`, `branches`, `lists`, `lines` |
//! | claims for the size and the rules | `size`, `play`, `overshoot`, `dice`, `prose` |
//! | the decision | `evidence`, `arbiter`, `readings` |

mod arbiter;
mod branches;
mod candidates;
mod dice;
mod ends;
mod evidence;
mod lines;
mod lists;
mod overshoot;
mod play;
mod prose;
mod readings;
mod records;
mod size;
mod source;
mod tables;
mod words;

use self::candidates::Candidates;
use self::source::Source;
use self::words::{LADDER, RANDOM, SNAKE, UNKNOWN, Words};
use super::calls::arguments;
use super::question::Found;
use crate::error::Change;
use crate::formats::USUAL_SIZE;
use crate::formats::draft::Draft;
use crate::text::Section;
use crate::{Error, Format, Judge, Overrides, Result};

/// The readings of `section` in any of `formats`, but for those of bare numbers. `may_count` says
/// whether a first line of two numbers could be counts, as a judge's is.
pub(super) fn find(
    section: Section,
    formats: &[Format],
    overrides: &Overrides,
    may_count: bool,
) -> Result<Found> {
    let is_detecting = formats.len() == Format::ALL.len();
    let judged = formats[0].judge().map_or(formats, |judge| judge.formats());
    let (tables, rest) = match formats[0].judge() {
        Some(_) => (Vec::new(), section.text.to_owned()),
        None => tables::take_tables(section),
    };
    let rest = Section { text: &rest, ..section };
    if let Some(found) = arguments(rest, judged, is_detecting, tables.is_empty())? {
        return Ok(found);
    }
    let source = Source::new(rest);
    let mut found = Candidates::new(&source, tables);
    records::recognise_fields(&mut found);
    branches::recognise(&mut found);
    lists::recognise(&mut found);
    records::recognise_keys(&mut found);
    records::recognise_tuples(&mut found);
    lines::recognise(&mut found, may_count);
    found.claims.extend(prose::claims(&source, rest));
    found.runs.iter_mut().for_each(|run| run.drop_plain_squares(source.is_bare));

    let evidence = evidence::weigh_all(&found)?;
    let verdict = arbiter::decide(&found.runs, &evidence);
    let is_typed = |board: &Vec<usize>| board.iter().all(|&run| found.runs[run].is_typed());
    let is_list =
        verdict.boards.first().is_some_and(is_typed) || !rest.text.contains(['[', '{', '(']);
    let format = match formats {
        &[only] => only,
        _ if is_list => Format::LIST,
        _ => Format::PAIRS,
    };
    // What a board without jumps is written as.
    if ["[]", "from,to"].contains(&section.text.trim().to_lowercase().as_str()) {
        let draft = Draft::new(section.first_line, 0, overrides.size.unwrap_or(USUAL_SIZE));
        return Ok(Found::only(format, vec![Ok(draft)], None));
    } else if verdict.boards.is_empty() {
        return Err(nothing_found(&source));
    }
    let mut readings = Found::new(format, section.first_line);
    readings::add_all(&mut readings, &found, &verdict, overrides)?;
    Ok(readings)
}

/// Whether `line` is a key that names jumps, as `snakes:` does.
pub(super) fn opens_jumps(line: &str) -> bool {
    let name = Words::of(line.split([':', '=']).next().unwrap_or_default());
    name.has(LADDER | SNAKE) && !name.has(UNKNOWN) && line.contains([':', '='])
}

fn nothing_found(source: &Source) -> Error {
    let mut numbers = source.all().map(|at| &source[at]).filter(|token| token.is_number());
    let undecoded = numbers.find(|number| number.text.contains(char::REPLACEMENT_CHARACTER));
    if let Some(Err(fault)) = undecoded.map(|number| number.number()) {
        return fault;
    }
    let functions = || Judge::ALL.iter().flat_map(|judge| judge.0.forms).flat_map(|it| it.function);
    let is_judged = |name: String| functions().any(|it| it.name.eq_ignore_ascii_case(&name));
    let is_input = |at| source.matches_any(at, &["input|scanf (", "stdin|cin", "system . in"]);
    let is_sign = |at: usize| is_input(at) || is_judged(source[at].text.replace('_', ""));
    // A game asks for input too, but a solution draws no random numbers.
    if source.each("@ _").any(is_sign) && !source.mentions.has(RANDOM) {
        return Error::unrecognised("this is a program, and no board was found in it")
            .with_change("if it is a solution, test it", Change::to("command", "check"));
    }
    let remarked = source.comments.iter().flat_map(|it| it.1.split(|c: char| !c.is_ascii_digit()));
    let why = if remarked.filter(|digits| digits.len() == 2).count() > 5 {
        "there is none outside the comments, whose numbers are skipped"
    } else if !source.holds(&source.all(), "#") {
        "this text has no numbers outside its comments"
    } else if source.mentions.has(LADDER | SNAKE) && source.is_code(source.all()) {
        "none of the numbers could be read as jumps; this program may compute or load them"
    } else {
        "none of the numbers in this text could be read as jumps"
    };
    Error::unrecognised(format!("no board was found: {why}"))
        .with_help("list the jumps in a file of their own, one a line, as in `4 -> 14`")
}

//! The result of a check, laid out for a terminal.

use anstyle::Style;
use ladders::draw::Picture;
use ladders::{Judge, Route};
use ladders_check::Form;
use ladders_check::class::Class;
use ladders_check::report::{Failure, Outcome, Pass, Report};
use ladders_run::Solution;

use crate::output::{BAD, GOOD, STRONG, harmless, table, wants_colour, wrapped};

/// A longer input, or a larger picture, would push everything else off the screen.
const MOST_INPUT_SHOWN: usize = 4000;
const MOST_SQUARES_DRAWN: u64 = 400;
const MOST_LINES_QUOTED: usize = 30;
const MOST_CHARS_QUOTED: usize = 300;
const MOST_CHARS_OF_A_REMARK: usize = 70;

/// What no search for a fix can change. `name` is the file's or the command's, fit to show.
pub fn verdict(report: &Report, name: &str, solution: &Solution) -> String {
    let form = if report.form == Form::Function { "function" } else { "program" };
    let kind = solution.language().map_or(String::new(), |name| format!(", a {name} {form}"));
    let style = if report.failure().is_some() { BAD } else { GOOD };
    let (words, code) = (report.verdict.words(), report.verdict.code());
    let mut heading =
        format!("{style}{words}{style:#} ({code}): {name}{kind} for {}", report.format);
    heading.extend(report.chosen_by.iter().map(|clue| {
        format!("\nThe judge is recognised from {}; --judge chooses another.", harmless(clue))
    }));
    let failure = report.failure().map(|failure| failed(report, failure));
    joined([heading].into_iter().chain(failure.into_iter().flatten()))
}

/// What follows the [`verdict`].
pub fn rest(report: &Report, is_own_input: bool) -> String {
    joined(match &report.outcome {
        Outcome::Pass(pass) => passed(report, pass, is_own_input),
        Outcome::Failure(failure) => advice(report, failure),
    })
}

pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.trim().is_empty());
    parts.map(|part| part.trim_end().to_owned()).collect::<Vec<_>>().join("\n\n") + "\n"
}

pub fn marks(class: &Class) -> String {
    let fit = |cell: &String| match harmless(cell).replace('\n', " ") {
        cell if cell.chars().count() <= MOST_CHARS_OF_A_REMARK => cell,
        cell => cell.chars().take(MOST_CHARS_OF_A_REMARK - 3).chain("...".chars()).collect(),
    };
    let laid_out = |rows: &Vec<Vec<String>>| {
        table(&rows.iter().map(|row| row.iter().map(fit).collect()).collect::<Vec<_>>())
    };
    let top = [laid_out(&class.brief_rows()), wrapped(&harmless(&class.overview()), "")];
    joined(top.into_iter().chain(class.summary().iter().map(laid_out)))
}

fn passed(report: &Report, pass: &Pass, is_own_input: bool) -> Vec<String> {
    let mut parts = vec![wrapped(&harmless(&pass.summary), ""), printed(report)];
    parts.extend(pass.cost.iter().map(|cost| section("Cost", &wrapped(cost, "  "))));
    parts.extend(notes(report));
    if !is_own_input {
        parts.push(format!(
            "This is evidence, not a proof. For other boards, use --seed {}.",
            report.seed.wrapping_add(1)
        ));
    }
    parts
}

fn failed(report: &Report, failure: &Failure) -> Vec<String> {
    let (Some((board, route)), Some(input), Some(expected)) =
        (&failure.board, &failure.input, failure.expected)
    else {
        return vec![wrapped(&failure.cause, ""), quoted(&failure.complaint, "")];
    };
    let mut parts = vec![wrapped(&failure.cause, ""), quoted(&failure.complaint, "  ")];
    // A grid with nothing on it explains no time-out.
    let is_telling = !board.jumps().is_empty() || failure.got.is_some();
    if is_telling && board.size() <= MOST_SQUARES_DRAWN {
        parts.extend(
            route.iter().fold(Picture::new(board), Picture::route).terminal(wants_colour()),
        );
    }
    let is_shown = input.len() <= MOST_INPUT_SHOWN;
    let too_long = format!(
        "Too long to show ({} squares, {} jumps); --output FILE saves it.",
        board.size(),
        board.jumps().len()
    );
    parts.push(section("Input", if is_shown { input } else { &too_long }));
    let which = match failure.case {
        Some(case) if failure.cases > 1 => format!(" (board {case})"),
        _ => String::new(),
    };
    let got = failure.got.as_ref().map_or("no answer".to_owned(), |got| harmless(&got.to_string()));
    parts.push(format!(
        "{STRONG}Expected{STRONG:#}  {expected}{which}\n{STRONG}Got{STRONG:#}       {got}"
    ));
    parts.push(printed(report));
    parts.push(match route {
        // Without its board, a route says nothing.
        Some(_) if !is_shown => String::new(),
        Some(route) => section("A best route", &quoted(&route_text(report, route), "  ")),
        None => "No rolls reach the goal.".to_owned(),
    });
    parts
}

fn route_text(report: &Report, route: &Route) -> String {
    let text = route.to_string();
    report.judge.parse().map_or(text.clone(), |judge: Judge| judge.in_own_words(&text))
}

fn advice(report: &Report, failure: &Failure) -> Vec<String> {
    let mut parts =
        Vec::from_iter(failure.explanation.iter().map(|why| section("Why", &wrapped(why, "  "))));
    let lines = |lines: &[usize]| {
        format!(
            "{} {}",
            if lines.len() == 1 { "line" } else { "lines" },
            ladders::words::joined(lines, ", ")
        )
    };
    if let Some(fix) = &failure.fix {
        let line = |line: &str| {
            let style = match line.as_bytes().first() {
                Some(b'+') => GOOD,
                Some(b'-') => BAD,
                _ => Style::new(),
            };
            format!("  {style}{}{style:#}\n", harmless(&shortened(line)).trim_end())
        };
        let diff: String = fix.diff.lines().map(line).collect();
        let why = wrapped(&harmless(&fix.why), "  ");
        let body =
            format!("{why}\n{diff}  With this change it passes a whole check on other boards.");
        parts.push(section(&format!("A fix, at {}", lines(&fix.lines)), &body));
    }
    if !failure.suspect_lines.is_empty() {
        parts.push(section(
            "Where",
            &format!(
                "  Look at {}: an edit there mends failing boards.",
                lines(&failure.suspect_lines)
            ),
        ));
    }
    if failure.needs_example {
        parts.push(format!(
            "To compare it with a right method, run\n  ladders solution --format {}",
            report.format
        ));
    }
    parts.extend(notes(report));
    if failure.input.is_some() {
        parts.extend(failure.repeat.iter().map(|repeat| section("Repeat", &harmless(repeat))));
    }
    parts
}

fn section(heading: &str, body: &str) -> String {
    format!("{STRONG}{heading}{STRONG:#}\n{body}")
}

/// A program that printed just its answer has been quoted already.
fn printed(report: &Report) -> String {
    let got = report.failure().and_then(|failure| failure.got.as_ref()).map(ToString::to_string);
    let printed = report
        .printed
        .as_ref()
        .filter(|printed| report.form == Form::Function || Some(printed.trim()) != got.as_deref());
    printed.map_or(String::new(), |printed| section("It printed", &quoted(printed, "  ")))
}

fn notes(report: &Report) -> impl Iterator<Item = String> {
    report.notes.iter().map(|note| wrapped(&harmless(note), ""))
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARS_QUOTED) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}

/// Another program's words. Compilers put what matters first, and runtimes last.
fn quoted(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = text.trim_end().lines().map(shortened).collect();
    if lines.len() > MOST_LINES_QUOTED {
        let cut = MOST_LINES_QUOTED * 2 / 3..lines.len() - MOST_LINES_QUOTED / 3;
        let gap = format!("[{} more lines]", cut.len());
        lines.splice(cut, [gap]);
    }
    lines.iter().map(|line| format!("{indent}{}\n", harmless(line))).collect()
}

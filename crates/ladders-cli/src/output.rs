//! Where results go: the terminal, with colour by the usual conventions.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::{Failure, Result, Status};

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Standard output, which drops styles unless colour is wanted.
pub fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Prints a result whose status must reach a script even if its text does not, as under `| head`.
pub fn print_verdict(text: &str, status: Status) -> Result<Status> {
    match stdout().write_all(text.as_bytes()).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

/// Whether standard output should have colour, going by `NO_COLOR`, `CLICOLOR_FORCE` and the like.
pub fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// A remark for someone who is watching. Scripts do not get it.
pub fn note(remark: impl Display) {
    if io::stderr().is_terminal() {
        tell(remark);
    }
}

/// A remark that scripts get too.
pub fn tell(remark: impl Display) {
    _ = writeln!(anstream::stderr(), "{STRONG}note:{STRONG:#} {remark}");
}

/// A loss that scripts must hear of too.
pub fn warn(remark: impl Display) {
    _ = writeln!(anstream::stderr(), "{STRONG}warning:{STRONG:#} {remark}");
}

/// Shows progress, only on a terminal, and clears itself when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    const STEPS: u64 = 1000;

    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{spinner} [{bar:30}] {msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let bar = ProgressBar::new(Self::STEPS).with_style(style).with_message(doing);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, share: f64, doing: &str) {
        self.0.set_position((share * Self::STEPS as f64) as u64);
        self.0.set_message(harmless(doing));
    }

    pub fn print(&self, text: &str) {
        self.0.suspend(|| _ = print_verdict(text, Status::Done));
    }
}

/// Users' text with its control characters escaped, apart from newlines and tabs.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\n' | '\t' | '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

pub fn shown_path(path: &Path) -> String {
    harmless(&path.to_string_lossy()).replace('\n', "\\n")
}

/// In small letters, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Breaks `text` at spaces into lines that fit an 80-column terminal, each after `indent`.
pub fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(79).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(
        text,
        options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// Wraps each long line of `text` under its own indent, or under what follows a short label
/// such as `Why:`.
pub fn folded(text: &str) -> String {
    let fold = |line: &str| {
        if line.chars().count() < 80 {
            return format!("{line}\n");
        }
        let words = line.trim_start();
        let label = words.split_once(": ").filter(|(label, _)| label.len() <= 8);
        let body = label.map_or(words, |(_, body)| body.trim_start());
        let lead = &line[..line.len() - body.len()];
        format!("{lead}{}\n", wrapped(body, &" ".repeat(lead.len())).trim_start())
    };
    text.lines().map(fold).collect()
}

/// Rows with their columns lined up. The first row is the heading.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = textwrap::core::display_width;
    let column_width =
        |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(column_width).collect();
    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, wanted)| cell.clone() + &" ".repeat(wanted + 2 - width(cell)));
        let style = if index == 0 { STRONG } else { Style::new() };
        text += &format!("{style}{}{style:#}\n", cells.collect::<String>().trim_end());
    }
    text
}

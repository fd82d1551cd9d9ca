//! What was made of a text in which a board had to be found.

use std::collections::HashSet;
use std::fmt;

use serde::Serialize;

use crate::formats::draft::Draft;
use crate::words::{counted, joined};

const MOST_LISTED: usize = 6;

/// Looking for repeats among more jumps would take longer than solving the board.
const MOST_COMPARED: usize = 10_000;

/// What was read, what the text states, what was assumed, and what looked like data but was left.
///
/// `Display` gives each of these on a line of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Account {
    /// Such as "100 squares, 9 ladders and 10 snakes, from lines 3-14".
    pub read: String,
    /// The rules that the text gives, a phrase each.
    pub stated: Vec<String>,
    /// What the text does not say, a phrase each.
    pub assumed: Vec<String>,
    /// Where there are numbers that were not taken for jumps, a phrase each.
    pub left: Vec<String>,
    /// Whether the text calls any of its pairs ladders, snakes or jumps.
    pub is_named: bool,
    #[serde(skip)]
    lines: Vec<[u32; 2]>,
}

/// "line 3", or "lines 3-14, 20".
fn lines_named(spans: &[[u32; 2]]) -> String {
    let span = |&[first, last]: &[u32; 2]| {
        if first == last { first.to_string() } else { format!("{first}-{last}") }
    };
    let spans_named = joined(spans.iter().take(MOST_LISTED).map(span), ", ");
    let noun = if spans_named.contains([',', '-']) { "lines" } else { "line" };
    format!("{noun} {spans_named}{}", if spans.len() > MOST_LISTED { " and more" } else { "" })
}

impl Account {
    pub(super) fn read(&mut self, lines: [u32; 2]) {
        self.lines.push(lines);
    }

    pub(super) fn assume(&mut self, what: String) {
        if !self.assumed.contains(&what) && self.assumed.len() < MOST_LISTED {
            self.assumed.push(what);
        }
    }

    /// Notes the value of a setting, from a `line` of the text or, if that is 0, by default.
    pub(super) fn settle(&mut self, setting: &str, value: &str, line: u32) {
        let phrase = match (setting, value) {
            ("size", _) if line > 0 => return self.read([line; 2]),
            ("size", _) => format!("{value} squares"),
            ("start", _) => format!("the token starts on {value}"),
            ("die", _) => format!("the die is {value}"),
            ("overshoot", "stay") => "a roll past the end is spent".to_owned(),
            ("overshoot", _) => format!("a roll past the end {value}s"),
            ("enter", "any") => return,
            _ => format!("the token sets out on a roll of {value}"),
        };
        match line {
            0 => self.assume(phrase),
            _ => self.stated.push(format!("{phrase} (line {line})")),
        }
    }

    pub(super) fn leave(&mut self, lines: [u32; 2], what: &str) {
        match self.left.len() {
            MOST_LISTED => self.left.push("more".to_owned()),
            ..MOST_LISTED => self.left.push(format!("{what} on {}", lines_named(&[lines]))),
            _ => {}
        }
    }

    /// Gives its lines other numbers, unless some are in words already.
    pub(super) fn move_lines(&mut self, moved: impl Fn(&mut u32)) -> Option<()> {
        self.lines.as_flattened_mut().iter_mut().for_each(moved);
        (self.stated.is_empty() && self.left.is_empty()).then_some(())
    }

    /// Words what was read, once the boards are known.
    pub(super) fn finish(mut self, drafts: &[Draft]) -> Self {
        let (mut seen, mut ladders, mut snakes) = (HashSet::new(), 0, 0);
        for jump in drafts.iter().flat_map(|draft| &draft.listed).map(|listed| listed.jump) {
            let is_new = seen.len() == MOST_COMPARED || seen.insert(jump);
            ladders += u64::from(is_new && jump.to > jump.from);
            snakes += u64::from(is_new && jump.to < jump.from);
        }
        let boards = match drafts {
            [only] => counted(only.board.size, "square"),
            _ => counted(drafts.len() as u64, "board"),
        };
        self.lines.sort_unstable();
        self.lines.dedup_by(|next, last| {
            let touches = next[0] <= last[1] + 2;
            last[1] = if touches { last[1].max(next[1]) } else { last[1] };
            touches
        });
        let (ladders, snakes) = (counted(ladders, "ladder"), counted(snakes, "snake"));
        self.read = format!("{boards}, {ladders} and {snakes}, from {}", lines_named(&self.lines));
        self
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "read {}", self.read)?;
        for (verb, items) in
            [("stated", &self.stated), ("assumed", &self.assumed), ("left out", &self.left)]
        {
            if !items.is_empty() {
                write!(f, "\n{verb}: {}", items.join("; "))?;
            }
        }
        Ok(())
    }
}

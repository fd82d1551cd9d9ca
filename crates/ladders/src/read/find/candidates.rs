//! What the recognisers propose: runs of pairs that may be jumps, and values for the settings.

use std::collections::HashMap;

use super::source::{Name, Source};
use super::words::Words;
use crate::Error;
use crate::game::Kind;
use crate::text::Number;

/// Two numbers that may be a jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub from: Number,
    pub to: Number,
    /// The kind that the text gives it.
    pub kind: Kind,
    /// Whether `to` is a distance, as `+36` is.
    pub is_distance: bool,
    /// The tokens of the two numbers, or 0 for a table's cells.
    pub at: [usize; 2],
}

/// How a run is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Table,
    #[default]
    Lines,
    Sentences,
    Branches,
    Fields,
    Lists,
    Tuples,
    Keys,
}

/// Another way in which a run could be meant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Twist {
    pub why: &'static str,
    /// The plain way and the other, in words.
    pub ways: [&'static str; 2],
    pub apply: fn(Pair) -> Pair,
}

/// Pairs that are written together in one way, and so are all jumps or none.
#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub form: Form,
    pub pairs: Vec<Pair>,
    pub words: Words,
    /// The token that opens its list, block or function.
    pub home: usize,
    /// Whether the text says which number is the start, as a key or an arrow does.
    pub is_ordered: bool,
    /// Whether they are the items of a list or a map, and not just any arguments.
    pub is_data: bool,
    /// Why the recogniser doubts that these are jumps, whatever they are called.
    pub doubt: Option<&'static str>,
    pub twist: Option<Twist>,
    /// Numbers among the pairs that are part of none.
    pub strays: Vec<Number>,
    /// The board's last square, if every square is listed.
    pub last_square: Option<i64>,
    /// What is wrong, should these be the jumps.
    pub fault: Option<Error>,
}

/// How firmly the text gives a setting. A firmer claim outranks the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// It is one of the likely readings, beside the default.
    Possible,
    Implied,
    Stated,
}

/// A value for `size`, `start` or a rule, spelled as in a board file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub setting: &'static str,
    pub value: String,
    pub strength: Strength,
    pub line: u32,
}

/// The runs so far. Each number goes to the first recogniser that can use it.
pub(super) struct Candidates<'a> {
    pub source: &'a Source<'a>,
    pub runs: Vec<Run>,
    pub claims: Vec<Claim>,
    is_used: Vec<bool>,
    places: HashMap<(Form, String, usize), usize>,
}

impl Pair {
    pub fn new(from: Number, to: Number, kind: Kind) -> Self {
        Self { from, to, kind, is_distance: false, at: [0; 2] }
    }

    pub fn turned(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    fn shifted(mut self, from: i64, to: i64) -> Self {
        self.from.value = self.from.value.saturating_add(from);
        self.to.value = self.to.value.saturating_add(to);
        self
    }

    /// With its second number as a distance, which is backwards if `is_back`.
    pub fn by_distance(mut self, is_back: bool) -> Self {
        self.to.value = if is_back { self.to.value.saturating_neg() } else { self.to.value };
        Self { is_distance: true, ..self }
    }

    /// Its start and its end.
    pub fn squares(&self) -> (i64, i64) {
        let from = self.from.value;
        (from, if self.is_distance { from.saturating_add(self.to.value) } else { self.to.value })
    }

    pub fn direction(&self) -> Kind {
        let (from, to) = self.squares();
        if to > from { Kind::Ladder } else { Kind::Snake }
    }

    /// Whether it goes against the kind that it is given.
    pub fn is_contrary(&self) -> bool {
        !self.kind.fits(self.direction()) && self.squares().0 != self.squares().1
    }
}

impl Twist {
    pub const DISTANCES: Self = Self {
        why: "each jump's second number could be a square or a distance",
        ways: ["as squares", "as distances"],
        apply: |pair| pair.by_distance(pair.kind == Kind::Snake),
    };
    pub const FROM_ONE: Self = Self {
        why: "the first cell could be square 0 or square 1",
        ways: ["with the first cell as square 0", "with the first cell as square 1"],
        apply: |pair| pair.shifted(1, 0),
    };
    pub const INDICES: Self = Self {
        why: "item 0 could be square 0 or square 1",
        ways: ["as written", "each one higher"],
        apply: |pair| pair.shifted(1, 1),
    };
    pub const TURNED: Self = Self {
        why: "a top and a bottom could be a ladder's or a snake's",
        ways: ["as ladders", "as snakes"],
        apply: |pair| if pair.kind == Kind::Either { pair.turned() } else { pair },
    };
    pub const CONTRARY: Self = Self {
        why: "a snake goes up here, or a ladder down",
        ways: ["as written", "turned round"],
        apply: |pair| if pair.is_contrary() && !pair.is_distance { pair.turned() } else { pair },
    };
}

impl Run {
    pub fn lines(&self) -> [u32; 2] {
        let lines = self.pairs.iter().flat_map(|pair| [pair.from.line, pair.to.line]);
        [lines.clone().min().unwrap_or(0), lines.max().unwrap_or(0)]
    }

    pub fn squares(&self) -> impl Iterator<Item = i64> + Clone {
        self.pairs.iter().flat_map(|pair| <[i64; 2]>::from(pair.squares()))
    }

    /// Whether a person wrote it out as lines, and not as a program's data.
    pub fn is_typed(&self) -> bool {
        matches!(self.form, Form::Table | Form::Lines | Form::Sentences)
    }

    pub fn suspect(&mut self, twist: Twist, is_likely: bool) {
        self.twist = self.twist.or(is_likely.then_some(twist));
    }

    pub fn lists_every_square(&self) -> bool {
        let starts = self.pairs.iter().map(|pair| pair.from.value);
        [0, 1].into_iter().any(|first| starts.clone().eq((first..).take(self.pairs.len())))
    }

    /// Drops repeats. Where every square is listed, most lead to 0, -1 or themselves.
    pub fn drop_plain_squares(&mut self, is_bare: bool) {
        self.pairs.dedup_by_key(|pair| pair.squares());
        // Alone, `(10, 10)` is a board's sides, and `(0, 36)` its ends.
        if self.pairs.len() == 1 && self.form != Form::Table && !self.is_data {
            let none = if self.form == Form::Tuples && !is_bare { 0 } else { -1 };
            self.pairs.retain(|pair| ![none, pair.to.value].contains(&pair.from.value));
        }
        let is_jump = |pair: &Pair| ![0, -1, pair.from.value].contains(&pair.to.value);
        let (jumps, count) = (self.pairs.iter().filter(|it| is_jump(it)).count(), self.pairs.len());
        if count > 8 && 2 * jumps < count && self.lists_every_square() {
            self.last_square = self.pairs.last().map(|last| last.from.value);
            self.pairs.retain(is_jump);
        }
    }
}

impl Claim {
    pub fn new(setting: &'static str, value: impl ToString, strength: Strength, line: u32) -> Self {
        Self { setting, value: value.to_string(), strength, line }
    }
}

impl<'a> Candidates<'a> {
    pub fn new(source: &'a Source<'a>, runs: Vec<Run>) -> Self {
        let is_used = vec![false; source.all().end];
        Self { source, runs, claims: Vec::new(), is_used, places: HashMap::new() }
    }

    /// Whether `at` is a number that nothing has used or explained.
    pub fn is_free(&self, at: usize) -> bool {
        self.source[at].is_number() && !self.is_used[at]
    }

    pub fn explain(&mut self, numbers: impl IntoIterator<Item = usize>) {
        numbers.into_iter().for_each(|at| self.is_used[at] = true);
    }

    pub fn claim(&mut self, setting: &'static str, value: impl ToString, how: Strength, at: usize) {
        self.claims.push(Claim::new(setting, value, how, self.source[at].line));
    }

    /// The pair of the numbers at these tokens, if both are whole.
    pub fn pair(&self, at: [usize; 2], kind: Kind) -> Option<Pair> {
        let [from, to] = at.map(|at| self.source[at].number().ok());
        let is_distance = self.source[at[1]].text.starts_with(['+', '-']);
        Some(Pair { from: from?, to: to?, kind, is_distance, at })
    }

    /// The run of this form, name and home. `snake1` and `snake2` are one name.
    pub fn run(&mut self, form: Form, name: Name, home: usize) -> &mut Run {
        let stem = name.owner.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let place = *self.places.entry((form, stem, home)).or_insert(self.runs.len());
        if place == self.runs.len() {
            self.runs.push(Run { form, home, words: name.words, ..Run::default() });
        }
        &mut self.runs[place]
    }

    pub fn add(&mut self, form: Form, name: Name, home: usize, pair: Pair) -> &mut Run {
        self.explain(pair.at);
        let run = self.run(form, name, home);
        run.pairs.push(pair);
        run
    }
}

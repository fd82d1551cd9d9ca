//! What the code's own words are for a square, and for the questions that it asks of one.
//!
//! Most faults are about which square is tested, marked or queued: the one that a roll lands on,
//! or the one where the token rests. So edits are put together from what the solution says
//! elsewhere, with one square in place of another.

use std::ops::Range;

use super::Editor;
use crate::code::Kind;
use crate::code::names::{self, Shape};
use crate::code::splice::spliced;
use crate::repair::edit::Change;

/// Stands for the square in a test or a statement.
pub const HOLE: &str = "\u{1}";

pub const TAKERS: [&str; 10] = [
    "pop",
    "popleft",
    "pop_front",
    "shift",
    "poll",
    "pollFirst",
    "remove",
    "removeFirst",
    "dequeue",
    "heappop",
];
const OTHER_CALLS: [&str; 10] =
    ["len", "size", "length", "range", "input", "map", "int", "find", "count", "end"];
const OPPOSITES: [(&str, &str); 4] = [("==", "!="), ("===", "!=="), ("<", ">="), (">", "<=")];
pub const JOINERS: [&str; 4] = ["&&", "||", "and", "or"];

const LONGEST_SQUARE: usize = 12;
const MOST_SQUARES: usize = 5;
const MOST_QUESTIONS: usize = 7;

/// A part of a test, and its opposite, with holes for the square that it is about.
pub struct Question {
    pub forms: [String; 2],
    /// Where it is asked, and of what.
    pub tokens: Range<usize>,
    pub square: Option<Range<usize>>,
}

fn opposite(word: &str) -> Option<&'static str> {
    let mut pairs = OPPOSITES.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    pairs.find(|pair| pair.0 == word).map(|pair| pair.1)
}

impl Editor<'_> {
    /// The outermost loop around a statement, or else its function.
    pub(super) fn scope(&self, own: usize) -> Range<usize> {
        let code = self.code;
        let within = code.around(own).take_while(|&it| code.blocks[it].kind != Kind::Function);
        let block = within.filter(|&it| code.blocks[it].kind == Kind::Loop).last();
        let owner = block.or(code.inside(own, Kind::Function)).and_then(|it| code.blocks[it].owner);
        code.statements[owner.unwrap_or(own)].tokens.clone()
    }

    pub(super) fn is_same(&self, one: &Range<usize>, other: &Range<usize>) -> bool {
        one.clone().map(|at| self.code.get(at)).eq(other.clone().map(|at| self.code.get(at)))
    }

    /// Each number that is used as an index, a key or an argument, or is compared or kept.
    pub(super) fn squares(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let code = self.code;
        let is_square = |value: &Range<usize>| {
            let (at, back) = (value.start, |count| value.start.wrapping_sub(count));
            let is_number = |at| self.names.at(at).is_some_and(|it| it.shape == Shape::Number);
            let is_listed = code.is(back(1), &["[", "(", "{", ","])
                && code.is(value.end, &["]", ")", "}", ","])
                && !code.is(back(2), &["if", "while", "!", "not"])
                && (code.get(back(2)) != "]" || code.get(back(1)) == ",")
                && code.get(value.end + 1) != "[";
            let is_compared = opposite(code.get(value.end)).is_some()
                && (code.get(at + 1) != "[" || code.is(at + 2, &["0", "1"]));
            let is_kept = code.get(back(1)) == "=" && is_number(back(2));
            (is_listed || is_compared || is_kept || code.is(value.end, &["in", "not"]))
                && (is_number(at) || (2..=LONGEST_SQUARE).contains(&value.len()))
                && !names::is_given_value(code, at)
                && !value.clone().any(|at| {
                    code.is(at, &TAKERS) || code.is(at, &OTHER_CALLS) && self.names.at(at).is_none()
                })
        };
        let starts = tokens.filter(|&at| {
            names::begins_operand(code, at) && !code.is(at.wrapping_sub(1), &names::ARITHMETIC)
        });
        starts.map(|at| names::sum(code, at)).filter(is_square).collect()
    }

    /// Whether each of these tokens that is a variable has a value just before the statement.
    fn knows(&self, own: usize) -> impl Fn(usize) -> bool {
        let start = self.code.statements[own].tokens.start;
        let shapes = [Shape::Number, Shape::Truth, Shape::Container];
        let known: Vec<_> = shapes.iter().flat_map(|&it| self.names.visible(start, it)).collect();
        move |at| self.names.at(at).is_none_or(|it| known.iter().any(|known| known.name == it.name))
    }

    pub(super) fn knows_all(&self, own: usize, tokens: &Range<usize>) -> bool {
        tokens.clone().all(self.knows(own))
    }

    /// The squares that can be named just before a statement, the likeliest first.
    pub(super) fn squares_at(&self, own: usize) -> Vec<Range<usize>> {
        let (code, knows) = (self.code, self.knows(own));
        let mut all = self.squares(self.scope(own));
        // The `square` of `square + roll`.
        let heads = all.iter().filter(|it| code.get(names::operand(code, it.start).end) == "+");
        all.extend(heads.map(|it| names::operand(code, it.start)).collect::<Vec<_>>());
        all.retain(|square| square.clone().all(&knows));
        let start = code.statements[own].tokens.start;
        all.sort_by_key(|it| {
            (code.before(it.start) == ",", it.start.abs_diff(start) + 4 * it.len())
        });
        let mut found: Vec<Range<usize>> = Vec::new();
        for square in all {
            if found.len() < MOST_SQUARES && !found.iter().any(|it| self.is_same(it, &square)) {
                found.push(square);
            }
        }
        found
    }

    /// The text of `tokens` with a hole for each mention of `square`, and perhaps one other change.
    pub(super) fn with_holes(
        &self,
        tokens: Range<usize>,
        square: Option<&Range<usize>>,
        change: Option<(Range<usize>, &str)>,
    ) -> String {
        let (code, start) = (self.code, self.code.bytes(&tokens).start);
        let mentions = square.into_iter().flat_map(|square| {
            let places = tokens.clone().map(|at| at..at + square.len());
            places.filter(|it| it.end <= tokens.end && self.is_same(it, square))
        });
        let splices = mentions.map(|it| (it, HOLE)).chain(change).map(|(tokens, new)| {
            let bytes = code.bytes(&tokens);
            (bytes.start - start..bytes.end - start, new.to_owned())
        });
        spliced(code.slice(&tokens), splices.collect())
    }

    fn question(&self, tokens: Range<usize>) -> Question {
        let square = self.squares(tokens.clone()).into_iter().find(|it| it.end <= tokens.end);
        let asked = self.with_holes(tokens.clone(), square.as_ref(), None);
        Question { forms: [asked, self.negated(tokens.clone(), square.as_ref())], tokens, square }
    }

    /// The opposite of a test, with a hole for each mention of `square`.
    pub(super) fn negated(&self, tokens: Range<usize>, square: Option<&Range<usize>>) -> String {
        let code = self.code;
        let text = |change| self.with_holes(tokens.clone(), square, change);
        let is_operator = |&at: &usize| opposite(code.get(at)).is_some() || code.get(at) == "in";
        let operators: Vec<usize> = code.level(tokens.clone()).filter(is_operator).collect();
        let not = code.either("not ", "!");
        match operators[..] {
            _ if code.is(tokens.start, &["not", "!"]) => {
                text(Some((tokens.start..tokens.start + 1, ""))).trim_start().to_owned()
            }
            [] => format!("{not}{}", text(None)),
            [at] if at > tokens.start && code.before(at) == "not" => {
                text(Some((at - 1..at + 1, "in")))
            }
            [at] => text(Some((at..at + 1, opposite(code.get(at)).unwrap_or("not in")))),
            _ => format!("{not}({})", text(None)),
        }
    }

    /// The questions of the `if`s nearby that can be asked just before a statement.
    pub(super) fn questions_at(&self, own: usize) -> Vec<Question> {
        let (code, scope, knows) = (self.code, self.scope(own), self.knows(own));
        let blocks = code.blocks.iter().filter(|it| it.kind == Kind::If);
        let tests =
            blocks.filter_map(|it| code.condition(it)).filter(|it| scope.contains(&it.start));
        let mut parts: Vec<_> = tests.flat_map(|test| code.split(test, &JOINERS)).collect();
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| part.start.abs_diff(code.statements[own].tokens.start));
        let mut found: Vec<Question> = Vec::new();
        for question in parts.into_iter().map(|part| self.question(part)) {
            let is_hole = |at: usize| {
                question.square.iter().flat_map(Range::clone).any(|it| code.get(it) == code.get(at))
            };
            if found.len() < MOST_QUESTIONS
                && question.tokens.clone().all(|at| is_hole(at) || knows(at))
                && !found.iter().any(|it| it.forms.contains(&question.forms[0]))
            {
                found.push(question);
            }
        }
        found
    }

    /// Where a jump leads, with a hole for its start, if this asks a table about a square.
    pub(super) fn jump_end(&self, question: &Question) -> Option<String> {
        let (code, hole) = (self.code, question.square.as_ref()?);
        let mut others = question.tokens.clone().filter(|at| !hole.contains(at));
        let table = others.find(|&at| names::begins_operand(code, at))?;
        let name = code.get(table);
        if code.is(table + 2, &["containsKey", "has"]) {
            return Some(format!("{name}.get({HOLE})"));
        }
        (code.is(table + 1, &["[", "."]) || code.before(table) == "in")
            .then(|| format!("{name}[{HOLE}]"))
    }

    /// Follows a jump just where a square is queued, tested or marked.
    pub(super) fn follow_jumps(&mut self, own: usize) {
        let code = self.code;
        let mut squares = self.squares(code.statements[own].tokens.clone());
        squares.retain(|it| {
            code.statement_at(it.start) == own
                && code.is(it.start.wrapping_sub(1), &["[", "(", "{", ","])
        });
        if squares.is_empty() || code.inside(own, Kind::Loop).is_none() {
            return;
        }
        for question in self.questions_at(own) {
            // A table of jumps is never written during the search, as one of marks is.
            let Some(end) = self.jump_end(&question) else { continue };
            let is_written = |at| {
                end.starts_with(&format!("{}[", code.get(at)))
                    && code.get(at + 1) == "["
                    && code.get(code.partner(at + 1) + 1) == "="
            };
            if self.scope(own).any(is_written) {
                continue;
            }
            for (square, test) in
                squares.iter().flat_map(|it| question.forms.iter().map(move |test| (it, test)))
            {
                let old = code.slice(square);
                let new = code.either(
                    format!("{end} if {test} else {HOLE}"),
                    format!("{test} ? {end} : {HOLE}"),
                );
                let why = format!("A jump from `{old}` must be taken here.");
                self.replace(6, square.clone(), new.replace(HOLE, old), why);
            }
        }
    }

    /// Puts another square in place of each: there alone, throughout the statement, or in each use
    /// of the same table to the end of the block.
    pub(super) fn change_squares(&mut self, own: usize) {
        let code = self.code;
        let tokens = code.statements[own].tokens.clone();
        let last = code.blocks[code.statements[own].block].statements.last().unwrap_or(&own);
        let rest = self.squares(tokens.start..code.statements[*last].tokens.end);
        let table = |square: &Range<usize>| match code.before(square.start) {
            "[" => code.get(square.start.wrapping_sub(2)),
            "(" => code.get(square.start.wrapping_sub(4)),
            _ => code.get(square.end + 1 + usize::from(code.get(square.end) == "not")),
        };
        for (rank, new) in self.squares_at(own).into_iter().enumerate() {
            // `ends[square]` in place of `square` is no use inside `ends[square]`.
            let (new_places, mut others): (Vec<_>, Vec<_>) =
                rest.iter().partition(|it| self.is_same(it, &new));
            others.retain(|it| !new_places.iter().any(|new| new.contains(&it.start)));
            let (cost, new) = (4 + u8::from(rank > 2), code.slice(&new));
            for &old in others.iter().filter(|it| code.statement_at(it.start) == own) {
                self.swap(cost, old.clone(), new);
                let is_alike = |it: &Range<usize>| it.end <= tokens.end && self.is_same(it, old);
                let shares = |it: &Range<usize>| self.is_same(it, old) && table(it) == table(old);
                let groups = [&is_alike as &dyn Fn(&_) -> bool, &shares].map(|belongs| {
                    let places = others.iter().filter(|it| belongs(it));
                    places.map(|&it| Change::Replace(it.clone(), new.into())).collect::<Vec<_>>()
                });
                for changes in groups.into_iter().filter(|it| (2..=4).contains(&it.len())) {
                    let why = format!("It has `{}` where it needs `{new}`.", code.slice(old));
                    self.add(cost, changes, why);
                }
            }
        }
    }
}

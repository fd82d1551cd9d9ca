//! Tests that a search lacks, in the words that it uses elsewhere.

use std::ops::Range;

use super::marks::Marks;
use super::squares::{HOLE, JOINERS, Question, TAKERS};
use super::{Editor, READERS};
use crate::code::Kind;
use crate::code::names;
use crate::repair::edit::Gap;
use crate::submission::Language;

/// The longest `if` that is made a second time.
const MOST_COPIED: usize = 3;

impl Editor<'_> {
    /// Each question of each square, both ways round, after the rank of the square.
    fn tests(&self, forms: &[String], squares: &[Range<usize>]) -> Vec<(u8, String)> {
        let mut tests = Vec::new();
        for (rank, square) in squares.iter().enumerate() {
            let forms = forms.iter().filter(|form| rank == 0 || form.contains(HOLE));
            let square = self.code.slice(square);
            tests.extend(forms.map(|form| (u8::from(rank > 1), form.replace(HOLE, square))));
        }
        tests
    }

    /// Tests for a square past the end. A test for the goal shows where that is, as do the tables.
    fn bounds(&self, own: usize, forms: &[String]) -> Vec<String> {
        let code = self.code;
        let goals = forms.iter().filter_map(|it| it.strip_prefix(HOLE)?.trim().strip_prefix("=="));
        let mut ends: Vec<String> =
            goals.map(|it| format!("> {}", it.trim_start_matches(['=', ' ']))).collect();
        if self.symptoms.crashes {
            ends.extend(
                self.symptoms.goal.iter().flat_map(|it| [format!("> {it}"), format!(">= {it}")]),
            );
            let tables = self
                .scope(own)
                .filter(|&at| code.get(at + 1) == "[" && self.names.at(at).is_some());
            ends.extend(tables.take(3).map(|at| match (code.get(at), code.language) {
                (name, Language::Python) => format!(">= len({name})"),
                (name, Language::Cpp) => format!(">= {name}.size()"),
                (name, _) => format!(">= {name}.length"),
            }));
        }
        ends.iter().map(|end| format!("{HOLE} {end}")).collect()
    }

    /// A loop over a square's list of jumps asks, in its way, whether there are any.
    fn tests_for_empty(&self, own: usize) -> Vec<String> {
        let (code, scope) = (self.code, self.scope(own));
        let heads = code.blocks.iter().filter(|it| it.kind == Kind::Loop).map(|it| &it.head);
        let tokens = heads.filter(|it| scope.contains(&it.start)).flat_map(Range::clone);
        let lists = tokens.filter(|&at| {
            code.is(at.wrapping_sub(1), &[":", "in", "of"]) && code.get(at + 1) == "["
        });
        let test = |at| match (code.get(at), code.language) {
            (table, Language::Python) => format!("not {table}[{HOLE}]"),
            (table, Language::Java) => format!("{table}[{HOLE}].isEmpty()"),
            (table, Language::JavaScript) => format!("{table}[{HOLE}].length === 0"),
            (table, _) => format!("{table}[{HOLE}].empty()"),
        };
        lists.map(test).collect()
    }

    pub(super) fn add_guards(&mut self, own: usize, marks: &[Marks]) {
        let code = self.code;
        let (statement, around) = (&code.statements[own], code.inside(own, Kind::Loop));
        let Some(owner) =
            around.or(code.inside(own, Kind::Function)).and_then(|it| code.blocks[it].owner)
        else {
            return;
        };
        if code.statements[owner].tokens.clone().any(|at| code.is(at, &READERS)) {
            return;
        }
        let (squares, questions) = (self.squares_at(own), self.questions_at(own));
        let mut forms: Vec<String> = questions.iter().flat_map(|it| it.forms.clone()).collect();
        forms.extend(self.bounds(own, &forms));
        forms.extend(self.tests_for_empty(own));
        forms.extend(marks.iter().map(|it| it.test.clone()));
        // A question may also be asked again just as it is.
        for Question { forms: both, square, .. } in &questions {
            let square = square.iter().filter(|it| self.knows_all(own, it));
            forms.extend(
                square.flat_map(|it| both.iter().map(|form| form.replace(HOLE, code.slice(it)))),
            );
        }
        let named = self.squares(statement.tokens.clone());
        let mut own_squares = squares.clone();
        own_squares.retain(|square| named.iter().any(|it| self.is_same(it, square)));
        self.narrow(own, self.tests(&forms, &own_squares));

        let siblings = &code.blocks[statement.block].statements;
        let last = siblings.iter().rfind(|&&it| it < own).map(|&it| &code.statements[it].tokens);
        let changes = |at| code.get(at) == "=" || code.is(at, &TAKERS);
        if around.is_none() || last.is_some_and(|last| !last.clone().any(changes)) {
            return;
        }
        for (rank, test) in self.tests(&forms, &squares) {
            let is_mark = |it: &Marks| it.test.split(HOLE).all(|part| test.contains(part));
            let is_likely = self.symptoms.crashes && test.contains('>')
                || self.symptoms.runs_away && marks.iter().any(is_mark);
            let why = format!("It must go no further here when `{test}`.");
            let skip = self.guarded(&test, &["continue"]);
            self.insert(rank + if is_likely { 2 } else { 4 }, Gap::Before(own), &skip, why);
        }
        for (rank, square) in squares.iter().enumerate().take(4) {
            let (rank, square) = (u8::from(rank > 1), code.slice(square));
            questions.iter().for_each(|it| self.ask_again(own, it, rank, square));
            for Marks { test, mark, .. } in marks {
                let cost = rank + if self.symptoms.runs_away { 1 } else { 4 };
                let [test, mark] = [test, mark].map(|it| it.replace(HOLE, square));
                self.insert(cost, Gap::Before(own), &mark, format!("It lacks `{mark}` here."));
                let why = format!("It must go no further when `{test}`, and lacks `{mark}`.");
                self.insert(cost + 2, Gap::Before(own), &self.skip_or_mark(&test, &mark), why);
            }
        }
    }

    /// Makes a statement, or a branch, depend on one more test or on another.
    fn narrow(&mut self, own: usize, mut tests: Vec<(u8, String)>) {
        let code = self.code;
        let statement = &code.statements[own];
        // A number of rolls may be written only if it is an improvement.
        for inner in (own..code.statements.len()).map(|it| &code.statements[it].tokens) {
            if inner.end > statement.tokens.end {
                break;
            }
            let parts = code.split(inner.clone(), &["=", ";"]);
            if let [cell, value, ..] = &parts[..]
                && names::operand(code, inner.start) == *cell
                && code.before(cell.end) == "]"
                && value.clone().any(|at| names::begins_operand(code, at))
            {
                tests.push((0, format!("{} < {}", code.slice(value), code.slice(cell))));
            }
        }
        let branches = statement.blocks.iter().map(|&it| &code.blocks[it]);
        for test in branches.filter(|it| it.kind == Kind::If).filter_map(|it| code.condition(it)) {
            let (old, [and, or]) = (code.slice(&test), code.either(["and", "or"], ["&&", "||"]));
            let has_or = code.split(test.clone(), &[or]).len() > 1;
            let whole = if has_or { format!("({old})") } else { old.to_owned() };
            for (rank, new) in tests.iter().filter(|it| !old.contains(&it.1)) {
                let why = format!("The test `{old}` also needs `{new}`.");
                let both = if new.contains(['[', '.']) { [&whole, new] } else { [new, &whole] };
                self.replace(4 + rank, test.clone(), format!("{} {and} {}", both[0], both[1]), why);
                let why = format!("The test `{old}` must also pass when `{new}`.");
                self.replace(6 + rank, test.clone(), format!("{old} {or} {new}"), why);
                for part in code.split(test.clone(), &JOINERS) {
                    self.swap(7 + rank, part, new);
                }
            }
        }
        self.narrow_else(own, &tests);
        let tokens = statement.tokens.clone();
        if statement.blocks.is_empty()
            && !code.is_declaration(&tokens)
            && code.is(tokens.start + 1, &["[", "."])
            && (self.has_room(Gap::Before(own)) || !code.is_python())
        {
            let old = code.slice(&tokens).trim_end_matches(';');
            for (rank, test) in tests {
                let new = self.guarded(&test, &[old]) + code.either("", ";");
                let new =
                    new.replace('\n', &format!("{}{}", code.line_end(), code.indent(tokens.start)));
                let why = format!("{} must happen only when `{test}`.", self.quote(own));
                self.replace(5 + rank, tokens.clone(), new, why);
            }
        }
    }

    /// After `if a and b`, the next branch is taken when only `b` fails too. That is how a token
    /// comes to stay on a jump whose end has been seen.
    fn narrow_else(&mut self, own: usize, tests: &[(u8, String)]) {
        let (code, and) = (self.code, self.code.either("and", "&&"));
        let mut firsts: Vec<String> = Vec::new();
        for block in code.statements[own].blocks.iter().map(|&it| &code.blocks[it]) {
            let joined = (!firsts.is_empty()).then(|| (2, firsts.join(&format!(" {and} "))));
            let why = |test: &str| format!("This branch must be taken only when `{test}`.");
            if block.kind == Kind::Else {
                let others = tests.iter().map(|(rank, test)| (5 + rank, test.clone()));
                for (cost, test) in joined.into_iter().chain(others) {
                    let new = code.either(format!("elif {test}"), format!("else if ({test})"));
                    self.replace(cost, block.head.start..block.head.start + 1, new, why(&test));
                }
            } else if block.kind == Kind::If
                && let Some(old) = code.condition(block)
            {
                if let Some((cost, test)) = joined {
                    let new = format!("{test} {and} {}", code.slice(&old));
                    self.replace(cost, old.clone(), new, why(&test));
                }
                if let [first, _, ..] = &code.split(old, &[and])[..] {
                    firsts.extend((!first.is_empty()).then(|| self.negated(first.clone(), None)));
                }
            }
        }
    }

    /// Puts a question to another square, and then does as its `if` does, or follows a jump.
    fn ask_again(&mut self, own: usize, question: &Question, rank: u8, square: &str) {
        let (code, Some(hole)) = (self.code, &question.square) else { return };
        let [test, opposite] = question.forms.each_ref().map(|it| it.replace(HOLE, square));
        let asks = |it: &&crate::code::Block| code.condition(it) == Some(question.tokens.clone());
        let body = code.blocks.iter().find(asks).map_or(&[][..], |block| &block.statements);
        let is_plain = |&it: &usize| code.statements[it].blocks.is_empty();
        if (1..=MOST_COPIED).contains(&body.len()) && body.iter().all(is_plain) {
            let copy = |&it: &usize| {
                let text = self.with_holes(code.statements[it].tokens.clone(), Some(hole), None);
                text.trim_end_matches(';').replace(HOLE, square)
            };
            let actions: Vec<String> = body.iter().map(copy).collect();
            let why = format!("It must also test `{test}` here.");
            let new = self.guarded(&test, &actions.iter().map(String::as_str).collect::<Vec<_>>());
            self.insert(4 + rank, Gap::Before(own), &new, why);
        }
        let is_name = square.chars().all(crate::tokens::is_word);
        let (Some(end), true) = (self.jump_end(question), is_name) else { return };
        let end = end.replace(HOLE, square);
        for test in [test, opposite] {
            let why = format!("`{square}` must become `{end}` here, when `{test}`.");
            let new = self.guarded(&test, &[&format!("{square} = {end}")]);
            self.insert(5 + rank, Gap::Before(own), &new, why);
        }
    }
}

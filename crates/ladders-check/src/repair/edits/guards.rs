//! Tests and marks that a search lacks, in the words that it uses elsewhere.

use std::ops::Range;

use super::Editor;
use super::squares::{HOLE, JOINERS, Question, TAKERS};
use crate::code::Kind;
use crate::code::names::{self, TRUTHS};
use crate::repair::edit::{Change, Gap};
use crate::submission::Language;

const SET_METHODS: [&str; 5] = ["add", "insert", "has", "contains", "count"];
const READERS: [&str; 6] = ["input", "cin", "scanf", "nextInt", "readLine", "readline"];

/// The longest `if` that is made a second time.
const MOST_COPIED: usize = 3;

/// How a square is asked for its mark, and how it is given one. Both have holes.
pub struct Marks {
    test: String,
    mark: String,
    /// The statements that give one.
    places: Vec<usize>,
}

impl Editor<'_> {
    fn set_of_marks(&self, set: &str) -> [String; 2] {
        match self.code.language {
            Language::Python => [format!("{HOLE} in {set}"), format!("{set}.add({HOLE})")],
            Language::Java => [format!("{set}.contains({HOLE})"), format!("{set}.add({HOLE})")],
            Language::JavaScript => [format!("{set}.has({HOLE})"), format!("{set}.add({HOLE})")],
            _ => [format!("{set}.count({HOLE})"), format!("{set}.insert({HOLE})")],
        }
    }

    /// The test and the mark of the table or the set whose name begins at `at`.
    fn marks_at(&self, at: usize) -> Option<[String; 2]> {
        let code = self.code;
        let end = names::operand(code, at).end;
        let open = code.partner(end - 1);
        if code.before(at) == "in" && open == end - 1 && self.is_in_test(at) {
            return Some(self.set_of_marks(code.slice(&(at..end))));
        } else if open > at + 2 && code.is(open - 1, &SET_METHODS) {
            let set = code.slice(&(at..open - 2));
            let is_queue = TAKERS.iter().any(|it| code.text.contains(&format!("{set}.{it}(")));
            return (!is_queue).then(|| self.set_of_marks(set));
        } else if code.get(open) != "[" || code.before(open) == "]" {
            return None;
        }
        let is_set = |&at: &usize| code.get(code.partner(at + 1) + 1) == "=";
        let value = match code.get(end) {
            "=" if end + 1 < code.len() => code.slice(&names::sum(code, end + 1)),
            _ if self.is_in_test(at) && !self.names.at(at)?.places.iter().any(is_set) => "1",
            _ => return None,
        };
        let cell = format!("{}[{HOLE}]", code.slice(&(at..open)));
        let value = if value == "1" && code.get(end) != "=" && code.language == Language::Java {
            "true"
        } else {
            value
        };
        let test =
            if TRUTHS.contains(&value) { cell.clone() } else { format!("{cell} == {value}") };
        let is_mark =
            value.eq_ignore_ascii_case("true") || value.parse().is_ok_and(|it: i8| it != 0);
        is_mark.then(|| [test, format!("{cell} = {value}")])
    }

    pub(super) fn marks(&self) -> Vec<Marks> {
        let (code, mut found) = (self.code, Vec::<Marks>::new());
        for at in (0..code.len()).filter(|&at| names::begins_operand(code, at)) {
            let Some([test, mark]) = self.marks_at(at) else { continue };
            let known = found.iter().position(|it| it.mark == mark).unwrap_or(found.len());
            if known == found.len() {
                found.push(Marks { test, mark, places: Vec::new() });
            }
            let own = code.statement_at(at);
            found[known].places.extend((code.statements[own].tokens.start == at).then_some(own));
        }
        found
    }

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
        // A test for the goal shows where the board ends.
        let goals = forms.iter().filter_map(|it| it.strip_prefix(HOLE)?.trim().strip_prefix("=="));
        let bounds = goals.map(|goal| format!("{HOLE} > {}", goal.trim_start_matches(['=', ' '])));
        forms.extend(bounds.chain(marks.iter().map(|it| it.test.clone())).collect::<Vec<_>>());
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
            let is_likely = self.symptoms.crashes && test.contains('>');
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

    fn skip_or_mark(&self, test: &str, mark: &str) -> String {
        format!("{}{}\n{mark}", self.guarded(test, &["continue"]), self.code.either("", ";"))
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
        let mut tables = question.tokens.clone().filter(|at| !hole.contains(at));
        let table = tables.find(|&at| names::begins_operand(code, at));
        let Some(table) = table.filter(|_| square.chars().all(crate::tokens::is_word)) else {
            return;
        };
        let end = match (code.get(table), code.is(table + 2, &["containsKey", "has"])) {
            (name, true) => format!("{name}.get({square})"),
            (name, false) if code.is(table + 1, &["[", "."]) || code.before(table) == "in" => {
                format!("{name}[{square}]")
            }
            _ => return,
        };
        for test in [test, opposite] {
            let why = format!("`{square}` must become `{end}` here, when `{test}`.");
            let new = self.guarded(&test, &[&format!("{square} = {end}")]);
            self.insert(5 + rank, Gap::Before(own), &new, why);
        }
    }

    /// New marks, given as a square leaves the queue, are right whatever else a search does. So
    /// they can stand in for marks that are missing, or for ones that are wrong.
    pub(super) fn add_new_marks(&mut self, own: usize, marks: &[Marks]) {
        let code = self.code;
        let statement = &code.statements[own];
        let within = code.around(own).take_while(|&it| code.blocks[it].kind != Kind::Function);
        let searches = within.filter(|&it| code.get(code.blocks[it].head.start) == "while");
        let is_search =
            |&owner: &usize| !code.statements[owner].tokens.clone().any(|at| code.is(at, &READERS));
        let search = searches.filter_map(|it| code.blocks[it].owner).filter(is_search).last();
        let made = match code.language {
            Language::Python => "searched = set()",
            Language::JavaScript => "const searched = new Set();",
            Language::Java => "java.util.Set<Integer> searched = new java.util.HashSet<>();",
            Language::Cpp => "std::set<int> searched;",
            Language::C => return,
        };
        let takes =
            statement.blocks.is_empty() && statement.tokens.clone().any(|at| code.is(at, &TAKERS));
        let Some(search) = search.filter(|&it| takes && self.has_room(Gap::Before(it))) else {
            return;
        };
        let is_inside = |&&it: &&usize| {
            code.statements[search].tokens.contains(&code.statements[it].tokens.start)
        };
        let removals = marks.iter().map(|marks| {
            marks.places.iter().filter(is_inside).map(|&it| Change::Remove(it)).collect::<Vec<_>>()
        });
        let removals: Vec<_> = removals.filter(|it| (1..=3).contains(&it.len())).collect();
        let mut tried = Vec::new();
        for &next in code.blocks[statement.block].statements.iter().filter(|&&it| it > own).take(4)
        {
            for square in self.squares_at(next).iter().map(|it| code.slice(it)) {
                if tried.contains(&square) || !self.has_room(Gap::Before(next)) {
                    continue;
                }
                tried.push(square);
                let [test, mark] = self.set_of_marks("searched").map(|it| it.replace(HOLE, square));
                let marking = self.skip_or_mark(&test, &mark) + code.either("", ";");
                let changes = [
                    Change::Insert(Gap::Before(search), made.into()),
                    Change::Insert(Gap::Before(next), marking),
                ];
                let why = format!("It must search on from each `{square}` only once.");
                self.add(if self.symptoms.runs_away { 3 } else { 5 }, changes.clone(), why.clone());
                for removals in &removals {
                    let why = format!("{why} The marks that it has shut out too much.");
                    self.add(8, [&changes[..], removals].concat(), why);
                }
            }
        }
    }
}

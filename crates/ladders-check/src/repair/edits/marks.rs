//! How a search marks the squares that it has seen, and new marks to stand in for those.

use super::squares::{HOLE, TAKERS};
use super::{Editor, READERS};
use crate::code::Kind;
use crate::code::names::{self, TRUTHS};
use crate::repair::edit::{Change, Edit, Gap};
use crate::submission::Language;

const SET_METHODS: [&str; 5] = ["add", "insert", "has", "contains", "count"];

/// How a square is asked for its mark, and how it is given one. Both have holes.
pub struct Marks {
    pub test: String,
    pub mark: String,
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

    pub(super) fn skip_or_mark(&self, test: &str, mark: &str) -> String {
        format!("{}{}\n{mark}", self.guarded(test, &["continue"]), self.code.either("", ";"))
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
        let mut forms = self.set_of_marks("searched");
        let made = match (code.language, self.symptoms.goal) {
            (Language::Python, _) => "searched = set()".to_owned(),
            (Language::JavaScript, _) => "const searched = new Set();".to_owned(),
            (Language::Java, _) => {
                "java.util.Set<Integer> searched = new java.util.HashSet<>();".to_owned()
            }
            // An array needs no header. It has room for a roll past the end.
            (_, Some(goal)) => {
                forms = [format!("searched[{HOLE}]"), format!("searched[{HOLE}] = 1")];
                format!("int searched[{}] = {{0}};", goal + 10)
            }
            (Language::Cpp, None) => "std::set<int> searched;".to_owned(),
            (Language::C, None) => return,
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
                let [test, mark] = forms.each_ref().map(|it| it.replace(HOLE, square));
                let marking = self.skip_or_mark(&test, &mark) + code.either("", ";");
                let changes = [
                    Change::Insert(Gap::Before(search), made.clone()),
                    Change::Insert(Gap::Before(next), marking),
                ];
                let why = format!("It must search on from each `{square}` only once.");
                let cost = if self.symptoms.runs_away { 3 } else { 5 };
                self.edits.push(Edit {
                    changes: changes.to_vec(),
                    cost,
                    is_safeguard: true,
                    why: why.clone(),
                });
                for removals in &removals {
                    let why = format!("{why} The marks that it has shut out too much.");
                    self.add(8, [&changes[..], removals].concat(), why);
                }
            }
        }
    }
}

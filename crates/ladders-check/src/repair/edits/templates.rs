//! Statements that a solution often lacks: a reset, a step or an answer for no route.

use super::Editor;
use super::squares::HOLE;
use crate::code::Kind;
use crate::code::names::{self, Shape, Variable};
use crate::repair::edit::{Change, Gap};
use crate::submission::Language;

const ADDERS: [&str; 5] = ["append", "push_back", "emplace_back", "push", "add"];

/// In tokens: the longest statement that is made a second time.
const MOST_REPEATED: usize = 45;

impl Editor<'_> {
    pub(super) fn apply_templates(&mut self, own: usize) {
        let code = self.code;
        for &block in &code.statements[own].blocks {
            match code.blocks[block].kind {
                Kind::Loop => {
                    self.add_steps(block);
                    self.add_resets(block);
                }
                Kind::Function => {
                    self.add_resets(block);
                    self.add_last_return(block);
                }
                _ => {}
            }
        }
        if code.statements[own].blocks.is_empty() {
            self.add_no_route(own);
            self.return_what_is_printed(own);
            self.empty_before_adding(own);
        }
        self.repeat_for_other_table(own);
    }

    /// A jump must take the place of a square's moves, and not join them.
    fn empty_before_adding(&mut self, own: usize) {
        let (code, start) = (self.code, self.code.statements[own].tokens.start);
        let call = names::operand(code, start);
        let method = code.partner(call.end - 1).wrapping_sub(1);
        if method > start + 2 && code.is(method, &ADDERS) && code.is(method - 2, &["]", ")"]) {
            let list = code.slice(&(start..method - 1));
            let is_array = code.language == Language::JavaScript && code.get(method) == "push";
            let new = format!("{list}.{}", if is_array { "length = 0" } else { "clear()" });
            let why = format!("What `{list}` holds must be replaced here, not added to.");
            self.insert(3, Gap::Before(own), &new, why);
        }
    }

    /// What is done for the ladders must often be done for the snakes too.
    fn repeat_for_other_table(&mut self, own: usize) {
        let (code, statement) = (self.code, &self.code.statements[own]);
        let is_branch = |&it: &usize| matches!(code.blocks[it].kind, Kind::If | Kind::Loop);
        let [block] = statement.blocks[..] else { return };
        if !is_branch(&block)
            || !self.has_room(Gap::After(own))
            || statement.tokens.len() > MOST_REPEATED
        {
            return;
        }
        let in_head = code.blocks[block].head.clone().filter_map(|at| self.names.at(at));
        let tables = self.names.visible(statement.tokens.start, Shape::Container);
        for old in in_head.filter(|it| it.shape == Shape::Container).take(1) {
            let at = *old.places.iter().find(|at| statement.tokens.contains(at)).unwrap_or(&0);
            let copy = self.with_holes(statement.tokens.clone(), Some(&(at..at + 1)), None);
            let copy = copy.replace(&format!("\n{}", code.indent(statement.tokens.start)), "\n");
            let is_absent =
                |it: &&&Variable| !it.places.iter().any(|at| statement.tokens.contains(at));
            // Twins are made together, as parameters or on lines that follow each other.
            let is_twin = |it: &&&Variable| {
                code.statement_at(it.places[0]).abs_diff(code.statement_at(old.places[0])) <= 4
            };
            for new in tables.iter().filter(is_absent).filter(is_twin).take(3) {
                let why = format!(
                    "What {} does for `{}` must be done for `{}` too.",
                    self.quote(own),
                    old.name,
                    new.name
                );
                let copy = copy.replace(HOLE, new.name).replace('\r', "");
                self.add(4, [Change::Insert(Gap::After(own), copy)], why);
            }
        }
    }

    fn add_steps(&mut self, block: usize) {
        let (code, at) = (self.code, self.code.blocks[block].head.start);
        let Some(end) = self.end_of(block) else { return };
        for name in self.names.visible(at, Shape::Truth).into_iter().map(|it| it.name) {
            let flipped = format!("{name} = {}{name}", code.either("not ", "!"));
            self.insert(
                2,
                end,
                &flipped,
                format!("`{name}` must change with each pass of this loop."),
            );
        }
        for variable in self.names.visible(at, Shape::Number) {
            let (name, first) = (variable.name, variable.places[0]);
            if code.get(first + 1) == "=" && code.is(first + 2, &["0", "1"]) {
                let why = format!("`{name}` must grow with each pass of this loop.");
                self.insert(4, end, &format!("{name}{}", code.either(" += 1", "++")), why);
            }
        }
    }

    fn add_resets(&mut self, block: usize) {
        let code = self.code;
        let (Some(start), true) = (self.start_of(block), self.symptoms.leaks) else { return };
        let at = code.statements[start.statement()].tokens.start;
        let shapes = [Shape::Container, Shape::Number, Shape::Truth];
        for variable in shapes.into_iter().flat_map(|shape| self.names.visible(at, shape)) {
            let (name, first) = (variable.name, variable.places[0]);
            let made_in = code.statement_at(first);
            let is_field = code.blocks[code.statements[made_in].block].owner.is_some()
                && code.inside(made_in, Kind::Function).is_none();
            let target =
                if is_field && code.is_python() { format!("self.{name}") } else { name.to_owned() };
            let mut resets: Vec<String> = match (variable.shape, code.language) {
                (Shape::Container, Language::C | Language::Cpp) => {
                    ["0", "-1"].map(|it| format!("memset({name}, {it}, sizeof {name})")).into()
                }
                (Shape::Container, Language::Java) => ["0", "-1", "false"]
                    .map(|it| format!("java.util.Arrays.fill({name}, {it})"))
                    .into(),
                _ => Vec::new(),
            };
            if variable.shape == Shape::Container && code.language != Language::C {
                resets.insert(0, format!("{target}.clear()"));
            }
            if code.get(first + 1) == "=" {
                let value =
                    &code.split(first + 2..code.statements[made_in].tokens.end, &[",", ";"])[0];
                resets.push(format!("{target} = {}", code.slice(value)));
            } else if variable.shape != Shape::Container || code.language == Language::Cpp {
                resets.push(format!(
                    "{name} = {}",
                    if variable.shape == Shape::Container { "{}" } else { "0" }
                ));
            }
            for reset in resets {
                self.insert(
                    1,
                    start,
                    &reset,
                    format!("`{name}` still holds what the last board left in it."),
                );
            }
        }
    }

    fn return_what_is_printed(&mut self, own: usize) {
        let code = self.code;
        let tokens = code.statements[own].tokens.clone();
        let call = names::operand(code, tokens.start);
        let open = code.partner(call.end - 1);
        if self.symptoms.function.is_some()
            && code.is(open.wrapping_sub(1), &["print", "log", "println"])
        {
            let why = "The judge takes what the function returns, not what it prints.".to_owned();
            let new = format!("return {}", code.slice(&(open + 1..call.end - 1)));
            // The bare `return` that follows goes with it.
            let is_followed = code.get(tokens.end) == "return"
                && code.statements[code.statement_at(tokens.end)].tokens.len() <= 2;
            let mut changes = vec![Change::Replace(call, new)];
            changes.extend(is_followed.then(|| Change::Remove(code.statement_at(tokens.end))));
            self.add(1, changes, why);
        }
    }

    fn add_last_return(&mut self, block: usize) {
        let code = self.code;
        if let Some(end) = self.end_of(block)
            && code.get(code.statements[end.statement()].tokens.start) != "return"
        {
            self.insert(2, end, "return -1", "It must answer -1 where there is no route.".into());
        }
    }

    /// An answer that is still at its first value means that there is no route.
    fn add_no_route(&mut self, own: usize) {
        let code = self.code;
        let tokens = &code.statements[own].tokens;
        let value = match code.get(tokens.start) {
            "return" => code.split(tokens.start + 1..tokens.end, &[";"]).remove(0),
            "cout" | "std" => {
                code.split(tokens.clone(), &["<<", ";"]).get(1).cloned().unwrap_or_default()
            }
            _ => {
                let close = names::operand(code, tokens.start).end - 1;
                let open = code.partner(close);
                if !code.is(open.wrapping_sub(1), &["print", "println", "printf", "log"]) {
                    return;
                }
                code.split(open + 1..close, &[","]).pop().unwrap_or_default()
            }
        };
        let old = code.slice(&value);
        if value.is_empty()
            || !names::begins_operand(code, value.start)
            || code.inside(own, Kind::Loop).is_some() && self.symptoms.function.is_some()
        {
            return;
        }
        if code.is_python() && code.get(value.start) == "min" && code.before(value.end) == ")" {
            let why = "It must answer -1 where there is no route.".into();
            self.replace(2, value.end - 1..value.end, ", default=-1)", why);
        }
        let is_huge = |&at: &usize| {
            let word = code.get(at).to_lowercase();
            ["inf", "int_max", "max_value", "maxsize"]
                .iter()
                .any(|it| word.trim_matches(['"', '\'']) == *it)
                || word == "infinity"
                || word.parse::<f64>().is_ok_and(|number| number > 900.0)
        };
        let huge = (0..code.len()).filter(is_huge).take(3).map(|at| match code.before(at) {
            "." => code.slice(&(at - 2..at + 1)),
            "(" if code.get(at.wrapping_sub(2)) == "float" => code.slice(&(at - 2..at + 2)),
            _ => code.get(at),
        });
        for unset in huge.chain(["0"]).collect::<Vec<_>>() {
            let new = code.either(
                format!("-1 if {old} == {unset} else {old}"),
                format!("{old} == {unset} ? -1 : {old}"),
            );
            self.replace(
                3,
                value.clone(),
                if code.before(value.start) == "<<" { format!("({new})") } else { new },
                format!("It must answer -1, not `{unset}`, where there is no route."),
            );
        }
    }
}

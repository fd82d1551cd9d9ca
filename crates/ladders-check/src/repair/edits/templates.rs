//! Statements that a solution often lacks: a reset, a step or an answer for no route.

use super::Editor;
use crate::code::Kind;
use crate::code::names::{self, Shape};
use crate::repair::edit::Change;
use crate::submission::Language;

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
        if self.symptoms.is_function && code.is(open.wrapping_sub(1), &["print", "log", "println"])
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
            "print" => tokens.start + 2..tokens.end - 1,
            _ => return,
        };
        let old = code.slice(&value);
        if value.is_empty()
            || !names::begins_operand(code, value.start)
            || code.inside(own, Kind::Loop).is_some() && self.symptoms.is_function
        {
            return;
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
                new,
                format!("It must answer -1, not `{unset}`, where there is no route."),
            );
        }
    }
}

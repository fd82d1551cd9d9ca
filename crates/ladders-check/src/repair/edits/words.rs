//! Edits of one operator, number, keyword or method.

use std::ops::Range;

use super::Editor;
use crate::code::names::{self, Shape};
use crate::repair::edit::Change;
use crate::submission::Language;

/// A word, what it is often mistaken for, and the cost of each.
const MIX_UPS: &[(&str, &[(&str, u8)])] = &[
    ("<", &[(">", 3), ("!=", 4)]),
    ("<=", &[(">=", 3), ("==", 4)]),
    (">", &[("<", 3), ("!=", 2), ("==", 4)]),
    (">=", &[("<=", 3), ("==", 2)]),
    ("==", &[("!=", 2), (">=", 3), ("<=", 3)]),
    ("!=", &[("==", 2), (">", 3), ("<", 4)]),
    ("===", &[("!==", 2), (">=", 3), ("<=", 3)]),
    ("!==", &[("===", 2), (">", 3), ("<", 4)]),
    ("+", &[("-", 3), ("*", 4)]),
    ("-", &[("+", 3)]),
    ("*", &[("+", 4)]),
    ("%", &[("/", 4), ("//", 4)]),
    ("/", &[("//", 1), ("%", 4)]),
    ("//", &[("%", 4)]),
    ("+=", &[("=", 3), ("-=", 4)]),
    ("-=", &[("+=", 4)]),
    ("++", &[("--", 3)]),
    ("--", &[("++", 3)]),
    ("&&", &[("||", 2)]),
    ("||", &[("&&", 2)]),
    ("and", &[("or", 2)]),
    ("or", &[("and", 2)]),
    ("true", &[("false", 2)]),
    ("false", &[("true", 2)]),
    ("True", &[("False", 2)]),
    ("False", &[("True", 2)]),
    ("min", &[("max", 2)]),
    ("max", &[("min", 2)]),
    ("ceil", &[("floor", 2)]),
    ("round", &[("floor", 2)]),
    ("floor", &[("ceil", 3)]),
];

/// Methods that work on opposite ends of a queue.
const ENDS: [(&str, &str); 14] = [
    ("pop", "popleft"),
    ("pop", "shift"),
    ("pop", "pollLast"),
    ("append", "appendleft"),
    ("push", "unshift"),
    ("push", "offer"),
    ("push_back", "push_front"),
    ("pop_back", "pop_front"),
    ("back", "front"),
    ("pollLast", "poll"),
    ("removeLast", "removeFirst"),
    ("add", "addFirst"),
    ("addLast", "addFirst"),
    ("offerLast", "offerFirst"),
];

impl Editor<'_> {
    pub(super) fn change_word(&mut self, at: usize) {
        let (code, own) = (self.code, at..at + 1);
        let word = code.get(at);
        for &(new, cost) in MIX_UPS.iter().filter(|row| row.0 == word).flat_map(|row| row.1) {
            let is_sign =
                !code.is_word(at.wrapping_sub(1)) && !code.is(at.wrapping_sub(1), &[")", "]"]);
            if (new != "//" || code.is_python()) && !(["-", "*"].contains(&word) && is_sign) {
                self.swap(cost, own.clone(), new);
            }
        }
        match word {
            "<" | ">" | "<=" | ">=" => {
                let new = if word.len() == 1 { format!("{word}=") } else { word[..1].to_owned() };
                let why = format!(
                    "With `{word}`, the case where both sides are equal goes the wrong way."
                );
                self.replace(1, own, new, why);
            }
            "break" => self.replace(
                1,
                own,
                "continue",
                "`break` gives up the rest of the loop, where only this pass should be skipped."
                    .into(),
            ),
            "continue" => self.replace(
                3,
                own,
                "break",
                "The loop must end here, and not go on to its next pass.".into(),
            ),
            "not" | "!" => {
                let why = "The test is the wrong way round.".into();
                self.replace(3, at..at + 2, code.get(at + 1), why);
            }
            "in" if code.is_python()
                && code.before(at) != "not"
                && !names::is_given_value(code, at.saturating_sub(1)) =>
            {
                self.replace(3, own, "not in", "The test is the wrong way round.".into());
            }
            "in" if code.is_python()
                && code.get(at + 2) == ":"
                && code.get(at.wrapping_sub(2)) == "for" =>
            {
                let why = format!("The repeats in `{}` must be left out.", code.get(at + 1));
                self.replace(5, at + 1..at + 2, format!("set({})", code.get(at + 1)), why);
            }
            "=" if !code.is_python() && self.is_in_test(at) => {
                self.replace(1, own, "==", "`=` assigns, where `==` would compare.".into());
            }
            "==" if names::operand(code, code.statements[code.statement_at(at)].tokens.start)
                .end
                == at =>
            {
                self.replace(0, own, "=", "`==` only compares, where `=` would assign.".into());
            }
            "(" | "[" if self.symptoms.crashes && names::is_indexed(code, at) => {
                let (close, [left, right]) =
                    (code.partner(at), if word == "(" { ["[", "]"] } else { ["(", ")"] });
                let changes = [
                    Change::Replace(own, left.into()),
                    Change::Replace(close..close + 1, right.into()),
                ];
                if code.language.is_script() {
                    self.add(
                        4,
                        changes,
                        format!("`{}` needs `{left}{right}` after it here.", code.before(at)),
                    );
                }
            }
            _ if code.before(at) == "." && code.get(at + 1) == "(" => self.change_end(at),
            _ => {
                if let Ok(number) = word.parse::<i32>()
                    && code.before(at) != "."
                    && code.get(at + 1) != "."
                {
                    self.change_number(at, number.into());
                }
            }
        }
    }

    fn change_end(&mut self, at: usize) {
        let (code, word) = (self.code, self.code.get(at));
        let why = || format!("`{word}` works on the wrong end here.");
        let others = ENDS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        for (_, new) in others.filter(|pair| pair.0 == word) {
            // A name that the language lacks would only spoil a build.
            let owner = match new {
                "popleft" | "appendleft" => Language::Python,
                "shift" | "unshift" => Language::JavaScript,
                "pollLast" | "offer" | "addFirst" => Language::Java,
                _ => code.language,
            };
            if owner == code.language {
                self.replace(1, at..at + 1, new, why());
            }
        }
        if word == "pop" && code.get(at + 2) == ")" {
            let new = code.either("pop(0)", "remove(0)");
            self.replace(1, at..at + 3, new, why());
            self.replace(1, at..at + 1, code.either("pop", "poll"), why());
        }
    }

    /// A table's word for an empty cell has to change where it is filled and where it is tested.
    fn change_blank(&mut self, old: Range<usize>) {
        let code = self.code;
        let before = code.statements[code.statement_at(old.start)].tokens.start..old.start;
        let mut tables = before.filter_map(|at| self.names.at(at));
        let Some(table) = tables.find(|it| it.shape == Shape::Container) else { return };
        let ends = table.places.iter().map(|&at| names::operand(code, at).end);
        let tests = ends.filter(|&end| code.is(end, &["==", "!=", "===", "!=="]));
        let mut places: Vec<_> = tests.map(|end| end + 1..end + 1 + old.len()).collect();
        places.retain(|it| self.is_same(it, &old));
        if (1..=3).contains(&places.len()) && !places.contains(&old) {
            let new = if code.slice(&old) == "0" { "-1" } else { "0" };
            let why = format!(
                "`{}` needs {new} for an empty cell, not {}.",
                table.name,
                code.slice(&old)
            );
            let changes = places.into_iter().chain([old]).map(|it| Change::Replace(it, new.into()));
            self.add(3, changes.collect::<Vec<_>>(), why);
        }
    }

    fn change_number(&mut self, at: usize, number: i64) {
        let code = self.code;
        let last = at.wrapping_sub(2);
        let is_negative = code.before(at) == "-"
            && !code.is(last, &[")", "]"])
            && (!code.is_word(last) || code.is(last, &["return", "else"]));
        let (tokens, number) =
            if is_negative { (at - 1..at + 1, -number) } else { (at..at + 1, number) };
        if !is_negative
            && at > 1
            && code.is(at.wrapping_sub(1), &["+", "-"])
            && !code.is(at + 1, &["*", "/", "//", "%"])
        {
            let why = format!("The `{}` does not belong there.", code.slice(&(at - 1..at + 1)));
            self.replace(if number == 1 { 1 } else { 4 }, at - 2..at + 1, code.get(at - 2), why);
        }
        // A size that is too small is the commonest crash.
        let is_length = code.is(at.wrapping_sub(1), &["[", "*", "("]) && !self.is_in_test(at);
        let is_size = self.symptoms.crashes && number > 6 && (number % 10 <= 1 || is_length);
        let is_index = !is_size && code.before(at) == "[" && code.get(at + 1) == "]";
        for (new, cost, side) in
            [(number + 1, 2 - u8::from(is_size), "low"), (number - 1, 2, "high")]
        {
            // No table holds that, so it would only switch a test off.
            if new < -1 {
                continue;
            }
            self.replace(
                cost + u8::from(is_index),
                tokens.clone(),
                new.to_string(),
                format!("`{number}` is one too {side} here."),
            );
        }
        if is_size {
            // Arrays are often all made the same size.
            let is_alike = |&it: &usize| {
                code.get(it) == code.get(at)
                    && !self.is_in_test(it)
                    && code.is(it.wrapping_sub(1), &["[", "*", "("])
            };
            let alike: Vec<usize> = (0..code.len()).filter(is_alike).collect();
            for (places, new) in [
                (&alike, number + 1),
                (&vec![at], number + 7),
                (&alike, number + 7),
                (&vec![at], number * 100),
            ] {
                let changes = places.iter().map(|&it| Change::Replace(it..it + 1, new.to_string()));
                if places.contains(&at) && places.len() <= 3 {
                    self.add(
                        2,
                        changes.collect::<Vec<_>>(),
                        format!("A size of {number} is too small."),
                    );
                }
            }
        }
        self.change_blank(tokens.clone());
        let is_returned = code.before(tokens.start) == "return";
        let usual: &[&str] = match code.before(tokens.start) {
            _ if number.abs() > 6 => &["100", "1000000"],
            "=" => &["0", "1", "-1", "1000000"],
            _ => &["0", "1", "-1", "6"],
        };
        usual
            .iter()
            .for_each(|new| self.swap(if is_returned { 2 } else { 4 }, tokens.clone(), new));
        let near = if number > 6 { 6 } else { 4 * usize::from(code.before(at) == "+") };
        for variable in self.names.visible(at, Shape::Number).into_iter().take(near) {
            self.swap(4, tokens.clone(), variable.name);
        }
    }
}

//! Edits of a variable, or of a value that is made from one.

use std::ops::Range;

use super::Editor;
use crate::code::names::{self, ASSIGNMENTS, Shape, Variable};
use crate::repair::edit::Change;

const TIGHTER_THAN_PLUS: [&str; 9] = ["*", "/", "//", "%", "**", "-", "!", "&", "<<"];

/// The nearest are tried first, and no more than this many.
const NEAR_NAMES: usize = 4;
const MOST_NAMES: usize = 12;

impl Editor<'_> {
    pub(super) fn change_operand(&mut self, at: usize) {
        let code = self.code;
        if !names::begins_operand(code, at) {
            return;
        }
        let (operand, variable) = (names::operand(code, at), self.names.at(at));
        let statement = &code.statements[code.statement_at(at)].tokens;
        let is_given = names::is_given_value(code, at);
        let is_first = at == statement.start;
        if let Some(variable) = variable
            && (!is_given || is_first)
        {
            self.change_variable(at, variable);
        }
        if self.symptoms.crashes && code.language.is_script() && !is_given {
            self.change_slip(operand.clone());
        }
        let is_target = is_given
            || is_first
            || code.is(operand.end, &ASSIGNMENTS)
            || code.is(at.wrapping_sub(1), &["++", "--", "", "in", "of", "&"]);
        let is_number = match variable {
            Some(variable) => variable.shape == Shape::Number || operand.len() > 1,
            None => {
                operand.len() > 1 && !code.is_word(operand.end)
                    || code.is_python() && operand.len() > 1
            }
        };
        if is_number && !is_target {
            self.change_value(operand.clone());
        }
        // Some value that is given to a variable should have been made from it.
        if is_first && operand.len() == 1 && code.get(at + 1) == "=" && at + 2 < statement.end {
            let (name, value) = (code.get(at), names::sum(code, at + 2));
            let old = code.slice(&value);
            if value.clone().all(|it| code.get(it) != name)
                && variable.is_some_and(|it| it.places[0] < at)
            {
                for sign in ["-", "+"] {
                    self.swap(5, value.clone(), &format!("{old} {sign} {name}"));
                }
            }
        }
        self.swap_indexes(operand);
    }

    /// What a compiler would have caught: a name that is never given a value, or a list in place
    /// of its one number.
    fn change_slip(&mut self, operand: Range<usize>) {
        let (code, at) = (self.code, operand.start);
        if self.names.at(at).is_none() && code.get(at + 1) != "(" {
            let names: Vec<&str> = self.names.variables.iter().map(|it| it.name).collect();
            for new in similar::get_close_matches(code.get(at), &names, NEAR_NAMES, 0.0) {
                self.swap(2, at..at + 1, new);
            }
        } else if code.before(operand.end) == "]" && code.before(at) == "=" {
            self.swap(4, operand.clone(), &format!("{}[0]", code.slice(&operand)));
        }
    }

    fn change_variable(&mut self, at: usize, old: &Variable) {
        let code = self.code;
        let statement = code.statement_at(at);
        let places_in = |variable: &Variable, tokens: &Range<usize>| -> Vec<usize> {
            variable.places.iter().copied().filter(|place| tokens.contains(place)).collect()
        };
        let tokens = &code.statements[statement].tokens;
        // A container can stand only for one that is used in the same way.
        let usage = |at: usize| match code.get(at + 1) {
            "[" => ["[", if code.get(code.partner(at + 1) + 1) == "[" { "[" } else { "" }],
            "." => [".", code.get(at + 2)],
            _ => ["", ""],
        };
        let mut others = self.names.visible(at, old.shape);
        others.retain(|new| new.places.iter().any(|&place| usage(place) == usage(at)));
        for (rank, new) in
            others.iter().filter(|it| it.name != old.name).take(MOST_NAMES).enumerate()
        {
            let cost = 3 + u8::from(rank >= NEAR_NAMES) + u8::from(names::is_given_value(code, at));
            // `a, a` mends only by undoing something, which another edit does more plainly.
            let is_doubled =
                [at.wrapping_sub(2), at + 2].iter().any(|&it| code.get(it) == new.name);
            self.swap(cost + 2 * u8::from(is_doubled), at..at + 1, new.name);
            let places = places_in(old, tokens);
            if places[0] != at || rank >= NEAR_NAMES {
                continue;
            }
            let renamed = |places: &[usize], new: &str| -> Vec<Change> {
                places.iter().map(|&place| Change::Replace(place..place + 1, new.into())).collect()
            };
            let why = format!("It has `{}` where it needs `{}`.", old.name, new.name);
            if (2..=4).contains(&places.len()) {
                self.add(4, renamed(&places, new.name), why);
            }
            // A line that was copied keeps both names of the pair that it was copied from.
            if let Some((old_next, new_next)) = self.named_after(old).zip(self.named_after(new)) {
                let (next_places, why) = (
                    places_in(old_next, tokens),
                    format!(
                        "It has `{}` and `{}` where it needs `{}` and `{}`.",
                        old.name, old_next.name, new.name, new_next.name
                    ),
                );
                if !next_places.is_empty() && code.statements[statement].blocks.is_empty() {
                    self.add(
                        cost,
                        [renamed(&places, new.name), renamed(&next_places, new_next.name)].concat(),
                        why,
                    );
                }
            }
        }
    }

    /// The variable that is introduced right after this one, as `y` in `x, y`.
    fn named_after(&self, variable: &Variable) -> Option<&'_ Variable<'_>> {
        let code = self.code;
        let is_paired = |&&at: &&usize| code.get(at + 1) == "," && names::is_given_value(code, at);
        self.names.at(variable.places.iter().find(is_paired)? + 2)
    }

    fn change_value(&mut self, operand: Range<usize>) {
        let code = self.code;
        let (old, last) = (code.slice(&operand), operand.start.wrapping_sub(1));
        let is_tight = code.is(last, &TIGHTER_THAN_PLUS)
            || code.is(operand.end, &TIGHTER_THAN_PLUS) && code.get(operand.end) != "-";
        let sum = |new: String| if is_tight { format!("({new})") } else { new };
        let has_own_term = code.is(operand.end, &["+", "-"]) && code.get(operand.end + 1) == "1";
        for (sign, side) in [("+", "low"), ("-", "high")] {
            let why = format!("`{old}` is one too {side} here.");
            if !has_own_term || is_tight {
                self.replace(3, operand.clone(), sum(format!("{old} {sign} 1")), why.clone());
            }
            // After a product it needs no brackets.
            if code.is(last, &["*", "/", "//", "%"]) {
                self.replace(
                    3,
                    operand.clone(),
                    format!("{old} {sign} 1"),
                    format!("The value that ends in `{old}` is one too {side}."),
                );
            }
        }
        if code.before(operand.start) == "return" {
            self.swap(3, operand.clone(), "-1");
        }
        if code.before(operand.start) == "=" && code.is(operand.end, &[";", ","]) {
            ["0", "1"].iter().for_each(|new| self.swap(4, operand.clone(), new));
        }
        let visible = self.names.visible(operand.start, Shape::Number);
        let open = code.partner(operand.end - 1);
        if code.get(open) == "[" && open == operand.start + 1 && open + 2 < operand.end {
            let index = code.slice(&(open + 1..operand.end - 1));
            self.swap(4, operand.clone(), &sum(index.to_owned()));
        }
        if operand.len() > 1 {
            visible.iter().take(NEAR_NAMES).for_each(|new| self.swap(5, operand.clone(), new.name));
            return;
        }
        let sizes = self.sizes(operand.start);
        if sizes.iter().any(|size| size == old) {
            for new in [format!("2 * {old}"), format!("{old} * {old}")] {
                self.swap(4, operand.clone(), &new);
            }
        } else if self.is_index(&operand) || code.is(operand.end, &["%", "&"]) {
            for new in
                sizes.iter().flat_map(|it| [format!("{it} - 1 - {old}"), format!("{it} - {old}")])
            {
                let why = format!("`{old}` counts from the wrong end here.");
                self.replace(5, operand.clone(), sum(new), why);
            }
        }
    }

    /// Reads every second row of a matrix from its other end, wherever this cell is named.
    fn turn_rows(&mut self, cell: Range<usize>, row: Range<usize>, column: Range<usize>) {
        let code = self.code;
        let bracketed = |part: &Range<usize>| match code.slice(part) {
            text if part.len() > 1 => format!("({text})"),
            text => text.to_owned(),
        };
        let (old, row) = (code.slice(&column), bracketed(&row));
        let places: Vec<_> = (0..code.len())
            .filter(|&at| self.is_same(&(at..at + cell.len()), &cell))
            .map(|at| at + column.start - cell.start..at + column.end - cell.start)
            .collect();
        if places.len() > 3 {
            return;
        }
        for size in self.sizes(column.start) {
            let turned = format!("{size} - 1 - {}", bracketed(&column));
            for row in [row.clone(), format!("({size} - 1 - {row})")] {
                let new = code.either(
                    format!("{old} if {row} % 2 == 0 else {turned}"),
                    format!("{row} % 2 == 0 ? {old} : {turned}"),
                );
                let changes = places.iter().map(|it| Change::Replace(it.clone(), new.clone()));
                let why = "Every second row must be read from its other end.".into();
                self.add(5, changes.collect::<Vec<_>>(), why);
            }
        }
    }

    fn is_index(&self, operand: &Range<usize>) -> bool {
        self.code.is(operand.start.wrapping_sub(1), &["[", ",", "return", "{"])
    }

    /// The variables that hold the length of something.
    fn sizes(&self, at: usize) -> Vec<String> {
        let code = self.code;
        let is_size = |variable: &&Variable| {
            let mut value = code.statements[code.statement_at(variable.places[0])].tokens.clone();
            variable.name.eq_ignore_ascii_case("n")
                || value.len() < 12 && value.any(|at| code.is(at, &["len", "length", "size"]))
        };
        self.names
            .visible(at, Shape::Number)
            .into_iter()
            .filter(is_size)
            .map(|it| it.name.into())
            .take(2)
            .collect()
    }

    /// Two indexes, two arguments or the two of a pair, the other way round.
    fn swap_indexes(&mut self, operand: Range<usize>) {
        let code = self.code;
        let mut pairs = Vec::new();
        let (open, close) = (operand.start + 1, code.partner(operand.start + 1));
        if code.get(open) == "[" && code.get(close + 1) == "[" {
            pairs.push((open + 1..close, close + 2..code.partner(close + 1)));
            if !pairs[0].1.is_empty() {
                self.turn_rows(operand.clone(), pairs[0].0.clone(), pairs[0].1.clone());
            }
        }
        if code.get(operand.end) == ","
            && names::begins_operand(code, operand.end + 1)
            && code.is(operand.start.wrapping_sub(1), &["(", "[", "{", "return", "for"])
                | (code.statements[code.statement_at(operand.start)].tokens.start == operand.start)
        {
            pairs.push((operand.clone(), names::operand(code, operand.end + 1)));
        }
        if code.get(close + 1) == "="
            && code.get(open) == "["
            && names::begins_operand(code, close + 2)
        {
            pairs.push((open + 1..close, names::operand(code, close + 2)));
        }
        for (one, other) in
            pairs.into_iter().filter(|pair| !pair.0.is_empty() && !pair.1.is_empty())
        {
            let (first, second) = (code.slice(&one), code.slice(&other));
            let why = format!("`{first}` and `{second}` are the wrong way round.");
            self.add(
                3,
                [Change::Replace(one, second.into()), Change::Replace(other, first.into())],
                why,
            );
        }
    }
}

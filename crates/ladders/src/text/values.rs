//! A program's assignments, and the values of its constants and small sums.

use std::collections::HashMap;

use super::tokens::{Class, Tokens};

pub(crate) struct Values<'a> {
    tokens: &'a Tokens<'a>,
    /// `None` for a name that is given several values.
    constants: HashMap<&'a str, Option<i64>>,
    /// Each name that is given a value, and where that value begins.
    pub assignments: Vec<(usize, usize)>,
}

impl<'a> Values<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        let mut values = Self { tokens, constants: HashMap::new(), assignments: Vec::new() };
        for at in tokens.all() {
            let Some(name) = assigned(tokens, at) else { continue };
            values.assignments.push((name, at));
            let is_whole = |&(_, end): &(i64, usize)| tokens.matches(end - 1, "_ ,|;|)|}|]|as|$");
            if let Some((value, _)) = values.sum(at).filter(is_whole) {
                let known = values.constants.entry(tokens[name].text).or_insert(Some(value));
                *known = known.filter(|&known| known == value);
            }
        }
        values
    }

    /// The value of a name that is only ever given that number.
    pub fn constant(&self, name: &str) -> Option<i64> {
        self.constants.get(name).copied()?
    }

    /// The value of as much of the sum at `at` as is known, and the token after that.
    pub fn sum(&self, at: usize) -> Option<(i64, usize)> {
        let (mut value, mut end) = self.term(at)?;
        for _ in 0..3 {
            let is_beside = self.tokens[end].line == self.tokens[at].line;
            if !is_beside {
                break;
            }
            let Some((other, next)) = self.term(end + 1) else { break };
            value = match self.tokens[end].text {
                "+" => value.checked_add(other)?,
                "-" => value.checked_sub(other)?,
                "*" => value.checked_mul(other)?,
                "**" | "^" if other == 2 => value.checked_mul(value)?,
                _ => break,
            };
            end = next;
        }
        Some((value, end))
    }

    pub fn term(&self, at: usize) -> Option<(i64, usize)> {
        let close = self.tokens[at].partner();
        if self.tokens[at].text == "(" && close < at + 12 {
            let inside = (close > at).then(|| self.sum(at + 1))??;
            return (inside.1 == close).then_some((inside.0, close + 1));
        }
        let last = self.tokens.last_of_path(at);
        if self.tokens.matches(last, "@ ~(|[") {
            return None;
        }
        // What begins as 0 or 1 is a variable.
        let constant = || self.constant(self.tokens[last].text).filter(|&value| value > 1);
        Some((self.tokens[last].value().or_else(constant)?, last + 1))
    }
}

/// The name that is given the value which begins at `at`.
fn assigned(tokens: &Tokens, at: usize) -> Option<usize> {
    let name = if tokens[at - 2].text == "define" {
        at - 1
    } else if !tokens[at - 1].is("=|:|=>") {
        return None;
    } else if tokens.matches(at - 1, ":|as int|integer|number|usize|u8|u32|i32|u64 ^=") {
        at - 4
    } else if tokens.matches(at - 1, "const|let|var [ @ , @ ] ^=") {
        at - 5
    } else {
        tokens.name_before(at - 1)
    };
    (tokens[name].class == Class::Name).then_some(name)
}

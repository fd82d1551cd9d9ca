//! Patterns over the tokens of one line, so that an idiom is a row of a table.
//!
//! Spaces part the elements of a pattern, and `|` the choices of an element.
//!
//! | element | matches |
//! |---|---|
//! | `case`, `+=`, `1` | that text, in any letter case |
//! | `ROLL` | a name with that meaning |
//! | `#`, `@`, `_` | a number; a name outside quotes; any token |
//! | `$` | the end of the line, or its beginning |
//! | `!x`, `~x`, `x?` | anything but `x`; `x` with no space before it; `x` or nothing |
//! | `...` | up to six tokens |
//! | `^x` | `x` at the place that is asked about; by default, that is the first element |

use std::ops::Range;

use super::tokens::{Token, Tokens};

const LONGEST_GAP: usize = 6;

impl Tokens<'_> {
    pub fn matches(&self, at: usize, pattern: &str) -> bool {
        let (before, after) = pattern.split_once('^').unwrap_or(("", pattern));
        let line = self[at].line;
        self.walk(after.split(' '), at, 1, line)
            && self.walk(before.split(' ').rev(), at.wrapping_sub(1), -1, line)
    }

    pub fn matches_any(&self, at: usize, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.matches(at, pattern))
    }

    /// Every place in the text at which `pattern` matches.
    pub fn each(&self, pattern: &str) -> impl Iterator<Item = usize> {
        self.all().filter(move |&at| self.matches(at, pattern))
    }

    /// Whether `pattern` matches anywhere in `range`.
    pub fn holds(&self, range: &Range<usize>, pattern: &str) -> bool {
        range.clone().any(|at| self.matches(at, pattern))
    }

    fn walk<'p>(
        &self,
        mut elements: impl Iterator<Item = &'p str> + Clone,
        at: usize,
        step: isize,
        line: u32,
    ) -> bool {
        let Some(element) = elements.find(|element| !element.is_empty()) else { return true };
        let after = |count: usize| {
            self.walk(elements.clone(), at.wrapping_add_signed(step * count as isize), step, line)
        };
        let token = if self[at].line == line { &self[at] } else { &self[0] };
        match element.strip_suffix('?').filter(|rest| !rest.is_empty()) {
            Some(optional) => self.is_element(token, optional) && after(1) || after(0),
            None if element == "..." => (0..=LONGEST_GAP).any(after),
            None => self.is_element(token, element) && after(1),
        }
    }

    fn is_element(&self, token: &Token, element: &str) -> bool {
        let is_choice = |choice: &[u8]| match choice {
            b"#" => token.is_number(),
            b"@" => token.is_name() && !token.text.starts_with(['"', '\'']),
            b"_" => !token.text.is_empty(),
            b"$" => token.text.is_empty(),
            [b'A'..=b'Z', ..] => token.words.0 != 0 && token.has(self.meanings(choice)),
            _ => choice.eq_ignore_ascii_case(token.text.as_bytes()),
        };
        match element.as_bytes() {
            [b'!', second, ..] if *second != b'=' => !self.is_element(token, &element[1..]),
            [b'~', _, ..] => token.is_glued && self.is_element(token, &element[1..]),
            choices => choices.split(|&byte| byte == b'|').any(is_choice),
        }
    }

    fn meanings(&self, name: &[u8]) -> u64 {
        let known = self.vocabulary.names.iter().find(|known| known.0.as_bytes() == name);
        assert!(known.is_some(), "no meaning is called {}", name.escape_ascii());
        known.map_or(0, |known| known.1)
    }
}

#[cfg(test)]
mod tests {
    use crate::text::Section;
    use crate::text::tokens::{Tokens, Vocabulary, Words};

    #[test]
    fn each_element_matches_what_it_says() {
        let vocabulary =
            Vocabulary { meaning: |word| Words((word == "die").into()), names: &[("ROLL", 1)] };
        let tokens = Tokens::new(
            Section { text: "if at+die !== 7 || 'x':\nstop", first_line: 1 },
            vocabulary,
        );
        for (pattern, found) in [
            ("#", "7"),
            ("@ ~+ ^ROLL", "die"),
            ("$ ^@", "if stop"),
            ("_ $", ": stop"),
            ("if ... ^!= # or !@", "!="),
            ("at +? -? ^die", "die"),
            (": ^stop", ""),
            ("~!=", ""),
        ] {
            let texts: Vec<&str> = tokens.each(pattern).map(|at| tokens[at].text).collect();
            assert_eq!(texts.join(" "), found, "{pattern}");
        }
    }
}

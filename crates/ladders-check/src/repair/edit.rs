//! One candidate's changes to the text, and how a person would have typed them.

use std::ops::Range;

use crate::code::Code;
use crate::code::names::{self, Names};
use crate::code::splice::Splice;

#[derive(Clone)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// From 0, for what a person would try first.
    pub cost: u8,
    /// Whether it cannot spoil a right search, and so may help another edit though it does nothing alone.
    pub is_safeguard: bool,
    /// What was wrong, should the edit mend it.
    pub why: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Change {
    /// Of tokens.
    Replace(Range<usize>, String),
    /// Of a statement.
    Remove(usize),
    /// Of lines with no indent of their own.
    Insert(Gap, String),
}

/// Beside a statement, in its block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gap {
    Before(usize),
    After(usize),
}

impl Gap {
    pub fn statement(self) -> usize {
        let (Self::Before(statement) | Self::After(statement)) = self;
        statement
    }
}

impl Edit {
    pub fn splices(&self, code: &Code) -> Vec<Splice> {
        self.changes.iter().map(|change| change.typed(code)).collect()
    }
}

impl Change {
    /// Whether a compiled language would know each variable that it names.
    pub fn is_in_scope(&self, code: &Code, names: &Names) -> bool {
        let (statement, before, new) = match *self {
            Self::Remove(_) => return true,
            Self::Replace(ref old, ref new) => (code.statement_at(old.start), old.end, new),
            Self::Insert(Gap::Before(it), ref new) => (it, code.statements[it].tokens.start, new),
            Self::Insert(Gap::After(it), ref new) => (it, code.statements[it].tokens.end, new),
        };
        let is_within = matches!(self, Self::Replace(..));
        let new = Code::new(code.language, new.clone());
        let is_declared = |name: &str| {
            (0..new.len()).any(|it| new.get(it) == name && names::follows_type(&new, it))
        };
        // `int i = i` compiles, and may even pass by luck.
        let head = code.statements[statement].tokens.start..before;
        let last_mark = head.rev().find(|&at| code.is(at, &["=", ";"]));
        let unset = last_mark.filter(|&at| {
            is_within && at > 0 && code.get(at) == "=" && names::follows_type(code, at - 1)
        });
        let is_known = |name: &str| {
            unset.is_none_or(|at| code.before(at) != name)
                && names.is_in_scope(name, statement, before, is_within)
        };
        let used = (0..new.len()).filter(|&it| !new.is(it.wrapping_sub(1), &[".", "->", "::"]));
        used.map(|it| new.get(it)).all(|name| is_known(name) || is_declared(name))
    }

    fn typed(&self, code: &Code) -> Splice {
        let (text, line_end) = (&code.text, code.line_end());
        // With its indent and its comment, if it has its lines to itself.
        let lines_of = |tokens: &Range<usize>| {
            let (bytes, lead) = (code.bytes(tokens), code.lead(tokens.start));
            let end = text[bytes.end..].find(line_end).map_or(text.len(), |at| bytes.end + at);
            let is_alone =
                lead.trim().is_empty() && code.bytes(&(tokens.end..tokens.end)).start >= end;
            is_alone.then(|| bytes.start - lead.len()..end)
        };
        match *self {
            Self::Replace(ref tokens, ref new) => (code.bytes(tokens), new.clone()),
            Self::Remove(statement) => {
                let statement = &code.statements[statement];
                let is_only = code.blocks[statement.block].statements.len() == 1;
                match lines_of(&statement.tokens) {
                    _ if is_only && code.is_python() => {
                        (code.bytes(&statement.tokens), "pass".into())
                    }
                    Some(lines) => {
                        (lines.start..text.len().min(lines.end + line_end.len()), String::new())
                    }
                    None => (code.bytes(&statement.tokens), String::new()),
                }
            }
            Self::Insert(gap, ref new) => {
                let tokens = &code.statements[gap.statement()].tokens;
                let (bytes, indent) = (code.bytes(tokens), code.indent(tokens.start));
                let lines: String =
                    new.lines().map(|line| format!("{indent}{line}{line_end}")).collect();
                let (at, new) = match (gap, lines_of(tokens)) {
                    (Gap::Before(_), Some(own)) => (own.start, lines),
                    (Gap::After(_), Some(own)) if own.end < text.len() => {
                        (own.end + line_end.len(), lines)
                    }
                    (Gap::After(_), Some(own)) => {
                        (own.end, format!("{line_end}{}", lines.trim_end()))
                    }
                    (Gap::Before(_), None) => (bytes.start, format!("{new} ")),
                    (Gap::After(_), None) => (bytes.end, format!(" {new}")),
                };
                (at..at, new)
            }
        }
    }
}

/// A statement's lines without its own indent.
pub fn unindented(code: &Code, statement: usize) -> String {
    let tokens = &code.statements[statement].tokens;
    let lines = code.slice(tokens).lines();
    let lines: Vec<_> =
        lines.map(|line| line.strip_prefix(code.indent(tokens.start)).unwrap_or(line)).collect();
    lines.join("\n")
}

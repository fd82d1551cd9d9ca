//! Named numbers and lists, as a problem statement or a program's source spells them.
//!
//! `board = [[1, 2]]`, `int[][] board = {{1, 2}};` and `let board = vec![vec![1, 2]];` are the
//! same document. Types and constructors are skipped; anything else that is not a number is an
//! error.

mod lexer;
mod parser;

use super::{Number, Section};
use crate::{Error, Result};

/// Lists are laid out flat, each before its items, so that a million pairs are one allocation.
#[derive(Clone, Copy)]
struct Node {
    value: i64,
    line: u32,
    /// For a list, how many of the following nodes lie inside it.
    inside: Option<u32>,
}

/// The values of a text, each with the name it was given, if any.
pub(crate) struct Document<'a> {
    nodes: Vec<Node>,
    bindings: Vec<(Option<&'a str>, usize)>,
    /// The error for a last list whose items are whole but whose bracket never closes.
    unclosed: Option<Error>,
}

#[derive(Clone, Copy)]
pub(crate) struct Binding<'a> {
    pub name: Option<&'a str>,
    pub value: Value<'a>,
}

/// A number or a list.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a [Node]);

impl<'a> Document<'a> {
    pub fn parse(section: Section<'a>) -> Result<Self> {
        let mut document = parser::document(section)?;
        document.unclosed.take().map_or(Ok(document), Err)
    }

    /// Also accepts a text that lacks only its very last bracket.
    pub fn parse_unclosed(section: Section<'a>) -> Result<Self> {
        parser::document(section)
    }

    /// Reads the one list that opens `section`, and says how many bytes it took.
    pub fn parse_prefix(section: Section<'a>) -> Result<(Self, usize)> {
        parser::prefix(section)
    }

    pub fn bindings(&self) -> impl Iterator<Item = Binding<'_>> {
        self.bindings
            .iter()
            .map(|&(name, at)| Binding { name, value: Value::first_of(&self.nodes[at..]) })
    }
}

impl Binding<'_> {
    pub fn is_named(&self, names: &[&str]) -> bool {
        self.name.is_some_and(|name| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    }
}

impl<'a> Value<'a> {
    fn first_of(nodes: &'a [Node]) -> Self {
        Self(&nodes[..=nodes[0].inside.unwrap_or(0) as usize])
    }

    pub fn line(self) -> u32 {
        self.0[0].line
    }

    pub fn is_list(self) -> bool {
        self.0[0].inside.is_some()
    }

    /// Whether it is a list whose first item is a list.
    pub fn is_table(self) -> bool {
        self.items().next().is_some_and(Self::is_list)
    }

    /// A list's items; a number has none.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let item = (!rest.is_empty()).then(|| Self::first_of(rest))?;
            rest = &rest[item.0.len()..];
            Some(item)
        })
    }

    pub fn number(self, what: &str) -> Result<Number> {
        match self.0[0] {
            Node { value, line, inside: None } => Ok(Number { value, line }),
            Node { line, .. } => Err(Error::syntax(line, format!("expected {what}, found a list"))),
        }
    }

    /// The numbers of a list that should be `what`.
    pub fn numbers(self, what: &str) -> Result<Vec<Number>> {
        self.expect_list(what)?;
        self.items().map(|item| item.number("a number")).collect()
    }

    /// Visits each pair of `[[1, 2], [3, 4]]`. `[[]]` has none.
    pub fn for_each_pair(self, mut visit: impl FnMut(Number, Number) -> Result<()>) -> Result<()> {
        self.expect_list("a list of pairs")?;
        if self.0.len() == 2 && self.is_table() {
            return Ok(());
        }
        for pair in self.items() {
            match pair.numbers("a pair such as [4, 14]")?[..] {
                [from, to] => visit(from, to)?,
                ref other => {
                    let message =
                        format!("a jump needs 2 numbers, but this one has {}", other.len());
                    return Err(Error::syntax(pair.line(), message));
                }
            }
        }
        Ok(())
    }

    fn expect_list(self, what: &str) -> Result<()> {
        match self.0[0] {
            Node { value, line, inside: None } => {
                Err(Error::syntax(line, format!("expected {what}, found `{value}`")))
            }
            _ => Ok(()),
        }
    }
}

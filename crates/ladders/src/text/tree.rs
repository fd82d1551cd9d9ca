//! The numbers of a text in their brackets, each with the words that lead up to it.
//!
//! Nothing is parsed as a language, so no text is an error unless it nests absurdly deep.
//! `int[][] board = {{1, 2}};` is a group labelled `int[][] board =`, around a group of two numbers.

use super::lexer::{Lexer, Token};
use super::{Number, Section};
use crate::{Error, Result};

const DEEPEST: usize = 200;

/// Groups are laid out flat, each before its entries, so that a million pairs are one allocation.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    /// The label, and then the number if it is one.
    text: &'a str,
    label_length: u32,
    pub line: u32,
    /// How many of the following nodes lie inside it.
    inside: u32,
    pub follows_semicolon: bool,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Number,
    /// A label that leads to nothing.
    Words,
    Group {
        bracket: u8,
        is_closed: bool,
    },
}

/// A node, with those inside it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a>(&'a [Node<'a>]);

pub(crate) struct Tree<'a>(Vec<Node<'a>>);

struct Builder<'a> {
    text: &'a str,
    nodes: Vec<Node<'a>>,
    open: Vec<usize>,
    /// Where the pending label begins, and on which line.
    label: Option<(usize, u32)>,
    follows_semicolon: bool,
}

impl<'a> Tree<'a> {
    pub fn new(Section { text, first_line }: Section<'a>) -> Result<Self> {
        let mut tree = Builder {
            text,
            nodes: Vec::new(),
            open: vec![0],
            label: None,
            follows_semicolon: false,
        };
        tree.push(Item::Group { bracket: 0, is_closed: true }, 0, 0, first_line);
        let mut lexer = Lexer::new(text, first_line);
        // The label's last token, and how many `<` of a type are open in it.
        let (mut last, mut angles) = (Token::Newline, 0);
        while let Some(token) = lexer.next() {
            let Lexer { start, end, line, .. } = lexer;
            let next = || lexer.clone().next();
            match token {
                Token::Number => tree.push(Item::Number, start, end, line),
                // `int[]`, `lad[]` and Go's `[]int` are part of a name.
                Token::Open(b'[') if is_type(&text[..start], &text[end..]) => {
                    tree.label.get_or_insert((start, line));
                    lexer.next();
                }
                Token::Open(_) if tree.open.len() > DEEPEST => {
                    let message = format!("brackets are nested more than {DEEPEST} deep");
                    return Err(Error::syntax(line, message).with_help("a board needs two levels"));
                }
                Token::Open(bracket) => {
                    tree.push(Item::Group { bracket, is_closed: false }, start, start, line);
                    tree.open.push(tree.nodes.len() - 1);
                }
                Token::Close(bracket) => tree.close(bracket, start),
                Token::Newline
                    if tree.label.is_some()
                        && (last == Token::Symbol(b'=')
                            || matches!(next(), Some(Token::Open(b'{' | b'[')))) => {}
                Token::Newline | Token::Comment => tree.end_label(start),
                Token::Symbol(b';') => {
                    tree.end_label(start);
                    tree.follows_semicolon = true;
                }
                Token::Symbol(b',') if angles <= 0 => tree.end_label(start),
                Token::Word | Token::Symbol(_) => _ = tree.label.get_or_insert((start, line)),
            }
            angles = match token {
                _ if tree.label.is_none() => 0,
                Token::Symbol(b'<') if text[..start].ends_with(char::is_alphabetic) => angles + 1,
                _ => angles - i32::from(token == Token::Symbol(b'>')),
            };
            last = token;
        }
        tree.end_label(text.len());
        while !tree.open.is_empty() {
            tree.end_group();
        }
        Ok(Self(tree.nodes))
    }

    /// The whole text, as a group without a bracket.
    pub fn root(&self) -> Entry<'_> {
        Entry(&self.0)
    }
}

/// Whether the `[` between these two opens a `[]` that is no value.
fn is_type(before: &str, after: &str) -> bool {
    let Some(rest) = after.strip_prefix(']').or_else(|| after.strip_prefix(",]")) else {
        return false;
    };
    before.ends_with(|c: char| c.is_alphanumeric() || "]>".contains(c))
        || rest.starts_with(|c: char| c.is_alphabetic() || c == '[')
        || rest.starts_with(" =")
}

impl Builder<'_> {
    fn push(&mut self, item: Item, start: usize, end: usize, line: u32) {
        let from = self.label.take().map_or(start, |(from, _)| from);
        let (text, label_length) = (&self.text[from..end], (start - from) as u32);
        let follows_semicolon = std::mem::take(&mut self.follows_semicolon);
        self.nodes.push(Node { text, label_length, line, inside: 0, follows_semicolon, item });
    }

    fn end_label(&mut self, end: usize) {
        if let Some((_, line)) = self.label {
            self.push(Item::Words, end, end, line);
        }
    }

    /// A bracket that closes nothing is only a character.
    fn close(&mut self, bracket: u8, at: usize) {
        let is_opener = |&index: &usize| match self.nodes[index].item {
            Item::Group { bracket: open, .. } => {
                matches!([open, bracket], [b'(', b')'] | [b'[', b']'] | [b'{', b'}'])
            }
            _ => false,
        };
        let Some(depth) = self.open.iter().rposition(is_opener) else { return };
        self.end_label(at);
        if let Item::Group { is_closed, .. } = &mut self.nodes[self.open[depth]].item {
            *is_closed = true;
        }
        while self.open.len() > depth {
            self.end_group();
        }
    }

    fn end_group(&mut self) {
        if let Some(index) = self.open.pop() {
            self.nodes[index].inside = (self.nodes.len() - index - 1) as u32;
        }
    }
}

impl<'a> std::ops::Deref for Entry<'a> {
    type Target = Node<'a>;

    fn deref(&self) -> &Node<'a> {
        &self.0[0]
    }
}

impl<'a> Entry<'a> {
    /// The words and symbols between the entry before and this one.
    pub fn label(self) -> &'a str {
        self.text[..self.label_length as usize]
            .trim_end_matches([' ', '\t', '\n', '"', '\'', '`', '@'])
    }

    /// A number as it is spelled, or else the label.
    pub fn spelling(self) -> &'a str {
        if self.is_number() { &self.text[self.label_length as usize..] } else { self.label() }
    }

    pub fn is_number(self) -> bool {
        self.item == Item::Number
    }

    pub fn is_group(self) -> bool {
        matches!(self.item, Item::Group { .. })
    }

    /// Whether it is a round bracket that follows a name.
    pub fn is_call(self) -> bool {
        matches!(self.item, Item::Group { bracket: b'(', .. })
            && self.label().ends_with(char::is_alphanumeric)
    }

    /// Its value, which should be `what`.
    pub fn number(self, what: &str) -> Result<Number> {
        Number::parse_loosely(if self.is_group() { "[" } else { self.spelling() }, self.line, what)
    }

    /// The entries right inside it.
    pub fn entries(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || Some(Self(rest.split_off(..=rest.first()?.inside as usize)?)))
    }

    /// Every entry inside it at any depth, in the text's order.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (1..self.0.len()).map(move |at| Self(&self.0[at..=at + self.0[at].inside as usize]))
    }

    /// The list inside any calls around it, as in `np.array([1, 2])`.
    pub fn unwrapped(self) -> Self {
        let mut entries = self.entries();
        match (self.item, entries.next(), entries.next()) {
            (Item::Group { bracket: b'(', .. }, Some(only), None) if only.is_group() => {
                only.unwrapped()
            }
            _ => self,
        }
    }
}

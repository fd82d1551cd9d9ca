//! From tokens to a [`Document`].

use super::lexer::{Lexer, Token};
use super::{Document, Node};
use crate::error::quote;
use crate::text::{Number, Section};
use crate::{Error, ErrorKind, Result};

const DEEPEST: usize = 16;

/// A row such as `[-1; 6]` or `[-1] * 6` takes memory on its own word, so a text may have only
/// this many such rows, of this many cells.
const MOST_REPEATS: u64 = 100;

/// Words that may stand before a list inside another, as in `new int[]{1, 2}`.
const CONSTRUCTORS: [&str; 20] = [
    "new",
    "int",
    "integer",
    "long",
    "vec",
    "vector",
    "std",
    "arrays",
    "aslist",
    "list",
    "of",
    "arraylist",
    "array",
    "np",
    "listof",
    "arrayof",
    "intarrayof",
    "make_pair",
    "pair",
    "from",
];

fn is_constructor(word: &str) -> bool {
    CONSTRUCTORS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    document: Document<'a>,
    repeats_left: u64,
}

pub(super) fn document(section: Section<'_>) -> Result<Document<'_>> {
    let mut parser = Parser { repeats_left: MOST_REPEATS, ..Parser::new(section) };
    parser.bindings()?;
    Ok(parser.document)
}

pub(super) fn prefix(section: Section<'_>) -> Result<(Document<'_>, usize)> {
    let mut parser = Parser::new(section);
    let token = parser.lexer.next();
    parser.bind(None, token)?;
    let length = section.text.len() - parser.lexer.rest.len();
    parser.document.unclosed.take().map_or(Ok((parser.document, length)), Err)
}

impl<'a> Parser<'a> {
    fn new(section: Section<'a>) -> Self {
        Self {
            lexer: Lexer { rest: section.text, line: section.first_line },
            document: Document { nodes: Vec::new(), bindings: Vec::new(), unclosed: None },
            repeats_left: 0,
        }
    }

    fn bindings(&mut self) -> Result<()> {
        // The last word seen since the last value, and the one that `=` or `:` made a name.
        let (mut word, mut name) = (None, None);
        // Brackets of calls and objects, which hold bindings and not items.
        let mut wrappers = 0usize;
        loop {
            match self.lexer.next() {
                Token::Word(next) => word = Some(next),
                Token::Symbol('=') => name = word.or(name),
                Token::Symbol(':') => {
                    name = word.or(name);
                    if self.skip_annotation() {
                        word = None;
                    }
                }
                Token::Symbol(',' | ';' | '.' | '!' | '&' | '*') => {}
                // Go's `[][]int{...}`.
                Token::Open('[') if self.skip_slice_type() => {}
                Token::Open(bracket) if self.opens_wrapper(bracket, word.is_some()) => {
                    wrappers += 1
                }
                Token::Close('}' | ')') if wrappers > 0 => (wrappers, word) = (wrappers - 1, None),
                token @ (Token::Number(_) | Token::Open(_)) => {
                    self.bind(name.take().or(word), token)?;
                    word = None;
                }
                Token::End if wrappers > 0 => return Err(self.truncated()),
                Token::End => return word.map_or(Ok(()), |word| Err(self.leftover(word))),
                Token::Close(symbol) | Token::Symbol(symbol) => {
                    return Err(self.leftover(&symbol.to_string()));
                }
            }
        }
    }

    /// Whether this bracket is a JSON object's or a call's, other than `List.of(1, 2)`.
    fn opens_wrapper(&self, bracket: char, after_word: bool) -> bool {
        let mut ahead = self.lexer.clone();
        match (bracket, ahead.next()) {
            ('{', Token::Word(_)) => ahead.next() == Token::Symbol(':'),
            ('(', Token::Open('[' | '{') | Token::Close(_)) => after_word,
            ('(', Token::Word(word)) if word == "vec" || !is_constructor(word) => after_word,

            _ => false,
        }
    }

    /// Skips the type in `board: List[List[int]] = ...`, up to the `=`.
    fn skip_annotation(&mut self) -> bool {
        let mut ahead = self.lexer.rest.bytes().take(120);
        let length = ahead.position(|byte| matches!(byte, b'=' | b'\n' | b'"'));
        let Some(length) = length.filter(|&at| self.lexer.rest.as_bytes()[at] == b'=') else {
            return false;
        };
        let (annotation, rest) = self.lexer.rest.split_at(length);
        let is_type =
            annotation.trim_start_matches([' ', '[', '(', '&']).starts_with(char::is_alphabetic);
        if is_type {
            self.lexer.rest = rest;
        }
        is_type
    }

    fn skip_slice_type(&mut self) -> bool {
        let after =
            self.lexer.rest.strip_prefix(']').map(|rest| rest.strip_prefix("[]").unwrap_or(rest));
        let after = after.filter(|rest| rest.starts_with("int"));
        self.lexer.rest = after.unwrap_or(self.lexer.rest);
        after.is_some()
    }

    fn bind(&mut self, name: Option<&'a str>, token: Token<'a>) -> Result<()> {
        self.document.bindings.push((name, self.document.nodes.len()));
        self.value(token, 0)
    }

    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<()> {
        match token {
            Token::Number(digits) => self.number(digits),
            Token::Open(bracket) => self.list(bracket, depth + 1),
            Token::End => Err(self.truncated()),
            Token::Word(word) => self.number(word),
            Token::Close(symbol) | Token::Symbol(symbol) => self.number(&symbol.to_string()),
        }
    }

    fn number(&mut self, word: &str) -> Result<()> {
        let line = self.lexer.line;
        let number = Number::parse(word, line, "a number").or_else(|error| {
            let suffixes = ["i32", "i64", "u32", "u64", "usize", "LL", "ll", "L", ".", ".0"];
            let bare = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
            Number::parse(&bare.replace('_', ""), line, "a number").map_err(|_| error)
        })?;
        self.document.nodes.push(Node { value: number.value, line, inside: None });
        Ok(())
    }

    fn list(&mut self, open: char, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            let message = format!("brackets are nested more than {DEEPEST} deep");
            return Err(
                Error::syntax(self.lexer.line, message).with_help("a board needs only two levels")
            );
        }
        let (at, line) = (self.document.nodes.len(), self.lexer.line);
        self.document.nodes.push(Node { value: 0, line, inside: Some(0) });
        let mut after_item = false;
        loop {
            match self.lexer.next() {
                Token::Close(close)
                    if matches!((open, close), ('[', ']') | ('{', '}') | ('(', ')')) =>
                {
                    break;
                }
                Token::Symbol(',') if after_item => after_item = false,
                Token::Symbol('&') => {}
                Token::Symbol(';') if after_item && self.may_repeat(at) => self.repeat()?,
                Token::End if depth == 1 && after_item => {
                    self.document.unclosed = Some(self.truncated());
                    break;
                }
                Token::Word(word) if is_constructor(word) => match self.lexer.peek() {
                    Token::Symbol('.' | '!') => _ = self.lexer.next(),
                    Token::Word(_) | Token::Open(_) => {}
                    _ => return self.number(word),
                },
                Token::Number(key) if open == '{' && self.lexer.peek() == Token::Symbol(':') => {
                    self.map_entry(key)?;
                    after_item = true;
                }
                token => {
                    self.value(token, depth)?;
                    after_item = true;
                }
            }
        }
        if depth > 1 && self.may_repeat(at) && self.lexer.peek() == Token::Symbol('*') {
            self.lexer.next();
            self.repeat()?;
        }
        self.document.nodes[at].inside = Some((self.document.nodes.len() - at - 1) as u32);
        Ok(())
    }

    /// Whether the list that begins at this node is `[-1]` so far.
    fn may_repeat(&self, list: usize) -> bool {
        self.repeats_left > 0
            && matches!(self.document.nodes[list + 1..], [Node { value: -1, inside: None, .. }])
    }

    /// Reads a count, and makes that many of the last number.
    fn repeat(&mut self) -> Result<()> {
        let cell = self.document.nodes.len() - 1;
        self.next_number()?;
        let Node { value, line, .. } = self.document.nodes[cell + 1];
        let count = Number { value, line }.within(1, MOST_REPEATS, "the number of repeats")?;
        self.repeats_left -= 1;
        self.document.nodes.truncate(cell + 1);
        self.document.nodes.resize(cell + count as usize, self.document.nodes[cell]);
        Ok(())
    }

    /// `{4: 14}` reads as `[[4, 14]]`.
    fn map_entry(&mut self, key: &str) -> Result<()> {
        self.document.nodes.push(Node { value: 0, line: self.lexer.line, inside: Some(2) });
        self.number(key)?;
        self.lexer.next();
        self.next_number()
    }

    fn next_number(&mut self) -> Result<()> {
        match self.lexer.next() {
            Token::Open(bracket) => self.number(&bracket.to_string()),
            token => self.value(token, 0),
        }
    }

    fn truncated(&self) -> Error {
        Error::new(ErrorKind::Truncated, "the input ends inside a bracket")
            .at_line(self.lexer.line)
            .with_help("was all of it copied?")
    }

    fn leftover(&self, word: &str) -> Error {
        Error::syntax(self.lexer.line, format!("{} does not belong to any board", quote(word)))
            .with_help("remove it, or check the brackets before it")
    }
}

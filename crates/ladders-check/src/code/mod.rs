//! A solution's text as tokens, statements and blocks: just enough to edit it in place.
//!
//! Any text gives some result, and a wrong reading is harmless. An edit that comes of one does not
//! compile or does not pass, and is dropped like any other.

mod braces;
mod indents;
mod lexer;
pub mod names;
pub mod splice;

use std::ops::Range;

use crate::submission::Language;
use crate::tokens::is_word;

/// Blocks that lie deeper are read as part of one statement.
const MOST_DEPTH: usize = 40;

pub struct Code {
    pub language: Language,
    pub text: String,
    tokens: Vec<Token>,
    pub statements: Vec<Statement>,
    /// The first is the whole file.
    pub blocks: Vec<Block>,
}

struct Token {
    bytes: Range<usize>,
    /// The bracket that closes or opens this one; otherwise the token itself.
    partner: usize,
    /// Whether it is within the angle brackets of a type.
    is_in_type: bool,
    /// The innermost statement that it is part of.
    statement: usize,
}

pub struct Statement {
    pub tokens: Range<usize>,
    /// The block that it is in, and those that it holds.
    pub block: usize,
    pub blocks: Vec<usize>,
}

pub struct Block {
    pub kind: Kind,
    /// Such as `if (a < b)` or `def f(x):`.
    pub head: Range<usize>,
    pub owner: Option<usize>,
    pub statements: Vec<usize>,
    /// Whether it has braces or lines of its own, so that a statement can be added.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The file, a class or a namespace.
    Outer,
    Function,
    Loop,
    If,
    Else,
    Other,
}

impl Code {
    pub fn new(language: Language, text: String) -> Self {
        let tokens = lexer::tokens(language, &text);
        let mut code = Self { language, text, tokens, statements: Vec::new(), blocks: Vec::new() };
        let file = code.add_block(Kind::Outer, 0..0, None, true);
        if code.is_python() {
            indents::parse(&mut code, file);
        } else {
            let all = 0..code.len();
            braces::parse(&mut code, file, all, 0);
        }
        // An inner statement comes after the one around it.
        for (index, statement) in code.statements.iter().enumerate() {
            code.tokens[statement.tokens.clone()].iter_mut().for_each(|it| it.statement = index);
        }
        code
    }

    fn add_block(
        &mut self,
        kind: Kind,
        head: Range<usize>,
        owner: Option<usize>,
        is_open: bool,
    ) -> usize {
        let index = self.blocks.len();
        self.blocks.push(Block { kind, head, owner, statements: Vec::new(), is_open });
        owner.into_iter().for_each(|owner| self.statements[owner].blocks.push(index));
        index
    }

    fn add_statement(&mut self, block: usize, first: usize) -> usize {
        self.blocks[block].statements.push(self.statements.len());
        self.statements.push(Statement { tokens: first..first + 1, block, blocks: Vec::new() });
        self.statements.len() - 1
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Python's words or the others'.
    pub fn either<T>(&self, python: T, others: T) -> T {
        if self.is_python() { python } else { others }
    }

    pub fn line_end(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Empty past either end.
    pub fn get(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn before(&self, at: usize) -> &str {
        self.get(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.get(at))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.get(at).starts_with(is_word)
    }

    pub fn is_in_type(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_in_type)
    }

    pub fn partner(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at, |token| token.partner)
    }

    pub fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        let start = self.tokens.get(tokens.start).map_or(self.text.len(), |it| it.bytes.start);
        let last = self.tokens.get(tokens.end.wrapping_sub(1));
        start..last.map_or(start, |last| last.bytes.end.max(start))
    }

    pub fn slice(&self, tokens: &Range<usize>) -> &str {
        &self.text[self.bytes(tokens)]
    }

    /// The tokens of `range` that are in none of its brackets, and the opening brackets.
    pub fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let next = |&at: &usize| Some(self.partner(at).max(at) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }

    /// The parts of `range` between these marks, outside any brackets.
    pub fn split(&self, range: Range<usize>, marks: &[&str]) -> Vec<Range<usize>> {
        let cuts =
            self.level(range.clone()).filter(|&at| self.is(at, marks) && !self.is_in_type(at));
        let mut start = range.start;
        cuts.chain([range.end]).map(|cut| std::mem::replace(&mut start, cut + 1)..cut).collect()
    }

    /// What precedes the token on its line.
    pub fn lead(&self, at: usize) -> &str {
        let before = &self.text[..self.bytes(&(at..at + 1)).start];
        &before[before.rfind('\n').map_or(0, |end| end + 1)..]
    }

    pub fn indent(&self, at: usize) -> &str {
        let lead = self.lead(at);
        &lead[..lead.len() - lead.trim_start().len()]
    }

    fn begins_line(&self, at: usize) -> bool {
        let (Some(last), Some(token)) = (self.tokens.get(at.wrapping_sub(1)), self.tokens.get(at))
        else {
            return true;
        };
        let gap = &self.text[last.bytes.end..token.bytes.start];
        gap.contains('\n') && !gap.trim_start().starts_with('\\')
    }

    pub fn statement_at(&self, at: usize) -> usize {
        self.tokens[at].statement
    }

    /// The block that the statement is in, and each around that.
    pub fn around(&self, statement: usize) -> impl Iterator<Item = usize> + '_ {
        let outer = |&block: &usize| Some(self.statements[self.blocks[block].owner?].block);
        std::iter::successors(Some(self.statements[statement].block), outer)
    }

    /// The innermost block of this kind around the statement, within its function.
    pub fn inside(&self, statement: usize, kind: Kind) -> Option<usize> {
        let is_end = |&block: &usize| [kind, Kind::Function].contains(&self.blocks[block].kind);
        self.around(statement).find(is_end).filter(|&block| self.blocks[block].kind == kind)
    }

    /// The test in a block's head.
    pub fn condition(&self, block: &Block) -> Option<Range<usize>> {
        let Range { start, end } = block.head;
        let keyword = start + usize::from(self.get(start) == "else");
        let inside =
            if self.is_python() { keyword + 1 } else { keyword + 2 }..end.checked_sub(1)?;
        let test = match self.get(keyword) {
            "if" | "elif" | "while" => inside,
            "for" if !self.is_python() => self.split(inside, &[";"]).get(1)?.clone(),
            _ => return None,
        };
        (!test.is_empty()).then_some(test)
    }

    /// Whether the statement gives a name its type, or its `let`.
    pub fn is_declaration(&self, tokens: &Range<usize>) -> bool {
        let mut lead = self.level(tokens.clone()).filter(|&at| !self.is_in_type(at));
        let first = lead.next().filter(|&at| self.is_word(at) && !self.is(at, &names::JUMPS));
        let is_part_of_type = |&at: &usize| {
            self.is(at, &["*", "&", "::", "."])
                || self.is(at.wrapping_sub(1), &["::", "."])
                || self.get(at) == "[" && self.get(at + 1) == "]"
        };
        let is_name =
            |at| self.is_word(at) || self.is(tokens.start, &["auto", "let", "const", "var"]);
        !self.is_python()
            && first.is_some()
            && lead.find(|at| !is_part_of_type(at)).is_some_and(is_name)
    }
}

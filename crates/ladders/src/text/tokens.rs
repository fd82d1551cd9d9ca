//! A text as tokens that know their lines, their brackets and what their words mean.
//!
//! No language is parsed. Every look around a token is bounded, so the time stays linear.

use std::ops::{BitOr, Index, Range};

use super::lexer::{self, Lexer};
use super::{Number, Section};
use crate::Result;

const SYMBOLS: &str = "->|-->|=>|==>|==|===|!=|!==|<=|>=|+=|-=|:=|<-|&&|..|..=|...|++|--|::|**|??";
const CODE_SYMBOLS: &str = "{|}|[|]|==|!=|<=|>=|+=|-=|++";
const BLOCK_WORDS: &str =
    "class|if|else|for|while|switch|when|match|static|try|do|struct|namespace|object|impl|fn|func";

/// The blank tokens before the text. The first stands for the bracket around it all.
const MARGIN: usize = 6;

/// A set of meanings, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words(pub u64);

/// What words mean, and the names that patterns have for those meanings.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    pub meaning: fn(&str) -> Words,
    pub names: &'static [(&'static str, u64)],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Class {
    Number,
    Name,
    /// Several words in quotes.
    Message,
    Open,
    Close,
    #[default]
    Symbol,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token<'a> {
    /// With one spelling for what languages spell in several ways: `or` for `||`, `=` for `<-`.
    pub text: &'a str,
    pub class: Class,
    pub words: Words,
    pub line: u32,
    /// Of its line.
    pub indent: u16,
    /// Whether no space comes before it.
    pub is_glued: bool,
    parent: u32,
    partner: u32,
}

pub(crate) struct Tokens<'a> {
    tokens: Vec<Token<'a>>,
    /// The tokens of each line that has any.
    pub lines: Vec<Range<usize>>,
    pub comments: Vec<(u32, &'a str)>,
    pub vocabulary: Vocabulary,
}

impl Words {
    pub fn has(self, meanings: u64) -> bool {
        self.0 & meanings != 0
    }

    pub fn only(self, meanings: u64) -> Self {
        Self(self.0 & meanings)
    }
}

impl BitOr for Words {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Words> for Words {
    fn from_iter<I: IntoIterator<Item = Words>>(all: I) -> Self {
        all.into_iter().fold(Self(0), BitOr::bitor)
    }
}

/// Whether `word` is among those that `|` parts in `list`, in any letter case.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b'|').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

impl Token<'_> {
    pub fn is(&self, list: &str) -> bool {
        is_among(self.text, list)
    }

    pub fn has(&self, meanings: u64) -> bool {
        self.words.has(meanings)
    }

    pub fn is_number(&self) -> bool {
        self.class == Class::Number
    }

    pub fn is_name(&self) -> bool {
        self.class == Class::Name
    }

    pub fn number(&self) -> Result<Number> {
        Number::parse_loosely(self.text, self.line, "a square")
    }

    pub fn value(&self) -> Option<i64> {
        self.is_number().then(|| self.number().ok()).flatten().map(|number| number.value)
    }

    /// The bracket around it, or 0.
    pub fn parent(&self) -> usize {
        self.parent as usize
    }

    /// The other bracket of its pair, or 0.
    pub fn partner(&self) -> usize {
        self.partner as usize
    }
}

impl<'a> Index<usize> for Tokens<'a> {
    type Output = Token<'a>;

    /// Past the end, every token is blank.
    fn index(&self, at: usize) -> &Token<'a> {
        self.tokens.get(at).unwrap_or(&self.tokens[0])
    }
}

impl<'a> Tokens<'a> {
    pub fn new(Section { text, first_line }: Section<'a>, vocabulary: Vocabulary) -> Self {
        let (tokens, lines, comments) = (vec![Token::default(); MARGIN], Vec::new(), Vec::new());
        let mut all = Self { tokens, lines, comments, vocabulary };
        all.read(text, first_line);
        for token in &mut all.tokens {
            token.text = usual_spelling(token.text);
        }
        all.match_brackets();
        let mut from = MARGIN;
        for line in all.tokens[MARGIN..].chunk_by(|a, b| a.line == b.line) {
            all.lines.push(from..from + line.len());
            from += line.len();
        }
        all
    }

    fn read(&mut self, text: &'a str, first_line: u32) {
        let (mut lexer, tokens) = (Lexer::new(text, first_line), &mut self.tokens);
        let (mut line_start, mut indent, mut last_end) = (0, None, usize::MAX);
        while let Some(token) = lexer.next() {
            let (spelling, line, last) = (lexer.spelling(), lexer.line, tokens.len() - 1);
            let is_glued = std::mem::replace(&mut last_end, lexer.end) == lexer.start
                && tokens[last].line == line;
            let class = match token {
                lexer::Token::Newline => {
                    (line_start, indent) = (lexer.end, None);
                    continue;
                }
                lexer::Token::Comment => {
                    self.comments.push((line, spelling));
                    last_end = usize::MAX;
                    continue;
                }
                lexer::Token::Number => Class::Number,
                lexer::Token::Word if spelling.matches(' ').count() > 2 => Class::Message,
                lexer::Token::Word => Class::Name,
                lexer::Token::Open(_) => Class::Open,
                lexer::Token::Close(_) => Class::Close,
                lexer::Token::Symbol(_) => Class::Symbol,
            };
            if class == Class::Symbol && is_glued && tokens[last].class == Class::Symbol {
                let both = text.get(lexer.start.saturating_sub(tokens[last].text.len())..lexer.end);
                if let Some(both) = both.filter(|&both| both == "||" || is_among(both, SYMBOLS)) {
                    tokens[last].text = both;
                    // Markdown's emphasis says nothing.
                    let power = text[lexer.end..].trim_start_matches(' ').strip_prefix('2');
                    let is_square = power.is_some_and(|rest| {
                        rest.is_empty() || rest.starts_with(['\n', ':', ')', ']', ';'])
                    });
                    if both == "**" && !is_square {
                        tokens.pop();
                        last_end = usize::MAX;
                    }
                    continue;
                }
            }
            if spelling == ">"
                && let Some(opener) = type_arguments(tokens)
            {
                tokens.truncate(opener);
                continue;
            }
            let indent = *indent.get_or_insert((lexer.start - line_start).min(999) as u16);
            let words =
                if class == Class::Name { (self.vocabulary.meaning)(spelling) } else { Words(0) };
            tokens.push(Token {
                text: spelling,
                class,
                words,
                line,
                indent,
                is_glued,
                ..Token::default()
            });
        }
    }

    fn match_brackets(&mut self) {
        let mut open: Vec<usize> = Vec::new();
        for at in self.all() {
            let closes = |&opener: &usize| {
                matches!([self[opener].text, self[at].text], ["(", ")"] | ["[", "]"] | ["{", "}"])
            };
            if let Some(depth) = open.iter().rev().take(4).position(closes) {
                let opener = open[open.len() - 1 - depth];
                open.truncate(open.len() - 1 - depth);
                (self.tokens[opener].partner, self.tokens[at].partner) = (at as u32, opener as u32);
            }
            self.tokens[at].parent = open.last().map_or(0, |&opener| opener as u32);
            open.extend((self[at].class == Class::Open).then_some(at));
        }
    }

    pub fn all(&self) -> Range<usize> {
        MARGIN..self.tokens.len()
    }

    /// The tokens of the line on which `at` stands, but none that is far from it.
    pub fn line_of(&self, at: usize) -> Range<usize> {
        let line = self.lines.get(self.lines.partition_point(|line| line.end <= at));
        line.map_or(at..at, |line| line.start.max(at.saturating_sub(60))..line.end.min(at + 60))
    }

    pub fn words(&self, range: Range<usize>) -> Words {
        range.map(|at| self[at].words).collect()
    }

    /// The words of some tokens, with those of their messages.
    pub fn said(&self, range: Range<usize>) -> Words {
        let messages = range.clone().filter(|&at| self[at].class == Class::Message);
        self.words(range) | messages.map(|at| (self.vocabulary.meaning)(self[at].text)).collect()
    }

    /// Whether the bracket at `at` follows a name, as those of a call and of an index do.
    pub fn is_applied(&self, at: usize) -> bool {
        at > 0 && self[at].is_glued && matches!(self[at - 1].class, Class::Name | Class::Close)
    }

    pub fn is_code(&self, mut line: Range<usize>) -> bool {
        let is_call =
            |at| self[at].text == "(" && (self.is_applied(at) || self[at - 1].text == "=");
        line.any(|at| self[at].is(CODE_SYMBOLS) || is_call(at))
    }

    /// The tokens that lead up to `at` in its own statement or item, the nearest first.
    pub fn lead(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        let before = |&at: &usize| {
            let token = &self[at.checked_sub(1).filter(|&before| before >= MARGIN)?];
            let goes_on = token.line == self[at].line
                || token.is("=|:|=>|->") && self[at].class == Class::Open
                || self[at].is("{|.");
            let ends = token.class == Class::Open || token.is(",|;|}") || !goes_on;
            (!ends).then(|| if token.partner > 0 { token.partner() } else { at - 1 })
        };
        std::iter::successors(Some(at), before).skip(1).take(14)
    }

    /// The name before `at`, looking past any indices or arguments. It is 0 if there is none.
    pub fn name_before(&self, at: usize) -> usize {
        let before = self.lead(at).find(|&before| self[before].class != Class::Open);
        before.filter(|&name| self[name].is_name()).unwrap_or(0)
    }

    /// The last name of the `self.board.size` that begins at `at`.
    pub fn last_of_path(&self, at: usize) -> usize {
        let goes_on = |&at: &usize| self[at].is_name() && self[at + 1].is(".|::|->");
        (at..at + 8).step_by(2).find(|at| !goes_on(at)).unwrap_or(at)
    }

    /// Whether the bracket at `at` holds statements, and not data.
    pub fn is_block(&self, at: usize) -> bool {
        let has = |list| self.lead(at).any(|before| self[before].is(list));
        at == 0
            || self[at].text == "{"
                && (self[at - 1].text == "=>" && self[at - 2].text == ")"
                    || self[at - 1].text == ")" && has("function")
                    || !has("=|new") && (self[at - 1].text == ")" || has(BLOCK_WORDS)))
    }

    /// What depends on the test at `at`: the rest of its statement with the lines under it, or the
    /// `a = b` of `a = b if test`.
    pub fn branch(&self, at: usize) -> Range<usize> {
        let Token { line, indent, .. } = self[at];
        let first = self.line_of(at).start;
        let is_trailing =
            |&word: &usize| self.matches(word, "@|#|]|) ^if !(") && !self[word - 1].is("else");
        if let Some(word) = (first..at).rfind(is_trailing) {
            return first..word;
        }
        let mut rest =
            (at..at + 30).take_while(|&next| self[next - 1].line <= line && self[next].text != ";");
        let close = rest.find(|&next| self[next].text == "{").map(|open| self[open].partner());
        let is_outside = |next: usize| self[next].line != line && self[next].indent <= indent;
        let ends = |&next: &usize| match close {
            Some(close) => next == close,
            None => is_outside(next) || self[next].is("else|elif"),
        };
        at + 1..(at + 1..at + 150).find(ends).unwrap_or(at + 150)
    }
}

fn usual_spelling(text: &str) -> &str {
    match text {
        "||" => "or",
        "&&" => "and",
        "===" => "==",
        "!==" => "!=",
        ":=" | "<-" => "=",
        "-->" | "==>" => "->",
        "elseif" | "elsif" | "ElseIf" => "elif",
        _ => text,
    }
}

/// Where the `<` stands of a type such as `Map<int, int`, whose comma parts nothing.
fn type_arguments(tokens: &[Token]) -> Option<usize> {
    let length =
        tokens.iter().rev().take(8).position(|token| !token.is_name() && token.text != ",")?;
    let opener = tokens.len() - 1 - length;
    (tokens[opener].text == "<" && tokens[opener].is_glued && tokens[opener - 1].is_name())
        .then_some(opener)
}

//! A solution's variables: what each seems to hold, and where it can be named.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Code, Kind};

/// Statements that leave, and others whose first word is no type.
pub const JUMPS: [&str; 12] = [
    "return", "break", "continue", "throw", "delete", "goto", "new", "if", "else", "for", "while",
    "do",
];
pub const ASSIGNMENTS: [&str; 12] =
    ["=", "+=", "-=", "*=", "/=", "//=", "%=", "^=", "|=", "&=", "++", "--"];
pub const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "**"];
pub const TRUTHS: [&str; 4] = ["true", "false", "True", "False"];

const KEYWORDS: &str = "and or not in is of def class import from as global nonlocal lambda pass elif try except \
    catch finally with self this None null nullptr NULL undefined let const var function auto static final \
    public private void int long bool boolean char double float short unsigned size_t struct sizeof typeof \
    case default switch using namespace throws endl cin cout cerr std console process sys os math collections \
    heapq list dict set map str object __name__ stdin include define";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Number,
    Truth,
    Container,
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub shape: Shape,
    /// Each token that names it.
    pub places: Vec<usize>,
}

pub struct Names<'a> {
    code: &'a Code,
    pub variables: Vec<Variable<'a>>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut places = BTreeMap::<&str, Vec<usize>>::new();
        for at in (0..code.len()).filter(|&at| is_name(code, at)) {
            places.entry(code.get(at)).or_default().push(at);
        }
        let variable = |(name, places): (&'a str, Vec<usize>)| {
            let shape = places.iter().map(|&at| shape(code, at)).max()?;
            places.iter().any(|&at| is_given_value(code, at)).then_some(Variable {
                name,
                shape,
                places,
            })
        };
        let mut variables: Vec<_> = places.into_iter().filter_map(variable).collect();
        variables.sort_by_key(|variable| variable.places[0]);
        Self { code, variables }
    }

    pub fn at(&self, at: usize) -> Option<&Variable<'a>> {
        self.variables.iter().find(|variable| variable.places.binary_search(&at).is_ok())
    }

    /// Whether a compiled language would know a name just before the token `end`, within a
    /// statement or else beside it. Any name that is no variable is known.
    pub fn is_in_scope(&self, name: &str, statement: usize, end: usize, is_within: bool) -> bool {
        let code = self.code;
        let reaches = |&place: &usize| {
            let own = code.statement_at(place);
            let mut around = code.around(statement);
            if code.statements[own].blocks.is_empty() {
                let is_local = code.inside(own, Kind::Function).is_some();
                around.any(|it| it == code.statements[own].block) && (place < end || !is_local)
            } else {
                is_within && own == statement || around.any(|it| code.blocks[it].owner == Some(own))
            }
        };
        self.variables.iter().filter(|it| it.name == name).all(|it| it.places.iter().any(reaches))
    }

    /// Those of this shape that may have a value at a token, the last to be named first.
    pub fn visible(&self, at: usize, shape: Shape) -> Vec<&Variable<'a>> {
        let (code, statement) = (self.code, self.code.statement_at(at));
        let around: Vec<usize> = code.around(statement).collect();
        let reaches = |&&place: &&usize| {
            let named_in = code.statement_at(place);
            let block = code.statements[named_in].block;
            let is_in_scope = if code.statements[named_in].blocks.is_empty() {
                around.contains(&block)
            } else {
                code.statements[named_in].tokens.contains(&at)
            };
            // Python's variables last to the end of their function.
            let is_local =
                code.inside(named_in, Kind::Function) == code.inside(statement, Kind::Function);
            let lasts = code.is_python() && is_local;
            (is_in_scope || lasts) && is_given_value(code, place) && (place < at || !is_local)
        };
        let fitting = self.variables.iter().filter(|it| it.shape == shape);
        let mut found: Vec<_> =
            fitting.filter(|it| it.places.iter().any(|place| reaches(&place))).collect();
        found.sort_by_key(|it| it.places.iter().map(|place| place.abs_diff(at)).min());
        found
    }
}

fn is_name(code: &Code, at: usize) -> bool {
    let word = code.get(at);
    code.is_word(at)
        && !word.starts_with(|c: char| c.is_ascii_digit())
        && !code.is_in_type(at)
        && !code.is(at.wrapping_sub(1), &[".", "->", "::", "def", "class", "function", "new"])
        && !KEYWORDS.split(' ').chain(JUMPS).chain(TRUTHS).any(|keyword| keyword == word)
}

fn shape(code: &Code, at: usize) -> Shape {
    let is_measured = code.is(at.wrapping_sub(2), &["len", "reversed"]) || code.before(at) == "in";
    let is_made =
        code.get(at + 1) == "=" && code.is(at + 2, &["[", "{", "new", "set", "deque", "dict"]);
    if code.is(at + 1, &["[", ".", "->"])
        || is_measured
        || is_made
        || code.is_in_type(at.wrapping_sub(1))
        || !code.is_python() && code.before(at) == "]" && code.get(at.wrapping_sub(2)) == "["
    {
        Shape::Container
    } else if code.get(at + 1) == "=" && code.is(at + 2, &TRUTHS) {
        Shape::Truth
    } else {
        Shape::Number
    }
}

/// Whether this is a declaration, a parameter, or the target of an assignment or a loop.
pub fn is_given_value(code: &Code, at: usize) -> bool {
    let statement = &code.statements[code.statement_at(at)];
    // Of all that a directive names, only a macro for a number can stand for a variable.
    if code.get(statement.tokens.start) == "#" {
        return code.before(at) == "define"
            && code.get(at + 1).starts_with(|c: char| c.is_ascii_digit());
    }
    let head =
        statement.blocks.iter().map(|&block| &code.blocks[block]).find(|it| it.head.contains(&at));
    let is_listed = code.is(at.wrapping_sub(1), &["(", ",", "["]);
    if head.is_some_and(|head| head.kind == Kind::Function)
        && (is_listed || !code.is_python())
        && code.is(at + 1, &[",", ")", ":", "=", "[", "=>"])
    {
        return true;
    }
    // A name in a list of targets is followed by the rest of that list.
    let mut end = at + 1;
    while code.get(end) == "," && code.is_word(end + 1) {
        end += 2;
    }
    let is_unpacked = code.is(end, &["]", ")"]) && !is_indexed(code, code.partner(end));
    let after = end + usize::from(is_unpacked);
    let is_looped =
        code.is(after, &["in", "of"]) && (at.saturating_sub(8)..at).any(|it| code.get(it) == "for");
    let is_function =
        head.is_some_and(|head| head.kind == Kind::Function) && code.is(at + 1, &["(", "="]);
    (code.get(after) == "=" || is_looped || !code.is_python() && follows_type(code, at))
        && !is_function
}

pub fn follows_type(code: &Code, at: usize) -> bool {
    let statement = &code.statements[code.statement_at(at)];
    code.is_word(at.wrapping_sub(1))
        && !code.is(at - 1, &JUMPS)
        && !code.is(at - 1, &["of", "in", "case"])
        || code.is_in_type(at.wrapping_sub(1))
        || code.before(at) == "]" && code.get(at.wrapping_sub(2)) == "["
        || code.is(at.wrapping_sub(1), &["*", "&"])
            && (code.is(at.wrapping_sub(2), &["int", "auto", "bool", "*"])
                || code.is_in_type(at.wrapping_sub(2)))
        || code.before(at) == ","
            && code.is_declaration(&statement.tokens)
            && code.level(statement.tokens.clone()).any(|it| it == at)
}

/// Whether the bracket at `at` follows a value, as an index or a call does.
pub fn is_indexed(code: &Code, at: usize) -> bool {
    let last = at.wrapping_sub(1);
    code.statements[code.statement_at(at)].tokens.start < at
        && (code.is(last, &[")", "]"])
            || code.is_word(last)
                && (is_name(code, last) || code.is(last.wrapping_sub(1), &[".", "::", "->"])))
}

/// The name or number at `at` with the indexes, calls and fields that follow it.
pub fn operand(code: &Code, at: usize) -> Range<usize> {
    let end_of_statement = code.statements[code.statement_at(at)].tokens.end;
    let mut end = code.partner(at).max(at) + 1;
    while end < end_of_statement {
        end = match code.get(end) {
            "[" | "(" => code.partner(end).max(end) + 1,
            "." | "->" | "::" if code.is_word(end + 1) => end + 2,
            _ => break,
        };
    }
    at..end
}

/// The operands from `at` on that arithmetic joins.
pub fn sum(code: &Code, at: usize) -> Range<usize> {
    let end_of_statement = code.statements[code.statement_at(at)].tokens.end;
    let mut end = if code.get(at) == "-" { at } else { operand(code, at).end };
    while end + 1 < end_of_statement && code.is(end, &ARITHMETIC) {
        end = operand(code, end + 1).end;
    }
    at..end
}

/// Whether an operand begins here: a variable, a call or a field of `self`.
pub fn begins_operand(code: &Code, at: usize) -> bool {
    is_name(code, at) || code.is(at, &["self", "this"]) && code.get(at + 1) == "."
}

//! How a program plays: what it moves, what it tests that against, and where it starts.

use std::collections::HashSet;
use std::ops::Range;

use super::candidates::Strength::{Implied, Possible, Stated};
use super::candidates::{Candidates, Claim, Run};
use super::source::Source;
use super::words::*;
use crate::text::values::Values;

/// The square in `1`, `[0, 0]`, `{"Ann": 0}`, `[1] * players` or `useState(1)`.
const FIRST_SQUARE: &str = "!id|x|y !+|-|*|/|==|< ^0|1 !:|+|-|*|/";

pub(super) struct Play<'a> {
    pub source: &'a Source<'a>,
    pub values: Values<'a>,
    /// The first place at which a roll is added to something.
    pub moves: Option<usize>,
    /// The names that a roll is added to, and those that are added.
    pub tokens: HashSet<&'a str>,
    pub rolls: HashSet<&'a str>,
    /// The numbers that are in some pair.
    pub paired: HashSet<usize>,
    pub tests: Vec<Test>,
}

/// A comparison of a token's square, such as `square + roll > SIZE`.
pub(super) struct Test {
    pub at: usize,
    pub left: Range<usize>,
    /// `None` for a name of the board's size whose value is in another file.
    pub bound: Option<i64>,
    pub is_loop: bool,
    /// Whether its branch, or the function that returns it, speaks of winning.
    pub wins: bool,
}

impl<'a> Play<'a> {
    pub fn new(found: &Candidates<'a>) -> Self {
        let (source, values) = (found.source, Values::new(found.source));
        // `players[0].square = 1` and its like put tokens on the start.
        let is_list = |run: &Run| run.pairs.len() > 1 && run.pairs.iter().any(|it| it.to.value > 1);
        let runs = found.runs.iter().filter(|run| is_list(run) || run.words.has(ANY_JUMP));
        let paired = runs.flat_map(|run| &run.pairs).flat_map(|pair| pair.at).collect();
        let is_drawn = |at: usize| source.matches(at, "... RANDOM|ROLL|next ~(|.|$");
        let drawn = values.assignments.iter().filter(|it| is_drawn(it.1));
        let drawn: HashSet<&str> = drawn.map(|it| source[it.0].text).collect();
        let (moves, tokens, rolls, tests) = Default::default();
        let mut play = Self { source, values, moves, tokens, rolls, paired, tests };
        for at in source.each("+|+= @") {
            let (token, added) = (source.name_before(at), source.last_of_path(at + 1));
            let roll = source.words(at + 1..added + 1);
            let is_roll = roll.has(ROLL | RANDOM) || drawn.contains(source[added].text);
            let is_step =
                source[token].has(POSITION) && !roll.has(OTHER | SQUARE | ANY_JUMP | SIZE);
            let is_token = source.matches(token, "@") && source.matches(token, "!ROLL|OTHER|str");
            // `LOWEST + rand() % SIDES` is the roll itself.
            let is_face = source.matches(at, "!SQUARE|PLAYER ^+ RANDOM")
                && play.values.constant(source[token].text) == Some(1);
            if (is_roll || is_step) && is_token && !is_face && !source[added].is("str") {
                play.moves = play.moves.or(Some(at));
                play.tokens.insert(source[token].text);
                play.rolls.insert(source[added].text);
            }
        }
        play.tests = source.each(">|>=|<|<=|==|!=|=").filter_map(|at| play.test(at)).collect();
        play
    }

    fn test(&self, at: usize) -> Option<Test> {
        let (source, right) = (self.source, at + 1 + usize::from(self.source[at + 1].text == "("));
        let bound = self.values.sum(right).map(|sum| sum.0);
        let is_test = source[at].text != "=" || source.matches(at, "if|elif|until _ ^=");
        if !is_test || !bound.map_or_else(|| self.names_size(right), |bound| bound > 6) {
            return None;
        }
        let is_operand = |&before: &usize| !source[before].is("if|elif|while|and|or|=|return");
        let left = source.lead(at).take_while(is_operand).last()?..at;
        let keywords = (source.line_of(at).start..at).rev().map(|before| source[before].text);
        let keyword = keywords.into_iter().find(|it| ["if", "while", "until", "for"].contains(it));
        let before =
            if source[left.start - 1].is("return|=") { left.start.saturating_sub(14) } else { at };
        let wins = source.said(before..source.branch(at).end).has(WIN);
        let words = source.words(left.clone());
        let is_usual =
            bound.is_some_and(|it| it.abs_diff(100) < 2) && source[at - 1].text.len() > 1;
        let is_named =
            words.has(SQUARE | PLAYER | ROLL | TENTATIVE) || is_usual || wins && bound > Some(12);
        let is_token =
            self.is_moved(&left) || is_named && !words.has(SIZE | SIDE | ANY_JUMP | TURN | OTHER);
        let is_loop = matches!(keyword, Some("while" | "until"));
        let is_own = is_token && keyword != Some("for") && !source.holds(&left, "%|/");
        is_own.then_some(Test { at, left, bound, is_loop, wins })
    }

    pub fn is_moved(&self, range: &Range<usize>) -> bool {
        range.clone().any(|at| self.tokens.contains(self.source[at].text))
    }

    pub fn is_token(&self, name: usize) -> bool {
        self.source[name].has(SQUARE | PLAYER) || self.tokens.contains(self.source[name].text)
    }

    /// Whether `at` begins a name such as `board.getSize()`.
    pub fn names_size(&self, at: usize) -> bool {
        let last = self.source.last_of_path(at);
        let words = self.source.words(at..last + 1);
        let is_length = words.has(BOARD) && self.source[last].is("length|end");
        (words.has(SIZE | LAST | SQUARES) || is_length) && !words.has(OTHER | ROLL)
    }

    /// Claims for the start, from what a token's name is first given.
    pub fn start(&self) -> Vec<Claim> {
        let source = self.source;
        let tested = HashSet::<_>::from_iter(self.tests.iter().map(|it| source[it.at - 1].text));
        let names =
            |pattern| source.each(pattern).map(|at| source[at].text).collect::<HashSet<_>>();
        let [counters, passed, lows] = ["@ ++", "!OTHER ~( ^@ ,|)", "RANDOM ( ^@"].map(names);
        let is_added = |at: usize| source.matches(at, ". put|append|add|push|fill|push_back ^(");
        let calls = source.each("@ ^~(").filter(|&at| !source[at - 1].text.starts_with("get"));
        let calls = calls.map(|at| (at - if is_added(at) { 3 } else { 1 }, at));
        let claim = |(name, at): (usize, usize)| {
            let (token, is_call) = (&source[name], source[at].text == "(");
            let is_moved = self.tokens.contains(token.text);
            let is_own = source[at].parent() == 0 && !is_call && !lows.contains(token.text);
            let is_setting = !token.has(UNKNOWN | ROLL) && (token.has(SQUARE) || is_own);
            let is_square = token.has(POSITION) || token.has(SQUARE) && token.has(CURRENT);
            let strength = match () {
                _ if source.matches(name, "for ( let|var|int? ^@") => return None,
                _ if token.has(OTHER | ANY_JUMP | TURN | SIDE | END | LAST) => return None,
                _ if token.words.only(CURRENT | PLAYER | SQUARE).0 == CURRENT | PLAYER => {
                    return None;
                }
                _ if is_moved || token.has(START) && is_setting => Stated,
                _ if token.has(ROLL | TENTATIVE) => return None,
                // It may only number the squares as they are made.
                _ if is_square && self.moves.is_none() && counters.contains(token.text) => Possible,
                _ if is_square || !is_call && tested.contains(token.text) => Implied,
                _ => return None,
            };
            let (start, at) = self.first_square(at)?;
            // The token's square is kept elsewhere, so the start may be either.
            let (start, how) = if self.is_copy(name) { (1, Possible) } else { (start, strength) };
            Some(Claim::new("start", start, how, source[at].line))
        };
        // The start may be any other 1 that is a player's or is passed on, or a list's first item.
        let is_placed = |&at: &usize| {
            let (line, name) = (source.line_of(at).start, source.name(at));
            let is_own = source.words(line..at).has(PLAYER | POSITION)
                || passed.contains(source[source.name_before(at - 1)].text);
            let is_other = name.words.has(COUNT | TURN | CURRENT | ROLL | OTHER | ANY_JUMP);
            is_own && !is_other && !self.paired.contains(&at) && !source[line].is("for")
        };
        let ones = source.each("=|:|(|,|{|->|=>|to ^1 )|]|}|;|$").filter(is_placed);
        let is_start = |&at: &usize| {
            (at.saturating_sub(20)..at).any(|it| source[it].has(START) && source[it].has(SQUARE))
        };
        let firsts = source.each("return ... ... get|[ (? ^0 )|]").filter(is_start);
        let signs = ones.chain(firsts).map(|at| Claim::new("start", 1, Possible, source[at].line));
        let given = self.values.assignments.iter().copied().chain(calls);
        given.filter_map(claim).chain(signs).collect()
    }

    /// Whether the variable declared at `name` is filled from a record before a roll is added to it.
    fn is_copy(&self, name: usize) -> bool {
        let (source, text) = (self.source, self.source[name].text);
        let is_filled = |at: usize| {
            source.matches(at, "!. ^@ = @ .|[")
                && !source.holds(&(at + 2..source.line_of(at).end), "ANY_JUMP|LINK|ROLL|RANDOM")
        };
        let mut uses = (name + 1..source.all().end).take(60).filter(|&at| source[at].text == text);
        source[name].indent > 0 && self.tokens.contains(text) && uses.next().is_some_and(is_filled)
    }

    /// The 0 or 1 that the value at `at` is or holds, and its token.
    fn first_square(&self, at: usize) -> Option<(i64, usize)> {
        let source = self.source;
        let is_made = source[at].is("(|[|{|new|useState|useRef|Array");
        let end =
            if is_made { source.line_of(at).end.max(source[at + 1].partner()) } else { at + 1 };
        let end = if source[at].partner() > at { source[at].partner() } else { end };
        (at..end.min(at + 24)).filter(|item| !self.paired.contains(item)).find_map(|item| {
            let open = source[item].parent();
            let is_index = open >= at && source.matches(open, "@|]|) ^~[");
            let is_whole =
                source.matches(item, if item == at { "# !+|-|*|/" } else { FIRST_SQUARE });
            let constant =
                || source[item].has(START).then(|| self.values.constant(source[item].text))?;
            let number = if is_whole && !is_index { source[item].value() } else { None };
            let value = number.or_else(constant)?;
            (0..=1).contains(&value).then_some((value, item))
        })
    }
}

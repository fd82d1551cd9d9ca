//! Recognises jumps that are tests and moves: `if at == 4: at = 14`, or `case 4: return 14`.

use std::collections::{HashMap, HashSet};

use super::candidates::{Candidates, Form, Twist};
use super::source::{Name, Source};
use super::words::*;
use crate::game::Kind;
use crate::text::Number;

const CASES: &[&str] = &["case|when ^#", "case|when ... # , ^#"];
const TESTS: &[&str] = &["!% _ ==|eq ^# !+|*|/|%", "if|elif _ = ^#"];
const SHARED: &[&str] = &["# or|,", "# ) or", "# :"];

/// What a branch does with a number: its token, and the name that gets it, or 0 if it is returned.
type Move = (usize, usize);

pub(super) fn recognise(found: &mut Candidates) {
    let source = found.source;
    // For each name that is tested: where its present chain begins, and the squares in it.
    let mut chains: HashMap<&str, (usize, HashSet<&str>)> = HashMap::new();
    let (mut waiting, mut unmoved) = (Vec::new(), Vec::new());
    for test in source.all() {
        let Some(tested) = subject(source, test) else { continue };
        waiting.push(test);
        let end = end_of_branch(source, test);
        // As in `case 56: case 77:`, the next test may share this branch.
        let is_empty = source[test + 1].text != ":" || source[test + 2].is("case");
        if source.matches_any(test, SHARED) && is_empty && subject(source, end).is_some() {
            continue;
        }
        let tests = std::mem::take(&mut waiting);
        let mut moves = (test + 1..end).filter_map(|at| moved(source, at));
        let is_own = |&(_, to): &Move| to > 0 && source[to].text == source[tested].text;
        let is_token = |it: &Move| it.1 == 0 || is_own(it) || source[it.1].has(SQUARE | ANY_JUMP);
        let chosen = moves.clone().rfind(is_own).or(moves.clone().find(is_token)).or(moves.next());
        // A function may call its square `x`.
        let words = source[tested].words | chosen.map_or(Words(0), |it| source[it.1].words);
        let words = words.only(!AXIS);
        // Moves of anything else are kept apart, under the name of what they move.
        let owner = chosen.filter(|it| !is_token(it)).map_or(tested, |it| it.1);
        let name = Name { words, kind: Kind::Either, owner: source[owner].text };
        let (home, squares) = chains.entry(name.owner).or_insert((test, HashSet::new()));
        let Some((at, _)) = chosen else {
            let lost = source[test].number().ok().filter(|it| !squares.is_empty() && it.value > 1);
            let lost = lost.filter(|it| it.value % 10 != 0);
            found.run(Form::Branches, name, *home).strays.extend(lost);
            unmoved.push(Vec::from_iter(tests.iter().flat_map(|&test| source[test].number())));
            continue;
        };
        if tests.iter().any(|&test| squares.contains(source[test].text)) {
            (*home, *squares) = (test, HashSet::new());
        }
        // A last `else` that moves the token is the jump of a square that is not named.
        let otherwise = if source.matches(end, "else !if") { end..end + 6 } else { end..end };
        let unnamed = otherwise.filter_map(|at| moved(source, at)).find(is_own);
        for test in tests {
            let Some(mut pair) = found.pair([test, at], Kind::Either) else { continue };
            let sign = i64::from(source[at - 1].is("+|+=")) - i64::from(source[at - 1].is("-|-="));
            if sign != 0 {
                pair.to.value = pair.from.value.saturating_add(sign.saturating_mul(pair.to.value));
            }
            // Setting out, and starting a new game, are no jumps.
            if pair.from.value > 0 && (pair.from.value != 100 || pair.to.value > 1) {
                squares.insert(source[test].text);
                let run = found.add(Form::Branches, name, *home, pair);
                run.strays.extend(unnamed.and_then(|it| source[it.0].number().ok()));
                run.suspect(Twist::DISTANCES, words.has(DISTANCE) && sign == 0);
                run.is_ordered = true;
            }
        }
    }
    // Squares that are tested together are alike, so if some are jumps, the rest were missed.
    for run in found.runs.iter_mut().filter(|run| run.form == Form::Branches) {
        let starts: HashSet<i64> = run.pairs.iter().map(|pair| pair.from.value).collect();
        let is_start = |number: &Number| starts.contains(&number.value);
        let partly_read = unmoved.iter().filter(|squares| squares.iter().any(is_start));
        run.strays.extend(partly_read.flatten().filter(|it| !is_start(it)));
    }
}

/// If `at` is a number that something is tested for, the name of that thing, or 0.
fn subject(source: &Source, at: usize) -> Option<usize> {
    if source.matches_any(at, CASES) {
        let switch = source[at].parent().max(2);
        return Some(if source[switch - 1].text == ")" { switch - 2 } else { 0 });
    }
    let name = || source.lead(at - 1).find(|&name| source[name].is_name());
    source.matches_any(at, TESTS).then(name)?
}

fn end_of_branch(source: &Source, test: usize) -> usize {
    let depth = source[test].indent + u16::from(!source[test - 1].is("case"));
    let ends = |&at: &usize| {
        source.matches(at, "$ ^!{|then") && source[at].indent < depth
            || source.matches(at, "if|elif|else|default|break|$")
            || source[at].text == "}" && source[at].partner() < test + 12
    };
    let end = (test + 1..test + 120).find(|at| ends(at) || subject(source, *at).is_some());
    end.unwrap_or(test + 120)
}

/// What is done with the number at `at`, if it is assigned, added, returned or passed on.
fn moved(source: &Source, at: usize) -> Option<Move> {
    let (name, call) = (|link| source.name_before(link), source[at].parent().max(1) - 1);
    let is_setter =
        source[call].has(SQUARE | ANY_JUMP | PLAYER | LINK) || source[call].text.starts_with("set");
    let target = match source[at - 1].text {
        _ if !source.matches(at, "# !+|-|*|/|%|]|.") => return None,
        "return" | "->" | "=>" | "?" | "~" => 0,
        "(" if source.matches(at, "return ( ^# )") => 0,
        "=" | "+=" | "-=" => Some(name(at - 1)).filter(|&name| name > 0)?,
        "+" | "-" => name(source.lead(at).find(|&link| source[link].is("=|return"))?),
        _ if is_setter && source.matches(at, "!# (|, ^# )|, !#") => call,
        _ => return None,
    };
    (!source[target].has(MEASURE)).then_some((at, target))
}

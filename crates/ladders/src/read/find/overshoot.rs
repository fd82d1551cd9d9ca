//! Claims for what a roll past the last square does, from the usual idioms of a game loop.
//!
//! A program that moves a token or works out its odds in some other way gets every rule as possible, so that the user
//! is asked.

use std::ops::Range;

use super::candidates::Claim;
use super::candidates::Strength::{Implied, Possible, Stated};
use super::play::{Play, Test};
use super::words::*;

/// Other uses of a roll, which may keep a token from passing the end.
const CAREFUL: &[&str] = &["@|] -|-= ROLL", "ROLL >|<|>=|<= @|100|(", "@|)|] >|<|>=|<= ROLL"];

pub(super) fn claims(play: &Play, last: i64) -> Vec<Claim> {
    let source = play.source;
    let claim =
        |rule, strength, at: usize| Claim::new("overshoot", rule, strength, source[at].line);
    let unknown = |at| ["stay", "win", "bounce"].map(|rule| claim(rule, Possible, at));
    let is_at_end = |test: &&Test| test.bound.is_none_or(|bound| bound.abs_diff(last) <= 1);
    let is_past = |test: &&Test| {
        let bound = test.bound.unwrap_or(last);
        bound >= last && source[test.at].is(if bound > last { ">=|<" } else { ">|<=" })
    };
    let (past, others): (Vec<_>, Vec<_>) =
        play.tests.iter().filter(is_at_end).take(50).partition(is_past);
    let mut claims = Vec::new();
    for test in past.iter().filter(|test| !test.is_loop) {
        // A token is also kept on the board to draw it, or to look up its square.
        let is_loose = source[test.at].is("<|<=") && !source.holds(&test.left, "+|TENTATIVE");
        let strength = if is_loose { Implied } else { Stated };
        match rule_of(play, test, last) {
            Some("stay") => claims.push(claim("stay", strength, test.at)),
            Some(rule) => claims.push(claim(rule, Stated, test.at)),
            None => claims.extend(play.moves.into_iter().flat_map(|_| unknown(test.at))),
        }
    }
    let is_capped = |&at: &usize| {
        let mut inside = at + 1..source[at + 1].partner().min(at + 30);
        let is_move = play.is_moved(&inside) || source.holds(&inside, "ROLL|SQUARE");
        is_move && inside.any(|at| source[at - 1].is("(|,") && after_last(play, at, last).is_some())
    };
    claims.extend(source.each("min (").find(is_capped).map(|at| claim("win", Stated, at)));
    if claims.iter().any(|claim| claim.strength != Implied) {
        return claims;
    }

    // With no test for a roll that is too big, whatever ends the game decides.
    let ends_game = |test: &&&Test| source[test.at].is(if test.is_loop { "<|<=" } else { ">=|>" });
    let is_sure = |test: &&&Test| play.moves.is_some() || test.wins && !test.is_loop;
    let ending = others.iter().filter(ends_game).find(is_sure);
    let short = others.iter().find(|test| !test.is_loop && source[test.at].is("<"));
    let is_careful = short.is_some() || source.all().any(|at| source.matches_any(at, CAREFUL));
    if let Some(test) = ending
        && (!is_careful || !claims.is_empty())
    {
        let rule = if bounces(play, &source.branch(test.at), last) { "bounce" } else { "win" };
        claims.push(claim(rule, if claims.is_empty() { Stated } else { Implied }, test.at));
    } else if let Some(test) = short.filter(|it| ending.is_none() && source.holds(&it.left, "+")) {
        claims.extend(play.moves.map(|_| claim("stay", Stated, test.at)));
    }
    let is_played = |test: &&&Test| play.moves.is_some() || test.is_loop && ends_game(test);
    let tested = past.iter().chain(&others).find(is_played).map(|test| test.at);
    claims.extend(tested.or_else(|| sign_of_play(play, last)).into_iter().flat_map(unknown));
    claims
}

/// Where a text moves a token towards some end, works out odds, or speaks of going beyond.
fn sign_of_play(play: &Play, last: i64) -> Option<usize> {
    let source = play.source;
    let is_end = |at: usize| {
        let is_last = source[at].value() == Some(last) && !play.paired.contains(&at);
        is_last || source[at].has(WIN) || source[at].is(">|>=|<=") && play.is_moved(&(at - 5..at))
    };
    let has_odds = source.mentions.has(CHANCE) && source.is_code(source.all());
    let odd = source.all().find(|&at| source.matches_any(at, &["1|1.0 .? / 6|6.0", "100 <|<= @"]));
    let hint = (has_odds || source.mentions.has(BEYOND)).then_some(source.all().start);
    let moves = play.moves.or(source.each("POSITION ++").next());
    let moves = if source.all().any(is_end) { moves } else { None };
    moves.or(odd).or(hint)
}

/// What becomes of a roll that `test` finds too big.
fn rule_of(play: &Play, test: &Test, last: i64) -> Option<&'static str> {
    let (source, own) = (play.source, play.source.branch(test.at));
    let is_guard = source[test.at].is("<|<=");
    let other = (own.end..own.end + 2).find(|&at| source[at].is("else|elif"));
    let branch = if is_guard { other.map_or(0..0, |at| source.branch(at)) } else { own.clone() };
    let is_set = |at: &usize| source.matches_any(*at, &["=|?|return ^_", "POSITION ( ^_"]);
    let set = || branch.clone().filter(is_set).filter(|at| !play.paired.contains(at));
    let mut ends = set().filter_map(|at| after_last(play, at, last));
    let is_capped = ends.any(|end| !source[end].is("-|+"));
    let restores = set().any(|at| source[source.last_of_path(at)].has(SQUARE | TENTATIVE | PLAYER));
    let takes_back = branch.clone().any(|at| source.matches(at, "-|-= ^@") && !play.names_size(at));
    // A test of where the roll would lead comes before the move.
    let is_tried = source.holds(&test.left, "+|TENTATIVE|ROLL") || !play.is_moved(&test.left);
    // A program that works out the excess uses it for something.
    let is_excess = |at: usize| {
        source.matches_any(at, &["= @ - ( ^_ -", "= ... - ^_ ;|$"])
            && after_last(play, at, last).is_some()
    };
    // A name such as `winning_square` in the test says nothing of the branch.
    let said = source.said(branch.start.max(source.last_of_path(test.at + 1) + 1)..branch.end);
    if bounces(play, &branch, last) {
        Some("bounce")
    } else if is_capped || branch.clone().any(is_excess) {
        // What is taken off the last square again may be a bounce.
        (is_capped && !source.holds(&branch, "-=|-")).then_some("win")
    } else if said.has(WIN) && !said.has(EXACT) && !takes_back {
        let wins_exactly = play.tests.iter().any(|it| it.wins && source[it.at].is("=="));
        (!is_guard && !restores && !wins_exactly).then_some("win")
    } else if is_guard {
        (takes_back
            || is_tried
                && source
                    .holds(&(source.line_of(test.at).start..own.end), "=|+=|?|return|POSITION"))
        .then_some("stay")
    } else {
        (takes_back || restores || is_tried && !source.holds(&branch, "-|%|-=")).then_some("stay")
    }
}

/// Whether the tokens count back from the last square: `100 - (at - 100)` or `200 - at`.
fn bounces(play: &Play, branch: &Range<usize>, last: i64) -> bool {
    let source = play.source;
    let counts_back = |at: usize| {
        let twice = play.values.sum(at).filter(|sum| Some(sum.0) == last.checked_mul(2));
        let end = twice.map(|sum| sum.1).or(after_last(play, at, last));
        let is_moved = source[at - 1].is("=") && play.is_token(source.name_before(at - 1))
            || source.matches_any(at, &["?|return ^_", "POSITION ( ^_"]);
        is_moved && end.is_some_and(|end| source.matches(end, "- !#"))
    };
    let is_doubled =
        source.holds(branch, "=|-=|return (? ^2 *") || source.holds(branch, "-= ... ) * 2");
    branch.clone().any(counts_back) || is_doubled || source.said(branch.clone()).has(BOUNCE)
}

/// If the last square is written at `at`, the token after it.
fn after_last(play: &Play, at: usize, last: i64) -> Option<usize> {
    let name = play.source.last_of_path(at);
    let end = name + if play.source.matches(name, "_ ( )") { 3 } else { 1 };
    match play.values.sum(at) {
        Some((value, end)) => (value == last).then_some(end),
        None => play.names_size(at).then_some(end),
    }
}

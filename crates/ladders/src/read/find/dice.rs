//! Claims for the die and for the roll that lets a token in, from a program or its settings.

use super::candidates::Claim;
use super::candidates::Strength::{Implied, Possible, Stated};
use super::play::Play;
use super::words::*;
use crate::words::joined;

pub(super) fn claims(play: &Play) -> Vec<Claim> {
    let source = play.source;
    // The faces of each die that is named, and the numbers of dice.
    let (mut dice, mut counts) = (Vec::new(), Vec::new());
    for call in source.each("RANDOM|next (|<|%|*|.|@").take(200) {
        let Some((low, high)) = faces(play, call) else { continue };
        let (line, before) = (source.line_of(call), call.saturating_sub(16)..call);
        let is_named = source.holds(&line, "ROLL")
            || source[line.start].is("return") && source.holds(&before, "ROLL");
        let is_added = line.clone().any(|at| play.rolls.contains(source[at].text));
        let is_like = low == 1 && ((4..=8).contains(&high) || source.holds(&before, "ROLL"));
        if (is_named || is_added || is_like) && !source.holds(&line, "LADDER|SNAKE") {
            let weak = if is_added { Implied } else { Possible };
            let strength = if is_named || (low, high) == (1, 6) { Stated } else { weak };
            // A program that draws from 0 may add the 1 elsewhere.
            let from_one = (1..=high + i64::from(high != 6)).collect();
            dice.extend((low == 0).then_some((from_one, strength, call)));
            dice.push(((low..=high).collect::<Vec<i64>>(), strength, call));
            let is_sum = source.matches(call, "_ ( ... ) ... + ... RANDOM");
            counts.extend(is_sum.then_some((2, Stated)));
        }
    }
    for &(name, at) in &play.values.assignments {
        let (token, text) = (&source[name], source[name].text.to_lowercase());
        let is_dice = text.contains("dice") && !text.contains("roll");
        let is_count = is_dice && token.has(COUNT) && !token.has(SIDE | UNKNOWN);
        let is_most = token.has(LAST) && !text.contains("rolls");
        let is_sides = token.has(SIDE) || source.is_bare || is_most;
        let face = |at: usize| source[at].value().filter(|face| (0..100).contains(face));
        let listed = (at + 1..source[at].partner()).step_by(2).take(40).map(face);
        let listed = listed.collect::<Option<Vec<i64>>>().filter(|faces| faces.len() > 2);
        let is_die = token.has(ROLL) && !token.has(OTHER | PLAYER | TURN);
        match source[at].value() {
            Some(count @ 2..=4) if is_die && is_count => counts.push((count, Stated)),
            Some(sides @ 3..=20) if is_die && is_sides => {
                dice.push(((1..=sides).collect(), Implied, at))
            }
            _ if token.is("die|dice|faces|\"faces\"|\"die\"") => {
                dice.extend(listed.map(|faces| (faces, Possible, at)))
            }
            _ if source.matches(name, "dice2|die2|dado2|dadu2 = ... RANDOM|ROLL ~(") => {
                counts.push((2, Possible))
            }
            _ => {}
        }
    }
    for at in source.each("ROLL").filter(|&at| source.matches(at, "@")) {
        let after = source[at + 1].partner().max(at) + 1;
        let stem = |at: usize| source[at].text.trim_end_matches(|c: char| c.is_ascii_digit());
        let other = source.last_of_path(after + 1);
        // In `dice = dice + dice`, the first is a running total.
        let is_second = after > at + 1 || source[other].text != source[at].text;
        let is_sum = source[after].text == "+" && stem(other) == stem(at) && is_second;
        counts.extend(is_sum.then_some((2, Stated)));
    }
    for at in source.each("dice|die|spinner ( #? ,? #? ,? ^# ,|)") {
        match source[at].value() {
            Some(count @ 2..=3) => counts.push((count, Possible)),
            Some(sides @ 4..=20) => dice.push(((1..=sides).collect(), Implied, at)),
            _ => {}
        }
    }
    let count = counts.into_iter().max_by_key(|count| count.1);
    if let Some(count) = count
        && dice.is_empty()
    {
        dice.push(((1..=6).collect(), count.1.min(Implied), source.all().start));
    }
    let mut claims = Vec::from_iter(entry(play));
    for (faces, strength, at) in dice {
        let (sides, line) = (faces.len(), source[at].line);
        let names = match count {
            _ if faces.iter().copied().eq(2..=12) => vec!["2d6".to_owned(), joined(faces, ",")],
            _ if !faces.iter().copied().eq(1..=sides as i64) => vec![joined(faces, ",")],
            Some((count, Stated)) => vec![format!("{count}d{sides}")],
            Some((count, _)) => vec![format!("d{sides}"), format!("{count}d{sides}")],
            None => vec![format!("d{sides}")],
        };
        claims.extend(names.iter().map(|die| Claim::new("die", die, strength, line)));
    }
    claims
}

/// The lowest and the highest number that the call at `call` draws.
fn faces(play: &Play, call: usize) -> Option<(i64, i64)> {
    let (source, line) = (play.source, play.source.line_of(call));
    let open = (call + 1..call + 3).find(|&at| source[at].text == "(")?;
    let inside = open..source[open].partner().clamp(open, line.end);
    let is_one = |at: usize| {
        let value = source[at].value().or_else(|| play.values.constant(source[at].text));
        !inside.contains(&at) && value == Some(1) && source.matches_any(at, &["+1", "+ ^_", "_ +"])
    };
    let from_one = source.holds(&line, "ceil|randi|sample") && !source.holds(&inside, "1");
    let one = i64::from(from_one || line.clone().any(is_one));
    let starts = ["@ ( ^_", "[|,|:|..|..=|...|= ^_", "> ( ^_"];
    let value = |at| play.values.sum(at).map(|sum| sum.0).or(play.values.constant(source[at].text));
    let arguments = inside.clone().filter(|&at| source.matches_any(at, &starts)).filter_map(value);
    let arguments: Vec<i64> = arguments.map(|value| value.clamp(-1, 99)).collect();
    let is_exclusive = source.holds(&line, "randrange|nextint|np|numpy|range")
        || source[call].is("next")
        || source.holds(&line, "gen_range|random_range ... ..");
    let scales = line.clone().filter(|&at| source.matches_any(at, &["*|%|mod (? ^_", "_ *"]));
    let scale = scales.filter_map(|at| play.values.term(at)).find(|term| (3..99).contains(&term.0));
    let (low, high) = match arguments[..] {
        [] => (one, scale?.0 - 1 + one + i64::from(source.holds(&line, "round"))),
        [1, 7] if !source[call].is("randint") => (1, 6),
        [sides] => (one, sides - 1 + one),
        [sides, 1] if source[call].is("sample") => (1, sides),
        [1, 2, .., high] if high == arguments.len() as i64 => (1, high),
        [low, high, ..] => (low + one, high + one - i64::from(is_exclusive)),
    };
    ((0..=2).contains(&low) && (3..=20).contains(&high)).then_some((low, high))
}

/// A test of the roll, beside a test that the token has not set out. Programs differ in how far
/// that roll moves it, so this is only possible.
fn entry(play: &Play) -> Option<Claim> {
    let source = play.source;
    let is_waiting = |at: usize| {
        let name = source.name_before(at);
        source.matches(at, "!% _ ^== 0") && play.is_token(name) && !source[name].has(TURN)
            || source[at].has(ENTERED)
    };
    let is_roll = |at: &usize| source[at - 1].has(ROLL) || play.rolls.contains(source[at - 1].text);
    let mut tests = source.each("==|!= 1|6").filter(is_roll);
    let first = tests.find(|&at| (at.saturating_sub(20)..at + 12).any(is_waiting))?;
    let rolls =
        if source.matches(first, "_ # ... ==|!= 1|6") { "1,6" } else { source[first + 1].text };
    Some(Claim::new("enter", rolls, Possible, source[first].line))
}

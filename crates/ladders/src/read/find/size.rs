//! Claims for the last square: from the tests that a program makes of a token, from names such as
//! `BOARD_SIZE`, and from grids.

use super::candidates::Strength::{self, Implied, Possible, Stated};
use super::candidates::{Claim, Pair};
use super::lists::is_round;
use super::play::Play;
use super::words::*;

const USUAL_LAST: i64 = crate::formats::USUAL_SIZE as i64;

/// A value, how firmly it is given, and its line.
type Size = (i64, Strength, u32);

/// `listed` is the last square if every square is listed, and `said` are the claims of prose.
pub(super) fn claims(
    play: &Play,
    jumps: &[Pair],
    listed: Option<i64>,
    said: &[Claim],
) -> Vec<Claim> {
    if let Some(last) = listed {
        return vec![Claim::new("size", last, Stated, jumps[0].from.line)];
    }
    let (source, squares) =
        (play.source, jumps.iter().flat_map(|pair| <[i64; 2]>::from(pair.squares())));
    let (highest, uses_zero) = (squares.clone().fold(0, i64::max), squares.min() == Some(0));
    // Where the jumps are put in an array, as in `next[3] = 13`: its length, and how it is read.
    let key = jumps.iter().map(|pair| pair.at[0]).find(|&key| source.matches(key, "@ [ ^# ]"));
    let is_array = |&at: &usize| key.is_some_and(|key| source[at].text == source[key - 2].text);
    let declared = source.all().find(is_array).filter(|&at| Some(at + 2) < key);
    let lengths = declared
        .map_or(0..0, |at| at..source.line_of(at).end)
        .filter(|&at| source[at - 1].is("[|(|*|;"));
    let length = lengths.filter_map(|at| Some(play.values.sum(at)?.0)).find(|&length| length > 9);
    let are_indices = source.matches(jumps[0].at[1], "[ ^# ]");
    let is_read_lower = are_indices || source.each("_ [ ... - 1 ]").any(|at| is_array(&at));
    let unbound =
        |pattern| play.tests.iter().any(|it| it.bound.is_none() && source.matches(it.at, pattern));
    let (ends_lower, wins_on_length) = (unbound("==|>=|!=|< ... - 1"), unbound("==|>= ... length"));

    let mut sizes = tested(play, jumps, highest);
    let is_tested = !sizes.is_empty();
    if !is_tested {
        let said = said.iter().filter(|claim| claim.setting == "size");
        let mut all = named(play, highest);
        all.extend(said.filter_map(|it| Some((it.value.parse().ok()?, it.strength, it.line))));
        // A large number with a weak name is in pixels.
        let fits = |it: &&Size| it.0 >= highest && (it.1 == Stated || is_near(it.0, highest));
        sizes.extend(all.iter().filter(fits));
        // A size that is barely too small is a mistake, and must not give way to the default.
        let is_short =
            |it: &&Size| (21..highest).contains(&it.0) && (it.0 > highest - 5 || source.is_bare);
        if sizes.is_empty() {
            sizes.extend(all.iter().find(is_short));
        }
        // A size far above the jumps may be that of another board, and a side may count a margin.
        let is_wide = |size: &Size| size.1 == Implied && size.0 == 11 * 11 && highest < USUAL_LAST;
        if let Some(&size) =
            sizes.iter().find(|it| it.1 > Possible && it.0 / 2 > highest || is_wide(it))
        {
            sizes.extend(unnamed(play, jumps, highest).iter().map(|it| (it.0, size.1, it.2)));
            sizes.extend(is_wide(&size).then_some((USUAL_LAST, Implied, size.2)));
        }
    }
    if sizes.is_empty() && (!source.is_bare || highest > USUAL_LAST || are_indices) {
        sizes = unnamed(play, jumps, highest);
        let is_doubted = ends_lower || are_indices || uses_zero || length == Some(USUAL_LAST);
        sizes.extend((is_doubted && sizes.is_empty()).then_some((
            USUAL_LAST,
            Implied,
            jumps[0].from.line,
        )));
    }
    // Of so many squares, the last may be one lower, if they are counted from 0.
    let numbered = |(size, strength, line): Size| {
        let is_one_over = !is_round(size) && is_round(size - 1) && !source.is_bare;
        let is_length = length == Some(size) && !wins_on_length;
        let is_lower = !is_tested && (is_length || ends_lower || is_one_over);
        let may_be_lower = is_read_lower
            || !is_tested && uses_zero && length != size.checked_add(1)
            || size == USUAL_LAST + 1;
        let lower = (size > highest && (is_lower || may_be_lower)).then(|| size - 1);
        let own = (lower.is_none() || !is_lower).then_some(size);
        own.into_iter().chain(lower).map(move |size| Claim::new("size", size, strength, line))
    };
    sizes.into_iter().flat_map(numbered).collect()
}

fn is_near(size: i64, highest: i64) -> bool {
    size <= USUAL_LAST.max(highest.saturating_mul(2)).saturating_add(1)
}

/// The squares that a token is tested against, where no jump lies beyond them.
fn tested(play: &Play, jumps: &[Pair], highest: i64) -> Vec<Size> {
    let (source, mut sizes) = (play.source, Vec::<Size>::new());
    let starts_on_highest = jumps.iter().any(|pair| pair.from.value == highest);
    let least = highest.saturating_add(i64::from(starts_on_highest && highest < USUAL_LAST));
    for test in &play.tests {
        let Some(bound) = test.bound.filter(|&bound| bound >= least) else { continue };
        let (operator, is_named) = (&source[test.at], !source[test.at + 1].is_number());
        let is_over = operator.is(">=|<") && is_round(bound - 1);
        let is_under = operator.is(">") && test.wins && is_round(bound.saturating_add(1));
        let shift = if is_round(bound) { 0 } else { i64::from(is_under) - i64::from(is_over) };
        let size = bound + shift;
        let is_one_under = !is_round(size) && is_round(size.saturating_add(1));
        // Lower squares are tested to find a token's row.
        let is_end = test.wins || (is_round(size) || is_one_under) && (highest <= 80 || size > 98);
        if is_named && (is_end || size > 98) || is_end && is_near(size, highest) {
            let strength = if operator.is("==|!=|=") { Stated } else { Implied };
            sizes.push((size, strength, operator.line));
            // `> 99` is a win on 100, or a roll past 99.
            if is_one_under && operator.is(">|<=") {
                sizes.push((size + 1, Implied, operator.line));
            }
        }
    }
    let top = sizes.iter().map(|size| size.0).max().unwrap_or(0);
    sizes.retain(|size| size.0 >= top - 1);
    sizes
}

fn named(play: &Play, highest: i64) -> Vec<Size> {
    let (source, values) = (play.source, &play.values);
    let is_drawn = source.holds(&source.all(), "canvas|pygame|ctx|screen|setsize|graphics");
    let (mut sizes, mut sides) = (Vec::new(), Vec::new());
    for &(name, at) in values.assignments.iter().filter(|it| !play.paired.contains(&it.1)) {
        let Some((value, _)) = values.sum(at).filter(|sum| !source[sum.1].is("/|*|x")) else {
            continue;
        };
        let (token, line) = (&source[name], source[at].line);
        let is_extent = token.is("width|height|board_width|board_height|boardWidth|boardHeight");
        let is_last = token.has(SQUARE | BOARD) && token.has(LAST | END | COUNT);
        let is_clear = is_last
            || token.has(SQUARES)
            || token.has(BOARD) && token.has(SIZE)
            || token.is("goal");
        let is_weak = token.has(SIZE | LAST) && !token.has(SQUARE | ANY_JUMP)
            || source.matches(name, "$ ^end :") && token.indent == 0;
        let is_side = token.has(SIZE) && (1..=32).contains(&value) && value + 5 <= highest;
        let size = if is_side { value * value } else { value };
        if (3..=50).contains(&value) && (is_extent || token.has(SIDE) && !token.has(OTHER | ROLL)) {
            sides.push((value, line));
        } else if token.has(OTHER | PLAYER | ROLL) {
            continue;
        } else if is_clear || is_weak && !token.has(UNKNOWN) {
            let is_firm = source.is_bare || is_clear && (!is_drawn || is_near(size, highest));
            sizes.push((size, if is_firm { Stated } else { Implied }, line));
        } else if is_weak && is_round(value) && highest <= 80 {
            sizes.push((value, Possible, line));
        }
    }
    let columns = sides.get(1).or(sides.first());
    sizes.extend(sides.first().zip(columns).map(|(rows, it)| (rows.0 * it.0, Implied, rows.1)));
    // `Board(8)`, `Board(10, 12)` or `Game(100, 2)`.
    for at in source.each("BOARD .? new? ^~(").filter(|&at| !source[at - 1].has(OTHER)) {
        let Some((first, end)) = values.sum(at + 1).filter(|first| first.0 > 2) else { continue };
        let area = values.sum(end + 1).map(|second| first.saturating_mul(second.0));
        let mut all = [Some(first), area, Some(first.saturating_mul(first))].into_iter().flatten();
        sizes.extend(all.find(|&size| size >= highest).map(|it| (it, Implied, source[at].line)));
    }
    sizes
}

/// Where the jumps stop well short of 100, or go past it, a round number above them may be the size.
fn unnamed(play: &Play, jumps: &[Pair], highest: i64) -> Vec<Size> {
    let source = play.source;
    let is_spare =
        |at: &usize| !source.name(*at).words.has(OTHER | ANY_JUMP) || source[at - 2].is("range");
    let spare = source.each("#").filter(|at| !play.paired.contains(at)).filter(is_spare);
    let rounded =
        |value: i64| [value, value.saturating_sub(1)].into_iter().find(|&it| is_round(it));
    let near =
        spare.filter_map(|at| Some((rounded(source[at].value()?)?, Possible, source[at].line)));
    let mut sizes: Vec<Size> =
        near.filter(|it| it.0 >= highest && it.0 / 2 < highest).take(3).collect();
    let is_crowded = jumps.len() > 3 && highest <= 64.min(9 * jumps.len() as i64);
    if highest > USUAL_LAST || is_crowded && source.mentions.has(ROLL) {
        let next = (highest..highest.saturating_add(10)).find(|&size| is_round(size));
        sizes.extend(next.map(|size| (size, Possible, jumps[0].from.line)));
    }
    sizes.retain(|size| highest > USUAL_LAST || highest <= 80 && size.0 < USUAL_LAST);
    sizes
}

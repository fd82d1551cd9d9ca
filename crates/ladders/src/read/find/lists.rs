//! Recognises jumps in flat lists of numbers: starts beside ends, a cell for each square, or
//! starts and ends in turn.

use super::candidates::{Candidates, Form, Pair, Twist};
use super::ends::{Ends, pair_up};
use super::source::{Name, Source};
use super::words::*;
use crate::game::Kind;
use crate::text::Number;

pub(super) const IN_TURN: &str = "this list could hold starts and ends in turn, or only starts";
const FEWEST_CELLS: usize = 10;

struct List<'a> {
    name: Name<'a>,
    /// Its own name, without those of the brackets around it.
    label: Name<'a>,
    /// Its bracket, or its first number.
    place: usize,
    numbers: Vec<usize>,
}

pub(super) fn recognise(found: &mut Candidates) {
    let source = found.source;
    let lists = lists(found);
    let names: Vec<Words> = lists.iter().map(|list| list.label.words).collect();
    for ([starts, ends], names) in pair_up(&names) {
        if !names.lists_squares || lists[starts].numbers.len() > 2 {
            add_parallel(found, &lists[starts], &lists[ends], Some(names));
        }
    }
    for rows in lists.chunk_by(|above, row| source[above.place].partner() + 2 == row.place) {
        add_grid(found, rows);
    }
    for (index, list) in lists.iter().enumerate() {
        add_cells(found, list.name, &list.numbers);
        // `snakes` and `snakeBites` are starts and ends, but `snake1` and `snake2` are two snakes.
        let stem = |list: &List| list.label.owner.replace(char::is_numeric, "");
        let is_partner = |other: &&List| {
            let is_next_row = source[list.place - 1].partner() == source[other.place].partner() + 1;
            let are_rows = is_next_row || source[other.numbers[0] - 1].is(";");
            let shape = |list: &List| (list.name.kind, list.numbers.len());
            shape(other) == shape(list) && (stem(other) != stem(list) || are_rows)
        };
        let is_named = list.name.kind != Kind::Either && list.numbers.len() > 2;
        if is_named && let Some(other) = lists[index + 1..].iter().take(3).find(is_partner) {
            add_parallel(found, list, other, None);
        }
    }
    lists.iter().for_each(|list| add_in_turn(found, list));
    // Two long lists side by side may be starts and ends, whatever they are called.
    for both @ [starts, ends] in lists.array_windows() {
        let is_unnamed = |list: &List| !list.name.words.has(ANY_JUMP) && is_given(source, list);
        if source.mentions.has(LADDER) && both.iter().all(is_unnamed) && starts.numbers.len() > 5 {
            add_parallel(found, starts, ends, None);
        }
    }
}

/// Every row of numbers that fills a bracket, or follows a name to the end of its line.
fn lists<'a>(found: &Candidates<'a>) -> Vec<List<'a>> {
    let source = found.source;
    let (mut lists, mut at) = (Vec::new(), source.all().start);
    while at < source.all().end {
        let (first, mut numbers) = (at, Vec::new());
        let parent = source[first].parent();
        while found.is_free(at) && (parent > 0 || source[at].line == source[first].line) {
            numbers.push(at);
            at += if source[at + 1].text == "," { 2 } else { 1 };
        }
        let is_bracketed = source[first - 1].is("(|[|{|;") && source[at].is(")|]|}|;");
        let is_line = source[first - 1].is(":|=") && source[at].line != source[first].line;
        let is_whole = if parent > 0 { is_bracketed } else { is_line && is_even(source, &numbers) };
        let place = if parent > 0 { parent } else { first };
        // Short rows of a list are tuples.
        if is_whole && numbers.len() + source.lead(place).take(1).count() > 2 {
            // `np.array([1, 2])` has the name of what it is assigned to.
            let label = source.label(place - usize::from(source[place - 1].text == "("));
            lists.push(List { name: source.name(place), label, place, numbers });
        }
        at = at.max(first + 1);
    }
    lists
}

/// Whether the list is given to a name, unlike a row or a call's arguments.
fn is_given(source: &Source, list: &List) -> bool {
    source.lead(list.place).any(|at| source[at].is("=|:"))
}

/// Whether all the numbers are parted alike, unlike those of `4 14, 9 31`.
pub(super) fn is_even(source: &Source, numbers: &[usize]) -> bool {
    let gap = |two: &[usize]| (two[1] - two[0], source[two[0] + 1].text == ",");
    numbers.windows(3).all(|three| gap(&three[..2]) == gap(&three[1..]))
}

/// Whether the numbers only rise, or only fall.
pub(super) fn is_monotonic(source: &Source, numbers: &[usize]) -> bool {
    let values = || numbers.iter().map(|&at| source[at].value());
    values().is_sorted() || values().rev().is_sorted()
}

/// Without names for their `ends`, lists of one kind must all go one way.
fn add_parallel(found: &mut Candidates, starts: &List, others: &List, ends: Option<Ends>) {
    let is_free = found.is_free(starts.numbers[0]) && found.is_free(others.numbers[0]);
    let mut words = starts.name.words | others.name.words;
    let kind = starts.name.kind.or(words.suggested_kind());
    let both = starts.numbers.iter().zip(&others.numbers);
    let pairs: Vec<Pair> = both.filter_map(|(&from, &to)| found.pair([from, to], kind)).collect();
    let is_one_way = pairs.iter().all(|pair| pair.direction() == pairs[0].direction());
    let is_whole = pairs.len() == starts.numbers.len().max(others.numbers.len());
    let is_unnamed = ends.is_none() && starts.name.kind == Kind::Either;
    let is_known = ends.is_some() || is_unnamed || is_one_way || words.has(DISTANCE);
    words.0 |= if words.suggested_kind() == Kind::Either { 0 } else { JUMP };
    if !is_free || !is_whole || !is_known || words.has(OTHER) {
        return;
    }
    for pair in pairs {
        let (pair, is_known) = ends.map_or((pair, true), |ends| ends.direct(pair));
        let run = found.add(Form::Lists, Name { words, ..starts.name }, starts.place, pair);
        run.is_ordered = ends.is_some();
        run.doubt = is_unnamed.then_some("nothing says that these two lists are starts and ends");
        run.suspect(Twist::TURNED, !is_known);
        run.suspect(Twist::DISTANCES, words.has(DISTANCE));
    }
}

/// Rows of cells are one list if the plain cells hold their own numbers, which fixes their order.
fn add_grid(found: &mut Candidates, rows: &[List]) {
    let cells: Vec<usize> = rows.iter().flat_map(|row| row.numbers.iter().copied()).collect();
    if rows.len() > 2 && cells.iter().skip(1).all(|&at| found.source[at].value() > Some(0)) {
        add_cells(found, rows[0].name, &cells);
    }
}

/// A cell for each square. Most must be plain: 0, -1 or the square's own number.
pub(super) fn add_cells(found: &mut Candidates, name: Name, cells: &[usize]) {
    let source = found.source;
    let numbers: Vec<Number> = cells.iter().filter_map(|&at| source[at].number().ok()).collect();
    if numbers.len() < cells.len().max(FEWEST_CELLS) || !found.is_free(cells[0]) {
        return;
    }
    // What a plain cell holds: this many times its index, and this much more.
    let jumps = |(times, more): (i64, i64)| {
        numbers.iter().zip(0..).filter(move |(cell, index)| cell.value != times * index + more)
    };
    let mut plains = [(0, 0), (0, -1), (1, 0), (1, 1)].into_iter();
    let Some(plain) = plains.find(|&it| 2 * jumps(it).count() < cells.len()) else { return };
    let (first, is_distance) = (plain.0 * plain.1, numbers.iter().any(|cell| cell.value < -1));
    // A number far off the board in the last cell only marks the goal.
    let count = cells.len() as i64;
    for (&to, index) in jumps(plain).filter(|it| it.1 + 1 < count || it.0.value <= count) {
        let pair = Pair::new(Number { value: first + index, ..to }, to, name.kind);
        let run = found.add(Form::Lists, name, cells[0], Pair { is_distance, ..pair });
        (run.is_ordered, run.last_square) = (true, Some(first + count - 1));
        run.suspect(Twist::FROM_ONE, plain.0 == 0 && is_round(count));
    }
    found.explain(cells.iter().copied());
}

/// Whether boards come in this size.
pub(super) fn is_round(size: i64) -> bool {
    size > 0 && (size % 10 == 0 || size.isqrt().pow(2) == size)
}

/// `Map.of(4, 14, 9, 31)`. A plain list may as well hold only starts.
fn add_in_turn(found: &mut Candidates, list: &List) {
    let source = found.source;
    let (twos, []) = list.numbers.as_chunks::<2>() else { return };
    let is_map = source.matches_any(list.place, &["map|immutablemap . of ^(", "{ # #"]);
    let pairs: Vec<Pair> = twos.iter().filter_map(|&two| found.pair(two, list.name.kind)).collect();
    let is_named = list.label.words.has(ANY_JUMP) && list.label.words.end().is_none();
    let could_be = is_named
        && is_given(source, list)
        && !is_monotonic(source, &list.numbers)
        && !pairs.iter().any(Pair::is_contrary);
    let is_sure = is_map || list.name.kind != Kind::Either && pairs.len() > 4;
    if pairs.len() >= twos.len().max(2) && found.is_free(list.numbers[0]) && (is_map || could_be) {
        for pair in pairs {
            found.add(Form::Lists, list.name, list.place, pair).doubt =
                (!is_sure).then_some(IN_TURN);
        }
    }
}

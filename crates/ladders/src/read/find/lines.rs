//! Recognises jumps that are typed: `4 14`, `L 4 14`, `4 -> 14, 9 -> 31`, or in a sentence.
//!
//! A number that a word beside it explains, as in `36 squares`, is set aside. The rest pair up.

use std::ops::Range;

use super::candidates::Strength::{Possible, Stated};
use super::candidates::{Candidates, Form, Twist};
use super::lists::{IN_TURN, add_cells, is_even, is_monotonic};
use super::source::{Name, Source};
use super::words::*;
use crate::game::Kind;

const LINKS: &str = "->|=>|>|-|--|~|to|:|=";

/// Numbers that are no end of a jump.
const EXPLAINED: &[&str] = &[
    // Dates and grids.
    "# ~-|/ # ~-|/ #",
    "# ~-|/ ^# ~-|/ #",
    "# ~-|/ # ~-|/ ^#",
    "# x|by|/ #",
    "# x|by|/ ^#",
    // Counts and settings, which may be ranges.
    "!ANY_JUMP ^# PLAYER|ROLL|SIDE|MEASURE|sided|%",
    "# -|to # PLAYER|ROLL|SIDE|MEASURE|SQUARES",
    "!DISTANCE|up|down ^# SQUARES",
    "PLAYER|ROLL|SIDE|SIZE|SQUARES|MEASURE :|=|,|from|between? ^#",
    "PLAYER|ROLL|SIDE|SIZE|SQUARES|MEASURE :|=|,|from|between? # -|to|and ^#",
    "ANY_JUMP ... ^# ~(",
];
const EXPLAINED_ALONE: &[&str] = &["BOARD|LAST|COUNT :|=|,? ^#", "UNKNOWN|START|END :|= ^#"];
const COUNTS: &[&str] =
    &["!#|-|->|to ^# ladders|snakes|chutes|jumps", "$|,|and ^1 LADDER|SNAKE $|,|and"];

struct Line {
    tokens: Range<usize>,
    words: Words,
    numbers: Vec<usize>,
    pairs: Vec<[usize; 2]>,
    /// Whether nothing but their order pairs the numbers up.
    is_flat: bool,
}

/// `may_count` says whether a first line of two numbers could be counts, as a judge's is.
pub(super) fn recognise(found: &mut Candidates, may_count: bool) {
    let source = found.source;
    let is_outside = |line: &Range<usize>| source[source[line.start].parent()].partner() == 0;
    let typed =
        source.lines.iter().filter(|&line| is_outside(line) && !source.is_code(line.clone()));
    let lines: Vec<Line> = typed.map(|tokens| line(found, tokens.clone())).collect();
    let is_lone = |line: &Line| line.tokens.len() == 1 && line.numbers.len() == 1;
    for column in lines.chunk_by(|a, b| is_lone(a) && is_lone(b)) {
        let cells: Vec<usize> = column.iter().flat_map(|line| line.numbers.clone()).collect();
        add_cells(found, Name::default(), &cells);
    }
    // For each line, how many pairs follow it without a break.
    let mut following = vec![0; lines.len() + 1];
    for (index, line) in lines.iter().enumerate().rev().filter(|it| !it.1.pairs.is_empty()) {
        following[index] = line.pairs.len() as i64 + following[index + 1];
    }
    let squares = lines.iter().skip(1).flat_map(|line| line.pairs.concat());
    let highest = squares.filter_map(|at| source[at].value()).max().unwrap_or(0);
    let mut is_counted = false;
    for (index, line) in lines.iter().enumerate() {
        let values: Vec<i64> = line.numbers.iter().filter_map(|&at| source[at].value()).collect();
        let (at, below) = (line.tokens.start, following[index + 1]);
        let is_first = index == 0 && line.words == Words(0);
        let is_header = is_first && may_count && below > 1 && source.matches(at, "# ,|;? # $");
        let nearly_counts = |a: i64, b| a.saturating_add(b).abs_diff(below) <= 1 + below as u64 / 5;
        let is_name = |line: &&Line| line.words != Words(0) && line.pairs.is_empty();
        match values[..] {
            [count] if is_lone(line) => {
                let players = lines[index + 1..].iter().take(12).take_while(is_name).count();
                let is_size = is_first && count != below && count >= highest && found.is_free(at);
                if is_size {
                    found.claim("size", count, Stated, at);
                }
                let area = count.saturating_mul(count);
                if is_first && !is_size && count != below && (highest..=400).contains(&area) {
                    found.claim("size", area, Possible, at);
                }
                is_counted |= count == below;
                found.explain((is_size || count == below || count == players as i64).then_some(at));
            }
            [a, b] if is_header && (nearly_counts(a, b) || b == below && a >= highest) => {
                let Some(pair) = found.pair([at, line.numbers[1]], Kind::Either) else { continue };
                let run =
                    found.add(Form::Lines, Name { owner: "counts", ..Name::default() }, 0, pair);
                run.doubt = Some("this line could be a jump, or could count the lines below it");
                // Those that count their lines this way start on square 1.
                found.claim("start", 1, Possible, at);
            }
            [rows, columns, count] if count == below && rows.saturating_mul(columns) >= highest => {
                found.claim("size", rows.saturating_mul(columns), Possible, at);
                found.explain(line.numbers.iter().copied());
            }
            _ => line.pairs.iter().for_each(|&pair| add_pair(found, line, pair, is_counted)),
        }
    }
}

fn line(found: &mut Candidates, tokens: Range<usize>) -> Line {
    let (source, words) = (found.source, found.source.words(tokens.clone()));
    // In a row of a board that is drawn in text, a number's place is half of its meaning.
    let blanks =
        tokens.clone().filter(|&at| source.matches(at, "*|. !~*|.") && !source.matches(at, "~*|."));
    let is_drawn = blanks.count() > 3;
    let mut numbers: Vec<usize> =
        tokens.clone().filter(|&at| !is_drawn && found.is_free(at)).collect();
    let (is_alone, is_total) = (numbers.len() == 1, source[tokens.start].has(TOTAL));
    let may_explain = words != Words(0) || source.holds(&(tokens.start..tokens.start + 5), "-|/");
    let explainable = if may_explain { &numbers[..] } else { &[] };
    for &at in explainable {
        let is_year = source[at].value().is_some_and(|year| (1900..2100).contains(&year));
        let is_setting = is_year && words != Words(0) || source.matches_any(at, EXPLAINED_ALONE);
        let is_count = source.matches_any(at, COUNTS);
        if is_count {
            found.claim(source[at + 1].words.kind().noun(), source[at].text, Stated, at);
        }
        let is_ordinal = source[at].text.ends_with(['h', 'd', 't']);
        let is_other = is_total || is_count || is_ordinal || is_alone && is_setting;
        found.explain((is_other || source.matches_any(at, EXPLAINED)).then_some(at));
    }
    numbers.retain(|&at| found.is_free(at));
    if numbers.len() > 2 && numbers.len() % 2 == 1 && is_index(source, numbers[0]) {
        found.explain([numbers.remove(0)]);
    }
    let is_linked = |two: &[usize]| {
        let has = |list| (two[0]..two[1]).any(|at| source[at].is(list));
        two[1] < two[0] + 6 && has(LINKS) && !has(",|;|.")
    };
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    if numbers.len() > 2 && numbers.windows(2).any(is_linked) {
        pairs.extend(numbers.array_windows().filter(|two| is_linked(&two[..])));
        pairs.dedup_by(|next, last| next[0] == last[1]);
    } else if numbers.len() == 2 || numbers.len().is_multiple_of(2) && !is_even(source, &numbers) {
        pairs = numbers.as_chunks().0.to_vec();
    }
    let rises = |&[from, to]: &[usize; 2]| source[from].value() < source[to].value();
    let (twos, rest) = numbers.as_chunks();
    let is_mixed = !is_monotonic(source, &numbers);
    let is_one_way = twos.iter().all(|two| rises(two) == rises(&twos[0]));
    let is_flat = pairs.is_empty() && rest.is_empty() && twos.len() > 2 && is_mixed && is_one_way;
    if is_flat && !words.has(UNKNOWN) {
        pairs.extend(twos);
    }
    Line { tokens, words, numbers, pairs, is_flat }
}

/// Whether the number at `at` numbers its line, as in `1. 4 -> 14` or `Snake 2: 16 to 6`.
fn is_index(source: &Source, at: usize) -> bool {
    let index = source.lines.partition_point(|line| line.end <= at);
    let first = |index: usize| source.lines.get(index)?.clone().find_map(|at| source[at].value());
    let follows =
        |index: usize| first(index).is_some_and(|it| it.checked_add(1) == first(index + 1));
    source[at + 1].is(".|)|:|=") || follows(index) || follows(index.wrapping_sub(1))
}

fn add_pair(found: &mut Candidates, line: &Line, [from, to]: [usize; 2], is_counted: bool) {
    let (source, first) = (found.source, line.tokens.start);
    let (heading_line, heading) = source.heading(source[first].line);
    let around = source.line_of(from);
    let is_sentence = around.clone().filter(|&at| source[at].has(UNKNOWN)).count() > 3;
    // The nearest name before the pair, or else one after it. In prose, only one close by.
    let reach =
        if is_sentence { from.max(first + 8) - 8..(to + 4).min(around.end) } else { around };
    let names = (reach.start..to).rev().chain(to..reach.end).chain([first]);
    let named = names.map(|at| source[at].words).find(|words| words.has(ANY_JUMP));
    let is_listed = source[first].words == Words(0) || !line.words.has(UNKNOWN | OTHER);
    let words = match named {
        Some(named) => named.only(ANY_JUMP) | line.words.only(PAST),
        None if is_sentence || !is_listed => line.words.only(UNKNOWN | OTHER),
        None => heading.only(ANY_JUMP) | Words(if is_counted { JUMP } else { 0 }),
    };
    // A heading with other words may be only a title.
    let kind =
        if named.is_none() && heading.has(UNKNOWN | ANY_END) { Kind::Either } else { words.kind() };
    let owner = if words.has(UNKNOWN | OTHER) { "other" } else { words.kind().noun() };
    let (form, home) = if is_sentence { (Form::Sentences, 0) } else { (Form::Lines, heading_line) };
    let (name, home) = (Name { words, kind, owner }, home as usize);
    let Some(mut pair) = found.pair([from, to], kind) else {
        let run = found.run(form, name, home);
        run.fault = run.fault.take().or(source[from].number().and(source[to].number()).err());
        return;
    };
    let is_ordered = source.holds(&(from..to), "->|=>|to");
    let near = source.words(from.max(first + 2) - 2..to.min(from + 12));
    if !pair.is_distance && (near.has(DISTANCE) && !is_ordered || source.matches(to, "# SQUARES")) {
        let is_back = near.has(BACK) || kind == Kind::Snake || source[to - 1].is("down");
        pair = pair.by_distance(is_back);
    }
    let is_clock = source.matches(from, "# ~: ~#") && pair.from.value < 24 && pair.to.value < 60;
    let is_date = source[to].text.starts_with('0') && line.words.has(UNKNOWN);
    let is_time = source[to].text.len() == 2 && (is_clock && !words.has(ANY_JUMP) || is_date);
    let run = found.add(form, name, home, pair);
    run.suspect(Twist::DISTANCES, heading.only(DISTANCE | UNKNOWN).0 == DISTANCE);
    run.doubt = run.doubt.or(line.is_flat.then_some(IN_TURN));
    let are_times = is_time && (run.pairs.len() == 1 || run.words.has(OTHER));
    (run.is_ordered, run.words) = (is_ordered, words | Words(if are_times { OTHER } else { 0 }));
}

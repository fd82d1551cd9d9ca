//! Recognises jumps that are written one by one in code or data: with named ends, as tuples, or
//! as keys with values.

use super::candidates::{Candidates, Form, Twist};
use super::ends::Ends;
use super::lists::is_monotonic;
use super::source::{Name, Source};
use super::words::*;
use crate::text::tokens::Class;

/// The most tokens that one jump is spread over.
const MOST_TOKENS: usize = 60;

/// The ways to give a number a name, and how far before the number that stands.
const FIELDS: &[(&str, usize)] = &[
    (":|=|=> ^#", 2),
    ("< _ > ^#", 2),
    ("= (|{ ^# )|}", 3),
    ("(|{ ^# )|}", 2),
    // "From 4 to 14" is read with its sentence.
    ("TOP|BOTTOM ^#", 1),
];
/// `[14, "ladder"]` or `{step: 14, type: "ladder"}`.
const TAGGED: &[&str] = &["[|( ^# , ANY_JUMP", "{ !OTHER|START : ^# , _ : ANY_JUMP }"];
const OPERANDS: &[&str] =
    &["+|-|*|/|%|==|!=|<|<=|>=|+=|-=|..|..= ^#", "# +|-|*|/|%|==|!=|<=|>=|..|..= !>"];

/// `{start: 4, end: 14}`, `<snake head="16" tail="6"/>`, or the same on two lines of YAML.
pub(super) fn recognise_fields(found: &mut Candidates) {
    let source = found.source;
    let record = |at: usize| source[at - usize::from(source.matches(at, "(|{ ^# )|}"))].parent();
    let mut waiting: Option<(usize, Words)> = None;
    for at in source.each("#") {
        let Some(words) = field_name(source, at) else { continue };
        let open = record(at);
        let near = waiting.filter(|&(first, _)| record(first) == open && at < first + MOST_TOKENS);
        // After `position`, a name such as `newPosition` or `move` is where it leads.
        let leads_on = words.0 == LINK || words.has(POSITION) && words.end().is_none();
        let is_plain = |first: Words| first == first.only(SQUARE | POSITION) && first != words;
        let as_end = |first| if leads_on && is_plain(first) { Words(END) } else { words };
        let ends = near.and_then(|(_, first)| Ends::of(first, as_end(first)));
        let ends = ends.filter(|ends| !(ends.lists_squares && source.is_block(open)));
        let Some(((first, its_words), ends)) = near.zip(ends) else {
            waiting =
                if words.end().is_some() || near.is_none() { Some((at, words)) } else { near };
            continue;
        };
        waiting = None;
        let (mut name, mut home) = (source.name(open), source.home(open));
        if source.is_block(open) {
            let is_data = open == 0 && !source.is_code(first - 3..at);
            let (line, above) =
                if is_data { source.heading(source[first].line) } else { (0, Words(0)) };
            let words = (source.label(first).words | above).only(ANY_JUMP);
            name = Name { words, kind: words.kind(), owner: "" };
            home = if is_data { line as usize } else { source.home(at) };
        }
        // As in `type: 'ladder'`. A key such as `isSnake` may be false.
        let inside = (open + 1..source[open].partner()).take(MOST_TOKENS);
        let kinds = inside.filter(|&at| source.matches(at, "ANY_JUMP !:|=|."));
        let (kinds, both) =
            (kinds.map(|at| source[at].words).collect::<Words>(), its_words | words);
        let is_constant = open == 0 && source.holds(&source.line_of(at), ", UNKNOWN = #");
        let is_snake = both.has(OF_SNAKE) && source.mentions.has(ANY_JUMP);
        name.words.0 |= (kinds | both).only(ANY_JUMP).0 | if is_snake { JUMP } else { 0 };
        match found.pair(ends.ordered([first, at]), kinds.kind().or(name.kind)) {
            Some(pair) if ends.lists_squares && pair.to.value < 1 => found.explain([first, at]),
            Some(pair) => {
                let (pair, is_known) = ends.direct(pair);
                let run = found.add(Form::Fields, name, home, pair);
                (run.is_ordered, run.is_data, run.words) = (true, true, run.words | name.words);
                run.doubt = is_constant.then_some("these two constants may be no jump");
                run.suspect(Twist::TURNED, !is_known);
                run.suspect(Twist::DISTANCES, words.0 == LINK);
            }
            None => {}
        }
    }
}

/// The words of the key or setter that the number at `at` is the whole value of.
fn field_name(source: &Source, at: usize) -> Option<Words> {
    let key = &source[at - FIELDS.iter().find(|field| source.matches(at, field.0))?.1];
    let is_other = key.has(OTHER) || key.has(DISTANCE) && !key.has(POSITION);
    let is_end = key.has(ANY_END | SQUARE | ANY_JUMP | LINK) && !is_other;
    (is_end && !source.matches_any(at, OPERANDS)).then_some(key.words)
}

/// `(4, 14)`, `put(4, 14)` or `Ladder(Square(4), Square(14))`.
pub(super) fn recognise_tuples(found: &mut Candidates) {
    let source = found.source;
    for open in source.each("(|[|{") {
        let Some(mut row) = tuple(found, open) else { continue };
        if source.matches(open, "# :|=>|= ^_") && source[open - 2].text != source[row[0]].text {
            row.insert(0, open - 2);
        }
        let (name, home) = (source.name(open), source.home(open));
        let is_named = name.words.has(ANY_JUMP);
        // A longer row is a number and a jump, or a jump with the squares along it.
        let number = found.run(Form::Tuples, name, home).pairs.len() as i64 + 1;
        let is_counted = number > 1 || source.holds(&(open + 7..open + 30), "(|[|{ 2 , # , #");
        if row.len() == 3 && is_named && is_counted && source[row[0]].value() == Some(number) {
            found.explain([row.remove(0)]);
        }
        let is_unbroken = row[row.len() - 1] <= row[1] + 2 * (row.len() - 2);
        let last = if is_unbroken && is_monotonic(source, &row) { row.len() - 1 } else { 1 };
        let ends = [row[0], row[last]];
        let pair = found.pair(ends, name.kind);
        let (Some(pair), true) = (pair, row.len() == 2 || is_named) else { continue };
        let run = found.add(Form::Tuples, name, home, pair);
        // The key of a map is the start, whatever the map is called.
        run.is_ordered |= source.matches(row[0], "put|set|insert|emplace ( ^#");
        run.suspect(Twist::INDICES, source.matches_any(row[0], &[". get ( ^# )", "@ ( ^0 )"]));
        run.is_data = source.matches(home, "= ^[|{");
    }
}

/// The numbers in the bracket at `open`, if there are a few and each is a whole item.
fn tuple(found: &Candidates, open: usize) -> Option<Vec<usize>> {
    let (source, close) = (found.source, found.source[open].partner());
    // An end with two numbers is a place in a picture, and so is an index.
    let is_place = source[open - 1].is(":|=") && source[open - 2].words.end().is_some();
    if close > open + MOST_TOKENS || is_place || source.matches(open, "@|] ^~[") {
        return None;
    }
    let numbers = (open..close).filter(|&at| found.is_free(at) && source[at].value().is_some());
    let is_item = |&at: &usize| {
        let is_wrapped = source[open].text == "("
            && source.matches(at, "(|[ ^# )|]")
            && source[at + 2].is(",|)");
        let is_whole = source[at - 1].is("(|[|{|,") && source[at + 1].is(")|]|}|,");
        let is_end = at + 3 == close && source.matches(at, "# , new? ANY_JUMP ( ... ^# ) ) )");
        let is_own = is_end || source[at - usize::from(is_wrapped)].parent() == open;
        is_own && (is_whole || close == open + 3)
    };
    let is_key = |at: usize| source[at].parent() == open && source.matches(at, "# :|=>|->|to");
    let row: Vec<usize> = numbers.clone().filter(is_item).collect();
    // A long list is no jump, unless it is one of several such.
    let is_row =
        row.len() == 2 || row.len() > 2 && source.lead(open).all(|at| source[at].text != "=");
    (is_row && !numbers.into_iter().any(is_key)).then_some(row)
}

/// `{4: 14}`, `4 to 14`, `next[4] = 14`, `next(4), do: 14` or `cells[16] = Snake(6)`.
pub(super) fn recognise_keys(found: &mut Candidates) {
    let source = found.source;
    for key in source.each("#").filter(|&key| source[key].parent() > 0) {
        let is_clause = source.matches(key, "( ^# ) , do :");
        let is_index = is_clause || source.matches(key, "[|( ^# ]|) =|.|:|=>|->");
        let link = key + if is_clause { 4 } else { 1 + usize::from(is_index) };
        if !found.is_free(key) || !is_index && !source[link].is(":|=|=>|->|to") {
            continue;
        }
        let is_between = |&at: &usize| source[at].is_name() || source[at].is(":|=|=>|.|::|(|{|[");
        let value = (link + 1..link + 10).find(|at| !is_between(at)).unwrap_or(link);
        let between = source.words(link + 1..value);
        let lines = if source[link + 1].class == Class::Open { 2 } else { 0 };
        let is_tagged = source.matches_any(value, TAGGED) && value <= link + 4;
        let is_plain = value == link + 1
            || is_tagged
            || between.has(ANY_JUMP | END | SQUARE) && !between.has(OTHER);
        let is_part = source.matches_any(key, OPERANDS) || source.matches_any(value, OPERANDS);
        let is_value = found.is_free(value) && source.matches(value, "# !:|.");
        if !is_plain || is_part || !is_value || source[value].line > source[key].line + lines {
            continue;
        } else if source.matches(value, "( ^# , #") {
            // In `4: Ladder(4, 14)` the key only repeats the start.
            found.explain((source[value].text == source[key].text).then_some(key));
            continue;
        }
        let place = key - usize::from(is_index);
        let mut name = source.name(place);
        name.words = name.words | between.only(ANY_JUMP);
        // `snakes[0][1] = 6` is the end of the jump that `snakes[0][0]` starts.
        let is_start = |&at: &usize| {
            source.matches(at, "] [ 0 ] = ^#") && source[at - 6].text == source[key - 3].text
        };
        let start = if source.matches(key, "# ] [ ^#") {
            (source[key].text == "1").then(|| (key.max(20) - 14..key).find(is_start)).flatten()
        } else {
            Some(key)
        };
        if let Some(pair) =
            start.and_then(|at| found.pair([at, value], between.kind().or(name.kind)))
        {
            let run = found.add(Form::Keys, name, source.home(place), pair);
            run.suspect(Twist::DISTANCES, between.has(DISTANCE));
            (run.is_ordered, run.is_data, run.words) = (true, true, run.words | name.words);
        }
    }
}

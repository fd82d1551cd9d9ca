//! What speaks for a run of pairs being jumps, and which numbers near the jumps are unexplained.

use std::collections::HashSet;

use super::candidates::{Candidates, Form, Pair, Run};
use super::source::Source;
use super::words::*;
use crate::game::Kind;
use crate::text::Number;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// They are something else.
    None,
    /// A few that go one way, which could be the other half of a board.
    Half,
    /// They are shaped like jumps.
    Shape,
    /// So shaped, in a text about the game or under a name for moves.
    Context,
    /// They are named as jumps, or are all that the text holds.
    Name,
}

/// The evidence for each run, unless one that is named as jumps is damaged.
pub(super) fn weigh_all(Candidates { runs, source, .. }: &Candidates) -> Result<Vec<Evidence>> {
    // Higher numbers are in pixels, unless a long list of jumps has them too.
    let long = runs.iter().filter(|run| run.words.has(ANY_JUMP) && run.pairs.len() > 30);
    let most = long.flat_map(Run::squares).fold(200, i64::max).saturating_mul(2);
    let weigh = |run: &Run| {
        let (evidence, open) = (weigh(run, source, most), &source[run.home]);
        let is_open = open.is("[|{") && open.partner() == 0 && !source.is_block(run.home);
        match &run.fault {
            Some(fault) if evidence == Evidence::Name => Err(fault.clone()),
            _ if evidence == Evidence::Name && is_open && !run.is_typed() => {
                Err(Error::syntax(open.line, "this list of jumps never closes")
                    .with_help("was all of it copied?"))
            }
            _ => Ok(if run.pairs.is_empty() { Evidence::None } else { evidence }),
        }
    };
    runs.iter().map(weigh).collect()
}

fn weigh(run: &Run, source: &Source, most: i64) -> Evidence {
    let (words, mentions, count) = (run.words, source.mentions, run.pairs.len());
    let (highest, is_prose) = (run.squares().max().unwrap_or(0), run.form == Form::Sentences);
    let (is_listed, is_of_game) = (run.is_typed() && !is_prose, mentions.has(LADDER | SNAKE));
    let is_arcade = mentions.has(ARCADE) && !mentions.has(LADDER) && !is_listed;
    let is_drawing = highest > 200 && run.pairs.iter().any(Pair::is_contrary) && !is_listed;
    let is_story =
        run.is_typed() && words.has(PAST) || is_prose && !words.has(ANY_JUMP) && mentions.has(PAST);
    // The 0 and 1 of `ladders[0] = 4; ladders[1] = 9` only number the items.
    let is_numbered = count > 2 && run.lists_every_square();
    let is_flag = (highest <= 2 || is_numbered) && !source.is_bare && run.fault.is_none();
    let is_shaped = is_shaped(run) && highest <= most;
    let is_jump = words.has(JUMP) && (is_of_game || is_listed || source.is_short || is_shaped);
    let is_all = source.is_bare && !words.has(UNKNOWN) && run.form != Form::Branches;
    let both_ways = run.pairs.iter().any(|it| it.direction() != run.pairs[0].direction());
    let is_move = words.has(LINK | SQUARE | BOARD | PLAYER) || run.form == Form::Branches;
    let is_keyed = (is_move || source.is_short) && run.is_ordered || words.has(LINK);
    let is_plausible = highest <= most
        && run.pairs.iter().all(|it| it.from.value > 0 && it.to.value != it.from.value);
    let is_few = is_plausible && highest > 12 && (2..4).contains(&count) && run.is_ordered;
    let is_half = is_plausible
        && !both_ways
        && (count > 1 && highest > 12 || is_listed || run.is_data || run.is_ordered);
    match () {
        _ if words.has(OTHER) || is_arcade || is_drawing || is_story || is_flag => Evidence::None,
        _ if words.has(LADDER | SNAKE) || is_jump || is_all => Evidence::Name,
        // Sentences whose numbers all rise give ranges.
        _ if is_prose && !both_ways => Evidence::None,
        _ if is_shaped && (is_of_game || is_keyed && both_ways) => Evidence::Context,
        _ if is_shaped => Evidence::Shape,
        _ if is_few && (words.has(LINK) || is_move && is_of_game && both_ways) => Evidence::Context,
        _ if is_half => Evidence::Half,
        _ => Evidence::None,
    }
}

/// Whether the starts are scattered and the ends varied, unlike those of any other table.
fn is_shaped(run: &Run) -> bool {
    let (starts, ends): (HashSet<i64>, HashSet<i64>) = run.pairs.iter().map(Pair::squares).unzip();
    let step = |[a, b]: &[Pair; 2]| b.from.value.wrapping_sub(a.from.value);
    let steps: HashSet<i64> = run.pairs.array_windows().map(step).collect();
    let count = run.pairs.len();
    let in_a_row = starts.iter().filter(|start| starts.contains(&start.wrapping_add(1))).count();
    let is_scattered = steps.len() > 1 && ends.iter().any(|&end| end > 12) && 2 * in_a_row < count;
    let lowest = i64::from(run.last_square.is_none());
    (is_scattered || run.last_square.is_some())
        && 10 * starts.len() >= 9 * count
        && 2 * ends.len() > count
        // In the record of a game, each move begins where another ended.
        && 2 * starts.intersection(&ends).count() < count
        && 4 * run.pairs.iter().filter(|pair| pair.from.value == pair.squares().1).count() < count
        && run.pairs.iter().all(|pair| pair.from.value >= lowest && pair.squares().1 >= 0)
}

/// A number that is among these runs, or is called a snake or a ladder, and that
/// nothing has used or explained. In a bare list, a damaged number is one too.
pub(super) fn stray(found: &Candidates, runs: &[&Run]) -> Option<Result<Number>> {
    let source = found.source;
    let is_list = |run: &&&Run| matches!(run.form, Form::Tuples | Form::Keys | Form::Fields);
    let mut homes: HashSet<usize> = runs.iter().filter(is_list).map(|run| run.home).collect();
    let tuples = runs.iter().filter(|run| run.form == Form::Tuples).flat_map(|run| &run.pairs);
    homes.extend(tuples.map(|pair| source[pair.at[1]].parent()));
    homes.retain(|&home| source[home].partner() > home && !source.is_block(home));
    let typed = runs.iter().filter(|run| matches!(run.form, Form::Lines | Form::Table));
    let typed = typed.map(|run| run.lines()).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    let goes = |kind| runs.iter().flat_map(|run| &run.pairs).any(|it| it.direction() == kind);
    let is_half = !goes(Kind::Ladder) || !goes(Kind::Snake);
    let squares: HashSet<i64> = runs.iter().flat_map(|run| run.squares()).collect();
    let is_stray = |&at: &usize| {
        let (line, parent) = (source[at].line, source[at].parent());
        let is_item = parent > 0 && !source[parent - 1].is(":|=") && !source.is_applied(parent);
        let is_inside =
            homes.contains(&parent) || is_item && homes.contains(&source[parent].parent());
        let is_near =
            |[first, last]: [u32; 2]| source.is_bare || (first - 1..=last + 1).contains(&line);
        let is_remark = source.line_of(at).len() > 3
            && source.holds(&source.line_of(at), "UNKNOWN|MEASURE|SQUARE|LAST|ROLL");
        let is_in_row = source.matches(at, "# ,|; # $") && source[parent].partner() == 0;
        let is_beside = typed.is_some_and(is_near) && (parent == 0 && !is_remark || is_in_row);
        let (words, value) = (source.name(at).words, source[at].value().unwrap_or(0));
        let is_listed = source[at - 1].is("(|[|{|,") && !source.matches(parent, "@|] ^~[");
        let is_named = words.kind() != Kind::Either && !words.has(OTHER | COUNT | SIZE);
        let is_square = if is_half { 2..201 } else { 13..100 }.contains(&value);
        let is_unused =
            is_named && (is_listed || words.end().is_some()) && !squares.contains(&value);
        let is_row = parent == 0 && found.is_free(at + 2) && source[at + 2].line == line;
        let is_labelled = source[at - 1].is(":|=") && source[at - 2].is_name();
        (is_inside || is_beside) && !is_labelled
            || is_square && (is_unused || is_row && typed.is_some() && is_half)
    };
    let free = source.all().filter(|&at| found.is_free(at)).filter(is_stray);
    let own = runs.iter().flat_map(|run| &run.strays).copied().map(Ok);
    own.chain(free.map(|at| source[at].number())).find(|number| number.is_ok() || source.is_bare)
}

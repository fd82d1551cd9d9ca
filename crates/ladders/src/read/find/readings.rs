//! Spells out the arbiter's verdict: a reading for each set of jumps and each likely setting.

use std::collections::{HashMap, HashSet};

use super::arbiter::{Verdict, likely};
use super::candidates::{Candidates, Claim, Pair, Run, Twist};
use super::play::Play;
use super::words::{ANY_JUMP, TEST};
use super::{dice, evidence, overshoot, size};
use crate::game::Kind;
use crate::read::account::Account;
use crate::read::question::{Found, Setting};
use crate::text::Number;
use crate::words::counted;
use crate::{Overrides, Result};

/// One way to take some pairs: the jumps, and that way in words.
type Way = (Vec<Pair>, &'static str);

const RULES: [[&str; 2]; 4] =
    [["start", "0"], ["die", "d6"], ["overshoot", "stay"], ["enter", "any"]];

pub(super) fn add_all(
    to: &mut Found,
    found: &Candidates,
    verdict: &Verdict,
    given: &Overrides,
) -> Result<()> {
    let play = Play::new(found);
    if let Some((run, why)) = verdict.doubt {
        to.doubt(found.runs[run].lines()[0], why);
    }
    let claims = [found.claims.clone(), play.start(), dice::claims(&play)].concat();
    let setting = |claims: &[Claim], [name, default]: [&'static str; 2]| Setting {
        name,
        values: likely(claims, name, default),
    };
    for board in &verdict.boards {
        let runs: Vec<&Run> = board.iter().map(|&run| &found.runs[run]).collect();
        let account = account(to, found, &runs)?;
        for (jumps, way) in ways(to, &runs, &play, given) {
            check_counts(to, found, &jumps);
            let listed = runs.iter().find_map(|run| run.last_square);
            let listed = listed.map(|last| last + i64::from(way == Twist::FROM_ONE.ways[1]));
            let size = setting(&size::claims(&play, &jumps, listed, &claims), ["size", "100"]);
            let last = given.size.map_or(size.values[0].0.parse().unwrap_or(0), |it| it as i64);
            let claims = [&claims[..], &overshoot::claims(&play, last)].concat();
            let settings = [size].into_iter().chain(RULES.map(|rule| setting(&claims, rule)));
            let ends = jumps.iter().map(|it| [it.from, Number { value: it.squares().1, ..it.to }]);
            to.add(&ends.collect::<Vec<_>>(), way, settings.collect(), &account, given)?;
        }
    }
    Ok(())
}

/// Where these runs are, and what they leave out.
fn account(to: &mut Found, found: &Candidates, runs: &[&Run]) -> Result<Account> {
    let mut account = Account::default();
    account.is_named = runs.iter().any(|run| run.words.has(ANY_JUMP));
    runs.iter().for_each(|run| account.read(run.lines()));
    let taken: HashSet<_> = runs.iter().flat_map(|run| &run.pairs).map(Pair::squares).collect();
    let is_left = |run: &&Run| run.pairs.iter().any(|it| !taken.contains(&it.squares()));
    for run in found.runs.iter().filter(|run| run.pairs.len() > 2).filter(is_left) {
        account.leave(run.lines(), &(counted(run.pairs.len() as u64, "pair") + " of numbers"));
    }
    if let Some(Number { value, line }) = evidence::stray(found, runs).transpose()? {
        to.doubt(line, &format!("{value} stands among the jumps, but is not part of one"));
        to.stray_line = Some(line);
        account.leave([line; 2], &format!("the {value}"));
    }
    Ok(account)
}

/// Asks if the jumps are too few for their text, or not as many as its title says.
fn check_counts(to: &mut Found, found: &Candidates, jumps: &[Pair]) {
    let source = found.source;
    let is_meant = source.is_code(source.line_of(jumps[0].at[0])) && !source.mentions.has(TEST);
    let is_brief = source.is_short || source.is_bare && source.all().len() < 60;
    if jumps.len() < 3 && !is_brief && !is_meant {
        to.doubt(jumps[0].from.line, "so few jumps in so long a text may be only an example");
    }
    for kind in [Kind::Ladder, Kind::Snake] {
        let listed = jumps.iter().filter(|pair| pair.direction() == kind).count() as u64;
        let mut counts = found.claims.iter().filter(|claim| claim.setting == kind.noun());
        let is_right = counts.clone().any(|count| count.value == listed.to_string());
        if let Some(Claim { value, line, .. }) = counts.next()
            && !is_right
        {
            let listed = counted(listed, kind.noun());
            to.doubt(*line, &format!("this counts {value}, but the text lists {listed}"));
        }
    }
}

/// The ways in which the runs' pairs could be meant.
fn ways(to: &mut Found, runs: &[&Run], play: &Play, given: &Overrides) -> Vec<Way> {
    let is_signed = |pair: &Pair| pair.is_distance && pair.to.value != -1;
    let (source, has_signs) = (play.source, runs.iter().flat_map(|run| &run.pairs).any(is_signed));
    let jumps: Vec<Pair> = runs.iter().flat_map(|run| directed(run, has_signs)).collect();
    let own = runs.iter().filter_map(|run| Some((run.twist?, run.lines()[0])));
    let added =
        source.each("@|] +=|-=|+|- ANY_JUMP [").map(|at| (Twist::DISTANCES, source[at].line));
    let contrary = jumps.iter().filter(|pair| pair.is_contrary());
    let contrary = contrary.map(|it| (Twist::CONTRARY, it.from.line));
    // A token that begins on -1 calls the first square 0.
    let tested = |name| jumps.iter().any(|it| source[it.at[0].saturating_sub(2)].text == name);
    let is_token = |name| play.tokens.contains(name) || tested(name);
    let begun = source.each("@ = -1").filter(|&at| is_token(source[at].text));
    let begun = begun.map(|at| (Twist::INDICES, source[at].line));
    let mut twists = own.chain(added).chain(contrary).chain(begun);
    if let Some((twist, line)) = twists.find(|it| it.0.why != Twist::DISTANCES.why || !has_signs) {
        to.doubt(line, twist.why);
        let twisted = jumps.iter().copied().map(twist.apply).collect();
        return vec![(jumps, twist.ways[0]), (twisted, twist.ways[1])];
    }
    let way = if has_signs { "each jump is given as its start and a distance" } else { "" };
    let may_have_rivals = !given.has("jumps") && !runs[0].is_typed();
    may_have_rivals.then(|| rivals(to, &jumps)).flatten().unwrap_or(vec![(jumps, way)])
}

/// A program with two jumps from one square takes the first or the last.
fn rivals(to: &mut Found, jumps: &[Pair]) -> Option<Vec<Way>> {
    let by_start = |pair: &Pair| (pair.from.value, *pair);
    let last: HashMap<_, _> = jumps.iter().map(by_start).collect();
    let first: HashMap<_, _> = jumps.iter().rev().map(by_start).collect();
    let second = jumps.iter().find(|it| first[&it.from.value].squares() != it.squares())?;
    to.doubt(second.from.line, &format!("square {} has two jumps", second.from.value));
    let kept = |map: &HashMap<i64, Pair>| jumps.iter().map(|it| map[&it.from.value]).collect();
    Some(vec![(kept(&first), "with the first of them"), (kept(&last), "with the last of them")])
}

/// The run's pairs, with those that go against their kind settled where that is clear.
fn directed(run: &Run, has_signs: bool) -> Vec<Pair> {
    // One sign makes a distance of every end that is written the same way.
    let is_distance = |pair: &Pair| has_signs && (pair.is_distance || !run.is_typed());
    let mut pairs: Vec<Pair> =
        run.pairs.iter().map(|it| Pair { is_distance: is_distance(it), ..*it }).collect();
    for kind in [Kind::Ladder, Kind::Snake] {
        let own = pairs.iter_mut().filter(|pair| pair.kind == kind);
        let (contrary, others): (Vec<_>, Vec<_>) = own.partition(|pair| pair.is_contrary());
        let is_end_first = others.is_empty() && contrary.len() > 1 && !run.is_ordered && !has_signs;
        // A program takes a jump from its key, whatever the list is called.
        let is_keyed = run.is_ordered && !run.is_typed() && !others.is_empty();
        let is_as_written = is_keyed || contrary.len().min(others.len()) > 2;
        for pair in contrary {
            *pair = if is_end_first { pair.turned() } else { *pair };
            pair.kind = if is_as_written { Kind::Either } else { kind };
        }
    }
    pairs
}

//! Races edits on a few boards that the text fails. Only those that do better go on to more.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Attempt, STEPS, Search, is_right};
use crate::candidates::{Score, Test};

/// For each round of a race: its failing tests, its passing ones, and how many edits may go on.
const ROUNDS: [(usize, usize, usize); 3] = [(3, 0, 50), (1, 4, 12), (8, 14, 4)];
/// Edits are raced this many at a time, so that a likely one is not kept waiting.
const BATCH: usize = 250;

const MOST_CUT_SHORT: usize = 20;

/// An edit in a race, with its scores so far and what they have gained.
pub(super) struct Runner {
    pub edit: usize,
    pub scores: Vec<Score>,
    gain: i64,
}

impl Search<'_, '_> {
    /// The tests that were run, and the edits that did better on them, the cheapest first.
    pub(super) async fn race(&mut self, base: &mut Attempt) -> (Vec<usize>, Vec<Runner>) {
        let (mut passing, mut failing): (Vec<usize>, Vec<usize>) =
            (0..base.scores.len()).partition(|&test| base.scores[test] == Score::Right);
        let batch = self.order.iter().skip(base.tried).take(BATCH).map(|it| it.1);
        let batch = batch.filter(|&edit| base.edits.iter().all(|&it| self.bench.agree(it, edit)));
        let mut runners: Vec<Runner> =
            batch.map(|edit| Runner { edit, scores: Vec::new(), gain: 0 }).collect();
        base.tried += BATCH;
        // The fault cannot be seen in the way that candidates are run.
        if failing.is_empty() {
            (runners, base.tried) = (Vec::new(), self.order.len());
        }
        // So few are right only by luck.
        if 4 * passing.len() < failing.len() {
            passing.clear();
        }
        // Ignoring snakes mends many a board, and only these few show what it spoils.
        let mut telling: Vec<usize> =
            passing.extract_if(.., |it| needs_snakes(&self.tests[*it])).collect();
        // Each way of failing may have a fault of its own, so the first round has one of each.
        let mut kinds = HashSet::new();
        let mut opening: Vec<usize> = failing
            .iter()
            .copied()
            .filter(|&it| kinds.insert(base.scores[it].min(Score::Wrong)))
            .collect();
        failing.retain(|it| !opening.contains(it));
        let mut run = Vec::new();
        for (failing_count, passing_count, most) in ROUNDS {
            let mut round = std::mem::take(&mut opening);
            round.extend(take_spread(&mut telling, passing_count / 2));
            round.extend(take_spread(&mut passing, passing_count.saturating_sub(round.len())));
            round.extend(take_spread(&mut failing, failing_count + passing_count - round.len()));
            let tests: Vec<Test> = round.iter().map(|&test| self.tests[test].clone()).collect();
            let sets: Vec<Vec<usize>> =
                runners.iter().map(|it| [&base.edits[..], &[it.edit]].concat()).collect();
            let mut all = self.bench.scores(self.trial, &sets, &tests).await;
            if run.is_empty() && round.iter().all(|&test| base.scores[test] == Score::Stopped) {
                self.allow_more_steps(&sets, &tests, &mut all).await;
            }
            for (runner, scores) in runners.iter_mut().zip(all) {
                let old = || round.iter().map(|&test| &base.scores[test]);
                let is_stopped = |score: &Score| !score.is_answer();
                if base.edits.is_empty() && scores.iter().all(is_stopped) && !old().all(is_stopped)
                {
                    self.ruinous.insert(runner.edit);
                }
                runner.gain += old().zip(&scores).map(gain).sum::<i64>();
                runner.scores.extend(scores);
            }
            run.extend(round);
            let is_safeguard = |it: &mut Runner| {
                base.edits.is_empty() && it.gain == 0 && self.bench.edits[it.edit].is_safeguard
            };
            let safeguards: Vec<Runner> = runners.extract_if(.., is_safeguard).collect();
            runners.retain(|runner| runner.gain > 0);
            let old: Vec<Score> = run.iter().map(|&test| base.scores[test]).collect();
            let merit = |it: &Runner| estimated_gain(&base.scores, &old, &it.scores);
            runners.sort_by_cached_key(|it| (Reverse(merit(it)), it.edit));
            runners.truncate(most.max(runners.partition_point(|it| is_right(&it.scores))));
            runners.extend(safeguards);
        }
        (run, runners)
    }

    /// A text that crashes early does not show how many steps it needs. Edits that get it past the
    /// crash may, and if one is then right, more are allowed from now on.
    async fn allow_more_steps(
        &mut self,
        sets: &[Vec<usize>],
        tests: &[Test],
        all: &mut [Vec<Score>],
    ) {
        let usual = self.bench.candidates.steps;
        let is_cut_short = |&at: &usize| all[at].iter().all(|&it| it == Score::OutOfSteps);
        let places: Vec<usize> =
            (0..sets.len()).filter(is_cut_short).take(MOST_CUT_SHORT).collect();
        let sets: Vec<_> = places.iter().map(|&at| sets[at].clone()).collect();
        for steps in STEPS.into_iter().filter(|&steps| steps > usual) {
            self.bench.candidates.steps = steps;
            let again = self.bench.scores(self.trial, &sets, tests).await;
            if again.iter().any(|scores| is_right(scores)) {
                return places.into_iter().zip(again).for_each(|(at, scores)| all[at] = scores);
            }
        }
        self.bench.candidates.steps = usual;
    }
}

/// Many an edit mends some boards by chance while it spoils others, so a loss counts double.
fn gain((old, new): (&Score, &Score)) -> i64 {
    let points = |score: &Score| [0, 0, 1, 2, 5][*score as usize];
    let gain = points(new) - points(old);
    if *old == Score::Right { 2 * gain } else { gain }
}

fn needs_snakes(test: &Test) -> bool {
    test.iter().any(|case| {
        let ladders = case.jumps().iter().copied().filter(|jump| jump.is_ladder());
        let without = case.board().to_builder().jumps(ladders).build();
        without.and_then(|board| board.fewest_rolls()).is_ok_and(|rolls| rolls != case.rolls())
    })
}

/// Takes up to `count` of them, from all over the list.
fn take_spread(list: &mut Vec<usize>, count: usize) -> Vec<usize> {
    let step = list.len().div_ceil(count.max(1)).max(1);
    let taken: Vec<usize> = list.iter().copied().step_by(step).take(count).collect();
    list.retain(|it| !taken.contains(it));
    taken
}

/// What a change from `old` to `new` on a sample would come to on `all`. A sample has more than
/// its share of failing tests, so they are scaled apart from the passing ones.
pub(super) fn estimated_gain(all: &[Score], old: &[Score], new: &[Score]) -> i64 {
    let scaled = |passes: bool| {
        let is_alike = |score: &Score| (*score == Score::Right) == passes;
        let pairs = || old.iter().zip(new).filter(|pair| is_alike(pair.0));
        let count = all.iter().filter(|it| is_alike(it)).count() as i64;
        pairs().map(gain).sum::<i64>() * count / pairs().count().max(1) as i64
    };
    scaled(true) + scaled(false)
}

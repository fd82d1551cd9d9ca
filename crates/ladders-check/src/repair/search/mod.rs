//! Decides which edits to try, alone and together.
//!
//! Once every edit has been tried alone, they are tried on top of the best of those, since there
//! may be several faults. The budget is a count of runs, so a busy machine finds the same fix.

mod race;

use std::cmp::Reverse;
use std::collections::HashSet;

use self::race::{Runner, estimated_gain};
use super::bench::{Bench, TESTS_A_REQUEST};
use crate::candidates::{Score, Test};
use crate::confirm::Finding;
use crate::hunt::{self, Tried};
use crate::job::StopKind;
use crate::trial::{Trial, is_large};

const MOST_EDITS: usize = 3;
/// For the solution's own text, and for each text that the search begins again from.
const MOST_RUNS: [usize; 2] = [40_000, 12_000];
/// A solution whose runs are slower than this gets fewer of them.
const SECONDS_A_RUN: f64 = 0.002;
/// What a whole check counts for.
const RUNS_A_CHECK: usize = 4_000;

const TESTS: usize = 300;
const MOST_SQUARES: u64 = 100;

/// Edits of equal merit mostly do the same thing, and must not crowd out the others.
const MOST_ALIKE: usize = 3;

/// Steps for each square: the least of these that lets the solution answer as it really does.
const STEPS: [u64; 3] = [30, 250, 3000];
const TESTS_OF_STEPS: usize = 16;

/// Added to the cost of an edit that by itself only makes the solution crash or hang.
const COST_OF_RUIN: usize = 3;

/// Some edits made together, and how far the search has gone on top of them.
#[derive(Default)]
struct Attempt {
    edits: Vec<usize>,
    /// What the edits are thought to gain over all the tests.
    merit: i64,
    scores: Vec<Score>,
    tried: usize,
}

pub struct Search<'a, 'b> {
    pub trial: &'a mut Trial<'b>,
    pub bench: Bench,
    /// The best edit that mends half of the failing tests and spoils none, after its merit.
    pub suspect: Option<(i64, usize)>,
    /// The board that was reported comes first. One that refutes a likely fix is added.
    tests: Vec<Test>,
    /// Each edit that can be run, after its cost.
    order: Vec<(usize, usize)>,
    ruinous: HashSet<usize>,
    /// The edits that do better than the text, though not well enough.
    attempts: Vec<Attempt>,
    /// How many edits the text has had already.
    made: usize,
    checks: usize,
    slowness: f64,
}

fn is_right(scores: &[Score]) -> bool {
    scores.iter().all(|&score| score == Score::Right)
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(trial: &'a mut Trial<'b>, bench: Bench, failed: &Test) -> Self {
        let most = trial.generator.terms.fit(MOST_SQUARES);
        let boards = hunt::ordinary(trial.generator).take(10 * TESTS);
        let boards = boards.filter(|case| case.board().size() <= most).map(|case| vec![case]);
        let tests = [failed.clone()].into_iter().chain(boards).take(TESTS).collect();
        let (suspect, order, ruinous, attempts, made, checks) = Default::default();
        Self { trial, bench, suspect, tests, order, ruinous, attempts, made, checks, slowness: 1.0 }
    }

    /// Begins again from a text that has had `made` edits.
    pub fn begin_again(&mut self, bench: Bench, made: usize) {
        (self.bench, self.made) = (bench, made);
        (self.ruinous, self.attempts) = Default::default();
    }

    /// The best edit, and the best two if they do better still.
    pub fn leads(&self) -> Vec<Vec<usize>> {
        let best = |count: usize| {
            let attempts =
                self.attempts.iter().filter(|it| it.edits.len() == count && it.merit > 0);
            attempts.max_by_key(|it| (it.merit, Reverse(it.edits.iter().sum::<usize>())))
        };
        let pair = best(2).filter(|pair| best(1).is_some_and(|it| it.merit < pair.merit));
        best(1).into_iter().chain(pair).map(|it| it.edits.clone()).collect()
    }

    fn is_spent(&self) -> bool {
        let runs = (self.bench.runs as f64 * self.slowness) as usize;
        runs >= MOST_RUNS[usize::from(self.made > 0)] || self.trial.caller.is_late()
    }

    pub async fn run(&mut self) -> Option<Vec<usize>> {
        let runnable = self.bench.build(self.trial).await;
        self.order = runnable.iter().map(|&it| (self.bench.edits[it].cost.into(), it)).collect();
        let mut root = Attempt::default();
        if !self.order.is_empty() {
            self.allow_steps().await;
            root.scores = self.scores(&[]).await;
            let usual = SECONDS_A_RUN * TESTS_A_REQUEST as f64;
            self.slowness = (self.trial.caller.pace() / usual).max(1.0);
        }
        while root.tried < self.order.len() && !self.is_spent() {
            if let Some(fix) = self.extend(&mut root).await {
                return Some(fix);
            }
        }
        for (cost, _) in self.order.iter_mut().filter(|it| self.ruinous.contains(&it.1)) {
            *cost += COST_OF_RUIN;
        }
        self.order.sort_unstable();
        while !self.is_spent() {
            let next = self.next_attempt()?;
            let mut base = self.attempts.remove(next);
            if let Some(fix) = self.extend(&mut base).await {
                return Some(fix);
            }
            self.attempts.push(base);
        }
        None
    }

    /// A likely edit on top of the second best comes before an unlikely one on top of the best.
    fn next_attempt(&mut self) -> Option<usize> {
        self.attempts.sort_by_key(|it| (it.edits.len(), Reverse(it.merit)));
        let attempts = &self.attempts;
        let singles = attempts.partition_point(|it| it.edits.len() == 1);
        let key = |(at, it): (usize, &Attempt)| {
            let rank = if at < singles { at } else { 2 * (at - singles) + 1 };
            Some((self.order.get(it.tried)?.0 + rank, at))
        };
        attempts.iter().enumerate().filter_map(key).min().map(|it| it.1)
    }

    async fn allow_steps(&mut self) {
        if self.bench.symptoms.runs_away {
            self.bench.candidates.steps = STEPS[usize::from(self.bench.may_take_many_steps())];
            return;
        }
        let mut best = (usize::MAX, STEPS[0]);
        for steps in STEPS {
            self.bench.candidates.steps = steps;
            let tests = &self.tests[..TESTS_OF_STEPS.min(self.tests.len())];
            let scores = self.bench.scores(self.trial, &[vec![]], tests).await.remove(0);
            // A search that goes astray on a board or two must not make every hang costly.
            let stopped = scores.iter().filter(|&&it| it == Score::OutOfSteps).count();
            best = best.min((stopped / 4, steps));
            if best.0 == 0 {
                break;
            }
        }
        self.bench.candidates.steps = best.1;
    }

    async fn scores(&mut self, edits: &[usize]) -> Vec<Score> {
        self.bench.scores(self.trial, &[edits.to_vec()], &self.tests).await.remove(0)
    }

    /// Races the next batch of edits on top of `base`. Those that only do better join `attempts`.
    async fn extend(&mut self, base: &mut Attempt) -> Option<Vec<usize>> {
        if base.scores.len() < self.tests.len() {
            base.scores = self.scores(&base.edits).await;
        }
        let (tests, runners) = self.race(base).await;
        let old: Vec<Score> = tests.iter().map(|&test| base.scores[test]).collect();
        let mut seen = HashSet::new();
        for Runner { edit, mut scores, .. } in runners {
            let mut next = Attempt { edits: [&base.edits[..], &[edit]].concat(), ..<_>::default() };
            next.edits.sort_unstable();
            next.merit = base.merit + estimated_gain(&base.scores, &old, &scores);
            let pairs = || old.iter().zip(&scores).filter(|pair| *pair.0 != Score::Right);
            if self.made + base.edits.len() == 0
                && old.iter().zip(&scores).all(|(old, new)| new >= old)
                && 2 * pairs().filter(|pair| *pair.1 == Score::Right).count() >= pairs().count()
                && self.suspect.is_none_or(|(merit, _)| merit < next.merit)
            {
                self.suspect = Some((next.merit, edit));
            }
            if is_right(&scores) && !self.is_spent() {
                scores = self.scores(&next.edits).await;
                next.merit = base.merit + estimated_gain(&base.scores, &base.scores, &scores);
                if is_right(&scores) {
                    let edits = self.simplified(next.edits.clone()).await;
                    if self.check(&self.bench.text(&edits)).await.is_none() {
                        return Some(edits);
                    }
                }
            }
            let alike = self
                .attempts
                .iter()
                .filter(|it| (it.edits.len(), it.merit) == (next.edits.len(), next.merit));
            let is_new = alike.count() < MOST_ALIKE
                && seen.insert(scores)
                && self.attempts.iter().all(|it| it.edits != next.edits);
            let is_better =
                next.merit > base.merit || next.merit == 0 && self.bench.edits[edit].is_safeguard;
            if is_new && is_better && self.made + next.edits.len() < MOST_EDITS {
                self.attempts.push(next);
            }
        }
        None
    }

    /// Leaves out each edit that is not needed. One that only switches a statement off drops it.
    async fn simplified(&mut self, mut edits: Vec<usize>) -> Vec<usize> {
        for at in (0..edits.len()).rev() {
            let fewer = [&edits[..at], &edits[at + 1..]].concat();
            if !fewer.is_empty() && is_right(&self.scores(&fewer).await) {
                edits = fewer;
            } else if let Some(removal) = self.bench.removal_for(edits[at])
                && self.order.iter().any(|it| it.1 == removal)
                && fewer.iter().all(|&it| self.bench.agree(it, removal))
                && is_right(&self.scores(&[&fewer[..], &[removal]].concat()).await)
            {
                edits[at] = removal;
            }
        }
        edits
    }

    /// What a whole check finds, with a seed that has played no part so far.
    pub async fn check(&mut self, text: &str) -> Option<Finding> {
        let (caller, settings) = (self.trial.caller, self.trial.settings);
        self.checks += 1;
        let seed = settings.seed.wrapping_add((self.checks as u64) << 32);
        let generator = self.trial.generator.with_seed(seed);
        caller.set_progress(0.0, "checking a fix");
        let mut trial = self.trial.of_source(&generator, text);
        let finding = hunt::hunt(&mut trial, &mut Tried::default()).await?;
        self.bench.runs += (RUNS_A_CHECK as f64 / self.slowness) as usize;
        caller.set_progress(0.0, "looking for a fix");
        self.bench.candidates.is_sanitized |= finding.fault.stop == Some(StopKind::Overrun);
        if !finding.cases.is_empty() && !is_large(&finding.cases) {
            self.tests.push(finding.cases.clone());
        }
        Some(finding)
    }
}

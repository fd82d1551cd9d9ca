//! Tries boards until one fails: small ones, then the largest, and last the odd ones.

use std::collections::BTreeMap;

use ladders::Jump;
use ladders::generate::{Case, Generator, Stream};

use super::candidates::{Candidates, Score, counting_steps};
use super::confirm::{self, Finding};
use super::odd::{self, oddity};
use super::trial::{Pace, Trial, is_large};
use super::{Job, Language};

/// How many small boards a pass takes; and how many where each needs a process of its own.
const BOARDS: usize = 1200;
pub(crate) const FEWER_BOARDS: usize = 500;

/// For each square, in a program that is restarted. One that takes more is left to the clock.
const STEPS: u64 = 2000;

/// How many boards a program gets first, and how many a function does.
const FIRST_BOARDS: usize = 2;
const FIRST_CALLS: usize = 40;

/// Walking this far takes longer than a snake and a ladder do.
const ZIGZAG_SQUARES: u64 = 32;

/// Batches grow until they take about this long, so that little is run after the first failure.
const SECONDS_A_BATCH: f64 = 0.25;

#[derive(Default)]
pub(crate) struct Tried {
    pub boards: usize,
    pub by_origin: BTreeMap<&'static str, usize>,
    pub most_squares: u64,
    pub most_jumps: usize,
    pub slowest: f64,
    /// Kept only for boards that the user brings.
    pub answers: Vec<String>,
}

impl Tried {
    pub(super) fn add(&mut self, cases: &[Case]) {
        for case in cases {
            self.boards += 1;
            *self.by_origin.entry(case.origin()).or_default() += 1;
            self.most_squares = self.most_squares.max(case.board().size());
            self.most_jumps = self.most_jumps.max(case.jumps().len());
        }
    }
}

pub(super) fn ordinary(generator: &Generator) -> impl Iterator<Item = Case> {
    generator.hunt().filter(|case| oddity(generator, case).is_none())
}

pub(super) fn odd(trial: &Trial) -> Vec<Case> {
    if trial.settings.skips_odd { Vec::new() } else { odd::boards(trial.generator) }
}

pub(super) fn largest(generator: &Generator) -> impl Iterator<Item = Vec<Case>> {
    generator.largest().filter_map(|mut cases| {
        cases.retain(|case| oddity(generator, case).is_none());
        (!cases.is_empty()).then_some(cases)
    })
}

/// Boards whose best route goes down several snakes, so that a few passes over a table miss it.
/// Each ladder ends just past the foot of the next, and a snake leads back to that.
fn zigzags(generator: &Generator) -> impl Iterator<Item = Case> {
    let terms = &generator.terms;
    let detour = generator.mixed(Stream::Matching).take(40).find(|case| case.origin() == "detour");
    [2, 4, 11].into_iter().filter_map(move |snakes: u64| {
        let size = terms.fit(ZIGZAG_SQUARES * (snakes + 1) + 4);
        let foot = |ladder: u64| terms.start + 2 + ladder * size.saturating_sub(4) / (snakes + 1);
        let back = |at: u64| {
            [Jump::new(foot(at - 1), foot(at) + 2), Jump::new(foot(at) + 3, foot(at) - 1)]
        };
        let jumps = (1..=snakes).flat_map(back).chain([Jump::new(foot(snakes), size - 1)]);
        detour
            .as_ref()?
            .changed(terms, size, jumps.collect())
            .filter(|it| oddity(generator, it).is_none())
    })
}

pub(super) async fn hunt(trial: &mut Trial<'_>, tried: &mut Tried) -> Option<Finding> {
    let mut hunt = Hunt { trial, tried, pace: Pace::Hurried, shortcut: None };
    let mut finding = hunt.try_small().await;
    if finding.is_none() {
        finding = hunt.try_largest().await;
    }
    if finding.is_none() {
        hunt.pace = Pace::Hurried;
        let odd = odd(hunt.trial);
        let inputs = odd.chunks(hunt.trial.boards_per_job()).map(<[Case]>::to_vec);
        finding = hunt.try_inputs(inputs.collect()).await;
    }
    tried.slowest = trial.slowest;
    finding
}

/// A way to run a program many times in one process, since starting it costs more than a board.
pub(super) fn restarter(trial: &Trial) -> Option<(Candidates, String)> {
    let (language, text) = trial.code()?;
    if trial.is_function() {
        return None;
    }
    // C and C++ restart in their usual build, with a clock in place of counted steps.
    let compiled = (language == Language::Java).then(|| counting_steps(language, text.to_owned()));
    let candidates =
        Candidates { language, compiled, steps: STEPS, is_sanitized: language.is_native() };
    let name = candidates.name(&[], || text.to_owned());
    Some((candidates, name))
}

struct Hunt<'a, 'b> {
    trial: &'a mut Trial<'b>,
    tried: &'a mut Tried,
    /// It slows for good once hurry proves unfair.
    pace: Pace,
    shortcut: Option<Shortcut>,
}

/// A way to run inputs with no new process for each. No failure rests on it.
enum Shortcut {
    KeptProcess,
    Restarter(Candidates, String),
}

impl Hunt<'_, '_> {
    async fn try_small(&mut self) -> Option<Finding> {
        let (caller, is_function) = (self.trial.caller, self.trial.is_function());
        let mut boards = ordinary(self.trial.generator);
        let (mut batch, mut count) = (if is_function { FIRST_CALLS } else { FIRST_BOARDS }, 0);
        let least_share = if is_function { FIRST_CALLS } else { 1 };
        loop {
            let per_job = self.trial.boards_per_job();
            let is_costly = per_job == 1 && self.shortcut.is_none();
            let usual = if is_costly { FEWER_BOARDS } else { BOARDS };
            let most = self.trial.settings.boards.unwrap_or(usual);
            if count >= most {
                return None;
            }
            let (before, share) = (caller.seconds(), 0.7 * count as f64 / most as f64);
            caller.set_progress(share, format!("{} boards", self.tried.boards));
            let cases: Vec<Case> = boards.by_ref().take(batch.min(most - count)).collect();
            let inputs = cases.chunks(per_job.min(cases.len().div_ceil(2).max(least_share)));
            let was_hurried = self.pace == Pace::Hurried;
            let mut finding = self.try_inputs(inputs.map(<[Case]>::to_vec).collect()).await;
            // A solution that is only just quick enough would otherwise be waited for on every board.
            if finding.is_none() && was_hurried && self.pace == Pace::Patient {
                finding = self.try_plainly(&self.trial.generator.exhausting()).await;
            }
            if finding.is_some() {
                return finding;
            }
            // The first boards are run as a judge would run them.
            if count == 0 && is_function {
                self.shortcut = Some(Shortcut::KeptProcess);
            } else if count == 0 {
                self.shortcut = restarter(self.trial).map(|it| Shortcut::Restarter(it.0, it.1));
            }
            count += cases.len();
            // A slow batch may only have paid for a start, so it still grows a little.
            let is_quick = caller.seconds() - before < SECONDS_A_BATCH;
            batch += if is_quick { 5 * batch } else { (batch / 2).max(2) };
        }
    }

    async fn try_largest(&mut self) -> Option<Finding> {
        let (caller, generator) = (self.trial.caller, self.trial.generator);
        let mut inputs = zigzags(generator).map(|case| vec![case]).chain(largest(generator));
        self.pace = Pace::Patient;
        loop {
            let pair: Vec<Vec<Case>> = inputs.by_ref().take(2).collect();
            if pair.is_empty() {
                return None;
            }
            caller.set_progress(caller.progress().0 + 0.03, "the largest inputs");
            if let Some(finding) = self.try_inputs(pair).await {
                return Some(finding);
            }
        }
    }

    /// Whatever the shortcut does not show to be right is run as a judge would run it.
    async fn try_inputs(&mut self, inputs: Vec<Vec<Case>>) -> Option<Finding> {
        let (large, small): (Vec<_>, Vec<_>) = inputs.into_iter().partition(|it| is_large(it));
        let mut rest = Vec::new();
        let are_right = self.are_right_by_shortcut(&small).await;
        if !small.is_empty() && !are_right.contains(&true) {
            self.shortcut = None;
        }
        for (cases, is_right) in small.into_iter().zip(are_right) {
            if is_right {
                self.tried.add(&cases);
            } else {
                rest.push(cases);
            }
        }
        rest.extend(large);
        self.try_plainly(&rest).await
    }

    async fn are_right_by_shortcut(&mut self, inputs: &[Vec<Case>]) -> Vec<bool> {
        let trial = &mut *self.trial;
        match &self.shortcut {
            None => vec![false; inputs.len()],
            Some(Shortcut::KeptProcess) => {
                let job =
                    |cases: &Vec<Case>| Job { is_fresh: false, ..trial.job(cases, self.pace) };
                let replies = trial.run(inputs.iter().map(job).collect()).await;
                replies.iter().zip(inputs).map(|it| trial.fault_of(it.0, it.1).is_none()).collect()
            }
            Some(Shortcut::Restarter(candidates, name)) => {
                let scores = candidates.scores(trial, std::slice::from_ref(name), inputs, 1).await;
                scores[0].iter().map(|&score| score == Score::Right).collect()
            }
        }
    }

    /// Each input in a process of its own.
    async fn try_plainly(&mut self, inputs: &[Vec<Case>]) -> Option<Finding> {
        let inputs: Vec<&[Case]> = inputs.iter().map(Vec::as_slice).collect();
        let (trial, was_hurried) = (&mut *self.trial, self.pace == Pace::Hurried);
        for (cases, mut fault) in inputs.iter().zip(trial.faults(&inputs, self.pace).await) {
            self.tried.add(cases);
            if let Some(suspicion) = fault.take_if(|it| was_hurried && it.verdict.is_runaway()) {
                if self.pace == Pace::Hurried
                    && let Some(finding) = confirm::runaway(trial, cases, &suspicion).await
                {
                    return Some(finding);
                }
                self.pace = Pace::Patient;
                fault = trial.fault(cases, Pace::Patient).await;
            }
            if let Some(fault) = fault
                && let Some(finding) = confirm::failure(trial, cases, fault).await
            {
                return Some(finding);
            }
        }
        None
    }
}

//! Tries boards until one fails: small ones, then the largest, and last the odd ones.

use std::collections::BTreeMap;

use ladders::Jump;
use ladders::generate::{Case, Generator, Stream};

use super::Language;
use super::candidates::{Candidates, Score, counting_steps};
use super::confirm::{self, Finding};
use super::odd::{self, oddity};
use super::trial::{Pace, Trial, is_large};

/// How many small boards a pass takes; and how many where each needs a process of its own.
const BOARDS: usize = 1200;
pub(crate) const FEWER_BOARDS: usize = 500;

/// A program gets this many inputs as a judge would give them, before any is run more quickly.
const PLAIN_RUNS: usize = 12;
/// For each square. A program that takes more is left to the clock.
const STEPS: u64 = 2000;

/// A function gets this many boards first. If no call took this long, it gets the rest at once.
const FIRST_CALLS: usize = 40;
const QUICK_CALL_SECONDS: f64 = 0.05;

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
    let mut finding = try_small(trial, tried).await;
    let (generator, is_function) = (trial.generator, trial.is_function());
    let mut last = zigzags(generator).map(|case| vec![case]).chain(largest(generator)).peekable();
    while finding.is_none() && last.peek().is_some() {
        trial.caller.set_progress(trial.caller.progress().0 + 0.03, "the largest inputs");
        let mut next_input = || {
            let mut cases = last.next()?;
            // Calls with small boards share a process, which takes longer to start than they do.
            while is_function
                && !is_large(&cases)
                && let Some(more) = last.next_if(|more| !is_large(more))
            {
                cases.extend(more);
            }
            Some(cases)
        };
        let inputs: Vec<Vec<Case>> = [next_input(), next_input()].into_iter().flatten().collect();
        finding = try_inputs(trial, tried, &inputs, &mut Pace::Patient).await;
    }
    if finding.is_none() {
        let inputs: Vec<Vec<Case>> =
            odd(trial).chunks(trial.boards_per_job()).map(<[Case]>::to_vec).collect();
        finding = try_inputs(trial, tried, &inputs, &mut Pace::Hurried).await;
    }
    tried.slowest = trial.slowest;
    finding
}

/// A way to run a program many times in one process, since starting it costs more than a board.
pub(super) fn restarter(trial: &Trial) -> Option<(Candidates, String)> {
    let (language, text) = trial.code()?;
    let is_native = matches!(language, Language::C | Language::Cpp);
    if trial.is_function() {
        return None;
    }
    // C and C++ restart in their usual build, with a clock in place of counted steps.
    let compiled = (language == Language::Java).then(|| counting_steps(language, text.to_owned()));
    let candidates = Candidates { language, compiled, steps: STEPS, is_sanitized: is_native };
    let name = candidates.name(&[], || text.to_owned());
    Some((candidates, name))
}

async fn try_small(trial: &mut Trial<'_>, tried: &mut Tried) -> Option<Finding> {
    let (mut boards, mut restarter) = (ordinary(trial.generator), restarter(trial));
    let (mut batch, mut pace) = (if trial.is_function() { FIRST_CALLS } else { 2 }, Pace::Hurried);
    let (mut count, mut plain_runs) = (0, 0);
    loop {
        let is_costly = trial.boards_per_job() == 1 && restarter.is_none();
        let most = trial.settings.boards.unwrap_or(if is_costly { FEWER_BOARDS } else { BOARDS });
        if count >= most {
            return None;
        }
        let before = trial.caller.seconds();
        trial
            .caller
            .set_progress(0.7 * count as f64 / most as f64, format!("{} boards", tried.boards));
        let cases: Vec<Case> = boards.by_ref().take(batch.min(most - count)).collect();
        count += cases.len();
        let least = if trial.is_function() { FIRST_CALLS } else { 1 };
        let share = trial.boards_per_job().min(cases.len().div_ceil(2).max(least));
        let mut inputs: Vec<Vec<Case>> = cases.chunks(share).map(<[Case]>::to_vec).collect();
        // Whatever is not plainly right there is run again as a judge would run it.
        if plain_runs >= PLAIN_RUNS
            && let Some((candidates, name)) = &restarter
        {
            let scores =
                candidates.scores(trial, std::slice::from_ref(name), &inputs, 1).await.remove(0);
            let (right, rest): (Vec<_>, Vec<_>) =
                inputs.into_iter().zip(scores).partition(|it| it.1 == Score::Right);
            right.iter().for_each(|(cases, _)| tried.add(cases));
            inputs = rest.into_iter().map(|it| it.0).collect();
            if right.is_empty() {
                restarter = None;
            }
        }
        plain_runs += inputs.len();
        let was_hurried = pace == Pace::Hurried;
        let mut finding = try_inputs(trial, tried, &inputs, &mut pace).await;
        // A solution that is only just quick enough would otherwise be waited for on every board.
        if finding.is_none() && was_hurried && pace == Pace::Patient {
            finding = try_inputs(trial, tried, &trial.generator.exhausting(), &mut pace).await;
        }
        if finding.is_some() {
            return finding;
        }
        // A slow start is paid once a process, so a batch of two processes always grows a little.
        let is_quick = trial.caller.seconds() - before < SECONDS_A_BATCH;
        batch += match (is_quick, plain_runs >= PLAIN_RUNS) {
            _ if trial.is_function() && trial.slowest < QUICK_CALL_SECONDS => most,
            (true, true) => 5 * batch,
            (true, false) => 2 * batch,
            _ if restarter.is_some() => batch,
            _ => (batch / 4).max(2).min(trial.boards_per_job() * 2),
        };
    }
}

/// Each input in a process of its own. The pace slows for good once hurry proves unfair.
async fn try_inputs(
    trial: &mut Trial<'_>,
    tried: &mut Tried,
    inputs: &[Vec<Case>],
    pace: &mut Pace,
) -> Option<Finding> {
    let inputs: Vec<&[Case]> = inputs.iter().map(Vec::as_slice).collect();
    let was_hurried = *pace == Pace::Hurried;
    for (cases, mut fault) in inputs.iter().zip(trial.faults(&inputs, *pace).await) {
        tried.add(cases);
        if let Some(suspicion) = fault.take_if(|fault| was_hurried && fault.verdict.is_runaway()) {
            if *pace == Pace::Hurried
                && let Some(finding) = confirm::runaway(trial, cases, &suspicion).await
            {
                return Some(finding);
            }
            *pace = Pace::Patient;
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

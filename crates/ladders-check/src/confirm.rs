//! Makes sure of a failure, and shrinks it.
//!
//! Boards share a process for speed, so a failure is believed only once a new process repeats it.
//! If the board passes alone but fails after others, state is leaking, and those others are kept.

use ladders::generate::Case;

use super::Verdict;
use super::fault::Fault;
use super::odd::oddity;
use super::trial::{Pace, Trial, is_large};

const SHRINKING_SECONDS: f64 = 15.0;

/// A right but slow solution outruns the hurried limit too, and must not pay much for that.
const HURRIED_SHRINKING_SECONDS: f64 = 1.5;

pub(crate) struct Finding {
    /// More than one only if none of them fails alone. None if it does not compile.
    pub cases: Vec<Case>,
    pub fault: Fault,
    /// Whether it failed again when it was run again.
    pub repeats: bool,
}

impl Finding {
    pub(super) fn new(cases: Vec<Case>, fault: Fault) -> Self {
        Self { cases, fault, repeats: true }
    }

    /// The board that went wrong, or the last if a program does not let on.
    pub fn at_fault(&self) -> Option<&Case> {
        self.fault.case.map_or(self.cases.last(), |at| self.cases.get(at))
    }

    /// Several boards may also be needed to use up a limit, or to run two answers together.
    pub fn leaks(&self) -> bool {
        let is_plain = self.fault.case.is_some() || self.fault.verdict == Verdict::RuntimeError;
        self.cases.len() > 1 && self.repeats && is_plain
    }
}

/// Shrinks an input that outran the hurried limit, and holds it to the real one.
pub(super) async fn runaway(
    trial: &mut Trial<'_>,
    cases: &[Case],
    suspicion: &Fault,
) -> Option<Finding> {
    let whole = suspicion.case.map_or(cases, |at| &cases[at..=at]);
    let shrunk = shrink(trial, whole, Pace::Hurried, false, suspicion.verdict).await;
    // Work that grows quickly shrinks to a board that is only just slow, so both are tried.
    let mut inputs = vec![&shrunk[..], whole];
    inputs.dedup();
    let faults = trial.faults(&inputs, Pace::Patient).await;
    let mut failed =
        inputs.into_iter().zip(faults).filter_map(|(cases, fault)| Some((cases, fault?)));
    let (cases, fault) = failed.find(|(_, fault)| fault.verdict.is_runaway())?;
    Some(Finding::new(cases.to_vec(), fault))
}

/// Repeats and shrinks a `fault` that one process showed on `history`.
pub(super) async fn failure(
    trial: &mut Trial<'_>,
    history: &[Case],
    fault: Fault,
) -> Option<Finding> {
    if fault.verdict == Verdict::CompileError {
        return Some(Finding::new(Vec::new(), fault));
    }
    let alone = fault.case.map_or(history, |at| &history[at..=at]);
    let as_alone = Fault { case: fault.case.map(|_| 0), ..fault.clone() };
    // Being large is what is wrong with it, so at most its other boards can go.
    if fault.verdict.is_runaway() && is_large(alone) {
        if let [_, _, ..] = alone
            && let Some(largest) = alone.iter().max_by_key(|case| case.board().size())
            && let Some(fault) = trial.fault(std::slice::from_ref(largest), Pace::Patient).await
            && fault.verdict.is_runaway()
        {
            return Some(Finding::new(vec![largest.clone()], fault));
        }
        return Some(Finding::new(alone.to_vec(), as_alone));
    }
    let mut suspects = vec![alone];
    suspects.extend(
        fault.case.iter().flat_map(|&at| [&history[at.saturating_sub(1)..=at], &history[..=at]]),
    );
    suspects.dedup_by_key(|cases| cases.len());
    for cases in suspects {
        let Some(repeated) = trial.fault(cases, Pace::Patient).await else { continue };
        // Shrinking in one process is quick, but misleads if state leaks as well.
        for is_fresh in [false, true] {
            let shrunk = shrink(trial, cases, Pace::Patient, is_fresh, repeated.verdict).await;
            let fault = trial.fault(&shrunk, Pace::Patient).await;
            if let Some(fault) = fault.filter(|fault| fault.verdict.is_like(repeated.verdict)) {
                return Some(Finding::new(shrunk, fault));
            }
        }
        return (!repeated.verdict.is_runaway())
            .then(|| Finding { repeats: false, ..Finding::new(cases.to_vec(), repeated) });
    }
    // One slow run may be the machine's doing. One wrong answer is not.
    (!fault.verdict.is_runaway())
        .then(|| Finding { repeats: false, ..Finding::new(alone.to_vec(), as_alone) })
}

async fn shrink(
    trial: &mut Trial<'_>,
    cases: &[Case],
    pace: Pace,
    is_fresh: bool,
    verdict: Verdict,
) -> Vec<Case> {
    trial.caller.set_progress(0.0, "shrinking a failure");
    let seconds = if verdict.is_runaway() { HURRIED_SHRINKING_SECONDS } else { SHRINKING_SECONDS };
    let end = trial.caller.seconds() + seconds;
    // A leak must be shown by the boards that are kept, not by ones that went before them.
    let (generator, is_fresh) = (trial.generator, is_fresh || cases.len() > 1);
    // A proposal that runs away is no use to any other verdict, so it is not waited for.
    let pace = if trial.slowest < 0.02 && !verdict.is_runaway() { Pace::Hurried } else { pace };
    let is_odd = |cases: &[Case]| cases.iter().any(|case| oddity(generator, case).is_some());
    let was_odd = is_odd(cases);
    let fails = async |cases: &[Case]| {
        if trial.caller.seconds() > end {
            return None;
        }
        if !was_odd && is_odd(cases) {
            return Some(false);
        }
        let mut job = trial.job(cases, pace);
        job.is_fresh = is_fresh || job.is_large;
        let reply = trial.run(vec![job]).await.pop()?;
        Some(trial.fault_of(&reply, cases).is_some_and(|fault| fault.verdict.is_like(verdict)))
    };
    generator.shrink_waiting(cases.to_vec(), fails).await
}

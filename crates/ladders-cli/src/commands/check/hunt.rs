//! Finds a failure, makes sure of it, and has it shrunk and matched.
//!
//! Boards share a process for speed, so a failure is believed only once a new process repeats it.
//! If the board passes alone but fails after others, state is leaking, and those others are kept.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use ladders::generate::Case;
use ladders::learn::Mistake;

use super::limits::is_large;
use super::solution::{Pace, Solution};
use super::verdict::{Fault, Verdict};
use crate::failure::Result;

/// Without `--boards`, small boards are tried for this long,
const USUAL_TIME: Duration = Duration::from_secs(4);
/// or until there have been this many.
const MOST_BOARDS: usize = 20_000;
/// The hunt's opening is this many boards, for which a slow solution gets up to this long.
pub const OPENING: usize = 80;
const OPENING_TIME: Duration = Duration::from_secs(20);

const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// A right but slow solution outruns the hurried limit too, and must not pay much for that.
const HURRIED_SHRINKING_TIME: Duration = Duration::from_secs(3);

/// Matching goes on only while the answers agree with a mistake, so it is worth waiting for.
const MATCHING_TIME: Duration = Duration::from_secs(60);

/// A harness is restarted after this many calls, which bounds the history of a leak.
const CALLS_A_PROCESS: usize = 1000;

pub const PROGRESS_STEPS: u64 = 100;
const SMALL_STEPS: f64 = 80.0;

pub struct Hunt<'a> {
    pub solution: Solution<'a>,
    pub boards: Option<usize>,
    pub skips_odd: bool,
    pub progress: &'a ProgressBar,
    pub tried: Tried,
}

#[derive(Default)]
pub struct Tried {
    /// How many of the small boards, and how many in all.
    pub small: usize,
    pub boards: usize,
    pub by_origin: BTreeMap<&'static str, usize>,
    pub most_squares: u64,
    pub most_jumps: usize,
    pub slowest: Duration,
}

pub struct Finding {
    /// More than one only if none of them fails alone.
    pub cases: Vec<Case>,
    pub fault: Fault,
    pub matches: Vec<Mistake>,
    /// Whether it failed again when it was run again.
    pub repeats: bool,
}

impl Finding {
    pub fn new(cases: Vec<Case>, fault: Fault) -> Self {
        Self { cases, fault, matches: Vec::new(), repeats: true }
    }
}

impl Hunt<'_> {
    pub fn run(&mut self) -> Result<Option<Finding>> {
        let mut finding = self.try_small()?;
        if finding.is_none() {
            finding = self.try_large()?;
        }
        self.tried.slowest = self.solution.state.slowest;
        finding.map(|finding| self.with_matches(finding)).transpose()
    }

    fn try_small(&mut self) -> Result<Option<Finding>> {
        let (generator, skips_odd) = (self.solution.generator, self.skips_odd);
        let is_function = self.solution.function.is_some();
        let most = self.boards.unwrap_or(MOST_BOARDS);
        let mut boards = generator.hunt().filter(|case| !skips_odd || case.oddity().is_none());
        let (began, mut pace) = (Instant::now(), Pace::Hurried);
        // What the current process has been given.
        let mut history: Vec<Case> = Vec::new();
        while self.tried.small < most {
            let time = if self.tried.small < OPENING { OPENING_TIME } else { USUAL_TIME };
            let spent = self.boards.map_or(began.elapsed().div_duration_f64(time), |_| 0.0);
            if spent >= 1.0 {
                break;
            }
            let done = spent.max(self.tried.small as f64 / most as f64);
            self.progress.set_position((done * SMALL_STEPS) as u64);
            self.progress.set_message(format!("{} boards", self.tried.boards));

            if !is_function || history.len() == CALLS_A_PROCESS {
                self.solution.restart();
                history.clear();
            }
            // Inputs grow from one board, so that an early failure is a small one.
            let room = if is_function { 1 } else { generator.cases_per_input() };
            let count = room.min(self.tried.small + 1).min(most - self.tried.small);
            let input: Vec<Case> = boards.by_ref().take(count).collect();
            self.tried.small += count;
            self.tried.add(&input);
            let earlier = history.len();
            let fault = self.solution.run(&input, pace)?.judged(&input);
            let mut fault =
                fault.map(|fault| Fault { case: fault.case.map(|at| earlier + at), ..fault });
            history.extend(input);
            if pace == Pace::Hurried
                && fault.as_ref().is_some_and(|fault| fault.verdict.is_runaway())
            {
                if let Some(finding) = self.pin_runaway(&history[earlier..])? {
                    return Ok(Some(finding));
                }
                // It is only slow, or it needs the board before to run away.
                pace = Pace::Patient;
                history.drain(..earlier.saturating_sub(1));
                fault = self.solution.afresh(&history, pace)?;
            }
            if let Some(fault) = fault {
                if let Some(finding) = self.pin(std::mem::take(&mut history), fault)? {
                    return Ok(Some(finding));
                }
                self.solution.restart();
            }
        }
        Ok(None)
    }

    fn try_large(&mut self) -> Result<Option<Finding>> {
        self.progress.set_position(SMALL_STEPS as u64);
        self.progress.set_message("the largest inputs");
        for input in self.solution.generator.largest() {
            self.tried.add(&input);
            let finding = match self.solution.afresh(&input, Pace::Patient)? {
                // Being large is what is wrong with it, so there is nothing to shrink.
                Some(fault) if fault.verdict.is_runaway() && is_large(&input) => {
                    Some(match fault.case {
                        Some(at) => {
                            Finding::new(input[at..=at].to_vec(), Fault { case: Some(0), ..fault })
                        }
                        None => Finding::new(input, fault),
                    })
                }
                Some(fault) => self.pin(input, fault)?,
                None => None,
            };
            if finding.is_some() {
                return Ok(finding);
            }
            self.progress.inc(3);
        }
        Ok(None)
    }

    /// Shrinks an input that outran the hurried limit, and holds the result to the real ones.
    fn pin_runaway(&mut self, input: &[Case]) -> Result<Option<Finding>> {
        let shrunk = self.shrink(input.to_vec(), Pace::Hurried, false, Verdict::is_runaway)?;
        let fault = self.solution.afresh(&shrunk, Pace::Patient)?;
        Ok(fault
            .filter(|fault| fault.verdict.is_runaway())
            .map(|fault| Finding::new(shrunk, fault)))
    }

    /// Repeats and shrinks a `fault` that one process showed on `history`.
    fn pin(&mut self, history: Vec<Case>, fault: Fault) -> Result<Option<Finding>> {
        if fault.verdict == Verdict::CompileError {
            return Ok(Some(Finding::new(Vec::new(), fault)));
        }
        let mut suspects = Vec::new();
        if let Some(at) = fault.case {
            suspects.extend([&history[at..=at], &history[at.saturating_sub(1)..=at]]);
        }
        suspects.push(&history);
        suspects.dedup_by_key(|cases| cases.len());
        for cases in suspects {
            let Some(repeated) = self.solution.afresh(cases, Pace::Patient)? else { continue };
            let is_same = |verdict| verdict == repeated.verdict;
            // Shrinking in one process is quick, but misleads if state leaks as well.
            for afresh in [false, true] {
                let shrunk = self.shrink(cases.to_vec(), Pace::Patient, afresh, is_same)?;
                let fault = self.solution.afresh(&shrunk, Pace::Patient)?;
                if let Some(fault) = fault.filter(|fault| is_same(fault.verdict)) {
                    return Ok(Some(Finding::new(shrunk, fault)));
                }
            }
            return Ok(Some(Finding { repeats: false, ..Finding::new(cases.to_vec(), repeated) }));
        }
        // One slow run may be the machine's doing. One wrong answer is not.
        let cases = fault.case.map_or(&history[..], |at| &history[at..=at]).to_vec();
        let fault = Fault { case: fault.case.map(|_| 0), ..fault };
        Ok((!fault.verdict.is_runaway())
            .then(|| Finding { repeats: false, ..Finding::new(cases, fault) }))
    }

    fn shrink(
        &mut self,
        cases: Vec<Case>,
        pace: Pace,
        afresh: bool,
        is_same: impl Fn(Verdict) -> bool,
    ) -> Result<Vec<Case>> {
        self.progress.set_message("shrinking a failure");
        let (began, mut outcome) = (Instant::now(), Ok(()));
        let time = if pace == Pace::Hurried { HURRIED_SHRINKING_TIME } else { SHRINKING_TIME };
        // A leak must be shown by the boards that are kept, not by ones that went before them.
        let afresh = afresh || cases.len() > 1;
        let shrunk = self.solution.generator.shrink(cases, |cases| {
            if afresh || is_large(cases) {
                self.solution.restart();
            }
            let run =
                self.solution.run(cases, pace).map_err(|failure| outcome = Err(failure)).ok()?;
            let fails = run.judged(cases).is_some_and(|fault| is_same(fault.verdict));
            (began.elapsed() < time).then_some(fails)
        });
        outcome.map(|()| shrunk)
    }

    fn with_matches(&mut self, finding: Finding) -> Result<Finding> {
        let ([case], Verdict::WrongAnswer) = (&finding.cases[..], finding.fault.verdict) else {
            return Ok(finding);
        };
        self.progress.set_message("comparing with known mistakes");
        let (began, mut outcome) = (Instant::now(), Ok(()));
        let matches = self.solution.generator.matches(case, |cases| {
            let run = self.solution.run(cases, Pace::Patient);
            let run = run.map_err(|failure| outcome = Err(failure)).ok()?;
            let answers = run.answers.iter().map(|answer| answer.parse().ok());
            answers.collect::<Option<_>>().filter(|_| began.elapsed() < MATCHING_TIME)
        });
        outcome.map(|()| Finding { matches, ..finding })
    }
}

impl Tried {
    fn add(&mut self, cases: &[Case]) {
        for case in cases {
            self.boards += 1;
            *self.by_origin.entry(case.origin()).or_default() += 1;
            self.most_squares = self.most_squares.max(case.board().size());
            self.most_jumps = self.most_jumps.max(case.jumps().len());
        }
    }
}

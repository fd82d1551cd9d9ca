//! Puts boards to a solution, as one judge would.

use ladders::generate::{Case, Generator};

use super::caller::Caller;
use super::fault::Fault;
use super::{Call, Job, Language, Reply, Settings, Submission};

/// A board with more squares than this is one of the large ones that end a hunt.
const MOST_SMALL_SQUARES: u64 = 2500;

/// Limits for a small input, in seconds. A program also gets twice its start-up time.
const CALL_SECONDS: f64 = 1.0;
const PROGRAM_SECONDS: f64 = 2.0;
const FIRST_RUN_SECONDS: f64 = 5.0;
const HURRIED_SECONDS: f64 = 0.06;
/// In a class, for a program that has yet to finish once.
const HURRIED_FIRST_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// Stops a small input once it takes far longer than usual. That is only a suspicion, but an
    /// endless loop is found and shrunk in a fraction of the time.
    Hurried,
    Patient,
}

pub(super) struct Trial<'a> {
    pub caller: &'a Caller,
    pub generator: &'a Generator,
    pub call: Option<Call>,
    pub settings: &'a Settings,
    /// The least that a run has taken, which for a program is its time to start.
    quickest: Option<f64>,
    pub slowest: f64,
    pub submission: Option<&'a Submission>,
    /// What is tried in place of the solution.
    pub source: Option<String>,
}

pub(super) fn is_large(cases: &[Case]) -> bool {
    cases.iter().any(|case| case.board().size() > MOST_SMALL_SQUARES)
}

impl<'a> Trial<'a> {
    pub fn new(
        caller: &'a Caller,
        generator: &'a Generator,
        call: Option<Call>,
        settings: &'a Settings,
    ) -> Self {
        Self {
            caller,
            generator,
            call,
            settings,
            quickest: None,
            slowest: 0.0,
            submission: None,
            source: None,
        }
    }

    /// A trial of another text, which is called as the solution is.
    pub fn of_source<'b>(&self, generator: &'b Generator, text: &str) -> Trial<'b>
    where
        'a: 'b,
    {
        let trial = Trial::new(self.caller, generator, self.call.clone(), self.settings);
        Trial { source: Some(text.to_owned()), submission: self.submission, ..trial }
    }

    /// The text on trial, if it is in a language whose candidates can be run.
    pub fn code(&self) -> Option<(Language, &str)> {
        let submission = self.submission?;
        Some((submission.language?, self.source.as_ref().unwrap_or(&submission.text)))
    }

    /// Whether any run has ended by itself.
    pub fn has_finished(&self) -> bool {
        self.quickest.is_some()
    }

    pub fn is_function(&self) -> bool {
        self.call.is_some()
    }

    /// How many boards one job may hold.
    pub fn boards_per_job(&self) -> usize {
        // The bound keeps the history of a leak short enough to shrink.
        if self.is_function() { 600 } else { self.generator.cases_per_input() }
    }

    /// In a new process.
    pub fn job(&self, cases: &[Case], pace: Pace) -> Job {
        let inputs = match self.call {
            Some(_) => cases.iter().map(|case| self.generator.arguments(case)).collect(),
            None => vec![self.generator.input(cases)],
        };
        let is_large = is_large(cases);
        Job {
            call: self.call.clone(),
            inputs,
            source: self.source.clone(),
            has_candidates: false,
            has_edits: false,
            seconds: self.time_limit(is_large, pace),
            is_large,
            is_lenient: false,
            is_fresh: true,
            weighs: false,
        }
    }

    pub async fn run(&mut self, jobs: Vec<Job>) -> Vec<Reply> {
        let mut replies = self.caller.run(jobs).await;
        for reply in &mut replies {
            self.record(reply);
        }
        replies
    }

    pub fn record(&mut self, reply: &mut Reply) {
        if !self.is_function()
            && let Some(extra) = self.generator.terms.judge.spec().driver_prints
        {
            reply.answers.retain(|word| word != extra);
        }
        if reply.stop.is_none() {
            self.quickest =
                Some(self.quickest.map_or(reply.seconds, |least| least.min(reply.seconds)));
            self.slowest = self.slowest.max(reply.seconds);
        }
    }

    /// Runs each input in a process of its own.
    pub async fn replies(&mut self, inputs: &[&[Case]], pace: Pace) -> Vec<Reply> {
        self.run(inputs.iter().map(|cases| self.job(cases, pace)).collect()).await
    }

    pub async fn faults(&mut self, inputs: &[&[Case]], pace: Pace) -> Vec<Option<Fault>> {
        let replies = self.replies(inputs, pace).await;
        replies.iter().zip(inputs).map(|(reply, cases)| self.fault_of(reply, cases)).collect()
    }

    pub async fn fault(&mut self, cases: &[Case], pace: Pace) -> Option<Fault> {
        self.faults(&[cases], pace).await.pop().flatten()
    }

    pub fn fault_of(&self, reply: &Reply, cases: &[Case]) -> Option<Fault> {
        Fault::of(reply, cases, self.is_function())
    }

    /// What it does with each board, in order: its answer, or `Err` if it stops or prints no
    /// single word. Boards share a process until one of them spoils it.
    pub async fn answers(&mut self, cases: &[Case], pace: Pace) -> Vec<Result<String, Fault>> {
        let share = self.boards_per_job().min(cases.len().div_ceil(2)).max(1);
        let mut waiting: Vec<_> = (0..cases.len())
            .step_by(share)
            .map(|from| from..cases.len().min(from + share))
            .collect();
        let mut answers = vec![Ok(String::new()); cases.len()];
        while !waiting.is_empty() {
            let inputs: Vec<&[Case]> = waiting.iter().map(|part| &cases[part.clone()]).collect();
            let replies = self.replies(&inputs, pace).await;
            for (part, reply) in std::mem::take(&mut waiting).into_iter().zip(replies) {
                let is_whole = reply.stop.is_none() && reply.answers.len() == part.len();
                let known = if is_whole || self.is_function() {
                    reply.answers.len().min(part.len())
                } else {
                    0
                };
                for (slot, answer) in answers[part.clone()].iter_mut().zip(&reply.answers[..known])
                {
                    *slot = Ok(answer.clone());
                }
                let next = part.start + known;
                if next < part.end && (self.is_function() || part.len() == 1) {
                    let rest = Reply { answers: reply.answers[known..].to_vec(), ..reply };
                    answers[next] =
                        self.fault_of(&rest, &cases[next..=next]).map_or(Ok(String::new()), Err);
                    waiting.extend(Some(next + 1..part.end).filter(|rest| !rest.is_empty()));
                } else if next < part.end {
                    waiting.extend(part.map(|index| index..index + 1));
                }
            }
        }
        answers
    }

    fn time_limit(&self, is_large: bool, pace: Pace) -> f64 {
        let starts_at_once = self.code().is_some_and(|code| code.0.is_native());
        let start_up = if self.is_function() {
            Some(0.0)
        } else {
            self.quickest.or(starts_at_once.then_some(0.0))
        };
        let usual = match start_up {
            _ if is_large => self.settings.large_time_limit + start_up.unwrap_or(0.0),
            _ if self.is_function() => CALL_SECONDS,
            Some(start_up) => PROGRAM_SECONDS + 2.0 * start_up,
            None if self.settings.marks => PROGRAM_SECONDS,
            None => FIRST_RUN_SECONDS,
        };
        let limit = self.settings.time_limit.unwrap_or(usual);
        if pace == Pace::Patient || is_large {
            return limit;
        } else if start_up.is_none() {
            return if self.settings.marks { limit.min(HURRIED_FIRST_SECONDS) } else { limit };
        }
        limit.min(HURRIED_SECONDS + 4.0 * self.quickest.unwrap_or(0.0))
    }
}

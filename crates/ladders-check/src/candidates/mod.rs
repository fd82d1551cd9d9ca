//! Runs many texts, or one program many times, with no new process for each run.
//!
//! A request is a line of fields between tabs: the steps that a run may take, the candidate, and
//! its runs. The candidate is its source as a JSON string, or, in a text that holds many, the
//! numbers of the flags that choose it, between commas.
//! A run is a program's input or a function's calls, with `|` for each line's end, and it starts
//! from nothing. The answer has each run's words, with `,` between words and `;` between runs. A
//! run that is out of steps gives `?`, and one that stops otherwise gives `!`.
//!
//! That is quick, but not just what a judge does, so no verdict rests on it.

mod steps;

use ladders::generate::Case;

pub use self::steps::counting_steps;
use crate::job::{Job, StopKind};
use crate::submission::Language;
use crate::trial::{Pace, Trial};

const JOBS: usize = 4;
const SECONDS_A_REQUEST: f64 = 1.0;

/// After so many requests have brought down their process, the rest are not tried.
const MOST_RESTARTS: usize = 8;

/// A number for each board of a test, or how the run failed to give just those.
pub type Numbers = Result<Vec<i64>, Score>;

/// Boards that one process is given in turn.
pub type Test = Vec<Case>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Score {
    Stopped,
    OutOfSteps,
    Wrong,
    /// Wrong by one roll.
    Near,
    Right,
}

impl Score {
    pub fn is_answer(self) -> bool {
        self >= Self::Wrong
    }
}

pub struct Candidates {
    pub language: Language,
    /// For a compiled language, the one text that holds them all, unless it is the text on trial.
    pub compiled: Option<String>,
    /// How many steps a run may take for each square.
    pub steps: u64,
    pub is_sanitized: bool,
}

impl Candidates {
    /// How a request names a candidate: by its flags if it is compiled, and otherwise by its text.
    pub fn name(&self, flags: &[usize], text: impl FnOnce() -> String) -> String {
        if self.language.is_script() {
            return ladders::to_json(&counting_steps(self.language, text()));
        }
        // Flag 0 chooses nothing, and keeps the field from being empty.
        ladders::words::joined([0].iter().chain(flags), ",")
    }

    pub fn job(&self, trial: &Trial, inputs: Vec<String>) -> Job {
        let own_text = if self.language.is_script() { None } else { trial.source.clone() };
        Job {
            call: trial.call.clone(),
            inputs,
            source: self.compiled.clone().or(own_text),
            has_candidates: true,
            has_edits: self.compiled.is_some(),
            seconds: SECONDS_A_REQUEST,
            is_large: false,
            is_lenient: !self.is_sanitized,
            is_fresh: false,
            weighs: false,
        }
    }

    /// For each candidate, its score on each test. A request holds up to `share` tests.
    pub async fn scores(
        &self,
        trial: &Trial<'_>,
        names: &[String],
        tests: &[Test],
        share: usize,
    ) -> Vec<Vec<Score>> {
        let all = self.numbers(trial, names, tests, share).await;
        all.iter().map(|numbers| numbers.iter().zip(tests).map(score).collect()).collect()
    }

    /// For each candidate, its numbers on each test.
    pub async fn numbers(
        &self,
        trial: &Trial<'_>,
        names: &[String],
        tests: &[Test],
        share: usize,
    ) -> Vec<Vec<Numbers>> {
        let steps = |case: &Case| (case.board().size() + 20) * self.steps;
        let run = |test: &Test| trial.job(test, Pace::Patient).inputs.join("\n").replace('\n', "|");
        let part = |tests: &[Test]| {
            let steps = tests.iter().map(|test| test.iter().map(steps).sum::<u64>()).max();
            (steps.unwrap_or(0), tests.iter().map(run).collect::<Vec<_>>().join("\t"))
        };
        let parts: Vec<(u64, String)> = tests.chunks(share).map(part).collect();
        let requests = names.iter().flat_map(|name| {
            parts.iter().map(move |(steps, runs)| format!("{steps}\t{name}\t{runs}"))
        });
        let mut answers = self.answers(trial, requests.collect()).await.into_iter();
        let of_one = |_| {
            let parts = tests.chunks(share).zip(&mut answers);
            parts.flat_map(|(tests, answer)| numbers(trial, &answer, tests)).collect()
        };
        names.iter().map(of_one).collect()
    }

    async fn answers(&self, trial: &Trial<'_>, requests: Vec<String>) -> Vec<String> {
        let mut answers = vec![String::new(); requests.len()];
        let share = requests.len().div_ceil(JOBS).max(1);
        let starts = (0..requests.len()).step_by(share);
        let mut waiting: Vec<_> = starts.map(|at| at..requests.len().min(at + share)).collect();
        let mut restarts = 0;
        while !waiting.is_empty() {
            let jobs = waiting.iter().map(|part| self.job(trial, requests[part.clone()].to_vec()));
            let replies = trial.caller.run(jobs.collect()).await;
            for (part, reply) in std::mem::take(&mut waiting).into_iter().zip(replies) {
                let next = part.start + reply.answers.len() + 1;
                answers[part.clone()]
                    .iter_mut()
                    .zip(reply.answers)
                    .for_each(|(slot, it)| *slot = it);
                let can_run = reply
                    .stop
                    .is_some_and(|it| !matches!(it.kind, StopKind::Compile | StopKind::Missing));
                if next < part.end && can_run && restarts < MOST_RESTARTS {
                    restarts += 1;
                    waiting.push(next..part.end);
                }
            }
        }
        answers
    }
}

fn numbers(trial: &Trial, answer: &str, tests: &[Test]) -> Vec<Numbers> {
    let extra = trial.generator.terms.judge.spec().driver_prints;
    let read = |(run, test): (&str, &Test)| {
        let words = run.split(',').filter(|word| !word.is_empty() && Some(*word) != extra);
        let numbers = words.map(|word| word.parse().ok().filter(|it: &i64| it.to_string() == word));
        let numbers = numbers.collect::<Option<Vec<i64>>>().filter(|it| it.len() == test.len());
        numbers.ok_or(if run == "?" { Score::OutOfSteps } else { Score::Stopped })
    };
    answer.split(';').chain(std::iter::repeat("!")).zip(tests).map(read).collect()
}

fn score((numbers, test): (&Numbers, &Test)) -> Score {
    let of_one = |(&got, case): (&i64, &Case)| match got.abs_diff(case.expected()) {
        0 => Score::Right,
        1 if got > 0 => Score::Near,
        _ => Score::Wrong,
    };
    match numbers {
        Ok(numbers) => numbers.iter().zip(test).map(of_one).min().unwrap_or(Score::Stopped),
        Err(score) => *score,
    }
}

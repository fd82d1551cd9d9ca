//! Checks students' files, and no file twice.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ladders::Format;
use ladders_check::class::Sheet;
use ladders_check::report::{Outcome, Report};
use ladders_check::{Settings, Verdict};

use super::memory::{Memory, fingerprint};
use super::work::{Attempt, without};
use crate::error::{Error, Result};
use crate::runner::{Host, Limits};

/// The vote on the class's judge ends once one is this far ahead.
const CLEAR_LEAD: usize = 4;

pub struct Marker<'a> {
    pub settings: Settings,
    pub host: Host<'a>,
    memory: Mutex<&'a mut Memory>,
    tests: u64,
}

impl<'a> Marker<'a> {
    pub fn new(settings: Settings, limits: &'a Limits, memory: &'a mut Memory) -> Self {
        let settings = Settings { marks: true, measures_growth: false, ..settings };
        Self {
            tests: fingerprint(&settings.tests),
            settings,
            host: Host::new(limits),
            memory: memory.into(),
        }
    }

    fn memory(&self) -> MutexGuard<'_, &'a mut Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All that a verdict depends on, apart from the file's name.
    pub fn key(&self, attempt: &Attempt) -> u64 {
        let hint = ladders_check::Hint::Reason;
        let settings = Settings { tests: Default::default(), hint, ..self.settings.clone() };
        let Limits { memory, output, confinement } = self.host.limits;
        let limits = (memory, output, std::mem::discriminant(confinement));
        let parts = attempt.solution.code().into_iter().flat_map(|code| &code.parts.files);
        let parts: Vec<_> = parts.map(|(path, source)| (path, &source.text)).collect();
        let code = (attempt.solution.language(), &attempt.text, parts);
        fingerprint((env!("CARGO_PKG_VERSION"), format!("{settings:?}"), self.tests, limits, code))
    }

    /// The format that most are for, going through them in order until that is clear.
    pub fn vote<'b>(&self, attempts: impl Iterator<Item = &'b Attempt>) -> Result<Option<Format>> {
        let mut votes = BTreeMap::<String, usize>::new();
        for attempt in attempts {
            let key = fingerprint((self.key(attempt), &attempt.name));
            if self.memory().format(key).is_none() {
                let settings = Settings { only_recognises: true, ..self.settings.clone() };
                match self.host.check(&attempt.solution, settings, |_| {}) {
                    Ok(report) => {
                        let runs = report.verdict != Verdict::CompileError;
                        self.memory().note_format(key, runs.then(|| report.format.to_owned()));
                    }
                    Err(Error::Check(_)) => self.memory().note_format(key, None),
                    Err(Error::Interrupted) => return Err(Error::Interrupted),
                    Err(Error::Cannot { .. }) => {}
                }
            }
            let Some(format) = self.memory().format(key).flatten() else { continue };
            *votes.entry(format.clone()).or_default() += 1;
            if votes.iter().all(|it| *it.0 == format || it.1 + CLEAR_LEAD <= votes[&format])
                && votes[&format] >= CLEAR_LEAD
            {
                break;
            }
        }
        let winner = votes.into_iter().max_by_key(|vote| vote.1);
        Ok(winner.map(|vote| vote.0.parse()).transpose()?)
    }

    /// With whether it is from an earlier run.
    pub fn sheet(&self, attempt: &Attempt) -> Result<(Sheet, bool)> {
        // A pass needs no hint. A report that may quote the file's name is its owner's alone.
        let passing = self.key(attempt);
        let failing = fingerprint((passing, self.settings.hint.name()));
        let named = fingerprint((failing, &attempt.name));
        if let Some(known) =
            [passing, failing, named].iter().find_map(|&it| self.memory().sheet(it))
        {
            return Ok(known);
        }
        let mut report = self.host.check(&attempt.solution, self.settings.clone(), |_| {})?;
        hide_folder(&mut report, attempt);
        let sheet = Sheet::new(&report);
        let quotes = |it: &ladders_check::report::Failure| !it.complaint.trim().is_empty();
        let key = match report.failure() {
            None => passing,
            Some(failure) if quotes(failure) || report.printed.is_some() => named,
            Some(_) => failing,
        };
        self.memory().note_sheet(key, &sheet);
        Ok((sheet, false))
    }
}

/// Messages name files as the student does.
fn hide_folder(report: &mut Report, attempt: &Attempt) {
    let mut texts: Vec<&mut String> = report.notes.iter_mut().chain(&mut report.printed).collect();
    if let Outcome::Failure(failure) = &mut report.outcome {
        texts.extend([&mut failure.message, &mut failure.complaint]);
    }
    texts.into_iter().for_each(|text| *text = without(&attempt.folder, text));
}

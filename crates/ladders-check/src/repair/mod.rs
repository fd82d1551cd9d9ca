//! Looks for a few small edits that make a failing solution pass.
//!
//! `edits` proposes some thousands, `bench` runs any few of them together, and `search` decides
//! which to try. What it finds has passed a whole check with a seed of its own.

mod bench;
mod edit;
mod edits;
mod fix;
mod search;
mod switch;
#[cfg(test)]
mod tests;

use self::bench::Bench;
use self::edits::Symptoms;
pub use self::fix::Fix;
use self::search::Search;
use crate::code::Code;
use crate::confirm::Finding;
use crate::fault::Verdict;
use crate::job::StopKind;
use crate::submission::Submission;
use crate::trial::{Pace, Trial, is_large};

/// The search is limited by its count of runs. This is for when many of them hang.
const SECONDS: f64 = 300.0;

/// A longer file is not searched.
const MOST_WORDS: usize = 2000;
const MOST_OWN_BUILDS: usize = 5;

#[derive(Default)]
pub(crate) struct Repair {
    pub fix: Option<Fix>,
    pub suspect_lines: Vec<usize>,
}

pub(crate) fn can_try(finding: &Finding, submission: &Submission) -> bool {
    submission.language.is_some()
        && finding.repeats
        && !finding.cases.is_empty()
        && !is_large(&finding.cases)
        && submission.code.split_whitespace().count() <= MOST_WORDS
}

pub(crate) async fn repair(
    trial: &mut Trial<'_>,
    finding: &Finding,
    submission: &Submission,
) -> Repair {
    let Some(language) = submission.language else { return Repair::default() };
    let Finding { fault, cases, .. } = finding;
    trial.caller.set_progress(0.0, "looking for a fix");
    trial.caller.set_deadline(SECONDS);
    let symptoms = Symptoms {
        is_function: trial.is_function(),
        leaks: cases.len() > 1,
        crashes: fault.verdict == Verdict::RuntimeError,
        overruns: fault.stop == Some(StopKind::Overrun),
        runs_away: fault.verdict.is_runaway() || fault.stop == Some(StopKind::Stack),
    };
    let mended = |text: &str, why: String| Repair {
        fix: Some(Fix::new(&submission.saved, submission.as_saved(text), why)),
        suspect_lines: Vec::new(),
    };
    let bench = Bench::new(Code::new(language, submission.text.clone()), symptoms);
    let most_cost = if symptoms.crashes || symptoms.leaks { 2 } else { 0 };
    let own_builds = bench.left_out().filter(|&edit| bench.edits[edit].cost <= most_cost);
    let own_builds: Vec<(String, String)> = own_builds
        .take(MOST_OWN_BUILDS)
        .map(|edit| (bench.text(&[edit]), bench.why(&[edit])))
        .collect();
    let mut search = Search::new(trial, bench, cases);
    // The size of an array cannot be switched, and is the likeliest cause of an overrun.
    let (early, late) = own_builds.split_at(if symptoms.overruns { own_builds.len() } else { 0 });
    if let Some((text, why)) = first_to_pass(&mut search, finding, early).await {
        return mended(text, why.clone());
    }
    if let Some(edits) = search.run().await {
        return mended(&search.bench.text(&edits), search.bench.why(&edits));
    }
    if let Some((text, why)) = first_to_pass(&mut search, finding, late).await {
        return mended(text, why.clone());
    }
    let suspect = search.suspect.map(|(_, edit)| search.bench.text(&[edit]));
    let lines = suspect.into_iter().flat_map(|text| fix::changed_lines(&submission.text, &text));
    Repair { fix: None, suspect_lines: lines.take(3).collect() }
}

/// Each text has a build of its own.
async fn first_to_pass<'a>(
    search: &mut Search<'_, '_>,
    finding: &Finding,
    texts: &'a [(String, String)],
) -> Option<&'a (String, String)> {
    for pair in texts {
        let mut trial = search.trial.of_source(search.trial.generator, &pair.0);
        if !trial.caller.is_late()
            && trial.fault(&finding.cases, Pace::Patient).await.is_none()
            && search.passes_check(&pair.0).await
        {
            return Some(pair);
        }
    }
    None
}

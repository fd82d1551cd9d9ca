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
const MOST_OWN_BUILDS: usize = 6;
const MOST_LEADS: usize = 2;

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
    trial.caller.set_progress(0.0, "looking for a fix");
    trial.caller.set_deadline(SECONDS);
    let mended = |text: &str, why: String| Repair {
        fix: Some(Fix::new(&submission.saved, submission.as_saved(text), why)),
        suspect_lines: Vec::new(),
    };
    let bench =
        Bench::new(Code::new(language, submission.text.clone()), symptoms(trial, finding), &[]);
    let mut search = Search::new(trial, bench, &finding.cases);
    let leads = match mend(&mut search, finding).await {
        Ok(edits) => return mended(&search.bench.text(&edits), search.bench.why(&edits)),
        Err(leads) => leads,
    };
    let suspect = search.suspect.map(|(_, edit)| search.bench.text(&[edit]));
    // Edits in one statement cannot be made together, so the best are built in and edited anew.
    let bench = &search.bench;
    let built_in = |it: &Vec<usize>| (bench.text(it), bench.why(it), bench.new_bytes(it), it.len());
    for (text, why, new_bytes, made) in
        leads.iter().take(MOST_LEADS).map(built_in).collect::<Vec<_>>()
    {
        if search.trial.caller.is_late() {
            break;
        }
        let Some(finding) = search.check(&text).await else { return mended(&text, why) };
        if !can_try(&finding, submission) {
            continue;
        }
        let symptoms = symptoms(search.trial, &finding);
        search.begin_again(Bench::new(Code::new(language, text), symptoms, &new_bytes), made);
        if let Ok(edits) = mend(&mut search, &finding).await {
            return mended(&search.bench.text(&edits), why + " " + &search.bench.why(&edits));
        }
    }
    let lines = suspect.into_iter().flat_map(|text| fix::changed_lines(&submission.text, &text));
    Repair { fix: None, suspect_lines: lines.take(3).collect() }
}

fn symptoms(trial: &Trial, Finding { fault, cases, .. }: &Finding) -> Symptoms {
    let terms = &trial.generator.terms;
    Symptoms {
        function: trial.call.as_ref().map(|call| call.name.clone()),
        goal: (terms.fit(0) == terms.largest()).then(|| terms.largest()),
        leaks: cases.len() > 1,
        crashes: fault.verdict == Verdict::RuntimeError,
        overruns: fault.stop == Some(StopKind::Overrun),
        runs_away: fault.verdict.is_runaway() || fault.stop == Some(StopKind::Stack),
    }
}

/// The edits that mend the text at hand, or else some that get it further, the best first.
async fn mend(
    search: &mut Search<'_, '_>,
    finding: &Finding,
) -> Result<Vec<usize>, Vec<Vec<usize>>> {
    let bench = &search.bench;
    let Symptoms { crashes, leaks, overruns, .. } = bench.symptoms;
    let most_cost = if crashes || leaks { 2 } else { 0 };
    let own_builds = bench.left_out().filter(|&edit| bench.edits[edit].cost <= most_cost);
    let own_builds: Vec<usize> = own_builds.take(MOST_OWN_BUILDS).collect();
    // The size of an array cannot be switched, and is the likeliest cause of an overrun.
    let (early, late) = own_builds.split_at(if overruns { own_builds.len() } else { 0 });
    let mut leads = Vec::new();
    if let Some(edit) = first_to_pass(search, finding, early, &mut leads).await {
        return Ok(vec![edit]);
    }
    if let Some(edits) = search.run().await {
        return Ok(edits);
    }
    if let Some(edit) = first_to_pass(search, finding, late, &mut leads).await {
        return Ok(vec![edit]);
    }
    leads.truncate(1);
    Err([leads, search.leads()].concat())
}

/// Each edit has a build of its own. One that mends only the board of `finding` joins `leads`.
async fn first_to_pass(
    search: &mut Search<'_, '_>,
    finding: &Finding,
    edits: &[usize],
    leads: &mut Vec<Vec<usize>>,
) -> Option<usize> {
    for &edit in edits {
        let text = search.bench.text(&[edit]);
        let mut trial = search.trial.of_source(search.trial.generator, &text);
        if trial.caller.is_late() || trial.fault(&finding.cases, Pace::Patient).await.is_some() {
            continue;
        }
        match search.check(&text).await {
            None => return Some(edit),
            Some(next) if next.fault.stop != finding.fault.stop => leads.push(vec![edit]),
            Some(_) => {}
        }
    }
    None
}

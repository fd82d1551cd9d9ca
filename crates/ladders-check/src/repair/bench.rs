//! A text and its edits, made ready to run in any combination.

use std::ops::Range;

use super::edit::{Change, Edit};
use super::edits::{self, Symptoms};
use super::switch::{self, Switched};
use crate::candidates::{Candidates, Score, Test, counting_steps};
use crate::code::splice::{Splice, overlap, spliced};
use crate::code::{Code, Kind};
use crate::job::StopKind;
use crate::trial::Trial;

const MOST_EDITS: usize = 4000;
const MOST_IN_A_BUILD: usize = 1800;
const MOST_BUILDS: usize = 8;
/// In bytes.
const NEAR: usize = 200;
const COST_OF_DISTANCE: u8 = 4;
pub const TESTS_A_REQUEST: usize = 25;
/// A run that is out of steps counts once more for each so many steps a square that it was allowed:
/// in a script, and in a compiled language.
const STEPS_A_RUN: [usize; 2] = [60, 600];

/// An edit is named by its place in `edits`.
pub struct Bench {
    pub symptoms: Symptoms,
    pub edits: Vec<Edit>,
    pub candidates: Candidates,
    /// How many times a candidate has been run on a test.
    pub runs: usize,
    code: Code,
    splices: Vec<Vec<Splice>>,
    /// `None` for a script.
    switched: Option<Switched>,
}

impl Bench {
    /// `mended` are the bytes that earlier edits put in. Edits beside them come first, since those
    /// are the ones that could not be tried together with them.
    pub fn new(code: Code, symptoms: Symptoms, mended: &[Range<usize>]) -> Self {
        let (language, mut edits) = (code.language, edits::all(&code, &symptoms));
        if !mended.is_empty() {
            edits.retain_mut(|edit| {
                let splices = edit.splices(&code);
                let pairs =
                    || splices.iter().flat_map(|it| mended.iter().map(move |own| (it, own)));
                let is_near = pairs()
                    .any(|((it, _), own)| it.start < own.end + NEAR && own.start < it.end + NEAR);
                edit.cost += if is_near { 0 } else { COST_OF_DISTANCE };
                pairs().all(|((it, new), own)| {
                    !overlap(it, own) || new.contains(&code.text[own.clone()])
                })
            });
            edits.sort_by_key(|edit| edit.cost);
        }
        edits.truncate(MOST_EDITS);
        let is_sanitized = symptoms.overruns;
        Self {
            symptoms,
            candidates: Candidates { language, compiled: None, steps: 0, is_sanitized },
            runs: 0,
            splices: edits.iter().map(|edit| edit.splices(&code)).collect(),
            switched: (!language.is_script()).then(|| Switched::new(&code, &edits)),
            edits,
            code,
        }
    }

    /// The edits that can be run.
    pub async fn build(&mut self, trial: &Trial<'_>) -> Vec<usize> {
        let all = 0..self.edits.len();
        let Some(switched) = &self.switched else { return all.collect() };
        let mut held: Vec<usize> =
            all.filter(|&edit| switched.can_make(edit)).take(MOST_IN_A_BUILD).collect();
        for build in 0..MOST_BUILDS {
            let text = counting_steps(self.code.language, switched.text(&self.code, &held));
            self.candidates.compiled = Some(text.clone());
            let job = self.candidates.job(trial, vec!["0\t0\t".to_owned()]);
            let stop = match trial.caller.run(vec![job]).await.remove(0).stop {
                Some(stop) if stop.kind == StopKind::Compile => stop,
                Some(stop) if stop.kind == StopKind::Missing => break,
                _ => return held,
            };
            let mut refused = switch::edits_on(&text, &stop.lines);
            // At first such a complaint may only follow from a copy's.
            if refused.is_empty() || build > 1 {
                refused.extend(switched.edits_around(&text, &stop.lines));
            }
            // A dropped statement, or else an added one, may be complained of on some other line.
            let risk = |&edit: &usize| {
                let changes = self.edits[edit].changes.iter();
                let risks = changes.map(|change| match change {
                    Change::Replace(..) => 0,
                    Change::Insert(..) => 1,
                    Change::Remove(_) => 2,
                });
                risks.max()
            };
            let worst = held.iter().map(risk).max();
            if !refused.is_empty() {
                held.retain(|edit| !refused.contains(edit));
                // Complaints that come one at a time might never end, and the likeliest edits are first.
                if 2 * build >= MOST_BUILDS {
                    held.truncate(held.len() / 2);
                }
            } else if stop.message.contains("too large") {
                // Java limits the size of a method.
                held.truncate(2 * held.len() / 3);
            } else {
                held.retain(|edit| Some(risk(edit)) < worst);
            }
        }
        Vec::new()
    }

    /// The edits that cannot be switched, and so need a build of their own.
    pub fn left_out(&self) -> impl Iterator<Item = usize> {
        let is_left_out = |&edit: &usize| self.switched.iter().any(|it| !it.can_make(edit));
        (0..self.edits.len()).filter(is_left_out)
    }

    /// Whether to allow for a right search that is slow: steps are cheap, or there is a loop inside
    /// the loop over the die.
    pub fn may_take_many_steps(&self) -> bool {
        let code = &self.code;
        let loops = code.blocks.iter().filter(|block| block.kind == Kind::Loop);
        let mut outer = loops.filter_map(|block| code.inside(block.owner?, Kind::Loop));
        self.switched.is_some()
            || outer.any(|outer| code.blocks[outer].head.clone().any(|at| code.is(at, &["6", "7"])))
    }

    /// The edit that drops the statement which this one changes.
    pub fn removal_for(&self, edit: usize) -> Option<usize> {
        let [Change::Replace(tokens, _)] = &self.edits[edit].changes[..] else { return None };
        let removal = Change::Remove(self.code.statement_at(tokens.start));
        self.edits.iter().position(|it| it.changes == std::slice::from_ref(&removal))
    }

    /// Whether both can be made at once.
    pub fn agree(&self, one: usize, other: usize) -> bool {
        let clashes = |it: &Splice| self.splices[other].iter().any(|own| overlap(&own.0, &it.0));
        one != other
            && !self.splices[one].iter().any(clashes)
            && self.switched.iter().all(|switched| switched.agree(one, other))
    }

    pub fn text(&self, edits: &[usize]) -> String {
        let mut edits = edits.to_vec();
        edits.sort_unstable();
        spliced(&self.code.text, edits.iter().flat_map(|&it| self.splices[it].clone()).collect())
    }

    /// Where `text` has what these edits put in.
    pub fn new_bytes(&self, edits: &[usize]) -> Vec<Range<usize>> {
        let (old, new) = (&self.code.text, self.text(edits));
        let changed = similar::utils::diff_words(similar::Algorithm::Myers, old, &new);
        let (mut at, mut found) = (0, Vec::new());
        for (tag, words) in changed {
            let end = at + if tag == similar::ChangeTag::Delete { 0 } else { words.len() };
            found.extend((tag != similar::ChangeTag::Equal).then_some(at..end));
            at = end;
        }
        found
    }

    /// A sentence for each, in the order of the text.
    pub fn why(&self, edits: &[usize]) -> String {
        let mut edits = edits.to_vec();
        edits.sort_by_key(|&edit| self.splices[edit][0].0.start);
        ladders::words::joined(edits.iter().map(|&edit| &self.edits[edit].why), " ")
    }

    /// For each set of edits, its score on each test.
    pub async fn scores(
        &mut self,
        trial: &Trial<'_>,
        sets: &[Vec<usize>],
        tests: &[Test],
    ) -> Vec<Vec<Score>> {
        let name = |edits: &Vec<usize>| {
            let flags = self.switched.iter().flat_map(|switched| switched.flags(edits));
            self.candidates.name(&flags.collect::<Vec<_>>(), || self.text(edits))
        };
        let names: Vec<String> = sets.iter().map(name).collect();
        let all = self.candidates.scores(trial, &names, tests, TESTS_A_REQUEST).await;
        let stopped = all.iter().flatten().filter(|&&score| score == Score::OutOfSteps).count();
        self.runs += sets.len() * tests.len()
            + stopped * self.candidates.steps as usize
                / STEPS_A_RUN[usize::from(self.switched.is_some())];
        all
    }
}

//! Gives each student the best mark of their files, several students at once.

use std::sync::{Mutex, mpsc};
use std::thread;

use indexmap::IndexMap;
use ladders_check::class::{Sheet, Student};
use ladders_check::{Verdict, Weights};

use super::Waiting;
use super::marker::Marker;
use super::work::{Attempt, without};
use crate::error::{Error, Result};

/// What a thread that marks tells the one that shows progress.
enum News {
    Began(String),
    Ended { is_earlier: bool },
}

/// Marks students side by side. Returns them in order, and how many an earlier run had marked.
pub(super) fn mark_all(
    mut waiting: Vec<Waiting>,
    marker: &mut Marker,
    weights: Weights,
    mut progress: impl FnMut(f64, String),
) -> (Vec<Student>, usize) {
    let count = waiting.len();
    // Copies of one file go one after another, so that it is checked once.
    let mut turns = IndexMap::<u64, Vec<(&mut Student, &[Attempt])>>::new();
    for (student, attempts) in &mut waiting {
        match attempts {
            Ok(attempts) => {
                let key = attempts.first().map_or(0, |attempt| marker.key(attempt));
                turns.entry(key).or_default().push((student, attempts));
            }
            Err(reason) => student.sheet = Err(reason.clone()),
        }
    }
    let mut done = count - turns.values().map(Vec::len).sum::<usize>();
    let at_once = marker.host.share_cores(turns.len());
    let (marker, turns) = (&*marker, Mutex::new(turns.into_values()));
    let (sender, news) = mpsc::channel();
    let mut remembered = 0;
    thread::scope(|scope| {
        for sender in vec![sender; at_once] {
            let next = || turns.lock().ok()?.next();
            scope.spawn(move || {
                for (student, attempts) in std::iter::from_fn(next).flatten() {
                    _ = sender.send(News::Began(student.name.clone()));
                    let is_earlier = mark_best(student, attempts, marker, weights);
                    _ = sender.send(News::Ended { is_earlier });
                }
            });
        }
        for news in news {
            match news {
                News::Began(name) => {
                    progress(done as f64 / count as f64, format!("{done} of {count} done: {name}"));
                }
                News::Ended { is_earlier } => {
                    done += 1;
                    remembered += usize::from(is_earlier);
                }
            }
        }
    });
    (waiting.into_iter().map(|it| it.0).collect(), remembered)
}

/// Gives the student the best mark of these files, and says whether an earlier run found it.
fn mark_best(
    student: &mut Student,
    attempts: &[Attempt],
    marker: &Marker,
    weights: Weights,
) -> bool {
    let mut results: Vec<(&Attempt, Result<(Sheet, bool)>)> = Vec::new();
    for attempt in attempts {
        let result = marker.sheet(attempt);
        if matches!(result, Err(Error::Interrupted)) {
            return false;
        }
        let passes = result.as_ref().is_ok_and(|it| it.0.verdict == Verdict::Accepted);
        results.push((attempt, result));
        if passes {
            break;
        }
    }
    let merit =
        |sheet: &Sheet| (weights.mark(&sheet.tallies), sheet.verdict != Verdict::CompileError);
    let best = results.into_iter().rev().max_by_key(|it| it.1.as_ref().ok().map(|it| merit(&it.0)));
    let Some((attempt, result)) = best else { return false };
    if attempts.len() > 1 {
        student.notes.push(format!("Of {} files, {} did best.", attempts.len(), attempt.name));
    }
    student.file = attempt.origin.clone();
    student.code = Some((attempt.name.clone(), attempt.text.clone()));
    let is_earlier = result.as_ref().is_ok_and(|it| it.1);
    student.sheet = result.map(|it| it.0).map_err(|error| {
        format!("{}: {}.", attempt.name, without(&attempt.folder, &error.to_string()))
    });
    is_earlier
}

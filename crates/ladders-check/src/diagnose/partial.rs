//! Finds one fault of a solution that has several, so that no theory gives all of its answers.

use ladders::generate::Case;

use super::theory::Theory;
use super::{Insight, Sample, run_samples};
use crate::trial::Trial;

const MOST_THEORIES_TRIED: usize = 3;
const FAILING_BOARDS: usize = 12;
/// Of those, how many must get just the wrong answer that the theory predicts.
const LEAST_PREDICTED: usize = 10;

pub(super) async fn find(
    trial: &mut Trial<'_>,
    failed: &Case,
    got: i64,
    samples: &[Sample],
    fresh: &[Case],
    theories: &[Theory],
) -> Option<Insight> {
    let terms = &trial.generator.terms;
    let predicts = |theory: &Theory, sample: &Sample| {
        sample.got.is_ok_and(|got| theory.answer(&sample.case, terms) == Some(got))
    };
    let right = samples.iter().filter(|sample| sample.is_right()).count();
    let mut near: Vec<(usize, &Theory)> = theories
        .iter()
        .filter(|theory| theory.parts() == 1 && theory.answer(failed, terms) == Some(got))
        .map(|theory| (samples.iter().filter(|sample| predicts(theory, sample)).count(), theory))
        // A solution that is nearly always wrong agrees with many a theory by chance.
        .filter(|&(agreed, _)| agreed > right && 3 * agreed >= 2 * samples.len())
        .collect();
    near.sort_by_key(|&(agreed, _)| std::cmp::Reverse(agreed));
    for (_, theory) in near.into_iter().take(MOST_THEORIES_TRIED) {
        let failing = theory.failing_boards(fresh.iter(), terms, FAILING_BOARDS);
        if failing.len() < FAILING_BOARDS {
            continue;
        }
        let answers = run_samples(trial, failing).await;
        let predicted = answers.iter().filter(|sample| predicts(theory, sample)).count();
        if predicted < LEAST_PREDICTED {
            continue;
        }
        let mut holds = true;
        for boards in theory.distinguishing_boards(fresh, terms) {
            let few = run_samples(trial, boards).await;
            holds &= 2 * few.iter().filter(|it| predicts(theory, it)).count() >= few.len();
        }
        if holds {
            return Some(Insight::Resembles {
                theory: theory.clone(),
                predicted,
                boards: answers.len(),
            });
        }
    }
    None
}

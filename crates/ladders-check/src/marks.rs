//! Counts the tests that a solution passes in each group. They are the hunt's boards, or the
//! teacher's, so a pass has them all.

use ladders::generate::Case;

use super::groups::{Group, Tally};
use super::hunt::{self, FEWER_BOARDS};
use super::trial::{Pace, Trial, is_large};
use super::{Finding, Verdict};

/// Of the hunt's boards, a group that tests one idea takes the first so many.
const BOARDS_AN_IDEA: usize = 12;

/// Batches grow to this size from one, so that a hang is met only once or twice.
const MOST_IN_A_BATCH: usize = 64;

/// Once a solution is known to hang, it is given the full time limit only this often.
const MOST_WAITS: usize = 2;

/// Each crash costs a new process, so a group ends after this many.
const MOST_STOPS: usize = 4;

/// The boards of each of [`Group::ALL`].
type Tests = [Vec<Case>; 6];

fn usual_tests(trial: &Trial) -> Tests {
    let mut tests = Tests::default();
    let count = trial.settings.boards.unwrap_or(FEWER_BOARDS);
    for case in hunt::ordinary(trial.generator).take(count) {
        let group = Group::of(&case);
        let has_room = tests[group as usize].len() < BOARDS_AN_IDEA;
        tests[if has_room { group } else { Group::Edges } as usize].push(case);
    }
    tests[Group::Edges as usize].extend(hunt::odd(trial));
    tests[Group::Size as usize].extend(hunt::largest(trial.generator).flatten());
    tests
}

fn own_tests(inputs: &[(&str, Vec<Case>)]) -> Tests {
    let mut tests = Tests::default();
    for (name, cases) in inputs {
        let is_for_size = name.contains("large") || is_large(cases);
        for case in cases {
            let group = if is_for_size { Group::Size } else { Group::of(case) };
            tests[group as usize].push(case.clone());
        }
    }
    tests
}

/// A tally for each group that has boards. `own` are the teacher's tests, if there are any.
pub(super) async fn count(
    trial: &mut Trial<'_>,
    own: &[(&str, Vec<Case>)],
    finding: Option<&Finding>,
) -> Vec<Tally> {
    let tests = if own.is_empty() { usual_tests(trial) } else { own_tests(own) };
    let hangs = finding.is_some_and(|finding| finding.fault.verdict.is_runaway());
    let mut waits = match (hangs, trial.has_finished()) {
        (false, _) => usize::MAX,
        (true, true) => MOST_WAITS,
        (true, false) => 1,
    };
    let mut tallies = Vec::new();
    for (group, cases) in Group::ALL.into_iter().zip(&tests).filter(|it| !it.1.is_empty()) {
        let passed = match finding.map(|finding| finding.fault.verdict) {
            None => cases.len(),
            Some(Verdict::CompileError) => 0,
            // Each of these could take many seconds to show what is known already.
            Some(_) if hangs && is_large(cases) => 0,
            Some(_) => {
                trial.caller.set_progress(0.0, "marking");
                passed(trial, cases, &mut waits).await
            }
        };
        tallies.push(Tally { group, passed, total: cases.len() });
    }
    // The failure that was seen counts, even if it shows only after other boards, or only at times.
    if finding.is_some() && tallies.iter().all(Tally::is_full) {
        let blamed = tallies.iter_mut().max_by_key(|tally| tally.group == Group::Edges);
        blamed.into_iter().for_each(|tally| tally.passed -= 1);
    }
    tallies
}

/// The group is lost with the first board that runs away, so the rest are not waited for.
async fn passed(trial: &mut Trial<'_>, mut cases: &[Case], waits: &mut usize) -> usize {
    let (mut passed, mut size, mut pace) = (0, 1, Pace::Hurried);
    let mut stops = 0;
    while !cases.is_empty() && stops < MOST_STOPS {
        let batch;
        (batch, cases) = cases.split_at(size.min(cases.len()));
        for (mut answer, case) in trial.answers(batch, pace).await.into_iter().zip(batch) {
            let alone = std::slice::from_ref(case);
            if answer.as_ref().is_err_and(|fault| fault.verdict.is_runaway()) {
                if *waits == 0 || is_large(alone) {
                    return passed;
                }
                answer = trial.answers(alone, Pace::Patient).await.remove(0);
                if answer.as_ref().is_err_and(|fault| fault.verdict.is_runaway()) {
                    *waits = (*waits).min(MOST_WAITS) - 1;
                    return passed;
                }
                pace = Pace::Patient;
            }
            stops += usize::from(answer.is_err());
            passed += usize::from(answer.is_ok_and(|answer| answer == case.expected().to_string()));
        }
        size = if is_large(cases) { 2 } else { MOST_IN_A_BATCH.min(2 * size) };
    }
    passed
}

#[cfg(test)]
mod tests {
    use ladders::Judge;
    use ladders::generate::Generator;
    use ladders::learn::Mistake;

    use super::*;
    use crate::caller::Caller;
    use crate::{Settings, Weights};

    fn mark(tests: &Tests, answer: impl Fn(&Case) -> Option<u64>) -> u32 {
        let tally = |(group, cases): (Group, &Vec<Case>)| Tally {
            group,
            passed: cases.iter().filter(|case| answer(case) == case.rolls()).count(),
            total: cases.len(),
        };
        let groups = Group::ALL.into_iter().zip(tests).filter(|it| !it.1.is_empty());
        Weights::default().mark(&groups.map(tally).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn ignoring_jumps_earns_little_and_a_rare_slip_costs_little() {
        let (caller, settings) = (Caller::default(), Settings::default());
        for &judge in Judge::ALL {
            let generator = Generator::new(judge, 1);
            // Boards of a million squares would only make the test slow.
            let generator = generator.of_size(generator.terms.fit(400)).unwrap();
            let tests = usual_tests(&Trial::new(&caller, &generator, None, &settings));
            let ignores_jumps = |case: &Case| {
                let board = case.board();
                Some(
                    (board.size() - board.start().0).div_ceil(board.rules().die().highest().into()),
                )
            };
            assert!(mark(&tests, ignores_jumps) <= 20, "{judge}");
            if judge == Judge::LEETCODE {
                let slip: Mistake = "one-visited-mark".parse().unwrap();
                let slips = |case: &Case| slip.run(case.board()).unwrap().rolls();
                assert!((50..100).contains(&mark(&tests, slips)));
            }
        }
    }
}

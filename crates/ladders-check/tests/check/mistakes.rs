//! Each row of the table of mistakes, handed in as a solution.

use ladders::generate::{Generator, Stream};
use ladders::learn::Mistake;
use ladders::{Board, Judge};

use super::{examine_code, examine_with_seed, printed, right};

const MOVES_A_SECOND: f64 = 1e7;

/// The mistake's answer, and the seconds that it takes. Where it cannot be made, it does no harm.
fn solve(mistake: Mistake, judge: Judge, board: &Board) -> (i64, f64) {
    let outcome = mistake.applies_to(board, Some(judge)).then(|| mistake.run(board));
    match outcome {
        Some(Ok(outcome)) if mistake.runs_away() => {
            (right(board), 0.001 + outcome.work() as f64 / MOVES_A_SECOND)
        }
        Some(Ok(outcome)) => (printed(outcome.rolls()), 0.001),
        _ => (right(board), 0.001),
    }
}

#[test]
fn every_mistake_is_caught_and_diagnosed() {
    let mut undiagnosed = Vec::new();
    for &mistake in Mistake::ALL {
        let judge = mistake.example_judge();
        let code = if mistake.has_queue() { "queue" } else { "" };
        let report = examine_code(judge, code, |board| solve(mistake, judge, board));
        let failure = report.failure().unwrap_or_else(|| panic!("{mistake} passes"));
        assert_eq!(report.verdict.is_runaway(), mistake.runs_away(), "{mistake}");
        let said = failure.explanation.clone().unwrap_or_default();
        let is_named = failure.matches.contains(&mistake.name());
        if !is_named && (mistake.is_taught() || !said.contains(mistake.summary())) {
            undiagnosed.push(format!("{mistake}: {said}"));
        }
        // Others may be named with it, but only those that give the same answers.
        let generator = Generator::new(judge, 2);
        let others = generator.mixed(Stream::Matching).take(40).map(|case| case.board().clone());
        for board in others.chain([failure.board.clone().unwrap().0]) {
            for name in &failure.matches {
                let answer = |mistake| solve(mistake, judge, &board).0;
                assert_eq!(answer(name.parse().unwrap()), answer(mistake), "{mistake} as {name}");
            }
        }
    }
    assert!(undiagnosed.is_empty(), "{undiagnosed:#?}");
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn every_mistake_is_caught_with_other_seeds() {
    for &mistake in Mistake::ALL {
        let judge = mistake.example_judge();
        for seed in 2..=10 {
            let report = examine_with_seed(judge, "", seed, |board| solve(mistake, judge, board));
            assert!(report.failure().is_some(), "{mistake} passes with seed {seed}");
        }
    }
}

//! One player's figures against the oracle, on random boards under every rule.

use std::collections::{BTreeMap, BTreeSet};

use ladders::odds::OddsRequest;
use ladders::odds::OddsResult;
use ladders::odds::{Odds, Report, Unit};
use ladders::{Board, JumpRule, Rules, ThreeInARow};
use proptest::prelude::*;

use super::oracle::{self, Play, Worth};
use super::{assert_near, board};
use crate::common;
use crate::common::house::{self, Token, on};

const STEPS: usize = 60;

fn solved(board: &Board) -> (Report, OddsResult) {
    let request = OddsRequest { players: Some(1), squares: true, ..OddsRequest::default() };
    let report = ladders::odds::odds(board, &request).unwrap();
    let result = OddsResult::from(&report);
    (report, result)
}

fn any_board(most_squares: u64) -> impl Strategy<Value = Board> {
    prop_oneof![
        common::boards(most_squares, common::any_rules()),
        house::boards(most_squares / 2, common::any_rules()),
    ]
}

/// Both the figures and the policy that is given for them must be the best.
fn assert_is_best(board: &Board, best: &Worth) {
    let (report, result) = solved(board);
    let (odds, play) = (&report.odds, Play { board, result: &result });
    let opening = play.opening(board.start().number());
    let played = &oracle::worths(board, [opening], |token, roll| play.roll(token, roll));
    let (least_risk, least_mean) = best.rounded();
    for (risk, mean) in [(odds.never_ends(), odds.mean(Unit::Rolls)), played[&opening].rounded()] {
        assert!((risk - least_risk).abs() <= 1e-9 * least_risk, "{risk} is not {least_risk}");
        assert_eq!(mean.is_some(), least_mean.is_some());
        assert_near(mean.unwrap_or(0.0), least_mean.unwrap_or(0.0), 1e-9);
    }
    let turns = best.turns.as_ref().and_then(num_traits::ToPrimitive::to_f64);
    assert_near(odds.mean(Unit::Turns).unwrap_or(0.0), turns.unwrap_or(0.0), 1e-9);
    let fraction = best.rolls.as_ref().map(|mean| format!("{}/{}", mean.numer(), mean.denom()));
    assert_eq!(odds.exact_mean().unwrap().map(|mean| mean.to_string()), fraction);
}

/// The chance of winning in each number of steps.
pub fn play_out(play: &Play, unit: Unit, steps: usize) -> Vec<f64> {
    let (goal, opening) = (play.board.goal().number(), play.opening(play.board.start().number()));
    let mut won = vec![0.0; steps + 3];
    // For each length so far, the tokens that are about to roll.
    let mut waiting = vec![BTreeMap::<Token, f64>::new(); steps + 3];
    if opening.square == goal {
        won[0] = 1.0;
    } else {
        waiting[0].insert(opening, 1.0);
    }
    for length in 0..steps {
        while waiting[length].values().sum::<f64>() > 1e-18 {
            for (token, here) in std::mem::take(&mut waiting[length]) {
                for (roll, chance) in play.faces() {
                    let next = play.roll(token, roll);
                    let turns = usize::from(!next.rolls_again) + usize::from(next.loses_turn);
                    let length = length + if unit == Unit::Turns { turns } else { 1 };
                    if next.token.square == goal {
                        won[length] += here * chance
                    } else {
                        *waiting[length].entry(next.token).or_default() += here * chance
                    }
                }
            }
        }
    }
    won.truncate(steps);
    won
}

/// The mean and the variance of a game that always ends.
fn moments(play: &Play, unit: Unit) -> (f64, f64) {
    let (goal, opening) = (play.board.goal().number(), play.opening(play.board.start().number()));
    let total = |adds: &dyn Fn(f64, Token) -> f64| {
        oracle::totals([opening], |&token| {
            let step = |(roll, chance)| {
                let next = play.roll(token, roll);
                let turns = f64::from(!next.rolls_again) + f64::from(next.loses_turn);
                let length = if unit == Unit::Turns { turns } else { 1.0 };
                (chance, Some(next.token), [adds(length, next.token)])
            };
            if token.square == goal {
                vec![(1.0, None, [0.0])]
            } else {
                play.faces().map(step).collect()
            }
        })
    };
    let means = total(&|length, _| length);
    let squares = total(&|length, next| length * (length + 2.0 * means[&next][0]));
    let ([mean], [square]) = (means[&opening], squares[&opening]);
    (mean, square - mean * mean)
}

/// A few optional jumps, and a die with faces that are next to certain and next to impossible.
fn lopsided_board() -> impl Strategy<Value = Board> {
    let powers = prop::sample::select(&[0, 0, 0, 2, 3, 5, 7, 12, 17][..]);
    let faces = prop::collection::vec(powers, 2..=4);
    let jumps = prop::collection::vec((0..14u64, 0..14u64), 1..=3);
    (faces, jumps, 6..=13u64, 0..4u64, any::<bool>()).prop_map(
        |(powers, jumps, size, beyond, chain)| {
            let faces = (1..).zip(powers.into_iter().map(|power| 10u64.pow(power)));
            let rules = Rules::default().with_die(ladders::Die::weighted(faces).unwrap());
            Board::builder(size)
                .goal(size - beyond)
                .jumps(jumps.into_iter().map(|(from, to)| (from % (size + 1), to % (size + 1))))
                .rules(rules.with_jumps(JumpRule::Optional).with_chain(chain))
                .build()
                .unwrap()
        },
    )
}

#[test]
fn a_near_tie_in_risk_is_settled_exactly() {
    let board = board(
        "size = 13; goal = 10; jumps = [[4, 7], [7, 2]]; [rules]; jumps = 'optional'; \
         chain = true; die = '1:10000000,2,3,4'",
    );
    assert_is_best(&board, &oracle::best_by_enumeration(&board));
    assert!((Odds::new(&board).unwrap().never_ends() / 3e-7 - 1.0).abs() < 1e-5);
}

#[test]
fn a_ladder_to_a_lost_turn_is_refused() {
    let board = board(
        "size = 8; ladders = [[6, 7]]; miss = [7]; [rules]; jumps = 'optional'; overshoot = 'win'",
    );
    let odds = Odds::new(&board).unwrap();
    assert_eq!(odds.policy(), Some(Vec::new()));
    assert_near(odds.mean(Unit::Turns).unwrap(), 3.029, 2e-4);
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn no_policy_takes_fewer_turns(
        jumps in prop::collection::vec((0..9u64, 0..10u64), 1..=2),
        miss in prop::collection::vec(0..9u64, 0..=3),
        again in prop::sample::subsequence(&[1u32, 2, 3][..], 0..=3),
        chain in any::<bool>(),
    ) {
        let rules = Rules::default().with_die("d3".parse().unwrap()).with_again(again);
        let rules = rules.with_jumps(JumpRule::Optional).with_chain(chain);
        let board = Board::builder(9).jumps(jumps).miss(miss).rules(rules).build().unwrap();
        assert_is_best(&board, &oracle::best_by_enumeration(&board));
    }

    #[test]
    fn the_risk_and_the_mean_are_the_least_that_any_play_gives(board in any_board(24)) {
        assert_is_best(&board, &oracle::best(&board));
    }

    #[test]
    fn extreme_weights_match_the_best_of_all_policies(board in lopsided_board()) {
        assert_is_best(&board, &oracle::best_by_enumeration(&board));
    }

    #[test]
    fn the_distribution_matches_a_game_played_out(board in any_board(24)) {
        let (report, result) = solved(&board);
        let (play, rules) = (Play { board: &board, result: &result }, board.rules());
        // A turn that only the win can end is tested with the seats.
        prop_assume!(
            rules.again().len() < rules.die().faces().len() || rules.three_in_a_row() != ThreeInARow::None
        );
        for unit in [Unit::Rolls, Unit::Turns] {
            let (lengths, chances) = (report.distribution(unit), play_out(&play, unit, STEPS));
            for (length, &chance) in (0..).zip(&chances) {
                assert_near(lengths.chance(length).unwrap(), chance, 1e-9);
            }
            let within = |length: f64| chances.iter().take((length + 1.0) as usize).sum::<f64>();
            let median = lengths.median().unwrap_or(f64::INFINITY);
            assert!(within(median - 1.0) < 0.5 + 1e-9);
            assert!(median >= STEPS as f64 || within(median) > 0.5 - 1e-9);
            let likeliest = lengths.mode().map_or(0.0, |mode| lengths.chance(mode as u64).unwrap());
            assert!(chances.iter().all(|&chance| chance <= likeliest * (1.0 + 1e-9)));
        }
    }

    #[test]
    fn the_mean_and_the_variance_hold_in_rolls_and_in_turns(board in any_board(30)) {
        let (report, result) = solved(&board);
        prop_assume!(report.odds.always_ends());
        for unit in [Unit::Rolls, Unit::Turns] {
            let (mean, variance) = moments(&Play { board: &board, result: &result }, unit);
            assert_near(report.odds.mean(unit).unwrap(), mean, 1e-9);
            assert_near(report.odds.variance(unit).unwrap() + mean, variance + mean, 1e-9);
        }
    }

    #[test]
    fn each_square_has_its_own_figures(board in any_board(16)) {
        let (_, result) = solved(&board);
        let (play, listed) = (Play { board: &board, result: &result }, result.squares.as_ref().unwrap());
        let reached = house::reach(&board, house::openings(&board));
        let squares: BTreeSet<u64> = reached.keys().map(|token| token.square).collect();
        prop_assert!(listed.iter().map(|figures| figures.square.0).eq(squares));

        let choose = |token, roll| play.roll(token, roll).token;
        let played = oracle::worths(&board, (0..=board.size()).map(on), |token, roll| play.roll(token, roll));
        let (best, opening) = (oracle::best_worths(&board), play.opening(board.start().number()));
        for figures in listed {
            let here = on(figures.square.0);
            prop_assert_eq!(figures.fewest_rolls_left, house::fewest_rolls(&board, vec![here]));
            let (_, mean) = best.get(&here).unwrap_or(&played[&here]).rounded();
            prop_assert_eq!(figures.mean_rolls_left.is_some(), mean.is_some());
            assert_near(figures.mean_rolls_left.unwrap_or(0.0), mean.unwrap_or(0.0), 1e-9);

            let visits = oracle::totals([opening], |&token| {
                let adds = [f64::from(token.square == figures.square.0)];
                let is_trapped = token.streak == 0 && played[&token].rounded().0 == 1.0;
                if is_trapped || token.square == board.goal().number() { vec![(1.0, None, adds)] } else { play.faces().map(|(roll, chance)| (chance, Some(choose(token, roll)), adds)).collect() }
            });
            assert_near(figures.visits, visits[&opening][0], 1e-9);
        }
    }

    #[test]
    fn the_matrix_has_every_roll_or_is_refused(board in any_board(24)) {
        let matrix = ladders::odds::Odds::new(&board).unwrap().transitions();
        if board.rules().three_in_a_row() != ThreeInARow::None {
            prop_assert!(matrix.unwrap_err().to_string().contains("three_in_a_row"));
            return Ok(());
        }
        let ((_, result), mut wanted) = (solved(&board), BTreeMap::new());
        let play = Play { board: &board, result: &result };
        for from in 0..=board.size() {
            for (roll, chance) in play.faces() {
                let is_over = from == board.goal().number();
                let to = if is_over { from } else { play.roll(on(from), roll).token.square };
                *wanted.entry((from as usize, to as usize)).or_insert(0.0) += chance;
            }
        }
        let entries = matrix.unwrap();
        prop_assert!(entries.iter().map(|&(from, to, _)| (from, to)).eq(wanted.keys().copied()));
        entries.iter().for_each(|&(from, to, chance)| assert_near(chance, wanted[&(from, to)], 1e-14));
    }
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn extreme_weights_are_played_best_under_three_in_a_row(
        board in lopsided_board(),
        third in prop::sample::select(&[ThreeInARow::Start, ThreeInARow::Undo, ThreeInARow::Stop][..]),
        again in 1..=2u32,
    ) {
        let rules = board.rules().clone().with_again([again]).with_three_in_a_row(third);
        let board = board.to_builder().rules(rules).build().unwrap();
        assert_is_best(&board, &oracle::best(&board));
    }
}

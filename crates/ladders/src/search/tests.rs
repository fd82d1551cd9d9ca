//! Each search against the oracle, with every route replayed.

use proptest::prelude::*;

use super::free::{Buckets, Pool};
use super::{dense, sparse};
use crate::random::Random;
use crate::{Board, Judge, Route};

#[path = "../../tests/common/mod.rs"]
mod common;

fn assert_optimal(board: &Board, route: Option<Route>) {
    assert_eq!(route.as_ref().map(Route::rolls), common::fewest_rolls(board));
    route.inspect(|route| common::assert_wins(board, route));
}

fn ludo(size: u64, jumps: &[(u64, u64)]) -> Board {
    Board::builder(size)
        .start(1)
        .rules(Judge::LUDO.rules())
        .jumps(jumps.iter().copied())
        .build()
        .unwrap()
}

fn free_rolls(pool: &mut Pool, size: u64, jumps: &[(u64, u64)]) -> Option<u64> {
    let mut buckets: Buckets = pool.empty_buckets(size as u32);
    buckets.extend(&jumps.iter().map(|&(from, to)| [from as u32, to as u32]).collect::<Vec<_>>());
    let ticket = pool.submit(buckets);
    Some(pool.wait(ticket))
}

proptest! {
    #![proptest_config(common::seeded(6000))]

    #[test]
    fn dense_and_sparse_agree_with_the_oracle(board in common::boards(40, common::any_rules())) {
        assert_optimal(&board, dense::solve(&board).unwrap());
        if board.rules().die().has_no_gaps() {
            assert_optimal(&board, sparse::solve(&board));
        }
    }

    #[test]
    fn rolls_to_each_square_includes_the_answer(board in common::boards(30, common::any_rules())) {
        let to_goal = board.rolls_to_each_square().unwrap()[board.goal().index()];
        if board.jumps_from(board.goal()).is_empty() {
            prop_assert_eq!(to_goal, common::fewest_rolls(&board));
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn sparse_agrees_with_dense_on_long_boards(board in common::boards(60, common::any_rules()), stretch in 1..40u64) {
        // Pulls the board apart at every eighth square, which keeps its walls whole.
        let far = |square: crate::Square| square.0 + square.0 / 8 * stretch;
        let board = board.to_builder()
            .size(far(board.size().into())).start(far(board.start())).goal(far(board.goal()))
            .jumps(board.jumps().iter().map(|jump| (far(jump.from), far(jump.to))))
            .build().unwrap();
        if board.rules().die().has_no_gaps() {
            let route = sparse::solve(&board);
            prop_assert_eq!(route.as_ref().map(Route::rolls), dense::solve(&board).unwrap().map(|route| route.rolls()));
            route.inspect(|route| common::assert_wins(&board, route));
        }
    }

    #[test]
    fn free_agrees_with_the_oracle(board in common::boards(150, Just(Judge::LUDO.rules()))) {
        let jumps = board.jumps().iter().map(|jump| (jump.from.0.max(1), jump.to.0.max(1)));
        let jumps: Vec<_> = jumps.collect();
        let expected = common::fewest_rolls(&ludo(board.size(), &jumps));
        prop_assert_eq!(free_rolls(&mut Pool::default(), board.size(), &jumps), expected);
    }
}

#[test]
fn free_agrees_with_dense_on_large_boards_in_one_workspace() {
    let mut random = Random::new(2);
    let mut pool = Pool::default();
    for round in 0..70 {
        let size = random.within(5_000..=60_000);
        let mut path: Vec<u64> = (2..size - 20).collect();
        random.shuffle(&mut path);
        let mut jumps: Vec<(u64, u64)> = Vec::new();
        for index in 0..size as usize - 30 {
            let (from, to) = (random.within(1..=size), random.within(1..=size));
            jumps.push(match round % 7 {
                0 => (from, to),
                1 => (from, (from + to % 41).saturating_sub(20).clamp(1, size)),
                2 if index < 5 => (from.min(to), from.max(to)),
                2 => (from.max(to), from.min(to)),
                3 => (from - from % 1000 + 1, to.min(from + 1500)).min((size, size)),
                4 => (path[index], path[index + 1]),
                5 if index % 3000 == 2999 => (from, from.min(to)),
                5 => (path[index], path[index + 1]),
                _ => (from, (from + to % 3).min(size)),
            });
        }
        if round % 14 == 4 {
            jumps.push((path[path.len() / 2], size));
        }
        let expected = dense::solve(&ludo(size, &jumps)).unwrap().map(|route| route.rolls());
        assert_eq!(free_rolls(&mut pool, size, &jumps), expected, "round {round}");
    }
}

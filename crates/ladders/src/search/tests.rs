//! Each search against the oracle, with every route replayed.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::pool::{Job, Pool};
use super::{Solution, Wanted, bitset, dense, search_bitset, sparse};
use crate::game::moves::Arrival;
use crate::random::Random;
use crate::{Board, Die, Judge, Jump, JumpRule, Route, Rules, Step, ThreeInARow};

#[path = "../../tests/library/common/mod.rs"]
mod common;

fn assert_optimal(board: &Board, route: Option<Route>) {
    assert_eq!(route.as_ref().map(Route::rolls), common::fewest_rolls(board));
    route.inspect(|route| common::assert_wins(board, route));
}

fn assert_bitset_is_optimal(board: &Board) {
    if bitset::suits(board, board.size()) {
        let trail = search_bitset(board, Wanted::Route).trail(board);
        assert_optimal(board, trail.map(bitset::Trail::into_route));
        assert_eq!(search_bitset(board, Wanted::Rolls).rolls(board), common::fewest_rolls(board));
    }
}

/// Every square that a token passes between landing on `square` and coming to rest.
fn passed(board: &Board, square: u64) -> BTreeSet<u64> {
    let mut squares = BTreeSet::from([square]);
    loop {
        let from_here = board.jumps().iter().filter(|jump| squares.contains(&jump.from.0));
        let more: BTreeSet<u64> = from_here.map(|jump| jump.to.0).chain([square]).collect();
        if more == squares || !board.rules().chain() {
            return more;
        }
        squares = more;
    }
}

/// Plays every game a roll at a time. None goes on from the goal.
fn oracle_for_each_square(board: &Board) -> Vec<Option<u64>> {
    let mut fewest = vec![None; board.size() as usize + 1];
    let mut resting = common::openings(board);
    resting.iter().for_each(|&square| fewest[square as usize] = Some(0));
    for rolls in 1..=board.size() + 1 {
        for from in resting.clone().into_iter().filter(|&from| from != board.goal().0) {
            for landing in
                board.rules().die().rolls().filter_map(|roll| common::landing(board, from, roll))
            {
                resting.extend(common::rests(board, landing));
                for square in passed(board, landing) {
                    fewest[square as usize].get_or_insert(rolls);
                }
            }
        }
    }
    fewest
}

/// Plays every game a roll at a time, as its square, its streak and where its turn began.
fn oracle_with_streaks(board: &Board) -> Option<u64> {
    let mut states: BTreeSet<_> = common::openings(board).iter().map(|&at| (at, 0, at)).collect();
    for rolls in 0.. {
        if states.iter().any(|state| state.0 == board.goal().0) {
            return Some(rolls);
        }
        let before = states.clone();
        for (&(at, streak, began), roll) in before
            .iter()
            .flat_map(|state| board.rules().die().rolls().map(move |roll| (state, roll)))
        {
            let is_again = board.rules().again().contains(&roll);
            if is_again && streak == 2 {
                let to = match board.rules().three_in_a_row() {
                    ThreeInARow::Start => board.start().0,
                    ThreeInARow::Undo => began,
                    _ => at,
                };
                states.insert((to, 0, to));
                continue;
            }
            let lands = common::landing(board, at, roll).is_some();
            for to in common::moves(board, at, roll) {
                let goes_on = is_again && !(lands && board.miss().contains(&to.into()));
                states.insert(if goes_on { (to, streak + 1, began) } else { (to, 0, to) });
            }
        }
        if states == before {
            break;
        }
    }
    None
}

proptest! {
    #![proptest_config(common::seeded(6000))]

    #[test]
    fn each_search_agrees_with_the_oracle(board in common::boards(40, common::any_rules())) {
        assert_optimal(&board, dense::solve(&board).unwrap());
        assert_bitset_is_optimal(&board);
        if sparse::suits(&board) {
            assert_optimal(&board, sparse::solve(&board));
            prop_assert_eq!(sparse::fewest_rolls(&board), common::fewest_rolls(&board));
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn the_rolls_to_every_square_are_the_oracles(board in common::boards(24, common::any_rules())) {
        prop_assert_eq!(board.fewest_rolls_to_each_square().unwrap(), oracle_for_each_square(&board));
    }

    #[test]
    fn three_in_a_row_agrees_with_the_oracle(
        board in common::boards(20, common::any_rules()),
        rule in prop::sample::select(&[ThreeInARow::Start, ThreeInARow::Undo, ThreeInARow::Stop][..]),
        miss in prop::collection::vec(0..20u64, 0..3),
    ) {
        let again = board.rules().again().iter().copied().chain([board.rules().die().highest()]);
        let rules = board.rules().clone().with_again(again).with_three_in_a_row(rule);
        let miss = miss.into_iter().filter(|&square| square <= board.size());
        let board = board.to_builder().rules(rules).miss(miss).build().unwrap();
        prop_assert_eq!(board.fewest_rolls().unwrap(), oracle_with_streaks(&board));
    }

    #[test]
    fn bitset_agrees_with_the_oracle_across_words(board in common::boards(200, common::any_rules())) {
        assert_bitset_is_optimal(&board);
    }

    #[test]
    fn bitset_agrees_with_dense_on_long_rolls(
        board in common::boards(700, common::any_rules()),
        die in prop::sample::select(&["d31", "d63", "d64", "d65", "d130", "d1000", "1,63", "9d7", "5,6,7,40,41"][..]),
        enter in prop::collection::vec(any::<prop::sample::Index>(), 0..3),
    ) {
        let die: Die = die.parse().unwrap();
        let rolls: Vec<u32> = die.rolls().collect();
        let rules = board.rules().clone().with_die(die).with_again([]).with_enter(enter.iter().map(|index| *index.get(&rolls)));
        let board = board.to_builder().rules(rules).build().unwrap();
        if bitset::suits(&board, board.size()) {
            let trail = search_bitset(&board, Wanted::Route).trail(&board);
            assert_as_good_as_dense(&board, trail.map(bitset::Trail::into_route).into());
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn the_searches_agree_on_long_boards(board in common::boards(60, common::any_rules()), stretch in 1..40u64) {
        // Pulls the board apart at every eighth square, which keeps its walls whole.
        let far = |square: crate::Square| square.0 + square.0 / 8 * stretch;
        let board = board.to_builder()
            .size(far(board.size().into())).start(far(board.start())).goal(far(board.goal()))
            .jumps(board.jumps().iter().map(|jump| (far(jump.from), far(jump.to))))
            .build().unwrap();
        if sparse::suits(&board) {
            let route = sparse::solve(&board);
            prop_assert_eq!(route.as_ref().map(Route::rolls), dense::solve(&board).unwrap().map(|route| route.rolls()));
            route.inspect(|route| common::assert_wins(&board, route));
        }
        if bitset::suits(&board, board.size()) {
            let rolls = search_bitset(&board, Wanted::Rolls).rolls(&board);
            prop_assert_eq!(rolls, dense::solve(&board).unwrap().map(|route| route.rolls()));
        }
    }
}

/// Replays with the library's move rule, since the oracle's is too slow for a large board.
fn assert_as_good_as_dense(board: &Board, Solution { rolls, route }: Solution) {
    assert_eq!(rolls, dense::solve(board).unwrap().map(|route| route.rolls()), "{board}");
    assert_eq!(rolls, route.as_ref().map(Route::rolls));
    let Some(route) = route else { return };
    let (mut at, mut arrival) = (board.start(), Arrival::Start);
    for &step in route.steps() {
        if let Step::Roll { roll, times, .. } = step {
            for _ in 0..times {
                assert!(board.choices(at, arrival).may_rest && board.rules().die().can_roll(roll));
                (at, arrival) = (board.landing(at, roll).unwrap(), Arrival::Roll);
            }
        } else {
            assert!(board.choices(at, arrival).jumps.contains(&Jump::new(at, step.end())));
            (at, arrival) = (step.end(), Arrival::Jump);
        }
        assert_eq!(at, step.end());
    }
    assert!(at == board.goal() && board.choices(at, arrival).may_rest);
}

const SHAPES: u64 = 12;

/// Among them are chains that get shortcuts, and tangles that stall.
fn large_jumps(shape: u64, size: u64, random: &mut Random) -> Vec<(u64, u64)> {
    let mut path: Vec<u64> = (2..size - 20).collect();
    random.shuffle(&mut path);
    let length = if shape == 7 { path.len() / 2 } else { path.len() - 9 };
    let mut jumps = Vec::new();
    for index in 0..length {
        let (from, to) = (random.within(1..=size), random.within(1..=size));
        let (onward, back) =
            ((path[index], path[index + 1]), (path[index], path[to as usize % (index + 1)]));
        match shape {
            0 => jumps.push((from, to)),
            1 => jumps.push((from, (from + to % 41).saturating_sub(20).clamp(1, size))),
            2 if index < 5 => jumps.push((from.min(to), from.max(to))),
            2 => jumps.push((from.max(to), from.min(to))),
            3 => jumps.push(((from - from % 1000 + 1).min(size), to.min(from + 1500))),
            4 | 5 if shape == 4 || index % 3000 != 2999 => jumps.push(onward),
            5 => jumps.push((from, from.min(to))),
            6 => jumps.push((from, (from + to % 3).min(size))),
            7 => jumps.extend([onward, back]),
            8 if index % 9 == 0 => jumps.extend([back, onward]),
            9 if index % 9 == 0 => jumps.extend([back, (path[index], path[0]), onward]),
            10 => jumps.extend([(from % 30 + 1, to % 40 * 200 + 1); 4]),
            11 if index % 30 > 0 => {}
            11 => jumps.push((from, (from + to % 41).saturating_sub(20).clamp(1, size))),
            _ => jumps.push(onward),
        }
    }
    if (4..10).contains(&shape) && random.below(3) > 0 {
        jumps.extend([(1, path[0]), (path[length], size)]);
    }
    jumps
}

#[test]
fn large_boards_in_one_pool_agree_with_dense() {
    let mut random = Random::new(2);
    let mut pool = Pool::new(Wanted::Route);
    for round in 0..3 * SHAPES {
        // All are submitted first, so that those that stall are run in step.
        let submit = |chain: bool| {
            let size = random.within(10_000..=40_000);
            let jumps = large_jumps(round % SHAPES, size, &mut random);
            let bare = Board::builder(size).start(1).rules(Judge::LUDO.rules().with_chain(chain));
            let board = bare.clone().jumps(jumps.iter().copied()).build().unwrap();
            let pairs: Vec<_> = jumps.iter().map(|&(from, to)| [from as u32, to as u32]).collect();
            let job = pool.job_with_buckets(bare.build().unwrap(), pairs.len() as u64, |buckets| {
                buckets.extend(&pairs);
                Ok(())
            });
            (pool.submit(job.unwrap()), pool.submit(Job::new(board.clone())), board)
        };
        for (from_buckets, from_board, board) in [true, true, false].map(submit) {
            assert_as_good_as_dense(&board, pool.wait(from_buckets).unwrap());
            let solution = pool.wait(from_board).unwrap();
            assert_eq!(board.fewest_rolls(), Ok(solution.rolls));
            // The route must not depend on which searches happened to run beside it.
            assert!(board.solve().unwrap() == solution.route);
            assert_as_good_as_dense(&board, solution);
        }
    }
}

#[test]
fn large_boards_with_forced_jumps_agree_with_dense() {
    let mut random = Random::new(3);
    for round in 0..4 * SHAPES {
        let size = random.within(10_000..=40_000);
        let mut jumps = large_jumps(round % SHAPES, size, &mut random);
        jumps.sort_unstable();
        jumps.dedup_by_key(|jump| jump.0);
        let rules = Rules::default().with_jumps(JumpRule::Forced).with_chain(round >= SHAPES);
        let builder = Board::builder(size).rules(rules);
        // Ladders alone cannot loop.
        let ladders = jumps.iter().copied().filter(|(from, to)| from < to);
        let board = builder
            .clone()
            .jumps(jumps.clone())
            .build()
            .or_else(|_| builder.jumps(ladders).build())
            .unwrap();
        assert_as_good_as_dense(&board, board.solve().unwrap().into());
    }
}

/// A board under the rules of a TOML file, with so many short snakes.
fn with_snakes(size: u64, count: u64, rules: &str) -> Board {
    let bare: Board = format!("size = {size}\n[rules]\n{rules}").parse().unwrap();
    bare.to_builder().jumps((0..count).map(|at| (2 * at + 3, 2 * at + 2))).build().unwrap()
}

#[test]
fn each_board_goes_to_the_search_that_suits_it() {
    use super::Engine::{self, Bitset, Dense, Sparse};
    for (size, jumps, rules, engine) in [
        (100, 10, "", Sparse),
        (100, 49, "die = 'd4'", Dense),
        (100, 10, "die = '2d6'", Dense),
        (3000, 999, "", Sparse),
        (3000, 1000, "", Bitset),
        (64_064, 1000, "", Bitset),
        (64_065, 1000, "", Sparse),
        (3000, 1000, "die = 'd64'", Bitset),
        (3000, 1000, "die = '1,63'", Bitset),
        (3000, 1000, "die = '1,64'", Dense),
        (3000, 1000, "again = [6]\nthree_in_a_row = 'stop'", Dense),
    ] {
        assert_eq!(Engine::of(&with_snakes(size, jumps, rules)), engine, "{size} {jumps} {rules}");
    }
    let from_the_end = with_snakes(3000, 1000, "").to_builder().start(3000).build().unwrap();
    assert_eq!(Engine::of(&from_the_end), Sparse);
}

#[test]
fn a_board_too_large_to_visit_is_refused_with_its_limit() {
    let error = with_snakes(19_000_000, 0, "die = '2d101'").solve().unwrap_err();
    assert!(error.to_string().ends_with("over its limit of 9950248"), "{error}");
}

#[test]
fn the_furthest_square_is_one_before_the_goal() {
    let furthest = |rules, start: u64| {
        let board = with_snakes(9, 0, rules).to_builder().start(start).goal(5).build().unwrap();
        board.furthest_short_of_goal().map(|square| square.0)
    };
    assert_eq!([2, 5, 7].map(|start| furthest("die = '2,4'", start)), [Some(2), None, None]);
    assert_eq!(furthest("", 7), None);
}

#[test]
fn a_long_roll_does_not_land_where_it_began() {
    let board = with_snakes(300, 0, "die = 'd64'").to_builder().jumps([(1, 200), (200, 300)]);
    assert_bitset_is_optimal(&board.build().unwrap());
}

#[test]
fn a_small_board_is_answered_at_once_and_by_its_usual_search() {
    let bare = with_snakes(3000, 0, "");
    let takes = |wanted, jumps| Pool::new(wanted).takes_buckets(&bare, jumps);
    assert!(takes(Wanted::Route, 1000) && !takes(Wanted::Route, 999));
    assert!(takes(Wanted::Rolls, 999) && !takes(Wanted::Rolls, 9));
    for board in [with_snakes(3000, 999, ""), with_snakes(3000, 1000, "die = '1,64'")] {
        assert!(Pool::new(Wanted::Rolls).submit(Job::new(board)).is_ready());
    }
}

#[test]
fn a_ticket_accounts_for_the_tables_of_its_search() {
    let bytes = |wanted, size, jumps| {
        Pool::new(wanted).submit(Job::new(with_snakes(size, jumps, ""))).bytes
    };
    assert!((10..20).contains(&(bytes(Wanted::Rolls, 60_000, 1000) / 60_000)));
    assert!((20..40).contains(&(bytes(Wanted::Route, 60_000, 1000) / 60_000)));
    assert!((100..200).contains(&(bytes(Wanted::Rolls, 1 << 40, 100) / 100)));
}

#[test]
fn shortcuts_finish_a_chain_but_a_tangle_stalls() {
    let is_over = |shape| {
        let jumps = large_jumps(shape, 40_000, &mut Random::new(1));
        let way_in = (2, jumps[0].0);
        let board = Board::builder(40_000).start(1).rules(Judge::LUDO.rules());
        let board = board.jumps(jumps.into_iter().chain([way_in])).build().unwrap();
        let mut search = bitset::BitsetSearch::new(&board, None, false, Default::default());
        search.run(&board);
        search.is_over()
    };
    assert!(is_over(4) && !is_over(7));
}

#[test]
fn one_square_may_have_more_jumps_than_a_batch_holds() {
    let board = Board::builder(50_000).start(1).rules(Judge::LUDO.rules());
    let board = board.jumps((10..40_000).map(|to| (2, to))).build().unwrap();
    assert_as_good_as_dense(&board, board.solve().unwrap().into());
}

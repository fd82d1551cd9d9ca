//! Methods, mistakes, traces and replays, against the oracle.

use std::collections::{BTreeMap, BTreeSet};

use ladders::learn::json::Trace;
use ladders::learn::{Method, Mistake};
use ladders::replay::{ReplayRequest, replay};
use ladders::{Board, ErrorKind, Judge, Reader};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common;

fn trace(method: Method, board: &Board) -> Value {
    json!(Trace::from(&method.trace(board).unwrap()))
}

/// Every game of exactly `rolls` rolls, counted by where it ends.
fn count_games(board: &Board, rolls: u64) -> u128 {
    let mut games: BTreeMap<u64, u128> =
        common::openings(board).into_iter().map(|at| (at, 1)).collect();
    for _ in 0..rolls {
        let mut next = BTreeMap::new();
        for (&from, count) in &games {
            for (roll, _) in board.rules().die().faces() {
                for to in common::moves(board, from, roll) {
                    *next.entry(to).or_default() += count;
                }
            }
        }
        games = next;
    }
    games[&board.goal().number()]
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn every_method_is_exact(board in common::boards(40, common::any_rules())) {
        let expected = common::fewest_rolls(&board);
        for method in Method::ALL {
            let outcome = method.run(&board).unwrap();
            prop_assert_eq!(outcome.rolls(), expected, "{}", method);
            prop_assert_eq!(outcome.route().map(|route| route.rolls()), expected, "{}", method);
            outcome.route().inspect(|route| common::assert_wins(&board, route));
        }
    }

    #[test]
    fn replay_reaches_what_the_oracle_does(
        board in common::boards(20, common::any_rules()),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..12),
    ) {
        let faces: Vec<u32> = board.rules().die().faces().map(|face| face.0).collect();
        let rolls: Vec<u32> = picks.iter().map(|pick| *pick.get(&faces)).collect();
        let (mut places, mut played) = (common::openings(&board), 0);
        while played < rolls.len() && !places.contains(&board.goal().number()) {
            places = places.iter().flat_map(|&at| common::moves(&board, at, rolls[played])).collect::<BTreeSet<_>>();
            played += 1;
        }
        let replay = replay(&board, &ReplayRequest { rolls, ..Default::default() }).unwrap();
        prop_assert_eq!(replay.wins, places.contains(&board.goal().number()));
        prop_assert_eq!(replay.rolls, played as u64);
        prop_assert!(places.contains(&replay.end.number()));
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn a_trace_counts_the_shortest_routes_or_names_the_wall(board in common::boards(20, common::any_rules())) {
        let trace = trace(Method::BFS, &board);
        let rolls = common::fewest_rolls(&board);
        prop_assert_eq!(&trace["shortest_routes"], &json!(rolls.map_or(0, |rolls| count_games(&board, rolls)) as u64));
        prop_assert_eq!(trace["wall"].is_object(), rolls.is_none());
    }

    #[test]
    fn every_mistake_that_applies_runs_and_lights_real_lines(board in common::boards(25, common::any_rules())) {
        for mistake in Mistake::ALL.iter().filter(|mistake| mistake.applies_to(&board, Some(Judge::LEETCODE))) {
            // A rare mistake may move a jump or the start to where no board can have it.
            if !mistake.is_taught() && mistake.other_game().is_some_and(|game| game(&board).build().is_err()) {
                prop_assert_eq!(mistake.run(&board).unwrap_err().kind(), ErrorKind::Unsupported);
                continue;
            }
            let trace: Value = json!(Trace::from(&mistake.trace(&board).unwrap()));
            prop_assert_eq!(&trace["solver"]["rolls"], &json!(mistake.run(&board).unwrap().rolls()));
            prop_assert_eq!(&trace["rolls"], &json!(common::fewest_rolls(&board)));
            let lines = trace["solver"]["pseudocode"].as_array().unwrap().len() as u64;
            prop_assert!(trace["frames"].as_array().unwrap().iter().all(|frame| frame["line"].as_u64().unwrap() < lines));
        }
    }
}

#[test]
fn no_two_mistakes_share_a_name() {
    let names: BTreeSet<_> = Mistake::ALL.iter().map(|mistake| mistake.name()).collect();
    assert_eq!(names.len(), Mistake::ALL.len());
}

#[test]
fn each_mistake_fails_on_its_example() {
    for mistake in Mistake::ALL {
        let (board, judge) = (mistake.example(), mistake.example_judge());
        let text = judge.write(std::slice::from_ref(&board)).unwrap();
        let within_limits = Reader::new().judge(judge).strict(true).read_one(text.as_bytes());
        assert_eq!(within_limits.as_ref(), Ok(&board), "{mistake}");
        assert!(mistake.applies_to(&board, Some(judge)), "{mistake}");
        assert_ne!(mistake.run(&board).unwrap().rolls(), common::fewest_rolls(&board), "{mistake}");
    }
}

#[test]
fn each_taught_mistake_is_right_on_a_plain_board() {
    // So each is a solver with a fault, and not just a wrong number.
    for mistake in Mistake::TAUGHT {
        let board =
            Board::builder(16).start(1).rules(mistake.example_judge().rules()).build().unwrap();
        assert_eq!(mistake.run(&board).unwrap().rolls(), Some(3), "{mistake}");
    }
}

#[test]
fn every_method_survives_a_million_squares_and_loops() {
    let jumps =
        [(2, 600_000), (600_001, 400_000), (400_000, 600_001), (400_001, 999_000), (999_999, 3)];
    let board =
        Board::builder(1_000_000).start(1).rules(Judge::LUDO.rules()).jumps(jumps).build().unwrap();
    for method in Method::ALL {
        assert_eq!(method.run(&board).unwrap().rolls(), Some(170), "{method}");
    }
}

#[test]
fn a_helpful_snake_costs_the_table_another_pass() {
    let board = "one-pass-dp".parse::<Mistake>().unwrap().example();
    assert_eq!(Method::DP.run(&board).unwrap().passes(), Some(3));
}

#[test]
fn traces_are_capped_and_huge_boards_get_a_summary() {
    let long = trace(Method::BFS, &Board::builder(60_000).build().unwrap());
    assert_eq!((&long["rolls"], &long["frames_are_cut"]), (&json!(10_000), &json!(true)));
    assert_eq!(long["frames"].as_array().unwrap().len(), 2000);

    let wall = (0..6).map(|offset| (5_000_000_000 + offset, 7));
    let huge = Board::builder(1_000_000_000_000_000_000).jumps(wall).build().unwrap();
    assert_eq!(Method::BFS.run(&huge).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(trace(Method::BFS, &huge)["wall"]["furthest"], json!(4_999_999_999u64));
}

#[test]
fn the_table_shows_the_step_at_which_it_ignores_a_snake() {
    let mistake: Mistake = "one-pass-dp".parse().unwrap();
    let steps = format!("{:#}", mistake.trace(&mistake.example()).unwrap());
    assert!(steps.contains("The snake from 41 leads back to 25"), "{steps}");
}

#[test]
fn a_huge_die_on_a_huge_board_is_refused_before_any_work() {
    let rules = Judge::LEETCODE.rules().with_die("d100000".parse().unwrap());
    let board = Board::builder(10_000_000).rules(rules).build().unwrap();
    assert!(Method::BFS.run(&board).unwrap_err().to_string().contains("would try"));
    assert_eq!(trace(Method::BFS, &board)["rolls"], json!(100));
}

//! Boards made to order, measured by the oracle.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ladders::design::DesignRequest;
use ladders::design::{Design, Order};
use ladders::odds::OddsRequest;
use ladders::odds::OddsResult;
use ladders::odds::Unit;
use ladders::{Board, Jump, JumpRule};

use super::alone::play_out;
use super::board;
use super::oracle::{self, Play};
use crate::common;

fn figures(board: &Board, players: u32) -> OddsResult {
    let request = OddsRequest { players: Some(players), ..OddsRequest::default() };
    OddsResult::from(&ladders::odds::odds(board, &request).unwrap())
}

fn finish(order: &Order) -> Design {
    let mut search = order.search().unwrap();
    while search.advance() {}
    search.best().clone()
}

#[test]
fn designs_meet_their_order_under_every_rule() {
    for rules in [
        "",
        "goal = 33",
        "[rules]; again = [6]; three_in_a_row = 'start'",
        "[rules]; die = '2d3'; again = [6]",
        "[rules]; overshoot = 'bounce'; enter = [1, 6]",
        "[rules]; jumps = 'optional'; chain = true; die = '0,1,2:2,3'",
    ] {
        let blank = board(&format!("size = 36; {rules}"));
        let design = finish(&Order::new(&blank, "15.00").unwrap().ladders(2).snakes(3));
        let made = design.board();
        assert_eq!(design.faults(), [""; 0], "{rules}");
        assert!((oracle::best(made).rounded().1.unwrap() - 15.0).abs() <= 0.005, "{rules}");
        assert_eq!((made.rules(), made.goal()), (blank.rules(), blank.goal()));
        let ends: BTreeSet<_> =
            made.jumps().iter().flat_map(|jump| [jump.start(), jump.end()]).collect();
        assert_eq!(
            (ends.len(), made.jumps().iter().filter(|jump| jump.is_ladder()).count()),
            (10, 2)
        );
        assert_eq!(made.rules().jumps() == JumpRule::Optional, rules.contains("optional"));
    }
}

#[test]
fn a_design_keeps_to_the_fewest_rolls_and_the_tail_and_to_its_seed() {
    let order =
        Order::new(&board("size = 64"), "20").unwrap().jump_count(8).fewest_rolls(6).tail_cap(48);
    let design = finish(&order);
    assert_eq!(common::fewest_rolls(design.board()), Some(6));
    let result = &figures(design.board(), 1);
    let chances = play_out(&Play { board: design.board(), result }, Unit::Rolls, 49);
    assert!(chances.iter().sum::<f64>() >= 0.99);
    let crosses_rows =
        |jump: &Jump| (jump.start().number() - 1) / 8 != (jump.end().number() - 1) / 8;
    assert!(design.board().jumps().iter().all(crosses_rows));
    assert_eq!(finish(&order).board(), design.board());
    assert_ne!(finish(&order.seed(1)).board(), design.board());
}

#[test]
fn a_design_in_minutes_is_for_the_whole_table_and_leaves_words_clear() {
    for rules in ["", "again = [6]; three_in_a_row = 'start'", "capture = true"] {
        let blank =
            board(&format!("size = 49; miss = [13]; [labels]; 7 = 'Sing'; [rules]; {rules}"));
        let design =
            finish(&Order::in_minutes(&blank, "6").unwrap().players(3).seconds_a_roll(8.0));
        let made = design.board();
        assert_eq!(design.faults(), [""; 0], "{rules}");
        let minutes = figures(made, 3).seats.mean_table_rolls.unwrap() * 8.0 / 60.0;
        assert!((minutes - 6.0).abs() <= 0.5, "{minutes} under {rules}");
        assert_eq!(made.to_builder().jumps::<Jump>([]).build().unwrap(), blank);
        let mut ends = made.jumps().iter().flat_map(|jump| [jump.start(), jump.end()]);
        assert!(ends.all(|end| ![7, 13].contains(&end.number())));
    }
}

#[test]
fn many_designs_are_those_of_their_seeds_and_have_no_dull_jump() {
    let blank = board("size = 100");
    for mean in ["20", "40"] {
        let request = DesignRequest { mean: Some(mean.to_owned()), seed: 5, ..Default::default() };
        let designs =
            ladders::design::designs(&blank, &request, 4, |_| ControlFlow::Continue(())).unwrap();
        assert_eq!(designs[2].board(), finish(&Order::new(&blank, mean).unwrap().seed(7)).board());
        assert!(designs.iter().all(|design| design.faults().is_empty()));
        for jump in designs.iter().flat_map(|design| design.board().jumps()) {
            let (from, to) = (jump.start().number(), jump.end().number());
            assert!(from.abs_diff(to) >= 4 && to != 100, "{jump} at {mean}");
        }
    }
}

fn designed(like: &Board, request: DesignRequest) -> Design {
    ladders::design::design(like, &request, |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn long_games_on_a_small_board_keep_the_kinds_near_balance() {
    let blank = board("size = 36");
    for (seed, minutes) in (0..).zip(["3", "10", "15", "30"]) {
        let request = DesignRequest { minutes: Some(minutes.into()), seed, ..Default::default() };
        let design = designed(&blank, request);
        assert_eq!(design.faults(), [""; 0]);
        assert_eq!(design.board().ladders().count(), design.board().snakes().count(), "{minutes}");
    }
}

#[test]
fn a_target_that_forbids_balance_names_a_size_that_serves() {
    let request = || DesignRequest { mean: Some("300".into()), ..Default::default() };
    let is_balanced = |board: &Board| 3 * board.ladders().count() >= board.jumps().len();
    let design = designed(&board("size = 16"), request());
    assert!(!is_balanced(design.board()));
    let size = design.better_size.unwrap();
    let design = designed(&board(&format!("size = {size}")), request());
    assert!(design.faults().is_empty() && is_balanced(design.board()));
}

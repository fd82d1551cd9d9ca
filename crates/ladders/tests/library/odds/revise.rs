//! Changes to a board that someone has, against trying every change.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ladders::design::{Design, DesignRequest};
use ladders::odds::{Odds, Unit};
use ladders::{Board, Jump};
use proptest::prelude::*;

use super::{assert_near, board, oracle};
use crate::common;
use crate::common::house;

fn revised(like: &Board, request: DesignRequest) -> ladders::Result<Design> {
    let request = DesignRequest { keep_jumps: true, ..request };
    ladders::design::design(like, &request, |_| ControlFlow::Continue(()))
}

fn to_mean(mean: &str) -> DesignRequest {
    DesignRequest { mean: Some(mean.to_owned()), ..Default::default() }
}

/// The listed changes, and nothing else, must make the one board into the other.
fn assert_changes_tell_all(before: &Board, design: &Design) {
    let mut jumps = BTreeSet::from_iter(before.jumps().iter().copied());
    for edit in design.changes().unwrap() {
        assert!(edit.before().is_none_or(|old| jumps.remove(&old)));
        assert!(edit.after().is_none_or(|new| jumps.insert(new)));
    }
    assert_eq!(&before.to_builder().jumps(jumps).build().unwrap(), design.board());
}

/// The mean of the board, and of each that is one change away, if its games end.
fn means_one_change_away(board: &Board) -> Vec<f64> {
    let mut boards = Vec::new();
    for old in board.jumps().iter().copied().map(Some).chain([None]) {
        let others = Vec::from_iter(board.jumps().iter().copied().filter(|&it| Some(it) != old));
        let touches = |jump: &Jump, square| [jump.start(), jump.end()].contains(&square);
        let is_open = |square: &u64| {
            let square = (*square).into();
            let is_plain =
                square != 0.into() && square != board.start() && !board.miss().contains(&square);
            (is_plain || square == board.goal() || old.is_some_and(|old| touches(&old, square)))
                && !others.iter().any(|jump| touches(jump, square))
        };
        let open = Vec::from_iter((0..=board.size()).filter(is_open));
        for &from in open.iter().filter(|&&from| from != board.goal().number()) {
            let jumps = open.iter().filter(|&&to| to != from).map(|&to| Jump::from((from, to)));
            let alike = jumps.filter(|new| old.is_none_or(|it| it.is_ladder() == new.is_ladder()));
            boards.extend(alike.map(|new| [&others[..], &[new]].concat()));
        }
        boards.push(others);
    }
    let mean =
        |jumps| Odds::new(&board.to_builder().jumps(jumps).build().ok()?).ok()?.mean(Unit::Rolls);
    boards.into_iter().filter_map(mean).collect()
}

fn assert_one_change_is_the_strongest(board: &Board) {
    let means = means_one_change_away(board);
    let (least, most) =
        (means.iter().copied().reduce(f64::min), means.iter().copied().reduce(f64::max));
    for (shorten, lengthen, wanted) in [(Some(1), None, least), (None, Some(1), most)] {
        let design = revised(board, DesignRequest { shorten, lengthen, ..Default::default() });
        assert_eq!(design.is_ok(), wanted.is_some());
        if let Some((design, wanted)) = design.ok().zip(wanted) {
            // The shortest game that is sought is of one roll.
            assert_near(design.mean().max(1.0), wanted.max(1.0), 1e-9);
            assert!(design.changes().unwrap().len() <= 1 && design.faults().is_empty());
            assert_changes_tell_all(board, &design);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn one_change_is_the_strongest_of_all_under_any_rules(
        board in prop_oneof![common::boards(14, common::any_rules()), house::boards(12, common::any_rules())],
    ) {
        prop_assume!(board.start() != board.goal());
        assert_one_change_is_the_strongest(&board);
    }
}

#[test]
fn one_change_to_the_classic_board_is_the_strongest_of_all() {
    assert_one_change_is_the_strongest(&board("@classic"));
}

#[test]
fn the_classic_board_reaches_a_mean_in_few_changes_and_keeps_its_words() {
    let classic = board("@classic").to_builder().title("Ours").label(46, "Sing").miss([99]);
    let classic = classic.word(ladders::Word::Goal, "Ziel").build().unwrap();
    for (mean, changes) in [("39", 0), ("60", 1), ("25", 2)] {
        let design = revised(&classic, to_mean(mean)).unwrap();
        let got = oracle::best(design.board()).rounded().1.unwrap();
        assert!((got - mean.parse::<f64>().unwrap()).abs() <= 0.5);
        assert_eq!(design.changes().unwrap().len(), changes, "{mean}");
        assert_changes_tell_all(&classic, &design);
        let ends = design.board().jumps().iter().flat_map(|jump| [jump.start(), jump.end()]);
        assert!(!ends.map(|end| end.number()).any(|end| end == 46 || end == 99));
    }
}

#[test]
fn more_changes_go_further() {
    let small = board("size = 30; jumps = [[3, 22], [5, 8], [27, 1], [21, 9]]");
    let mean = |shorten, lengthen| {
        let design = revised(&small, DesignRequest { shorten, lengthen, ..Default::default() });
        let design = design.unwrap();
        assert_eq!(design.changes().unwrap().len() as u32, shorten.or(lengthen).unwrap());
        design.mean()
    };
    let means = [3, 2, 1].map(|changes| mean(Some(changes), None));
    let longer = [1, 2, 3].map(|changes| mean(None, Some(changes)));
    assert!([means, longer].concat().is_sorted_by(|a, b| a < b));
}

#[test]
fn changes_meet_the_rest_of_an_order_too() {
    let small = board("size = 36; jumps = [[3, 22], [5, 14], [27, 2], [33, 9]]");
    let request = DesignRequest { ladders: Some(3), fewest_rolls: Some(5), ..to_mean("20") };
    let design = revised(&small, request).unwrap();
    assert_eq!(design.faults(), [""; 0]);
    assert_eq!(design.board().ladders().count(), 3);
    assert_eq!(common::fewest_rolls(design.board()), Some(5));

    let request =
        DesignRequest { minutes: Some("7.0".into()), players: Some(3), ..Default::default() };
    let design = revised(&small, request).unwrap();
    let rolls = Odds::new(design.board()).unwrap().seats(3).unwrap().mean_table_rolls().unwrap();
    assert!((rolls / 6.0 - 7.0).abs() <= 0.05 && design.changes().unwrap().len() == 1);
}

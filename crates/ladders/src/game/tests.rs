//! The edges of the game's limits, and corners of its rules that random boards seldom reach.

use super::turn::Token;
use super::{Board, BoardBuilder, Die, Grid, Jump, Overrides, Square, Word};

fn with(size: u64, settings: &[(&str, &str)]) -> BoardBuilder {
    let mut overrides = Overrides::new();
    for (name, value) in settings {
        overrides.set(name, value).unwrap();
    }
    overrides.apply(Board::builder(size))
}

fn circle(length: u64) -> impl Iterator<Item = Jump> {
    (1..=length).map(move |from| Jump::new(from, from % length + 1))
}

#[test]
fn a_die_may_reach_each_limit_but_not_pass_it() {
    assert!(Die::weighted([(100_000, 1)]).is_ok());
    assert!(Die::weighted([(100_001, 1)]).is_err());
    for dice in ["18d10", "2d5000"] {
        assert!(dice.parse::<Die>().is_ok(), "{dice}");
    }
    for (dice, fault) in [("19d10", "too many"), ("2d5001", "too many"), ("0d6", "at least one")] {
        assert!(dice.parse::<Die>().unwrap_err().to_string().contains(fault), "{dice}");
    }
}

#[test]
fn a_blank_face_neither_makes_nor_fills_a_gap() {
    assert!(Die::weighted([(0, 1), (1, 1), (2, 1)]).unwrap().has_no_gaps());
    assert!(!Die::weighted([(0, 1), (3, 1)]).unwrap().has_no_gaps());
}

#[test]
fn words_and_lost_turns_may_reach_each_limit_but_not_pass_it() {
    let miss = |count: usize| {
        let squares = crate::words::joined(1..=count, ",");
        with(200_000, &[("miss", &squares)])
    };
    let rules = |count: usize| Board::builder(9).word(Word::Rules, "a\n".repeat(count));
    let title = |count: usize| with(9, &[("title", &"é".repeat(count))]);
    let limits: [(&dyn Fn(usize) -> BoardBuilder, usize); 3] =
        [(&miss, 100_000), (&rules, 30), (&title, 120)];
    for (board, limit) in limits {
        assert!(board(limit).build().is_ok(), "{limit}");
        let error = board(limit + 1).build().unwrap_err().to_string();
        assert!(error.ends_with(&format!("over the limit of {limit}")), "{error}");
    }
}

#[test]
fn a_title_may_not_hold_a_control_character_or_turn_a_line_round() {
    for title in ["a\u{1b}b", "a\u{202e}b"] {
        let error = with(9, &[("title", title)]).build().unwrap_err();
        assert!(error.to_string().contains("control character"), "{error}");
    }
}

#[test]
fn only_a_long_loop_is_cut_short() {
    let said = |length| {
        with(20, &[("chain", "true")]).jumps(circle(length)).build().unwrap_err().to_string()
    };
    assert!(said(12).ends_with("11 -> 12 -> 1"));
    assert!(said(13).ends_with("11 -> 12 -> ... -> 1"));
}

#[test]
fn a_grid_is_up_to_about_twice_as_wide_as_tall() {
    assert_eq!([21, 50, 55, 26].map(|size| Grid::for_size(size).columns), [7, 10, 11, 6]);
}

#[test]
fn every_roll_that_lands_on_a_square_is_among_its_approaches() {
    for (size, overshoot) in [(3, "bounce"), (9, "bounce"), (9, "win"), (9, "stay")] {
        let board = with(size, &[("overshoot", overshoot)]).build().unwrap();
        for (from, roll) in (0..=size).flat_map(|from| (1..=6).map(move |it| (Square(from), it))) {
            let Some(landing) = board.landing(from, roll) else { continue };
            let mut offers = Vec::new();
            board.for_each_approach(landing, |from, roll| offers.push((from, roll)));
            assert!(offers.contains(&(from, roll)), "{overshoot}: {roll} from {from}");
        }
    }
}

#[test]
fn a_choice_depends_on_the_roll_only_where_another_go_can_be_lost() {
    let all = [("jumps", "optional"), ("again", "6"), ("miss", "8")];
    let differs = |settings: &[(&str, &str)]| {
        let board = with(20, settings).build().unwrap();
        let landing = |roll| board.on_landing(Token::on(Square(2)), roll, Square(8));
        landing(6) != landing(5)
    };
    assert!(differs(&all));
    assert!(!differs(&all[1..]) && !differs(&all[..2]));
}

#[test]
fn a_roll_that_only_ends_the_turn_is_told_as_that() {
    let rules = [("die", "d1"), ("again", "1"), ("three_in_a_row", "stop")];
    let route = with(3, &rules).build().unwrap().solve().unwrap().unwrap().to_string();
    assert!(route.contains("roll 1, which ends the turn, and stay on 2"), "{route}");
}

#[test]
fn an_empty_list_of_entering_rolls_is_refused() {
    assert!(Overrides::new().set("enter", "").is_err());
}

#[test]
fn a_setting_that_was_given_is_known_to_be() {
    let settings = [("size", "9"), ("start", "1"), ("die", "d4"), ("enter", "1")];
    for (name, value) in [("jumps", "forced"), ("overshoot", "win")].into_iter().chain(settings) {
        assert!(!Overrides::new().has(name));
        assert!(Overrides::new().set(name, value).unwrap().has(name), "{name}");
    }
}

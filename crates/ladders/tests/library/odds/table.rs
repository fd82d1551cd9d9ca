//! Several players against an oracle whose state is every token at once.

use std::collections::BTreeMap;

use ladders::odds::OddsRequest;
use ladders::odds::OddsResult;
use ladders::replay::{ReplayRequest, replay};
use ladders::{Board, Step};
use proptest::prelude::*;

use super::oracle::{self, Play};
use super::{assert_near, board};
use crate::common;
use crate::common::house::{self, Token, on};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Table {
    /// Each token, and whether it loses its next turn.
    seats: Vec<(Token, bool)>,
    has_die: usize,
}

impl Table {
    fn new(play: &Play) -> Self {
        let seats = play.result.head_start.iter().map(|&square| (play.opening(square), false));
        Self { seats: seats.collect(), has_die: 0 }
    }

    fn winner(&self, board: &Board) -> Option<usize> {
        self.seats.iter().position(|(token, _)| token.square == board.goal().number())
    }

    /// Plays a roll, and says how many new rounds begin before the next one.
    fn roll(&mut self, play: &Play, roll: u32) -> u32 {
        let (board, start) = (play.board, play.board.start().number());
        let next = play.roll(self.seats[self.has_die].0, roll);
        if board.rules().capture() && next.landing.is_some() && next.token.square != start {
            let others = self.seats.iter_mut().filter(|seat| seat.0.square == next.token.square);
            others.for_each(|seat| *seat = (on(start), false));
        }
        self.seats[self.has_die] = (next.token, next.loses_turn);
        let (mut rounds, mut passes) = (0, !next.rolls_again && self.winner(board).is_none());
        while passes {
            self.has_die = (self.has_die + 1) % self.seats.len();
            rounds += u32::from(self.has_die == 0);
            passes = std::mem::take(&mut self.seats[self.has_die].1);
        }
        rounds
    }
}

/// The mean rolls, the mean rounds, and the chance of each of up to three seats.
fn whole_game(play: &Play) -> (f64, f64, Vec<f64>) {
    let first = Table::new(play);
    let totals = oracle::totals([first.clone()], |table| match table.winner(play.board) {
        Some(seat) => vec![(1.0, None, [0, 1, 2, 3, 4].map(|total| f64::from(total == seat + 2)))],
        None => Vec::from_iter(play.faces().map(|(roll, chance)| {
            let mut next = table.clone();
            let rounds = next.roll(play, roll);
            (chance, Some(next), [1.0, rounds.into(), 0.0, 0.0, 0.0])
        })),
    });
    let [rolls, later_rounds, wins @ ..] = totals[&first];
    (rolls, later_rounds + f64::from(rolls > 0.0), wins[..first.seats.len()].to_vec())
}

/// The chance that someone has won within each number of rolls, from 0 to `most`.
fn won_within(play: &Play, most: usize) -> Vec<f64> {
    let (mut tables, mut won) = (BTreeMap::from([(Table::new(play), 1.0)]), 0.0);
    let one_more = |_| {
        for (table, chance) in std::mem::take(&mut tables) {
            if table.winner(play.board).is_some() {
                won += chance;
                continue;
            }
            for (roll, face) in play.faces() {
                let mut next = table.clone();
                next.roll(play, roll);
                *tables.entry(next).or_default() += chance * face;
            }
        }
        won
    };
    (0..=most).map(one_more).collect()
}

/// Each percentile must be the least number of rolls that holds its share, or within its margin.
fn assert_spread_matches(play: &Play) {
    const MOST_ROLLS: usize = 30;
    let (result, won) = (play.result, won_within(play, MOST_ROLLS));
    let margins = result.seats.simulated.as_ref().map(|it| &it.margins.minutes);
    let slack = if margins.is_some_and(|it| it.median_minutes.is_some()) { 0.006 } else { 1e-9 };
    let percentiles = result.minutes.percentiles_minutes.clone().into_iter();
    for (percent, minutes) in percentiles.chain([(50, result.minutes.median_minutes)]) {
        let share = f64::from(percent) / 100.0;
        let rolls = minutes.map_or(usize::MAX, |minutes| (minutes * 6.0).round() as usize);
        let sooner = rolls.checked_sub(1).map_or(0.0, |sooner| won[sooner.min(MOST_ROLLS)]);
        let is_enough = won.get(rolls).is_none_or(|&won| won >= share - slack);
        assert!(is_enough && sooner < share + slack, "{percent}% in {rolls} rolls, of {won:?}");
    }
}

fn solved(board: &Board, head_start: &[u64], seed: u64) -> OddsResult {
    let request = OddsRequest { head_start: head_start.to_vec(), seed, ..OddsRequest::default() };
    OddsResult::from(&ladders::odds::odds(board, &request).unwrap())
}

/// A computed figure must be right to nine digits, and a simulated one within five standard errors.
fn assert_matches(board: &Board, starts: &[u64]) -> Result<(), TestCaseError> {
    let result = solved(board, starts, 0);
    let (rolls, rounds, wins) = whole_game(&Play { board, result: &result });
    let (seats, always_ends) = (&result.seats, wins.iter().sum::<f64>() > 1.0 - 1e-12);
    // Only a long game may be left without its spread.
    let lacks_spread = seats.seat_wins.is_some() && !result.omitted.is_empty();
    prop_assert!(!lacks_spread || rolls > 100.0, "{:?} at {}", result.omitted, rolls);
    if seats.seat_wins.is_none() {
        // Only a game that may go on for ever, or a player who may keep the die, is refused.
        let never_passes = board.rules().again().len() == board.rules().die().faces().len();
        let is_excused = never_passes || board.rules().capture() && !always_ends;
        prop_assert!(is_excused && !result.omitted.is_empty(), "{:?}", result.omitted);
        return Ok(());
    }
    if !lacks_spread {
        assert_spread_matches(&Play { board, result: &result });
    }
    let check = |got: f64, wanted: f64, margin: Option<f64>| match margin {
        Some(margin) => {
            assert!((got - wanted).abs() <= 2.6 * margin + 1e-9, "{got} is not {wanted}")
        }
        None => assert_near(got, wanted, 1e-9),
    };
    let margins = seats.simulated.as_ref().map(|simulated| &simulated.margins);
    for (seat, wanted) in wins.into_iter().enumerate() {
        let margin = margins.and_then(|margins| Some(margins.seat_wins.as_ref()?[seat]));
        check(seats.seat_wins.as_ref().unwrap()[seat], wanted, margin);
    }
    prop_assert_eq!(seats.mean_table_rolls.is_some(), always_ends);
    prop_assert_eq!(seats.mean_rounds.is_some(), always_ends);
    if let Some((got_rolls, got_rounds)) = seats.mean_table_rolls.zip(seats.mean_rounds) {
        check(got_rolls, rolls, margins.and_then(|margins| margins.mean_table_rolls));
        check(got_rounds, rounds, margins.and_then(|margins| margins.mean_rounds));
    }
    Ok(())
}

/// A board, and where two or three players begin on it.
fn tables(most_squares: u64, capture: bool) -> impl Strategy<Value = (Board, Vec<u64>)> {
    let rules = common::any_rules().prop_map(move |rules| rules.with_capture(capture));
    let starts = prop::collection::vec(prop::option::weighted(0.3, any::<u64>()), 2..=3);
    let boards = house::boards(most_squares, rules)
        .prop_filter("being captured would win", move |it| !capture || it.start() != it.goal());
    (boards, starts).prop_map(|(board, mut starts)| {
        // The oracle cannot list the states of three on any but the smallest boards.
        starts.truncate(if (5..10).contains(&board.size()) { 2 } else { 3 });
        let square =
            |start: Option<u64>| start.unwrap_or(board.start().number()) % (board.size() + 1);
        let starts = starts.into_iter().map(square).collect();
        (board, starts)
    })
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn seats_match_the_game_of_all_tokens((board, starts) in tables(8, false)) {
        assert_matches(&board, &starts)?;
    }

    #[test]
    fn a_replay_of_several_follows_the_rules(
        (board, starts) in prop_oneof![tables(20, false), tables(20, true)],
        draws in prop::collection::vec(any::<prop::sample::Index>(), 0..60),
    ) {
        let faces: Vec<u32> = board.rules().die().faces().map(|face| face.0).collect();
        let rolls: Vec<u32> = draws.iter().map(|draw| *draw.get(&faces)).collect();
        let alone = solved(&board, &starts[..1], 0);
        let result = OddsResult { head_start: starts.clone(), ..alone };
        let play = Play { board: &board, result: &result };
        let request = ReplayRequest { rolls, players: None, head_start: starts.clone() };
        let replay = replay(&board, &request).unwrap();

        let (mut table, mut moves) = (Table::new(&play), Vec::new());
        for &roll in &request.rolls {
            if table.winner(&board).is_some() {
                break;
            }
            let seat = table.has_die;
            table.roll(&play, roll);
            moves.push((seat + 1, table.seats[seat].0.square));
        }
        let got = replay.moves[starts.len()..].iter().map(|go| (go.player, go.to.number()));
        prop_assert_eq!(Vec::from_iter(got), moves);
        let ends = replay.ends.iter().map(|end| end.number());
        prop_assert_eq!(Vec::from_iter(ends), Vec::from_iter(table.seats.iter().map(|seat| seat.0.square)));
        prop_assert_eq!(replay.winner, table.winner(&board).map(|seat| seat + 1));
    }
}

proptest! {
    #![proptest_config(common::seeded(50))]

    #[test]
    fn capture_matches_the_game_of_all_tokens((board, starts) in tables(8, true)) {
        assert_matches(&board, &starts)?;
    }
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_route_under_house_rules_is_shortest_and_wins(board in house::boards(30, common::any_rules())) {
        let (fewest, route) = (house::fewest_rolls(&board, house::openings(&board)), board.solve().unwrap());
        prop_assert_eq!(board.fewest_rolls().unwrap(), fewest);
        prop_assert_eq!(route.as_ref().map(|route| route.rolls()), fewest);
        let rolls = route.iter().flat_map(|route| route.steps()).flat_map(|&step| match step {
            Step::Roll { roll, times, .. } => vec![roll; times as usize],
            _ => Vec::new(),
        });
        let (rolls, mut tokens) = (Vec::from_iter(rolls), house::openings(&board));
        for &roll in &rolls {
            let next = tokens.iter().flat_map(|&token| house::outcomes(&board, token, roll));
            tokens = next.map(|next| next.token).collect();
            tokens.sort();
            tokens.dedup();
        }
        prop_assert_eq!(tokens.contains(&on(board.goal().number())), fewest.is_some());
        let request = ReplayRequest { rolls, ..Default::default() };
        prop_assert_eq!(replay(&board, &request).unwrap().wins, fewest.is_some());
    }
}

/// A margin that is too wide would pass every other test.
#[test]
fn the_margin_of_a_simulation_is_as_wide_as_its_errors() {
    const SEEDS: u32 = 40;
    let board =
        board("size = 5; miss = [2]; [rules]; die = 'd3'; capture = true; overshoot = 'win'");
    let (rolls, _, wins) = whole_game(&Play { board: &board, result: &solved(&board, &[0, 1], 0) });
    let mut squared_errors = [0.0; 2];
    for seed in 0..SEEDS {
        let seats = solved(&board, &[0, 1], seed.into()).seats;
        let margins = seats.simulated.unwrap().margins;
        let margin = margins.seat_wins.unwrap()[0];
        assert!(margin <= 0.002);
        squared_errors[0] += ((seats.seat_wins.unwrap()[0] - wins[0]) / margin).powi(2);
        let margin = margins.mean_table_rolls.unwrap();
        squared_errors[1] += ((seats.mean_table_rolls.unwrap() - rolls) / margin).powi(2);
    }
    for sum in squared_errors {
        let in_standard_errors = 1.96 * (sum / f64::from(SEEDS)).sqrt();
        assert!((0.7..1.3).contains(&in_standard_errors), "{in_standard_errors}");
    }
}

//! The figures against seeded games, played through the move rule.

use super::{Odds, Unit};
use crate::random::Random;
use crate::{Board, Overrides, Reader, Square};

const GAMES: u32 = 20_000;
const PLAYERS: usize = 3;
/// No game that can end on these boards lasts so long.
const STUCK: u32 = 600;

/// Plays one turn, and returns its rolls.
fn turn(odds: &Odds, token: &mut Square, random: &mut Random) -> u32 {
    let (board, policy) = (odds.board(), odds.policy().unwrap_or_default());
    let die = board.rules().die();
    let mut rolls = 0;
    loop {
        rolls += 1;
        let mut pips = die.faces().flat_map(|(roll, weight)| (0..weight).map(move |_| roll));
        let roll = pips.nth(random.below(die.total_weight()) as usize).unwrap();
        let landing = board.landing(*token, roll);
        let choice = policy.iter().find(|jump| Some(jump.from) == landing);
        *token = choice.map_or(board.moves(*token, roll)[0], |jump| jump.to);
        if *token == board.goal() || !board.rules().again().contains(&roll) {
            return rolls;
        }
    }
}

/// The winning seat, the rounds and all the rolls of a game that ends.
fn game(odds: &Odds, players: usize, random: &mut Random) -> Option<(usize, u32, u32)> {
    let (mut tokens, mut rolls) = (vec![odds.board().start(); players], 0);
    for round in 1..STUCK {
        for (seat, token) in tokens.iter_mut().enumerate() {
            rolls += turn(odds, token, random);
            if *token == odds.board().goal() {
                return Some((seat, round, rolls));
            }
        }
    }
    None
}

/// The mean of the samples must be within four standard errors.
#[track_caller]
fn assert_agrees(samples: impl Iterator<Item = f64> + Clone, computed: f64) {
    let count = samples.clone().count() as f64;
    let mean = samples.clone().sum::<f64>() / count;
    let error = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>().sqrt() / count;
    assert!((mean - computed).abs() <= 4.0 * error, "{mean} ± {error} is not {computed}");
}

fn small_board(rules: &[(&str, &str)]) -> Board {
    let mut overrides = Overrides::new();
    rules.iter().for_each(|(name, value)| _ = overrides.set(name, value).unwrap());
    let file = "size = 25\njumps = [[3, 11], [11, 17], [20, 6], [23, 14], [15, 22]]";
    Reader::new().overrides(overrides).read_one(file.as_bytes()).unwrap()
}

#[test]
fn simulated_games_agree_with_the_figures() {
    let mut random = Random::new(1);
    for rules in [
        &[("again", "6"), ("enter", "1,6"), ("overshoot", "bounce")][..],
        &[("die", "0,1,2:2,5"), ("again", "0,5"), ("chain", "true")],
        &[("jumps", "optional"), ("overshoot", "win")],
        &[("die", "2d3")],
    ] {
        let odds = Odds::new(&small_board(rules)).unwrap();
        let mut play = |players| {
            let games = if odds.always_ends() { GAMES } else { GAMES / 10 };
            (0..games).map(|_| game(&odds, players, &mut random)).collect::<Vec<_>>()
        };
        let (alone, together) = (play(1), play(PLAYERS));
        assert_agrees(alone.iter().map(|game| game.is_none().into()), odds.never_ends());
        let rolls = alone.iter().flatten().map(|game| f64::from(game.2));
        assert_agrees(rolls.clone(), odds.mean_rolls_if_won().unwrap());
        let seats = odds.seats(PLAYERS as u32).unwrap();
        for (seat, &wins) in seats.wins().iter().enumerate() {
            assert_agrees(
                together.iter().map(|game| game.is_some_and(|game| game.0 == seat).into()),
                wins,
            );
        }
        if let Some(mean) = odds.mean(Unit::Rolls) {
            assert_agrees(
                rolls.map(|rolls| (rolls - mean).powi(2)),
                odds.variance(Unit::Rolls).unwrap(),
            );
            assert_agrees(
                alone.iter().flatten().map(|game| game.1.into()),
                odds.mean(Unit::Turns).unwrap(),
            );
            let together = together.iter().flatten();
            assert_agrees(together.clone().map(|game| game.1.into()), seats.mean_rounds().unwrap());
            assert_agrees(together.map(|game| game.2.into()), seats.mean_table_rolls().unwrap());
        }
    }
}

//! Several players, whose tokens do not interact.
//!
//! A seat plays in round `t` if the seats before it are not home after `t` turns and those after
//! it are not home after `t - 1`. The tokens are independent, so that chance is a product, and one
//! player's distribution of turns gives everything. Over its geometric tail the product is a
//! polynomial in a power of the rate, and each of its terms is a series with a known sum.

use serde_json::{Map, Value};

use super::distribution::{Distribution, Tail};
use super::json::{object, whole};
use super::solver::dot;
use super::{Odds, Unit};
use crate::{Error, Result};

const MOST_PLAYERS: u32 = 1000;

/// How a game of several players goes. It ends at the first win.
#[derive(Clone, Debug, PartialEq)]
pub struct Seats {
    wins: Vec<f64>,
    mean_table_rolls: Option<f64>,
    mean_rounds: Option<f64>,
    median_rounds: Option<f64>,
}

impl Seats {
    /// Each seat's chance to win, in order of play. They add up to less than 1 if every token can
    /// be trapped.
    pub fn wins(&self) -> &[f64] {
        &self.wins
    }

    /// The mean of all players' rolls together, or `None` if a game may never end.
    pub fn mean_table_rolls(&self) -> Option<f64> {
        self.mean_table_rolls
    }

    /// The mean number of turns that the winner takes, or `None` if a game may never end.
    pub fn mean_rounds(&self) -> Option<f64> {
        self.mean_rounds
    }

    /// The number of rounds within which half of all games are won, if so many are.
    pub fn median_rounds(&self) -> Option<f64> {
        self.median_rounds
    }

    /// A JSON object with `seat_wins`, `mean_table_rolls`, `mean_rounds` and `median_rounds`.
    pub fn to_json(&self) -> String {
        Value::Object(Self::entries(Some(self))).to_string()
    }

    pub(super) fn entries(seats: Option<&Self>) -> Map<String, Value> {
        object([
            ("seat_wins", seats.map(Self::wins).into()),
            ("mean_table_rolls", seats.and_then(Self::mean_table_rolls).into()),
            ("mean_rounds", seats.and_then(Self::mean_rounds).into()),
            ("median_rounds", whole(seats.and_then(Self::median_rounds))),
        ])
    }
}

impl Odds {
    /// Works out each seat's chance, and the length of the whole game.
    ///
    /// With optional jumps, everyone plays as they would alone. Time is that of
    /// [`Odds::distribution`] plus O(players) a turn and O(players²), and so is space.
    ///
    /// ```
    /// let odds = ladders::odds::Odds::new(&ladders::Board::built_in("classic-48")?)?;
    /// assert!((odds.seats(2)?.wins()[0] - 0.5078).abs() < 1e-4);
    /// # Ok::<(), ladders::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There are not 1 to 1,000 players, or too little of the distribution could be worked out.
    pub fn seats(&self, players: u32) -> Result<Seats> {
        check_players(players)?;
        self.seats_from(&self.distribution(Unit::Turns), players)
    }

    pub(super) fn seats_from(&self, turns: &Distribution, players: u32) -> Result<Seats> {
        let mut wins = vec![0.0; players as usize];
        let chain = self.chain();
        let only_first_plays = chain.faces.iter().all(|face| face.again);
        if players == 1 || only_first_plays || chain.opening == chain.goal() {
            wins[0] = turns.ends;
            return Ok(Seats {
                wins,
                mean_table_rolls: self.mean(Unit::Rolls),
                mean_rounds: self.mean(Unit::Turns),
                median_rounds: turns.median(),
            });
        }
        let longest = self.durations.iter().copied().fold(1.0, f64::max);
        let (mut rolls, mut rounds, mut settled) = (0.0, 0.0, false);
        for [before, now] in turns.head.array_windows() {
            let mut others_out = before.longer.powi(players as i32 - 1);
            rounds += others_out * before.longer;
            for seat in &mut wins {
                *seat += now.chance * others_out;
                rolls += now.rolls * others_out;
                others_out *= now.longer / before.longer;
            }
            settled = now.longer.powi(players as i32) * longest < 1e-18;
            if settled {
                break;
            }
        }
        if !settled {
            let tail = turns.tail.ok_or_else(|| {
                Error::too_large("each seat's chance would take too long to work out")
                    .with_help("use a smaller board")
            })?;
            let sums = tail_sums(tail, turns.never_ends, wins.len());
            rounds += tail.chance * sums[0];
            for (seat, sum) in wins.iter_mut().zip(sums) {
                *seat += tail.chance * tail.rate * sum;
                rolls += tail.rolls * sum;
            }
        }
        Ok(Seats {
            wins,
            mean_table_rolls: self.always_ends().then_some(rolls),
            mean_rounds: self.always_ends().then_some(rounds),
            median_rounds: turns.percentile(1.0 - 0.5f64.powf(1.0 / f64::from(players))),
        })
    }
}

pub(super) fn check_players(players: u32) -> Result<()> {
    if (1..=MOST_PLAYERS).contains(&players) {
        return Ok(());
    }
    Err(Error::invalid(format!("a game has 1 to {MOST_PLAYERS} players, not {players}")))
}

/// For each seat, the sum over the tail's rounds of `x` times the chance that no one else is home,
/// where `x` is the share of the tail that is left when the round begins.
fn tail_sums(tail: Tail, never_ends: f64, players: usize) -> Vec<f64> {
    // `later[n][k]` sums x^(k + 1) times (never_ends + chance × x)^n, for n seats yet to play.
    let mut later =
        vec![(1..=players).map(|power| 1.0 / tail.ended(power as f64)).collect::<Vec<_>>()];
    for seats in 1..players {
        let pairs = later[seats - 1].array_windows();
        later.push(pairs.map(|[low, high]| never_ends * low + tail.chance * high).collect());
    }
    // The coefficients of (never_ends + chance × (1 - rate) × x)^n, for n seats that have played.
    let mut earlier = vec![1.0];
    let sum = |later: &Vec<f64>| {
        let sum = dot(&earlier, later);
        earlier.push(0.0);
        for power in (0..earlier.len()).rev() {
            let lower = power.checked_sub(1).map_or(0.0, |lower| earlier[lower]);
            earlier[power] = never_ends * earlier[power] + tail.chance * (1.0 - tail.rate) * lower;
        }
        sum
    };
    later.iter().rev().map(sum).collect()
}

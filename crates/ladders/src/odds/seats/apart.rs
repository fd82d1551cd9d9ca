//! Players whose tokens do not interact.
//!
//! A seat plays in round `t` if the seats before it are not home after `t` turns and those after
//! it are not home after `t - 1`. The tokens are independent, so that chance is a product, and each
//! player's distribution of turns gives everything. Over their geometric tails the product is a
//! polynomial in powers of the rates, and each of its terms is a series with a known sum.

use super::{Minutes, Seats, Table, Whole};
use crate::odds::Distribution;
use crate::odds::distribution::{Length, ROUNDING, Tail};
use crate::odds::solver::dot;
use crate::{Error, Result};

/// Rates closer than this, relatively, are one rate that was reached from two squares.
const SAME_RATE: f64 = 1e-10;
const MOST_TERMS: usize = 20_000_000;

/// One player's game from one square.
pub(super) struct Alone {
    pub turns: Distribution,
    pub always_ends: bool,
    /// The longest mean from any square on the way.
    pub longest: f64,
}

/// `seated` says which of `tokens` each seat plays.
pub(super) fn seats(tokens: &[Alone], seated: &[usize]) -> Result<Seats> {
    let lengths = |turns: usize| -> Result<Vec<Length>> {
        tokens.iter().map(|token| token.turns.length(turns as f64).ok_or_else(too_long)).collect()
    };
    let known = tokens.iter().map(|token| token.turns.head.len()).max().unwrap_or(0);
    let longest = tokens.iter().map(|token| token.longest).fold(1.0, f64::max);
    let (mut wins, mut later_out) = (vec![0.0; seated.len()], vec![0.0; seated.len()]);
    let (mut rolls, mut rounds, mut is_settled) = (0.0, 0.0, false);
    let mut before = lengths(0)?;
    for round in 1..known {
        let now = lengths(round)?;
        let mut all_out = 1.0;
        for (seat, &token) in seated.iter().enumerate().rev() {
            later_out[seat] = all_out;
            all_out *= before[token].longer;
        }
        rounds += all_out;
        let mut earlier_out = 1.0;
        for (seat, &token) in seated.iter().enumerate() {
            wins[seat] += now[token].chance * earlier_out * later_out[seat];
            rolls += now[token].rolls * earlier_out * later_out[seat];
            earlier_out *= now[token].longer;
        }
        is_settled = earlier_out * longest < 1e-18;
        if is_settled {
            break;
        }
        before = now;
    }
    if !is_settled {
        let tail_of = |&token: &usize| {
            let turns = &tokens[token].turns;
            let tail = turns.tail.ok_or_else(too_long)?;
            Ok((tail.after((known - turns.head.len()) as f64), turns.never_ends))
        };
        let tails = seated.iter().map(tail_of).collect::<Result<Vec<_>>>()?;
        let (sums, more_rounds) = tail_sums(&tails)?;
        rounds += more_rounds;
        for ((seat, sum), (tail, _)) in wins.iter_mut().zip(sums).zip(tails) {
            *seat += tail.chance * tail.rate * sum;
            rolls += tail.rolls * sum;
        }
    }
    Ok(Seats {
        seat_wins: Some(wins),
        mean_table_rolls: tokens.iter().all(|token| token.always_ends).then_some(rolls),
        mean_rounds: tokens.iter().any(|token| token.always_ends).then_some(rounds),
        median_rounds: percentile(tokens, seated, 0.5, |rounds, _| rounds).map(Whole),
        ..Seats::default()
    })
}

fn too_long() -> Error {
    Error::too_large("each seat's chance would take too long to work out")
        .with_help("use a smaller board")
}

/// For a game in which each turn is one roll.
pub(super) fn minutes(table: &Table, tokens: &[Alone], seated: &[usize]) -> Minutes {
    let players = seated.len() as f64;
    let turns_had =
        |rolls: f64, seat: usize| ((rolls + players - 1.0 - seat as f64) / players).floor();
    Minutes::new(table, |share| percentile(tokens, seated, share, turns_had))
}

/// The least length within which this share of all games is won. `turns_had` gives the turns that
/// a seat has had in a game of some length.
fn percentile(
    tokens: &[Alone],
    seated: &[usize],
    share: f64,
    turns_had: impl Fn(f64, usize) -> f64,
) -> Option<f64> {
    let turns = || seated.iter().map(|&token| &tokens[token].turns);
    let is_finite = turns().all(|turns| turns.tail.is_some_and(|tail| tail.chance == 0.0));
    let never_won = turns().map(|turns| turns.never_ends).product::<f64>();
    if !is_finite && never_won >= (1.0 - share) * (1.0 - ROUNDING) {
        return None;
    }
    let unwon = |length: f64| -> Option<f64> {
        let seats = turns().enumerate();
        seats.map(|(seat, turns)| Some(turns.length(turns_had(length, seat))?.longer)).product()
    };
    let is_too_few = |length: f64| unwon(length) > Some((1.0 - share) * (1.0 + ROUNDING));
    let mut enough = (0..1000).map(|power| 2f64.powi(power)).find(|&length| !is_too_few(length))?;
    let mut too_few = (enough / 2.0).floor();
    loop {
        match ((too_few + enough) / 2.0).floor() {
            middle if middle <= too_few || middle >= enough => {
                return unwon(enough).map(|_| enough);
            }
            middle if is_too_few(middle) => too_few = middle,
            middle => enough = middle,
        }
    }
}

/// Takes each seat's tail, and its chance of never ending. Gives for each seat the sum, over the
/// rounds, of the share `x` of its tail that is left times the chance that no one else is home; and
/// the sum of the chance that no one is, if some seat is sure to finish.
///
/// A term is a product of powers of each rate's `x`. Its index has those powers as its digits, so
/// that multiplying by a seat's `x` adds that seat's stride.
fn tail_sums(tails: &[(Tail, f64)]) -> Result<(Vec<f64>, f64)> {
    let mut strides = vec![0; tails.len()];
    // For each term, the logarithm of what a round leaves of it.
    let mut decays = vec![0.0];
    while let Some(first) = strides.iter().position(|&stride| stride == 0) {
        let (rate, stride) = (tails[first].0.rate, decays.len());
        for seat in first..tails.len() {
            if strides[seat] == 0 && (tails[seat].0.rate - rate).abs() <= SAME_RATE * rate {
                strides[seat] = stride;
                if (decays.len() + stride) * tails.len() > MOST_TERMS {
                    return Err(too_long());
                }
                for lower in decays.len() - stride..decays.len() {
                    decays.push(decays[lower] + (-rate).ln_1p());
                }
            }
        }
    }
    // `later[n]` has the sum of each term times the chance that the last n seats are not home.
    let series = |&decay: &f64| if decay == 0.0 { 0.0 } else { -1.0 / decay.exp_m1() };
    let mut later = vec![decays.iter().map(series).collect::<Vec<_>>()];
    for (&(tail, never_ends), &stride) in tails.iter().zip(&strides).rev() {
        let sums = &later[later.len() - 1];
        let pairs = sums.iter().zip(&sums[stride..]);
        later.push(pairs.map(|(low, high)| never_ends * low + tail.chance * high).collect());
    }
    let rounds = later.pop().map_or(0.0, |all| all[0]);
    // The coefficients of the chance that the seats that have played are not home.
    let mut earlier = vec![1.0];
    let sum = |((&(tail, never_ends), &stride), later): ((&(Tail, f64), &usize), &Vec<f64>)| {
        let sum = dot(&earlier, &later[stride..]);
        earlier.resize(earlier.len() + stride, 0.0);
        for term in (0..earlier.len()).rev() {
            let lower = term.checked_sub(stride).map_or(0.0, |lower| earlier[lower]);
            earlier[term] = never_ends * earlier[term] + tail.chance * (1.0 - tail.rate) * lower;
        }
        sum
    };
    Ok((tails.iter().zip(&strides).zip(later.iter().rev()).map(sum).collect(), rounds))
}

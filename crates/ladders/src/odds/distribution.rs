//! The chance of each length of game.
//!
//! The first lengths come from carrying the token's chances forward step by step. That alone
//! could never reach the median of a game of 10^20 rolls. But a token that has wandered long
//! enough forgets its start, and from then on the same share of games ends at every step, so the
//! rest is a geometric series. The solver tells when: the share that ends in a step must be one
//! over the mean time still to go. If that has not happened within the limit on work, the figures
//! that depend on the rest are unknown, and are reported so.

use super::chain::State;
use super::flow::{Flow, Step};
use super::{Odds, Unit};

pub(super) const MOST_WORK: u64 = 3_000_000_000;
const MOST_STEPS: usize = 500_000;
/// Figures closer than this may differ by rounding alone.
pub(super) const ROUNDING: f64 = 1e-12;
/// Fewer live games than this cannot show in any figure.
const NO_GAMES: f64 = 1e-18;

/// How likely a game is to last each number of rolls, or of turns.
///
/// Chances are out of all games, including those that never end. Lengths are whole numbers held
/// in an `f64`, since they can pass 2^64; they are right to about eleven digits.
#[derive(Clone, Debug)]
pub struct Distribution {
    pub(super) unit: Unit,
    /// The first lengths, from 0.
    pub(super) head: Vec<Length>,
    /// All later ones, if they are known.
    pub(super) tail: Option<Tail>,
    pub(crate) never_ends: f64,
    pub(crate) ends: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Length {
    pub chance: f64,
    /// The chances of this length or less, and of more. Each is precise where it is small.
    pub at_most: f64,
    pub longer: f64,
    /// The expected rolls in the step that completes this length.
    pub rolls: f64,
}

/// The games that are won after the head, of which the share `rate` ends at each step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tail {
    pub chance: f64,
    pub rate: f64,
    /// The expected rolls in its first step.
    pub rolls: f64,
}

impl Tail {
    const EMPTY: Self = Self { chance: 0.0, rate: 1.0, rolls: 0.0 };

    /// What is left of it after `steps`.
    pub fn after(self, steps: f64) -> Self {
        let left = self.left(steps);
        Self { chance: self.chance * left, rolls: self.rolls * left, ..self }
    }

    /// The share of it that ends within `steps`.
    fn ended(self, steps: f64) -> f64 {
        if steps == 0.0 { 0.0 } else { -(steps * (-self.rate).ln_1p()).exp_m1() }
    }

    fn left(self, steps: f64) -> f64 {
        if steps == 0.0 { 1.0 } else { (steps * (-self.rate).ln_1p()).exp() }
    }
}

impl Odds {
    /// Works out how likely each length of game is.
    ///
    /// Time is O(squares × faces) for each step until the games left end at a steady rate, and at
    /// most about a second; what is not known by then is `None`. Space is O(squares + steps).
    ///
    /// ```
    /// use ladders::odds::{Odds, Unit};
    ///
    /// let rolls = Odds::new(&ladders::Board::built_in("classic")?)?.distribution(Unit::Rolls);
    /// assert_eq!((rolls.median(), rolls.mode()), (Some(32.0), Some(22.0)));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn distribution(&self, unit: Unit) -> Distribution {
        self.lengths(unit, f64::INFINITY, MOST_WORK).0
    }

    /// One percentile of the rolls, for less work than all of them; and that work.
    pub(crate) fn early_percentile(&self, share: f64) -> (Option<f64>, u64) {
        let (rolls, work) = self.lengths(Unit::Rolls, share, MOST_WORK / 10);
        (rolls.percentile(share), work)
    }

    /// Stops early once `enough` of all games have been won.
    pub(super) fn lengths(&self, unit: Unit, enough: f64, most_work: u64) -> (Distribution, u64) {
        let chain = self.chain();
        let means = self.means(unit);
        let wins = (!self.always_ends()).then(|| self.solver.chances_of(State::Won));
        let ends = wins.as_ref().map_or(1.0, |wins| wins[chain.opening]);
        let longest = self.durations.iter().copied().fold(1.0, f64::max);
        let mut flow = Flow::new(chain, unit, (1e-24 * ends / longest).max(1e-305));

        let won = f64::from(chain.opening == chain.goal());
        let mut trapped = 1.0 - won - flow.live;
        let mut head = vec![Length { chance: won, at_most: won, longer: 1.0 - won, rolls: 0.0 }];
        let mut steady_steps = 0;
        let tail = loop {
            let live = flow.live;
            if live == 0.0 {
                break Some(Tail::EMPTY);
            }
            let forecast = (steady_steps > 0 || head.len() % 16 == 0).then(|| Forecast {
                rate: (1.0 / flow.mean_of(&means, 1.0)).min(1.0),
                wins: wins.as_ref().map_or(1.0, |wins| flow.mean_of(wins, 0.0)),
            });
            let goes_on = head.len() < MOST_STEPS && head[head.len() - 1].at_most < enough;
            let (Some(step), true) = (flow.step(most_work), goes_on) else {
                break None;
            };
            let steady = forecast.is_some_and(|forecast| forecast.fits(step, live));
            steady_steps = if steady { steady_steps + 1 } else { 0 };
            if let Some(Forecast { rate, wins }) = forecast
                && (steady_steps > 16 || live * wins < NO_GAMES * ends / longest)
            {
                break Some(Tail { chance: live * wins, rate, rolls: step.rolls });
            }
            trapped += step.trapped;
            head.push(Length {
                chance: step.won,
                at_most: (head[head.len() - 1].at_most + step.won).min(1.0),
                longer: (flow.live + trapped).min(1.0),
                rolls: step.rolls,
            });
        };
        (Distribution { unit, head, tail, never_ends: self.never_ends, ends }, flow.work())
    }
}

/// What the next step must do if the live games are ending at a steady rate.
#[derive(Clone, Copy)]
struct Forecast {
    rate: f64,
    /// The share of them that will be won.
    wins: f64,
}

impl Forecast {
    fn fits(self, step: Step, live: f64) -> bool {
        let is_near = |got: f64, wanted: f64| (got - wanted).abs() <= ROUNDING * wanted;
        is_near(step.won + step.trapped, live * self.rate)
            && is_near(step.won, live * self.rate * self.wins)
    }
}

impl Distribution {
    /// What the lengths count.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Whether every length is known. If not, the limit on work was reached.
    pub fn is_complete(&self) -> bool {
        self.tail.is_some()
    }

    /// The chance that a game is won in exactly `length`, if that is known.
    pub fn chance(&self, length: u64) -> Option<f64> {
        self.chance_between(length as f64, length as f64 + 1.0)
    }

    /// The chance that a game is won in `length` or less, if that is known.
    pub fn chance_within(&self, length: u64) -> Option<f64> {
        self.chance_between(0.0, length as f64 + 1.0).map(|chance| chance.min(1.0))
    }

    /// The chance of a length from `first` up to, but not including, `end`.
    pub(crate) fn chance_between(&self, first: f64, end: f64) -> Option<f64> {
        let known = self.head.len() as f64;
        let head = &self.head[first.min(known) as usize..end.min(known) as usize];
        let in_head = head.iter().fold(0.0, |sum, length| sum + length.chance);
        if end <= known {
            return Some(in_head);
        }
        let (tail, first) = (self.tail?, first.max(known));
        Some(in_head + tail.chance * tail.left(first - known) * tail.ended(end - first))
    }

    /// The least length within which this share of all games is won, for a share between 0 and 1.
    /// `None` if so many never are, or if it is not known.
    pub fn percentile(&self, share: f64) -> Option<f64> {
        let last = self.head[self.head.len() - 1];
        let is_finite = self.tail.is_some_and(|tail| tail.chance == 0.0);
        if share.is_nan() || share >= self.ends * (1.0 - ROUNDING) && !is_finite {
            return None;
        }
        let least = share * (1.0 - ROUNDING);
        if last.at_most >= least {
            return Some(self.head.partition_point(|length| length.at_most < least) as f64);
        }
        let tail = self.tail.filter(|tail| last.at_most + tail.chance > least)?;
        let steps = (-(least - last.at_most) / tail.chance).ln_1p() / (-tail.rate).ln_1p();
        Some((self.head.len() - 1) as f64 + steps.ceil().max(1.0))
    }

    /// The least length within which half of all games are won.
    pub fn median(&self) -> Option<f64> {
        self.percentile(0.5)
    }

    /// The likeliest length, or the least of those that tie to twelve digits. `None` if no game
    /// is won, or if it is not known.
    pub fn mode(&self) -> Option<f64> {
        let highest = self.head.iter().map(|length| length.chance).fold(0.0, f64::max);
        let unseen = self.ends - self.head[self.head.len() - 1].at_most;
        let later = self.tail.map_or(unseen, |tail| tail.chance * tail.rate);
        if highest < later * (1.0 - ROUNDING) {
            return self.tail.map(|_| self.head.len() as f64);
        }
        let is_top = |length: &Length| length.chance > highest * (1.0 - ROUNDING);
        self.head.iter().position(is_top).map(|length| length as f64)
    }

    /// The least length that can be won in.
    pub(crate) fn shortest(&self) -> u64 {
        self.head.iter().position(|length| length.chance > 0.0).unwrap_or(0) as u64
    }

    /// One length, from the head or the tail.
    pub(super) fn length(&self, length: f64) -> Option<Length> {
        if length < self.head.len() as f64 {
            return Some(self.head[length as usize]);
        }
        let tail = self.tail?.after(length - self.head.len() as f64);
        let later = tail.after(1.0).chance;
        Some(Length {
            chance: tail.chance * tail.rate,
            at_most: self.ends - later,
            longer: self.never_ends + later,
            rolls: tail.rolls,
        })
    }
}

//! A board's odds as JSON.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::seats::PERCENTILES;
use super::{Distribution, Effect, Minutes, Odds, Report, Seats, SquareOdds, Unit};

/// A count that may pass 2^64. It is written without a decimal point where it is exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whole(pub f64);

impl Serialize for Whole {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 < (1u64 << f64::MANTISSA_DIGITS) as f64 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// The figures that are quick to work out.
#[derive(Clone, Debug, Serialize)]
pub struct OnePlayer {
    pub mean_rolls: Option<f64>,
    pub variance_rolls: Option<f64>,
    pub deviation_rolls: Option<f64>,
    pub mean_turns: Option<f64>,
    pub variance_turns: Option<f64>,
    pub deviation_turns: Option<f64>,
    pub never_ends: f64,
    pub mean_rolls_if_won: Option<f64>,
    pub traps: Vec<u64>,
    pub policy: Option<Vec<crate::Jump>>,
}

impl From<&Odds> for OnePlayer {
    fn from(odds: &Odds) -> Self {
        let (variance_rolls, deviation_rolls) = odds.spread(Unit::Rolls);
        let (variance_turns, deviation_turns) = match odds.simplest(Unit::Turns) {
            Unit::Rolls => (variance_rolls, deviation_rolls),
            Unit::Turns => odds.spread(Unit::Turns),
        };
        Self {
            mean_rolls: odds.mean(Unit::Rolls),
            variance_rolls,
            deviation_rolls,
            mean_turns: odds.mean(Unit::Turns),
            variance_turns,
            deviation_turns,
            never_ends: odds.never_ends(),
            mean_rolls_if_won: odds.mean_rolls_if_won(),
            traps: odds.traps().iter().map(|trap| trap.0).collect(),
            policy: odds.policy(),
        }
    }
}

/// A figure that does not exist or was not asked for is `None`. So is one that would take too
/// long, and `omitted` says so.
#[derive(Clone, Debug, Serialize)]
pub struct OddsResult {
    #[serde(flatten)]
    pub alone: OnePlayer,
    pub turn_policy: Option<Vec<TurnChoice>>,
    /// Where to rest before the first roll, if not where `policy` says.
    pub opening: Option<u64>,
    pub fewest_rolls: Option<u64>,
    pub median_rolls: Option<Whole>,
    pub mode_rolls: Option<Whole>,
    pub percentiles_rolls: BTreeMap<u32, Option<Whole>>,
    pub median_turns: Option<Whole>,
    pub mode_turns: Option<Whole>,
    pub percentiles_turns: BTreeMap<u32, Option<Whole>>,
    pub players: u32,
    pub head_start: Vec<u64>,
    #[serde(flatten)]
    pub seats: Seats,
    pub seconds_per_roll: f64,
    pub mean_minutes: Option<f64>,
    #[serde(flatten)]
    pub minutes: Minutes,
    pub mean_rolls_exact: Option<String>,
    pub effects: Option<Vec<Effect>>,
    pub squares: Option<Vec<SquareOdds>>,
    pub omitted: Vec<String>,
}

/// A choice within a turn that differs from `policy`.
#[derive(Clone, Debug, Serialize)]
pub struct TurnChoice {
    /// The rolls so far in this turn, all of which give another go.
    pub streak: u8,
    /// Where the turn began, if it can be undone.
    pub began: Option<u64>,
    pub landing: u64,
    pub rest: u64,
}

impl From<&Report> for OddsResult {
    fn from(report: &Report) -> Self {
        let (odds, table) = (&report.odds, &report.table);
        let [rolls, turns] = [Unit::Rolls, Unit::Turns].map(|unit| report.distribution(unit));
        let percentiles = |lengths: &Distribution| {
            let at = |percent: u32| lengths.percentile(f64::from(percent) / 100.0).map(Whole);
            PERCENTILES.map(|percent| (percent, at(percent))).into()
        };
        let seats = report.seats.clone().unwrap_or_default();
        let turn_policy = odds.turn_policy().into_iter().map(|(landed, rest)| TurnChoice {
            streak: landed.streak,
            began: landed.began.map(|square| square.0),
            landing: landed.square.0,
            rest: rest.0,
        });
        Self {
            alone: odds.into(),
            opening: odds.own_opening().map(|square| square.0),
            turn_policy: (!odds.board().rules().is_forced()).then(|| turn_policy.collect()),
            fewest_rolls: report.fewest,
            median_rolls: rolls.median().map(Whole),
            mode_rolls: rolls.mode().map(Whole),
            percentiles_rolls: percentiles(rolls),
            median_turns: turns.median().map(Whole),
            mode_turns: turns.mode().map(Whole),
            percentiles_turns: percentiles(turns),
            players: table.starts.len() as u32,
            head_start: table.starts.iter().map(|square| square.0).collect(),
            seconds_per_roll: table.seconds_a_roll,
            mean_minutes: seats.mean_table_rolls.map(|rolls| table.minutes(rolls)),
            minutes: seats.minutes.clone().unwrap_or_default(),
            seats,
            mean_rolls_exact: report.exact.clone().and_then(|it| Some(it.ok()??.to_string())),
            effects: report.effects.clone().and_then(Result::ok),
            squares: report.squares.clone().and_then(Result::ok),
            omitted: report.omitted(),
        }
    }
}

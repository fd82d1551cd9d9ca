//! Every figure of one board together.

use serde::Deserialize;

use super::{Distribution, Effect, Fraction, Odds, Seats, SquareOdds, Table, Unit};
use crate::{Board, Result};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OddsRequest {
    /// By default one for each head start, or else 2.
    pub players: Option<u32>,
    /// The square on which each seat begins. Empty if all begin on the start.
    pub head_start: Vec<u64>,
    /// By default 10.
    pub seconds_per_roll: Option<f64>,
    /// For the figures that have to be simulated.
    pub seed: u64,
    pub exact: bool,
    pub effects: bool,
    pub squares: bool,
}

/// Every figure of one board. `Display` gives them for people, the whole game first.
///
/// A figure that would take too long is left out, and the report says so.
#[derive(Clone, Debug)]
pub struct Report {
    pub odds: Odds,
    pub fewest: Option<u64>,
    rolls: Distribution,
    turns: Distribution,
    pub table: Table,
    pub seats: Result<Seats>,
    /// These three are `None` unless they were asked for.
    pub effects: Option<Result<Vec<Effect>>>,
    pub exact: Option<Result<Option<Fraction>>>,
    pub squares: Option<Result<Vec<SquareOdds>>>,
}

/// Works out every figure of a board.
///
/// ```
/// use ladders::odds::{OddsRequest, odds};
///
/// let report = odds(&ladders::Board::built_in("classic")?, &OddsRequest::default())?;
/// assert!(report.to_string().contains("39.2 rolls"));
/// # Ok::<(), ladders::Error>(())
/// ```
pub fn odds(board: &Board, request: &OddsRequest) -> Result<Report> {
    let table = Table::new(board, request.players, &request.head_start)?;
    let table = Table { seed: request.seed, ..table.at_pace(request.seconds_per_roll)? };
    let odds = Odds::new(board)?;
    let rolls = odds.distribution(Unit::Rolls);
    let turns = match odds.simplest(Unit::Turns) {
        Unit::Rolls => Distribution { unit: Unit::Turns, ..rolls.clone() },
        Unit::Turns => odds.distribution(Unit::Turns),
    };
    let seats = odds.whole_game(&table, Some(&turns));
    let fewest = board.fewest_rolls()?;
    let exact = request.exact.then(|| odds.exact_mean());
    let effects = request.effects.then(|| odds.effects());
    let squares = request.squares.then(|| odds.squares());
    Ok(Report { odds, fewest, rolls, turns, table, seats, effects, exact, squares })
}

impl Report {
    /// The distribution that the report is based on.
    pub fn distribution(&self, unit: Unit) -> &Distribution {
        match unit {
            Unit::Rolls => &self.rolls,
            Unit::Turns => &self.turns,
        }
    }
}

//! How long a game takes, and who wins.

use ladders::Board;
use ladders::odds::text::seats::{game_length, simulated};
use ladders::odds::{self, Bar, Odds, OddsRequest, Unit};
use ladders::words::{percent, squares_named};
use serde::{Deserialize, Serialize};

use super::Result;
use super::picture::Obstacle;

const MOST_TRAPS_NAMED: usize = 6;
/// No more squares than this are ever drawn.
const MOST_TRAPS_MARKED: usize = 10_000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    pub players: u32,
    /// How long a roll takes.
    pub seconds: f64,
}

/// The figures that are always on the page.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mean {
    mean_rolls: Option<f64>,
    never_ends: f64,
    traps: Option<Obstacle>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chances {
    /// How long the whole game takes, and how that was found, in sentences.
    game: String,
    method: String,
    seat_wins: Vec<f64>,
    nobody_wins: f64,
    /// The rest is for one player alone.
    bars: Vec<Bar>,
    mode_rolls: Option<f64>,
    median_rolls: Option<f64>,
    nine_in_ten_rolls: Option<f64>,
}

impl Mean {
    pub(super) fn new(board: &Board) -> Result<Self> {
        let odds = Odds::new(board)?;
        let traps = (!odds.always_ends()).then(|| {
            let traps = odds.traps();
            let share = match odds.never_ends() {
                0.0 => "A few".to_owned(),
                chance => format!("{} of", percent(chance)),
            };
            let place = squares_named(&traps, MOST_TRAPS_NAMED);
            Obstacle {
                sentence: format!("{share} tokens get stuck on {place}, ringed in red."),
                squares: traps.iter().take(MOST_TRAPS_MARKED).map(|trap| trap.0).collect(),
            }
        });
        Ok(Self { mean_rolls: odds.mean(Unit::Rolls), never_ends: odds.never_ends(), traps })
    }
}

impl Chances {
    pub(super) fn new(board: &Board, table: Table) -> Result<Self> {
        let (players, seconds_per_roll) = (Some(table.players), Some(table.seconds));
        let request = OddsRequest { players, seconds_per_roll, ..OddsRequest::default() };
        let report = odds::odds(board, &request)?;
        let (seats, lengths) = (report.seats.clone()?, report.distribution(Unit::Rolls));
        let sentences = game_length(&report.table, &seats);
        let method = seats.simulated.as_ref().map(|games| simulated(games).join(" "));
        let unwon = (1.0 - seats.wins().iter().sum::<f64>()).max(0.0);
        Ok(Self {
            game: report.fewest.map_or("No game ends.".to_owned(), |_| sentences.join(" ")),
            method: method.unwrap_or_else(|| "These odds are computed, not simulated.".to_owned()),
            seat_wins: seats.wins().to_vec(),
            nobody_wins: if seats.mean_table_rolls().is_some() { 0.0 } else { unwon },
            bars: lengths.bars(200, 0.995),
            mode_rolls: lengths.mode(),
            median_rolls: lengths.median(),
            nine_in_ten_rolls: lengths.percentile(0.9),
        })
    }
}

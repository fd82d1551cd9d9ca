//! A board, measured afresh against its order.

use serde::{Serialize, Serializer};

use super::{Edit, Order, text};
use crate::odds::{Minutes, Odds, Seats, Table, Unit};
use crate::{Board, Error, Format, Result};

/// The share of games that the cap on the tail is for.
const TAIL: f64 = 0.99;
/// A tail that is 5% too long counts as much as one roll too many or too few.
const TAIL_WEIGHT: f64 = 20.0;
/// Enough to know a mean to about 1%, where it has to be simulated.
const GAMES: u32 = 20_000;

/// The figures of a board that an order may set beside the mean. Only those set are worked out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    pub fewest_rolls: Option<u64>,
    /// `None` too if it is too long to work out.
    pub tail: Option<f64>,
    pub work: u64,
}

impl Extras {
    pub fn of(order: &Order, board: &Board) -> Result<Self> {
        let mut extras = Self::default();
        if order.fewest_rolls.is_some() {
            extras.fewest_rolls = board.fewest_rolls()?;
            extras.work += 1000 * board.jumps().len() as u64 + 30 * board.size();
        }
        if order.tail_cap.is_some() {
            let odds = Odds::new(board)?;
            let (tail, work) = odds.early_percentile(TAIL);
            extras.tail = tail;
            extras.work += odds.work + work;
        }
        Ok(extras)
    }

    /// 0 if these targets are met, and otherwise 1 or more.
    pub fn shortfall(self, order: &Order) -> f64 {
        const UNKNOWN: f64 = 1e9;
        let fewest = order.fewest_rolls.map_or(0.0, |wanted| {
            self.fewest_rolls.map_or(UNKNOWN, |fewest| fewest.abs_diff(wanted) as f64)
        });
        let tail = order.tail_cap.map_or(0.0, |cap| {
            let excess = self.tail.map_or(UNKNOWN, |tail| tail / cap as f64 - 1.0);
            if excess > 0.0 { 1.0 + TAIL_WEIGHT * excess } else { 0.0 }
        });
        fewest + tail
    }
}

/// The best board that a search found. It always finishes, and no jump that the search placed
/// shares a square with another.
#[derive(Clone, Debug, Serialize)]
pub struct Design {
    #[serde(serialize_with = "as_board_file")]
    board: Board,
    mean_rolls: f64,
    miss: f64,
    met: bool,
    faults: Vec<String>,
    seed: u64,
    /// These, down to the minutes, are `None` unless the order spoke of minutes, players or pace.
    players: Option<usize>,
    seconds_per_roll: Option<f64>,
    mean_minutes: Option<f64>,
    /// The 95% margin of the minutes, if they are simulated.
    minutes_margin: Option<f64>,
    #[serde(flatten)]
    minutes: Minutes,
    /// These two are set if it was made from another board, the second if that one's games end.
    pub(super) changes: Option<Vec<Edit>>,
    pub(super) mean_rolls_before: Option<f64>,
    /// If the target took over twice as many of one kind of jump, a size on which it does not.
    pub better_size: Option<u64>,
    /// The figures of its table, or else of the usual one. Only a finished design has them.
    #[serde(skip)]
    pub(super) seats: Option<(Table, Seats)>,
    #[serde(skip)]
    pub(super) score: Score,
}

/// What a search goes by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    /// The mean or the minutes, whichever is the target.
    pub value: f64,
    /// That, moved away from the target by the margin of a simulation.
    pub worst_value: f64,
    pub shortfall: f64,
    pub work: u64,
}

fn as_board_file<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    let file = Format::JSON.write(std::slice::from_ref(board)).expect("it holds any board");
    let mut file: serde_json::Value = serde_json::from_str(&file).expect("it is JSON");
    // Here words of several lines are one text, and not a list.
    board.words().for_each(|(word, text)| file["words"][word.name()] = text.into());
    file.serialize(serializer)
}

impl Design {
    pub(super) fn measure(order: &Order, board: Board) -> Result<Self> {
        let never_ends = || Error::invalid("under these rules a game may never end");
        let odds = Odds::new(&board)?;
        let mean_rolls = odds.mean(Unit::Rolls).ok_or_else(never_ends)?;
        let extras = Extras::of(order, &board)?;
        let mut work = odds.work + extras.work;
        let table = order.table()?.map(|table| Table { games: GAMES, ..table });
        let (mut mean_minutes, mut minutes_margin) = (None, None);
        if let Some(table) = &table {
            let seats = odds.seats_at(table, None)?;
            mean_minutes = Some(table.minutes(seats.mean_table_rolls.ok_or_else(never_ends)?));
            minutes_margin = seats.minutes_margin();
            work += seats.work;
        }
        let (value, margin) = match mean_minutes {
            Some(minutes) if order.is_in_minutes => (minutes, minutes_margin.unwrap_or(0.0)),
            _ => (mean_rolls, 0.0),
        };
        let miss = value - order.target;
        let worst_value = value + margin.min(order.tolerance / 2.0).copysign(miss);
        let counts_missed = order.counts_missed(board.ladders().count(), board.snakes().count());
        let shortfall = extras.shortfall(order) + counts_missed as f64;
        let score = Score { value, worst_value, shortfall, work };
        let faults = text::faults(order, &board, score, extras);
        Ok(Self {
            board,
            mean_rolls,
            miss: if order.most_changes.is_some() { 0.0 } else { miss },
            met: faults.is_empty(),
            faults,
            seed: order.seed,
            players: table.as_ref().map(|table| table.starts.len()),
            seconds_per_roll: table.map(|table| table.seconds_a_roll),
            mean_minutes,
            minutes_margin,
            minutes: Minutes::default(),
            changes: None,
            mean_rolls_before: None,
            better_size: None,
            seats: None,
            score,
        })
    }

    /// Adds the figures that are too slow to work out for every board that is tried.
    pub(super) fn finished(mut self, order: &Order) -> Result<Self> {
        let table = order.table()?.map_or_else(|| Table::new(&self.board, None, &[]), Ok)?;
        let table = Table { games: GAMES, ..table };
        if let Ok(seats) = Odds::new(&self.board)?.whole_game(&table, None) {
            if self.players.is_some() {
                self.minutes = seats.minutes.clone().unwrap_or_default();
            }
            self.seats = Some((table, seats));
        }
        Ok(self)
    }

    /// What was done to the board that it was made from, if it was made from one.
    pub fn changes(&self) -> Option<&[Edit]> {
        self.changes.as_deref()
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its mean rolls, from a fresh solve.
    pub fn mean(&self) -> f64 {
        self.mean_rolls
    }

    /// The mean minutes of a whole game, if the order spoke of minutes, players or pace.
    pub fn minutes(&self) -> Option<f64> {
        self.mean_minutes
    }

    /// Its mean less the target, or its minutes less the target if that is in minutes.
    pub fn miss(&self) -> f64 {
        self.miss
    }

    /// Each target that it misses, and by how much, in words. Empty if it meets the order.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }
}

//! A board, measured afresh against its order.

use serde_json::{Value, json};

use super::Order;
use crate::odds::{Odds, Unit};
use crate::words::counted;
use crate::{Board, Error, Format, Result};

/// The share of games that the cap on the tail is for.
const TAIL: f64 = 0.99;
/// A tail that is 5% too long counts as much as one roll too many or too few.
const TAIL_WEIGHT: f64 = 20.0;

/// The figures of a board that an order may set beside the mean. Only those set are worked out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    fewest_rolls: Option<u64>,
    tail: Option<f64>,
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

/// The best board that a search found. It always finishes, and no two of its jumps share a square.
#[derive(Clone, Debug)]
pub struct Design {
    board: Board,
    mean: f64,
    miss: f64,
    faults: Vec<String>,
    pub(super) shortfall: f64,
    pub(super) work: u64,
}

impl Design {
    pub(super) fn measure(order: &Order, board: Board) -> Result<Self> {
        let odds = Odds::new(&board)?;
        let mean = odds.mean(Unit::Rolls).ok_or_else(|| Error::invalid("a game may never end"))?;
        let extras = Extras::of(order, &board)?;
        let miss = mean - order.mean;
        let mut faults = Vec::new();
        if miss.abs() > order.tolerance {
            faults.push(format!(
                "the mean is {} {} the target of {}, and the tolerance is {}",
                rounded(miss.abs()),
                if miss > 0.0 { "above" } else { "below" },
                order.mean,
                rounded(order.tolerance)
            ));
        }
        if let Some((got, wanted)) =
            extras.fewest_rolls.zip(order.fewest_rolls).filter(|(a, b)| a != b)
        {
            faults.push(format!("the luckiest game takes {}, not {wanted}", counted(got, "roll")));
        }
        match (extras.tail, order.tail_cap) {
            (Some(tail), Some(cap)) if tail > cap as f64 => {
                faults.push(format!("99 games in 100 end within {tail} rolls, not {cap}"));
            }
            (None, Some(_)) => faults.push("the tail is too long to work out".to_owned()),
            _ => {}
        }
        let (shortfall, work) = (extras.shortfall(order), odds.work + extras.work);
        Ok(Self { board, mean, miss, faults, shortfall, work })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its mean rolls, from a fresh solve.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// Its mean less the target.
    pub fn miss(&self) -> f64 {
        self.miss
    }

    /// Each target that it misses, and by how much, in words. Empty if it meets the order.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// A JSON object with `board` (a board file), `mean_rolls`, `miss`, `met` and `faults`.
    pub fn to_json(&self) -> String {
        let file = Format::JSON.write(std::slice::from_ref(&self.board)).unwrap_or_default();
        let object = json!({
            "board": serde_json::from_str::<Value>(&file).unwrap_or_default(),
            "mean_rolls": self.mean,
            "miss": self.miss,
            "met": self.faults.is_empty(),
            "faults": self.faults,
        });
        object.to_string()
    }
}

/// To two significant digits.
fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    if value < 1e-3 && value > 0.0 { format!("{value:e}") } else { value.to_string() }
}

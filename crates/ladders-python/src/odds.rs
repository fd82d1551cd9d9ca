//! A board's odds in full, and their distributions.

use ladders::odds::json::OnePlayer;
use ladders::odds::{Distribution, Odds, OddsResult, Unit};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::convert::{medium, packed};
use crate::error::Result;

/// A board that is solved for one player's mean, and no further until more is asked.
#[pyclass(frozen, module = "ladders._native")]
pub struct Alone(pub Odds);

#[pymethods]
impl Alone {
    fn mean_rolls(&self) -> Option<f64> {
        self.0.mean(Unit::Rolls)
    }

    fn json(&self, py: Python) -> String {
        py.detach(|| ladders::to_json(&OnePlayer::from(&self.0)))
    }
}

#[pyclass(frozen, module = "ladders._native")]
pub struct Report(pub ladders::odds::Report);

impl Report {
    fn lengths(&self, in_turns: bool) -> &Distribution {
        self.0.distribution(if in_turns { Unit::Turns } else { Unit::Rolls })
    }
}

#[pymethods]
impl Report {
    fn json(&self, py: Python) -> String {
        py.detach(|| ladders::to_json(&OddsResult::from(&self.0)))
    }

    fn text(&self, py: Python) -> String {
        py.detach(|| self.0.to_string())
    }

    fn chance(&self, in_turns: bool, length: u64) -> Option<f64> {
        self.lengths(in_turns).chance(length)
    }

    fn chance_within(&self, in_turns: bool, length: u64) -> Option<f64> {
        self.lengths(in_turns).chance_within(length)
    }

    fn percentile(&self, in_turns: bool, share: f64) -> Option<f64> {
        self.lengths(in_turns).percentile(share)
    }

    /// Where the distribution's table ends.
    fn longest(&self, py: Python, in_turns: bool) -> Result<f64> {
        let rows = py.detach(|| self.lengths(in_turns).rows())?;
        Ok(rows.last().map_or(0.0, |row| row.last))
    }

    /// Of the first `count` lengths from 0, with NaN for one that is not known.
    fn chances<'py>(
        &self,
        py: Python<'py>,
        in_turns: bool,
        count: u32,
    ) -> Result<Bound<'py, PyByteArray>> {
        let chance = |length: u32| self.chance(in_turns, length.into()).unwrap_or(f64::NAN);
        packed(py, (0..count).map(|length| [chance(length).to_le_bytes()]))
    }

    fn plot(&self, py: Python, in_turns: bool, kind: &str) -> Result<Vec<u8>> {
        let medium = medium(kind)?;
        Ok(py.detach(|| ladders::draw::plot(self.lengths(in_turns), medium))?)
    }
}

//! A board, and the questions that it answers.

use std::hash::{Hash, Hasher};

use ladders::odds::Odds;
use ladders::replay::replay_text;
use ladders::to_json;
use ladders::{Format, Judge};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyTuple};

use crate::convert::{Settings, from_json, medium, overrides, packed, pair, unpacked_jumps};
use crate::error::Result;
use crate::odds::{Alone, Report};

#[pyclass(frozen, eq, hash, module = "ladders._native")]
#[derive(PartialEq)]
pub struct Board(pub ladders::Board);

#[pyclass(frozen, module = "ladders._native")]
pub struct Route(ladders::Route);

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self(board) = self;
        (board.size(), board.start(), board.goal(), board.jumps(), board.miss()).hash(state);
        // Equal dice may be spelled differently.
        board.rules().die().total_weight().hash(state);
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(py: Python, settings: Settings, count: usize, pieces: &Bound<PyAny>) -> Result<Self> {
        let builder = overrides(&settings)?.apply(ladders::Board::builder(0));
        let jumps = unpacked_jumps(count, pieces)?;
        Ok(Self(py.detach(|| builder.jumps(jumps).build())?))
    }

    /// All but the jumps, by the names of the Python class's keywords.
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (Self(board), rules, settings) = (self, self.0.rules(), PyDict::new(py));
        settings.set_item("size", board.size())?;
        settings.set_item("start", board.start().number())?;
        settings.set_item("goal", board.goal().number())?;
        settings.set_item("die", rules.die().to_string())?;
        settings.set_item("jump_rule", rules.jumps().to_string())?;
        settings.set_item("chain", rules.chain())?;
        settings.set_item("overshoot", rules.overshoot().to_string())?;
        settings.set_item("enter", PyTuple::new(py, rules.enter())?)?;
        settings.set_item("again", PyTuple::new(py, rules.again())?)?;
        settings.set_item("three_in_a_row", rules.three_in_a_row().to_string())?;
        settings.set_item("capture", rules.capture())?;
        let miss = board.miss().iter().map(|square| square.number());
        settings.set_item("miss", PyTuple::new(py, miss)?)?;
        settings.set_item("title", board.title())?;
        let labels = PyDict::new(py);
        board.labels().try_for_each(|(square, words)| labels.set_item(square.number(), words))?;
        settings.set_item("labels", labels)?;
        let words = PyDict::new(py);
        board.words().try_for_each(|(word, text)| words.set_item(word.name(), text))?;
        settings.set_item("words", words)?;
        Ok(settings)
    }

    fn jump_count(&self) -> usize {
        self.0.jumps().len()
    }

    fn jumps<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyByteArray>> {
        let pairs = self.0.jumps().iter().map(pair);
        packed(py, pairs.map(|(from, to)| [from.to_le_bytes(), to.to_le_bytes()]))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn write(&self, py: Python, format: &str, is_judge: bool) -> Result<String> {
        let boards = std::slice::from_ref(&self.0);
        Ok(py.detach(|| {
            if is_judge {
                format.parse::<Judge>()?.write(boards)
            } else {
                format.parse::<Format>()?.write(boards)
            }
        })?)
    }

    fn fewest_rolls(&self, py: Python) -> Result<Option<u64>> {
        Ok(py.detach(|| self.0.fewest_rolls())?)
    }

    fn solve(&self, py: Python) -> Result<Option<Route>> {
        Ok(py.detach(|| self.0.solve())?.map(Route))
    }

    fn one_player(&self, py: Python) -> Result<Alone> {
        Ok(Alone(py.detach(|| Odds::new(&self.0))?))
    }

    fn odds(&self, py: Python, request: &str) -> Result<Report> {
        py.detach(|| Ok(Report(ladders::odds::odds(&self.0, &from_json(request)?)?)))
    }

    /// Rows of a square, and of its three figures as floats.
    fn squares<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyByteArray>> {
        let squares = py.detach(|| Odds::new(&self.0)?.squares())?;
        let rows = squares.iter().map(|row| {
            let fewest = row.fewest_rolls_left.map_or(f64::INFINITY, |rolls| rolls as f64);
            let mean = row.mean_rolls_left.unwrap_or(f64::INFINITY);
            [row.square.0 as f64, fewest, mean, row.visits].map(f64::to_le_bytes)
        });
        packed(py, rows)
    }

    /// Rows of two squares and a chance.
    fn transitions<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyByteArray>> {
        let entries = py.detach(|| Odds::new(&self.0)?.transitions())?;
        let square = |square: usize| (square as u64).to_le_bytes();
        let row = |(from, to, chance)| [square(from), square(to), f64::to_le_bytes(chance)];
        packed(py, entries.into_iter().map(row))
    }

    /// The JSON and the text.
    fn replay(&self, py: Python, request: &str) -> Result<(String, String)> {
        py.detach(|| {
            let replay = ladders::replay::replay(&self.0, &from_json(request)?)?;
            Ok((to_json(&replay), replay_text(&replay, &self.0)))
        })
    }

    fn draw(&self, py: Python, request: &str, kind: &str, font: Option<&[u8]>) -> Result<Vec<u8>> {
        let medium = medium(kind)?;
        py.detach(|| Ok(ladders::draw::draw(&self.0, &from_json(request)?, medium, font)?.bytes))
    }
}

#[pymethods]
impl Route {
    fn rolls(&self) -> u64 {
        self.0.rolls()
    }

    fn steps(&self, py: Python) -> String {
        py.detach(|| to_json(&self.0))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

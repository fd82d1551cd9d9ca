//! Pictures of boards.

mod content;
mod grid;
mod terminal;

use self::content::Content;
use crate::{Board, Result, Route};

/// A board, and what to show on it.
///
/// Square 1 is at the bottom left and rows run back and forth, so a board of n² squares matches
/// a judge's matrix. Square 0, if the game uses it, is below square 1.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    board: &'a Board,
    route: Option<&'a Route>,
    fewest: bool,
    heat: Option<&'a [f64]>,
}

impl<'a> Picture<'a> {
    /// The plain board, ready to play on.
    pub fn new(board: &'a Board) -> Self {
        Self { board, route: None, fewest: false, heat: None }
    }

    /// Shows a route, roll by roll.
    pub fn route(self, route: &'a Route) -> Self {
        Self { route: Some(route), ..self }
    }

    /// Shows on each square the fewest rolls that land the token on it or carry it there.
    pub fn fewest_rolls(self) -> Self {
        Self { fewest: true, ..self }
    }

    /// Shades each square by its mean visits in a game: one value a square, from square 0.
    pub fn heat(self, visits: &'a [f64]) -> Self {
        Self { heat: Some(visits), ..self }
    }

    /// Lines of text, with ANSI colours if `colour`. Nothing is lost without them.
    ///
    /// # Errors
    ///
    /// The board has over 900 squares or jumps, or the route or the visits are another board's.
    pub fn terminal(&self, colour: bool) -> Result<String> {
        let help = "up to 10000 fit in a picture file: ladders draw -o board.svg";
        Ok(terminal::render(&Content::new(self, "the terminal", 900, help)?, colour))
    }
}

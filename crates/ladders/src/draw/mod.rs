//! Pictures of boards, for the terminal and as SVG, PNG and PDF.
//!
//! ```
//! use ladders::{Board, draw::Picture};
//!
//! let board = Board::built_in("classic")?;
//! let route = board.solve()?.expect("the classic board can be won");
//! let picture = Picture::new(&board).route(&route);
//! assert!(picture.terminal(false)?.contains("▲38"));
//! assert!(picture.svg()?.starts_with("<svg"));
//! # Ok::<(), ladders::Error>(())
//! ```

mod content;
mod grid;
#[cfg(feature = "print")]
mod pdf;
#[cfg(feature = "print")]
mod png;
mod scene;
mod svg;
mod terminal;

use self::content::{Content, Limits};
pub(crate) use self::grid::columns_for;
use self::scene::Scene;
use crate::{Board, Result, Route};

const TERMINAL: Limits = Limits {
    medium: "the terminal",
    squares: 900,
    jumps: 900,
    help: "a picture file holds 10000 squares and 2500 jumps: ladders draw -o board.svg",
};

const PICTURE: Limits = Limits {
    medium: "a picture",
    squares: 10_000,
    jumps: 2_500,
    help: "`ladders solve --route` and `ladders explain` describe larger boards in words",
};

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
        Ok(terminal::render(&Content::new(self, &TERMINAL)?, colour))
    }

    /// An SVG image that needs no font, script or other file.
    ///
    /// For pages that build on it, each square's shapes are in groups with a `data-square`
    /// attribute, and each jump's in a group with `data-from` and `data-to`.
    ///
    /// # Errors
    ///
    /// The board has over 10,000 squares or 2,500 jumps, or the route or the visits are another
    /// board's.
    pub fn svg(&self) -> Result<String> {
        Ok(svg::render(&self.scene()?))
    }

    /// The same picture as [`Picture::svg`], with the same errors, as a PNG file of 200 pixels a
    /// square and at most 6,000 a side.
    #[cfg(feature = "print")]
    pub fn png(&self) -> Result<Vec<u8>> {
        png::render(&self.scene()?)
    }

    /// The same picture as [`Picture::svg`], with the same errors, as a PDF file of one page.
    /// The page is A4, or the first larger A size on which a square is 9 mm wide.
    #[cfg(feature = "print")]
    pub fn pdf(&self) -> Result<Vec<u8>> {
        Ok(pdf::render(&self.scene()?))
    }

    fn scene(&self) -> Result<Scene> {
        Ok(Scene::new(&Content::new(self, &PICTURE)?))
    }
}

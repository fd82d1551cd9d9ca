//! The board as it is shown and as it is saved.

use ladders::draw::{self, DrawRequest, Medium, printed};
use ladders::learn::json::Wall;
use ladders::odds::{Odds, Unit};
use ladders::{Board, Route, Word};
use serde::{Deserialize, Serialize};

use super::fields::word_label;
use super::{Problem, Result};

/// A route through millions of jumps would swamp the page.
const MOST_STEPS_TOLD: usize = 300;
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Overlay {
    Route,
    Fewest,
    Heat,
    None,
}

/// The answer and the picture. A board that is too large to draw still has its answer.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    rolls: Option<String>,
    /// Each roll in words, followed by the jumps that it led to. `None` if there are too many.
    route: Option<Vec<Vec<String>>>,
    wall: Option<Obstacle>,
    svg: Option<String>,
    /// Why the picture or its overlay is missing.
    not_drawn: Option<Problem>,
}

/// What keeps a token from the goal, and the squares to mark for it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Obstacle {
    pub sentence: String,
    pub squares: Vec<u64>,
}

impl View {
    /// With blanks for emoji, whose font is not in the page's first download.
    pub(super) fn sketched(board: &Board, overlay: Overlay) -> Result<Self> {
        Self::new(board, draw::sketch(board, &overlay.request()))
    }

    pub(super) fn with_emoji(board: &Board, overlay: Overlay) -> Result<Self> {
        let drawing = draw::draw(board, &overlay.request(), Medium::Svg, None);
        Self::new(board, drawing.map(|it| String::from_utf8_lossy(&it.bytes).into_owned()))
    }

    fn new(board: &Board, svg: ladders::Result<String>) -> Result<Self> {
        let route = board.solve()?;
        let (svg, not_drawn) = match svg {
            Ok(svg) => (Some(svg), None),
            Err(error) => (bare(board), Some(error.into())),
        };
        let wall = route.is_none().then(|| {
            let Wall { furthest, squares, sentence, .. } = Wall::of(board);
            Obstacle {
                sentence,
                squares: if squares.is_empty() { vec![furthest] } else { squares },
            }
        });
        Ok(Self {
            rolls: route.as_ref().map(|route| route.rolls().to_string()),
            route: route
                .as_ref()
                .filter(|route| route.steps().len() <= MOST_STEPS_TOLD)
                .map(route_lines),
            wall,
            svg,
            not_drawn,
        })
    }
}

/// Without an overlay, and without words that the font may lack.
fn bare(board: &Board) -> Option<String> {
    let mut bare = board.to_builder();
    bare.extras.title.clear();
    bare.extras.labels.clear();
    bare.extras.words.clear();
    draw::sketch(&bare.build().ok()?, &DrawRequest::default()).ok()
}

/// A route's own words indent each jump under the roll that led to it.
pub fn route_lines(route: &Route) -> Vec<Vec<String>> {
    let words = route.to_string();
    let lines: Vec<&str> = words.lines().collect();
    let rolls = lines.chunk_by(|_, next| next.starts_with(' '));
    rolls.map(|lines| lines.iter().map(|line| line.trim().to_owned()).collect()).collect()
}

impl Overlay {
    fn request(self) -> DrawRequest {
        let [route, fewest, heat] = [Self::Route, Self::Fewest, Self::Heat].map(|it| it == self);
        DrawRequest { route, fewest, heat, ..DrawRequest::default() }
    }
}

/// Something that the picture says, as a field to change it in.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Wording {
    name: &'static str,
    label: &'static str,
    text: String,
    has_lines: bool,
}

impl Wording {
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let wording = |&word: &Word| Self {
            name: word.name(),
            label: word_label(word),
            text: printed(board, word),
            has_lines: word == Word::Rules,
        };
        Word::ALL.iter().map(wording).collect()
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Download {
    board: super::PageBoard,
    overlay: Overlay,
    kind: FileKind,
    low_ink: bool,
    /// For a PDF or a PNG.
    paper: Option<String>,
    /// Whether it is the chart of one player's rolls, and not the board.
    is_plot: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum FileKind {
    Toml,
    Svg,
    Png,
    Pdf,
}

impl Download {
    pub(super) fn bytes(&self) -> Result<Vec<u8>> {
        let board = self.board.build()?;
        let medium = match self.kind {
            FileKind::Toml => return Ok(ladders::Format::TOML.write(&[board])?.into_bytes()),
            FileKind::Svg => Medium::Svg,
            FileKind::Png => Medium::Png,
            FileKind::Pdf => Medium::Pdf,
        };
        if self.is_plot {
            return Ok(draw::plot(&Odds::new(&board)?.distribution(Unit::Rolls), medium)?);
        }
        let paper = if medium == Medium::Svg { None } else { self.paper.as_deref() };
        let paper = paper.map(str::parse).transpose()?;
        let request = DrawRequest { low_ink: self.low_ink, paper, ..self.overlay.request() };
        Ok(draw::draw(&board, &request, medium, None)?.bytes)
    }
}

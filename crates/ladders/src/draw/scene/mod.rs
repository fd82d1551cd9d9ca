//! The picture as filled and stroked outlines, which SVG, PNG and PDF each only copy out.
//!
//! Layers are painted in order, and the labels come last, each number on a plate of its square's
//! colour. That is why nothing can hide one.

mod canvas;
mod jumps;
mod key;
#[cfg(feature = "print")]
mod page;
mod palette;
#[cfg(feature = "print")]
mod plot;
#[cfg(feature = "print")]
mod poster;
mod route;
mod squares;
mod text;
mod words;

pub(super) use self::canvas::Canvas;
#[cfg(feature = "print")]
pub(super) use self::page::{POINTS_A_MILLIMETRE, Page};
pub(super) use self::palette::Ink;
#[cfg(feature = "print")]
pub(super) use self::poster::Sheet;
use super::path::{Path, Point, point};
use crate::words::counted;
use crate::{Jump, Square};

/// The side of a square, or its shorter side on paper.
const CELL: f32 = 100.0;
const MARGIN: f32 = 16.0;
/// Between the board and what is under it.
const GUTTER: f32 = 14.0;

pub(super) struct Scene {
    pub size: Point,
    /// The board's title, or else a sentence for those who cannot see the picture.
    pub title: String,
    pub layers: Vec<(&'static str, Vec<Group>)>,
}

/// The shapes that make one thing.
pub(super) struct Group {
    pub subject: Subject,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Square(Square),
    Jump(Jump),
    Other,
}

pub(super) struct Shape {
    pub path: Path,
    pub ink: Ink,
    /// The width of a round pen, or `None` to fill.
    pub pen: Option<f32>,
}

impl Shape {
    fn fill(path: Path, ink: Ink) -> Self {
        Self { path, ink, pen: None }
    }

    fn stroke(path: Path, ink: Ink, pen: f32) -> Self {
        Self { path, ink, pen: Some(pen) }
    }

    /// Enlarged about the origin, and then moved there.
    fn scaled(&self, zoom: f32, origin: Point) -> Self {
        let path = Path::default().placed(&self.path, |at| origin + at * zoom);
        Self { path, ink: self.ink, pen: self.pen.map(|pen| pen * zoom) }
    }
}

impl Scene {
    pub fn new(canvas: &Canvas) -> Self {
        let (board, size) = (canvas.content.board, canvas.size);
        let paper = Shape::fill(Path::default().rectangle(point(0.0, 0.0), size), palette::PAPER);
        let plain = |shapes| vec![Group { subject: Subject::Other, shapes }];
        let (squares, jumps) = (counted(board.size(), "square"), board.jumps_in_words());
        let description = format!("A board of {squares} with {jumps}");
        let [rolls, route] = route::draw(canvas);
        let layers = vec![
            ("background", plain(vec![paper])),
            ("squares", squares::tiles(canvas)),
            ("walls", plain(squares::walls(canvas))),
            ("rolls", plain(rolls)),
            ("jumps", jumps::draw(canvas)),
            ("route", plain(route)),
            ("labels", squares::labels(canvas)),
            ("title", plain(canvas.title())),
            ("key", plain(canvas.key())),
        ];
        Self { size, title: board.title().map_or(description, str::to_owned), layers }
    }

    pub fn in_low_ink(mut self) -> Self {
        for group in self.layers.iter_mut().flat_map(|layer| &mut layer.1) {
            group.shapes.iter_mut().for_each(|shape| shape.ink.rgb = [shape.ink.grey; 3]);
        }
        self
    }
}

//! The picture as filled and stroked outlines, which SVG, PNG and PDF each only copy out.
//!
//! Layers are painted in order, and the labels come last, each on a plate of its square's colour.
//! That is why nothing can hide a number.

mod jumps;
mod key;
mod lettering;
mod palette;
mod path;
mod route;
mod squares;

pub(super) use self::palette::Ink;
use self::path::point;
pub(super) use self::path::{Path, Point, Segment};
use super::content::Content;
use super::grid::Grid;
use crate::words::counted;
use crate::{Jump, Square};

/// The side of a square.
pub(super) const CELL: f32 = 100.0;
const MARGIN: f32 = 16.0;
/// Between the board and what is under it.
const GUTTER: f32 = 14.0;

pub(super) struct Scene {
    pub size: Point,
    /// A sentence for those who cannot see the picture.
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
}

impl Scene {
    pub fn new(content: &Content) -> Self {
        let Content { board, grid, .. } = *content;
        let (key, key_corner) = key::draw(content);
        let board_corner = point(grid.columns as f32, grid.rows as f32) * CELL;
        let zero_depth = if grid.has_zero { GUTTER + CELL } else { 0.0 };
        let size = point(
            key_corner.x.max(MARGIN + board_corner.x) + MARGIN,
            key_corner.y.max(MARGIN + board_corner.y + zero_depth) + MARGIN,
        );
        let paper = Shape::fill(Path::default().rectangle(point(0.0, 0.0), size), palette::PAPER);
        let plain = |shapes| vec![Group { subject: Subject::Other, shapes }];
        let title = format!(
            "A board of {} with {} and {}",
            counted(board.size(), "square"),
            counted(board.ladders().count() as u64, "ladder"),
            counted(board.snakes().count() as u64, "snake"),
        );
        let [rolls, route] = route::draw(content);
        let layers = vec![
            ("background", plain(vec![paper])),
            ("squares", squares::tiles(content)),
            ("walls", plain(squares::walls(content))),
            ("rolls", plain(rolls)),
            ("jumps", jumps::draw(content)),
            ("route", plain(route)),
            ("labels", squares::labels(content)),
            ("key", plain(key)),
        ];
        Self { size, title, layers }
    }

    /// Every shape, in painting order.
    #[cfg(feature = "print")]
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.layers.iter().flat_map(|layer| &layer.1).flat_map(|group| &group.shapes)
    }
}

impl Grid {
    /// The top left of a square.
    fn corner(&self, square: Square) -> Point {
        let (column, row) = self.place(square);
        let apart = if square == Square(0) { GUTTER } else { 0.0 };
        point(MARGIN + column as f32 * CELL, MARGIN + row as f32 * CELL + apart)
    }
}

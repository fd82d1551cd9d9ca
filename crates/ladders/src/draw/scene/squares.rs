//! The squares: their tiles, the walls between rows, and what is written on them.
//!
//! The number is top left and the fewest rolls bottom right. Where a jump leads is on the side
//! that the jump leaves clear: top right for a snake, and for a ladder bottom left, with the rest.

use super::lettering::Text;
use super::palette::{self, Ink};
use super::path::{Path, Point, point};
use super::{CELL, Group, Shape, Subject};
use crate::draw::content::Content;
use crate::{Jump, Square};

/// From a square's edge to its labels.
const INSET: f32 = 9.0;
/// How far a plate reaches beyond its label.
const PLATE: f32 = 4.5;
/// The height of every label but the number, and the step from one to the next.
const SMALL: f32 = 10.5;
const SMALL_LINE: f32 = 16.0;
/// The room that a jump's arrow takes before its number.
const ARROW: f32 = 11.5;
/// A square with more jumps than this has only the first of them labelled.
const LABELLED_JUMPS: usize = 3;

pub(super) fn tiles(content: &Content) -> Vec<Group> {
    let tile = |square| {
        let outline = Path::default().rectangle(content.grid.corner(square), point(CELL, CELL));
        let shapes = vec![Shape::fill(outline, tile_ink(content, square))];
        Group { subject: Subject::Square(square), shapes }
    };
    content.grid.squares().map(tile).collect()
}

fn tile_ink(content: &Content, square: Square) -> Ink {
    match &content.heat {
        Some(heat) => palette::heat(heat.share(square) as f32),
        None if square == content.board.goal() => palette::GOAL_TILE,
        None if square == content.board.start() => palette::START_TILE,
        None => palette::TILES[square.index() % 2],
    }
}

/// A wall stands wherever the next square is not the neighbour, so the rows read as one track.
pub(super) fn walls(content: &Content) -> Vec<Shape> {
    let grid = content.grid;
    let [mut outer, mut inner, mut seams, mut turns] = [(); 4].map(|()| Path::default());
    for square in grid.squares() {
        let (column, row) = grid.place(square);
        let at = |x, y| grid.corner(square) + point(x, y);
        let sides = [
            (grid.square_at(column, row.wrapping_sub(1)), [at(0.0, 0.0), at(CELL, 0.0)]),
            (grid.square_at(column, row + 1), [at(0.0, CELL), at(CELL, CELL)]),
            (grid.square_at(column.wrapping_sub(1), row), [at(0.0, 0.0), at(0.0, CELL)]),
            (grid.square_at(column + 1, row), [at(CELL, 0.0), at(CELL, CELL)]),
        ];
        for (index, (neighbour, side)) in sides.into_iter().enumerate() {
            match neighbour.filter(|_| square != Square(0)) {
                None => outer = outer.lines(side),
                Some(above) if index == 0 && above.0 == square.0 + 1 => {
                    seams = seams.lines(side);
                    turns = turns.lines([at(53.0, 3.5), at(60.0, -3.5), at(67.0, 3.5)]);
                }
                Some(_) if index == 0 => inner = inner.lines(side),
                Some(_) if index == 2 => seams = seams.lines(side),
                Some(_) => {}
            }
        }
    }
    let walls = [(inner, 1.8), (turns, 2.4), (outer, 4.0)];
    let walls = walls.map(|(path, pen)| Shape::stroke(path, palette::WALL, pen));
    [Shape::stroke(seams, palette::SEAM, 0.8)].into_iter().chain(walls).collect()
}

pub(super) fn labels(content: &Content) -> Vec<Group> {
    let group = |square| Group { subject: Subject::Square(square), shapes: on(content, square) };
    content.grid.squares().map(group).collect()
}

fn on(content: &Content, square: Square) -> Vec<Shape> {
    let corner = content.grid.corner(square);
    // A page may darken the tiles and lighten their text, but the heat map's colours are data.
    let ink = if content.heat.is_some() { palette::BLACK } else { palette::TEXT };
    let (mut plates, mut marks) = (Path::default(), Vec::new());
    let mut plate = |at: Point, size: Point| {
        let reach = point(PLATE, PLATE);
        plates = std::mem::take(&mut plates).rounded_rectangle(at - reach, size + reach * 2.0, 7.0);
        at
    };

    let height = if content.board.size() < 1000 { 19.0 } else { 14.0 };
    let number = Text::new(square, height).within(44.0);
    marks.push(number.at(plate(corner + point(INSET, INSET), number.size()), ink));

    let (mut top, mut bottom) = (INSET - SMALL_LINE, CELL - INSET - SMALL + SMALL_LINE);
    let visits = content.heat.iter().map(|heat| heat.label(square));
    for words in visits.chain(content.roles(square).map(str::to_owned)) {
        bottom -= SMALL_LINE;
        let words = Text::new(words, SMALL);
        marks.push(words.at(plate(corner + point(INSET, bottom), words.size()), ink));
    }
    let jumps = content.board.jumps_from(square);
    for (index, &jump) in jumps.iter().take(LABELLED_JUMPS).enumerate() {
        let left_out = index + 1 == LABELLED_JUMPS && jumps.len() > LABELLED_JUMPS;
        let end = if left_out { "...".to_owned() } else { jump.to.to_string() };
        let end = Text::new(end, SMALL).within(24.0);
        let size = end.size() + point(ARROW, 0.0);
        let place = if jump.is_ladder() && bottom > CELL / 2.0 {
            bottom -= SMALL_LINE;
            point(INSET, bottom)
        } else {
            top += SMALL_LINE;
            point(CELL - 7.0 - size.x, top)
        };
        let at = plate(corner + place, size);
        marks.extend((!left_out).then(|| Shape::fill(arrow(jump, at, end.height), ink)));
        marks.push(end.at(at + point(ARROW, 0.0), ink));
    }
    if let Some(rolls) = content.fewest.as_ref().and_then(|fewest| fewest[square.index()]) {
        marks.extend(badge(corner + point(83.0, 83.0), rolls));
    }
    marks.insert(0, Shape::fill(plates, tile_ink(content, square)));
    marks
}

fn arrow(jump: Jump, corner: Point, height: f32) -> Path {
    let (tip, base) = if jump.is_ladder() { (-4.5, 4.5) } else { (4.5, -4.5) };
    let corners = [point(-0.5, base), point(4.0, tip), point(8.5, base)];
    Path::default().polygon(corners.map(|at| corner + at + point(0.0, height / 2.0)))
}

/// White on a dark disc, so that it is never taken for a square's number.
pub(super) fn badge(centre: Point, text: impl ToString) -> [Shape; 3] {
    [
        Shape::fill(Path::default().circle(centre, 13.8), palette::WHITE),
        Shape::fill(Path::default().circle(centre, 12.5), palette::BADGE),
        Text::new(text, 12.5).within(17.5).centred(centre, palette::WHITE),
    ]
}

//! The squares: their tiles, the walls between rows, and what is written on them.
//!
//! The number is top left and the fewest rolls bottom right. Where a jump leads is on the side
//! that the jump leaves clear: top right for a snake, and bottom left for a ladder. Words take what
//! room is left.

use std::mem::take;

use super::palette::{self, Ink};
use super::text::Text;
use super::words::{Patch, star};
use super::{Canvas, Group, Shape, Subject};
use crate::draw::content::Content;
use crate::draw::font::Font;
use crate::draw::path::{Path, Point, point};
use crate::{Jump, Square};

/// From a square's edge to its labels.
const INSET: f32 = 8.0;
/// How far a plate reaches beyond its label.
const PLATE: f32 = 3.8;
/// The height of every label but the number, and the step from one to the next.
const SMALL: f32 = 11.0;
const SMALL_LINE: f32 = 16.0;
/// From a square's bottom right to the middle of its fewest rolls.
const BADGE: Point = point(17.0, 17.0);
/// The room that a jump's arrow takes before its number.
const ARROW: f32 = 11.5;
/// A square with more jumps than this has only the first of them labelled.
const LABELLED_JUMPS: usize = 3;

pub(super) fn tiles(canvas: &Canvas) -> Vec<Group> {
    let content = canvas.content;
    let tile = |square| {
        let outline = Path::default().rectangle(canvas.corner(square), canvas.cell);
        let shapes = vec![Shape::fill(outline, tile_ink(content, square))];
        Group { subject: Subject::Square(square), shapes }
    };
    content.places.squares().map(tile).collect()
}

fn tile_ink(content: &Content, square: Square) -> Ink {
    match &content.heat {
        Some(heat) => palette::heat(heat.share(square) as f32),
        None if square == content.board.goal() => palette::GOAL_TILE,
        None if square == content.board.start() => palette::START_TILE,
        None if content.board.loses_turn(square) => palette::MISS_TILE,
        None => palette::TILES[square.index() % 2],
    }
}

/// A wall stands wherever the next square is not the neighbour, so the rows read as one track.
pub(super) fn walls(canvas: &Canvas) -> Vec<Shape> {
    let (places, Point { x: wide, y: high }) = (canvas.content.places, canvas.cell);
    let [mut outer, mut inner, mut seams, mut turns] = [(); 4].map(|()| Path::default());
    for square in places.squares() {
        let (column, row) = places.of(square);
        let at = |x, y| canvas.corner(square) + point(x, y);
        let sides = [
            (places.square_at(column, row.wrapping_sub(1)), [at(0.0, 0.0), at(wide, 0.0)]),
            (places.square_at(column, row + 1), [at(0.0, high), at(wide, high)]),
            (places.square_at(column.wrapping_sub(1), row), [at(0.0, 0.0), at(0.0, high)]),
            (places.square_at(column + 1, row), [at(wide, 0.0), at(wide, high)]),
        ];
        for (index, (neighbour, side)) in sides.into_iter().enumerate() {
            match neighbour {
                _ if square == Square(0) => outer = outer.lines(side),
                None => outer = outer.lines(side),
                Some(above) if index == 0 && above.0 == square.0 + 1 => {
                    seams = seams.lines(side);
                    let tip = 0.6 * wide;
                    turns = turns.lines([at(tip - 7.0, 3.5), at(tip, -3.5), at(tip + 7.0, 3.5)]);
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

pub(super) fn labels(canvas: &Canvas) -> Vec<Group> {
    let group = |square| Group { subject: Subject::Square(square), shapes: on(canvas, square) };
    canvas.content.places.squares().map(group).collect()
}

/// A figure on a square: its number, its visits, or where a jump leads.
struct Tag {
    /// From the square's top left.
    corner: Point,
    text: Text,
    /// The jump whose arrow comes first.
    jump: Option<Jump>,
}

impl Tag {
    fn size(&self) -> Point {
        self.text.size() + point(if self.jump.is_some() { ARROW } else { 0.0 }, 0.0)
    }
}

fn tags(canvas: &Canvas, square: Square) -> Vec<Tag> {
    let &Canvas { content, font, cell, .. } = canvas;
    let height = if content.board.size() < 1000 { 20.0 } else { 14.0 };
    let text = Text::new(font, square, height).within(46.0);
    let mut tags = vec![Tag { corner: point(INSET, INSET + 1.0), text, jump: None }];
    // What is written at the top begins under the one, and at the bottom ends above the other.
    let (mut top, mut bottom) = (INSET + 1.0, cell.y - INSET);
    if let Some(heat) = &content.heat {
        let text = Text::new(font, heat.label(square), SMALL);
        tags.push(Tag { corner: point(INSET, bottom - SMALL), text, jump: None });
        bottom -= SMALL_LINE;
    }
    let jumps = content.board.jumps_from(square);
    for (index, &jump) in jumps.iter().take(LABELLED_JUMPS).enumerate() {
        let left_out = index + 1 == LABELLED_JUMPS && jumps.len() > LABELLED_JUMPS;
        let end = if left_out { "...".to_owned() } else { jump.to.to_string() };
        let text = Text::new(font, end, SMALL).within(26.0);
        let corner = if jump.is_ladder() && bottom > cell.y / 2.0 {
            bottom -= SMALL_LINE;
            point(INSET, bottom + SMALL_LINE - SMALL)
        } else {
            top += SMALL_LINE;
            point(cell.x - 6.0 - ARROW - text.size().x, top - SMALL_LINE)
        };
        tags.push(Tag { corner, text, jump: (!left_out).then_some(jump) });
    }
    tags
}

/// What a square's words must keep clear of, from its top left.
pub(super) fn taken(canvas: &Canvas, square: Square) -> Vec<Patch> {
    let patch = |tag: &Tag| Patch { corner: tag.corner, size: tag.size(), reach: 2.5 };
    let badge = canvas.content.fewest.is_some().then(|| Patch::disc(canvas.cell - BADGE, 15.0));
    tags(canvas, square).iter().map(patch).chain(badge).collect()
}

fn on(canvas: &Canvas, square: Square) -> Vec<Shape> {
    let (&Canvas { content, font, cell, .. }, corner) = (canvas, canvas.corner(square));
    // A page may darken the tiles and lighten their text, but the heat map's colours are data.
    let ink = if content.heat.is_some() { palette::BLACK } else { palette::TEXT };
    let (mut plates, mut marks) = (Path::default(), Vec::new());
    let mut plate = |at: Point, size: Point, reach: f32| {
        let radius = (size.x.min(size.y) / 2.0 + reach).min(7.0);
        let reach = point(reach, reach);
        plates =
            take(&mut plates).rounded_rectangle(corner + at - reach, size + reach * 2.0, radius);
    };
    for tag in tags(canvas, square) {
        let (at, text) = (corner + tag.corner, &tag.text);
        plate(tag.corner, tag.size(), PLATE);
        marks.extend(tag.jump.map(|jump| Shape::fill(arrow(jump, at, text.height), ink)));
        marks.push(text.at(at + tag.size() - text.size(), ink));
    }
    if let Ok(index) = canvas.written.binary_search_by_key(&square, |it| it.0) {
        let written = &canvas.written[index].1;
        for line in &written.lines {
            // Words are clear of the jumps, and only the line of a route may pass under them.
            if content.route.is_some() {
                plate(line.corner, line.size, 1.5);
            }
            marks.push(line.shape(font, corner, ink));
        }
        marks.extend(written.star.into_iter().flat_map(|(at, radius)| star(corner + at, radius)));
    }
    if let Some(rolls) = content.fewest.as_ref().and_then(|fewest| fewest[square.index()]) {
        marks.extend(badge(font, corner + cell - BADGE, rolls));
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
pub(super) fn badge(font: &Font, centre: Point, text: impl ToString) -> [Shape; 3] {
    [
        Shape::fill(Path::default().circle(centre, 13.8), palette::WHITE),
        Shape::fill(Path::default().circle(centre, 12.5), palette::BADGE),
        Text::new(font, text, 12.5).within(19.0).centred(centre, palette::WHITE),
    ]
}

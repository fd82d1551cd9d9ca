//! The lines under the board: what its marks mean, and the rules that it is played by.

use super::lettering::Text;
use super::path::{Path, Point, point};
use super::{CELL, GUTTER, MARGIN, Shape, palette, route, squares};
use crate::draw::content::{Content, short};
use crate::words::{counted, joined};
use crate::{Board, Overshoot};

const LINE: f32 = 38.0;
const LETTERS: f32 = 11.5;
/// A narrower board gets a key that is wider than itself.
const LEAST_WIDTH: f32 = 380.0;
/// A die of many weighted faces has a long name.
const MOST_CHARACTERS: usize = 48;

/// The shapes, and the bottom right of the space that they take.
pub(super) fn draw(content: &Content) -> (Vec<Shape>, Point) {
    let grid = content.grid;
    // The key stands beside square 0, unless a jump may run through that space.
    let below_zero = content.is_jump_end[0];
    let left = MARGIN + if grid.has_zero && !below_zero { CELL + 20.0 } else { 0.0 };
    let right = (MARGIN + grid.columns as f32 * CELL).max(left + LEAST_WIDTH);
    let mut top = MARGIN + grid.rows as f32 * CELL + GUTTER;
    top += if below_zero { CELL + GUTTER } else { 0.0 };
    let mut shapes = Vec::new();
    let mut line = |indent: f32, text: &str, sample: &dyn Fn(Point) -> Vec<Shape>| {
        let middle = point(left, top + LINE / 2.0);
        let text = Text::new(text, LETTERS).within(right - left - indent);
        shapes.extend(sample(middle));
        shapes.push(text.at(middle + point(indent, -text.height / 2.0), palette::CAPTION));
        top += LINE;
    };
    let icon = point(16.0, 0.0);
    if let Some(walk) = &content.route {
        let text =
            format!("a route of {}: each die is where a roll lands", counted(walk.rolls, "roll"));
        let roll = walk.hops.iter().find_map(|hop| hop.roll).unwrap_or(1);
        line(44.0, &text, &|at| route::die(at + icon, roll).into());
    }
    if content.fewest.is_some() {
        let text = "the fewest rolls that reach the square, if any do";
        line(44.0, text, &|at| squares::badge(at + icon, "N").into());
    }
    if let Some(heat) = &content.heat {
        let text = format!("mean visits in a game, from 0 to {}", short(heat.highest));
        line(124.0, &text, &heat_scale);
    }
    let mut lines: Vec<String> = Vec::new();
    for sentence in rules(content.board) {
        let fits =
            |line: &str| Text::new(format!("{line}  {sentence}"), LETTERS).width() < right - left;
        match lines.last_mut().filter(|line| fits(line)) {
            Some(line) => *line += &format!("  {sentence}"),
            None => lines.push(sentence),
        }
    }
    top += 11.0;
    for line in lines {
        let text = Text::new(line, LETTERS).within(right - left);
        shapes.push(text.at(point(left, top), palette::CAPTION));
        top += 22.0;
    }
    (shapes, point(right, top - 8.0))
}

/// The rules, for someone about to play.
fn rules(board: &Board) -> Vec<String> {
    let (rules, last) = (board.rules(), board.size());
    let briefly = |words: String, otherwise: &str| match words.len() {
        ..=MOST_CHARACTERS => words,
        _ => otherwise.to_owned(),
    };
    let mut sentences = vec![format!("Die: {}.", briefly(rules.die().to_string(), "custom"))];
    if !board.jumps().is_empty() {
        let must = if rules.is_forced() { "must" } else { "may" };
        let how_many = if rules.chain() { "one after another" } else { "one a roll" };
        sentences.push(format!("Jumps {must} be taken, {how_many}."));
    }
    sentences.push(match rules.overshoot() {
        Overshoot::Stay => format!("A roll past {last} is lost."),
        Overshoot::Win => format!("A roll past {last} stops there."),
        Overshoot::Bounce => format!("A roll past {last} counts back."),
    });
    for (what, rolls) in [("Leave the start", rules.enter()), ("Roll again", rules.again())] {
        if !rolls.is_empty() {
            sentences.push(format!("{what} on {}.", briefly(joined(rolls, " or "), "some rolls")));
        }
    }
    sentences
}

fn heat_scale(left: Point) -> Vec<Shape> {
    let bar =
        |from: f32, width| Path::default().rectangle(left + point(from, -10.0), point(width, 20.0));
    let step = |step: u8| {
        Shape::fill(bar(f32::from(step) * 16.0, 16.0), palette::heat(f32::from(step) / 6.0))
    };
    (0..7).map(step).chain([Shape::stroke(bar(0.0, 112.0), palette::WALL, 1.2)]).collect()
}

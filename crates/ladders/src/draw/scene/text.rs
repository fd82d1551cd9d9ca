//! Words at a size, and where their lines break.

use super::{Ink, Shape};
use crate::draw::font::{Font, Line};
use crate::draw::path::{Path, Point, point};

/// From one baseline to the next, in heights of a capital.
pub(super) const LEADING: f32 = 1.65;

/// One line. Its height is that of a capital.
#[derive(Clone, Debug)]
pub(super) struct Text {
    line: Line,
    pub height: f32,
}

impl Text {
    pub fn new(font: &Font, words: impl ToString, height: f32) -> Self {
        Self { line: font.line(&words.to_string()), height }
    }

    /// From the top of the first of so many lines to the baseline of the last.
    pub fn depth(lines: usize, height: f32) -> f32 {
        height * (1.0 + LEADING * (lines as f32 - 1.0))
    }

    /// Shrinks it, if need be, to fit a width.
    pub fn within(self, width: f32) -> Self {
        Self { height: self.height.min(width / self.line.width.abs()), ..self }
    }

    pub fn size(&self) -> Point {
        point(self.line.width, 1.0) * self.height
    }

    /// The letters, with their top left at `corner`.
    pub fn at(&self, corner: Point, ink: Ink) -> Shape {
        let place = |at| corner + (at + point(0.0, 1.0)) * self.height;
        Shape::fill(Path::default().placed(&self.line.outline, place), ink)
    }

    pub fn centred(&self, centre: Point, ink: Ink) -> Shape {
        self.at(centre - self.size() * 0.5, ink)
    }
}

/// A line that has its place, but no outline yet. Most layouts that are tried are never drawn.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub words: String,
    pub corner: Point,
    pub size: Point,
}

impl Placed {
    pub fn new(font: &Font, words: String, corner: Point, height: f32) -> Self {
        Self { size: point(font.width(&words), 1.0) * height, words, corner }
    }

    /// Its corner is taken from `origin`.
    pub fn shape(&self, font: &Font, origin: Point, ink: Ink) -> Shape {
        Text::new(font, &self.words, self.size.y).at(origin + self.corner, ink)
    }
}

const SOFT_HYPHEN: char = '\u{ad}';

/// Lines of at most `most` heights of a capital, but for a word that is wider than that alone.
pub(super) fn lines(font: &Font, words: &str, most: f32) -> Vec<String> {
    // Chinese and Japanese break between characters, and Thai at spaces that have no width.
    let ends_piece =
        |last| matches!(last, ' ' | '-' | SOFT_HYPHEN | '\u{200b}' | '\u{3001}'..='\u{9fff}');
    let ended = |line: &str| match line.strip_suffix(SOFT_HYPHEN) {
        Some(line) => format!("{line}-"),
        None => line.trim_end().to_owned(),
    };
    let (mut lines, mut width) = (Vec::<String>::new(), 0.0);
    for piece in words.split_inclusive(ends_piece) {
        match lines.last_mut() {
            Some(line) if width + font.width(&ended(piece)) <= most => *line += piece,
            _ => {
                lines.push(piece.to_owned());
                width = 0.0;
            }
        }
        width += font.width(piece);
    }
    lines.iter().map(|line| ended(line)).collect()
}

/// As [`lines`], but a word that is too wide is cut.
pub(super) fn cut_lines(font: &Font, words: &str, most: f32) -> Vec<String> {
    let mut cut = Vec::new();
    for line in lines(font, words, most) {
        if font.width(&line) <= most {
            cut.push(line);
            continue;
        }
        let letters: String = line.chars().flat_map(|letter| [letter, '\u{200b}']).collect();
        cut.extend(lines(font, &letters, most).iter().map(|line| line.replace('\u{200b}', "")));
    }
    cut
}

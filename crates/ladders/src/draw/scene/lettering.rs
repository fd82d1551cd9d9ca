//! Digits and capitals as pen strokes, so that a picture needs no font and looks the same
//! everywhere. Each is 20 units tall.

use std::sync::LazyLock;

use super::path::{Path, Point, point};
use super::{Ink, Shape};

const HEIGHT: f32 = 20.0;
const GAP: f32 = 5.2;
const PEN: f32 = 2.9;

/// A character's width and strokes.
#[rustfmt::skip]
fn glyph(character: char) -> (f32, &'static str) {
    match character.to_ascii_uppercase() {
        '0' => (12.0, "M6 0C1.8 0 0 4 0 10C0 16 1.8 20 6 20C10.2 20 12 16 12 10C12 4 10.2 0 6 0Z"),
        '1' => (7.0, "M0 4L5.5 0L5.5 20"),
        '2' => (12.0, "M.5 4.5C1 1.7 3 0 6 0C9.2 0 11.3 2 11.3 5.2C11.3 10 5 14 .4 20L12 20"),
        '3' => (12.0, "M.7 3.5C1.5 1.3 3.4 0 6 0C9 0 11 1.8 11 4.7C11 7.7 8.6 9.5 5 9.5C9.2 9.5 11.8 11.4 11.8 14.7C11.8 18 9.3 20 6 20C3 20 .9 18.6 .2 16.2"),
        '4' => (12.6, "M9.5 20L9.5 0L0 14.5L12.6 14.5"),
        '5' => (12.0, "M10.8 0L2 0L1 9.2C2.2 8 4 7.3 6 7.3C9.5 7.3 11.8 9.8 11.8 13.5C11.8 17.4 9.4 20 5.8 20C3 20 1 18.6 .3 16.4"),
        '6' => (12.0, "M10.6 2.1C9.6 .8 8.2 0 6.4 0C2 0 0 4.4 0 11C0 17 2.3 20 6.1 20C9.6 20 12 17.4 12 13.8C12 10.2 9.6 7.8 6.3 7.8C3.2 7.8 .6 10 .1 13"),
        '7' => (11.5, "M0 0L11.5 0L3.8 20"),
        '8' => (12.0, "M6 9.4C3 9.4 .9 7.5 .9 4.7C.9 1.9 3 0 6 0C9 0 11.1 1.9 11.1 4.7C11.1 7.5 9 9.4 6 9.4C2.5 9.4 0 11.5 0 14.7C0 17.9 2.5 20 6 20C9.5 20 12 17.9 12 14.7C12 11.5 9.5 9.4 6 9.4"),
        '9' => (12.0, "M1.4 17.9C2.4 19.2 3.8 20 5.6 20C10 20 12 15.6 12 9C12 3 9.7 0 5.9 0C2.4 0 0 2.6 0 6.2C0 9.8 2.4 12.2 5.7 12.2C8.8 12.2 11.4 10 11.9 7"),
        'A' => (15.0, "M0 20L7.5 0L15 20M2.6 14L12.4 14"),
        'B' => (13.0, "M0 9.5L6.5 9.5C13.5 9.5 13.5 0 6.5 0L0 0L0 20L7 20C14.8 20 14.8 9.5 6.5 9.5"),
        'C' => (15.0, "M15 3.5C13.5 1.2 11.3 0 8.6 0C3.3 0 0 4 0 10C0 16 3.3 20 8.6 20C11.3 20 13.5 18.8 15 16.5"),
        'D' => (14.5, "M0 0L5.5 0C11.3 0 14.5 4 14.5 10C14.5 16 11.3 20 5.5 20L0 20Z"),
        'E' => (11.5, "M11.5 0L0 0L0 20L11.5 20M0 9.7L10 9.7"),
        'F' => (11.0, "M11 0L0 0L0 20M0 10L9.5 10"),
        'G' => (16.0, "M15 3.3C13.5 1.2 11.3 0 8.6 0C3.3 0 0 4 0 10C0 16 3.3 20 8.6 20C13.2 20 16 16.6 16 11L9.5 11"),
        'H' => (14.0, "M0 0L0 20M14 0L14 20M0 9.8L14 9.8"),
        'I' => (1.0, "M.5 0L.5 20"),
        'J' => (10.5, "M10 0L10 14.5C10 21.6 .6 21.6 0 15.5"),
        'K' => (13.0, "M0 0L0 20M12.5 0L0 13M4.6 8.4L13 20"),
        'L' => (10.5, "M0 0L0 20L11 20"),
        'M' => (18.0, "M0 20L0 0L9 17L18 0L18 20"),
        'N' => (14.0, "M0 20L0 0L14 20L14 0"),
        'O' => (17.0, "M8.5 0C3.3 0 0 4 0 10C0 16 3.3 20 8.5 20C13.7 20 17 16 17 10C17 4 13.7 0 8.5 0Z"),
        'P' => (12.5, "M0 20L0 0L6.5 0C14.5 0 14.5 11.5 6.5 11.5L0 11.5"),
        'Q' => (17.0, "M8.5 0C3.3 0 0 4 0 10C0 16 3.3 20 8.5 20C13.7 20 17 16 17 10C17 4 13.7 0 8.5 0ZM10 14.5L16.5 21.5"),
        'R' => (13.0, "M0 20L0 0L6.5 0C14.3 0 14.3 11 6.5 11L0 11M7 11L13 20"),
        'S' => (13.0, "M12.2 3.4C11.2 1.2 9.2 0 6.6 0C3.2 0 .7 2 .7 5C.7 11.6 13 7.8 13 14.8C13 18 10.4 20 6.6 20C3.4 20 1 18.6 0 16"),
        'T' => (13.0, "M-.5 0L13.5 0M6.5 0L6.5 20"),
        'U' => (14.0, "M0 0L0 13C0 22.4 14 22.4 14 13L14 0"),
        'V' => (15.0, "M0 0L7.5 20L15 0"),
        'W' => (22.0, "M0 0L5.3 20L11 1L16.7 20L22 0"),
        'X' => (14.0, "M.3 0L14 20M13.7 0L0 20"),
        'Y' => (14.0, "M0 0L7 11.5L14 0M7 11.5L7 20"),
        'Z' => (13.0, "M.4 0L12.8 0L0 20L13 20"),
        '.' => (1.0, "M.5 19.4L.5 20"),
        ',' => (1.0, "M1 19L-.5 23.5"),
        ':' => (1.0, "M.5 7L.5 7.6M.5 19.4L.5 20"),
        '-' => (8.0, "M0 11L8 11"),
        '∞' => (22.0, "M11 10C4 0 0 6 0 10C0 14 4 20 11 10C18 0 22 6 22 10C22 14 18 20 11 10"),
        _ => (4.0, ""),
    }
}

/// The strokes of each digit, which are most of a picture's text, parsed once.
static DIGITS: LazyLock<Vec<Path>> =
    LazyLock::new(|| ('0'..='9').map(|digit| Path::parse(glyph(digit).1)).collect());

/// One line of text at a size.
#[derive(Clone, Debug)]
pub(super) struct Text {
    characters: String,
    pub height: f32,
}

impl Text {
    pub fn new(text: impl ToString, height: f32) -> Self {
        Self { characters: text.to_string(), height }
    }

    /// Shrinks it, if need be, to fit a width.
    pub fn within(self, width: f32) -> Self {
        Self { height: self.height * (width / self.width()).min(1.0), ..self }
    }

    pub fn width(&self) -> f32 {
        let advances = self.characters.chars().map(|character| glyph(character).0 + GAP);
        (advances.sum::<f32>() - GAP) * self.height / HEIGHT
    }

    pub fn size(&self) -> Point {
        point(self.width(), self.height)
    }

    /// The strokes, with their top left at `corner`.
    pub fn at(&self, corner: Point, ink: Ink) -> Shape {
        let scale = self.height / HEIGHT;
        let (mut path, mut left) = (Path::default(), 0.0);
        for character in self.characters.chars() {
            let (width, strokes) = glyph(character);
            let place = |at| corner + (at + point(left, 0.0)) * scale;
            path = match character.to_digit(10) {
                Some(digit) => path.placed(&DIGITS[digit as usize], place),
                None => path.placed(&Path::parse(strokes), place),
            };
            left += width + GAP;
        }
        Shape::stroke(path, ink, PEN * scale)
    }

    pub fn centred(&self, centre: Point, ink: Ink) -> Shape {
        self.at(centre - self.size() * 0.5, ink)
    }
}

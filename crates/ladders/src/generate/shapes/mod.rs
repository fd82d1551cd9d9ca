//! The named shapes. A shape is one function in `draw` and one row here.

mod draw;
mod rare;

use super::sketch::Sketch;
use super::{Case, Terms};
use crate::random::Random;
use crate::words::{named_row, parsed_by_name};

/// A kind of board. Where a judge's limits rule it out, its boards come as near as they may.
#[derive(Clone, Copy)]
pub struct Shape(usize);

struct Row {
    name: &'static str,
    summary: &'static str,
    draw: fn(&mut Sketch),
}

const fn row(name: &'static str, draw: fn(&mut Sketch), summary: &'static str) -> Row {
    Row { name, summary, draw }
}

const ROWS: [Row; 19] = [
    row("random", draw::random, "any number of jumps, anywhere"),
    row("plain", |_| {}, "as few jumps as the judge allows"),
    row("sparse", draw::sparse, "a few jumps"),
    row("dense", draw::dense, "jumps on half of the squares or more"),
    row("short", draw::short, "many jumps of a roll or two, so that the route stays long"),
    row("snakes", draw::snakes, "mostly snakes, which often leave no route"),
    row("wall", draw::wall, "runs of snakes about as wide as the die, some with a way over"),
    row("loop", draw::loops, "jumps that lead round in a circle"),
    row("chain", draw::chain, "jumps that end where others start"),
    row("helpful-snake", draw::helpful_snake, "the best route goes up, down and up again"),
    row("detour", draw::detour, "a route as long or as winding as the rules allow"),
    row("edges", draw::edges, "jumps on and around the start and the goal"),
    row("fan", draw::fan, "many jumps from one place, or to one place"),
    row("trap", draw::trap, "a tempting ladder that skips a better one"),
    row("odd", draw::odd, "jumps that go nowhere, repeat, or leave the start or the goal"),
    row("largest", draw::largest, "the most squares and jumps, and no quick way to the goal"),
    row(
        "ladder-wall",
        rare::ladder_wall,
        "ladders side by side that cannot be passed, and a better one behind",
    ),
    row(
        "snake-nest",
        rare::snake_nest,
        "snakes close together whose tails lead straight back to them",
    ),
    row(
        "back-door",
        rare::back_door,
        "a square that only another jump can bring the token to rest on",
    ),
];

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &{
        let mut all = [Self(0); ROWS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index);
            index += 1;
        }
        all
    };

    pub(super) const PLAIN: Self = Self::named("plain");
    pub(super) const SPARSE: Self = Self::named("sparse");
    pub(super) const DETOUR: Self = Self::named("detour");
    pub(super) const ODD: Self = Self::named("odd");
    pub(super) const LARGEST: Self = Self::named("largest");

    pub(super) const RARE: [Self; 3] =
        [Self::named("ladder-wall"), Self::named("snake-nest"), Self::named("back-door")];

    /// For constants, where a name that is not in the table fails the build.
    pub(super) const fn named(name: &str) -> Self {
        let mut index = 0;
        while !ROWS[index].name.eq_ignore_ascii_case(name) {
            index += 1;
        }
        Self(index)
    }

    /// The name that `str::parse` reads.
    pub fn name(self) -> &'static str {
        ROWS[self.0].name
    }

    /// What its boards are like, in a line.
    pub fn summary(self) -> &'static str {
        ROWS[self.0].summary
    }

    /// The shapes that are worth trying again and again at any size.
    pub(super) fn varied() -> impl Iterator<Item = Self> + Clone {
        let special = [Self::PLAIN, Self::ODD, Self::LARGEST];
        Self::ALL
            .iter()
            .copied()
            .filter(move |shape| !special.contains(shape) && !Self::RARE.contains(shape))
    }

    pub(crate) fn make(self, terms: &Terms, size: u64, random: &mut Random) -> Case {
        terms.sketch(size, self.name(), random, ROWS[self.0].draw)
    }
}

named_row!(Shape);
parsed_by_name!(Shape, "shape");

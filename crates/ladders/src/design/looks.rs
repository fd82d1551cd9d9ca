//! How much a board looks like a printed one. Lower scores are better.
//!
//! Only arithmetic and square roots are used, which round alike on every platform.

use crate::game::Grid;
use crate::{Board, Jump, Square};

const ALONG_A_ROW: f64 = 6.0;
const CROSSING: f64 = 2.0;
/// For a jump that is no fun: too short to notice, or straight to the goal.
const DULL: f64 = 20.0;
/// Jumps nearer than this many squares get in each other's way.
const CLEARANCE: f64 = 1.2;
/// For a jump that passes this near the middle of a square with words, which it crowds out.
const OVER_WORDS: f64 = 2.5;
const WORDS_CLEARANCE: f64 = 0.65;
/// With more, there is no way between them.
const MOST_WORDED: usize = 40;

type Point = (f64, f64);

/// The squares in rows that run back and forth, as they are drawn.
#[derive(Clone, Debug)]
pub(super) struct Looks {
    places: Vec<Point>,
    worded: Vec<Point>,
    longest: f64,
    /// The fewest squares that a jump should skip.
    shortest: u64,
    goal: Square,
    /// How far apart the middles of jumps would be if they were spread evenly.
    spacing: f64,
}

impl Looks {
    pub fn new(blank: &Board, jumps: usize) -> Self {
        let (size, goal) = (blank.size(), blank.goal());
        let grid @ Grid { columns } = Grid::for_size(size);
        let place = |square: u64| {
            let (row, column) = grid.place(Square(square)).unwrap_or((0, 0));
            (column as f64, row as f64)
        };
        let spacing = (size as f64 / jumps.max(1) as f64).sqrt();
        let longest = (0.7 * columns as f64).min(2.6 * spacing).max(2.3);
        let shortest = columns.div_ceil(2).min(4);
        let worded = blank.labels().map(|label| label.0).chain(blank.miss().iter().copied());
        let worded = worded.take(MOST_WORDED).map(|square| place(square.0)).collect();
        Self { places: (0..=size).map(place).collect(), worded, longest, shortest, goal, spacing }
    }

    fn line(&self, jump: Jump) -> [Point; 2] {
        [jump.from, jump.to].map(|square: Square| self.places[square.index()])
    }

    /// Whether a jump could pass for a printed one.
    pub fn is_shapely(&self, jump: Jump) -> bool {
        self.is_steep_and_near(jump) && !self.is_dull(jump)
    }

    fn is_dull(&self, jump: Jump) -> bool {
        jump.from.0.abs_diff(jump.to.0) < self.shortest || jump.to == self.goal
    }

    fn is_steep_and_near(&self, jump: Jump) -> bool {
        let [from, to] = self.line(jump);
        let (across, up) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
        across <= 2.0 * up && across * across + up * up <= self.longest * self.longest
    }

    /// What `jump` adds to a board of `others`. Each `slot` has a length of its own to aim for, so
    /// that a board gets short jumps and long ones.
    pub fn of_jump(&self, jump: Jump, slot: usize, others: &[Jump]) -> f64 {
        let line = self.line(jump);
        let wanted = self.longest * [0.75, 0.3, 0.5, 0.4, 0.6][slot % 5];
        let misfit = (distance(line[0], line[1]) - wanted) / self.longest;
        let shape = if self.is_dull(jump) {
            DULL
        } else if line[0].1 == line[1].1 {
            ALONG_A_ROW
        } else if self.is_steep_and_near(jump) {
            0.0
        } else {
            ALONG_A_ROW / 3.0
        };
        let clashes = others.iter().map(|&other| self.clash(jump, other));
        let covered = self.worded.iter().filter(|&&at| gap(at, line[0], line[1]) < WORDS_CLEARANCE);
        shape + 6.0 * misfit * misfit + clashes.sum::<f64>() + OVER_WORDS * covered.count() as f64
    }

    pub fn of_board(&self, jumps: &[Jump]) -> f64 {
        (0..jumps.len()).map(|slot| self.of_jump(jumps[slot], slot, &jumps[..slot])).sum()
    }

    fn clash(&self, one: Jump, other: Jump) -> f64 {
        let ([a, b], [c, d]) = (self.line(one), self.line(other));
        let apart = distance(middle(a, b), middle(c, d));
        // Two of a kind keep further apart, which mixes the snakes in among the ladders.
        let reach = self.spacing * if one.is_ladder() == other.is_ladder() { 1.5 } else { 1.0 };
        let crowding = 1.5 * (1.0 - apart / reach).max(0.0);
        if apart > (distance(a, b) + distance(c, d)) / 2.0 + CLEARANCE {
            return crowding;
        }
        let crosses = side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0;
        let gaps = [gap(a, c, d), gap(b, c, d), gap(c, a, b), gap(d, a, b)];
        let brushing = gaps.iter().map(|gap| (1.0 - gap / CLEARANCE).max(0.0)).sum::<f64>();
        crowding + 1.5 * brushing + if crosses { CROSSING } else { 0.0 }
    }
}

fn middle(a: Point, b: Point) -> Point {
    ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

/// Positive if `point` is left of the line from `a` to `b`, and negative if right.
fn side(a: Point, b: Point, point: Point) -> f64 {
    (b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)
}

/// From `point` to the nearest point between `a` and `b`.
fn gap(point: Point, a: Point, b: Point) -> f64 {
    let (across, up) = (b.0 - a.0, b.1 - a.1);
    let along = ((point.0 - a.0) * across + (point.1 - a.1) * up) / (across * across + up * up);
    let along = along.clamp(0.0, 1.0);
    distance(point, (a.0 + along * across, a.1 + along * up))
}

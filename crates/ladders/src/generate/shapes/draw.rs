//! How each shape is drawn.
//!
//! Uniformly random jumps make poor tests: a few of them bring almost any board down to two or
//! three rolls, and every wrong method finds those. So most shapes plant a route that a right
//! solution has to find, or an obstacle that it has to respect.

use crate::generate::sketch::Sketch;
use crate::judges::limits::Promise;

fn scatter(sketch: &mut Sketch, count: u64) {
    for _ in 0..count {
        let (from, to) = (sketch.square(), sketch.square());
        sketch.add(from, to);
    }
}

/// Now and then a jump or two more, so that a planted route is not always the best.
fn add_noise(sketch: &mut Sketch) {
    let count = sketch.between(0, 4).saturating_sub(2);
    scatter(sketch, count);
}

fn add_snake(sketch: &mut Sketch, head: u64) {
    let tail = sketch.between(sketch.start, head.saturating_sub(1));
    sketch.add_towards(head, tail);
}

/// A jump to within a roll of the goal, or onto it.
fn add_finish(sketch: &mut Sketch, from: u64) {
    let to = sketch.goal.saturating_sub(sketch.between(0, sketch.reach));
    sketch.add_towards(from, to);
}

/// Jumps to each of `stops` in turn, at most `gap` squares on from the last, and then finishes.
fn add_tour(sketch: &mut Sketch, stops: impl IntoIterator<Item = u64>, gap: u64) {
    let mut at = sketch.start;
    for stop in stops {
        let from = at + sketch.between(1, gap);
        at = sketch.add_towards(from, stop).unwrap_or(at);
    }
    let from = sketch.roll_from(at);
    add_finish(sketch, from);
}

pub(super) fn random(sketch: &mut Sketch) {
    let most = sketch.between(1, sketch.jumps_left());
    let count = sketch.between(1, most);
    scatter(sketch, count);
}

pub(super) fn sparse(sketch: &mut Sketch) {
    let count = sketch.between(1, 5);
    scatter(sketch, count);
}

pub(super) fn dense(sketch: &mut Sketch) {
    let count = sketch.between(sketch.jumps_left(), 3 * sketch.jumps_left());
    scatter(sketch, count);
}

pub(super) fn short(sketch: &mut Sketch) {
    let longest = sketch.between(2, 3 * sketch.reach);
    for _ in
        0..sketch.between(sketch.jumps_left() / 8 + 1, 2 * sketch.jumps_left().min(sketch.goal))
    {
        let from = sketch.square();
        let to = sketch.between(from.saturating_sub(longest), from + longest);
        sketch.add(from, to);
    }
}

pub(super) fn snakes(sketch: &mut Sketch) {
    add_noise(sketch);
    for _ in 0..sketch.between(sketch.jumps_left() / 3, 3 * sketch.jumps_left() / 2) {
        let head = sketch.square();
        add_snake(sketch, head);
    }
}

pub(super) fn wall(sketch: &mut Sketch) {
    for _ in 0..sketch.between(1, 2) {
        let width = sketch.reach + [0, 0, 1, 1, 1, 2][sketch.between(0, 5) as usize] - 1;
        let (lowest, highest) = (sketch.start + 1, sketch.goal.saturating_sub(width).max(1));
        let first = match sketch.between(0, 3) {
            0 => lowest,
            1 => highest,
            _ => sketch.between(lowest, highest),
        };
        // From the top down, so that no tail takes a square that a head needs.
        for head in (first..first + width).rev() {
            let tail = sketch.between(sketch.start, first - 1);
            (sketch.start..=tail).rev().take(40).any(|tail| sketch.add(head, tail));
        }
        if sketch.one_in(2) {
            let from = sketch.between(sketch.start, first - 1);
            // A ladder that ends on the wall itself gets over it, unless jumps chain.
            let last = if sketch.one_in(2) { first + width } else { sketch.goal };
            let to = sketch.between(first, last);
            sketch.add_towards(from, to);
        }
    }
    add_noise(sketch);
}

pub(super) fn loops(sketch: &mut Sketch) {
    for _ in 0..sketch.between(1, 3) {
        let first = if sketch.one_in(2) { sketch.roll_from(sketch.start) } else { sketch.square() };
        let mut at = first;
        for left in (0..sketch.between(2, 5)).rev() {
            let to = if left == 0 { first } else { sketch.square() };
            // Where the circle may not close, a roll closes it.
            if sketch.add(at, to) || sketch.add(at + 1, to.saturating_sub(1)) {
                at = to;
            }
        }
    }
    add_noise(sketch);
}

pub(super) fn chain(sketch: &mut Sketch) {
    let is_long = sketch.goal > 1000 || sketch.one_in(4);
    let links =
        if is_long { sketch.jumps_left().min(sketch.span()) / 2 } else { sketch.between(2, 4) };
    let stride = (sketch.span() / (links + 1)).max(1);
    let mut stops: Vec<u64> = (1..=links)
        .map(|link| sketch.start + link * stride + sketch.random.below(stride))
        .collect();
    match sketch.between(0, 2) {
        0 => sketch.random.shuffle(&mut stops),
        1 => stops.reverse(),
        _ => {}
    }
    let mut at = sketch.roll_from(sketch.start);
    for stop in stops {
        if sketch.add(at, stop) || sketch.add(at + 1, stop) {
            at = stop;
        }
    }
    if sketch.one_in(2) {
        add_finish(sketch, at);
    }
    add_noise(sketch);
}

pub(super) fn helpful_snake(sketch: &mut Sketch) {
    let fifth = sketch.span() / 5;
    let high = sketch.start + sketch.between(3 * fifth, 7 * fifth / 2);
    let low = sketch.start + sketch.between(3 * fifth / 2, 2 * fifth);
    add_tour(sketch, [high, low], sketch.reach);
    add_noise(sketch);
}

pub(super) fn detour(sketch: &mut Sketch) {
    let rules = &sketch.terms.rules;
    let may_crawl = !rules.chain()
        && !sketch.terms.has(Promise::NoSquareIsAnEndTwice)
        && sketch.jumps_left() >= sketch.span();
    if rules.is_forced() && may_crawl {
        crawl(sketch);
    } else if rules.is_forced() && sketch.one_in(2) {
        hurdles(sketch);
    } else {
        zigzag(sketch);
    }
}

/// Every square is a snake that takes back all but one pip of the best roll.
fn crawl(sketch: &mut Sketch) {
    for head in sketch.start + 1..sketch.goal {
        sketch.add(head, (head + 1).saturating_sub(sketch.reach).max(sketch.start));
    }
}

/// Snakes wait wherever the highest rolls would land.
fn hurdles(sketch: &mut Sketch) {
    let mut at = sketch.start;
    for _ in 0..sketch.jumps_left().min(sketch.span()) {
        let width = sketch.between(1, (sketch.reach - 1) / 2);
        at += sketch.reach - width;
        for head in at + 1..=at + width {
            let tail = sketch.between(sketch.start, at - 1);
            (sketch.start..=tail).rev().take(40).any(|tail| sketch.add(head, tail));
        }
    }
}

/// Up, down, up, down, ever nearer the middle: a pass from left to right finds one leg of it.
fn zigzag(sketch: &mut Sketch) {
    // The stops lie far enough apart that walking from one to the next never pays.
    let legs = (sketch.span() / (5 * sketch.reach)).min(sketch.jumps_left() - 1).min(40);
    let stride = 3 * sketch.span() / 4 / (legs + 1);
    let start = sketch.start;
    let stop = |leg: u64| {
        start + stride * if leg.is_multiple_of(2) { legs - leg / 2 } else { leg / 2 + 1 }
    };
    add_tour(sketch, (0..legs).map(stop), sketch.reach);
}

pub(super) fn edges(sketch: &mut Sketch) {
    let near_an_edge = |sketch: &mut Sketch| {
        let offset = [0, 0, 1, 1, 2, sketch.reach - 1, sketch.reach, sketch.reach + 1];
        let offset = offset[sketch.between(0, 7) as usize];
        match sketch.between(0, 4) {
            0 | 1 => sketch.start + offset,
            2 | 3 => sketch.goal.saturating_sub(offset),
            _ => sketch.square(),
        }
    };
    for _ in 0..sketch.between(1, 8) {
        let (from, to) = (near_an_edge(sketch), near_an_edge(sketch));
        sketch.add(from, to);
    }
}

pub(super) fn fan(sketch: &mut Sketch) {
    let hub = if sketch.one_in(2) { sketch.roll_from(sketch.start) } else { sketch.square() };
    let outwards = !sketch.one_in(3);
    let most = if sketch.goal > 1000 { sketch.jumps_left() / 2 } else { 2 * sketch.reach };
    for spoke in 0..sketch.between(2, most) {
        let other = sketch.square();
        // Where a square cannot be shared, its neighbours stand in.
        _ = if outwards {
            sketch.add(hub, other) || sketch.add(hub + spoke % sketch.reach, other)
        } else {
            sketch.add(other, hub) || sketch.add(other, hub + spoke % sketch.reach)
        };
    }
    add_noise(sketch);
}

pub(super) fn trap(sketch: &mut Sketch) {
    let bait = sketch.roll_from(sketch.start);
    let better = sketch.between(bait + 1, sketch.start + sketch.span() / 3);
    let top = sketch.between(better, sketch.start + sketch.span() / 2);
    add_finish(sketch, better);
    sketch.add_towards(bait, top);
    add_noise(sketch);
}

pub(super) fn odd(sketch: &mut Sketch) {
    sketch.allows_oddities = true;
    for _ in 0..sketch.between(1, 3) {
        let (square, other) = (sketch.square(), sketch.square());
        let near = sketch.start + sketch.reach * sketch.between(1, 2);
        match sketch.between(0, 4) {
            0 => _ = sketch.add(sketch.start, other),
            1 => _ = sketch.add(sketch.goal, other),
            2 => _ = sketch.add(square, other) && sketch.add(square, other),
            3 => _ = sketch.add(near, near),
            _ => (square..square + sketch.reach).for_each(|square| _ = sketch.add(square, square)),
        }
    }
    add_noise(sketch);
}

pub(super) fn largest(sketch: &mut Sketch) {
    // No jump reaches the last tenth, so a search has to finish the rest of the board first.
    let last = sketch.goal - sketch.span() / 10;
    for _ in 0..3 * sketch.jumps_left() {
        if sketch.jumps_left() == 0 {
            break;
        }
        let (from, to) = (sketch.between(sketch.start, last), sketch.between(sketch.start, last));
        sketch.add(from, to);
    }
}

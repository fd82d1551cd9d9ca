//! A board made to order: so many snakes and ladders, and a game of such a length.
//!
//! An [`Order`] says what is wanted and begins a [`Search`], which is advanced a little at a time
//! so that the caller can show progress or stop. Effort is counted in operations, never in
//! seconds, so the result does not depend on the machine.
//!
//! ```
//! use ladders::Board;
//! use ladders::design::Order;
//!
//! let blank = Board::builder(100).build()?;
//! let mut search = Order::new(&blank, "30.0")?.jump_count(12).seed(7).search()?;
//! while search.advance() {}
//! assert!(search.best().faults().is_empty());
//! assert!((search.best().mean() - 30.0).abs() <= 0.05);
//! # Ok::<(), ladders::Error>(())
//! ```

mod balance;
mod edit;
mod first;
mod looks;
mod model;
mod neighbours;
mod order;
mod outcome;
mod request;
mod revise;
mod text;
mod walk;

use self::balance::Freedom;
pub use self::edit::Edit;
use self::order::Counts;
pub use self::order::Order;
pub use self::outcome::Design;
pub use self::request::{DesignProgress, DesignRequest, design, designs};
pub use self::text::{design_advice, design_remark, design_summary};
use self::walk::Walk;
use crate::random::Random;
use crate::{Jump, Result};

// A billion of work is about a second.
const MOST_WORK: u64 = 7_000_000_000;
/// The most that is spent on looks once the order is met.
const POLISH_WORK: u64 = 1_000_000_000;
const WORK_A_CALL: u64 = 10_000_000;
/// Steps for each jump that are spent on looks, even if the order is met at once.
const POLISH_STEPS: u64 = 400;
/// Steps that the walk may spend away from the target before it is given more freedom.
const PATIENCE: u64 = 5000;

/// A search in progress.
///
/// A step moves one jump and prices every other place for it, in O(S²) time and space for S
/// candidate squares: at most 162 more than twice the jumps. The whole takes under a second for
/// most orders, and gives up after about ten.
#[derive(Clone, Debug)]
pub struct Search {
    order: Order,
    counts: Counts,
    walk: Walk,
    best: Design,
    best_rank: Rank,
    /// The walk prices one player's mean, without three in a row. Any other target is taken to be
    /// this multiple of that, as it was on the last board measured.
    scale: f64,
    /// Such targets are slow to measure, so they get no more than half of the work.
    measure_after: u64,
    /// The last step at which the walk was near the target or found a closer board.
    last_progress: u64,
    /// The work done when the order was first met.
    met_at: Option<u64>,
}

/// Lower is better, and any miss outranks looks.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Rank {
    distance: f64,
    ugliness: f64,
}

impl Search {
    fn new(order: Order, counts: Counts) -> Result<Self> {
        let mut random = Random::new(order.seed);
        let jumps = first::first_jumps(&order, counts, &mut random)?;
        let best = Design::measure(&order, order.board(&jumps)?)?;
        let walk = Walk::new(&order, jumps, random)?;
        let best_rank = Rank { distance: f64::INFINITY, ugliness: 0.0 };
        let mut search = Self {
            order,
            counts,
            walk,
            best,
            best_rank,
            scale: 1.0,
            measure_after: 0,
            last_progress: 0,
            met_at: None,
        };
        search.consider(&search.walk.jumps.clone(), search.walk.mean());
        Ok(search)
    }

    /// Searches for about a hundredth of a second, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let pause_at = self.walk.work + WORK_A_CALL;
        while !self.is_done() && self.walk.work < pause_at {
            self.step();
        }
        !self.is_done()
    }

    /// The best board so far.
    pub fn best(&self) -> &Design {
        &self.best
    }

    /// The share of the allowed effort that has been spent, from 0 to 1. Most searches end early.
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.walk.work as f64 / MOST_WORK as f64 }
    }

    fn work(&self) -> u64 {
        self.walk.work
    }

    fn is_done(&self) -> bool {
        let (work, jumps) = (self.walk.work, self.walk.jumps.len() as u64);
        let is_polished = self.met_at.is_some_and(|met_at| {
            work >= met_at + POLISH_WORK
                || work >= 2 * met_at && self.walk.steps >= POLISH_STEPS * jumps
        });
        let is_hopeless = self.walk.steps - self.last_progress > 12 * PATIENCE;
        jumps == 0 || is_polished || is_hopeless || work >= MOST_WORK
    }

    fn step(&mut self) {
        if let Some((jumps, mean)) = self.walk.step(&self.order) {
            self.consider(&jumps, mean);
        }
        self.consider(&self.walk.jumps.clone(), self.walk.mean());
        if self.walk.is_near() {
            self.last_progress = self.walk.steps;
        }
        if self.met_at.is_none() {
            self.walk.cost_of_staying = (self.walk.steps as f64 / PATIENCE as f64 / 4.0).min(2.0);
        }
        let is_stuck = self.walk.steps - self.last_progress > PATIENCE;
        if self.met_at.is_none()
            && let Some((freedom, share)) = self.walk.freedom.next(&self.order, self.counts)
            && (is_stuck || self.walk.work as f64 > share * MOST_WORK as f64)
        {
            (self.walk.freedom, self.last_progress) = (freedom, self.walk.steps);
            if freedom == Freedom::MoreJumps
                && let Some(more) = self.order.more_than(self.counts)
            {
                self.walk.begin_again(&self.order, more);
            }
        }
    }

    /// Solves a board afresh if its predicted mean would make it the best so far.
    fn consider(&mut self, jumps: &[Jump], predicted: f64) {
        let expected = predicted * self.scale;
        // The margin keeps rounding from making the same board seem better again and again.
        let distance = self.walk.shortfall + self.order.distance(expected);
        if distance > self.best_rank.distance * (1.0 - 1e-6) || self.walk.work < self.measure_after
        {
            return;
        }
        self.walk.work += 15 * (jumps.len() as u64).pow(2);
        let looks = self.walk.looks.of_board(jumps);
        let tolerance = self.order.tolerance.max(f64::MIN_POSITIVE);
        let ugliness =
            |value: f64| looks + ((value - self.order.target).abs() / tolerance).min(1.0);
        if (Rank { distance, ugliness: ugliness(expected) + 1e-3 }) >= self.best_rank {
            return;
        }
        let measured =
            self.order.board(jumps).and_then(|board| Design::measure(&self.order, board));
        let Ok(design) = measured else { return };
        self.walk.work += design.score.work;
        if !self.order.is_direct() && design.score.value > 0.0 && predicted > 0.0 {
            self.scale = design.score.value / predicted;
            self.walk.aim = self.order.target / self.scale;
            self.measure_after = self.walk.work + design.score.work;
        }
        let distance = design.score.shortfall + self.order.distance(design.score.worst_value);
        let rank = Rank { distance, ugliness: ugliness(design.score.value) };
        if rank < self.best_rank {
            if design.faults().is_empty() {
                self.met_at.get_or_insert(self.walk.work);
            }
            (self.best, self.best_rank, self.last_progress) = (design, rank, self.walk.steps);
        }
    }
}

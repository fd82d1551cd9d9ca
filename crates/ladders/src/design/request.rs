//! Boards made to order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc;

use serde::Deserialize;

use super::balance::better_size;
use super::revise::revise;
use crate::design::{Design, Order};
use crate::error::Change;
use crate::{Board, Error, Result};

const MOST_BOARDS: u32 = 10_000;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DesignRequest {
    /// One player's rolls. It is text, since its precision is the default tolerance.
    pub mean: Option<String>,
    /// The whole game's minutes, in place of `mean`, and text for the same reason.
    pub minutes: Option<String>,
    /// In place of either: so many changes, which shorten or lengthen the game as much as they can.
    pub shorten: Option<u32>,
    pub lengthen: Option<u32>,
    /// Whether the board's own jumps are kept, but for as few changes as will do.
    pub keep_jumps: bool,
    pub players: Option<u32>,
    pub seconds_per_roll: Option<f64>,
    pub tolerance: Option<f64>,
    pub jump_count: Option<u32>,
    pub ladders: Option<u32>,
    pub snakes: Option<u32>,
    pub fewest_rolls: Option<u64>,
    pub tail_cap: Option<u64>,
    pub seed: u64,
}

impl DesignRequest {
    fn order(&self, like: &Board) -> Result<Order> {
        let order = match (&self.mean, &self.minutes, self.shorten, self.lengthen) {
            (Some(mean), None, None, None) => Order::new(like, mean)?,
            (None, Some(minutes), None, None) => Order::in_minutes(like, minutes)?,
            (None, None, Some(changes), None) | (None, None, None, Some(changes)) => {
                if !self.keep_jumps {
                    return Err(Error::invalid("there is no board to shorten or lengthen")
                        .with_change("name one", Change::of("from")));
                }
                if self.tolerance.is_some() {
                    return Err(Error::invalid("only a mean or minutes have a tolerance"));
                }
                Order::furthest(like, changes, self.lengthen.is_some())?
            }
            _ => {
                let choices = ["mean", "minutes", "shorten", "lengthen"].map(Change::of).into();
                return Err(
                    Error::invalid("a design needs one target").with_changes("set it", choices)
                );
            }
        };
        let order = self.players.into_iter().fold(order.seed(self.seed), Order::players);
        let order = self.seconds_per_roll.into_iter().fold(order, Order::seconds_a_roll);
        let order = self.tolerance.into_iter().fold(order, Order::tolerance);
        let order = self.jump_count.into_iter().fold(order, Order::jump_count);
        let order = self.ladders.into_iter().fold(order, Order::ladders);
        let order = self.snakes.into_iter().fold(order, Order::snakes);
        let order = self.fewest_rolls.into_iter().fold(order, Order::fewest_rolls);
        Ok(self.tail_cap.into_iter().fold(order, Order::tail_cap))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DesignProgress<'a> {
    /// The share of the allowed effort that has been spent. Most searches end early.
    pub share: f64,
    pub best: &'a Design,
}

/// A board with the squares, rules and words of `like`, and if the request says so most of its
/// jumps. `watch` is called now and then, and may settle for the best board so far.
pub fn design(
    like: &Board,
    request: &DesignRequest,
    mut watch: impl FnMut(DesignProgress) -> ControlFlow<()>,
) -> Result<Design> {
    let order = request.order(like)?;
    order.table()?;
    if request.keep_jumps {
        return revise(&order, like, watch)?.finished(&order);
    }
    let trials = order.for_trials();
    let mut search = trials.search()?;
    while search.advance()
        && watch(DesignProgress { share: search.progress(), best: search.best() }).is_continue()
    {
    }
    let mut design = Design::measure(&order, search.best().board().clone())?;
    design.better_size = better_size(&trials, &design);
    design.finished(&order)
}

/// The designs of `count` seeds from the request's on, made on every core if the crate has the
/// `threads` feature. `watch` gets the number that are done, and may settle for fewer.
pub fn designs(
    like: &Board,
    request: &DesignRequest,
    count: u32,
    mut watch: impl FnMut(u32) -> ControlFlow<()>,
) -> Result<Vec<Design>> {
    if !(1..=MOST_BOARDS).contains(&count) {
        return Err(Error::invalid(format!(
            "one run makes 1 to {MOST_BOARDS} boards, not {count}"
        )));
    }
    let (next, is_stopped) = (AtomicU64::new(0), AtomicBool::new(false));
    let make_next = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let request = DesignRequest { seed: request.seed.wrapping_add(index), ..request.clone() };
        let is_wanted = index < count.into() && !is_stopped.load(Ordering::Relaxed);
        is_wanted.then(|| (index, design(like, &request, |_| ControlFlow::Continue(()))))
    };
    let mut made = BTreeMap::new();
    let mut keep = |(index, design): (u64, Result<Design>)| {
        let has_failed = design.is_err();
        made.insert(index, design);
        is_stopped.fetch_or(has_failed || watch(made.len() as u32).is_break(), Ordering::Relaxed);
    };
    if cfg!(feature = "threads") {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, cores.min(count as usize)) {
                scope.spawn(move || {
                    std::iter::from_fn(make_next).try_for_each(|made| sender.send(made).ok())
                });
            }
            receiver.into_iter().for_each(&mut keep);
        });
    } else {
        std::iter::from_fn(make_next).for_each(&mut keep);
    }
    made.into_values().collect()
}

//! Keeps the snakes about as many as the ladders.
//!
//! A search that is stuck gives up its wishes one at a time, and balance is the last to go.

use super::order::Counts;
use super::{Design, MOST_WORK, Order};
use crate::Board;

/// What a search may do to reach its target. Each allows those before it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freedom {
    /// Only jumps that could pass for printed ones.
    Shapely,
    AnyLength,
    /// Half as many jumps again.
    MoreJumps,
    /// Up to twice as many of one kind as of the other.
    NearBalance,
    AnyKind,
}

impl Freedom {
    /// The next that the order leaves open, and the share of all the work by which it is granted.
    pub fn next(self, order: &Order, counts: Counts) -> Option<(Self, f64)> {
        let later = [
            (Self::AnyLength, 0.33, true),
            (Self::MoreJumps, 0.55, order.more_than(counts).is_some()),
            (Self::NearBalance, 0.65, counts.may_trade),
            (Self::AnyKind, 0.8, counts.may_trade),
        ];
        let mut open = later.into_iter().filter(|&(next, _, is_open)| is_open && next > self);
        open.next().map(|(next, share, _)| (next, share))
    }

    /// How few of one kind there may be among so many jumps, if kinds may be traded at all.
    pub fn least_of_a_kind(self, jumps: usize) -> Option<usize> {
        match self {
            Self::Shapely | Self::AnyLength | Self::MoreJumps => None,
            Self::NearBalance => Some(near_balance(jumps)),
            Self::AnyKind => Some(0),
        }
    }
}

fn near_balance(jumps: usize) -> usize {
    jumps.div_ceil(3).min(jumps / 2)
}

fn is_lopsided(board: &Board) -> bool {
    board.ladders().count().min(board.snakes().count()) < near_balance(board.jumps().len())
}

/// If balance had to go, a size on which a board was found that meets the order and keeps it.
pub(super) fn better_size(order: &Order, design: &Design) -> Option<u64> {
    if !is_lopsided(design.board()) || !order.counts().ok()?.may_trade {
        return None;
    }
    // Sizes are tried on the way to that at which a bare board would do.
    let die = order.blank.rules().die();
    let pips: f64 = die.faces().map(|(roll, weight)| f64::from(roll) * weight as f64).sum();
    let wanted_mean = design.mean() * order.target / design.score.value;
    let size = order.blank.size() as f64;
    let ratio = wanted_mean * pips / die.total_weight() as f64 / size;
    let ratios = [ratio.sqrt().sqrt(), ratio.sqrt(), ratio];
    let mut sides =
        ratios.map(|ratio| (size * ratio).sqrt().round().clamp(3.0, 100.0) as u64).to_vec();
    sides.dedup();
    sides
        .into_iter()
        .map(|side| side * side)
        .find(|&size| is_met_in_balance(order, size) == Some(true))
}

fn is_met_in_balance(order: &Order, size: u64) -> Option<bool> {
    let mut search = order.on_size(size)?.search().ok()?;
    let is_met = |design: &Design| design.faults().is_empty();
    while !is_met(search.best()) && search.work() < MOST_WORK / 20 && search.advance() {}
    Some(is_met(search.best()) && !is_lopsided(search.best().board()))
}

//! The fewest changes to a board that meet an order.
//!
//! It is a beam search. Each round looks at the neighbours of the closest boards of the round before,
//! and the changes that it allows only grow, so the first round in which any board meets the order
//! gives the fewest that were found. A neighbour may also redo an earlier change. That is how the
//! strongest k changes come to differ from the k that were each the strongest next.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::edit::Edit;
use super::looks::Looks;
use super::neighbours::{Neighbours, ugliness};
use super::{Design, DesignProgress, MOST_WORK, Order};
use crate::random::Random;
use crate::{Board, Error, Jump, Result};

pub(super) const MOST_CHANGES: u32 = 30;
const BEAM: usize = 40;
/// Of so many boards that meet the order, the best-looking is taken.
const CHOICES: usize = 150;
/// It gives up after so many rounds that found nothing closer, or more if only last digits are off.
const PATIENCE: u32 = 4;
const PATIENCE_CLOSE_IN: u32 = 20;
const CLOSE_IN: f64 = 0.01;
/// Up to so many changes, each number of them gets a second round, in which to redo one.
const MOST_REDONE: u32 = 5;
/// What it costs to build a board, beside solving it.
const WORK_A_BOARD: u64 = 12_000;

/// Lower is better: how far it is from the other targets, and from the length; its changes; looks.
type Rank = (f64, f64, usize, f64);

#[derive(Clone)]
struct Found {
    design: Design,
    rank: Rank,
}

struct Revision<'a> {
    order: Order,
    original: &'a [Jump],
    looks: Looks,
    random: Random,
    seen: BTreeSet<Vec<Jump>>,
    /// The closest of this round, and how many of all that it measured meet the order.
    found: Vec<Found>,
    met: usize,
    work: u64,
    /// Of the last board that was measured.
    work_a_board: u64,
}

/// `watch` is called after the neighbours of each board, and may settle for the best so far.
pub(super) fn revise(
    order: &Order,
    board: &Board,
    mut watch: impl FnMut(DesignProgress) -> ControlFlow<()>,
) -> Result<Design> {
    order.check_revision(board)?;
    let mut revision = Revision {
        order: order.for_trials(),
        original: board.jumps(),
        looks: Looks::new(&order.blank, board.jumps().len()),
        random: Random::new(order.seed),
        seen: BTreeSet::new(),
        found: Vec::new(),
        met: 0,
        work: 0,
        work_a_board: WORK_A_BOARD,
    };
    revision.measure(board.jumps().to_vec());
    let mut best = revision.found.pop();
    let mean_before = best.as_ref().map(|found| found.design.mean());
    let mut beam =
        vec![(board.jumps().to_vec(), best.as_ref().map(|found| found.design.score.value))];
    let work_a_round = MOST_WORK / u64::from(order.most_changes.map_or(12, |most| most + 12));
    let (mut round, mut last_gain) = (0, 0);
    'rounds: while revision.met == 0 && revision.work < MOST_WORK {
        let is_close = best.as_ref().is_some_and(|best| best.rank.0 + best.rank.1 < CLOSE_IN);
        if round >= last_gain + if is_close { PATIENCE_CLOSE_IN } else { PATIENCE } {
            break;
        }
        round += 1;
        let most_changes = (round / 2 + 1).max(round.saturating_sub(MOST_REDONE - 1));
        let most_changes = most_changes.min(order.most_changes.unwrap_or(MOST_CHANGES));
        // The first round is the one that can try everything.
        let allowance = work_a_round * if round == 1 { 4 } else { 1 };
        let end = revision.work + allowance;
        for (jumps, value) in &beam {
            revision.explore(jumps, *value, most_changes, allowance / beam.len().min(10) as u64)?;
            if let Some(first) = revision.found.first()
                && best.as_ref().is_none_or(|best| first.rank < best.rank)
            {
                (best, last_gain) = (Some(first.clone()), round);
            }
            let share = (revision.work as f64 / MOST_WORK as f64).min(1.0);
            let mut asked = best.iter().map(|it| watch(DesignProgress { share, best: &it.design }));
            if asked.any(|answer| answer.is_break()) {
                break 'rounds;
            }
            if revision.met >= CHOICES || revision.work > end {
                break;
            }
        }
        let next = |it: Found| (it.design.board().jumps().to_vec(), Some(it.design.score.value));
        beam = revision.found.drain(..).map(next).collect();
    }
    let best = best.ok_or_else(|| {
        Error::invalid(
            "games on this board may never end, and no one change was found to mend that",
        )
        .with_help("design a new board for these rules, or change `die`, `goal` or `overshoot`")
    })?;
    let mut design = Design::measure(order, best.design.board().clone())?;
    design.changes = Some(Edit::between(board.jumps(), design.board().jumps()));
    design.mean_rolls_before = mean_before;
    Ok(design)
}

impl Revision<'_> {
    /// Measures the best neighbours of a board whose mean or minutes are `value`, if its games end.
    fn explore(
        &mut self,
        jumps: &[Jump],
        value: Option<f64>,
        most_changes: u32,
        allowance: u64,
    ) -> Result<()> {
        let (order, looks, original) = (self.order.clone(), self.looks.clone(), self.original);
        let mut neighbours = Neighbours::of(&order, &looks, jumps, &mut self.random)?;
        let allows = |others: &[Jump], kind: Option<bool>| {
            let edits = Edit::between(original, others);
            let is_replaced =
                |edit: &Edit| matches!(edit, Edit::Remove(old) if Some(old.is_ladder()) == kind);
            let is_free = kind.is_none() || edits.iter().any(is_replaced);
            edits.len() + usize::from(!is_free) <= most_changes as usize
        };
        let mut scale = value.map_or(1.0, |value| value / neighbours.mean());
        // Minutes are only roughly a multiple of the mean, so a second pass learns from the first.
        let passes = if order.is_direct() { 1 } else { 2 };
        for _ in 0..passes {
            let affordable = (allowance / passes / self.work_a_board) as usize;
            let best = neighbours.best(affordable.max(CHOICES), scale, allows, &mut self.random);
            let (end, mut scales) = (self.work + allowance / passes, Vec::new());
            for neighbour in best {
                let value = self.measure(neighbour.jumps(jumps));
                scales.extend(value.map(|value| value / neighbour.mean).filter(|&it| it > 0.0));
                let is_enough = neighbours.is_exact && scales.len() >= BEAM + self.met;
                if is_enough || self.met >= CHOICES || self.work > end {
                    break;
                }
            }
            if self.met > 0 {
                break;
            }
            scales.sort_by(f64::total_cmp);
            scale = scales.get(scales.len() / 2).copied().unwrap_or(scale);
        }
        self.work += neighbours.work;
        Ok(())
    }

    /// Its mean or its minutes, unless it has been seen or its games may never end.
    fn measure(&mut self, jumps: Vec<Jump>) -> Option<f64> {
        if !self.seen.insert(jumps.clone()) {
            return None;
        }
        let order = &self.order;
        let measured = order.board(&jumps).and_then(|board| Design::measure(order, board));
        if let Ok(design) = &measured {
            self.work_a_board = WORK_A_BOARD + design.score.work;
        }
        self.work += self.work_a_board;
        let design = measured.ok()?;
        let (edits, value) = (Edit::between(self.original, &jumps), design.score.value);
        // Boards that differ by rounding alone are told apart by their changes.
        let distance = f64::from_bits(order.distance(design.score.worst_value).to_bits() & !0xfff);
        let looks = edits.iter().map(|&edit| {
            let others: Vec<_> =
                jumps.iter().copied().filter(|&it| Some(it) != edit.after()).collect();
            ugliness(&self.looks, edit, &others) + 3.0 * self.random.fraction()
        });
        let rank = (design.score.shortfall, distance, edits.len(), looks.sum());
        self.met += usize::from(design.score.shortfall == 0.0 && distance == 0.0);
        let place = self.found.partition_point(|found| found.rank <= rank);
        self.found.insert(place, Found { design, rank });
        self.found.truncate(BEAM);
        Some(value)
    }
}

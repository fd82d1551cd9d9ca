//! Every board that is one change away, the most promising first.
//!
//! Each jump is lifted off the [`Model`] in turn, and every place for it is priced, as is every new
//! jump. Where prices are exact, the first few are the best. Elsewhere they only set the order in
//! which boards are measured, and those that have no price come last.

use super::Order;
use super::edit::{Edit, shares_an_end};
use super::looks::Looks;
use super::model::Model;
use crate::odds::Odds;
use crate::random::Random;
use crate::{Jump, Result, Square};

/// On a board with more free squares than this, only some are tried.
const SPARE_SITES: usize = 300;
/// What it costs in looks to move both ends of a jump, which someone has to rub out and redraw.
const BOTH_ENDS: f64 = 8.0;
/// Enough for another seed to choose another of the changes that look good.
const NOISE: f64 = 2.0;

/// A change to one board.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    lifted: Option<usize>,
    placed: Option<Jump>,
    /// The predicted mean, which is infinite if there is none.
    pub mean: f64,
    /// How far it should be from the order's counts, then from its target, and then its looks.
    promise: [f64; 3],
}

impl Neighbour {
    /// Sorted.
    pub fn jumps(&self, jumps: &[Jump]) -> Vec<Jump> {
        let mut jumps = without(jumps, self.lifted);
        jumps.extend(self.placed);
        jumps.sort_unstable();
        jumps
    }
}

fn without(jumps: &[Jump], lifted: Option<usize>) -> Vec<Jump> {
    (0..jumps.len()).filter(|&index| Some(index) != lifted).map(|index| jumps[index]).collect()
}

/// What one change adds to the ugliness of a board with these `others`.
pub(super) fn ugliness(looks: &Looks, edit: Edit, others: &[Jump]) -> f64 {
    let moves_both = matches!(edit, Edit::Move(old, new) if !shares_an_end(old, new));
    let new = edit.after().map_or(0.0, |new| looks.of_jump(new, 2, others));
    new + if moves_both { BOTH_ENDS } else { 0.0 }
}

pub(super) struct Neighbours<'a> {
    order: &'a Order,
    looks: &'a Looks,
    jumps: &'a [Jump],
    model: Model,
    /// Where games on this board get stuck. If any do, no price means anything.
    traps: Vec<Square>,
    /// Whether the order of promise is that of merit, as far as they have been listed.
    pub is_exact: bool,
    pub work: u64,
}

impl<'a> Neighbours<'a> {
    pub fn of(
        order: &'a Order,
        looks: &'a Looks,
        jumps: &'a [Jump],
        random: &mut Random,
    ) -> Result<Self> {
        let mut spare: Vec<Square> = order.free_squares().map(Square).collect();
        if spare.len() > SPARE_SITES {
            // The strongest jumps join the two ends of the board.
            let kept = SPARE_SITES / 10;
            spare.rotate_right(kept);
            random.shuffle(&mut spare[2 * kept..]);
            spare.truncate(SPARE_SITES);
        }
        let (model, work) = Model::of(order, jumps, spare)?;
        let odds = Odds::new(&order.board(jumps)?)?;
        let rules = order.blank.rules();
        let is_exact = order.is_direct()
            && !order.has_extras()
            && rules.is_forced()
            && !rules.chain()
            && model.safe.iter().all(|&is_safe| is_safe);
        let work = work + odds.work;
        Ok(Self { order, looks, jumps, model, traps: odds.traps(), is_exact, work })
    }

    /// The mean that prices start from.
    pub fn mean(&self) -> f64 {
        self.model.mean()
    }

    /// The `most` that promise best, of those for which `allows` the other jumps and the kind of
    /// the new one: `true` for a ladder. The target is taken to be `scale` times the mean.
    pub fn best(
        &mut self,
        most: usize,
        scale: f64,
        allows: impl Fn(&[Jump], Option<bool>) -> bool,
        random: &mut Random,
    ) -> Vec<Neighbour> {
        let (order, mut best) = (self.order, Best { most, kept: Vec::new(), worst: None });
        for lifted in [None].into_iter().chain((0..self.jumps.len()).map(Some)) {
            let (old, others) =
                (lifted.map(|index| self.jumps[index]), without(self.jumps, lifted));
            let mut model = self.model.clone();
            let old_from = old.map(|old| model.ends(old).0);
            let is_lifted = old_from.is_none_or(|from| model.aim(from, from, &others));
            self.is_exact &= is_lifted;
            let ladders = others.iter().filter(|jump| jump.is_ladder()).count();
            let shortfall = |kind: Option<bool>| {
                let [up, down] = [true, false].map(|it| usize::from(kind == Some(it)));
                let stays = old.zip(kind).is_none_or(|(old, kind)| old.is_ladder() == kind);
                (stays && allows(&others, kind))
                    .then(|| order.counts_missed(ladders + up, others.len() - ladders + down))
            };
            let [as_none, as_snake, as_ladder] = [None, Some(false), Some(true)].map(shortfall);
            let mut offer = |placed: Option<Jump>, edit: Edit, shortfall: u64, mean: f64| {
                let (mean, distance) = match placed {
                    _ if self.traps.is_empty() => (mean, order.distance(mean * scale)),
                    Some(jump) if self.traps.contains(&jump.from) => (f64::INFINITY, 0.0),
                    _ => (f64::INFINITY, f64::INFINITY),
                };
                if best.has_room_for([shortfall as f64, distance, 0.0]) {
                    let looks = ugliness(self.looks, edit, &[]) + NOISE * random.fraction();
                    let promise = [shortfall as f64, distance, looks];
                    best.add(Neighbour { lifted, placed, mean, promise });
                }
            };
            if let Some((old, shortfall)) = old.zip(as_none) {
                let mean = if is_lifted { model.mean() } else { f64::INFINITY };
                offer(None, Edit::Remove(old), shortfall, mean);
            }
            let open = open_sites(order, &model, &others, old);
            for &from in open.iter().filter(|&&from| model.sites[from] != order.blank.goal()) {
                // A jump that the board cannot finish without has a price only from its own start.
                let (price, has_price) = (model.prices(from), is_lifted || Some(from) == old_from);
                for &to in open.iter().filter(|&&to| to != from) {
                    let (new, shortfall) =
                        (model.jump(from, to), if to > from { as_ladder } else { as_snake });
                    let (Some(shortfall), false) = (shortfall, Some(new) == old) else { continue };
                    let mean = if has_price && model.safe[to] { price(to) } else { f64::INFINITY };
                    let edit = old.map_or(Edit::Add(new), |old| Edit::Move(old, new));
                    offer(Some(new), edit, shortfall, mean);
                }
            }
            self.work += (model.sites.len().pow(2) * 2 + 15 * open.len().pow(2)) as u64;
        }
        best.sort();
        best.kept
    }
}

/// Where a jump may start or end: on no other jump, and on a taken square only if it was there.
fn open_sites(order: &Order, model: &Model, others: &[Jump], old: Option<Jump>) -> Vec<usize> {
    let is_own = |square| old.is_some_and(|old| old.from == square || old.to == square);
    let is_open =
        |&square: &Square| order.is_free(square) || square == order.blank.goal() || is_own(square);
    let mut open: Vec<bool> = model.sites.iter().map(is_open).collect();
    for (from, to) in others.iter().map(|&jump| model.ends(jump)) {
        (open[from], open[to]) = (false, false);
    }
    (0..open.len()).filter(|&site| open[site]).collect()
}

/// The most promising of millions, without holding them all.
struct Best {
    most: usize,
    kept: Vec<Neighbour>,
    /// Nothing that promises less can be among them.
    worst: Option<[f64; 3]>,
}

impl Best {
    fn has_room_for(&self, promise: [f64; 3]) -> bool {
        self.worst.is_none_or(|worst| promise < worst)
    }

    fn add(&mut self, neighbour: Neighbour) {
        self.kept.push(neighbour);
        if self.kept.len() >= 2 * self.most {
            self.sort();
            self.worst = self.kept.last().map(|last| last.promise);
        }
    }

    fn sort(&mut self) {
        self.kept.sort_by(|a, b| a.promise.partial_cmp(&b.promise).expect("no promise is NaN"));
        self.kept.truncate(self.most);
    }
}

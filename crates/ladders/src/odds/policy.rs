//! The best way to play optional jumps: first be as sure as possible to finish, then be quick.
//!
//! A policy names a resting place for each landing, so a loop of free jumps cannot be part of one.
//! Policy iteration values every square under one policy, moves each landing to the best square on
//! offer, and repeats. It needs a first policy that finishes wherever any can, which a search on
//! the graph provides; a choice then changes only for a clear gain, so ties cannot make it circle.

use std::cmp::Ordering;

use super::chain::{Chain, Scope, State};
use super::exact::exact_durations;
use super::reach::{Sources, winning_squares};
use super::solver::Solver;
use super::work::Work;
use crate::game::moves::Arrival;
use crate::{Board, Error, Result, Square};

/// Values closer than this, relatively, may differ by rounding alone.
const TIE: f64 = 1e-13;
/// A tie between longer games than this could hide a gain in the first nine digits.
const LONG_GAME: f64 = 1e4;
/// Past this a hidden gain is likely, so ties must be settled exactly or not at all.
const VERY_LONG_GAME: f64 = 1e9;
const NONE: u32 = u32::MAX;

/// What each landing offers.
pub(super) struct Offers<'a> {
    board: &'a Board,
    sources: Sources,
    /// The squares at either end of a jump.
    ends: Vec<u32>,
}

impl<'a> Offers<'a> {
    pub fn new(board: &'a Board) -> Self {
        let pairs = || board.jumps().iter().map(|jump| (jump.from.0 as u32, jump.to.0 as u32));
        let mut ends: Vec<u32> = pairs().flat_map(<[u32; 2]>::from).collect();
        ends.sort_unstable();
        ends.dedup();
        Self { board, sources: Sources::new(pairs()), ends }
    }

    /// Gives `rest` to each landing that offers it and has none yet, and lists those landings.
    fn claim(&self, rest: u32, rests: &mut [u32], claimed: &mut Vec<u32>) {
        let mut take = |landing: u32, claimed: &mut Vec<u32>| {
            if rests[landing as usize] == NONE {
                rests[landing as usize] = rest;
                claimed.push(landing);
            }
        };
        let mut next = claimed.len();
        take(rest, claimed);
        self.sources.of(rest).for_each(|landing| take(landing, claimed));
        while let Some(&via) = claimed.get(next) {
            next += 1;
            if !self.board.choices(Square(via.into()), Arrival::Jump).jumps.is_empty() {
                self.sources.of(via).for_each(|landing| take(landing, claimed));
            }
        }
    }

    /// For each landing that has a choice, the first square on offer in this order.
    fn best(&self, order: impl Fn(usize, usize) -> Ordering) -> Vec<u32> {
        let mut ends = self.ends.clone();
        ends.sort_by(|&a, &b| order(a as usize, b as usize));
        let mut best = vec![NONE; self.board.size() as usize + 1];
        let mut claimed = Vec::new();
        ends.into_iter().for_each(|rest| self.claim(rest, &mut best, &mut claimed));
        best
    }

    /// Moves each landing to its best offer if that is a `gain`. Says whether any moved.
    pub fn improve(
        &self,
        rests: &mut [u32],
        order: impl Fn(usize, usize) -> Ordering,
        gain: impl Fn(usize, usize) -> bool,
    ) -> bool {
        let best = self.best(order);
        let mut changed = false;
        for landing in self.ends.iter().map(|&landing| landing as usize) {
            if gain(best[landing] as usize, rests[landing] as usize) {
                rests[landing] = best[landing];
                changed = true;
            }
        }
        changed
    }

    /// Heads for the goal through `usable` squares, by the fewest rolls.
    fn head_for_goal(&self, usable: &[bool]) -> (Vec<bool>, Vec<u32>) {
        let mut rests = vec![NONE; usable.len()];
        let claim = |rest, claimed: &mut Vec<u32>| self.claim(rest, &mut rests, claimed);
        (winning_squares(self.board, |square| usable[square], claim), rests)
    }

    /// A policy that is sure to win wherever any is, and may win wherever any may.
    fn first_policy(&self, work: &mut Work) -> Result<Vec<u32>> {
        let board = self.board;
        let (mut safe, hopeful) = self.head_for_goal(&vec![true; board.size() as usize + 1]);
        let mut sure = hopeful.clone();
        loop {
            work.spend_passes(board, 2)?;
            // A square is unsafe if some roll leaves no safe place to rest. Going down the board
            // carries that along a whole run of squares in one round.
            let mut changed = false;
            for from in (0..safe.len()).rev().filter(|&from| from != board.goal().index()) {
                let is_lost = |landing: Square| {
                    sure[landing.index()] == NONE
                        || !safe[landing.index()] && board.jumps_from(landing).is_empty()
                };
                let rolls = board.rules().die().rolls();
                let mut landings =
                    rolls.filter_map(|roll| board.landing(Square(from as u64), roll));
                if safe[from] && landings.any(is_lost) {
                    (safe[from], changed) = (false, true);
                }
            }
            if !changed {
                break;
            }
            (safe, sure) = self.head_for_goal(&safe);
        }
        let choose = |(landing, (sure, hopeful))| {
            [sure, hopeful].into_iter().find(|&rest| rest != NONE).unwrap_or(landing)
        };
        Ok((0..).zip(sure.into_iter().zip(hopeful)).map(choose).collect())
    }
}

/// The best resting place for each landing.
pub(super) fn best_rests(board: &Board, work: &mut Work) -> Result<Vec<u32>> {
    let offers = Offers::new(board);
    let evaluate = |rests: &[u32], work: &mut Work| {
        work.spend(200 * board.jumps().len() as u64)?;
        Solver::new(Chain::new(board, rests.to_vec(), Scope::Everywhere), work)
    };
    let mut rests = offers.first_policy(work)?;
    let mut solver = evaluate(&rests, work)?;
    let risk = loop {
        let risk = solver.chances_of(State::Trapped);
        let order = |a: usize, b: usize| risk[a].total_cmp(&risk[b]);
        if !offers.improve(&mut rests, order, |new, old| is_less(risk[new], risk[old])) {
            break ranks(&risk, &offers.ends);
        }
        solver = evaluate(&rests, work)?;
    };
    loop {
        let rolls = solver.durations()?;
        let order = |a: usize, b: usize| risk[a].cmp(&risk[b]).then(rolls[a].total_cmp(&rolls[b]));
        let gain =
            |new: usize, old: usize| risk[new] == risk[old] && is_less(rolls[new], rolls[old]);
        if !offers.improve(&mut rests, order, gain) {
            return settle_ties(&offers, solver.chain, &risk, &rolls);
        }
        solver = evaluate(&rests, work)?;
    }
}

fn is_less(a: f64, b: f64) -> bool {
    a < b * (1.0 - TIE)
}

/// Numbers the `squares` by their risk, giving tied ones the same number.
fn ranks(risk: &[f64], squares: &[u32]) -> Vec<u32> {
    let mut sorted: Vec<usize> = squares.iter().map(|&square| square as usize).collect();
    sorted.sort_by(|&a, &b| risk[a].total_cmp(&risk[b]));
    let mut ranks = vec![0; risk.len()];
    for &[lower, higher] in sorted.array_windows() {
        ranks[higher] = ranks[lower] + u32::from(is_less(risk[lower], risk[higher]));
    }
    ranks
}

/// In a game of 10^20 rolls, a choice that saves one roll on each lap is invisible in the squares'
/// values and yet changes the mean. Such ties are settled in exact arithmetic.
fn settle_ties(offers: &Offers, chain: Chain, risk: &[u32], rolls: &[f64]) -> Result<Vec<u32>> {
    let rests = &chain.rests;
    let tie = |(a, b): (usize, usize)| {
        let tied =
            risk[a] == risk[b] && !is_less(rolls[a], rolls[b]) && !is_less(rolls[b], rolls[a]);
        if a != b && tied { rolls[a] } else { 0.0 }
    };
    let rivals = offers.board.jumps().iter().flat_map(|jump| {
        let (from, to) = (jump.from.index(), jump.to.index());
        [from, to, rests[to] as usize].map(|rival| (rests[from] as usize, rival))
    });
    let longest = rivals.map(tie).fold(0.0, f64::max);
    if longest < LONG_GAME {
        return Ok(chain.rests);
    }
    let mut work = if longest < VERY_LONG_GAME { Work::of(200_000_000) } else { Work::new() };
    match improve_exactly(offers, rests.clone(), risk, &mut work) {
        Err(_) if longest < VERY_LONG_GAME => Ok(chain.rests),
        Err(_) => Err(Error::too_large("games are too long to tell which optional jumps are best")
            .with_help("use a smaller board, or --jumps forced")),
        settled => settled,
    }
}

/// Policy iteration in whole numbers, among the choices of equal `risk`.
pub(super) fn improve_exactly(
    offers: &Offers,
    mut rests: Vec<u32>,
    risk: &[u32],
    work: &mut Work,
) -> Result<Vec<u32>> {
    loop {
        let chain = Chain::new(offers.board, rests.clone(), Scope::Everywhere);
        let rolls = exact_durations(&chain, work)?;
        let order = |a: usize, b: usize| (risk[a], &rolls[a]).cmp(&(risk[b], &rolls[b]));
        let gain = |new: usize, old: usize| risk[new] == risk[old] && rolls[new] < rolls[old];
        if !offers.improve(&mut rests, order, gain) {
            return Ok(rests);
        }
    }
}

/// The chain's policy with its near ties settled exactly, for a game that is sure to finish.
pub(super) fn exactly_best(chain: &Chain, work: &mut Work) -> Result<Chain> {
    let board = &chain.board;
    let solver = Solver::new(Chain::new(board, chain.rests.clone(), Scope::Everywhere), work)?;
    let is_risky = solver.chances_of(State::Trapped).into_iter().map(|risk| u32::from(risk > 0.0));
    // Each risky square has a rank of its own, so that no choice moves to one or between them.
    let risk: Vec<u32> = (1..).zip(is_risky).map(|(rank, risky)| rank * risky).collect();
    let rests = improve_exactly(&Offers::new(board), solver.chain.rests, &risk, work)?;
    Ok(Chain::new(board, rests, Scope::FromStart))
}

//! The chain, watched only at the moments when the token has just moved backwards.
//!
//! The squares it can move back to are the *hubs*: snakes' tails, and the last few squares under
//! `bounce`. Between two such moments it only climbs, so one pass from the top square down gives,
//! for each square, a row of chances: that the game ends first, or that each hub comes next.
//!
//! Adding up whole rows for every square would cost squares × faces × hubs. But a stretch of board
//! has few ways out: the squares just above it, and its own jumps. So rows within a stretch are
//! written in terms of those, and spelled out only for hubs and for squares reached from below.

use std::collections::{BinaryHeap, HashMap};

use super::chain::{Chain, Move};
use super::work::{Work, longest_move, moves, moves_a_square};
use crate::{Error, Result};

const MOST_HUBS: usize = 5000;
const MOST_HELD_CHANCES: usize = 50_000_000;
const LONGEST_STRETCH: usize = 1024;
/// With a larger die a stretch has so many ways out that it saves nothing.
const HIGHEST_ROLL_FOR_STRETCHES: u32 = 64;

/// The hubs, and what is needed to drop each square's row as soon as it has been used.
#[derive(Clone, Debug)]
pub(super) struct Hubs {
    /// Ascending.
    pub squares: Vec<usize>,
    /// For each square, the lowest one that climbs to it, or else itself.
    pub lowest_source: Vec<u32>,
}

impl Hubs {
    pub fn find(chain: &Chain) -> Self {
        let mut is_hub = vec![false; chain.squares()];
        let mut lowest_source: Vec<u32> = (0..chain.squares() as u32).collect();
        for from in chain.live().rev() {
            chain.moves(from).for_each(|Move { to, .. }| {
                if to < from {
                    is_hub[to] = true;
                } else {
                    lowest_source[to] = from as u32;
                }
            });
        }
        Self { squares: chain.live().filter(|&square| is_hub[square]).collect(), lowest_source }
    }

    /// A row for each hub: the chance that the game ends, and then that each hub comes next.
    pub fn chances(&self, chain: &Chain, work: &mut Work) -> Result<Vec<Vec<f64>>> {
        let count = self.squares.len();
        if count > MOST_HUBS {
            return Err(Error::too_large(format!(
                "a token can be sent back to {count} different squares, and odds are limited to \
                 {MOST_HUBS}"
            ))
            .with_help("use fewer snakes; the fewest rolls can still be found"));
        }
        let mut rows = Rows {
            chain,
            hubs: self,
            held: HashMap::new(),
            expiry: BinaryHeap::new(),
            of_hubs: vec![Vec::new(); count],
        };
        let Some(&lowest) = self.squares.first() else { return Ok(Vec::new()) };
        let highest_roll = longest_move(&chain.board);
        if highest_roll <= HIGHEST_ROLL_FOR_STRETCHES {
            work.spend(moves(&chain.board) * u64::from(highest_roll + 10))?;
            let mut stretch = Stretch::new(chain);
            let mut top = chain.squares();
            while top > lowest {
                top = stretch.sweep(&mut rows, top, work)?;
            }
        } else {
            work.spend(moves(&chain.board) * (count as u64 + 40))?;
            rows.sweep_singly(lowest)?;
        }
        Ok(rows.of_hubs)
    }
}

/// Where a move leads, when it leaves the squares in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    End,
    Back(usize),
    Up(usize),
}

impl Exit {
    fn of(chain: &Chain, from: usize, to: usize) -> Self {
        if !chain.is_live(to) {
            Self::End
        } else if to < from {
            Self::Back(to)
        } else {
            Self::Up(to)
        }
    }
}

/// The rows that have been spelled out.
struct Rows<'a> {
    chain: &'a Chain,
    hubs: &'a Hubs,
    held: HashMap<usize, Vec<f64>>,
    /// The held squares, by the lowest square that needs each.
    expiry: BinaryHeap<(u32, usize)>,
    of_hubs: Vec<Vec<f64>>,
}

impl Rows<'_> {
    /// Spells out the row of `square`, and holds it if a square under `bottom` needs it.
    fn add(&mut self, square: usize, bottom: usize, exits: impl Iterator<Item = (Exit, f64)>) {
        let hubs = &self.hubs.squares;
        let mut row = vec![0.0; hubs.len() + 1];
        for (exit, chance) in exits.filter(|&(_, chance)| chance > 0.0) {
            match exit {
                Exit::End => row[0] += chance,
                Exit::Back(hub) => row[hubs.partition_point(|&other| other <= hub)] += chance,
                Exit::Up(above) => add_scaled(&mut row, chance, &self.held[&above]),
            }
        }
        // Subnormal numbers are slow, and too small to affect any mean that is reported.
        row.iter_mut().for_each(|chance| *chance = if chance.is_normal() { *chance } else { 0.0 });
        if let Ok(hub) = hubs.binary_search(&square) {
            self.of_hubs[hub] = row.clone();
        }
        let lowest_source = self.hubs.lowest_source[square];
        if (lowest_source as usize) < bottom {
            self.held.insert(square, row);
            self.expiry.push((lowest_source, square));
        }
    }

    /// Drops the rows that no square under `bottom` needs.
    fn release(&mut self, bottom: usize) -> Result<()> {
        while let Some(&(_, square)) = self.expiry.peek().filter(|top| top.0 as usize >= bottom) {
            self.held.remove(&square);
            self.expiry.pop();
        }
        if self.held.len().saturating_mul(self.hubs.squares.len()) > MOST_HELD_CHANCES {
            return Err(Error::too_large("the odds of this board would take too much memory")
                .with_help("use fewer jumps or a smaller die"));
        }
        Ok(())
    }

    fn sweep_singly(&mut self, lowest: usize) -> Result<()> {
        let chain = self.chain;
        for from in chain.live().rev().take_while(|&from| from >= lowest) {
            let weight: f64 = chain.leaving(from).map(|next| next.weight).sum();
            let exits = chain
                .leaving(from)
                .map(|next| (Exit::of(chain, from, next.to), next.weight / weight));
            self.add(from, from, exits);
            self.release(from)?;
        }
        Ok(())
    }
}

/// Neighbouring squares, each with its chance of leaving them by each exit.
struct Stretch {
    exits: Vec<Exit>,
    enough_exits: usize,
    /// A row of `width` for each square, from the top down.
    chances: Vec<f64>,
    width: usize,
}

impl Stretch {
    fn new(chain: &Chain) -> Self {
        let enough_exits = longest_move(&chain.board) as usize + 8;
        let width = enough_exits + moves_a_square(&chain.board) as usize;
        Self { exits: Vec::new(), enough_exits, chances: Vec::new(), width }
    }

    /// Deals with some squares just under `top`, and returns the lowest of them.
    fn sweep(&mut self, rows: &mut Rows, top: usize, work: &mut Work) -> Result<usize> {
        self.exits.clear();
        self.chances.clear();
        let mut bottom = top;
        while bottom > top.saturating_sub(LONGEST_STRETCH) && self.exits.len() < self.enough_exits {
            bottom -= 1;
            self.chances.resize((top - bottom) * self.width, 0.0);
            if rows.chain.is_live(bottom) {
                self.fill_last_row(rows.chain, bottom, top);
            }
        }
        let hubs = rows.hubs;
        let is_hub = |square: &usize| hubs.squares.binary_search(square).is_ok();
        for (square, chances) in (bottom..top).rev().zip(self.chances.chunks(self.width)) {
            let needed = (hubs.lowest_source[square] as usize) < bottom || is_hub(&square);
            if needed && rows.chain.is_live(square) {
                work.spend((self.exits.len() * hubs.squares.len()) as u64)?;
                rows.add(square, bottom, self.exits.iter().copied().zip(chances.iter().copied()));
            }
        }
        rows.release(bottom)?;
        Ok(bottom)
    }

    fn fill_last_row(&mut self, chain: &Chain, from: usize, top: usize) {
        let offset = |square: usize| (top - 1 - square) * self.width;
        let (above, row) = self.chances.split_at_mut(offset(from));
        let mut weight = 0.0;
        chain.leaving(from).for_each(|next| {
            weight += next.weight;
            match Exit::of(chain, from, next.to) {
                Exit::Up(to) if to < top => {
                    add_scaled(&mut row[..self.exits.len()], next.weight, &above[offset(to)..]);
                }
                exit => {
                    let known = self.exits.iter().position(|&known| known == exit);
                    row[known.unwrap_or(self.exits.len())] += next.weight;
                    self.exits.extend(known.is_none().then_some(exit));
                }
            }
        });
        row[..self.exits.len()].iter_mut().for_each(|chance| *chance /= weight);
    }
}

#[inline]
pub(crate) fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

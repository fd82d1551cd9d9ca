//! The squares on which something can happen, for the sparse search.

use std::ops::RangeInclusive;

use crate::game::moves::Arrival;
use crate::{Board, Jump};

/// Jumps' starts, the start, the goal and the last square, ascending. A key is an index here.
pub(super) struct Keys<'a> {
    jumps: &'a [Jump],
    /// With one more at the end, beyond every square.
    keys: Vec<Key>,
    /// For each run of `1 << stretch_bits` squares, how many keys lie below it. On a large board
    /// this saves most of a binary search's cache misses.
    keys_below: Vec<u32>,
    stretch_bits: u32,
}

struct Key {
    square: u64,
    /// How many jumps start below it.
    jumps_below: u32,
    /// How many blocked squares in a row end on it.
    blocked_run: u32,
    /// Leads, with path halving, to the first key from here that has not been landed on.
    unlanded: u32,
}

impl<'a> Keys<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (jumps, rules) = (board.jumps(), board.rules());
        let mut squares: Vec<u64> = jumps.iter().map(|jump| jump.from.0).collect();
        for extra in [board.start().0, board.goal().0, board.size(), u64::MAX] {
            squares.insert(squares.partition_point(|&square| square < extra), extra);
        }
        squares.dedup();

        let stretch_bits = (board.size() / squares.len() as u64).max(1).ilog2() + 2;
        let mut keys_below = Vec::new();
        let mut keys: Vec<Key> = Vec::with_capacity(squares.len());
        let mut jumps_below = 0;
        for (square, key) in squares.into_iter().zip(0..) {
            let rest = &jumps[jumps_below as usize..];
            let here = &rest[..rest.iter().take_while(|jump| jump.from.0 == square).count()];
            // A start that only some rolls leave is no use as a stepping stone either.
            let holds = square == board.start().0 && !rules.enter().is_empty();
            let blocked = holds || !rules.choices(Arrival::Roll, here).may_rest;
            let run_before = keys
                .last()
                .filter(|last| last.square + 1 == square)
                .map_or(0, |last| last.blocked_run);
            keys.push(Key {
                square,
                jumps_below,
                blocked_run: if blocked { run_before + 1 } else { 0 },
                unlanded: key,
            });
            jumps_below += here.len() as u32;
            let stretch = (square >> stretch_bits).min(board.size() >> stretch_bits);
            keys_below.resize(stretch as usize + 1, key);
        }
        Self { jumps, keys, keys_below, stretch_bits }
    }

    pub fn len(&self) -> usize {
        self.keys.len() - 1
    }

    pub fn square(&self, key: usize) -> u64 {
        self.keys[key].square
    }

    pub fn jumps(&self, key: usize) -> &'a [Jump] {
        &self.jumps[self.keys[key].jumps_below as usize..self.keys[key + 1].jumps_below as usize]
    }

    /// The first key above `square`, which is on the board.
    pub fn beyond(&self, square: u64) -> usize {
        self.beyond_from(self.keys_below[(square >> self.stretch_bits) as usize] as usize, square)
    }

    /// [`Self::beyond`], when the answer is `from` or a little more.
    pub fn beyond_from(&self, from: usize, square: u64) -> usize {
        let rest = &self.keys[from..];
        let mut span = 1;
        while span < rest.len() && rest[span].square <= square {
            span *= 2;
        }
        from + rest[..span.min(rest.len())].partition_point(|key| key.square <= square)
    }

    /// The highest of `squares` that a roll can leave the token on, and the first key above it.
    /// `beyond` is the first key above them all.
    pub fn furthest_free(
        &self,
        squares: RangeInclusive<u64>,
        beyond: usize,
    ) -> Option<(u64, usize)> {
        let last_key = beyond.checked_sub(1).filter(|&key| self.keys[key].square == *squares.end());
        let run = last_key.map_or(0, |key| self.keys[key].blocked_run);
        let free = squares.end().checked_sub(run.into())?;
        squares.contains(&free).then_some((free, beyond - run as usize))
    }

    pub fn next_unlanded(&mut self, mut key: usize) -> usize {
        while self.keys[key].unlanded as usize != key {
            self.keys[key].unlanded = self.keys[self.keys[key].unlanded as usize].unlanded;
            key = self.keys[key].unlanded as usize;
        }
        key
    }

    /// Says whether this is the first landing on `key`.
    pub fn mark_landed(&mut self, key: usize) -> bool {
        let first = self.keys[key].unlanded as usize == key;
        self.keys[key].unlanded += u32::from(first);
        first
    }
}

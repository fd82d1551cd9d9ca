//! The squares on which something can happen, for the sparse search.

use std::ops::RangeInclusive;

use crate::game::moves::Arrival;
use crate::{Board, Jump};

/// Jumps' starts, the start, the goal and the last square, ascending. A key is an index here.
pub(super) struct Keys<'a> {
    jumps: &'a [Jump],
    squares: Vec<u64>,
    /// For each key and one more, how many jumps start below it.
    jumps_below: Vec<u32>,
    /// How many blocked squares in a row end on this key.
    blocked_run: Vec<u32>,
    /// Leads, with path halving, to the first key from here that has not been landed on.
    unlanded: Vec<u32>,
}

impl<'a> Keys<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (jumps, rules) = (board.jumps(), board.rules());
        let mut squares: Vec<u64> = jumps.iter().map(|jump| jump.from.0).collect();
        for extra in [board.start().0, board.goal().0, board.size()] {
            squares.insert(squares.partition_point(|&square| square < extra), extra);
        }
        squares.dedup();

        let mut jumps_below = vec![0];
        let mut blocked_run: Vec<u32> = Vec::with_capacity(squares.len());
        for (key, &square) in squares.iter().enumerate() {
            let rest = &jumps[jumps_below[key] as usize..];
            let here = &rest[..rest.iter().take_while(|jump| jump.from.0 == square).count()];
            jumps_below.push(jumps_below[key] + here.len() as u32);
            // A start that only some rolls leave is no use as a stepping stone either.
            let holds = square == board.start().0 && !rules.enter().is_empty();
            let blocked = holds || !rules.choices(Arrival::Roll, here).may_rest;
            let adjoins = key > 0 && squares[key - 1] + 1 == square;
            blocked_run.push(match (blocked, adjoins) {
                (false, _) => 0,
                (true, false) => 1,
                (true, true) => blocked_run[key - 1] + 1,
            });
        }
        let unlanded = (0..=squares.len() as u32).collect();
        Self { jumps, squares, jumps_below, blocked_run, unlanded }
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn square(&self, key: usize) -> u64 {
        self.squares[key]
    }

    pub fn jumps(&self, key: usize) -> &'a [Jump] {
        &self.jumps[self.jumps_below[key] as usize..self.jumps_below[key + 1] as usize]
    }

    /// The first key above `square`.
    pub fn beyond(&self, square: u64) -> usize {
        self.squares.partition_point(|&key| key <= square)
    }

    /// [`Self::beyond`], when the answer is `from` or a little more.
    pub fn beyond_from(&self, from: usize, square: u64) -> usize {
        let rest = &self.squares[from..];
        let mut span = 1;
        while span < rest.len() && rest[span] <= square {
            span *= 2;
        }
        from + rest[..span.min(rest.len())].partition_point(|&key| key <= square)
    }

    /// The highest of `squares` that a roll can leave the token on, and the first key above it.
    /// `beyond` is the first key above them all.
    pub fn furthest_free(
        &self,
        squares: RangeInclusive<u64>,
        beyond: usize,
    ) -> Option<(u64, usize)> {
        let last_key = beyond.checked_sub(1).filter(|&key| self.squares[key] == *squares.end());
        let run = last_key.map_or(0, |key| self.blocked_run[key]);
        let free = squares.end().checked_sub(run.into())?;
        squares.contains(&free).then_some((free, beyond - run as usize))
    }

    pub fn next_unlanded(&mut self, mut key: usize) -> usize {
        while self.unlanded[key] as usize != key {
            self.unlanded[key] = self.unlanded[self.unlanded[key] as usize];
            key = self.unlanded[key] as usize;
        }
        key
    }

    /// Says whether this is the first landing on `key`.
    pub fn mark_landed(&mut self, key: usize) -> bool {
        let first = self.unlanded[key] as usize == key;
        self.unlanded[key] += u32::from(first);
        first
    }
}

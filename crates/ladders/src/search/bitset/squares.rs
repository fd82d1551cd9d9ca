//! What the search knows about each square, as bits, and the rolls that spread over them.
//!
//! Resting on a square and having its jumps fire are different things, so each has its own bit.
//! The squares that are rested on but not yet rolled from are the *frontier*.
//!
//! The lists here are written one slot ahead and their length is then raised or not, because
//! whether a square is new cannot be predicted.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use crate::game::moves::Arrival;
use crate::{Board, Jump, Square};

#[derive(Clone, Copy, Default)]
struct Word {
    rested: u64,
    rolled: u64,
}

/// The number of a word, and some of its 64 squares.
pub(super) type Group = (u32, u64);

#[derive(Default)]
pub(super) struct Squares {
    words: Vec<Word>,
    /// The jumps yet to fire. They are apart from the words so as to stay in the cache.
    unfired: Vec<u64>,
    /// Where a roll, and where a jump, may not leave the token. Empty if that is nowhere.
    barred_to_rolls: Vec<u64>,
    barred_to_jumps: Vec<u64>,
    /// The squares whose jumps have fired, in order.
    pub fired: Vec<u32>,
    pub fired_count: usize,
    /// The words that hold part of the frontier.
    touched: Vec<u32>,
    touched_count: usize,
    /// The first word that reaches past the last square.
    edge: u32,
    /// The die's rolls, if they are all shorter than a word.
    runs: Vec<RangeInclusive<u32>>,
    /// Otherwise, a way from each word to the next that no roll has covered whole.
    uncovered: Vec<u32>,
}

pub(super) struct Firing<'a> {
    unfired: &'a mut [u64],
    pub fired: &'a mut [u32],
    pub count: usize,
    kept_count: &'a mut usize,
}

impl Drop for Firing<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.kept_count = self.count;
    }
}

impl Firing<'_> {
    /// Fires the jumps of those of `squares` that have any left.
    #[inline(always)]
    pub fn fire<const N: usize>(&mut self, squares: [u32; N]) {
        // All loads come first, or each would wait to learn where the square before it went.
        let are_new = squares.map(|square| {
            let word = &mut self.unfired[square as usize / 64];
            let before = *word;
            *word = before & !(1 << (square % 64));
            *word != before
        });
        for (square, is_new) in squares.into_iter().zip(are_new) {
            self.fired[self.count] = square;
            self.count += usize::from(is_new);
        }
    }
}

/// Whether the jumps of a square fire on this arrival, and whether the token may rest there.
pub(super) fn on_a_jump(board: &Board, arrival: Arrival) -> (bool, bool) {
    let any = [Jump::new(1, 2)];
    let choices = board.rules().choices(arrival, &any);
    (!choices.jumps.is_empty(), choices.may_rest)
}

fn bits_below(limit: u32, word: u32) -> u64 {
    !u64::MAX.unbounded_shl(limit.saturating_sub(word * 64))
}

fn has(bits: &[u64], square: u32) -> bool {
    bits.get(square as usize / 64).is_some_and(|word| word >> (square % 64) & 1 == 1)
}

/// The squares of a group, lowest first.
pub(super) fn each((word, mut bits): Group) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (bits != 0).then(|| word * 64 + bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        square
    })
}

impl Squares {
    /// Enough for every roll from the last square, overshoot and all.
    pub fn words_for(board: &Board) -> usize {
        (board.size() as usize + board.rules().die().highest() as usize) / 64 + 3
    }

    /// The squares below `first` count as done with, which keeps the search off them.
    pub fn reset(&mut self, board: &Board, first: u32, has_jumps: &[u64]) {
        let words = 0..has_jumps.len() as u32;
        let done = words.clone().map(|word| bits_below(first, word));
        self.words.clear();
        self.words.extend(done.clone().map(|done| Word { rested: done, rolled: done }));
        self.unfired.clear();
        self.unfired.extend(done.zip(has_jumps).map(|(done, has_jumps)| has_jumps & !done));
        let barred =
            |arrival| if on_a_jump(board, arrival).1 { vec![] } else { has_jumps.to_vec() };
        (self.barred_to_rolls, self.barred_to_jumps) =
            (barred(Arrival::Roll), barred(Arrival::Jump));

        if self.fired.len() < 64 * words.len() {
            self.fired = vec![0; 64 * words.len()];
        }
        self.touched.resize(words.len() + 1, 0);
        (self.fired_count, self.touched_count) = (0, 0);
        self.edge = (board.size() as u32 + 1) / 64;

        self.runs.clear();
        self.uncovered.clear();
        let die = board.rules().die();
        if die.highest() >= u64::BITS {
            return self.uncovered.extend(words);
        }
        for roll in die.rolls().filter(|&roll| roll > 0) {
            let run = self.runs.pop_if(|run| run.end() + 1 == roll);
            self.runs.push(run.map_or(roll, |run| *run.start())..=roll);
        }
    }

    pub fn is_rested(&self, square: u32) -> bool {
        self.words[square as usize / 64].rested >> (square % 64) & 1 == 1
    }

    pub fn is_barred_to_rolls(&self, square: u32) -> bool {
        has(&self.barred_to_rolls, square)
    }

    pub fn has_frontier(&self) -> bool {
        self.touched_count > 0
    }

    /// Puts the token on a square, whatever jumps it has.
    pub fn begin_on(&mut self, square: u32) {
        self.rest_in(square / 64, 1 << (square % 64));
    }

    /// Lends out what firing needs, so that a loop can keep it in registers.
    #[inline(always)]
    pub fn firing(&mut self) -> Firing<'_> {
        let (unfired, fired) = (&mut self.unfired[..], &mut self.fired[..]);
        Firing { unfired, fired, count: self.fired_count, kept_count: &mut self.fired_count }
    }

    #[inline(always)]
    pub fn is_unfired(&self, square: u32) -> bool {
        has(&self.unfired, square)
    }

    /// Rests on those ends of jumps that allow it.
    pub fn rest(&mut self, ends: &[u32]) {
        let (words, touched, mut count) =
            (&mut self.words[..], &mut self.touched[..], self.touched_count);
        for &square in ends {
            let index = square as usize / 64;
            let (word, barred) = (&mut words[index], self.barred_to_jumps.get(index).unwrap_or(&0));
            let before = word.rested;
            let after = before | 1 << (square % 64) & !barred;
            word.rested = after;
            // This happens once a word and a roll, and so is worth a branch.
            if select_unpredictable(before == word.rolled, after ^ before, 0) != 0 {
                touched[count] = index as u32;
                count += 1;
            }
        }
        self.touched_count = count;
    }

    #[inline(always)]
    fn rest_in(&mut self, index: u32, squares: u64) {
        let word = &mut self.words[index as usize];
        let before = word.rested;
        word.rested |= squares;
        self.touched[self.touched_count] = index;
        self.touched_count += usize::from((word.rested != before) & (before == word.rolled));
    }

    /// Moves the frontier to the end of `groups`.
    #[inline]
    pub fn take_frontier(&mut self, groups: &mut Vec<Group>) {
        let touched = &self.touched[..std::mem::take(&mut self.touched_count)];
        groups.extend(touched.iter().map(|&index| {
            let word = &mut self.words[index as usize];
            (index, word.rested ^ std::mem::replace(&mut word.rolled, word.rested))
        }));
    }

    /// Lands on every square within one roll of `group`.
    #[inline]
    pub fn roll(&mut self, board: &Board, (index, squares): Group) {
        if self.runs.is_empty() {
            return self.roll_far(board, (index, squares));
        }
        let (mut low, mut high) = (0, 0);
        for run in &self.runs {
            let (mut near, mut far) = (squares << run.start(), squares >> (64 - run.start()));
            // Each pass doubles the number of rolls that are covered.
            let (mut covered, length) = (1, run.end() + 1 - run.start());
            while covered < length {
                let shift = covered.min(length - covered);
                (near, far) = (near | near << shift, far | far << shift | near >> (64 - shift));
                covered += shift;
            }
            (low, high) = (low | near, high | far);
        }
        self.land(board, index, low);
        if high != 0 {
            self.land(board, index + 1, high);
        }
    }

    /// Takes at once the highest rolls that meet nothing, and returns how many. The frontier must
    /// be where the last roll landed, with every jump followed.
    #[inline]
    pub fn leap(&mut self, board: &Board) -> u64 {
        let ([index], [run]) = (&self.touched[..self.touched_count], &self.runs[..]) else {
            return 0;
        };
        let frontier = self.words[*index as usize].rested ^ self.words[*index as usize].rolled;
        // Only then does the highest square reach all that the others do and that is new.
        let is_unbroken = (frontier | (frontier - 1)).wrapping_add(1) & frontier == 0;
        if !is_unbroken || *run.start() != 1 {
            return 0;
        }
        let (top, highest) = (index * 64 + frontier.ilog2(), *run.end());
        let goal = board.goal().0 as u32;
        if self.is_rested(goal) {
            return 0;
        }
        let end = self.next_obstacle(top, if goal > top { goal } else { board.size() as u32 });
        let rolls = end.saturating_sub(top + 1) / highest;
        let landing = top + rolls * highest;
        if rolls > 0 {
            for index in top / 64..=landing / 64 {
                let word = &mut self.words[index as usize];
                let passed = bits_below(landing, index) & !bits_below(top, index);
                let own = if index == top / 64 { frontier } else { 0 };
                (word.rested, word.rolled) = (word.rested | passed, word.rolled | passed | own);
            }
            self.touched_count = 0;
            self.begin_on(landing);
        }
        rolls.into()
    }

    /// The first square above `square` that has jumps or has been rested on, or else `end`.
    fn next_obstacle(&self, square: u32, end: u32) -> u32 {
        let in_word = |index: u32| {
            let at = index as usize;
            let barred = self.barred_to_rolls.get(at).unwrap_or(&0);
            let taken = self.words[at].rested | self.unfired[at] | barred;
            each((index, taken & !bits_below(square + 1, index))).next()
        };
        (square / 64..=end / 64).find_map(in_word).map_or(end, |obstacle| obstacle.min(end))
    }

    /// The first square of each of the next few words whose jumps are yet to fire.
    pub fn soon_to_fire(&self) -> impl Iterator<Item = u32> {
        let words = (self.touched[0] + 2..).zip(&self.unfired[self.touched[0] as usize + 2..]);
        words.take(4).map(|(index, unfired)| index * 64 + unfired.trailing_zeros())
    }

    /// A die that spans a word covers one unbroken stretch from any group.
    fn roll_far(&mut self, board: &Board, (index, squares): Group) {
        let Some(highest) = squares.checked_ilog2() else { return };
        let first = index * 64 + squares.trailing_zeros() + 1;
        let end = index * 64 + highest + board.rules().die().highest() + 1;
        let mut word = self.next_uncovered(first / 64);
        while word * 64 < end {
            let landings = bits_below(end, word) & !bits_below(first, word);
            self.land(board, word, landings);
            self.uncovered[word as usize] += u32::from(landings == u64::MAX);
            word = self.next_uncovered(word + 1);
        }
    }

    fn next_uncovered(&mut self, mut word: u32) -> u32 {
        let next = &mut self.uncovered;
        while next[word as usize] != word {
            next[word as usize] = next[next[word as usize] as usize];
            word = next[word as usize];
        }
        word
    }

    pub fn land_on(&mut self, square: Square) {
        self.land_within(square.0 as u32 / 64, 1 << (square.0 % 64));
    }

    #[inline(always)]
    fn land(&mut self, board: &Board, index: u32, mut landings: u64) {
        if index >= self.edge {
            landings = self.overshoot(board, index, landings);
        }
        self.land_within(index, landings);
    }

    #[inline(always)]
    fn land_within(&mut self, index: u32, landings: u64) {
        self.rest_in(index, landings & !self.barred_to_rolls.get(index as usize).unwrap_or(&0));
        let unfired = &mut self.unfired[index as usize];
        let firing = landings & *unfired;
        *unfired ^= firing;
        for square in each((index, firing)) {
            self.fired[self.fired_count] = square;
            self.fired_count += 1;
        }
    }

    /// Plays out the landings that are past the last square, each once, and returns the others.
    #[cold]
    fn overshoot(&mut self, board: &Board, index: u32, landings: u64) -> u64 {
        let size = board.size() as u32;
        let on_board = bits_below(size + 1, index);
        let word = &mut self.words[index as usize];
        let past = landings & !on_board & !word.rested;
        (word.rested, word.rolled) = (word.rested | past, word.rolled | past);
        // Only the length of an overshoot matters, so each is taken as a roll from the last square.
        each((index, past))
            .filter_map(|square| board.landing(Square(size.into()), square - size))
            .for_each(|square| self.land_on(square));
        landings & on_board
    }
}

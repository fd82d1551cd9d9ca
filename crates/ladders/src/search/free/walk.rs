//! The search itself: take every free jump, roll once from every new square, and repeat.

use super::Buckets;
use super::links::{self, Cell};
use super::shortcuts::Shortcuts;

/// How many cells are loaded before any is looked at, so that their cache misses overlap.
const BATCH: usize = 64;

/// A queue that stays this short for this many batches is following a chain.
const NARROW: usize = 4;
const NARROW_BATCHES: u32 = 2048;

/// 64 squares. Those seen and not yet rolled from are the frontier.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    seen: u64,
    rolled: u64,
    /// Only these are worth queueing.
    pub has_jumps: u64,
}

/// Memory that is reused from board to board, since fresh pages cost more than the search.
#[derive(Default)]
pub(super) struct Workspace {
    cells: Vec<Cell>,
    words: Vec<Word>,
    queue: Vec<u32>,
    touched: Vec<u32>,
    frontier: Vec<(u32, u64)>,
}

/// Both lists are written one slot ahead and their length is then raised or not, because
/// whether a square is new cannot be predicted.
struct Walk<'a> {
    cells: &'a [Cell],
    words: &'a mut [Word],
    /// Cells to follow at this number of rolls.
    queue: &'a mut [u32],
    queued: usize,
    /// The words that hold part of the frontier.
    touched: &'a mut [u32],
    touched_count: usize,
}

impl Workspace {
    pub fn fewest_rolls(&mut self, buckets: &Buckets) -> u64 {
        let goal = buckets.size;
        // Sixes are best until the first ladder is within one roll; this is where they lead.
        let mut rolls = buckets.lowest_foot().saturating_sub(2) / 6;
        let first = 1 + 6 * rolls;
        if rolls > 0 && goal <= first + 6 {
            return u64::from(goal - 1).div_ceil(6);
        }
        self.prepare(buckets, first);
        let mut walk = Walk {
            cells: &self.cells,
            words: &mut self.words,
            queue: &mut self.queue,
            queued: 0,
            touched: &mut self.touched,
            touched_count: 0,
        };
        walk.reach(first);
        let mut shortcuts = None;
        while !walk.take_free_jumps(first, goal, &mut shortcuts) {
            walk.roll(&mut self.frontier);
            rolls += 1;
        }
        rolls.into()
    }

    /// Squares below `first` and beyond `goal` count as done with, which keeps the walk off them.
    fn prepare(&mut self, buckets: &Buckets, first: u32) {
        let goal = buckets.size;
        let bits_below =
            |limit: u32, word: u32| !u64::MAX.unbounded_shl(limit.saturating_sub(word * 64));
        self.words.clear();
        self.words.extend((0..goal / 64 + 2).map(|word| {
            let done = bits_below(first, word) | !bits_below(goal + 1, word);
            Word { seen: done, rolled: done, has_jumps: 0 }
        }));
        self.touched.resize(self.words.len() + 1, 0);
        let cell_count = links::build(buckets, first, &mut self.cells, &mut self.words);
        if self.queue.len() <= cell_count {
            self.queue = vec![0; cell_count + cell_count / 4 + 1];
        }
    }
}

impl Walk<'_> {
    fn has_seen(&self, square: u32) -> bool {
        self.words[square as usize / 64].seen >> (square % 64) & 1 == 1
    }

    fn reach(&mut self, square: u32) {
        self.follow(&[square]);
    }

    /// Marks the squares as seen, and queues those that are new and have jumps.
    // On its own, with the fields in locals, this loop keeps everything in registers.
    #[inline(never)]
    fn follow(&mut self, squares: &[u32]) {
        let (words, queue, touched) = (&mut *self.words, &mut *self.queue, &mut *self.touched);
        let (mut queued, mut touched_count) = (self.queued, self.touched_count);
        for &square in squares {
            let word = &mut words[square as usize / 64];
            let (seen, now_seen) = (word.seen, word.seen | 1 << (square % 64));
            word.seen = now_seen;
            touched[touched_count] = square / 64;
            touched_count += usize::from((seen != now_seen) & (seen == word.rolled));
            queue[queued] = square;
            queued += usize::from((seen ^ now_seen) & word.has_jumps != 0);
        }
        (self.queued, self.touched_count) = (queued, touched_count);
    }

    /// Fills `ends` with the squares in `cells` and counts them, and queues the lists that go on.
    #[inline(always)]
    fn unpack(&mut self, cells: &[Cell], goal: u32, ends: &mut [u32; 2 * BATCH]) -> usize {
        let mut count = 0;
        for &[end, rest] in cells {
            (ends[count], ends[count + 1], self.queue[self.queued]) = (end, rest, rest);
            count += 1 + usize::from((rest != 0) & (rest <= goal));
            self.queued += usize::from(rest > goal);
        }
        count
    }

    /// Empties the queue, unless it meets the goal first. Says whether it did.
    #[inline(always)]
    fn take_free_jumps(
        &mut self,
        first: u32,
        goal: u32,
        shortcuts: &mut Option<Shortcuts>,
    ) -> bool {
        let (mut next, mut narrow_batches) = (0, 0);
        let mut batch = [[0; 2]; BATCH];
        let mut ends = [0; 2 * BATCH];
        while !self.has_seen(goal) {
            let length = (self.queued - next).min(BATCH);
            if length == 0 {
                return false;
            }
            for (slot, &cell) in batch.iter_mut().zip(&self.queue[next..next + length]) {
                *slot = self.cells[cell as usize];
            }
            let count = self.unpack(&batch[..length], goal, &mut ends);
            self.follow(&ends[..count]);
            narrow_batches = if length <= NARROW { narrow_batches + 1 } else { 0 };
            if narrow_batches > NARROW_BATCHES && self.queue[next] <= goal {
                let shortcuts =
                    shortcuts.get_or_insert_with(|| Shortcuts::new(self.cells, first, goal));
                let mut at = self.queue[next];
                while let Some(to) = shortcuts.from(at).filter(|&to| !self.has_seen(to)) {
                    self.reach(to);
                    at = to;
                }
            }
            next += length;
        }
        true
    }

    /// Replaces the queue with the new squares within one roll of the frontier.
    #[inline(always)]
    fn roll(&mut self, frontier: &mut Vec<(u32, u64)>) {
        frontier.clear();
        frontier.extend(self.touched[..self.touched_count].iter().map(|&index| {
            let word = &mut self.words[index as usize];
            (index, word.seen ^ std::mem::replace(&mut word.rolled, word.seen))
        }));
        (self.queued, self.touched_count) = (0, 0);
        for &(index, squares) in frontier.iter() {
            let one_or_two = u128::from(squares) << 1 | u128::from(squares) << 2;
            let landings = one_or_two | one_or_two << 2 | one_or_two << 4;
            self.land(index, landings as u64);
            if landings >> 64 != 0 {
                self.land(index + 1, (landings >> 64) as u64);
            }
        }
    }

    #[inline(always)]
    fn land(&mut self, index: u32, landings: u64) {
        let word = &mut self.words[index as usize];
        let mut new = landings & !word.seen;
        self.touched[self.touched_count] = index;
        self.touched_count += usize::from((new != 0) & (word.seen == word.rolled));
        word.seen |= new;
        new &= word.has_jumps;
        while new != 0 {
            self.queue[self.queued] = index * 64 + new.trailing_zeros();
            self.queued += 1;
            new &= new - 1;
        }
    }
}

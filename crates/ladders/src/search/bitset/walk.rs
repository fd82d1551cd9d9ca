//! The search itself, a batch of jumps at a time.
//!
//! The fired squares are a queue, so their heads can be fetched from memory well before their
//! turn. Some boards offer only a square or two at a time, each far from the last. Such a search
//! is *stalled*. It gets shortcuts, and if those do not help it can be run in step with other
//! stalled searches, which then work while it waits.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::buckets::{Buckets, Source};
use super::links::{LIST, Links, NONE, SHORTCUT};
use super::squares::{Group, Squares, on_a_jump};
use crate::Board;
use crate::game::moves::Arrival;

const BATCH: usize = 256;

/// A head is fetched this many squares before its turn.
const SQUARES_AHEAD: usize = 48;

/// A queue this short waits for memory, at each square that is this far from the one before.
const NARROW: usize = 4;
const FAR: u32 = 2048;

/// So many of those waits cost about a tenth of what shortcuts do.
const SQUARES_A_WAIT: u32 = 128;

/// The ends of jumps are marked in bulk, which keeps their words out of the cache until then.
const MOST_ENDS_UNMARKED: usize = 1 << 14;

/// Reused from board to board, since fresh pages cost more than the search.
#[derive(Default)]
pub(crate) struct Memory {
    pub(super) links: Links,
    pub(super) squares: Squares,
    /// The squares that were rolled from: by the last roll, or by all if a route is wanted.
    pub(super) frontiers: Vec<Group>,
    /// One for each roll, if a route is wanted.
    pub(super) marks: Vec<Mark>,
    /// The ends of jumps that are yet to be rested on.
    ends: Vec<u32>,
}

/// Where one roll stands in the records.
pub(super) struct Mark {
    pub frontier_begin: u32,
    /// The fired squares that it landed on. Those after them were jumped to.
    pub landed: std::ops::Range<u32>,
}

pub(crate) struct BitsetSearch {
    pub(super) memory: Memory,
    wants_route: bool,
    chains: bool,
    /// The square from which it searches, and how many rolls led there.
    pub(super) first: u32,
    pub(super) rolls_to_first: u64,
    rolls: u64,
    is_over: bool,
    /// How many of the fired squares have been followed, but for these links of theirs.
    followed: usize,
    linked: [u32; BATCH],
    linked_count: usize,
    /// The links to shortcuts whose own jumps are yet to be followed.
    postponed: Vec<u32>,
    ends_unmarked: usize,
    last_followed: u32,
    waits: u32,
    may_add_shortcuts: bool,
}

impl BitsetSearch {
    /// The jumps are those of `buckets`, or else the board's own. Every later call must be given
    /// the same board.
    pub fn new(
        board: &Board,
        buckets: Option<&Buckets>,
        wants_route: bool,
        mut memory: Memory,
    ) -> Self {
        let source = buckets.map_or(Source::Board(board), Source::Buckets);
        let rolls = idle_rolls(board, source);
        let first = (board.start().0 + rolls * u64::from(board.rules().die().highest())) as u32;
        let lowest = if rolls > 0 { first } else { 0 };

        let Memory { links, squares, frontiers, marks, ends } = &mut memory;
        links.build(source, lowest, board.size() as u32, Squares::words_for(board));
        squares.reset(board, lowest, &links.has_jumps);
        frontiers.clear();
        marks.clear();
        ends.resize(MOST_ENDS_UNMARKED + 2 * BATCH, 0);
        squares.begin_on(first);
        if on_a_jump(board, Arrival::Start).0 {
            squares.firing().fire([first]);
        }
        let chains = on_a_jump(board, Arrival::Jump).0;
        Self {
            memory,
            wants_route,
            chains,
            first,
            rolls_to_first: rolls,
            rolls,
            is_over: false,
            followed: 0,
            linked: [0; BATCH],
            linked_count: 0,
            postponed: Vec::new(),
            ends_unmarked: 0,
            last_followed: 0,
            waits: 0,
            may_add_shortcuts: chains,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The answer, once it is over.
    pub fn rolls(&self, board: &Board) -> Option<u64> {
        self.memory.squares.is_rested(board.goal().0 as u32).then_some(self.rolls)
    }

    pub fn into_memory(mut self) -> Memory {
        self.memory.links.trim();
        self.memory.ends = Vec::new();
        self.memory
    }

    /// Runs until it is over or stalled.
    pub fn run(&mut self, board: &Board) {
        let most_waits = 64 + board.size() as u32 / SQUARES_A_WAIT;
        while !self.is_over {
            if self.waits > most_waits {
                self.waits = 0;
                if !std::mem::take(&mut self.may_add_shortcuts) {
                    return;
                }
                self.memory.links.add_shortcuts(board.goal().0 as u32);
            }
            self.step(board, BATCH);
        }
    }

    pub fn run_to_end(&mut self, board: &Board) {
        self.run(board);
        while !self.is_over {
            Self::run_in_step(&mut [(self, board)], usize::MAX);
        }
    }

    /// Runs them all for so many batches, or until one is over.
    pub fn run_in_step(searches: &mut [(&mut Self, &Board)], batches: usize) {
        for _ in 0..batches {
            // Each fetch may have to look up its page, and those waits overlap only if adjacent.
            searches.iter().for_each(|(search, _)| search.look_ahead());
            for (search, board) in searches.iter_mut() {
                search.step(board, search.queue().len().min(SQUARES_AHEAD));
                if search.is_over {
                    return;
                }
            }
        }
    }

    /// Begins to fetch what the next step will fire, which the step after it will need.
    #[inline(always)]
    fn look_ahead(&self) {
        let Memory { links, squares, .. } = &self.memory;
        let fetch = |end: u32| {
            // Looking up pages is the slow part, so the other ends all fetch the same head.
            let square = select_unpredictable(squares.is_unfired(end), end, 0);
            prefetch_index(&links.heads, square as usize);
        };
        for &square in self.queue().iter().take(SQUARES_AHEAD) {
            let [first, second] = links.heads[square as usize];
            fetch(first);
            if second < LIST { fetch(second) } else { links.prefetch_list(second) }
        }
        for link in self.linked[..self.linked_count].iter().filter(|&&link| link < SHORTCUT) {
            links.ends(link).iter().take(SQUARES_AHEAD).copied().for_each(fetch);
        }
    }

    /// The fired squares that are yet to be followed.
    #[inline(always)]
    fn queue(&self) -> &[u32] {
        &self.memory.squares.fired[self.followed..self.memory.squares.fired_count]
    }

    /// Follows at most so many squares, and rolls if that leaves no jump to follow.
    #[inline(always)]
    fn step(&mut self, board: &Board, most: usize) {
        if self.linked_count > 0 {
            self.follow_links(true);
        }
        if self.chains {
            self.follow_heads::<true>(most)
        } else {
            self.follow_heads::<false>(most)
        }
        self.linked[..self.linked_count]
            .iter()
            .for_each(|&link| self.memory.links.prefetch_list(link));
        if self.is_drained() && !self.postponed.is_empty() {
            self.linked_count = self.postponed.len().min(BATCH);
            let postponed = self.postponed.drain(self.postponed.len() - self.linked_count..);
            self.linked.iter_mut().zip(postponed).for_each(|(slot, link)| *slot = link);
            self.follow_links(false);
        }
        if self.is_drained() || self.ends_unmarked > MOST_ENDS_UNMARKED {
            self.mark_and_roll(board);
        }
    }

    #[inline(always)]
    fn is_drained(&self) -> bool {
        self.followed == self.memory.squares.fired_count && self.linked_count == 0
    }

    #[inline(always)]
    fn follow_heads<const CHAINS: bool>(&mut self, most: usize) {
        let Memory { links, squares, ends, .. } = &mut self.memory;
        let (heads, ends) = (&links.heads[..], &mut ends[..]);
        let (mut next, mut count, mut linked) = (self.followed, self.ends_unmarked, 0);
        let (end, mut last, mut waits) = (next + most, self.last_followed, 0);
        let mut firing = squares.firing();
        while next < firing.count && next < end {
            let (square, queued) = (firing.fired[next], firing.count - next);
            if queued > SQUARES_AHEAD {
                prefetch_index(heads, firing.fired[next + SQUARES_AHEAD] as usize);
            } else {
                waits += u32::from((queued <= NARROW) & (square.abs_diff(last) > FAR));
            }
            (next, last) = (next + 1, square);

            let [first, second] = heads[square as usize];
            if CHAINS {
                firing.fire([first, select_unpredictable(second < LIST, second, first)]);
            }
            ends[count..count + 2].copy_from_slice(&[first, second]);
            count += 1 + usize::from(second < LIST);
            self.linked[linked % BATCH] = second;
            linked += usize::from((LIST..NONE).contains(&second));
        }
        (self.followed, self.ends_unmarked, self.linked_count) = (next, count, linked);
        (self.last_followed, self.waits) = (last, self.waits.wrapping_add(waits));
    }

    fn follow_links(&mut self, postpones: bool) {
        let Memory { links, squares, ends, .. } = &mut self.memory;
        let (before, mut count) = (self.ends_unmarked, self.ends_unmarked);
        for link in &self.linked[..std::mem::take(&mut self.linked_count)] {
            if postpones && *link >= SHORTCUT {
                self.postponed.push(*link);
                continue;
            }
            let more = links.ends(link);
            // The heads that come next need room too.
            if ends.len() < count + more.len() + 2 * BATCH {
                ends.resize(count + more.len() + 4 * BATCH, 0);
            }
            for &end in more {
                ends[count] = end;
                count += 1;
            }
        }
        if self.chains {
            let mut firing = squares.firing();
            ends[before..count].iter().for_each(|&end| firing.fire([end]));
        }
        self.ends_unmarked = count;
    }

    fn mark_and_roll(&mut self, board: &Board) {
        let Memory { links, squares, frontiers, marks, ends } = &mut self.memory;
        squares.rest(&ends[..std::mem::take(&mut self.ends_unmarked)]);
        if !self.wants_route && 2 * self.followed >= squares.fired_count {
            squares.fired.copy_within(self.followed..squares.fired_count, 0);
            squares.fired_count -= std::mem::take(&mut self.followed);
        }
        loop {
            let is_idle = self.followed == squares.fired_count
                && self.linked_count == 0
                && self.postponed.is_empty();
            self.is_over =
                squares.is_rested(board.goal().0 as u32) || is_idle && !squares.has_frontier();
            if self.is_over || !is_idle {
                return;
            }
            if !self.wants_route {
                frontiers.clear();
            }
            let begin = frontiers.len();
            squares.take_frontier(frontiers);
            if self.rolls == 0 && !board.rules().enter().is_empty() {
                enter(board, squares, &frontiers[begin..]);
            } else {
                frontiers[begin..].iter().for_each(|&group| squares.roll(board, group));
            }
            self.rolls += 1;
            if self.wants_route {
                let landed = self.followed as u32..squares.fired_count as u32;
                marks.push(Mark { frontier_begin: begin as u32, landed });
            } else if self.followed == squares.fired_count
                && let rolls @ 1.. = squares.leap(board)
            {
                self.rolls += rolls;
                squares.soon_to_fire().for_each(|at| prefetch_index(&links.heads, at as usize));
            }
        }
    }
}

/// The first roll, where only some rolls leave the start.
#[cold]
fn enter(board: &Board, squares: &mut Squares, frontier: &[Group]) {
    let start = board.start();
    for &(index, bits) in frontier {
        let held = u64::from(u64::from(index) == start.0 / 64) << (start.0 % 64);
        squares.roll(board, (index, bits & !held));
    }
    let landings = board.rules().enter().iter().filter_map(|&roll| board.landing(start, roll));
    landings.for_each(|square| squares.land_on(square));
}

/// How many of the highest roll can be taken for granted. Where snakes can be declined, nothing
/// beats them until a ladder or the goal is within reach.
fn idle_rolls(board: &Board, source: Source) -> u64 {
    let rules = board.rules();
    if !on_a_jump(board, Arrival::Roll).1 || !rules.die().has_no_gaps() || !rules.enter().is_empty()
    {
        return 0;
    }
    let target = source.lowest_foot().map_or(u64::MAX, u64::from).min(board.goal().0);
    target.saturating_sub(board.start().0 + 1) / u64::from(rules.die().highest())
}

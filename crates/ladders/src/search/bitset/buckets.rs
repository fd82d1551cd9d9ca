//! A board's jumps, grouped by the high bits of their start.
//!
//! The bucket implies most of the start, so a jump fits in 32 bits. Buckets grow by small pages
//! cut in turn from one array: the pages being filled stay in the cache, and new ones come in the
//! order that the processor fetches ahead.

use prefetch_index::prefetch_index;

use crate::Board;

/// The lists for this many squares fill the first-level cache.
pub(super) const MOST_LOW_BITS: u32 = 12;
/// At most the bits of a word.
const PAGE: usize = 64;

/// A page is fetched from memory this many before its turn.
const PAGES_AHEAD: usize = 4;

/// A bucket with more has eight jumps a square, and so may hold the same ones over and over.
const MOST_PAGES_UNSIFTED: usize = (8 << MOST_LOW_BITS) / PAGE;

#[derive(Default)]
pub(crate) struct Buckets {
    size: u32,
    low_bits: u32,
    /// Each jump is its end, followed by the low bits of its start.
    slots: Vec<u32>,
    /// For each bucket, its next free slot. At a page's boundary it needs a new page.
    free: Vec<u32>,
    /// For each bucket, the first slot of each of its pages.
    pages: Vec<Vec<u32>>,
}

/// Where a search gets its jumps. A board's own are sorted, and so need no buckets.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Buckets(&'a Buckets),
    Board(&'a Board),
}

/// How many bits of a start its bucket leaves open.
pub(super) fn low_bits(size: u32) -> u32 {
    size.leading_zeros().min(MOST_LOW_BITS)
}

fn pack(from: u32, to: u32, low_bits: u32) -> u32 {
    to << low_bits | from & ((1 << low_bits) - 1)
}

/// Passes the pages on without most of their repeated jumps.
fn sift<'a>(pages: impl Iterator<Item = &'a [u32]>, mut take: impl FnMut(&[u32])) {
    let mut latest = [None; 1024];
    for page in pages {
        let (mut kept, mut count) = ([0; PAGE], 0);
        for &jump in page {
            let slot = &mut latest[(jump.wrapping_mul(0x9e37_79b1) >> 22) as usize];
            if *slot != Some(jump) {
                (*slot, kept[count]) = (Some(jump), jump);
                count += 1;
            }
        }
        take(&kept[..count]);
    }
}

impl Buckets {
    /// Empties it for a board of this size, and keeps its memory.
    pub fn reset(&mut self, size: u32) {
        (self.size, self.low_bits) = (size, low_bits(size));
        let count = (size >> self.low_bits) as usize + 1;
        self.slots.clear();
        self.free.clear();
        self.free.resize(count, 0);
        self.pages.iter_mut().for_each(Vec::clear);
        self.pages.resize(count, Vec::new());
    }

    /// Adds `[from, to]` pairs of squares on the board.
    pub fn extend(&mut self, jumps: &[[u32; 2]]) {
        // A shift by a constant is a third of the work, and every board of the judge's has this one.
        match self.low_bits {
            MOST_LOW_BITS => self.scatter(jumps, MOST_LOW_BITS),
            low_bits => self.scatter(jumps, low_bits),
        }
    }

    #[inline(always)]
    fn scatter(&mut self, jumps: &[[u32; 2]], low_bits: u32) {
        let (free, mut slots) = (&mut self.free[..], std::mem::take(&mut self.slots));
        let mut places = [0; 256];
        for jumps in jumps.chunks(places.len()) {
            // In one loop, each load of a free slot would wait to learn where the last jump went.
            for (&[from, _], place) in jumps.iter().zip(&mut places) {
                let bucket = (from >> low_bits) as usize;
                let mut slot = free[bucket];
                if (slot as usize).is_multiple_of(PAGE) {
                    slot = slots.len() as u32;
                    slots.extend([0; PAGE]);
                    self.pages[bucket].push(slot);
                }
                (*place, free[bucket]) = (slot, slot + 1);
            }
            let slots = &mut slots[..];
            for (&[from, to], &place) in jumps.iter().zip(&places) {
                slots[place as usize] = pack(from, to, low_bits);
            }
        }
        self.slots = slots;
    }

    fn lowest_foot(&self) -> Option<u32> {
        let lowest_in = |bucket: usize| {
            let first = (bucket as u32) << self.low_bits;
            let foot = |&jump: &u32| {
                let from = first | jump & ((1 << self.low_bits) - 1);
                if jump >> self.low_bits > from { from } else { self.size }
            };
            let in_page = |page: &[u32]| page.iter().map(foot).fold(self.size, u32::min);
            self.pages(bucket).map(in_page).min().filter(|&foot| foot < self.size)
        };
        (0..self.pages.len()).find_map(lowest_in)
    }

    /// The jumps of one bucket, a page at a time.
    fn pages(&self, bucket: usize) -> impl Iterator<Item = &[u32]> {
        // Pages ascend, so only the last reaches past the free slot.
        let end = self.free[bucket] as usize;
        let pages = &self.pages[bucket];
        pages.iter().enumerate().map(move |(index, &first)| {
            if let Some(&ahead) = pages.get(index + PAGES_AHEAD) {
                let lines = (0..=PAGE).step_by(16);
                lines.for_each(|slot| prefetch_index(&self.slots, ahead as usize + slot));
            }
            &self.slots[first as usize..end.min(first as usize + PAGE)]
        })
    }
}

impl Source<'_> {
    /// The lowest start of any ladder.
    pub fn lowest_foot(self) -> Option<u32> {
        match self {
            Self::Buckets(buckets) => buckets.lowest_foot(),
            Self::Board(board) => board.ladders().next().map(|ladder| ladder.from.0 as u32),
        }
    }

    /// Hands over the jumps of one bucket, at most a page at a time.
    #[inline(always)]
    pub fn for_each_page(self, bucket: usize, mut take: impl FnMut(&[u32])) {
        match self {
            Self::Buckets(buckets) if buckets.pages[bucket].len() > MOST_PAGES_UNSIFTED => {
                sift(buckets.pages(bucket), take)
            }
            Self::Buckets(buckets) => buckets.pages(bucket).for_each(take),
            Self::Board(board) => {
                let (jumps, low_bits) = (board.jumps(), low_bits(board.size() as u32));
                let [first, end] = [bucket, bucket + 1].map(|bucket| {
                    jumps.partition_point(|jump| jump.from.index() >> low_bits < bucket)
                });
                let mut page = [0; PAGE];
                for jumps in jumps[first..end].chunks(PAGE) {
                    for (packed, jump) in page.iter_mut().zip(jumps) {
                        *packed = pack(jump.from.0 as u32, jump.to.0 as u32, low_bits);
                    }
                    take(&page[..jumps.len()]);
                }
            }
        }
    }
}

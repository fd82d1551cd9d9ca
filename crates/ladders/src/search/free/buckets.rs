//! A board's jumps, grouped by the high bits of their start.
//!
//! The bucket implies most of the start, so a jump fits in 32 bits. Buckets grow by small pages
//! cut in turn from one array: the pages being filled stay in the cache, and new ones come in the
//! order that the processor fetches ahead.

/// The lists for this many squares fill the first-level cache.
const MOST_LOW_BITS: u32 = 12;
const MOST_SQUARES: u64 = (1 << 24) - 1;
const PAGE: usize = 64;

#[derive(Default)]
pub(crate) struct Buckets {
    pub(super) size: u32,
    pub(super) low_bits: u32,
    /// Each jump is its end, followed by the low bits of its start.
    slots: Vec<u32>,
    /// For each bucket, its next free slot. At a page's boundary it needs a new page.
    free: Vec<u32>,
    /// For each bucket, the first slot of each of its pages.
    pages: Vec<Vec<u32>>,
}

impl Buckets {
    /// Whether a board fits, and has jumps enough to be worth a table of its squares.
    pub fn suit(size: u64, jumps: u64) -> bool {
        size <= MOST_SQUARES && size <= 64 * (jumps + 1)
    }

    pub(super) fn reset(&mut self, size: u32) {
        self.size = size;
        self.low_bits = size.leading_zeros().min(MOST_LOW_BITS);
        let count = (size >> self.low_bits) as usize + 1;
        self.slots.clear();
        self.free = vec![0; count];
        self.pages = vec![Vec::new(); count];
    }

    /// Adds `[from, to]` pairs of squares in `1..=size`.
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
        for &[from, to] in jumps {
            let bucket = (from >> low_bits) as usize;
            let mut slot = free[bucket];
            if (slot as usize).is_multiple_of(PAGE) {
                slot = slots.len() as u32;
                slots.extend([0; PAGE]);
                self.pages[bucket].push(slot);
            }
            slots[slot as usize] = to << low_bits | from & ((1 << low_bits) - 1);
            free[bucket] = slot + 1;
        }
        self.slots = slots;
    }

    /// The lowest start of any ladder, or the goal. Up to there, nothing beats rolling sixes.
    pub(super) fn lowest_foot(&self) -> u32 {
        let lowest_in = |bucket: usize| {
            let first = (bucket as u32) << self.low_bits;
            let foot = |&jump: &u32| {
                let from = first | jump & ((1 << self.low_bits) - 1);
                if jump >> self.low_bits > from { from } else { self.size }
            };
            let in_page = |page: &[u32]| page.iter().map(foot).fold(self.size, u32::min);
            self.pages(bucket).map(in_page).min().filter(|&foot| foot < self.size)
        };
        (0..self.pages.len()).find_map(lowest_in).unwrap_or(self.size)
    }

    /// No fewer than there are jumps.
    pub(super) fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// The jumps of one bucket, a page at a time.
    pub(super) fn pages(&self, bucket: usize) -> impl Iterator<Item = &[u32]> {
        // Pages ascend, so only the last reaches past the free slot.
        let end = self.free[bucket] as usize;
        self.pages[bucket]
            .iter()
            .map(move |&first| &self.slots[first as usize..end.min(first as usize + PAGE)])
    }
}

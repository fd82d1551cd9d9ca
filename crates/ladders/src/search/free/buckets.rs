//! A board's jumps, grouped by the high bits of their start.
//!
//! Appending to a few hundred lists touches only a few hundred cache lines. The bucket implies
//! most of the start, so a jump fits in 32 bits.

/// The lists for this many squares fill the first-level cache.
const MOST_LOW_BITS: u32 = 12;
const MOST_SQUARES: u64 = (1 << 24) - 1;

#[derive(Default)]
pub(crate) struct Buckets {
    pub(super) size: u32,
    /// The lowest start of any ladder, or the goal. Up to there, nothing beats rolling sixes.
    pub(super) lowest_foot: u32,
    pub(super) low_bits: u32,
    /// Each jump is its end, followed by the low bits of its start.
    pub(super) lists: Vec<Vec<u32>>,
}

impl Buckets {
    /// Whether a board fits, and has jumps enough to be worth a table of its squares.
    pub fn suit(size: u64, jumps: u64) -> bool {
        size <= MOST_SQUARES && size <= 64 * (jumps + 1)
    }

    pub(super) fn reset(&mut self, size: u32, jumps: u64) {
        (self.size, self.lowest_foot) = (size, size);
        self.low_bits = size.leading_zeros().min(MOST_LOW_BITS);
        self.lists.resize_with((size >> self.low_bits) as usize + 1, Vec::new);
        // Otherwise boards that each crowd a different bucket would add up.
        let fair_share = jumps as usize / self.lists.len();
        for list in &mut self.lists {
            list.clear();
            list.shrink_to(4 * fair_share + 64);
        }
    }

    /// Adds `[from, to]` pairs of squares in `1..=size`.
    pub fn extend(&mut self, jumps: &[[u32; 2]]) {
        // Once a ladder is within the first roll, a lower one changes nothing.
        if self.lowest_foot > 7 {
            let feet = jumps.iter().map(|&[from, to]| if to > from { from } else { u32::MAX });
            self.lowest_foot = feet.fold(self.lowest_foot, u32::min);
        }
        let (low_bits, lists) = (self.low_bits, &mut self.lists[..]);
        for &[from, to] in jumps {
            lists[(from >> low_bits) as usize].push(to << low_bits | from & ((1 << low_bits) - 1));
        }
    }

    pub(super) fn jump_count(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }
}

//! The jumps from each square, as linked lists whose first cell is the square's own.
//!
//! Most squares have at most two jumps, so following them is one load. Further cells lie after the
//! squares', in bucket order, so that neighbouring squares have neighbouring cells.

use std::hint::select_unpredictable;

use super::Buckets;
use super::walk::Word;

/// A jump's end, and the rest of its list: 0 for nothing, a square for one last end, or past the
/// squares another cell.
pub(super) type Cell = [u32; 2];

/// Fills `cells` for every square from `first` on, marks in `words` the squares that have
/// jumps, and returns how many cells are in use.
pub(super) fn build(
    buckets: &Buckets,
    first: u32,
    cells: &mut Vec<Cell>,
    words: &mut [Word],
) -> usize {
    let (low_bits, squares) = (buckets.low_bits, buckets.size as usize + 1);
    let needed = squares + buckets.capacity() + 1;
    if cells.len() < needed {
        *cells = Vec::new();
        *cells = vec![[0; 2]; needed];
    }
    let (heads, spare) = cells.split_at_mut(squares);
    let mut spare_used = 0;
    let mut jumps = Vec::new();
    for (bucket, heads) in
        heads.chunks_mut(1 << low_bits).enumerate().skip((first >> low_bits) as usize)
    {
        heads.fill([0; 2]);
        // Copying the pages first lets their cache misses overlap.
        jumps.clear();
        buckets.pages(bucket).for_each(|page| jumps.extend_from_slice(page));
        for &jump in &jumps {
            let head = &mut heads[(jump & ((1 << low_bits) - 1)) as usize];
            // The old head always moves out, and is kept if it was full: no branch to mispredict.
            let is_full = head[1] != 0;
            spare[spare_used] = *head;
            let rest = select_unpredictable(is_full, (squares + spare_used) as u32, head[0]);
            *head = [jump >> low_bits, rest];
            spare_used += usize::from(is_full);
        }
        for (heads, word) in heads.chunks(64).zip(&mut words[(bucket << low_bits) / 64..]) {
            word.has_jumps =
                heads.iter().rev().fold(0, |bits, head| bits * 2 + u64::from(head[0] != 0));
        }
    }
    squares + spare_used
}

//! The jumps from each square, as linked lists whose first cell is the square's own.
//!
//! Most squares have at most one jump, so following it is one load. Further cells lie after the
//! squares', in bucket order, so that neighbouring squares have neighbouring cells.

use super::Buckets;
use super::walk::Word;

/// A jump's end and the next cell of its list. 0 is no square, and no cell.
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
            // The old head always moves out, and is kept if it held a jump: no branch to mispredict.
            let occupied = head[0] != 0;
            spare[spare_used] = *head;
            *head = [
                jump >> low_bits,
                std::hint::select_unpredictable(occupied, (squares + spare_used) as u32, 0),
            ];
            spare_used += usize::from(occupied);
        }
        for (heads, word) in heads.chunks(64).zip(&mut words[(bucket << low_bits) / 64..]) {
            word.has_jumps =
                heads.iter().rev().fold(0, |bits, head| bits * 2 + u64::from(head[0] != 0));
        }
    }
    squares + spare_used
}

//! A priority queue for times that never go backwards: a radix heap.
//!
//! An entry waits in the list of the highest bit in which its time differs from the present.
//! When the present moves on, only the lowest list is dealt out again. That reads and writes
//! memory in order, where a binary heap of a million entries misses the cache at every level.

pub(super) struct Timeline<T> {
    now: u64,
    /// List 0 is due now.
    lists: [Vec<(u64, T)>; 65],
}

impl<T: Ord> Timeline<T> {
    pub fn new() -> Self {
        Self { now: 0, lists: std::array::from_fn(|_| Vec::new()) }
    }

    /// `time` must not be before that of the last entry taken.
    pub fn push(&mut self, time: u64, item: T) {
        let list = u64::BITS - (time ^ self.now).leading_zeros();
        self.lists[list as usize].push((time, item));
    }

    /// Takes the earliest entry and, of those pushed ahead of their time, the greatest.
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.lists[0].is_empty() {
            let lowest = self.lists.iter().position(|list| !list.is_empty())?;
            let mut entries = std::mem::take(&mut self.lists[lowest]);
            self.now = entries.iter().map(|entry| entry.0).min()?;
            entries.drain(..).for_each(|(time, item)| self.push(time, item));
            entries.shrink_to(1024);
            self.lists[lowest] = entries;
            self.lists[0].sort_unstable();
        }
        self.lists[0].pop()
    }
}

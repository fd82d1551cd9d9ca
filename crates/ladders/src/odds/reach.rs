//! Which squares lead to the goal. These questions have yes-or-no answers, so they are settled on
//! the graph and never by comparing a rounded chance with zero.

use crate::{Board, Square};

/// Searches backwards from the goal, and marks the squares from which some rolls win.
///
/// `landings` adds the squares on which a token may land in order to rest on a given one. Only
/// `usable` squares are passed through. Squares are met in order of their fewest rolls.
pub(super) fn winning_squares(
    board: &Board,
    usable: impl Fn(usize) -> bool,
    mut landings: impl FnMut(u32, &mut Vec<u32>),
) -> Vec<bool> {
    let mut wins = vec![false; board.size() as usize + 1];
    wins[board.goal().index()] = true;
    let mut queue = vec![board.goal().0 as u32];
    let (mut next, mut landed) = (0, Vec::new());
    let most = (0..wins.len()).filter(|&square| wins[square] || usable(square)).count();
    while next < queue.len() && queue.len() < most {
        let rest = queue[next];
        next += 1;
        landings(rest, &mut landed);
        for landing in landed.drain(..).map(u64::from) {
            board.for_each_approach(Square(landing), |from, roll| {
                let fresh = !wins[from.index()] && usable(from.index());
                if fresh && board.landing(from, roll) == Some(Square(landing)) {
                    wins[from.index()] = true;
                    queue.push(from.0 as u32);
                }
            });
        }
    }
    wins
}

/// Pairs of numbers, to be looked up by the second.
pub(super) struct Sources(Vec<(u32, u32)>);

impl Sources {
    pub fn new(pairs: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut pairs: Vec<_> = pairs.map(|(from, to)| (to, from)).collect();
        pairs.sort_unstable();
        Self(pairs)
    }

    pub fn of(&self, to: u32) -> impl Iterator<Item = u32> + '_ {
        let rest = &self.0[self.0.partition_point(|pair| pair.0 < to)..];
        rest.iter().take_while(move |pair| pair.0 == to).map(|pair| pair.1)
    }
}

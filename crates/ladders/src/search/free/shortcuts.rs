//! Shortcuts along long chains of jumps, as in parallel list ranking.
//!
//! Following one chain is slow because each load needs the one before. So one square in every 32
//! is a *post*, and the first jump of each square is followed from all posts at once, until each
//! walk meets another post. Free jumps are transitive, so these shortcuts change no answer.

use super::links::Cell;

const SPACING_BITS: u32 = 5;

/// Walks may merge, or circle without meeting a post, so their total length is capped.
const MOST_STEPS_A_SQUARE: usize = 3;

pub(super) struct Shortcuts {
    /// For each block of squares, the post or goal that its post leads to; 0 if none is known.
    leads_to: Vec<u32>,
}

/// Scattered within its block, so that no regular pattern of squares avoids all posts.
fn post_of(block: u32) -> u32 {
    block << SPACING_BITS | block.wrapping_mul(0x9e37_79b1) >> (32 - SPACING_BITS)
}

fn is_post(square: u32) -> bool {
    post_of(square >> SPACING_BITS) == square
}

impl Shortcuts {
    /// Only the `cells` of squares `first..=goal` are looked at.
    pub fn new(cells: &[Cell], first: u32, goal: u32) -> Self {
        let blocks = 0..=goal >> SPACING_BITS;
        let mut leads_to = vec![0; blocks.clone().count()];
        let posts = blocks.map(|block| (block, post_of(block)));
        let mut walks: Vec<(u32, u32)> =
            posts.filter(|(_, post)| (first..=goal).contains(post)).collect();
        let mut steps_left = MOST_STEPS_A_SQUARE * goal as usize;
        while !walks.is_empty() && walks.len() <= steps_left {
            steps_left -= walks.len().max(256).min(steps_left);
            walks.iter_mut().for_each(|(_, at)| *at = cells[*at as usize][0]);
            walks.retain(|&(block, at)| {
                let arrived = is_post(at) || at == goal;
                if arrived {
                    leads_to[block as usize] = at;
                }
                !arrived && at >= first
            });
        }
        Self { leads_to }
    }

    /// The square that `square` certainly leads to, some way on, if it is a post.
    pub fn from(&self, square: u32) -> Option<u32> {
        let to = *self.leads_to.get((square >> SPACING_BITS) as usize)?;
        (is_post(square) && to != 0).then_some(to)
    }
}

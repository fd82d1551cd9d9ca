//! A route, worked out backwards from the goal.
//!
//! The search kept each roll's frontier, and the order in which jumps fired. Whatever led to a
//! square came before it in those records, so one pass back over them finds every step. Its loads
//! do not depend on one another, and so it is quick even where the search was not.

use super::links::{LIST, Links, NONE, SHORTCUT};
use super::shortcuts::Shortcut;
use super::squares::{Group, each};
use super::walk::{BitsetSearch, Mark};
use crate::search::roll_between;
use crate::{Board, Jump, Route, Square, Step};

/// How many heads are loaded, or shortcuts spelled out, at once.
const BATCH: usize = 32;

/// A route in a quarter of the memory, since it may have a million steps and wait to be printed.
pub(crate) struct Trail {
    start: Square,
    /// The rolls that were taken for granted.
    opening: Option<Step>,
    /// From the goal backwards: a square, and the roll that led to it or 0 for a jump.
    steps: Vec<(u32, u32)>,
}

impl Trail {
    pub fn into_route(self) -> Route {
        let mut at = self.opening.map_or(self.start, Step::end);
        let steps = self.steps.into_iter().rev().map(|(square, roll)| {
            let to = Square(square.into());
            let from = std::mem::replace(&mut at, to);
            if roll == 0 {
                Step::Jump(Jump { from, to })
            } else {
                Step::Roll { roll, times: 1, to }
            }
        });
        Route::new(self.start, self.opening.into_iter().chain(steps))
    }
}

struct Tracer<'a> {
    links: &'a Links,
    steps: Vec<(u32, u32)>,
    /// The shortcuts among the steps: the place kept for the end of each one's first jump, that
    /// end, and its number of jumps.
    gaps: Vec<(usize, u32, u32)>,
}

impl BitsetSearch {
    /// A best route, once the search is over, if it was begun with one wanted.
    pub fn trail(&self, board: &Board) -> Option<Trail> {
        self.rolls(board)?;
        let memory = &self.memory;
        let mut tracer = Tracer { links: &memory.links, steps: vec![], gaps: vec![] };
        let mut frontiers = &memory.frontiers[..];
        let mut fired = &memory.squares.fired[..memory.squares.fired_count];
        let mut at = board.goal().0 as u32;
        for Mark { frontier_begin, landed } in memory.marks.iter().rev() {
            let frontier = frontiers.split_off(*frontier_begin as usize..)?;
            let fired = fired.split_off(landed.start as usize..)?;
            let is_barred = memory.squares.is_barred_to_rolls(at);
            let direct = if is_barred { None } else { roll_to(board, frontier, at) };
            let (from, roll) = direct.unwrap_or_else(|| {
                at = tracer.jumps_to(at, fired, landed.len());
                roll_to(board, frontier, at).expect("a roll fired the first jump")
            });
            tracer.steps.push((at, roll));
            at = from;
        }
        if at != self.first {
            tracer.jumps_to(at, fired, 1);
        }
        tracer.fill_gaps();

        let (roll, times) = (board.rules().die().highest(), self.rolls_to_first);
        let opening =
            (times > 0).then_some(Step::Roll { roll, times, to: Square(self.first.into()) });
        Some(Trail { start: board.start(), opening, steps: tracer.steps })
    }
}

/// A square of the frontier, and a roll from there that lands on `to`. High rolls are preferred,
/// so that routes read as runs of them.
fn roll_to(board: &Board, frontier: &[Group], to: u32) -> Option<(u32, u32)> {
    let highest = board.rules().die().highest();
    let lowest = to.saturating_sub(highest);
    // From above `to`, only an overshoot gets there.
    let overshoots = (board.size() as u32 + 1).saturating_sub(highest);
    let is_near = |from: u32| from >= lowest && (from < to || from >= overshoots);
    let groups = frontier
        .iter()
        .filter(|&&(word, _)| word >= lowest / 64 && (word <= to / 64 || word >= overshoots / 64));
    groups
        .flat_map(|&group| each(group))
        .filter(|&from| is_near(from))
        .find_map(|from| Some((from, roll_between(board, Square(from.into()), Square(to.into()))?)))
}

impl Tracer<'_> {
    /// Adds the jumps that lead to `end`, and returns the square where they begin. That is one of
    /// the first `landed` of the `fired` squares.
    fn jumps_to(&mut self, end: u32, fired: &[u32], landed: usize) -> u32 {
        // The earliest, or the way might lead through `end` itself.
        let last = fired.iter().position(|&from| self.leads(self.links.heads[from as usize], end));
        let last = last.expect("a jump led here");
        let (mut at, mut place) = (fired[last], last);
        self.add(at, end);
        let mut unread = last;
        while place >= landed {
            let batch = unread.saturating_sub(BATCH)..unread;
            assert!(!batch.is_empty(), "a jump led here");
            unread = batch.start;
            let mut heads = [[0; 2]; BATCH];
            for (head, &square) in heads.iter_mut().zip(&fired[batch.clone()]) {
                *head = self.links.heads[square as usize];
            }
            for (&head, index) in heads.iter().zip(batch).rev() {
                if place >= landed && self.leads(head, at) {
                    self.add(fired[index], at);
                    (at, place) = (fired[index], index);
                }
            }
        }
        at
    }

    #[inline]
    fn leads(&self, [first, second]: [u32; 2], to: u32) -> bool {
        let is_linked = (LIST..NONE).contains(&second);
        (first == to) | (second == to) || is_linked && self.links.ends(&second).contains(&to)
    }

    fn add(&mut self, from: u32, to: u32) {
        self.steps.push((to, 0));
        let [_, link] = self.links.heads[from as usize];
        if (SHORTCUT..NONE).contains(&link)
            && let Shortcut { first, jumps } = self.links.shortcuts[(link - SHORTCUT) as usize]
            && first != to
        {
            self.steps.resize(self.steps.len() + jumps as usize - 1, (0, 0));
            self.gaps.push((self.steps.len() - 1, first, jumps));
        }
    }

    /// Walks the shortcuts jump by jump, many in step.
    fn fill_gaps(&mut self) {
        let mut walks = Vec::new();
        while !(walks.is_empty() && self.gaps.is_empty()) {
            walks.extend(self.gaps.drain(self.gaps.len().saturating_sub(BATCH - walks.len())..));
            for (place, at, jumps) in &mut walks {
                self.steps[*place].0 = *at;
                *at = self.links.heads[*at as usize][0];
                (*place, *jumps) = (*place - 1, *jumps - 1);
            }
            walks.retain(|&(_, _, jumps)| jumps > 1);
        }
    }
}

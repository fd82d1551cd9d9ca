//! Searches whose queue fills with copies of the same squares.
//!
//! Their answers would be right, if they ever came. The copies are counted and not made.

use std::collections::BTreeMap;

use super::{FORCED, Flaw, Mistake, Spec, example};
use crate::learn::event::Event;
use crate::learn::graph::Graph;
use crate::learn::listing::{Listing, QUEUE_LISTING};
use crate::learn::run::{Outcome, Run};
use crate::{Judge, Result};

pub const UNMARKED_JUMP_ENDS: Mistake = Mistake(&Spec {
    name: "unmarked-jump-ends",
    summary: "queues the end of a jump with no visited test",
    explanation: "Each landing on a snake queues its tail once more, and each copy lands on the \
        snake again. With a few snakes close together the queue grows exponentially, and with no \
        route it never empties.",
    fix: "Follow the jump first, then test and mark the square where the token rests, \
        whether it came by a jump or not.",
    example: example(Judge::BAEKJOON, 100, &[(6, 2), (7, 3), (8, 4), (9, 5), (98, 99)]),
    applies: FORCED,
    listing: Listing {
        pseudocode: &[
            "queue = [start]; mark start",
            "while the queue is not empty: take its first square",
            "  for each roll: if it lands on a jump, queue the jump's end",
            "    otherwise, if that square is new: mark it and queue it",
            "return the rolls to the goal",
        ],
        ..QUEUE_LISTING
    },
    flaw: Flaw::Copies(Guard::PlainSquares),
});

pub const MARKS_ON_REMOVAL: Mistake = Mistake(&Spec {
    name: "marks-on-removal",
    summary: "marks a square only when it leaves the queue",
    explanation: "Until a square is taken out, every square before it queues it again, and each \
        copy does the same to the squares after it. The queue holds a copy for each way of \
        getting there.",
    fix: "Mark a square when you queue it, or skip it on removal if it is marked \
        already.",
    example: example(Judge::LEETCODE, 400, &[]),
    applies: FORCED,
    listing: Listing {
        pseudocode: &[
            "queue = [start]",
            "while the queue is not empty: take its first square, and mark it",
            "  for each roll: end = where the token rests",
            "    if end is not marked: queue it",
            "return the rolls to the goal",
        ],
        ..QUEUE_LISTING
    },
    flaw: Flaw::Copies(Guard::OnRemoval),
});

pub const NO_MARKS: Mistake = Mistake(&Spec {
    name: "no-marks",
    summary: "goes on from the same square again and again",
    example: example(Judge::LEETCODE, 100, &[]),
    explanation: "Each repeat leads to repeats of the squares after it, so the cost multiplies \
        with each roll of the answer.",
    fix: "Mark each square when you first reach it, and skip one that is marked.",
    applies: FORCED,
    listing: QUEUE_LISTING
        .edited(&[(0, "queue = [start]"), (3, "    queue the square where it rests")]),
    flaw: Flaw::Copies(Guard::Never),
});

/// A queue that has held this many entries has used up a judge's time or memory.
const MOST_ENTRIES: u64 = 10_000_000;

/// When a square that has been queued is kept from being queued again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guard {
    /// Unless it is reached by a jump.
    PlainSquares,
    /// Once it has left the queue. The copies that are counted are only those with the same rolls.
    OnRemoval,
    Never,
}

pub(super) fn search(graph: &Graph, run: &mut Run, guard: Guard) -> Result<Outcome> {
    let board = graph.board;
    let mut is_marked = vec![false; board.size() as usize + 1];
    let (mut copies, mut entries, mut rolls) = (BTreeMap::from([(board.start(), 1u64)]), 1u64, 0);
    run.begin_at(board.start());
    while run.value(board.goal()).is_none() && !copies.is_empty() {
        // A search that goes on for longer than there are squares is going round in circles.
        if entries > MOST_ENTRIES.max(20 * board.size()) || rolls > board.size() {
            let work = entries.max(MOST_ENTRIES).saturating_mul(6);
            return Ok(Outcome { work, runs_away: true, ..run.bare_outcome(None) });
        }
        rolls += 1;
        let mut next = BTreeMap::new();
        for (step, count) in copies
            .iter()
            .flat_map(|(&from, &count)| graph.rolls(from).map(move |step| (step, count)))
        {
            run.try_move(step, rolls)?;
            let is_jump =
                step.roll.and_then(|roll| board.landing(step.from, roll)) != Some(step.to);
            let added = match guard {
                Guard::PlainSquares if !is_jump => {
                    u64::from(!std::mem::replace(&mut is_marked[step.to.index()], true))
                }
                Guard::OnRemoval if run.value(step.to) != Some(rolls) => 0,
                _ => count,
            };
            if added > 0 {
                *next.entry(step.to).or_insert(0) += added;
            }
        }
        copies = next;
        let queued = copies.values().sum();
        entries += queued;
        run.note(
            Event::Copied { rolls, entries: queued, squares: copies.len() },
            None,
            copies.keys().copied(),
        );
    }
    let faces = board.rules().die().faces().len() as u64;
    Ok(Outcome { work: (entries - copies.values().sum::<u64>()) * faces, ..run.outcome() })
}

//! A queue and a distance array.
//!
//! A square goes back on the queue whenever its number improves, so nothing depends on the order
//! in which squares come off. When the queue is empty no move can improve any square, and then
//! every number is the true one. This is Bellman and Ford's algorithm with a queue.

use std::collections::VecDeque;

use super::{FROM_START, Listing, MethodSpec};
use crate::Result;
use crate::learn::graph::Graph;
use crate::learn::run::{Outcome, Run};
use crate::words::{answer, counted};

pub(super) const METHOD: MethodSpec = MethodSpec {
    name: "relax",
    summary: "a queue and a distance array; a square rejoins the queue when it improves",
    listing: Listing {
        pseudocode: &[
            "best[start] = 0; queue = [start]",
            "while the queue is not empty: take its first square",
            "  for each roll (cost 1) and free jump (cost 0):",
            "    if best[square] + cost < best[end]: lower it, and queue end",
            "return best[goal]",
        ],
        table_name: FROM_START,
        queue_name: "queue",
    },
    time: "O(D·(N + J)) without free jumps, and at worst N times that with them",
    space: "O(N + J)",
    reason: "With rolls alone the queue is in order and each square joins it once. A free jump \
        can improve a square that has left it, and then all that follows is done again.",
    search,
};

fn search(graph: &Graph, run: &mut Run) -> Result<Outcome> {
    let (start, goal) = (graph.board.start(), graph.board.goal());
    let mut queue = VecDeque::from([start]);
    let mut is_queued = vec![false; graph.board.size() as usize + 1];
    run.begin_at(start);
    run.show(0, Some(start), [start], |_| format!("Square {start} takes 0 rolls, and is queued."));
    while let Some(square) = queue.pop_front() {
        is_queued[square.index()] = false;
        let rolls = run.value(square).unwrap_or_default();
        for step in graph.moves(square) {
            if run.try_move(step, rolls + step.cost())? && !is_queued[step.to.index()] {
                is_queued[step.to.index()] = true;
                queue.push_back(step.to);
            }
        }
        run.show(if run.has_news() { 3 } else { 2 }, Some(square), queue.iter().copied(), |new| {
            let new = new.unwrap_or_else(|| "nothing".to_owned());
            format!("Square {square} takes {}. Its moves improve {new}.", counted(rolls, "roll"))
        });
    }
    let outcome = run.outcome();
    run.show(4, Some(goal), [], |_| {
        format!("The queue is empty. The answer is {}.", answer(outcome.rolls()))
    });
    Ok(outcome)
}

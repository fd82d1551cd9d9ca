//! Dijkstra's shortest path, with a roll weighing 1 and a free jump 0.
//!
//! No weight is negative, so the unfinished square with the lowest number cannot be improved: any
//! other way to it passes a square that is no better. With only these two weights the heap is
//! more than is needed, and breadth-first search does the same without its logarithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{FROM_START, Listing, MethodSpec};
use crate::Result;
use crate::learn::graph::{Graph, Move};
use crate::learn::run::{Outcome, Run};

pub(in crate::learn) const PSEUDOCODE: [&str; 6] = [
    "best[start] = 0; heap = [start]",
    "while the heap is not empty: take the square with the least best",
    "  if it is the goal: return best[goal]",
    "  for each roll (weight 1) and free jump (weight 0):",
    "    if best[square] + weight < best[end]: lower it, and push end",
    "return no route",
];

pub(in crate::learn) const LISTING: Listing =
    Listing { pseudocode: &PSEUDOCODE, table_name: FROM_START, queue_name: "heap" };

pub(super) const METHOD: MethodSpec = MethodSpec {
    name: "dijkstra",
    summary: "shortest path on a weighted graph: a roll weighs 1 and a free jump 0",
    listing: LISTING,
    time: "O(D·(N + J) + N log N)",
    space: "O(N + J)",
    reason: "A square is finished once and its moves are tried once. It enters the heap at most \
        twice, and the heap takes log N for each.",
    search: |graph, run| search(graph, run, Move::cost),
};

pub(in crate::learn) fn search(
    graph: &Graph,
    run: &mut Run,
    weight: impl Fn(Move) -> u64,
) -> Result<Outcome> {
    let (start, goal) = (graph.board.start(), graph.board.goal());
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    run.begin_at(start);
    run.show(0, Some(start), [start], |_| format!("Square {start} is at distance 0."));
    while let Some((Reverse(distance), square)) = heap.pop() {
        if run.value(square) != Some(distance) {
            continue; // It was pushed again with a better number, and is finished.
        }
        if square == goal {
            let waiting = heap.iter().map(|entry| entry.1);
            run.show(2, Some(goal), waiting, |_| {
                format!("The goal is the nearest square left, at distance {distance}.")
            });
            return Ok(run.outcome());
        }
        for step in graph.moves(square) {
            let further = distance + weight(step);
            if run.try_move(step, further)? {
                heap.push((Reverse(further), step.to));
            }
        }
        run.show(if run.has_news() { 4 } else { 3 }, Some(square), heap.iter().map(|entry| entry.1), |new| {
            let new = new.unwrap_or_else(|| "nothing".to_owned());
            format!("Square {square} is the nearest left, at distance {distance}. It improves {new}.")
        });
    }
    run.show(5, None, [], |_| {
        "The heap is empty and the goal was never in it: no route.".to_owned()
    });
    Ok(run.outcome())
}

//! One mark for both landing on a square and jumping to it.

use std::collections::VecDeque;

use super::{Example, MistakeSpec};
use crate::learn::graph::{Graph, Move};
use crate::learn::methods::{FROM_START, Listing};
use crate::learn::run::{Outcome, Run, search};
use crate::{Judge, Result};

pub(super) const MISTAKE: MistakeSpec = MistakeSpec {
    name: "one-visited-mark",
    summary: "one visited mark for landing on a square and for jumping to it",
    explanation: "Landing on a square takes its jump, but being carried to it does not. These are \
        different events, and with one mark for both, whichever comes first shuts out \
        the other.",
    fix: "Follow the jump first, then test and mark only the square where the token rests.",
    example: Example { judge: Judge::LEETCODE, size: 25, jumps: &[(2, 8), (8, 25)] },
    applies: |board, _| !board.rules().chain(),
    listing: Listing {
        pseudocode: &[
            "queue = [start]; mark start",
            "while the queue is not empty: take its first square",
            "  for each roll: if the square it lands on is marked, skip it",
            "    mark that square and the end of its jump; queue the end",
            "return the rolls to the goal",
        ],
        table_name: FROM_START,
        queue_name: "queue",
    },
    solve: |board, recording| search(board, recording, mark_both),
};

fn mark_both(graph: &Graph, run: &mut Run) -> Result<Outcome> {
    let (board, start) = (graph.board, graph.board.start());
    let mut marked = vec![false; board.size() as usize + 1];
    marked[start.index()] = true;
    let mut queue = VecDeque::from([start]);
    run.begin_at(start);
    run.show(0, Some(start), [start], |_| format!("The token starts on {start}, which is marked."));
    while let Some(from) = queue.pop_front().filter(|_| run.value(board.goal()).is_none()) {
        let rolls = run.value(from).unwrap_or_default() + 1;
        let mut shut_out = None;
        for roll in board.rules().die().rolls() {
            run.count_move()?;
            let Some(landing) = board.landing(from, roll) else { continue };
            let was_marked = std::mem::replace(&mut marked[landing.index()], true);
            for &to in graph.ends(landing) {
                if was_marked {
                    shut_out = shut_out.or(run.value(to).is_none().then_some((landing, to)));
                } else if run.improve(to, rolls, Move { from, to, roll: Some(roll) }) {
                    marked[to.index()] = true;
                    queue.push_back(to);
                }
            }
        }
        run.show(
            if shut_out.is_some() { 2 } else { 3 },
            Some(from),
            queue.iter().copied(),
            |new| {
                let missed = shut_out.map(|(landing, to)| {
                    format!(" It skips {landing} as marked, and so misses {to}.")
                });
                let new = new.unwrap_or_else(|| "nothing new".to_owned());
                format!(
                    "From {from}, roll number {rolls} reaches {new}.{}",
                    missed.unwrap_or_default()
                )
            },
        );
    }
    Ok(run.outcome())
}

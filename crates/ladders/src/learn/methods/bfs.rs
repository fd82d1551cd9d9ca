//! Breadth-first search by rolls.
//!
//! The frontier holds the squares that take exactly `rolls` rolls. Every roll costs the same, so
//! the first time a square is reached is the best, and no square is looked at twice. A free jump
//! costs no roll, so its end joins the same frontier. Putting it in the next one, as a plain
//! queue would, counts the jump as a roll.

use super::{FROM_START, Listing, MethodSpec};
use crate::Result;
use crate::learn::graph::Graph;
use crate::learn::run::{Outcome, Run};
use crate::words::counted;

pub(in crate::learn) const PSEUDOCODE: [&str; 9] = [
    "frontier = [start]; rolls = 0",
    "while the frontier is not empty:",
    "  add the new ends of free jumps to the frontier",
    "  if the goal is in the frontier: return rolls",
    "  for each square in the frontier and each roll:",
    "    end = where the token rests after that roll",
    "    if end is new: mark it and add it to next",
    "  frontier = next; rolls += 1",
    "return no route",
];

pub(in crate::learn) const LISTING: Listing =
    Listing { pseudocode: &PSEUDOCODE, table_name: FROM_START, queue_name: "frontier" };

pub(super) const METHOD: MethodSpec = MethodSpec {
    name: "bfs",
    summary: "breadth-first search: all that one roll reaches, then all that two do",
    listing: LISTING,
    time: "O(D·(N + J))",
    space: "O(N + J)",
    reason: "A square joins the frontier once, and its rolls and jumps are tried once.",
    search,
};

pub(in crate::learn) fn search(graph: &Graph, run: &mut Run) -> Result<Outcome> {
    search_within(graph, run, u64::MAX)
}

pub(in crate::learn) fn search_within(
    graph: &Graph,
    run: &mut Run,
    most_rolls: u64,
) -> Result<Outcome> {
    let (start, goal) = (graph.board.start(), graph.board.goal());
    let mut frontier = vec![start];
    run.begin_at(start);
    run.show(0, Some(start), [start], |_| format!("The token starts on {start}, after 0 rolls."));
    for rolls in 0.. {
        let mut index = 0;
        while let Some(&square) = frontier.get(index) {
            index += 1;
            for jump in graph.free_jumps(square) {
                if run.try_move(jump, rolls)? {
                    frontier.push(jump.to);
                }
            }
            if run.has_news() {
                run.show(2, Some(square), frontier.iter().copied(), |new| {
                    format!(
                        "From {square}, no further roll is needed to reach {}.",
                        new.unwrap_or_default()
                    )
                });
            }
        }
        if run.value(goal).is_some() {
            run.show(3, Some(goal), frontier, |_| {
                format!(
                    "The goal, {goal}, is in the frontier: the answer is {}.",
                    counted(rolls, "roll")
                )
            });
            break;
        }
        if frontier.is_empty() || rolls == most_rolls {
            run.show(8, None, frontier, |_| {
                "The search stops without the goal: no route.".to_owned()
            });
            break;
        }

        let mut next = Vec::new();
        for (index, &square) in frontier.iter().enumerate() {
            for step in graph.rolls(square) {
                if run.try_move(step, rolls + 1)? {
                    next.push(step.to);
                }
            }
            let waiting = frontier[index + 1..].iter().chain(&next).copied();
            run.show(if run.has_news() { 6 } else { 5 }, Some(square), waiting, |new| {
                let new = new.unwrap_or_else(|| "nothing new".to_owned());
                format!("From {square}, roll number {} reaches {new}.", rolls + 1)
            });
        }
        frontier = next;
        run.show(7, None, frontier.iter().copied(), |_| {
            let squares = counted(frontier.len() as u64, "new square");
            format!("After {} the frontier is {squares}.", counted(rolls + 1, "roll"))
        });
    }
    Ok(run.outcome())
}

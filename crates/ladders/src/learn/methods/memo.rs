//! Recursion over the rolls and the free jumps, with a table of the rolls still to go.
//!
//! A snake can lead back to a square whose call has not returned. Recursing into it would never
//! end, so the call uses whatever the table says, which on the first pass is "unknown". That can
//! store a number that is too high, so the pass is repeated until it changes nothing.
//!
//! Calls return in the same order every time, so later passes just go through that order again.
//! The calls are kept on a stack of our own: a million squares would overflow the real one.

use super::{Listing, MethodSpec};
use crate::learn::graph::{Graph, Move};
use crate::learn::run::{Outcome, Run};
use crate::words::{answer, counted};
use crate::{Result, Square};

pub(in crate::learn) const PSEUDOCODE: [&str; 7] = [
    "to_go[goal] = 0",
    "visit(square):",
    "  if it is the goal, or was visited in this pass: return",
    "  visit the end of each free jump and each roll",
    "  lower to_go[square] to the least cost + to_go[end]",
    "repeat visit(start) until a pass improves nothing",
    "return to_go[start]",
];

pub(in crate::learn) const LISTING: Listing =
    Listing { pseudocode: &PSEUDOCODE, table_name: "rolls to the goal", queue_name: "open calls" };

pub(super) const METHOD: MethodSpec = MethodSpec {
    name: "memo",
    summary: "recursion with a table, repeated until no loop improves it",
    listing: LISTING,
    time: "O(D·(N + J)) a pass, and at worst N passes",
    space: "O(D·N + J), mostly for the stack",
    reason: "A pass visits each square once. A move back to a call that is still open sees an \
        old number, so each such move on the best route costs another pass; the last only confirms.",
    search,
};

enum Task {
    Call(Square),
    /// Its calls have all returned.
    Return(Square),
}

fn search(graph: &Graph, run: &mut Run) -> Result<Outcome> {
    let returns = first_pass(graph, run)?;
    while later_pass(graph, run, &returns)? {}
    Ok(finish(graph, run))
}

pub(in crate::learn) fn finish(graph: &Graph, run: &mut Run) -> Outcome {
    let outcome = run.backward_outcome();
    run.show(6, Some(graph.board.start()), [], |_| {
        format!("The table gives {}.", answer(outcome.rolls()))
    });
    outcome
}

/// Returns the squares in the order that their calls returned.
pub(in crate::learn) fn first_pass(graph: &Graph, run: &mut Run) -> Result<Vec<Square>> {
    let goal = graph.board.goal();
    run.next_pass();
    run.begin_at(goal);
    run.show(0, Some(goal), [], |_| {
        format!("The goal, {goal}, has 0 rolls to go. The rest are unknown.")
    });
    let mut visited = vec![false; graph.board.size() as usize + 1];
    visited[goal.index()] = true;
    let mut tasks = vec![Task::Call(graph.board.start())];
    let (mut open, mut returns) = (Vec::new(), Vec::new());
    while let Some(task) = tasks.pop() {
        match task {
            Task::Call(square) if visited[square.index()] => {}
            Task::Call(square) => {
                visited[square.index()] = true;
                open.push(square);
                tasks.push(Task::Return(square));
                let ends = graph.moves(square).rev().map(|step| step.to);
                tasks.extend(ends.filter(|end| !visited[end.index()]).map(Task::Call));
                run.show(3, Some(square), open.iter().rev().copied(), |_| {
                    format!("Square {square} asks the ends of its moves how far they have to go.")
                });
            }
            Task::Return(square) => {
                open.pop();
                returns.push(square);
                if !lower(graph, run, square, &open)? {
                    run.show(4, Some(square), open.iter().rev().copied(), |_| {
                        format!("No move from {square} is known to reach the goal.")
                    });
                }
            }
        }
    }
    run.show(5, None, [], |_| "Pass 1 is over.".to_owned());
    Ok(returns)
}

/// Says whether anything improved.
fn later_pass(graph: &Graph, run: &mut Run, returns: &[Square]) -> Result<bool> {
    let number = run.next_pass();
    let mut improved = false;
    for &square in returns {
        improved |= lower(graph, run, square, &[])?;
    }
    run.show(5, None, [], |_| {
        format!("Pass {number} improved {}.", if improved { "the table" } else { "nothing" })
    });
    Ok(improved)
}

/// Gives `square` the best of its moves, and says whether that is an improvement.
fn lower(graph: &Graph, run: &mut Run, square: Square, open: &[Square]) -> Result<bool> {
    let mut best: Option<(u64, Move)> = None;
    graph.moves(square).try_for_each(|step| {
        if let Some(to_go) = run.value(step.to).map(|rolls| rolls + step.cost())
            && best.is_none_or(|(least, _)| to_go <= least)
        {
            best = Some((to_go, step));
        }
        run.count_move()
    })?;
    let Some((rolls, step)) = best.filter(|&(rolls, step)| run.improve(square, rolls, step)) else {
        return Ok(false);
    };
    run.show(4, Some(square), open.iter().rev().copied(), |_| {
        format!("Square {square} has {} to go, by way of {}.", counted(rolls, "roll"), step.to)
    });
    Ok(true)
}

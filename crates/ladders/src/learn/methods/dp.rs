//! The left-to-right table.
//!
//! Landing on a square takes one roll more than the best of the six before it, and a ladder
//! carries that number forward to its top. One pass is right if the best route only goes up. A
//! snake carries a number back to a square whose successors are already filled in, so the pass
//! is repeated until it changes nothing: once for each snake on the best route to any square.

use super::{FROM_START, Listing, MethodSpec};
use crate::learn::graph::{Graph, Move};
use crate::learn::run::{Outcome, Run};
use crate::words::{answer, counted};
use crate::{Result, Square};

pub(in crate::learn) const PSEUDOCODE: [&str; 7] = [
    "best[start] = 0",
    "repeat:",
    "  for each square, left to right:",
    "    rolls = 1 + the least best[square - roll]",
    "    lower best[] to rolls wherever landing there can end",
    "until a pass improves nothing",
    "return best[goal]",
];

pub(in crate::learn) const LISTING: Listing = Listing {
    pseudocode: &PSEUDOCODE,
    table_name: FROM_START,
    queue_name: "squares one roll before",
};

pub(super) const METHOD: MethodSpec = MethodSpec {
    name: "dp",
    summary: "a left-to-right table, repeated until no snake improves it",
    listing: LISTING,
    time: "O(D·N + J) a pass, and at worst a pass for each snake",
    space: "O(N + J)",
    reason: "A pass looks back D squares from each square near a change. A snake that helps \
        changes a square that the pass has left behind, so it costs another; the last pass only \
        confirms.",
    search,
};

fn search(graph: &Graph, run: &mut Run) -> Result<Outcome> {
    begin(graph, run);
    while pass(graph, run, |_, _| true)? {}
    Ok(finish(graph, run))
}

pub(in crate::learn) fn begin(graph: &Graph, run: &mut Run) {
    let start = graph.board.start();
    run.begin_at(start);
    run.show(0, Some(start), [], |_| {
        format!("Square {start} takes 0 rolls. The rest are unknown.")
    });
}

pub(in crate::learn) fn finish(graph: &Graph, run: &mut Run) -> Outcome {
    let outcome = run.outcome();
    run.show(6, Some(graph.board.goal()), [], |_| {
        format!("The table gives {}.", answer(outcome.rolls()))
    });
    outcome
}

/// Says whether anything improved. A number is carried from a square only to ends that `carries`.
pub(in crate::learn) fn pass(
    graph: &Graph,
    run: &mut Run,
    carries: fn(Square, Square) -> bool,
) -> Result<bool> {
    let (board, die) = (graph.board, graph.board.rules().die());
    let number = run.next_pass();
    let mut improved = false;
    let mut next_unaffected = 0;
    // Going a little past the last square takes in the rolls that overshoot.
    for target in 0..=board.size() + u64::from(die.highest()) {
        let square = Square(target.min(board.size()));
        // Only a number that has changed since the last pass looked can change the next six.
        if target >= next_unaffected && !run.changed_lately(square) {
            run.count_move()?;
            continue;
        }
        let before =
            die.rolls().filter_map(|roll| Some((Square(target.checked_sub(roll.into())?), roll)));
        let before = before.filter(|(from, _)| from.0 <= board.size());
        let mut best = None;
        for (from, roll) in before.clone() {
            run.count_move()?;
            if let (Some(rolls), Some(landing)) = (run.value(from), board.landing(from, roll)) {
                best = best.into_iter().chain([(rolls + 1, from, roll, landing)]).min();
            }
        }
        if let Some((rolls, from, roll, landing)) = best {
            for &to in graph.ends(landing).iter().filter(|&&to| carries(landing, to)) {
                improved |= run.improve(to, rolls, Move { from, to, roll: Some(roll) });
            }
        }
        if run.changed_lately(square) {
            next_unaffected = target + 1 + u64::from(die.highest());
        }
        if let Some(rolls) = run.value(square) {
            for jump in graph.free_jumps(square).filter(|jump| carries(square, jump.to)) {
                improved |= run.try_move(jump, rolls)?;
            }
        }
        if run.has_news() {
            run.show(4, Some(square), before.map(|(from, _)| from), |new| {
                let new = new.unwrap_or_default();
                match best {
                    Some((rolls, from, _, landing)) => format!(
                        "Landing on {landing} takes {}, one more than {from}. That improves {new}.",
                        counted(rolls, "roll")
                    ),
                    None => format!("Free jumps from {square} improve {new}."),
                }
            });
        }
    }
    run.show(5, None, [], |_| {
        format!("Pass {number} improved {}.", if improved { "the table" } else { "nothing" })
    });
    Ok(improved)
}

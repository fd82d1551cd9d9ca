//! What stops a token that cannot reach the goal.

use serde::Serialize;

use crate::game::moves::Arrival;
use crate::words::joined;
use crate::{Board, Square};

const MOST_ROLLS_TOLD: usize = 12;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Wall {
    /// The square from which the wall is seen.
    furthest: u64,
    /// The squares in reach from there whose forced jumps turn the token away.
    squares: Vec<u64>,
    pub sentence: String,
    /// What each roll does from there.
    pub rolls: Vec<String>,
}

impl Wall {
    /// `furthest` is the highest square below the goal that the token can rest on, if any is.
    pub fn new(board: &Board, furthest: Option<Square>) -> Self {
        let from = furthest.unwrap_or(board.start());
        let (mut squares, mut rolls) = (Vec::new(), Vec::new());
        let faces = board.rules().die().rolls();
        for roll in faces.clone().take(MOST_ROLLS_TOLD) {
            let result = match board.landing(from, roll) {
                None => "is spent, and nothing moves".to_owned(),
                Some(landing) if board.choices(landing, Arrival::Roll).may_rest => {
                    format!("lands on {landing}, which does not lead to the goal")
                }
                Some(landing) => {
                    squares.push(landing.0);
                    format!(
                        "lands on {landing} and is carried to {}",
                        joined(board.moves(from, roll), "")
                    )
                }
            };
            rolls.push(format!("a {roll} {result}"));
        }
        rolls.extend(
            (faces.len() > MOST_ROLLS_TOLD).then(|| "and so on for the higher rolls".to_owned()),
        );
        squares.sort_unstable();
        squares.dedup();

        let goal = board.goal();
        let sentence = match (furthest, &squares[..]) {
            (None, _) => format!(
                "The token starts beyond the goal, {goal}, and nothing brings it back there."
            ),
            _ if !board.choices(goal, Arrival::Roll).may_rest => {
                format!(
                    "The goal, {goal}, has a forced jump, so a token that lands on it is carried \
                     off. It gets as far as {from}."
                )
            }
            (_, []) => format!(
                "The token gets as far as {from}, and no roll from there leads on to {goal}."
            ),
            _ => format!(
                "The token gets as far as {from}. Beyond it, the forced jumps on {} make a wall.",
                joined(&squares, ", ")
            ),
        };
        Self { furthest: from.0, squares, sentence, rolls }
    }
}

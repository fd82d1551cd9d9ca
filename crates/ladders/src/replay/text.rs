//! A replay, a roll a line.

use super::{Move, Replay};
use crate::game::moves::Arrival;
use crate::words::{counted, in_words};
use crate::{Board, Square};

/// The replay and, for one player from the start, how it compares with the fewest rolls.
pub fn replay_text(replay: &Replay, board: &Board) -> String {
    let is_alone = replay.ends.len() == 1;
    let (mut text, mut squares) = (String::new(), replay.ends.clone());
    for made in &replay.moves {
        if !is_alone {
            text.extend(
                made.skipped.iter().map(|it| format!("player {it}: sit out the lost turn\n")),
            );
            text += &format!("player {}: ", made.player);
        }
        let from = std::mem::replace(&mut squares[made.player - 1], made.to);
        text += &move_text(made, from, board);
    }
    let (rolls, goal) = (counted(replay.rolls, "roll"), board.goal());
    text += &match replay.winner {
        Some(_) if is_alone => format!("That wins, in {rolls}"),
        Some(winner) => format!("Player {winner} wins, after {rolls} in all"),
        None => {
            let tokens = if is_alone { "token is" } else { "tokens are" };
            let ends = in_words(&replay.ends, "and");
            format!("No win: after {rolls} the {tokens} on {ends}, not on {goal}")
        }
    };
    if replay.unused_rolls > 0 {
        text += &format!(", with {} left over", replay.unused_rolls);
    }
    let is_from_start = is_alone && replay.moves[0].landed == Some(board.start());
    let comparison = match is_from_start.then(|| board.fewest_rolls()) {
        Some(Ok(Some(fewest))) if replay.wins && fewest == replay.rolls => ".\nNo fewer rolls can.",
        Some(Ok(Some(fewest))) => &format!(".\nThe fewest that win is {fewest}."),
        Some(Ok(None)) => ".\nNo rolls win this board.",
        Some(Err(_)) | None => ".",
    };
    text + comparison
}

fn move_text(made: &Move, from: Square, board: &Board) -> String {
    let to = made.to;
    let mut text = match (made.roll, made.landed) {
        (None, square) => format!("start on {}", square.unwrap_or(to)),
        (Some(roll), Some(square)) => format!("roll {roll}, move to {square}"),
        (Some(roll), None) if made.third_in_a_row => {
            let verb = if to == from { "stay on" } else { "go back to" };
            format!("roll {roll}, the third in a row: {verb} {to}")
        }
        (Some(roll), None) => format!("roll {roll}, which is spent: stay on {to}"),
    };
    for jump in &made.jumps {
        text += &format!(", {} the {} to {}", jump.verb(), jump.noun(), jump.to);
    }
    if let (Some(_), Some(jump)) = (made.landed, board.jumps_from(to).last()) {
        let arrival = match made.roll {
            _ if !made.jumps.is_empty() => Arrival::Jump,
            None => Arrival::Start,
            Some(_) => Arrival::Roll,
        };
        let reason = match arrival {
            _ if !board.choices(to, arrival).jumps.is_empty() => "by choice",
            Arrival::Start => "as no roll landed there",
            _ => "as jumps do not chain",
        };
        text += &format!(" (not taking the {} to {}, {reason})", jump.noun(), jump.to);
    }
    if !made.captures.is_empty() {
        let noun = if made.captures.len() == 1 { "player" } else { "players" };
        let (players, start) = (in_words(&made.captures, "and"), board.start());
        text += &format!(", send {noun} {players} back to {start}");
    }
    text + if made.loses_turn { ", lose a turn\n" } else { "\n" }
}

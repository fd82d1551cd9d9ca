//! Where given rolls really take the tokens.

mod choose;
mod text;

use serde::{Deserialize, Serialize};

use self::choose::Chooser;
pub use self::text::replay_text;
use crate::error::Change;
use crate::game::moves::Arrival;
use crate::game::turn::{Then, Throw, Token};
use crate::odds::Table;
use crate::{Board, Error, Jump, Result, Square};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReplayRequest {
    /// In the order thrown. Each goes to whoever has the die.
    pub rolls: Vec<u32>,
    /// By default one for each head start, or else 1.
    pub players: Option<u32>,
    /// The square on which each seat begins. Empty if all begin on the start.
    pub head_start: Vec<u64>,
}

/// A game played with given rolls. Players are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replay {
    /// Whether a token came to rest on the goal.
    pub wins: bool,
    /// How many of the rolls were played, which is fewer than all if the game was won early.
    pub rolls: u64,
    pub unused_rolls: usize,
    /// Where the token is at the end. Of several, it is the winner's or else the last to move.
    pub end: Square,
    /// The placing of each token, which has no roll, and then a move for each roll.
    pub moves: Vec<Move>,
    pub winner: Option<usize>,
    /// Where each token is at the end.
    pub ends: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Move {
    pub roll: Option<u32>,
    /// Before any jump. `None` if the roll landed nowhere.
    pub landed: Option<Square>,
    pub jumps: Vec<Jump>,
    pub to: Square,
    pub player: usize,
    pub third_in_a_row: bool,
    pub loses_turn: bool,
    /// The players that it sends to the start.
    pub captures: Vec<usize>,
    /// The players who sat out a lost turn just before it.
    #[serde(skip)]
    skipped: Vec<usize>,
}

/// Plays the rolls until they run out or the game is won.
///
/// Where jumps are optional, one player makes the choices that win soonest or, if none win, those
/// that end nearest the goal. Several players each follow the best
/// [policy](crate::odds::Odds::policy).
///
/// ```
/// use ladders::replay::{ReplayRequest, replay};
///
/// let request = ReplayRequest { rolls: vec![4, 2], ..Default::default() };
/// let game = replay(&ladders::Board::built_in("classic")?, &request)?;
/// assert_eq!((game.wins, game.end.number()), (false, 6)); // up to 14, down from 16
/// # Ok::<(), ladders::Error>(())
/// ```
///
/// # Errors
///
/// The die cannot show one of the rolls, or optional jumps give over ten million choices.
pub fn replay(board: &Board, request: &ReplayRequest) -> Result<Replay> {
    let ReplayRequest { rolls, players, head_start } = request;
    let Table { starts, .. } =
        Table::new(board, players.or(head_start.is_empty().then_some(1)), head_start)?;
    let die = board.rules().die();
    if let Some((roll, number)) = rolls.iter().zip(1..).find(|(roll, _)| !die.can_roll(**roll)) {
        let message = format!("roll number {number} is {roll}, which the die cannot show");
        return Err(Error::invalid(message)
            .with_change("correct the roll, or name the die", Change::of("die")));
    }
    let mut chooser = Chooser::new(board, rolls, &starts)?;
    let place = |(seat, &start)| {
        let path = chooser.path(Token::on(start), Arrival::Start);
        Move::new(seat, None, Throw::Lands(start), &path)
    };
    let mut moves: Vec<Move> = starts.iter().enumerate().map(place).collect();
    let mut tokens: Vec<Token> = moves.iter().map(|placed| Token::on(placed.to)).collect();
    let mut loses_turn = vec![false; tokens.len()];
    let mut wins = tokens.iter().any(|token| token.square == board.goal());
    let (mut seat, mut rolls) = (0, rolls.iter());
    while !wins && let Some(&roll) = rolls.next() {
        let mut skipped = Vec::new();
        while std::mem::take(&mut loses_turn[seat]) {
            skipped.push(seat + 1);
            seat = (seat + 1) % tokens.len();
        }
        let (token, throw) = (tokens[seat], board.throw(tokens[seat], roll));
        let path = match throw {
            Throw::Lands(at) => chooser.path(board.on_landing(token, roll, at), Arrival::Roll),
            _ => vec![throw.square(token)],
        };
        let mut made = Move::new(seat, Some(roll), throw, &path);
        let (next, then) = board.settle(token, roll, throw, made.to);
        if board.captures(throw, made.to) {
            for other in (0..tokens.len()).filter(|&other| other != seat) {
                if tokens[other].square == made.to {
                    (tokens[other], loses_turn[other]) = (Token::on(board.start()), false);
                    made.captures.push(other + 1);
                }
            }
        }
        (tokens[seat], loses_turn[seat], wins) = (next, then == Then::Miss, then == Then::Win);
        moves.push(Move { skipped, loses_turn: then == Then::Miss, ..made });
        seat = (seat + usize::from(then != Then::Again)) % tokens.len();
    }
    let ends: Vec<Square> = tokens.iter().map(|token| token.square).collect();
    let winner = ends.iter().position(|&end| end == board.goal()).map(|seat| seat + 1);
    let end = ends[winner.unwrap_or(moves[moves.len() - 1].player) - 1];
    let (rolls, unused_rolls) = ((moves.len() - ends.len()) as u64, rolls.len());
    Ok(Replay { wins, rolls, unused_rolls, end, moves, winner, ends })
}

impl Move {
    /// `path` has the squares from the landing to the resting place.
    fn new(seat: usize, roll: Option<u32>, throw: Throw, path: &[Square]) -> Self {
        Self {
            roll,
            landed: if let Throw::Lands(square) = throw { Some(square) } else { None },
            jumps: path.array_windows().map(|&[from, to]| Jump::new(from, to)).collect(),
            to: path[path.len() - 1],
            player: seat + 1,
            third_in_a_row: matches!(throw, Throw::Third(_)),
            loses_turn: false,
            captures: Vec::new(),
            skipped: Vec::new(),
        }
    }
}

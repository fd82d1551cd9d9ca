//! The oracle's house rules: what one roll does to a token, and boards that have them.

use std::collections::{BTreeMap, BTreeSet};

use ladders::{Board, Rules, ThreeInARow};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    /// The rolls so far in this turn, if a rule counts them.
    pub streak: u8,
    /// Where this turn began, if a rule may send it back there.
    pub began: Option<u64>,
    pub square: u64,
}

pub fn on(square: u64) -> Token {
    Token { streak: 0, began: None, square }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub token: Token,
    /// Where the roll landed, before any jump.
    pub landing: Option<u64>,
    pub rolls_again: bool,
    pub loses_turn: bool,
}

/// What a roll may do: one outcome, or one for each choice of jumps.
pub fn outcomes(board: &Board, token: Token, roll: u32) -> Vec<Outcome> {
    let (rule, is_lucky) = (board.rules().three_in_a_row(), board.rules().again().contains(&roll));
    if is_lucky && token.streak == 2 {
        let square = match rule {
            ThreeInARow::Start => board.start().number(),
            ThreeInARow::Undo => token.began.unwrap(),
            _ => token.square,
        };
        let token = on(square);
        return vec![Outcome { token, landing: None, rolls_again: false, loses_turn: false }];
    }
    let landing = super::landing(board, token.square, roll);
    let outcome = |square: u64| {
        let has_won = square == board.goal().number();
        let loses_turn = !has_won && landing.is_some() && board.miss().contains(&square.into());
        let rolls_again = is_lucky && !has_won && !loses_turn;
        let mut next = on(square);
        if rolls_again && rule != ThreeInARow::None {
            next.streak = token.streak + 1;
        }
        if rolls_again && rule == ThreeInARow::Undo {
            next.began = if token.streak == 0 { Some(token.square) } else { token.began };
        }
        Outcome { token: next, landing, rolls_again, loses_turn }
    };
    super::moves(board, token.square, roll).into_iter().map(outcome).collect()
}

pub fn all_outcomes(board: &Board, token: Token) -> Vec<Outcome> {
    let is_over = token.square == board.goal().number();
    let faces = board.rules().die().faces().filter(|_| !is_over);
    faces.flat_map(|(roll, _)| outcomes(board, token, roll)).collect()
}

pub fn openings(board: &Board) -> Vec<Token> {
    super::openings(board).into_iter().map(on).collect()
}

/// Every state that rolls and choices lead to from `first`, with the fewest rolls that do.
pub fn reach(board: &Board, first: Vec<Token>) -> BTreeMap<Token, u64> {
    let (mut reached, mut latest, mut rolls) = (BTreeMap::new(), BTreeSet::from_iter(first), 0);
    while !latest.is_empty() {
        reached.extend(latest.iter().map(|&token| (token, rolls)));
        let next = latest.iter().flat_map(|&token| all_outcomes(board, token));
        latest = next.map(|next| next.token).filter(|next| !reached.contains_key(next)).collect();
        rolls += 1;
    }
    reached
}

pub fn fewest_rolls(board: &Board, first: Vec<Token>) -> Option<u64> {
    reach(board, first).get(&on(board.goal().number())).copied()
}

/// Most of these boards have three in a row, and half have squares that lose a turn.
pub fn boards(
    most_squares: u64,
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = Board> {
    let thirds = [ThreeInARow::None, ThreeInARow::Start, ThreeInARow::Undo, ThreeInARow::Stop];
    let miss = prop_oneof![Just(vec![]), prop::collection::vec(any::<u64>(), 1..5)];
    (super::boards(most_squares, rules), prop::sample::select(thirds.to_vec()), miss).prop_map(
        |(board, third, miss)| {
            let mut rules = board.rules().clone().with_three_in_a_row(third);
            if third != ThreeInARow::None && rules.again().is_empty() {
                let (highest, _) = rules.die().faces().last().unwrap();
                rules = rules.with_again([highest]);
            }
            let miss = miss.into_iter().map(|square| square % (board.size() + 1));
            board.to_builder().rules(rules).miss(miss).build().unwrap()
        },
    )
}

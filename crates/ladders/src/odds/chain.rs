//! The game as a Markov chain: a board, and a settled answer to every choice that it offers.
//!
//! A state is a square on which the token rests. No matrix is stored, since the move rule and one
//! table of resting places give any row at once.

use super::reach::{Sources, winning_squares};
use crate::game::moves::{Arrival, JumpIndex};
use crate::{Board, Square};

/// What it means to rest on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// No game rests here.
    Unvisited,
    /// The game goes on, and can still be won.
    Live,
    Won,
    /// No rolls lead from here to the goal.
    Trapped,
}

/// The squares that a chain has states for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    FromStart,
    Everywhere,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub roll: u32,
    pub weight: f64,
    pub again: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub board: Board,
    /// For each square, where a token that a roll lands there comes to rest.
    pub rests: Vec<u32>,
    pub states: Vec<State>,
    /// Where the token rests before the first roll.
    pub opening: usize,
    pub faces: Vec<Face>,
    pub total_weight: f64,
}

impl Chain {
    pub fn new(board: &Board, rests: Vec<u32>, scope: Scope) -> Self {
        let rules = board.rules();
        let face = |(roll, weight): (u32, u64)| Face {
            roll,
            weight: weight as f64,
            again: rules.again().binary_search(&roll).is_ok(),
        };
        let start = board.start().index();
        let may_jump = !board.choices(board.start(), Arrival::Start).jumps.is_empty();
        let mut chain = Self {
            board: board.clone(),
            opening: if may_jump { rests[start] as usize } else { start },
            rests,
            states: Vec::new(),
            faces: rules.die().faces().map(face).collect(),
            total_weight: rules.die().total_weight() as f64,
        };
        chain.states = chain.classify(scope);
        chain
    }

    pub fn squares(&self) -> usize {
        self.rests.len()
    }

    pub fn goal(&self) -> usize {
        self.board.goal().index()
    }

    pub fn is_live(&self, square: usize) -> bool {
        self.states[square] == State::Live
    }

    /// The live squares, ascending.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.squares()).filter(|&square| self.is_live(square))
    }

    /// Where a token on `from` rests after `roll`.
    #[inline]
    pub fn after(&self, from: usize, roll: u32) -> usize {
        let landing = self.board.landing(Square(from as u64), roll);
        landing.map_or(from, |landing| self.rests[landing.index()] as usize)
    }

    /// Each face, with the square on which it leaves a token that rests on `from`.
    #[inline]
    pub fn moves(&self, from: usize) -> impl Iterator<Item = (usize, Face)> + '_ {
        self.faces.iter().map(move |&face| (self.after(from, face.roll), face))
    }

    /// The mean over one roll from `from` of a value of the new square and the face.
    pub fn expect(&self, from: usize, value: impl Fn(usize, Face) -> f64) -> f64 {
        let weighted = self.moves(from).map(|(to, face)| face.weight * value(to, face));
        weighted.sum::<f64>() / self.total_weight
    }

    /// The landings that do not rest where they land, with where they do, ascending.
    pub fn jumps_taken(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..).zip(self.rests.iter().copied()).filter(|(landing, rest)| landing != rest)
    }

    fn classify(&self, scope: Scope) -> Vec<State> {
        let visited = match scope {
            Scope::FromStart => self.visited(),
            Scope::Everywhere => vec![true; self.squares()],
        };
        let sources = Sources::new(self.jumps_taken());
        let usable = |square: usize| visited[square];
        let wins = winning_squares(&self.board, usable, |rest, landings| {
            landings.extend((self.rests[rest as usize] == rest).then_some(rest));
            landings.extend(sources.of(rest));
        });
        let state = |square: usize| match (visited[square], wins[square]) {
            _ if square == self.goal() => State::Won,
            (false, _) => State::Unvisited,
            (true, true) => State::Live,
            (true, false) => State::Trapped,
        };
        (0..self.squares()).map(state).collect()
    }

    fn visited(&self) -> Vec<bool> {
        let mut visited = vec![false; self.squares()];
        visited[self.opening] = true;
        let mut pending = vec![self.opening as u32];
        while let Some(from) = pending.pop().map(|from| from as usize) {
            for (to, _) in self.moves(from).filter(|_| from != self.goal()) {
                if !std::mem::replace(&mut visited[to], true) {
                    pending.push(to as u32);
                }
            }
        }
        visited
    }
}

/// The resting place of each landing when jumps are forced. Each chain is followed once.
pub(super) fn forced_rests(board: &Board) -> Vec<u32> {
    let index = JumpIndex::new(board);
    let mut rests: Vec<u32> = (0..=board.size() as u32).collect();
    let mut path = Vec::new();
    for jump in board.jumps() {
        let (mut at, mut arrival) = (jump.from, Arrival::Roll);
        while let [next] = index.choices(at, arrival).jumps {
            path.push(at.index());
            let known = Square(rests[at.index()].into());
            (at, arrival) = (if known == at { next.to } else { known }, Arrival::Jump);
        }
        path.drain(..).for_each(|landing| rests[landing] = at.0 as u32);
    }
    rests
}

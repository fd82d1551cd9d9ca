//! The game as a Markov chain: a board, and a settled answer to every choice that it offers.
//!
//! A state is a square on which the token rests, and a move is one roll. No matrix is stored, since
//! the move rule and one table of resting places give any row at once.
//!
//! Under three in a row, a square is the whole state only between turns. So there a move is a whole
//! turn, of up to three rolls, and the moves are listed.

use std::sync::Arc;

use super::Unit;
use super::graph::Graph;
use super::reach::{Sources, winning_squares};
use crate::game::moves::{Arrival, JumpIndex};
use crate::game::turn::Then;
use crate::{Board, Overshoot, Square};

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
    /// Those that a token placed on this one can reach.
    From(Square),
    Everywhere,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub roll: u32,
    pub weight: f64,
    pub again: bool,
    /// Where the choices after it begin in a policy.
    first_slot: usize,
}

/// One way to go on from a square. The weights of all of them add up to the die's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub to: usize,
    pub weight: f64,
    pub rolls: u8,
    /// The turns that it completes: none if it gives another go, and two if it loses one.
    pub turns: u8,
}

/// A choice for every landing.
#[derive(Clone, Debug)]
pub(crate) struct Policy {
    /// For each square, where a token that a roll lands there comes to rest. With a graph, the
    /// choices for its other slots follow. Without one, those after a roll that gives another go
    /// follow, if they can differ.
    pub rests: Vec<u32>,
    /// There is one if three in a row is a rule.
    pub graph: Option<Arc<Graph>>,
    /// Where to rest before the first roll, if not where a landing on the start would.
    pub opening: Option<usize>,
}

impl Policy {
    pub fn new(rests: Vec<u32>, graph: Option<Arc<Graph>>) -> Self {
        Self { rests, graph, opening: None }
    }

    pub fn nodes(&self, board: &Board) -> usize {
        self.graph.as_ref().map_or(board.size() as usize + 1, |graph| graph.tokens.len())
    }

    pub fn square(&self, node: usize) -> Square {
        self.graph.as_ref().map_or(Square(node as u64), |graph| graph.tokens[node].square)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub board: Board,
    pub policy: Policy,
    pub states: Vec<State>,
    /// Where the token rests before the first roll.
    pub opening: usize,
    pub faces: Vec<Face>,
    pub total_weight: f64,
    /// Whether each square loses a turn. Empty if none does.
    misses: Vec<bool>,
    /// Every turn from each square. Empty if a move is a roll.
    whole_turns: Vec<Vec<Move>>,
}

impl Chain {
    pub fn new(board: &Board, policy: Policy, scope: Scope) -> Self {
        let die = board.rules().die();
        let face = |(roll, weight): (u32, u64)| Face {
            roll,
            weight: weight as f64,
            again: board.gives_another_go(roll),
            first_slot: usize::from(board.chooses_by_roll() && board.gives_another_go(roll))
                * (board.size() as usize + 1),
        };
        let mut misses = vec![false; board.miss().last().map_or(0, |last| last.index() + 1)];
        board.miss().iter().for_each(|square| misses[square.index()] = true);
        let mut chain = Self {
            board: board.clone(),
            opening: 0,
            states: Vec::new(),
            faces: die.faces().map(face).collect(),
            total_weight: die.total_weight() as f64,
            misses,
            whole_turns: Vec::new(),
            policy,
        };
        chain.opening = chain.opening_from(match scope {
            Scope::From(square) => square,
            Scope::Everywhere => board.start(),
        });
        chain.whole_turns = chain.list_turns();
        chain.states = chain.classify(scope);
        chain
    }

    /// Where a token that is placed on `square` rests before its first roll.
    pub fn opening_from(&self, square: Square) -> usize {
        if square == self.board.start()
            && let Some(opening) = self.policy.opening
        {
            return opening;
        }
        let may_jump = !self.board.choices(square, Arrival::Start).jumps.is_empty();
        if may_jump { self.policy.rests[square.index()] as usize } else { square.index() }
    }

    fn list_turns(&self) -> Vec<Vec<Move>> {
        let Some(graph) = &self.policy.graph else { return Vec::new() };
        let turns_from = |from: usize| {
            let mut moves = Vec::new();
            graph.walk_turn(from, &self.policy.rests, &mut Vec::new(), &mut |weights, outcome| {
                if outcome.then != Then::Again {
                    moves.push(Move {
                        to: outcome.node,
                        weight: self.chance_of(weights) * self.total_weight,
                        rolls: weights.len() as u8,
                        turns: if outcome.then == Then::Miss { 2 } else { 1 },
                    });
                }
            });
            moves.shrink_to_fit();
            moves
        };
        (0..self.squares()).map(turns_from).collect()
    }

    /// The chance of rolling faces of these weights, one after another.
    pub fn chance_of(&self, weights: &[u64]) -> f64 {
        weights.iter().map(|&weight| weight as f64 / self.total_weight).product()
    }

    pub fn squares(&self) -> usize {
        self.board.size() as usize + 1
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

    /// Where a token on `from` rests after rolling `face`, if a move is a roll.
    #[inline]
    pub fn after(&self, from: usize, face: &Face) -> usize {
        let landing = self.board.landing(Square(from as u64), face.roll);
        landing.map_or(from, |it| self.policy.rests[face.first_slot + it.index()] as usize)
    }

    /// Every move from a square. `fold` and `for_each` run through them faster than `for` does.
    #[inline]
    pub fn moves(&self, from: usize) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.moves_by(from, self.faces.len())
    }

    /// Leaves out all but the lowest `faces` of the die.
    #[inline]
    fn moves_by(&self, from: usize, faces: usize) -> impl DoubleEndedIterator<Item = Move> + '_ {
        let (faces, listed): (&[Face], &[Move]) = match self.whole_turns.get(from) {
            Some(listed) => (&[], listed),
            None => (&self.faces[..faces], &[]),
        };
        let of_face = move |face: &Face| {
            let landing = self.board.landing(Square(from as u64), face.roll);
            let to =
                landing.map_or(from, |it| self.policy.rests[face.first_slot + it.index()] as usize);
            let loses_turn = landing.is_some() && self.misses.get(to) == Some(&true);
            let turns = if loses_turn { 2 } else { u8::from(!face.again) };
            Move { to, weight: face.weight, rolls: 1, turns }
        };
        faces.iter().map(of_face).chain(listed.iter().copied())
    }

    /// The moves that change the square.
    #[inline]
    pub fn leaving(&self, from: usize) -> impl DoubleEndedIterator<Item = Move> + '_ {
        // With a large die, most rolls overshoot.
        let stays = self.board.rules().overshoot() == Overshoot::Stay;
        let room = if stays { self.squares() - from } else { usize::MAX };
        self.moves_by(from, self.faces.len().min(room)).filter(move |next| next.to != from)
    }

    /// What a move adds to the length of a game. A turn is counted at its last roll.
    pub fn length(&self, next: Move, unit: Unit) -> u8 {
        match unit {
            Unit::Rolls => next.rolls,
            Unit::Turns if self.is_live(next.to) => next.turns,
            Unit::Turns => 1,
        }
    }

    /// The mean of a value over the moves from a square.
    pub fn expect(&self, from: usize, value: impl Fn(Move) -> f64) -> f64 {
        self.moves(from).map(|next| next.weight * value(next)).sum::<f64>() / self.total_weight
    }

    /// The landings that do not rest where they land, with where they do, ascending.
    pub fn jumps_taken(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let rests = self.policy.rests[..self.squares()].iter().copied();
        (0..).zip(rests).filter(|(landing, rest)| landing != rest)
    }

    fn classify(&self, scope: Scope) -> Vec<State> {
        let visited = match scope {
            Scope::From(_) => self.visited(),
            Scope::Everywhere => vec![true; self.squares()],
        };
        let wins = self.winning(&visited);
        let state = |square: usize| match (visited[square], wins[square]) {
            _ if square == self.goal() => State::Won,
            (false, _) => State::Unvisited,
            (true, true) => State::Live,
            (true, false) => State::Trapped,
        };
        (0..self.squares()).map(state).collect()
    }

    /// The `usable` squares from which some rolls win.
    fn winning(&self, usable: &[bool]) -> Vec<bool> {
        if self.policy.rests.len() == self.squares() && self.whole_turns.is_empty() {
            let sources = Sources::new(self.jumps_taken());
            return winning_squares(
                &self.board,
                |square| usable[square],
                |rest, landings| {
                    landings.extend((self.policy.rests[rest as usize] == rest).then_some(rest));
                    landings.extend(sources.of(rest));
                },
            );
        }
        let pairs = |from: usize| self.moves(from).map(move |next| (from as u32, next.to as u32));
        let sources =
            Sources::new((0..self.squares()).filter(|&from| usable[from]).flat_map(pairs));
        self.closure(self.goal(), |to| sources.of(to as u32).map(|from| from as usize))
    }

    fn visited(&self) -> Vec<bool> {
        let goal = self.goal();
        self.closure(self.opening, |from| {
            self.leaving(from).filter(move |_| from != goal).map(|next| next.to)
        })
    }

    /// Marks `first`, and every square that `next` leads to from a marked one.
    pub fn closure<I: Iterator<Item = usize>>(
        &self,
        first: usize,
        next: impl Fn(usize) -> I,
    ) -> Vec<bool> {
        let mut marked = vec![false; self.squares()];
        marked[first] = true;
        let mut pending = vec![first as u32];
        while let Some(square) = pending.pop() {
            next(square as usize).for_each(|to| {
                if !std::mem::replace(&mut marked[to], true) {
                    pending.push(to as u32);
                }
            });
        }
        marked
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

//! Breadth-first search over every square, under any rules.
//!
//! Resting on a square and having its jumps fire are different things: a token can be carried to
//! a jump's start and roll on from there. So each has its own mark. Jumps cost nothing, so they
//! are followed as soon as they fire, and the queue stays in order of rolls.

use crate::game::moves::{Arrival, JumpIndex};
use crate::{Board, Error, Jump, Result, Route, Square, Step};

pub(super) const MAX_SQUARES: u64 = 20_000_000;
const MAX_ROLLS_TRIED: u64 = 2_000_000_000;

const RESTED: u8 = 1;
const FIRED: u8 = 2;

/// An arrival that did something new, and how it came about.
#[derive(Clone, Copy)]
struct Visit {
    square: u32,
    previous: u32,
    /// The roll that led here; 0 for a jump and for the start.
    roll: u32,
    rests: bool,
}

struct Search<'a> {
    board: &'a Board,
    index: JumpIndex<'a>,
    marks: Vec<u8>,
    /// In order of rolls; this is the queue.
    visits: Vec<Visit>,
    /// Visits whose jumps are yet to be followed.
    firing: Vec<(u32, &'a [Jump])>,
    won: Option<usize>,
}

pub(super) fn solve(board: &Board) -> Result<Option<Route>> {
    let mut search = Search::new(board)?;
    let mut next = 0;
    while search.won.is_none() && next < search.visits.len() {
        search.roll_from(next);
        next += 1;
    }
    Ok(search.won.map(|last| search.route_to(last)))
}

impl Board {
    /// For each square, the fewest rolls that land the token on it or carry it there.
    pub(crate) fn rolls_to_each_square(&self) -> Result<Vec<Option<u64>>> {
        let mut search = Search::new(self)?;
        let mut fewest = vec![None; search.marks.len()];
        let mut rolls_at_visit: Vec<u64> = Vec::new();
        while let Some(&visit) = search.visits.get(rolls_at_visit.len()) {
            let before = rolls_at_visit.get(visit.previous as usize).copied().unwrap_or(0);
            let rolls = before + u64::from(visit.roll > 0);
            fewest[visit.square as usize].get_or_insert(rolls);
            if u64::from(visit.square) != self.goal().0 {
                search.roll_from(rolls_at_visit.len());
            }
            rolls_at_visit.push(rolls);
        }
        Ok(fewest)
    }
}

impl<'a> Search<'a> {
    fn new(board: &'a Board) -> Result<Self> {
        let faces = board.rules().die().faces().len() as u64;
        let limit = MAX_SQUARES.min(MAX_ROLLS_TRIED / faces);
        if board.size() > limit {
            return Err(Error::too_large(format!(
                "with this `die` the search must visit every square, and {} is over its limit of {limit}",
                board.size()
            ))
            .with_help("a die with every face from 1 up, such as d6, works at any size"));
        }
        let mut search = Self {
            board,
            index: JumpIndex::new(board),
            marks: vec![0; board.size() as usize + 1],
            visits: Vec::new(),
            firing: Vec::new(),
            won: None,
        };
        search.arrive(board.start(), Arrival::Start, 0, 0);
        search.follow_jumps();
        Ok(search)
    }

    fn roll_from(&mut self, visit: usize) {
        let Visit { square, rests: true, .. } = self.visits[visit] else { return };
        // High rolls first, so that routes read as runs of them.
        for roll in self.board.rules().die().rolls().rev() {
            if let Some(landing) = self.board.landing(Square(square.into()), roll) {
                self.arrive(landing, Arrival::Roll, visit as u32, roll);
                self.follow_jumps();
            }
        }
    }

    fn follow_jumps(&mut self) {
        while let Some((visit, jumps)) = self.firing.pop() {
            for jump in jumps {
                self.arrive(jump.to, Arrival::Jump, visit, 0);
            }
        }
    }

    fn arrive(&mut self, square: Square, arrival: Arrival, previous: u32, roll: u32) {
        let choices = self.index.choices(square, arrival);
        let marks = &mut self.marks[square.index()];
        let rests = choices.may_rest && *marks & RESTED == 0;
        let fires = !choices.jumps.is_empty() && *marks & FIRED == 0;
        if rests {
            *marks |= RESTED;
            if square == self.board.goal() {
                self.won = Some(self.visits.len());
            }
        }
        if fires {
            *marks |= FIRED;
            self.firing.push((self.visits.len() as u32, choices.jumps));
        }
        if rests || fires {
            self.visits.push(Visit { square: square.0 as u32, previous, roll, rests });
        }
    }

    fn route_to(&self, mut last: usize) -> Route {
        let mut steps = Vec::new();
        while last != 0 {
            let Visit { square, previous, roll, .. } = self.visits[last];
            last = previous as usize;
            let to = Square(square.into());
            steps.push(match roll {
                0 => Step::Jump(Jump::new(u64::from(self.visits[last].square), to)),
                _ => Step::Roll { roll, times: 1, to },
            });
        }
        Route::new(self.board.start(), steps.into_iter().rev())
    }
}

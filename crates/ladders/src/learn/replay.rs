//! Where given rolls really take the token.

use std::collections::HashSet;
use std::fmt;

use serde_json::json;

use crate::game::moves::Arrival;
use crate::words::counted;
use crate::{Board, Error, Jump, Result, Square};

const MOST_PLACES: usize = 10_000_000;

/// A game played with given rolls. `Display` tells it a roll a line.
///
/// Where jumps are optional it makes the choices that win soonest or, if none win, those that
/// end nearest the goal.
///
/// ```
/// use ladders::{Board, learn::Replay};
///
/// let replay = Replay::new(&Board::built_in("classic")?, &[4, 2])?;
/// assert_eq!((replay.wins(), replay.end().number()), (false, 6)); // up to 14, down from 16
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The first is the placing of the token, which has no roll.
    goes: Vec<Go>,
    goal: Square,
    unused_rolls: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Go {
    roll: Option<u32>,
    /// `None` if the roll was spent.
    landing: Option<Square>,
    jumps: Vec<Jump>,
    end: Square,
    /// A jump that starts where the token rests, and why it was not taken.
    untaken: Option<(Jump, &'static str)>,
}

/// One of the places where the token may be, and how it came there.
#[derive(Clone, Copy)]
struct Place {
    square: Square,
    previous: Option<usize>,
    /// `None` if the roll was spent.
    arrival: Option<Arrival>,
}

impl Replay {
    /// Plays `rolls` until they run out or the game is won.
    ///
    /// # Errors
    ///
    /// The die cannot show one of the rolls, or optional jumps give over ten million choices.
    pub fn new(board: &Board, rolls: &[u32]) -> Result<Self> {
        let die = board.rules().die();
        if let Some((roll, number)) = rolls.iter().zip(1..).find(|(roll, _)| !die.can_roll(**roll))
        {
            return Err(Error::invalid(format!(
                "roll number {number} is {roll}, which the die cannot show"
            ))
            .with_help("correct the roll, or name the die with --die"));
        }
        let mut places =
            vec![Place { square: board.start(), previous: None, arrival: Some(Arrival::Start) }];
        let mut resting = settle(board, &mut places, 0);
        let mut used = 0;
        while used < rolls.len()
            && resting.iter().all(|&place| places[place].square != board.goal())
        {
            let first = places.len();
            for place in resting {
                let (from, previous) = (places[place].square, Some(place));
                let landing = board.landing(from, rolls[used]);
                places.push(Place {
                    square: landing.unwrap_or(from),
                    previous,
                    arrival: landing.map(|_| Arrival::Roll),
                });
            }
            resting = settle(board, &mut places, first);
            used += 1;
            if places.len() > MOST_PLACES {
                return Err(Error::too_large(
                    "the optional jumps give these rolls over ten million places to go",
                ));
            }
        }
        let last = resting
            .into_iter()
            .min_by_key(|&place| places[place].square.0.abs_diff(board.goal().0));
        let mut path: Vec<Place> = std::iter::successors(last, |&place| places[place].previous)
            .map(|place| places[place])
            .collect();
        path.reverse();
        let goes = path.chunk_by(|_, next| next.arrival == Some(Arrival::Jump));
        let rolls_made = std::iter::once(None).chain(rolls.iter().copied().map(Some));
        let goes =
            goes.zip(rolls_made).map(|(places, roll)| Go::new(board, roll, places)).collect();
        Ok(Self { goes, goal: board.goal(), unused_rolls: rolls.len() - used })
    }

    /// Whether the token came to rest on the goal.
    pub fn wins(&self) -> bool {
        self.end() == self.goal
    }

    /// Where the token is at the end.
    pub fn end(&self) -> Square {
        self.goes[self.goes.len() - 1].end
    }

    /// How many of the rolls were played, which is fewer than all if the game was won early.
    pub fn rolls(&self) -> u64 {
        self.goes.len() as u64 - 1
    }

    /// One JSON object with `wins`, `rolls`, `unused_rolls`, `end` and `moves`.
    pub fn to_json(&self) -> String {
        let moves = self.goes.iter().map(|go| {
            let jumps: Vec<_> = go.jumps.iter().map(|jump| [jump.from.0, jump.to.0]).collect();
            let landed = go.landing.map(Square::number);
            json!({"roll": go.roll, "landed": landed, "jumps": jumps, "to": go.end.0})
        });
        let replay = json!({
            "wins": self.wins(),
            "rolls": self.rolls(),
            "unused_rolls": self.unused_rolls,
            "end": self.end().0,
            "moves": moves.collect::<Vec<_>>(),
        });
        replay.to_string()
    }
}

/// Follows every jump from the places from `first` on, and returns those where the token may rest.
fn settle(board: &Board, places: &mut Vec<Place>, first: usize) -> Vec<usize> {
    let (mut rested, mut fired) = (HashSet::new(), HashSet::new());
    let mut resting = Vec::new();
    let mut index = first;
    while let Some(&Place { square, arrival, .. }) = places.get(index) {
        let choices = arrival.map(|arrival| board.choices(square, arrival));
        if choices.is_none_or(|choices| choices.may_rest) && rested.insert(square) {
            resting.push(index);
        }
        if let Some(choices) =
            choices.filter(|choices| !choices.jumps.is_empty() && fired.insert(square))
        {
            let ends = choices.jumps.iter().map(|jump| jump.to);
            places.extend(ends.map(|square| Place {
                square,
                previous: Some(index),
                arrival: Some(Arrival::Jump),
            }));
        }
        index += 1;
    }
    resting
}

impl Go {
    fn new(board: &Board, roll: Option<u32>, places: &[Place]) -> Self {
        let (first, last) = (places[0], places[places.len() - 1]);
        let reason = last.arrival.map(|arrival| match arrival {
            _ if !board.choices(last.square, arrival).jumps.is_empty() => "by choice",
            Arrival::Start => "as no roll landed there",
            _ => "as jumps do not chain",
        });
        Self {
            roll,
            landing: first.arrival.map(|_| first.square),
            jumps: places
                .array_windows()
                .map(|[from, to]| Jump::new(from.square, to.square))
                .collect(),
            end: last.square,
            untaken: board.jumps_from(last.square).last().copied().zip(reason),
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for go in &self.goes {
            match (go.roll, go.landing) {
                (None, landing) => write!(f, "start on {}", landing.unwrap_or(go.end))?,
                (Some(roll), Some(landing)) => write!(f, "roll {roll}, move to {landing}")?,
                (Some(roll), None) => write!(f, "roll {roll}, which is spent: stay on {}", go.end)?,
            }
            for jump in &go.jumps {
                write!(f, ", {} the {} to {}", jump.verb(), jump.noun(), jump.to)?;
            }
            if let Some((jump, reason)) = go.untaken {
                write!(f, " (not taking the {} to {}, {reason})", jump.noun(), jump.to)?;
            }
            writeln!(f)?;
        }
        let rolls = counted(self.rolls(), "roll");
        match self.unused_rolls {
            _ if !self.wins() => write!(
                f,
                "No win: after {rolls} the token is on {}, not on {}.",
                self.end(),
                self.goal
            ),
            0 => write!(f, "That wins, in {rolls}."),
            unused => write!(f, "That wins, in {rolls}, with {unused} left over."),
        }
    }
}

//! How a board really plays: how long a game takes, who wins, and what each jump does.
//!
//! Everything is computed, never simulated, and under every rule. [`Odds::new`] does the shared
//! work and knows the mean; each other part costs only when it is asked for.
//!
//! ```
//! use ladders::Board;
//! use ladders::odds::{Odds, Unit};
//!
//! let odds = Odds::new(&Board::built_in("classic")?)?;
//! assert!((odds.mean(Unit::Rolls).unwrap() - 39.225122).abs() < 1e-6);
//! assert_eq!(odds.distribution(Unit::Rolls).median(), Some(32.0));
//! assert!(odds.seats(2)?.wins()[0] > 0.5);
//! # Ok::<(), ladders::Error>(())
//! ```

pub(crate) mod chain;
mod chart;
mod distribution;
mod effects;
mod exact;
mod figures;
mod flow;
pub(crate) mod hubs;
mod json;
mod moments;
mod policy;
mod reach;
mod report;
mod seats;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod work;

use std::fmt;

use serde_json::{Map, Value};

use self::chain::{Chain, Scope, State};
pub use self::distribution::Distribution;
pub use self::effects::Effect;
pub use self::exact::Fraction;
pub use self::report::Report;
pub use self::seats::Seats;
use self::solver::Solver;
use self::work::Work;
use crate::{Board, Result, Square};

/// What the length of a game is counted in. The two differ only under the rule `again`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Every roll of the die, including those that move nothing.
    Rolls,
    /// A player's goes. One ends with a roll that gives no other, or with the win.
    Turns,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rolls => "rolls",
            Self::Turns => "turns",
        })
    }
}

/// A board, solved for one player. Optional jumps are played by the best [policy](Odds::policy).
#[derive(Clone, Debug)]
pub struct Odds {
    solver: Solver,
    /// From each square, the mean rolls until the token has won or is trapped.
    durations: Vec<f64>,
    always_ends: bool,
    never_ends: f64,
    /// What it cost, as a guide to the cost of boards like it.
    pub(crate) work: u64,
}

impl Odds {
    /// Solves a board for its mean and its chance of never ending.
    ///
    /// Both keep nine digits or more however long a game lasts. For N squares, F faces and J
    /// jumps, time is O(N F² + J³) and space O(N + J²). Optional jumps repeat that a few times.
    ///
    /// # Errors
    ///
    /// The board has over 10 million squares, over 200 million squares times faces or over 5,000
    /// squares that a token can be sent back to; it would take more than about ten seconds; or a
    /// mean is over 10^280.
    pub fn new(board: &Board) -> Result<Self> {
        Self::within(board, Work::new())
    }

    fn within(board: &Board, mut work: Work) -> Result<Self> {
        let solver = solve(board, Scope::FromStart, &mut work)?;
        let durations = solver.durations()?;
        let always_ends = !solver.chain.states.contains(&State::Trapped);
        let never_ends = match always_ends {
            true => 0.0,
            false => solver.chances_of(State::Trapped)[solver.chain.opening],
        };
        Ok(Self { solver, durations, always_ends, never_ends, work: work.spent() })
    }

    /// The board that was solved.
    pub fn board(&self) -> &Board {
        &self.chain().board
    }

    fn chain(&self) -> &Chain {
        &self.solver.chain
    }

    /// Whether every game ends. This is decided exactly, however small the risk.
    pub fn always_ends(&self) -> bool {
        self.always_ends
    }

    /// The chance that a game never ends.
    pub fn never_ends(&self) -> f64 {
        self.never_ends
    }

    /// The squares that a token can come to rest on and never win from, ascending.
    pub fn traps(&self) -> Vec<Square> {
        let states = (0..).zip(&self.chain().states);
        states.filter(|&(_, &state)| state == State::Trapped).map(|(at, _)| Square(at)).collect()
    }

    /// The mean rolls as a fraction, or `None` if a game may never end.
    ///
    /// The numbers have O(N) digits. For S snakes it takes O(N F S) additions and O(S³)
    /// multiplications of them, and holds O(J S). With optional jumps, the policy is proved best
    /// in exact arithmetic too.
    ///
    /// ```
    /// let board = ladders::Board::builder(7).jumps([(1, 7)]).build()?;
    /// let mean = ladders::odds::Odds::new(&board)?.exact_mean()?;
    /// assert_eq!(mean.unwrap().to_string(), "6/1");
    /// # Ok::<(), ladders::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It would take more than about ten seconds.
    pub fn exact_mean(&self) -> Result<Option<Fraction>> {
        let mut work = Work::new();
        if !self.always_ends {
            Ok(None)
        } else if self.board().rules().is_forced() {
            exact::exact_mean(self.chain(), &mut work).map(Some)
        } else {
            exact::exact_mean(&policy::exactly_best(self.chain(), &mut work)?, &mut work).map(Some)
        }
    }

    /// A JSON object with `mean_rolls`, `variance_rolls` and `deviation_rolls`, the same for
    /// `_turns`, `never_ends`, `mean_rolls_if_won`, `traps`, and `policy` as `[from, to]` pairs.
    pub fn to_json(&self) -> String {
        Value::Object(self.entries()).to_string()
    }

    fn entries(&self) -> Map<String, Value> {
        let mut entries = Map::new();
        let in_rolls = self.spread(Unit::Rolls);
        let in_turns = match self.simplest(Unit::Turns) {
            Unit::Rolls => in_rolls,
            Unit::Turns => self.spread(Unit::Turns),
        };
        for (unit, (variance, deviation)) in [(Unit::Rolls, in_rolls), (Unit::Turns, in_turns)] {
            entries.insert(format!("mean_{unit}"), self.mean(unit).into());
            entries.insert(format!("variance_{unit}"), variance.into());
            entries.insert(format!("deviation_{unit}"), deviation.into());
        }
        let pair = |jump: crate::Jump| vec![jump.from.0, jump.to.0];
        entries.extend(json::object([
            ("never_ends", self.never_ends.into()),
            ("mean_rolls_if_won", self.mean_rolls_if_won().into()),
            ("traps", self.traps().into_iter().map(Square::number).collect()),
            (
                "policy",
                self.policy().map(|all| all.into_iter().map(pair).collect::<Value>()).into(),
            ),
        ]));
        entries
    }
}

fn solve(board: &Board, scope: Scope, work: &mut Work) -> Result<Solver> {
    work::check_size(board)?;
    let rests = match board.rules().is_forced() {
        true => chain::forced_rests(board),
        false => policy::best_rests(board, work)?,
    };
    Solver::new(Chain::new(board, rests, scope), work)
}

/// A solver with a state for every square, whether a game reaches it or not, and what it cost.
pub(crate) fn solver_for_every_square(board: &Board) -> Result<(Solver, u64)> {
    let mut work = Work::new();
    Ok((solve(board, Scope::Everywhere, &mut work)?, work.spent()))
}

/// How many times a game visits each square, on average. The index is the square's number.
///
/// A visit is the token resting on a square: once at the start, and once after each roll, even a
/// spent one. The start of a jump that is taken gets none, and its end does. Counting stops at
/// the goal or at the first [trap](Odds::traps), so every figure is finite and the goal's is the
/// chance of winning. If every game ends, they add up to one more than the mean rolls.
///
/// Time, space and errors are those of [`Odds::new`].
///
/// ```
/// let visits = ladders::odds::visits(&ladders::Board::built_in("classic")?)?;
/// assert!((visits.iter().sum::<f64>() - 40.225122).abs() < 1e-6);
/// # Ok::<(), ladders::Error>(())
/// ```
pub fn visits(board: &Board) -> Result<Vec<f64>> {
    Ok(Odds::new(board)?.solver.visits())
}

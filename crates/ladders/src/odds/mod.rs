//! How a board really plays: how long a game takes, who wins, and what each jump does.
//!
//! Every rule is honoured, and every figure is computed, except those of several players who
//! capture one another. [`Odds::new`] does the shared work and knows the mean; each other part costs
//! only when it is asked for.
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
mod distribution;
mod effects;
mod exact;
mod flow;
mod graph;
pub(crate) mod hubs;
pub mod json;
mod moments;
mod policy;
mod reach;
mod report;
mod seats;
pub(crate) mod solver;
mod squares;
pub mod text;
mod work;

use self::chain::{Chain, Scope, State};
pub use self::distribution::Distribution;
pub use self::effects::Effect;
pub use self::exact::Fraction;
pub use self::json::{OddsResult, TurnChoice};
pub use self::report::{OddsRequest, Report, odds};
pub use self::seats::{Margins, Minutes, Seats, Simulated, Table};
use self::solver::Solver;
pub use self::squares::SquareOdds;
pub use self::text::chart::Bar;
use self::work::Work;
use crate::words::named_variants;
use crate::{Board, Result, Square};

/// What the length of a game is counted in. The two differ only under `again` and `miss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Every roll of the die, including those that move nothing.
    Rolls,
    /// A player's goes. One ends with a roll that gives no other, or with the win. A lost
    /// turn counts too.
    Turns,
}

named_variants!(Unit, "unit", Rolls: "rolls", Turns: "turns");

/// A board, solved for one player. Optional jumps are played by the best [policy](Odds::policy).
#[derive(Clone, Debug)]
pub struct Odds {
    solver: Solver,
    /// From each square, the mean rolls until the token has won or is trapped.
    durations: Vec<f64>,
    always_ends: bool,
    never_ends: f64,
    /// Whether a safer policy may have been missed.
    pub(crate) is_policy_in_doubt: bool,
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
        work::check_size(board)?;
        let policy::Best { policy, is_in_doubt } = policy::best(board, &mut work)?;
        let odds = Self::of(Chain::new(board, policy, Scope::From(board.start())), &mut work)?;
        Ok(Self { is_policy_in_doubt: is_in_doubt, ..odds })
    }

    /// The same play, over other squares.
    fn over(&self, scope: Scope, work: &mut Work) -> Result<Self> {
        Self::of(Chain::new(self.board(), self.chain().policy.clone(), scope), work)
    }

    fn of(chain: Chain, work: &mut Work) -> Result<Self> {
        let solver = Solver::new(chain, work)?;
        let durations = solver.durations()?;
        let always_ends = !solver.chain.states.contains(&State::Trapped);
        let risks = (!always_ends).then(|| solver.chances_of(State::Trapped));
        let never_ends = risks.map_or(0.0, |risks| risks[solver.chain.opening]);
        Ok(Self {
            solver,
            durations,
            always_ends,
            never_ends,
            is_policy_in_doubt: false,
            work: work.spent(),
        })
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

    /// The squares that a token can come to rest on and never win from, ascending. Under three in
    /// a row, they are those on which it can begin a turn.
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
}

/// A solver with a state for every square, whether a game reaches it or not, and what it cost.
pub(crate) fn solver_for_every_square(board: &Board) -> Result<(Solver, u64)> {
    let mut work = Work::new();
    work::check_size(board)?;
    let chain = Chain::new(board, policy::best(board, &mut work)?.policy, Scope::Everywhere);
    Ok((Solver::new(chain, &mut work)?, work.spent()))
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

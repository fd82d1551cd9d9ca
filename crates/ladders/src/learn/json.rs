//! Methods and mistakes at work.

use serde::Serialize;

use super::text;
use crate::learn::levels::{Level, MOST_ROUTES};
use crate::learn::trace::Solver;
pub use crate::learn::wall::Wall;
use crate::learn::{self, Method, Mistake, Outcome, run};
use crate::{Board, Judge, Result, Route, Square};

const MOST_STEPS: usize = 2000;

/// A solver's steps, beside the truth about the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trace {
    pub rolls: Option<u64>,
    pub route: Option<Route>,
    pub shortest_routes: Option<u64>,
    pub shortest_routes_is_cut: bool,
    pub wall: Option<Wall>,
    pub levels: Vec<Level>,
    pub levels_are_cut: bool,
    pub solver: TracedSolver,
    pub frames: Vec<Frame>,
    pub frames_are_cut: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TracedSolver {
    /// `method` or `mistake`.
    pub kind: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    #[serde(flatten)]
    pub lesson: Lesson,
    pub pseudocode: Vec<&'static str>,
    pub table_name: &'static str,
    pub queue_name: &'static str,
    pub gave_up: Option<String>,
    pub rolls: Option<u64>,
    pub route: Option<Route>,
    pub work: Option<u64>,
    pub passes: Option<u64>,
}

/// A method's cost, or a mistake's cause.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Lesson {
    Method { time: &'static str, space: &'static str, reason: &'static str },
    Mistake { explanation: &'static str, fix: &'static str },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    pub line: usize,
    pub sentence: String,
    pub square: Option<u64>,
    pub queue: Vec<u64>,
    /// In breadth-first search, the frontier that is being gathered.
    pub next: Vec<u64>,
    pub queue_is_cut: bool,
    pub changed: Vec<(u64, u64)>,
    pub jumps: Vec<(u64, u64)>,
}

/// Every method, and every mistake that applies, on one board.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub rolls: Option<u64>,
    pub solvers: Vec<ComparedSolver>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ComparedSolver {
    pub kind: &'static str,
    pub name: &'static str,
    pub rolls: Option<u64>,
    pub right: Option<bool>,
    pub work: Option<u64>,
    pub passes: Option<u64>,
    pub gave_up: Option<String>,
    /// Whether it would run out of time or memory before it answered.
    pub runs_away: bool,
}

impl From<&learn::Trace> for Trace {
    fn from(trace: &learn::Trace) -> Self {
        let (outcome, listing, survey) = (trace.outcome(), trace.solver.listing(), &trace.survey);
        let (kind, name) = kind_and_name(trace.solver);
        let (summary, lesson) = match trace.solver {
            Solver::Method(Method(spec)) => (
                spec.summary,
                Lesson::Method { time: spec.time, space: spec.space, reason: spec.reason },
            ),
            Solver::Mistake(mistake) => (
                mistake.summary(),
                Lesson::Mistake { explanation: mistake.explanation(), fix: mistake.fix() },
            ),
        };
        let solver = TracedSolver {
            kind,
            name,
            summary,
            lesson,
            pseudocode: listing.lines(),
            table_name: listing.table_name,
            queue_name: listing.queue_name,
            gave_up: trace.outcome.as_ref().err().map(ToString::to_string),
            rolls: outcome.and_then(Outcome::rolls),
            route: short(outcome.and_then(Outcome::route)),
            work: outcome.map(Outcome::work),
            passes: outcome.and_then(Outcome::passes),
        };
        Self {
            rolls: trace.route().map(Route::rolls),
            route: short(trace.route()),
            shortest_routes: survey.shortest_routes,
            shortest_routes_is_cut: survey.shortest_routes == Some(MOST_ROUTES),
            wall: trace.wall.clone(),
            levels: survey.levels.clone(),
            levels_are_cut: survey.levels.len() < survey.level_count.max(1),
            solver,
            frames: trace.recording.frames.iter().map(Frame::from).collect(),
            frames_are_cut: trace.recording.is_cut,
        }
    }
}

impl From<&run::Frame> for Frame {
    fn from(frame: &run::Frame) -> Self {
        let jumps = frame.changes.iter().flat_map(|change| &change.jumps);
        Self {
            line: text::steps::line(frame),
            sentence: text::steps::sentence(frame),
            square: frame.square.map(Square::number),
            queue: numbers(&frame.queue),
            next: numbers(&frame.next),
            queue_is_cut: frame.queue_is_cut,
            changed: frame.changes.iter().map(|change| (change.square.0, change.value)).collect(),
            jumps: jumps.map(|jump| (jump.from.0, jump.to.0)).collect(),
        }
    }
}

impl Comparison {
    /// Some mistakes can be made only by someone who is given the board by a certain `judge`.
    /// `progress` hears of the share that is done, and of the solver that is next.
    pub fn new(board: &Board, judge: Option<Judge>, progress: impl Fn(f64, &str)) -> Result<Self> {
        board.refuse_house_rules("the textbook methods")?;
        let rolls = board.fewest_rolls()?;
        let methods = Method::ALL.iter().map(|&method| Solver::Method(method));
        let mistakes = Mistake::TAUGHT.iter().filter(|mistake| mistake.applies_to(board, judge));
        let solvers: Vec<_> = methods.chain(mistakes.copied().map(Solver::Mistake)).collect();
        let row = |(index, &solver): (usize, &Solver)| {
            let (kind, name) = kind_and_name(solver);
            progress(index as f64 / solvers.len() as f64, name);
            let result = match solver {
                Solver::Method(method) => method.run(board),
                Solver::Mistake(mistake) => mistake.run(board),
            };
            let outcome = result.as_ref().ok();
            ComparedSolver {
                kind,
                name,
                rolls: outcome.and_then(Outcome::rolls),
                right: outcome.map(|outcome| !outcome.runs_away && outcome.rolls() == rolls),
                work: outcome.map(Outcome::work),
                passes: outcome.and_then(Outcome::passes),
                gave_up: result.as_ref().err().map(ToString::to_string),
                runs_away: outcome.is_some_and(|outcome| outcome.runs_away),
            }
        };
        Ok(Self { rolls, solvers: solvers.iter().enumerate().map(row).collect() })
    }
}

fn kind_and_name(solver: Solver) -> (&'static str, &'static str) {
    match solver {
        Solver::Method(method) => ("method", method.name()),
        Solver::Mistake(mistake) => ("mistake", mistake.name()),
    }
}

fn short(route: Option<&Route>) -> Option<Route> {
    route.filter(|route| route.steps().len() <= MOST_STEPS).cloned()
}

fn numbers(squares: &[Square]) -> Vec<u64> {
    squares.iter().map(|square| square.0).collect()
}

//! One capped record of a solver on a board, for the terminal, scripts and the web page alike.

use serde_json::{Value, json};

use super::graph::{Graph, check_size};
use super::levels::{MOST_ROUTES, Survey};
use super::run::{self, Outcome, Recording};
use super::wall::Wall;
use super::{Method, Mistake};
use crate::{Board, ErrorKind, Result, Route};

#[derive(Clone, Copy, Debug)]
pub(super) enum Solver {
    Method(Method),
    Mistake(Mistake),
}

/// How a [`Method`] or a [`Mistake`] fared on a board, beside the truth about that board.
///
/// `Display` tells it roll by roll, and `{:#}` adds each of the solver's steps. It holds at most
/// 2,000 steps and 100 frontiers however large the board, but its answer and counts are whole.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) solver: Solver,
    pub(super) headline: String,
    /// The solver's result, or why it has none.
    pub(super) outcome: Result<Outcome>,
    pub(super) recording: Recording,
    pub(super) route: Option<Route>,
    pub(super) survey: Survey,
    pub(super) wall: Option<Wall>,
    /// N, D and J.
    pub(super) dimensions: (u64, usize, usize),
}

const MOST_STEPS_IN_JSON: usize = 2000;

impl Trace {
    pub(super) fn new(board: &Board, solver: Solver) -> Result<Self> {
        let mut recording = Recording::default();
        let outcome = match solver {
            Solver::Method(method) => run::search(board, Some(&mut recording), method.0.search),
            Solver::Mistake(mistake) => (mistake.0.solve)(board, Some(&mut recording)),
        };
        let route = match (solver, &outcome) {
            (_, Err(error)) if error.kind() != ErrorKind::TooLarge => return Err(error.clone()),
            (Solver::Method(_), Ok(outcome)) => outcome.route.clone(),
            _ => board.solve()?,
        };
        let survey = check_size(board).and_then(|()| Survey::new(&Graph::new(board)?));
        let survey = survey.unwrap_or_else(|_| Survey {
            furthest: board.furthest_short_of_goal(),
            ..Survey::default()
        });
        Ok(Self {
            solver,
            headline: board.to_string(),
            outcome,
            recording,
            wall: route.is_none().then(|| Wall::new(board, survey.furthest)),
            route,
            survey,
            dimensions: (board.size(), board.rules().die().faces().len(), board.jumps().len()),
        })
    }

    /// The true route, or `None` if the goal cannot be reached.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The solver's own result; `None` if the board was too much for it.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().ok()
    }

    /// One JSON object, whose keys `docs/explain.md` lists.
    pub fn to_json(&self) -> String {
        let steps = |route: Option<&Route>| -> Value {
            let short = route.filter(|route| route.steps().len() <= MOST_STEPS_IN_JSON);
            short.and_then(|route| route.to_json().parse().ok()).unwrap_or_default()
        };
        let outcome = self.outcome();
        let (mut solver, listing) = match self.solver {
            Solver::Method(Method(spec)) => (
                json!({"kind": "method", "name": spec.name, "summary": spec.summary,
                    "time": spec.time, "space": spec.space, "reason": spec.reason}),
                spec.listing,
            ),
            Solver::Mistake(mistake) => (
                json!({"kind": "mistake", "name": mistake.name(), "summary": mistake.summary(),
                    "explanation": mistake.explanation(), "fix": mistake.fix()}),
                mistake.0.listing,
            ),
        };
        solver["pseudocode"] = json!(listing.pseudocode);
        solver["table_name"] = json!(listing.table_name);
        solver["queue_name"] = json!(listing.queue_name);
        solver["gave_up"] = json!(self.outcome.as_ref().err().map(ToString::to_string));
        solver["rolls"] = json!(outcome.and_then(Outcome::rolls));
        solver["route"] = steps(outcome.and_then(Outcome::route));
        solver["work"] = json!(outcome.map(Outcome::work));
        solver["passes"] = json!(outcome.and_then(Outcome::passes));
        json!({
            "rolls": self.route().map(Route::rolls),
            "route": steps(self.route()),
            "shortest_routes": self.survey.shortest_routes,
            "shortest_routes_is_cut": self.survey.shortest_routes == Some(MOST_ROUTES),
            "wall": self.wall,
            "levels": self.survey.levels,
            "levels_are_cut": self.survey.levels.len() < self.survey.level_count.max(1),
            "solver": solver,
            "frames": self.recording.frames,
            "frames_are_cut": self.recording.is_cut,
        })
        .to_string()
    }
}

//! What every method shares: a table with a number for each square, a count of the work done,
//! and on request a record of each step.

use serde::Serialize;

use super::graph::{Graph, Move};
use crate::words::joined;
use crate::{Error, Result, Route, Square, Step};

const MOST_MOVES: u64 = 1_000_000_000;
const MOST_FRAMES: usize = 2000;
const MOST_LISTED: usize = 100;
const MOST_NAMED: usize = 8;

/// What a [`Method`](super::Method) or a [`Mistake`](super::Mistake) made of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) rolls: Option<u64>,
    pub(super) route: Option<Route>,
    pub(super) work: u64,
    pub(super) passes: Option<u64>,
}

impl Outcome {
    /// Its answer; `None` if it says that there is no route.
    pub fn rolls(&self) -> Option<u64> {
        self.rolls
    }

    /// The route it found. A mistake's may be illegal, and some mistakes give none.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How many moves, meaning rolls and free jumps, it tried.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// How often it went over the board, if it works in passes.
    pub fn passes(&self) -> Option<u64> {
        self.passes
    }
}

/// One moment of a method at work.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Frame {
    /// Which line of the pseudocode is running, from 0.
    pub line: usize,
    pub sentence: String,
    square: Option<u64>,
    /// The squares waiting their turn, which on the board are the frontier.
    queue: Vec<u64>,
    queue_is_cut: bool,
    /// `[square, value]` for each entry of the table that this step changed.
    changed: Vec<(u64, u64)>,
    /// `[from, to]` for each jump behind those changes.
    jumps: Vec<(u64, u64)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Recording {
    pub frames: Vec<Frame>,
    pub is_cut: bool,
}

pub(super) struct Run<'a> {
    graph: &'a Graph<'a>,
    /// The best value so far, and the move that gave it.
    table: Vec<Option<u32>>,
    via: Vec<Option<Move>>,
    /// The pass in which each value last changed.
    changed_in: Vec<u32>,
    work: u64,
    passes: Option<u64>,
    recording: Option<&'a mut Recording>,
    /// Since the last frame.
    changes: Vec<(Square, Option<Move>)>,
}

/// A method: it fills the table and returns its answer.
pub(super) type Search = fn(&Graph, &mut Run) -> Result<Outcome>;

/// Runs `search` on the graph of `board`.
pub(super) fn search(
    board: &crate::Board,
    recording: Option<&mut Recording>,
    search: Search,
) -> Result<Outcome> {
    let graph = Graph::new(board)?;
    search(&graph, &mut Run::new(&graph, recording))
}

impl<'a> Run<'a> {
    pub fn new(graph: &'a Graph<'a>, recording: Option<&'a mut Recording>) -> Self {
        let slots = graph.board.size() as usize + 1;
        Self {
            graph,
            table: vec![None; slots],
            via: vec![None; slots],
            changed_in: vec![0; slots],
            work: 0,
            passes: None,
            recording,
            changes: Vec::new(),
        }
    }

    pub fn value(&self, square: Square) -> Option<u64> {
        self.table[square.index()].map(u64::from)
    }

    /// Begins another pass over the board, and returns its number.
    pub fn next_pass(&mut self) -> u64 {
        *self.passes.insert(self.passes.unwrap_or(0) + 1)
    }

    /// Whether the square's value is from this pass or the one before.
    pub fn changed_lately(&self, square: Square) -> bool {
        u64::from(self.changed_in[square.index()]) + 1 >= self.passes.unwrap_or(0)
    }

    /// Gives the square that everything is counted from its 0.
    pub fn begin_at(&mut self, square: Square) {
        self.set(square, 0, None);
    }

    /// Tries a move that reaches its end with `value`, and says whether that is an improvement.
    pub fn try_move(&mut self, step: Move, value: u64) -> Result<bool> {
        self.count_move()?;
        Ok(self.improve(step.to, value, step))
    }

    pub fn improve(&mut self, square: Square, value: u64, via: Move) -> bool {
        let better = self.value(square).is_none_or(|known| value < known);
        if better {
            self.set(square, value, Some(via));
        }
        better
    }

    fn set(&mut self, square: Square, value: u64, via: Option<Move>) {
        self.table[square.index()] = Some(value.try_into().unwrap_or(u32::MAX));
        self.via[square.index()] = via;
        self.changed_in[square.index()] = self.passes.unwrap_or(0) as u32;
        if self.recording.is_some() && self.changes.len() < MOST_LISTED {
            self.changes.push((square, via));
        }
    }

    pub fn count_move(&mut self) -> Result<()> {
        self.work += 1;
        if self.work > MOST_MOVES {
            return Err(Error::too_large("this method gave up after trying a billion moves")
                .with_help(
                    "bfs and dijkstra try each move once; `ladders solve` needs no --method",
                ));
        }
        Ok(())
    }

    /// Records a frame. The sentence is given what has changed since the last one, in words.
    pub fn show(
        &mut self,
        line: usize,
        square: Option<Square>,
        queue: impl IntoIterator<Item = Square>,
        sentence: impl FnOnce(Option<String>) -> String,
    ) {
        let Some(recording) = self.recording.take() else { return };
        if recording.frames.len() == MOST_FRAMES {
            recording.is_cut = true;
            return;
        }
        let changes = std::mem::take(&mut self.changes);
        let steps: Vec<Vec<Step>> = changes
            .iter()
            .map(|(_, via)| via.map_or(Vec::new(), |via| self.graph.steps(via)))
            .collect();
        let mut queue: Vec<u64> =
            queue.into_iter().take(MOST_LISTED + 1).map(Square::number).collect();
        let queue_is_cut = queue.len() > MOST_LISTED;
        queue.truncate(MOST_LISTED);
        let jumps = steps.iter().flatten().filter_map(|step| match step {
            Step::Jump(jump) => Some((jump.from.0, jump.to.0)),
            Step::Roll { .. } => None,
        });
        recording.frames.push(Frame {
            line,
            sentence: sentence(in_words(&changes, &steps)),
            square: square.map(Square::number),
            queue,
            queue_is_cut,
            changed: changes
                .iter()
                .filter_map(|&(square, _)| Some((square.0, self.value(square)?)))
                .collect(),
            jumps: jumps.take(MOST_LISTED).collect(),
        });
        self.recording = Some(recording);
    }

    /// Whether anything has changed that the next frame would show.
    pub fn has_news(&self) -> bool {
        self.recording.is_some() && !self.changes.is_empty()
    }

    /// The answer of a search that counted from the start.
    pub fn outcome(&self) -> Outcome {
        let goal = self.graph.board.goal();
        let moves =
            std::iter::successors(self.via[goal.index()], |step| self.via[step.from.index()]);
        self.outcome_of(self.value(goal), moves.collect::<Vec<_>>().into_iter().rev())
    }

    /// The answer of a search that counted back from the goal.
    pub fn backward_outcome(&self) -> Outcome {
        let start = self.graph.board.start();
        let moves =
            std::iter::successors(self.via[start.index()], |step| self.via[step.to.index()]);
        self.outcome_of(self.value(start), moves)
    }

    fn outcome_of(&self, rolls: Option<u64>, moves: impl Iterator<Item = Move>) -> Outcome {
        Outcome { route: rolls.map(|_| self.graph.route(moves)), ..self.bare_outcome(rolls) }
    }

    /// An answer that has no route behind it.
    pub fn bare_outcome(&self, rolls: Option<u64>) -> Outcome {
        Outcome { rolls, route: None, work: self.work, passes: self.passes }
    }
}

/// "2, 3 and 14 (by the ladder from 4)".
fn in_words(changes: &[(Square, Option<Move>)], steps: &[Vec<Step>]) -> Option<String> {
    let named =
        changes.iter().zip(steps).take(MOST_NAMED).map(|((square, _), steps)| match steps.last() {
            Some(Step::Jump(jump)) if jump.to == *square => {
                format!("{square} (by the {} from {})", jump.noun(), jump.from)
            }
            _ => square.to_string(),
        });
    let mut named: Vec<String> = named.collect();
    named.extend((changes.len() > MOST_NAMED).then(|| "more".to_owned()));
    let last = named.pop()?;
    Some(if named.is_empty() { last } else { format!("{} and {last}", joined(named, ", ")) })
}

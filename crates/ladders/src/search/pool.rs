//! Searches boards on other threads while the caller reads the next.
//!
//! At most one board waits for a worker. If one already does, the caller searches it, which shares
//! the work evenly. Searches that stall are set aside, and whoever has nothing else to do runs
//! several of them in step. All of this works with no workers too.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;

use super::bitset::{self, BitsetSearch, Buckets, Memory, Trail};
use super::{Engine, Solution, Wanted};
use crate::{Board, Result};

/// A board with fewer jumps is searched sooner than a thread wakes.
const FEWEST_JUMPS_SHARED: u64 = 1000;

/// More would only wait for the reader.
const MOST_WORKERS: usize = 2;

/// So many steps take about as long as one wait for memory.
const MOST_IN_STEP: usize = 5;

/// A millisecond or two, after which a thread looks for more urgent work.
const BATCHES_A_TURN: usize = 8192;

/// The memory of a larger search is given back rather than reused.
const MOST_BYTES_KEPT: u64 = 48 << 20;

/// The workers end when this is dropped.
pub(crate) struct Pool {
    wanted: Wanted,
    shared: Arc<Shared>,
    /// They are started when the first large board comes.
    workers: Option<usize>,
}

/// A board, with its jumps either in itself or in buckets.
pub(crate) struct Job {
    board: Board,
    buckets: Option<Buckets>,
    jumps: u64,
    engine: Engine,
}

/// The promise of one board's answer.
pub(crate) struct Ticket {
    /// About the most memory that the board holds until then.
    pub bytes: u64,
    state: State,
}

enum State {
    Ready(Result<Found>),
    Waiting(Receiver<Result<Found>>),
}

enum Found {
    Solution(Solution),
    Trail(Trail),
}

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues>,
    has_work: Condvar,
}

#[derive(Default)]
struct Queues {
    new: VecDeque<(Job, Sender<Result<Found>>)>,
    stalled: VecDeque<(Job, BitsetSearch, Sender<Result<Found>>)>,
    spare_buckets: Vec<Buckets>,
    spare_memory: Vec<Memory>,
    is_closed: bool,
}

impl Job {
    pub fn new(board: Board) -> Self {
        let engine = Engine::of(&board);
        Self { jumps: board.jumps().len() as u64, board, buckets: None, engine }
    }

    fn bytes(&self, wanted: Wanted) -> u64 {
        let own_jumps = size_of_val(self.board.jumps()) as u64;
        let bytes_a_square = if wanted == Wanted::Route { 28 } else { 12 };
        match self.engine {
            Engine::Bitset => own_jumps + bytes_a_square * self.board.size() + 4 * self.jumps,
            _ => 160 * self.jumps,
        }
    }

    /// The dense search can take far more memory than its jumps suggest.
    fn is_shared(&self) -> bool {
        self.jumps >= FEWEST_JUMPS_SHARED && self.engine != Engine::Dense
    }
}

impl Pool {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, shared: Arc::default(), workers: None }
    }

    /// Whether `bare`, which has no jumps yet, can take this many in buckets.
    pub fn takes_buckets(&self, bare: &Board, jumps: u64) -> bool {
        // A small board gets the route that it would get anywhere else.
        let is_large = self.wanted == Wanted::Rolls || jumps >= super::FEWEST_JUMPS_FOR_BITSET;
        is_large && bitset::suits(bare, jumps)
    }

    /// A job whose jumps `fill` puts in buckets.
    pub fn job_with_buckets(
        &self,
        bare: Board,
        jumps: u64,
        fill: impl FnOnce(&mut Buckets) -> Result<()>,
    ) -> Result<Job> {
        let mut buckets = self.shared.lock().spare_buckets.pop().unwrap_or_default();
        buckets.reset(bare.size() as u32);
        fill(&mut buckets)?;
        Ok(Job { board: bare, buckets: Some(buckets), jumps, engine: Engine::Bitset })
    }

    pub fn submit(&mut self, mut job: Job) -> Ticket {
        let bytes = job.bytes(self.wanted);
        if !job.is_shared() {
            let found = match self.shared.begin(&mut job, self.wanted) {
                Some(mut search) => {
                    search.run_to_end(&job.board);
                    Ok(self.shared.finish(&job, search, self.wanted))
                }
                None => solve_alone(&job.board, self.wanted),
            };
            return Ticket { bytes, state: State::Ready(found) };
        }
        let workers = *self.workers.get_or_insert_with(|| self.shared.start_workers(self.wanted));
        let (answer, ticket) = channel();
        self.shared.lock().new.push_back((job, answer));
        self.shared.has_work.notify_one();
        let queues = self.shared.lock();
        if queues.new.len() > workers.min(1) {
            self.shared.work(queues, self.wanted);
        }
        Ticket { bytes, state: State::Waiting(ticket) }
    }

    pub fn wait(&self, mut ticket: Ticket) -> Result<Solution> {
        while !ticket.is_ready() && self.shared.work(self.shared.lock(), self.wanted) {}
        let found = match ticket.state {
            State::Ready(found) => found,
            State::Waiting(answer) => answer.recv().expect("a worker answers what it takes"),
        };
        Ok(match found? {
            Found::Solution(solution) => solution,
            Found::Trail(trail) => Some(trail.into_route()).into(),
        })
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.lock().is_closed = true;
        self.shared.has_work.notify_all();
    }
}

impl Ticket {
    pub fn is_ready(&mut self) -> bool {
        if let State::Waiting(answer) = &self.state
            && let Ok(found) = answer.try_recv()
        {
            self.state = State::Ready(found);
        }
        matches!(self.state, State::Ready(_))
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().expect("no search runs while the lock is held")
    }

    /// Returns how many it started.
    fn start_workers(self: &Arc<Self>, wanted: Wanted) -> usize {
        let spawn = |_: &usize| {
            let shared = Arc::clone(self);
            let is_idle = |queues: &mut Queues| {
                queues.new.is_empty() && queues.stalled.is_empty() && !queues.is_closed
            };
            let work = move || {
                while let Ok(queues) = shared.has_work.wait_while(shared.lock(), is_idle)
                    && !queues.is_closed
                {
                    shared.work(queues, wanted);
                }
            };
            thread::Builder::new().spawn(work).is_ok()
        };
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let count = if cfg!(feature = "threads") { MOST_WORKERS.min(cores() - 1) } else { 0 };
        (0..count).filter(spawn).count()
    }

    /// Does one piece of work, and says whether there was any.
    fn work(&self, mut queues: MutexGuard<Queues>, wanted: Wanted) -> bool {
        let mut searches = Vec::new();
        if let Some((mut job, answer)) = queues.new.pop_front() {
            drop(queues);
            let Some(mut search) = self.begin(&mut job, wanted) else {
                _ = answer.send(solve_alone(&job.board, wanted));
                return true;
            };
            search.run(&job.board);
            searches.push((job, search, answer));
        } else {
            let count = queues.stalled.len().min(MOST_IN_STEP);
            if count == 0 {
                return false;
            }
            searches.extend(queues.stalled.drain(..count));
            drop(queues);
            let running = searches.iter_mut().map(|(job, search, _)| (search, &job.board));
            BitsetSearch::run_in_step(&mut running.collect::<Vec<_>>(), BATCHES_A_TURN);
        }
        let stalled: Vec<_> = searches.extract_if(.., |(_, search, _)| !search.is_over()).collect();
        if !stalled.is_empty() {
            self.lock().stalled.extend(stalled);
            self.has_work.notify_one();
        }
        for (job, search, answer) in searches {
            _ = answer.send(Ok(self.finish(&job, search, wanted)));
        }
        true
    }

    /// `None` if the board is for another engine.
    fn begin(&self, job: &mut Job, wanted: Wanted) -> Option<BitsetSearch> {
        if job.engine != Engine::Bitset {
            return None;
        }
        let memory = self.lock().spare_memory.pop().unwrap_or_default();
        let search =
            BitsetSearch::new(&job.board, job.buckets.as_ref(), wanted == Wanted::Route, memory);
        let buckets = job.buckets.take();
        if job.bytes(wanted) <= MOST_BYTES_KEPT {
            self.lock().spare_buckets.extend(buckets);
        }
        Some(search)
    }

    fn finish(&self, job: &Job, search: BitsetSearch, wanted: Wanted) -> Found {
        let trail = (wanted == Wanted::Route).then(|| search.trail(&job.board)).flatten();
        let solution = Solution { rolls: search.rolls(&job.board), route: None };
        if job.bytes(wanted) <= MOST_BYTES_KEPT {
            self.lock().spare_memory.push(search.into_memory());
        }
        trail.map_or(Found::Solution(solution), Found::Trail)
    }
}

fn solve_alone(board: &Board, wanted: Wanted) -> Result<Found> {
    Ok(Found::Solution(match wanted {
        Wanted::Rolls => Solution { rolls: board.fewest_rolls()?, route: None },
        Wanted::Route => board.solve()?.into(),
    }))
}

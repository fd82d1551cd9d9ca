//! Searches boards on other threads while the caller parses the next.
//!
//! At most one board waits for a worker. If one already does, the caller searches its board
//! itself, which shares the work evenly and bounds memory however many boards there are.

use std::sync::mpsc::{Receiver, Sender, SyncSender, TrySendError, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Buckets;
use super::walk::Workspace;

/// A smaller board is searched sooner than a thread wakes.
const FEWEST_SQUARES_SHARED: u32 = 20_000;

/// More would only wait for the parser, and each holds up to 30 MiB.
const MOST_WORKERS: usize = 2;

#[derive(Default)]
pub(crate) struct Pool {
    workspace: Workspace,
    spare: Option<Buckets>,
    workers: Option<Workers>,
}

/// The promise of one board's answer.
pub(crate) enum Ticket {
    Ready(u64),
    Waiting(Receiver<u64>),
}

struct Job {
    buckets: Buckets,
    answer: Sender<u64>,
}

/// The threads end when this is dropped.
struct Workers {
    submit: SyncSender<Job>,
    jobs: Arc<Mutex<Receiver<Job>>>,
    used_buckets: Receiver<Buckets>,
    count: usize,
}

impl Pool {
    pub fn empty_buckets(&mut self, size: u32) -> Buckets {
        let returned = || self.workers.as_ref()?.used_buckets.try_recv().ok();
        let mut buckets = self.spare.take().or_else(returned).unwrap_or_default();
        buckets.reset(size);
        buckets
    }

    pub fn submit(&mut self, mut buckets: Buckets) -> Ticket {
        if cfg!(feature = "threads") && buckets.size >= FEWEST_SQUARES_SHARED {
            let workers = self.workers.get_or_insert_with(Workers::start);
            if workers.count > 0 {
                let (answer, ticket) = channel();
                match workers.submit.try_send(Job { buckets, answer }) {
                    Ok(()) => return Ticket::Waiting(ticket),
                    Err(TrySendError::Full(job) | TrySendError::Disconnected(job)) => {
                        buckets = job.buckets
                    }
                }
            }
        }
        let rolls = self.workspace.fewest_rolls(&buckets);
        self.spare = Some(buckets);
        Ticket::Ready(rolls)
    }

    pub fn wait(&mut self, ticket: Ticket) -> u64 {
        match ticket {
            Ticket::Ready(rolls) => rolls,
            Ticket::Waiting(answer) => {
                // Sooner than sit idle, take the board that is waiting for a worker.
                let waiting = self
                    .workers
                    .as_ref()
                    .and_then(|workers| workers.jobs.try_lock().ok()?.try_recv().ok());
                if let Some(job) = waiting {
                    _ = job.answer.send(self.workspace.fewest_rolls(&job.buckets));
                    self.spare = Some(job.buckets);
                }
                answer.recv().expect("a worker answers every job that it takes")
            }
        }
    }
}

impl Ticket {
    pub fn is_ready(&mut self) -> bool {
        if let Self::Waiting(answer) = self
            && let Ok(rolls) = answer.try_recv()
        {
            *self = Self::Ready(rolls);
        }
        matches!(self, Self::Ready(_))
    }
}

impl Workers {
    fn start() -> Self {
        let (submit, jobs) = sync_channel::<Job>(1);
        let jobs = Arc::new(Mutex::new(jobs));
        let (give_back, used_buckets) = channel();
        let spawn = |_: &usize| {
            let (jobs, give_back) = (Arc::clone(&jobs), give_back.clone());
            let work = move || {
                let mut workspace = Workspace::default();
                while let Some(job) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                    _ = job.answer.send(workspace.fewest_rolls(&job.buckets));
                    _ = give_back.send(job.buckets);
                }
            };
            thread::Builder::new().spawn(work).is_ok()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let count = (0..MOST_WORKERS.min(cores - 1)).filter(spawn).count();
        Self { submit, jobs, used_buckets, count }
    }
}

//! The meeting place of a check, which waits, and its caller, who runs things.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::{Job, Reply};

#[derive(Clone, Default)]
pub(super) struct Caller(Rc<RefCell<Exchange>>);

#[derive(Default)]
struct Exchange {
    jobs: Vec<Job>,
    replies: Option<Vec<Reply>>,
    seconds: f64,
    /// What is left of the time for a search, with building.
    seconds_left: f64,
    pace: f64,
    progress: (f64, String),
}

impl Caller {
    /// A reply for each job.
    pub async fn run(&self, jobs: Vec<Job>) -> Vec<Reply> {
        let count = jobs.len();
        if count == 0 {
            return Vec::new();
        }
        self.0.borrow_mut().jobs = jobs;
        let mut replies =
            poll_fn(|_| self.0.borrow_mut().replies.take().map_or(Poll::Pending, Poll::Ready))
                .await;
        replies.resize_with(count, Reply::default);
        replies
    }

    /// How long all the jobs so far have taken.
    pub fn seconds(&self) -> f64 {
        self.0.borrow().seconds
    }

    /// How long an input took in the quickest of the last jobs. A busy machine does not add to it.
    pub fn pace(&self) -> f64 {
        self.0.borrow().pace
    }

    pub fn set_deadline(&self, seconds: f64) {
        self.0.borrow_mut().seconds_left = seconds;
    }

    pub fn is_late(&self) -> bool {
        self.0.borrow().seconds_left <= 0.0
    }

    pub fn set_progress(&self, share: f64, doing: impl Into<String>) {
        let progress = &mut self.0.borrow_mut().progress;
        *progress = (share.max(progress.0), doing.into());
    }

    pub fn progress(&self) -> (f64, String) {
        self.0.borrow().progress.clone()
    }

    pub fn jobs(&self) -> Vec<Job> {
        std::mem::take(&mut self.0.borrow_mut().jobs)
    }

    pub fn answer(&self, replies: Vec<Reply>, seconds: f64) {
        let mut exchange = self.0.borrow_mut();
        exchange.seconds_left -= seconds + replies.iter().map(|it| it.build_seconds).sum::<f64>();
        exchange.pace = replies.iter().map(|it| it.seconds).reduce(f64::min).unwrap_or(0.0);
        exchange.replies = Some(replies);
        exchange.seconds += seconds;
    }
}

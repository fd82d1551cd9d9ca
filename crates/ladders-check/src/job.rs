//! What a check asks of its caller, and what it is told. Nothing here names a judge.

use serde::{Deserialize, Serialize};

/// One run of a whole program, or calls in turn to a function in one process.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Job {
    /// `None` for a program.
    pub call: Option<Call>,
    /// A program's input; or for each call, its arguments as a JSON array on one line.
    pub inputs: Vec<String>,
    /// A text to build and run in place of the solution's own.
    pub source: Option<String>,
    /// Whether each input is a request to try a candidate for a fix, as `candidates/mod.rs` describes.
    pub has_candidates: bool,
    /// Whether `source` holds those candidates, and counts their steps.
    pub has_edits: bool,
    /// The limit for each input.
    pub seconds: f64,
    /// Whether speed matters more than catching stray reads, and the stack must be large.
    pub is_large: bool,
    /// Whether every stray read must pass, as on most judges.
    pub is_lenient: bool,
    /// Whether the solution must be loaded anew. Otherwise an earlier job's process will do.
    pub is_fresh: bool,
    /// Whether [`Reply::bytes`] is wanted, even at a cost in time.
    pub weighs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Call {
    /// As the solution spells it.
    pub name: String,
    /// For each argument: 0 for a number, 1 for a list, and 2 for a list of lists.
    pub depths: Vec<usize>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Reply {
    /// What each call returned, up to the one that stopped; or the words that a program printed.
    pub answers: Vec<String>,
    pub stop: Option<Stop>,
    /// The start and the end of all else that it printed.
    pub printed: String,
    /// The longest that an input took.
    pub seconds: f64,
    /// The least processor time that an input took, and the most memory, where they were measured.
    pub work_seconds: Option<f64>,
    pub bytes: Option<u64>,
    /// How long the solution took to build for this job.
    pub build_seconds: f64,
}

/// Why a job did not finish.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stop {
    pub kind: StopKind,
    /// What happened, to follow "it".
    pub cause: String,
    /// The runtime's or the compiler's own words.
    pub message: String,
    /// The lines that a compiler complained of.
    #[serde(skip)]
    pub lines: Vec<usize>,
}

impl Stop {
    pub fn new(kind: StopKind, cause: impl Into<String>, message: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), message: message.into(), lines: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StopKind {
    /// It does not compile.
    Compile,
    /// It has no such function, or no `main`.
    Missing,
    Crash,
    /// It used up its stack.
    Stack,
    /// A sanitizer saw it go outside an array.
    Overrun,
    /// The C++ library's own checks saw it use an element that is not there.
    Assertion,
    Time,
    Memory,
    Output,
}

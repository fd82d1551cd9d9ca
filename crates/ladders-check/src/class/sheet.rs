//! What is kept of one solution's check: all that its row and its page need, in a form that can be
//! stored and read back.

use ladders::draw::Picture;
use ladders::{Judge, Route};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Verdict;
use crate::groups::Tally;
use crate::report::{Failure, Report};

/// More than this would fill the page.
const MOST_SQUARES_DRAWN: u64 = 400;
const MOST_INPUT_SHOWN: usize = 4000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    /// The report's JSON.
    pub report: Value,
    pub verdict: Verdict,
    pub tallies: Vec<Tally>,
    pub(super) judge: String,
    pub(super) notes: Vec<String>,
    pub(super) fault: Option<Fault>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fault {
    pub cause: String,
    pub complaint: String,
    pub explanation: Option<String>,
    pub matches: Vec<String>,
    pub lines: Vec<usize>,
    /// Why it works, and its diff.
    pub fix: Option<(String, String)>,
    pub board: Option<FailingBoard>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct FailingBoard {
    pub svg: Option<String>,
    pub input: String,
    pub expected: i64,
    pub got: Option<String>,
    pub route: Option<String>,
}

impl Sheet {
    pub fn new(report: &Report) -> Self {
        let fault = |failure: &Failure| Fault {
            cause: failure.cause.clone(),
            complaint: failure.complaint.clone(),
            explanation: failure.explanation.clone(),
            matches: failure.matches.iter().map(|&name| name.to_owned()).collect(),
            lines: failure.fix.as_ref().map_or(&failure.suspect_lines, |fix| &fix.lines).clone(),
            fix: failure.fix.as_ref().map(|fix| (fix.why.clone(), fix.diff.clone())),
            board: FailingBoard::new(report, failure),
        };
        Self {
            report: serde_json::json!(report),
            verdict: report.verdict,
            tallies: report.tallies.clone(),
            judge: report.judge.to_owned(),
            notes: report.notes.clone(),
            fault: report.failure().map(fault),
        }
    }

    /// What went wrong, in a line.
    pub(super) fn remark(&self) -> &str {
        let Some(fault) = &self.fault else { return "" };
        let error = || fault.complaint.lines().find(|line| line.to_lowercase().contains("error"));
        let remark = fault.explanation.as_deref().or_else(error).unwrap_or(&fault.cause);
        remark.lines().next().unwrap_or_default()
    }
}

impl FailingBoard {
    fn new(report: &Report, failure: &Failure) -> Option<Self> {
        let ((board, route), input) = failure.board.as_ref().zip(failure.input.as_ref())?;
        let is_small = board.size() <= MOST_SQUARES_DRAWN;
        let picture = route.iter().fold(Picture::new(board), Picture::route);
        let in_words = |route: &Route| {
            let text = route.to_string();
            report.judge.parse().map_or(text.clone(), |judge: Judge| judge.in_own_words(&text))
        };
        let (squares, jumps) = (board.size(), board.jumps().len());
        Some(Self {
            svg: is_small.then(|| picture.svg().ok()).flatten(),
            input: match input.len() {
                ..=MOST_INPUT_SHOWN => input.clone(),
                _ => format!("Too long to show: {squares} squares and {jumps} jumps."),
            },
            expected: failure.expected?,
            got: failure.got.as_ref().map(ToString::to_string),
            route: if is_small { route.as_ref().map(in_words) } else { None },
        })
    }
}

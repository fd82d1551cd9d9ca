//! What became of a run, in a judge's terms.

use ladders::generate::Case;

use super::process::{self, Allowance, End};

/// What runtimes say when memory runs out. A signal alone proves nothing.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The judges' abbreviation, and the words.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "Passed"),
            Self::WrongAnswer => ("WA", "Wrong answer"),
            Self::RuntimeError => ("RE", "Runtime error"),
            Self::TimeLimit => ("TLE", "Time limit exceeded"),
            Self::MemoryLimit => ("MLE", "Memory limit exceeded"),
            Self::OutputLimit => ("OLE", "Output limit exceeded"),
            Self::CompileError => ("CE", "Compile error"),
        }
    }

    /// Whether the solution was stopped, rather than ending by itself.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

/// What a solution did with some boards.
#[derive(Default)]
pub struct Run {
    /// A function's return values, or the words that a program printed.
    pub answers: Vec<String>,
    /// Set if it did not finish properly.
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    /// The index of the board at fault, if that is known.
    pub case: Option<usize>,
    pub got: Option<String>,
    /// What happened, to follow "it". Empty for a plain wrong number.
    pub cause: String,
    /// The runtime's or the compiler's own words.
    pub message: String,
}

impl Fault {
    pub fn new(verdict: Verdict, cause: impl Into<String>, message: String) -> Self {
        Self { verdict, case: None, got: None, cause: cause.into(), message }
    }

    pub fn of(end: End, allowance: Allowance, memory: u64, stderr: String) -> Self {
        let out_of_memory = format!("needed more than {} MiB", memory >> 20);
        let (verdict, cause) = match end {
            End::Time => {
                let seconds = (allowance.time.as_secs_f64() * 100.0).round() / 100.0;
                (Verdict::TimeLimit, format!("was still running after {seconds} s"))
            }
            End::Output => {
                (Verdict::OutputLimit, format!("printed more than {} MiB", allowance.output >> 20))
            }
            End::Memory => (Verdict::MemoryLimit, out_of_memory),
            _ if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
                (Verdict::MemoryLimit, out_of_memory)
            }
            End::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, process::describe(status))
            }
            _ => (Verdict::RuntimeError, "exited instead of returning".to_owned()),
        };
        Self::new(
            verdict,
            cause,
            if verdict == Verdict::OutputLimit { String::new() } else { stderr },
        )
    }
}

/// The answer as the judge prints it.
pub fn expected(case: &Case) -> i64 {
    case.rolls().map_or(-1, |rolls| rolls as i64)
}

impl Run {
    /// The first thing wrong with it, as the answers to `cases`.
    pub fn judged(self, cases: &[Case]) -> Option<Fault> {
        let Self { answers, fault } = self;
        let is_wrong =
            |&index: &usize| answers.get(index) != Some(&expected(&cases[index]).to_string());
        let wrong = Fault::new(Verdict::WrongAnswer, "", String::new());
        if fault.is_some() {
            fault
        } else if answers.len() == cases.len() {
            let index = (0..cases.len()).find(is_wrong)?;
            Some(Fault { case: Some(index), got: Some(answers[index].clone()), ..wrong })
        } else if answers.is_empty() {
            Some(Fault { cause: "printed nothing".to_owned(), ..wrong })
        } else {
            let cause = "did not print exactly one number for each board; debug prints belong on \
                         standard error";
            Some(Fault { got: Some(answers.join(" ")), cause: cause.to_owned(), ..wrong })
        }
    }
}

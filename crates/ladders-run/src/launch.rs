//! How to start a solution that has been built, or why it could not be.

use std::ffi::OsString;

use ladders_check::{Stop, StopKind};

use crate::error::{Error, Result};

/// How to start a solution.
#[derive(Default)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Put before the others when memory is measured, so that garbage does not count.
    pub weighing: &'static [&'static str],
    /// A virtual machine needs memory of its own, and time to warm up.
    pub is_virtual: bool,
    pub is_sanitized: bool,
    /// What to replace in messages, so that they speak of the user's file.
    pub renames: Vec<(String, String)>,
}

pub enum Unbuilt {
    /// The solution's fault.
    Stop(Stop),
    Error(Error),
}

pub type Built = Result<Launch, Unbuilt>;

impl From<Error> for Unbuilt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl Unbuilt {
    pub fn missing() -> Self {
        Self::Stop(Stop::new(StopKind::Missing, "", ""))
    }
}

impl Launch {
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    pub fn reworded(&self, message: &str) -> String {
        self.renames
            .iter()
            .fold(message.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }

    pub fn refusal(&self, complaint: &str) -> Unbuilt {
        let file = self.renames.last().map_or("", |rename| &rename.0);
        let line = |said: &str| {
            let (line, rest) = said.split_once(&format!("{file}:"))?.1.split_once(':')?;
            let is_blamed = ["error", "required from", "requested here", "in expansion of"]
                .iter()
                .any(|it| rest.contains(it));
            if is_blamed { line.parse().ok() } else { None }
        };
        let stop = Stop::new(StopKind::Compile, "", self.reworded(complaint));
        Unbuilt::Stop(Stop { lines: complaint.lines().filter_map(line).collect(), ..stop })
    }
}

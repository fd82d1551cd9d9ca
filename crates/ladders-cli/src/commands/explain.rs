//! `ladders explain`

use std::io::Write;

use ladders::learn::{Method, Mistake, json};
use ladders::to_json;

use crate::failure::{Result, Status};
use crate::input::{BoardArgs, METHODS, MISTAKES, with_headings};
use crate::output::{folded, stdout};

#[derive(clap::Args)]
pub struct Explain {
    /// The method whose steps and cost are shown
    #[arg(long, value_parser = METHODS, default_value = "bfs")]
    method: Method,

    /// Watch a known mistake instead; `ladders mistakes` lists them
    #[arg(long, value_parser = MISTAKES, conflicts_with = "method", hide_possible_values = true)]
    mistake: Option<Mistake>,

    /// Show the pseudocode and each step that it takes
    #[arg(long)]
    steps: bool,

    /// Print the whole trace as one JSON object a board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: BoardArgs,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let mut out = stdout();
        let (format, boards) = self.board.boards()?;
        for (heading, board) in with_headings(boards) {
            let trace = match self.mistake {
                Some(mistake) => mistake.trace(&board?)?,
                None => self.method.trace(&board?)?.in_terms_of(format),
            };
            if self.json {
                writeln!(out, "{}", to_json(&json::Trace::from(&trace)))?;
            } else {
                let text = if self.steps { format!("{trace:#}") } else { trace.to_string() };
                write!(out, "{}", folded(&(heading + &text)))?;
            }
        }
        Ok(Status::Done)
    }
}

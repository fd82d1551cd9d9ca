//! `ladders solution`

use std::io::Write;

use ladders::learn::Method;
use ladders::learn::solution::{languages, solution};
use ladders::{Format, Judge};

use super::generate::chosen_format;
use crate::failure::{Result, Status};
use crate::input::{FORMATS, JUDGES, METHODS};
use crate::output::{stdout, wrapped};

#[derive(clap::Args)]
pub struct SolutionArgs {
    /// Whose problem to solve
    #[arg(long, value_parser = JUDGES, required_unless_present = "format")]
    judge: Option<Judge>,

    /// Another of a judge's forms, such as gfg-square; `ladders judges` lists them
    #[arg(long, value_parser = FORMATS, hide_possible_values = true)]
    format: Option<Format>,

    /// The language to write it in
    #[arg(long, value_parser = languages(), default_value = "python")]
    language: String,

    /// One of the methods of `explain`, in Python [default: the best for that judge]
    #[arg(long, value_parser = METHODS)]
    method: Option<Method>,
}

impl SolutionArgs {
    pub fn run(self) -> Result<Status> {
        let format = chosen_format(self.judge, self.format)?.expect("one of them is required");
        stdout().write_all(solution(format, &self.language, self.method, wrapped)?.as_bytes())?;
        Ok(Status::Done)
    }
}

//! `ladders gen`

mod suite;

use std::io::{self, Write};
use std::path::PathBuf;

use ladders::generate::{Generator, Shape};
use ladders::{Format, Judge};

use self::suite::Layout;
use crate::failure::{Failure, Result, Status};
use crate::input::{FORMATS, JUDGES, Named, RuleArgs};
use crate::save::Saver;

#[derive(clap::Args)]
#[command(after_help = shapes())]
pub struct Gen {
    /// Whose input to write, within whose limits
    #[arg(long, value_parser = JUDGES, required_unless_present = "format")]
    judge: Option<Judge>,

    /// Another of a judge's forms, such as gfg-square; `ladders judges` lists them
    #[arg(long, value_parser = FORMATS, hide_possible_values = true)]
    format: Option<Format>,

    /// The kind of board; they are listed below
    #[arg(long, default_value = "random", hide_possible_values = true)]
    #[arg(value_parser = Named(Shape::ALL, Shape::name))]
    shape: Shape,

    /// A seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many boards, where the judge's input holds several
    #[arg(long, value_name = "N", default_value_t = 1)]
    boards: usize,

    /// Write a test suite into the new folder that --output names
    #[arg(long, value_name = "LAYOUT", requires = "output")]
    #[arg(conflicts_with_all = ["shape", "boards"])]
    suite: Option<Layout>,

    /// Write to this file instead of standard output, or with --suite to this folder
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    saver: Saver,

    #[command(flatten)]
    rules: RuleArgs,
}

impl Gen {
    pub fn run(self) -> Result<Status> {
        let format = chosen_format(self.judge, self.format)?.expect("one of them is required");
        let overrides = self.rules.overrides()?;
        let generator = Generator::for_format(format, &overrides, self.seed)?;
        if let Some((layout, folder)) = self.suite.zip(self.output.as_deref()) {
            suite::export(&generator, layout, folder)?;
            return Ok(Status::Done);
        }
        let mut pieces = generator.pieces(self.shape, self.boards)?;
        match &self.output {
            Some(path) => self.saver.write(path, pieces.collect::<String>().as_bytes(), None)?,
            None => pieces.try_for_each(|piece| io::stdout().write_all(piece.as_bytes()))?,
        }
        Ok(Status::Done)
    }
}

/// The form that `--judge` and `--format` come to.
pub fn chosen_format(judge: Option<Judge>, format: Option<Format>) -> Result<Option<Format>> {
    match (judge, format) {
        (Some(judge), Some(format)) if format.judge() != Some(judge) => {
            Err(Failure::new(format!("{format} is not one of the forms of {judge}"))
                .with_help(format!("`ladders judges {judge}` lists them")))
        }
        _ => Ok(format.or(judge.map(|judge| judge.formats()[0]))),
    }
}

fn shapes() -> String {
    let lines = Shape::ALL.iter().map(|shape| format!("\n  {shape:<15}{}", shape.summary()));
    format!("Shapes:{}", lines.collect::<String>())
}

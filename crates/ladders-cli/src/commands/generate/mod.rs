//! `ladders gen`

mod kattis;
mod suite;

use std::io::{self, Write};
use std::path::PathBuf;

use ladders::Judge;
use ladders::generate::{Generator, Shape};

use self::suite::Layout;
use crate::failure::{Result, Status};
use crate::input::{Named, judge_parser};
use crate::output::write_file;

#[derive(clap::Args)]
#[command(after_help = shapes())]
pub struct Gen {
    /// Whose input to write, within whose limits
    #[arg(long, value_parser = judge_parser())]
    judge: Judge,

    /// The kind of board; they are listed below
    #[arg(long, default_value = "random", hide_possible_values = true)]
    #[arg(value_parser = Named::<Shape>::new(Shape::ALL.iter().map(|shape| shape.name())))]
    shape: Shape,

    /// A seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The last square [default: the seed picks a small one]
    #[arg(long, value_name = "SQUARE")]
    size: Option<u64>,

    /// How many boards, where the judge's input holds several
    #[arg(long, value_name = "N", default_value_t = 1)]
    boards: usize,

    /// Write a test suite into the new folder that --output names
    #[arg(long, value_name = "LAYOUT", requires = "output")]
    #[arg(conflicts_with_all = ["shape", "size", "boards"])]
    suite: Option<Layout>,

    /// Write to this file instead of standard output, or with --suite to this folder
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Gen {
    pub fn run(self) -> Result<Status> {
        let generator = Generator::new(self.judge, self.seed);
        if let Some((layout, folder)) = self.suite.zip(self.output.as_deref()) {
            suite::export(&generator, self.judge, layout, folder)?;
            return Ok(Status::Done);
        }
        let text = generator.input(&generator.cases(self.shape, self.size, self.boards)?);
        match &self.output {
            Some(path) => write_file(path, text.as_bytes(), None)?,
            None => io::stdout().write_all(text.as_bytes())?,
        }
        Ok(Status::Done)
    }
}

fn shapes() -> String {
    let lines = Shape::ALL.iter().map(|shape| format!("\n  {shape:<15}{}", shape.summary()));
    format!("Shapes:{}", lines.collect::<String>())
}

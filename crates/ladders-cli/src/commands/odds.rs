//! `ladders odds`

use std::io::{self, Write};
use std::path::PathBuf;

use ladders::Board;
use ladders::odds::{self, Report, Unit};

use crate::failure::{Failure, Result, Status};
use crate::input::{BoardArgs, with_headings};
use crate::output::{extension, shown_path, write_file};

#[derive(clap::Args)]
pub struct Odds {
    /// How many play, for each seat's chance and the length of the whole game
    #[arg(long, value_name = "K", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=1000))]
    players: u32,

    /// Also give the mean as a fraction
    #[arg(long)]
    exact: bool,

    /// Also list what each snake and ladder adds to the mean
    #[arg(long)]
    effects: bool,

    /// Print one JSON object a board, with every figure in full
    #[arg(long)]
    json: bool,

    /// Also write the distribution to this file: a plot if it ends in .svg, a table if in .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Count turns in that file, not rolls; they differ under --again
    #[arg(long, requires = "output")]
    turns: bool,

    #[command(flatten)]
    board: BoardArgs,
}

impl Odds {
    pub fn run(self) -> Result<Status> {
        let mut out = io::stdout().lock();
        if self.output.is_some() {
            let report = self.report(&self.board.one_board()?)?;
            self.write_distribution(&report)?;
            writeln!(out, "{}", self.text(&report))?;
            return Ok(Status::Done);
        }
        for (heading, board) in with_headings(self.board.boards()?.1) {
            let heading = if self.json { "" } else { &heading };
            writeln!(out, "{heading}{}", self.text(&self.report(&board?)?))?;
        }
        Ok(Status::Done)
    }

    fn report(&self, board: &Board) -> Result<Report> {
        let report = Report::new(odds::Odds::new(board)?, self.players)?;
        let report = if self.exact { report.with_exact() } else { report };
        Ok(if self.effects { report.with_effects() } else { report })
    }

    fn text(&self, report: &Report) -> String {
        if self.json { report.to_json() } else { report.to_string() }
    }

    fn write_distribution(&self, report: &Report) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        let lengths = report.distribution(if self.turns { Unit::Turns } else { Unit::Rolls });
        let text = match extension(path).as_str() {
            "svg" => lengths.to_svg()?,
            "csv" => lengths.to_csv()?,
            _ => {
                return Err(Failure::new(format!(
                    "cannot tell what to write to {}",
                    shown_path(path)
                ))
                .with_help("end the name in .svg for a plot, or in .csv for a table"));
            }
        };
        write_file(path, text.as_bytes(), self.board.path())
    }
}

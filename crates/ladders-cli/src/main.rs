//! The `ladders` command: arguments in, text out. All game logic is in the `ladders` library.

mod commands;
mod failure;
mod input;
mod output;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

/// Snakes and ladders, solved exactly: how few rolls win this board?
#[derive(Parser)]
#[command(name = "ladders", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Try:
  ladders solve @classic --route
  echo '[[-1,-1],[-1,3]]' | ladders solve
  ladders check --judge leetcode solution.py

Exit status: 0 done, 1 a fault in your work or a missed target, 2 bad input or could not run.";

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(status) => status.into(),
        Err(failure) => failure.report(),
    }
}

//! The `ladders` command: arguments in, text out. All game logic is in the `ladders` library.

mod commands;
mod failure;
mod input;
mod output;
mod question;
mod save;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;

use crate::commands::Command;

/// It asks for huge pages. With small ones, a search of a million squares waits for their look-up.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Snakes and ladders, solved exactly: how few rolls win this board?
#[derive(Parser)]
#[command(name = "ladders", bin_name = "ladders", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Try:
  ladders solve @classic --route
  echo '[[-1,-1],[-1,3]]' | ladders solve
  ladders check solution.py

Exit status: 0 done, 1 a fault in your work or a missed target, 2 bad input or could not run.";

/// Runs the command line `arguments`, the program's name first, and returns its exit status.
///
/// `itself` is a command that calls this again with its own arguments. Solutions are confined so.
pub fn run(arguments: Vec<OsString>, itself: impl FnOnce() -> Vec<OsString>) -> u8 {
    if let Some(status) = ladders_run::serve_as_helper(arguments.get(1..).unwrap_or_default()) {
        return status;
    }
    let status = match Cli::try_parse_from(arguments) {
        Ok(cli) => {
            cli.command.run(itself).map_or_else(failure::Failure::report, |status| status as u8)
        }
        Err(usage) => {
            _ = usage.print();
            usage.exit_code() as u8
        }
    };
    // A host such as Python does not flush for us when it exits.
    _ = std::io::stdout().flush();
    status
}

//! A command is one file, one variant and one arm.

mod check;
mod compare;
mod convert;
mod design;
mod draw;
mod explain;
mod generate;
mod judges;
mod mistakes;
mod odds;
mod replay;
mod setup;
mod solve;

use clap::Subcommand;

use crate::failure::{Result, Status};

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Explain(explain::Explain),
    Compare(compare::Compare),
    Replay(replay::Replay),
    Mistakes(mistakes::Mistakes),
    Draw(draw::Draw),
    Check(check::Check),
    Gen(generate::Gen),
    Odds(odds::Odds),
    Design(design::Design),
    Convert(convert::Convert),
    Judges(judges::Judges),
    Completions(setup::Completions),
    Man(setup::ManPage),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Mistakes(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Gen(command) => command.run(),
            Self::Odds(command) => command.run(),
            Self::Design(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Judges(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}

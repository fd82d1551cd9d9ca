//! A command is one file, one variant and one arm.

mod check;
mod convert;
mod design;
mod draw;
mod generate;
mod judges;
mod odds;
mod solve;

use clap::Subcommand;

use crate::failure::{Result, Status};

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Draw(draw::Draw),
    Check(check::Check),
    Gen(generate::Gen),
    Odds(odds::Odds),
    Design(design::Design),
    Convert(convert::Convert),
    Judges(judges::Judges),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Gen(command) => command.run(),
            Self::Odds(command) => command.run(),
            Self::Design(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Judges(command) => command.run(),
        }
    }
}

//! `ladders replay`

use std::io::Write;

use ladders::learn;

use crate::failure::{Failure, Result, Status};
use crate::input::BoardArgs;
use crate::output::{harmless, stdout};

#[derive(clap::Args)]
pub struct Replay {
    /// What the die shows each time, such as 3,4,6
    #[arg(long)]
    rolls: String,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: BoardArgs,
}

impl Replay {
    pub fn run(self) -> Result<Status> {
        let words = self.rolls.split(|c: char| c.is_whitespace() || ",[]".contains(c));
        let rolls = words.filter(|word| !word.is_empty()).map(|word| {
            word.parse().map_err(|_| {
                Failure::new(format!("`{}` is not a roll", harmless(word)))
                    .with_help("write the rolls as --rolls 3,4,6")
            })
        });
        let rolls = rolls.collect::<Result<Vec<u32>>>()?;
        let board = self.board.one_board()?;
        let replay = learn::Replay::new(&board, &rolls)?;
        let mut out = stdout();
        if self.json {
            writeln!(out, "{}", replay.to_json())?;
        } else {
            writeln!(out, "{replay}")?;
            match board.fewest_rolls() {
                Ok(Some(fewest)) if replay.wins() && fewest == replay.rolls() => {
                    writeln!(out, "No fewer rolls can.")?
                }
                Ok(Some(fewest)) => writeln!(out, "The fewest that win is {fewest}.")?,
                Ok(None) => writeln!(out, "No rolls win this board.")?,
                Err(_) => {}
            }
        }
        Ok(if replay.wins() { Status::Done } else { Status::Fault })
    }
}

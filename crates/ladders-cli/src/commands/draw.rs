//! `ladders draw`

use std::io::Write;

use ladders::draw::Picture;

use crate::failure::{Result, Status};
use crate::input::BoardArgs;
use crate::output::{stdout, wants_colour};

/// Draw a board in the terminal
#[derive(clap::Args)]
pub struct Draw {
    /// Show a route with the fewest rolls
    #[arg(long)]
    route: bool,

    /// Show the fewest rolls that reach each square
    #[arg(long)]
    fewest: bool,

    /// Draw this board of an input that holds several, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<u64>,

    #[command(flatten)]
    board: BoardArgs,
}

impl Draw {
    pub fn run(self) -> Result<Status> {
        let board = self.board.one_board(self.case)?;
        let route = if self.route { board.solve()? } else { None };
        let mut picture = Picture::new(&board);
        if let Some(route) = &route {
            picture = picture.route(route);
        }
        if self.fewest {
            picture = picture.fewest_rolls();
        }
        stdout().write_all(picture.terminal(wants_colour())?.as_bytes())?;
        Ok(Status::Done)
    }
}

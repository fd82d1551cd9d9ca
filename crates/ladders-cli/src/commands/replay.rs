//! `ladders replay`

use ladders::replay::{ReplayRequest, replay, replay_text};
use ladders::to_json;

use crate::failure::{Failure, Result, Status};
use crate::input::BoardArgs;
use crate::output::{harmless, print_verdict};

#[derive(clap::Args)]
pub struct Replay {
    /// What the die shows each time, such as 3,4,6. Each roll goes to whoever has the die
    #[arg(long)]
    rolls: String,

    /// How many play [default: 1, or one for each head start]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1000))]
    players: Option<u32>,

    /// The square on which each player begins, such as 0,0,10
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    head_start: Vec<u64>,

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
        let request = ReplayRequest { rolls, players: self.players, head_start: self.head_start };
        let asked = request.clone();
        let reader = self.board.reader_for(move |board| {
            replay(board, &asked).map(|game| (replay_text(&game, board), game))
        })?;
        let board = self.board.one_board_from(&reader)?;
        let game = replay(&board, &request)?;
        let text = if self.json { to_json(&game) } else { replay_text(&game, &board) };
        print_verdict(&(text + "\n"), if game.wins { Status::Done } else { Status::Fault })
    }
}

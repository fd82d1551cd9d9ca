//! `ladders convert`

use std::io::{self, Write};
use std::path::PathBuf;

use ladders::{Board, Format, Reader};

use crate::failure::{Failure, Result, Status};
use crate::input::{BoardArgs, FORMATS, WordArgs};
use crate::output::warn;
use crate::save::Saver;

#[derive(clap::Args)]
pub struct Convert {
    /// The format to write; a judge's name picks whichever of its forms fits
    #[arg(long, value_name = "FORMAT", value_parser = FORMATS)]
    to: Format,

    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    saver: Saver,

    /// Refuse to write a board that is beyond the target judge's limits
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    words: WordArgs,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let boards = self.board.boards()?.1.map(|board| self.words.written_on(board?));
        let boards: Vec<_> = boards.collect::<Result<_>>()?;
        let (text, reader) = match self.to.judge().filter(|judge| judge.name() == self.to.name()) {
            Some(judge) => (judge.write(&boards)?, Reader::new().judge(judge)),
            None => (self.to.write(&boards)?, Reader::new().format(self.to)),
        };
        if self.strict {
            let breach = reader.strict(true).read(text.as_bytes())?.find_map(Result::err);
            if let Some(breach) = breach {
                return Err(Failure::from(breach)
                    .with_help("these are lines of the converted text; see it without --strict"));
            }
        }
        let has_words = |board: &Board| {
            board.title().is_some() || board.labels().len() + board.words().len() > 0
        };
        if ![Format::TOML, Format::JSON].contains(&self.to) && boards.iter().any(has_words) {
            warn(format!("the {} format has no place for a title, labels or words", self.to));
        }
        match &self.output {
            Some(path) => self.saver.write(path, text.as_bytes(), self.board.path())?,
            None => io::stdout().write_all(text.as_bytes())?,
        }
        Ok(Status::Done)
    }
}

//! `ladders draw`

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use ladders::draw::{DrawRequest, Medium, Paper};

use crate::failure::{Failure, Result, Status};
use crate::input::{BoardArgs, Named, WordArgs};
use crate::output::{extension, shown_path, stdout, tell, wants_colour};
use crate::save::{Saver, refuse_to_replace};

const MOST_FONT_MIB: u64 = 128;

#[derive(clap::Args)]
pub struct Draw {
    /// Write a picture to this file, whose name ends in .svg, .png, .pdf or .txt
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    saver: Saver,

    /// Show a route with the fewest rolls
    #[arg(long)]
    route: bool,

    /// Show the fewest rolls that reach each square
    #[arg(long)]
    fewest: bool,

    /// Shade each square by how often a game visits it
    #[arg(long)]
    heat: bool,

    /// Draw in black outlines on white, to save ink or to colour in
    #[arg(long, requires = "output")]
    low_ink: bool,

    /// The paper of a PDF or a PNG. A poster is a PDF of several sheets to join [default: A4 that
    /// also fits US Letter, or larger for a large board]
    #[arg(long, requires = "output", value_parser = Named(Paper::ALL, Paper::name))]
    paper: Option<Paper>,

    /// Write in this TrueType or OpenType font [default: Latin, Greek, Cyrillic and emoji]
    #[arg(long, value_name = "FILE", requires = "output")]
    font: Option<PathBuf>,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    words: WordArgs,
}

impl Draw {
    pub fn run(self) -> Result<Status> {
        let medium = match &self.output {
            Some(path) => medium_of(path)?,
            None => Medium::Text { colour: wants_colour() },
        };
        let font = self.font.as_deref().map(read_font).transpose()?;
        if let Some((output, font)) = self.output.as_deref().zip(self.font.as_deref()) {
            refuse_to_replace(output, font)?;
        }
        let board = self.words.written_on(self.board.one_board()?)?;
        let Self { route, fewest, heat, low_ink, paper, .. } = self;
        let request = DrawRequest { route, fewest, heat, low_ink, paper };
        let drawing = ladders::draw::draw(&board, &request, medium, font.as_deref())?;
        match &self.output {
            Some(path) => self.saver.write(path, &drawing.bytes, self.board.path())?,
            None => stdout().write_all(&drawing.bytes)?,
        }
        if drawing.lacks_route {
            tell("no route is drawn, since no rolls reach the goal");
        }
        Ok(Status::Done)
    }
}

fn medium_of(path: &Path) -> Result<Medium> {
    Medium::named(&extension(path)).ok_or_else(|| {
        Failure::new(format!("cannot tell what kind of picture {} is", shown_path(path)))
            .with_help("end its name in .svg, .png, .pdf or .txt")
    })
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MOST_FONT_MIB << 20);
    File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)).map_err(
        |cause| {
            Failure::file("read", path, &cause)
                .with_help("give --font the path of a .ttf, .otf or .ttc file")
        },
    )?;
    if bytes.len() as u64 > most {
        return Err(Failure::new(format!(
            "the font {} is over {MOST_FONT_MIB} MiB",
            shown_path(path)
        )));
    }
    Ok(bytes)
}

//! `ladders draw`

use std::io::Write;
use std::path::{Path, PathBuf};

use ladders::draw::Picture;

use crate::failure::{Failure, Result, Status};
use crate::input::BoardArgs;
use crate::output::{STRONG, extension, shown_path, stdout, wants_colour, write_file};

#[derive(clap::Args)]
pub struct Draw {
    /// Write a picture to this file, whose name ends in .svg, .png, .pdf or .txt
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Show a route with the fewest rolls
    #[arg(long)]
    route: bool,

    /// Show the fewest rolls that reach each square
    #[arg(long)]
    fewest: bool,

    /// Shade each square by how often a game visits it
    #[arg(long)]
    heat: bool,

    #[command(flatten)]
    board: BoardArgs,
}

type Render = fn(&Picture) -> ladders::Result<Vec<u8>>;

impl Draw {
    pub fn run(self) -> Result<Status> {
        let render: Render = match &self.output {
            Some(path) => renderer_for(path)?,
            None => |picture| picture.terminal(wants_colour()).map(String::into_bytes),
        };
        let board = self.board.one_board()?;
        let mut picture = Picture::new(&board);
        if self.route || self.heat {
            // A board that is too large to draw is refused before any long work on it.
            refuse_if_too_large(&picture, self.output.is_some())?;
        }
        let route = if self.route { board.solve()? } else { None };
        let visits = self.heat.then(|| ladders::odds::visits(&board)).transpose()?;
        if let Some(route) = &route {
            picture = picture.route(route);
        }
        if let Some(visits) = &visits {
            picture = picture.heat(visits);
        }
        if self.fewest {
            picture = picture.fewest_rolls();
        }
        let drawing = render(&picture)?;
        match &self.output {
            Some(path) => write_file(path, &drawing, self.board.path())?,
            None => stdout().write_all(&drawing)?,
        }
        if self.route && route.is_none() {
            let remark = "no route is drawn, since no rolls reach the goal";
            _ = writeln!(anstream::stderr(), "{STRONG}note:{STRONG:#} {remark}");
        }
        Ok(Status::Done)
    }
}

fn refuse_if_too_large(picture: &Picture, to_file: bool) -> ladders::Result<()> {
    if to_file { picture.svg() } else { picture.terminal(false) }.map(drop)
}

fn renderer_for(path: &Path) -> Result<Render> {
    match extension(path).as_str() {
        "svg" => Ok(|picture| picture.svg().map(String::into_bytes)),
        "png" => Ok(|picture| picture.png()),
        "pdf" => Ok(|picture| picture.pdf()),
        "txt" => Ok(|picture| picture.terminal(false).map(String::into_bytes)),
        _ => Err(Failure::new(format!("cannot tell what kind of picture {} is", shown_path(path)))
            .with_help("end its name in .svg, .png, .pdf or .txt")),
    }
}

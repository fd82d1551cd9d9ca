//! The board as it is shown and as it is saved.

use ladders::draw::Picture;
use ladders::{Board, Format, Route};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Failure, Result, board};

/// A route through millions of jumps would swamp the page.
const MOST_STEPS_TOLD: usize = 300;
/// The odds of a board of this size take no time to speak of.
const QUICK_SQUARES: u64 = 1000;

/// The answer, and the picture with an `overlay`: `route`, `fewest`, `heat` or `none`.
/// A board that is too large to draw still has its answer.
#[wasm_bindgen]
pub fn view(board: &str, overlay: &str) -> Result<String> {
    let board = board::parse(board)?;
    let route = board.solve()?;
    let (svg, not_drawn) = match draw(&board, route.as_ref(), overlay, |picture| picture.svg()) {
        Ok(svg) => (Some(svg), None),
        Err(error) => (Picture::new(&board).svg().ok(), Some(Failure::from(error))),
    };
    let told = route.as_ref().filter(|route| route.steps().len() <= MOST_STEPS_TOLD);
    let view = json!({
        "rolls": route.as_ref().map(|route| route.rolls().to_string()),
        "words": told.map(Route::to_string),
        "svg": svg,
        "not_drawn": not_drawn,
    });
    Ok(view.to_string())
}

/// A file to download. `kind` is `svg`, `png`, `pdf` or the name of a text format.
#[wasm_bindgen]
pub fn file(board: &str, overlay: &str, kind: &str) -> Result<Vec<u8>> {
    let board = board::parse(board)?;
    let route = if overlay == "route" { board.solve()? } else { None };
    Ok(match kind {
        "svg" => draw(&board, route.as_ref(), overlay, |picture| picture.svg())?.into_bytes(),
        "png" => draw(&board, route.as_ref(), overlay, |picture| picture.png())?,
        "pdf" => draw(&board, route.as_ref(), overlay, |picture| picture.pdf())?,
        format => format.parse::<Format>()?.write(&[board])?.into_bytes(),
    })
}

fn draw<T>(
    board: &Board,
    route: Option<&Route>,
    overlay: &str,
    render: impl Fn(&Picture) -> ladders::Result<T>,
) -> ladders::Result<T> {
    let picture = Picture::new(board);
    match overlay {
        "route" => render(&route.into_iter().fold(picture, Picture::route)),
        "fewest" => render(&picture.fewest_rolls()),
        "heat" => {
            // A board that is too large to draw is refused before any long work on it.
            if board.size() > QUICK_SQUARES {
                picture.svg()?;
            }
            render(&picture.heat(&ladders::odds::visits(board)?))
        }
        _ => render(&picture),
    }
}

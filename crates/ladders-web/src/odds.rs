//! How long a game takes, and who wins.

use ladders::odds::{Odds, Unit};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, board};

/// Only the figures that are always on the page.
#[wasm_bindgen]
pub fn mean(board: &str) -> Result<String> {
    let odds = Odds::new(&board::parse(board)?)?;
    Ok(json!({"mean_rolls": odds.mean(Unit::Rolls), "never_ends": odds.never_ends()}).to_string())
}

/// The distribution of a game's length, and each seat's chance.
#[wasm_bindgen]
pub fn odds(board: &str, players: u32) -> Result<String> {
    let odds = Odds::new(&board::parse(board)?)?;
    let lengths = odds.distribution(Unit::Rolls).to_json();
    let seats = odds.seats(players)?.to_json();
    Ok(format!(r#"{{"lengths":{lengths},"seats":{seats}}}"#))
}

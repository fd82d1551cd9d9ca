//! A board made to order.

use ladders::design::Order;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, board};

/// Someone is watching, so a board that meets its targets is not polished past this share of the
/// search's effort.
const EFFORT_ON_LOOKS: f64 = 0.1;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

#[derive(Deserialize)]
struct Wishes {
    /// As typed, since its precision is the tolerance.
    mean: String,
    ladders: Option<u32>,
    snakes: Option<u32>,
    fewest_rolls: Option<u64>,
    seed: u64,
}

/// The best board found with the squares and rules of `like`, and the targets that it misses.
#[wasm_bindgen]
pub fn design(like: &str, wishes: &str) -> Result<String> {
    let wishes: Wishes = serde_json::from_str(wishes)?;
    let order = Order::new(&board::parse(like)?, &wishes.mean)?.seed(wishes.seed);
    let order = wishes.ladders.into_iter().fold(order, Order::ladders);
    let order = wishes.snakes.into_iter().fold(order, Order::snakes);
    let mut search = wishes.fewest_rolls.into_iter().fold(order, Order::fewest_rolls).search()?;
    while search.advance() {
        report_progress(search.progress());
        if search.progress() > EFFORT_ON_LOOKS && search.best().faults().is_empty() {
            break;
        }
    }
    let best = search.best();
    let board = board::to_json(best.board());
    Ok(json!({"board": board, "mean_rolls": best.mean(), "faults": best.faults()}).to_string())
}

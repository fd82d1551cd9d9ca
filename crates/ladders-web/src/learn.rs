//! Methods and mistakes at work.

use ladders::Route;
use ladders::draw::Picture;
use ladders::learn::{Method, Mistake, Outcome};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, board};

/// The trace of a method or a mistake, with pictures of the true route and of the mistake's.
#[wasm_bindgen]
pub fn trace(board: &str, solver: &str) -> Result<String> {
    let board = board::parse(board)?;
    let trace = match solver.parse::<Method>() {
        Ok(method) => method.trace(&board)?,
        Err(_) => solver.parse::<Mistake>()?.trace(&board)?,
    };
    let draw = |route: &Route| Picture::new(&board).route(route).svg().ok();
    let truth = trace.route().map(Route::rolls);
    let wrong = trace.outcome().filter(|outcome| outcome.rolls() != truth);
    let right_svg = json!(trace.route().and_then(draw));
    let wrong_svg = json!(wrong.and_then(Outcome::route).and_then(draw));
    Ok(format!(
        r#"{{"trace":{},"right_svg":{right_svg},"wrong_svg":{wrong_svg}}}"#,
        trace.to_json()
    ))
}

/// A small board on which a mistake fails, and its judge.
#[wasm_bindgen]
pub fn example(mistake: &str) -> Result<String> {
    let mistake: Mistake = mistake.parse()?;
    let board = board::to_json(&mistake.example());
    Ok(json!({"board": board, "judge": mistake.example_judge().name()}).to_string())
}

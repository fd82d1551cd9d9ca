//! Getting a board.

use ladders::learn::{Method, Mistake};
use ladders::{Format, Judge, Reader};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::board::{self, Settings};
use crate::{Failure, Result};

/// The library's tables, for the page's menus.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let judge = |judge: &Judge| {
        let mut settings = board::rules_to_json(&judge.rules());
        // A judge's squares are given as a range, and its games begin on the first of them.
        settings["start"] = judge.squares().split("..").next().into();
        json!({"name": judge.name(), "title": judge.title(), "settings": settings})
    };
    let solver = |name: &str, summary: &str| json!({"name": name, "summary": summary});
    let methods = Method::ALL.iter().map(|method| solver(method.name(), method.summary()));
    let mistakes = Mistake::ALL.iter().map(|mistake| solver(mistake.name(), mistake.summary()));
    json!({
        "judges": Judge::ALL.iter().map(judge).collect::<Value>(),
        "methods": methods.collect::<Value>(),
        "mistakes": mistakes.collect::<Value>(),
    })
    .to_string()
}

/// The board in its usual spelling, or why it is not one.
#[wasm_bindgen]
pub fn check(board: &str) -> Result<String> {
    Ok(board::to_json(&board::parse(board)?).to_string())
}

/// Reads one board of an input. `flags` may hold `judge`, `format`, `case` and any setting.
#[wasm_bindgen]
pub fn read(input: &[u8], flags: &str) -> Result<String> {
    let mut flags: Settings = serde_json::from_str(flags)?;
    let case = flags.remove("case").map_or(Ok(1), |case| case.parse::<u64>());
    let case = case.map_err(|_| Failure::new("`case` must be a whole number"))?;
    let mut reader = Reader::new();
    if let Some(judge) = flags.remove("judge") {
        reader = reader.judge(judge.parse()?);
    }
    if let Some(format) = flags.remove("format") {
        reader = reader.format(format.parse::<Format>()?);
    }
    let boards = reader.overrides(board::overrides(&flags)?).read(input)?;
    let format = boards.format();
    let (mut chosen, mut cases) = (None, 0);
    for board in boards {
        cases += 1;
        chosen = chosen.or(Some(board?).filter(|_| cases == case));
    }
    let chosen = chosen.ok_or_else(|| {
        Failure::new(format!("the input has no case {case}"))
            .with_help(format!("choose one with --case 1 to --case {cases}"))
    })?;
    let reading = json!({
        "board": board::to_json(&chosen),
        "format": format.name(),
        "judge": format.judge().map_or("", Judge::name),
        "case": case,
        "cases": cases,
    });
    Ok(reading.to_string())
}

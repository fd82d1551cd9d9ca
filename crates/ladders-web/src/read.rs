//! A board from a paste or a file.

use ladders::words::counted;
use ladders::{Board, Format, Judge, Reader};
use serde::Serialize;

use super::Result;
use super::board::{PageBoard, Settings, overrides};
use super::fields::Field;
use super::problem::{Problem, sentence};

/// Fewer jumps than this turn up in any text that has a time or a date.
const TELLING_JUMPS: usize = 3;

const UNFIT_RULES: &str = "The rules of the board before do not fit these jumps, so they are played \
    by the usual ones. Undo brings that board back.";
const LEFT_BEHIND: &str = "Labels and lost turns stay with the board before. Undo brings it back.";

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reading {
    board: PageBoard,
    format: &'static str,
    /// Empty if the format is no judge's.
    judge: &'static str,
    /// Such as "100 squares, 9 ladders and 10 snakes".
    read: String,
    /// What was stated, what was assumed and what was left out, a sentence each.
    notes: Vec<String>,
    is_clearly_a_board: bool,
    case: u64,
    cases: u64,
}

/// `present` is the board on the page. A text that is only jumps keeps its title and words, and its
/// rules if they fit.
pub fn read(input: &[u8], settings: Settings, present: PageBoard) -> Result<Reading> {
    let (mut reading, is_only_jumps) = read_with(input, settings.clone())?;
    if !is_only_jumps {
        return Ok(reading);
    }
    let differs = |(name, value): &(String, String)| {
        !["size", "goal", "miss", "title"].contains(&name.as_str())
            && reading.board.settings.get(name) != Some(value)
    };
    let mut rules: Settings = present.settings.clone().into_iter().filter(differs).collect();
    let mut kept = Vec::new();
    if !rules.is_empty() {
        rules.extend(settings);
        if let Ok((with_rules, _)) = read_with(input, rules) {
            reading = with_rules;
            kept.push("rules");
        } else {
            reading.notes.push(UNFIT_RULES.to_owned());
        }
    }
    if let Some(title) = present.settings.get("title").filter(|title| !title.is_empty()) {
        reading.board.settings.insert("title".to_owned(), title.clone());
        kept.push("title");
    }
    kept.extend(present.words.is_some().then_some("wording"));
    reading.board.words = present.words;
    if !kept.is_empty() {
        reading.notes.push(format!("Kept from the board before: its {}.", kept.join(", its ")));
    }
    let misses = present.settings.get("miss");
    if !present.labels.is_empty()
        || misses.is_some() && misses != reading.board.settings.get("miss")
    {
        reading.notes.push(LEFT_BEHIND.to_owned());
    }
    Ok(reading)
}

/// Also says whether the text is jumps without any rule.
fn read_with(input: &[u8], mut settings: Settings) -> Result<(Reading, bool)> {
    let case = settings.remove("case").map_or(Ok(1), |case| case.parse::<u64>());
    let case = case.map_err(|_| Problem::plain("“Case” must be a whole number"))?;
    let is_named = ["pick", "format", "judge"].iter().any(|&name| settings.contains_key(name));
    let mut reader = Reader::new();
    if let Some(pick) = settings.remove("pick") {
        reader = reader.pick(pick.parse().map_err(|_| Problem::plain("that is not a reading"))?);
    }
    if let Some(format) = settings.remove("format") {
        reader = reader.format(format.parse()?);
    }
    if let Some(judge) = settings.remove("judge") {
        reader = reader.judge(judge.parse()?);
    }
    let overrides = overrides(&settings)
        .map_err(|error| Problem::from(error).relabelled(Field::SIZE.label, "Squares"))?;
    let reader = reader.overrides(overrides);
    let mut boards = reader.read(input).map_err(Problem::in_text)?;

    let (format, mut chosen, mut cases) = (boards.format(), None, 0);
    let mut account = None;
    while let Some(board) = boards.next() {
        let board = board.map_err(Problem::in_text)?;
        cases += 1;
        account = boards.take_accounts().pop().or(account);
        if cases == case {
            chosen = Some((board, account.clone()));
        }
    }
    let (board, account) = chosen.ok_or_else(|| {
        Problem::plain(format!("the input has no case {case}"))
            .with_help(&format!("it has {}", counted(cases, "case")))
    })?;
    let is_only_jumps =
        format.judge().is_none() && account.as_ref().is_some_and(|it| it.stated.is_empty());
    let (jumps, account) = (board.jumps().len(), account.unwrap_or_default());
    let notes =
        [("stated", &account.stated), ("assumed", &account.assumed), ("left out", &account.left)]
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
            .map(|(verb, items)| sentence(&format!("{verb}: {}", items.join("; "))));
    // Almost any line of numbers is some judge's input.
    let has_lines = input.trim_ascii().contains(&b'\n');
    let is_clearly_a_board = match format.judge_form() {
        Some(form) if form.is_numbers() => is_named || jumps > 0 && has_lines,
        Some(_) => true,
        None => {
            is_named
                || account.is_named
                || [Format::TOML, Format::JSON].contains(&format)
                || jumps >= TELLING_JUMPS
        }
    };
    let reading = Reading {
        board: (&board).into(),
        format: format.name(),
        judge: format.judge().map_or("", Judge::name),
        notes: notes.collect(),
        read: if account.read.is_empty() { contents(&board) } else { account.read },
        is_clearly_a_board,
        case,
        cases,
    };
    Ok((reading, is_only_jumps))
}

fn contents(board: &Board) -> String {
    format!(
        "{}, {} and {}",
        counted(board.size(), "square"),
        counted(board.ladders().count() as u64, "ladder"),
        counted(board.snakes().count() as u64, "snake"),
    )
}

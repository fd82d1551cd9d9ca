//! What becomes of a text with several readings: one is picked, they all agree, or the user is asked.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::Reader;
use super::account::Account;
use crate::error::{Change, Reading};
use crate::formats::USUAL_SIZE;
use crate::formats::draft::Draft;
use crate::game::Kind;
use crate::text::Number;
use crate::words::counted;
use crate::{Board, Error, Format, Overrides, Result};

/// A longer list helps nobody. Flags reach the readings that it leaves out.
const MOST_READINGS: usize = 12;

/// No more readings are built once they hold this many jumps between them.
const MOST_JUMPS: usize = 200_000;

/// What readings must have in common for none to be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Agreement {
    Boards,
    Answers,
}

type Choose = dyn Fn(&Error) -> Option<usize> + Send + Sync;

/// Answers a question with the number of a reading.
#[derive(Clone)]
pub(super) struct Chooser(pub Arc<Choose>);

/// One way to read a text, before it is checked.
pub(super) struct Choice {
    pub drafts: Vec<Result<Draft>>,
    /// `None` if the text was a judge's arguments and nothing else.
    pub account: Option<Account>,
    pub summary: String,
    pub changes: Vec<Change>,
}

/// The readings of a text, of which there is at least one.
pub(super) struct Found {
    pub format: Format,
    pub choices: Vec<Choice>,
    /// Why even the first may not be taken without asking.
    question: Option<Error>,
    /// Whether more is in doubt than the settings.
    doubts_jumps: bool,
    /// Where some number among the jumps is unexplained.
    pub stray_line: Option<u32>,
    first_line: u32,
}

/// The likely values of a setting, each with the line that gives it, or 0 for the default.
pub(super) struct Setting {
    pub name: &'static str,
    pub values: Vec<(String, u32)>,
}

impl Found {
    pub fn new(format: Format, first_line: u32) -> Self {
        Self {
            format,
            choices: Vec::new(),
            question: None,
            doubts_jumps: false,
            stray_line: None,
            first_line,
        }
    }

    pub fn only(format: Format, drafts: Vec<Result<Draft>>, account: Option<Account>) -> Self {
        let (summary, changes) = Default::default();
        Self { choices: vec![Choice { drafts, account, summary, changes }], ..Self::new(format, 0) }
    }

    /// Raises a doubt about the jumps. The first doubt is the one that is put to the user.
    pub fn doubt(&mut self, line: u32, why: &str) {
        self.doubts_jumps = true;
        self.question.get_or_insert_with(|| Error::ambiguous(why).at_line(line));
    }

    /// Adds a reading of `jumps` for each combination of the settings that are not `given`.
    pub fn add(
        &mut self,
        jumps: &[[Number; 2]],
        way: &str,
        mut settings: Vec<Setting>,
        account: &Account,
        given: &Overrides,
    ) -> Result<()> {
        settings.retain(|setting| !given.has(setting.name));
        if let Some(Setting { name, values }) = settings.iter().find(|it| it.values.len() > 1) {
            let what = match *name {
                "size" => "which square is the last",
                "start" => "where the token starts",
                "die" => "which die is rolled",
                "overshoot" => "what a roll past the last square does",
                _ => "whether a token needs a certain roll to set out",
            };
            let question = Error::ambiguous(format!("the text does not make clear {what}"));
            self.question.get_or_insert(question.at_line(values[1].1));
        }
        for mut number in 0..settings.iter().map(|setting| setting.values.len()).product() {
            if self.choices.len() > 1 && self.choices.len() * jumps.len().max(1000) > MOST_JUMPS {
                // With some left out, those that are listed cannot be said to agree.
                self.doubts_jumps = true;
                break;
            }
            let (mut account, mut stated, mut changes) =
                (account.clone(), Overrides::new(), Vec::new());
            if !way.is_empty() {
                account.assume(way.to_owned());
            }
            for Setting { name, values } in &settings {
                let (value, line) = &values[number % values.len()];
                number /= values.len();
                stated.set(name, value).map_err(|error| {
                    error.at_line(*line).with_change("correct it, or overrule it", Change::of(name))
                })?;
                changes.extend((values.len() > 1).then(|| Change::to(name, value)));
                account.settle(name, value, *line);
            }
            let mut draft =
                Draft::new(self.first_line, 0, given.size.or(stated.size).unwrap_or(USUAL_SIZE));
            draft.board = stated.apply(draft.board);
            let added = jumps.iter().try_for_each(|&[from, to]| draft.add(Kind::Either, from, to));
            let added = added.map_err(|error| {
                error
                    .with_change("correct the square, or give the board's size", Change::of("size"))
            });
            let account = account.finish(std::slice::from_ref(&draft));
            let summary = if way.is_empty() {
                account.read.clone()
            } else {
                format!("{}, {way}", account.read)
            };
            self.choices.push(Choice {
                drafts: vec![added.map(|()| draft)],
                account: Some(account),
                summary,
                changes,
            });
        }
        Ok(())
    }

    /// The reading to go on with.
    pub fn settle(mut self, reader: &Reader) -> Result<Choice> {
        let Some(question) = self.question else { return Ok(self.choices.swap_remove(0)) };
        let (mut readings, mut places, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for (place, choice) in self.choices.iter().enumerate() {
            let board = choice.drafts[0].as_ref().map(|draft| draft.check(&reader.overrides));
            if let Ok(Ok(board)) = board
                && seen.insert(digest(&board))
            {
                let (summary, changes) = (choice.summary.clone(), choice.changes.clone());
                readings.push(Reading {
                    summary,
                    fewest_rolls: vec![board.fewest_rolls()],
                    changes,
                    board,
                });
                places.push(place);
            }
        }
        // With no valid reading, the fault of the likeliest is the thing to mend.
        if readings.is_empty() {
            return Ok(self.choices.swap_remove(0));
        }
        // No setting settles a doubt about the jumps.
        if self.doubts_jumps {
            for reading in &mut readings {
                let changes = std::mem::take(&mut reading.changes);
                reading.summary.extend(changes.iter().map(|it| {
                    format!(", {} {}", it.setting, it.value.as_deref().unwrap_or_default())
                }));
            }
        }
        let count = readings.len();
        let picked = choose(question, readings, reader)?;
        let mut choice = self.choices.swap_remove(places[picked]);
        if let Some(account) = &mut choice.account {
            account.assumed.push(format!("reading {} of {count}", picked + 1));
        }
        Ok(choice)
    }
}

fn digest(board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    (board.settings(), board.jumps()).hash(&mut hasher);
    hasher.finish()
}

/// The index of the reading that was picked, or of the first if they agree.
pub(super) fn choose(
    question: Error,
    mut readings: Vec<Reading>,
    reader: &Reader,
) -> Result<usize> {
    let count = readings.len();
    let agrees = |other: &Reading| other.fewest_rolls == readings[0].fewest_rolls;
    // A lone reading is asked about because the true one may be missing.
    if reader.pick.is_none()
        && reader.agreement == Agreement::Answers
        && count > 1
        && readings.iter().all(agrees)
        && readings.iter().all(|it| !it.changes.is_empty())
    {
        return Ok(0);
    }
    readings.truncate(MOST_READINGS);
    let advice = match count {
        1 if !readings[0].changes.is_empty() => {
            "if this is the board, say so; if not, give that setting another value:".to_owned()
        }
        1 => "if this is the board, say so; if not, correct that line:".to_owned(),
        2..=MOST_READINGS => "say which you mean:".to_owned(),
        _ => format!("say which you mean, or give a setting to narrow down all {count}:"),
    };
    let listed = readings.len();
    let question = question.with_readings(advice, readings, count == listed);
    match reader.pick.or_else(|| (reader.chooser.as_ref()?.0)(&question)) {
        Some(number) if (1..=listed).contains(&number) => Ok(number - 1),
        Some(number) => Err(question.with_remark(format_args!(
            "there is no reading {number}, only {}",
            counted(listed as u64, "reading")
        ))),
        None => Err(question),
    }
}

impl fmt::Debug for Chooser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chooser").finish_non_exhaustive()
    }
}

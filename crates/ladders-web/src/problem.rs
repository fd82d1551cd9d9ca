//! An error in the page's words.

use ladders::words::joined;
use ladders::{Change, Error, Reading, Word};
use serde::Serialize;

use super::fields::{FIELDS, Field, word_label};

const OTHER_FONTS: &str =
    "leave it out, or save the board file: the command line draws it in any font";

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Problem {
    message: String,
    help: Option<String>,
    fixes: Vec<Fix>,
}

/// A button that asks again with one more setting.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fix {
    words: String,
    setting: &'static str,
    value: String,
}

impl Problem {
    pub(super) fn plain(message: impl ToString) -> Self {
        Self { message: sentence(&message.to_string()), help: None, fixes: Vec::new() }
    }

    pub(super) fn with_help(self, help: &str) -> Self {
        Self { help: Some(sentence(help)), ..self }
    }

    pub(super) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    /// For a form that has a name of its own for a setting.
    pub(super) fn relabelled(self, usual: &str, own: &str) -> Self {
        Self { message: self.message.replace(usual, own), ..self }
    }

    /// An error in a text, whose own keys are not the page's fields.
    pub(super) fn in_text(error: Error) -> Self {
        Self::worded(&error, str::to_owned, "Squares")
    }

    fn worded(error: &Error, reword: impl Fn(&str) -> String, size_label: &str) -> Self {
        let place = |change: &Change| match change.setting {
            "size" => Some(size_label),
            "command" => (change.value.as_deref() == Some("check")).then_some("Check code"),
            "paper" => Some("Paper"),
            "judge" | "format" => Some("Read as"),
            other => Field::named(other).map(|field| field.label),
        };
        let help = error.help_worded(|change| format!("“{}”", place(change).unwrap_or_default()));
        // Readings are listed by their buttons alone.
        let is_question = !error.readings().is_empty();
        let help = help.map(|help| if is_question { help.lines().take(1).collect() } else { help });
        // Advice that needs something that the page lacks is no help.
        let can_follow = error.changes().iter().all(|change| place(change).is_some());
        let needs_font = error.changes().iter().any(|change| change.setting == "font");
        let help = if can_follow { help } else { needs_font.then(|| OTHER_FONTS.to_owned()) };
        let changes = error.changes().iter().filter(|change| place(change).is_some());
        let readings = error.readings().iter().zip(1..).map(Fix::of_reading);
        Self {
            message: sentence(&reword(&error.to_string())),
            help: help.map(|help| sentence(&reword(&help))),
            fixes: changes.filter_map(Fix::of).chain(readings).collect(),
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let labelled = |text: &str| {
            let text = Word::ALL.iter().fold(text.to_owned(), |text, &word| {
                let key = format!("`{}` under [words]", word.name());
                text.replace(&key, &format!("“{}”", word_label(word)))
            });
            FIELDS.iter().fold(text, |text, Field { name, label, .. }| {
                text.replace(&format!("`{name}`"), &format!("“{label}”"))
            })
        };
        Self::worded(&error, labelled, Field::SIZE.label)
    }
}

impl Fix {
    pub(super) fn new(words: impl Into<String>, setting: &'static str, value: &str) -> Self {
        Self { words: words.into(), setting, value: value.to_owned() }
    }

    fn of(change: &Change) -> Option<Self> {
        let value = change.value.as_deref()?;
        let words = match (change.setting, Field::named(change.setting)) {
            (_, Some(field)) => format!("Set “{}” to {}", field.label, field.shown(value)),
            ("judge" | "format", _) => format!("Read as {value}"),
            ("command", _) => "Check it as code".to_owned(),
            _ => return None,
        };
        Some(Self::new(words, change.setting, value))
    }

    fn of_reading((reading, number): (&Reading, usize)) -> Self {
        let phrase = |change: &Change| {
            let value = change.value.as_deref().unwrap_or_default();
            match Field::named(change.setting) {
                Some(field) => format!("{} {}", field.label, field.shown(value)),
                None => format!("Read as {value}"),
            }
        };
        let words = match joined(reading.changes.iter().map(phrase), ", ") {
            settings if settings.is_empty() => reading.to_string(),
            settings => format!("{settings} ({reading})"),
        };
        Self::new(words, "pick", &number.to_string())
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The library's phrases begin in lower case and have no full stop.
pub fn sentence(phrase: &str) -> String {
    capitalised(phrase) + if phrase.ends_with(['.', '?', ':']) { "" } else { "." }
}

//! The page's name for each setting. The form is built from this table, and errors are worded by it.

use ladders::Word;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    pub name: &'static str,
    pub label: &'static str,
    /// Which part of the page it is in.
    group: &'static str,
    /// Each value with its words, if it is a menu.
    choices: &'static [(&'static str, &'static str)],
    example: &'static str,
}

type Words = &'static str;

const fn text(group: Words, name: Words, label: Words, example: Words) -> Field {
    Field { name, label, group, choices: &[], example }
}

const fn menu(
    group: Words,
    name: Words,
    label: Words,
    choices: &'static [(Words, Words)],
) -> Field {
    Field { name, label, group, choices, example: "" }
}

#[rustfmt::skip]
pub const FIELDS: &[Field] = &[
    Field::SIZE,
    text("squares", "start", "Start", "0"),
    text("squares", "goal", "Goal", "100"),
    text("moves", "die", "Die", "d6, 2d6 or 1,2,3"),
    menu("moves", "overshoot", "Past the goal", &[("stay", "stay put"), ("win", "win"), ("bounce", "bounce back")]),
    menu("moves", "jumps", "Jumps", &[("forced", "forced"), ("optional", "optional")]),
    menu("moves", "chain", "After a jump", &[("false", "rest"), ("true", "take the next")]),
    text("house", "enter", "Enter on", "any, or 1,6"),
    text("house", "again", "Roll again on", "none, or 6"),
    menu("house", "three_in_a_row", "Three in a row", &[
        ("none", "play on"), ("start", "back to start"), ("undo", "undo the turn"), ("stop", "end the turn"),
    ]),
    text("house", "miss", "Miss a turn on", "none, or 13,50"),
    menu("house", "capture", "On another token", &[("false", "share the square"), ("true", "send it to start")]),
    text("words", "title", "Title", "Maya's birthday race"),
];

impl Field {
    pub const SIZE: Self = text("squares", "size", "Last square", "100");

    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }

    /// How a value appears in it.
    pub fn shown<'a>(&self, value: &'a str) -> &'a str {
        self.choices.iter().find(|choice| choice.0 == value).map_or(value, |choice| choice.1)
    }
}

pub fn word_label(word: Word) -> &'static str {
    match word {
        Word::Start => "On the start",
        Word::Goal => "On the goal",
        Word::Miss => "On a lost turn",
        Word::Heading => "Over the rules",
        Word::Rules => "The rules, one a line",
        Word::Route => "Under a route",
        Word::Fewest => "Under the rolls to each square",
        Word::Heat => "Under a heat map",
        other => other.name(),
    }
}

/// A square's number without the marks between its thousands. Any other value stays as it is.
pub fn ungrouped(name: &str, value: &str) -> String {
    let is_square = Field::named(name).is_some_and(|field| field.group == "squares");
    let marks = [',', '.', ' ', '\u{a0}', '\u{202f}'];
    let is_grouped = value.trim().split(marks).skip(1).all(|digits| digits.len() == 3);
    if is_square && is_grouped { value.replace(marks, "") } else { value.to_owned() }
}

/// A number with a point for its decimal comma, and no commas between its thousands.
pub fn with_point(number: &str) -> String {
    let whole = number.trim().split('.').next().unwrap_or_default();
    let is_grouped = whole.split(',').skip(1).all(|digits| digits.len() == 3);
    number.replace(',', if is_grouped { "" } else { "." })
}

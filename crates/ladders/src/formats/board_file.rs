//! Board files: the same keys in TOML and in JSON.

mod save;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

pub(super) use self::save::{write_json, write_toml};
use super::draft::Draft;
use super::lift::{Lifted, lift};
use crate::error::{printable, quote};
use crate::game::Kind;
use crate::text::{Number, Section};
use crate::words::joined;
use crate::{Board, Error, ErrorKind, Format, Overrides, Result, Word};

const KEYS: [&str; 11] = [
    "size", "start", "goal", "ladders", "snakes", "jumps", "rules", "miss", "title", "labels",
    "words",
];
/// Those that suggest a board file. Any program may have a title.
const TELLING_KEYS: &[&str] = KEYS.split_at(7).0;
const RULE_KEYS: [&str; 8] =
    ["die", "jumps", "chain", "overshoot", "enter", "again", "three_in_a_row", "capture"];

/// Values stay loose here, so that what is wrong with one is said in the game's own words.
#[derive(Deserialize)]
#[serde(expecting = "a board, with keys such as size and ladders")]
struct File {
    size: Option<Value>,
    start: Option<Value>,
    goal: Option<Value>,
    ladders: Option<Value>,
    snakes: Option<Value>,
    jumps: Option<Value>,
    rules: Option<RuleTable>,
    miss: Option<Value>,
    title: Option<Value>,
    labels: Option<Value>,
    words: Option<Value>,
    /// A design holds its board beside its figures.
    board: Option<Box<File>>,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "a table of rules, with keys such as die")]
struct RuleTable {
    die: Option<Value>,
    jumps: Option<Value>,
    chain: Option<Value>,
    overshoot: Option<Value>,
    enter: Option<Value>,
    again: Option<Value>,
    three_in_a_row: Option<Value>,
    capture: Option<Value>,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// Which kind of board file `text` may be. Only reading it can tell that it is one.
pub(crate) fn resembled(text: &str) -> Option<Format> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/']));
    let first = lines.find(|line| !line.is_empty())?;
    let opening = &text[..text.floor_char_boundary(4096)];
    if first.starts_with('{') || first.starts_with('[') && opening.contains('{') {
        return opening.contains(':').then_some(Format::JSON);
    }
    let is_toml = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim().trim_matches('"'));
        line == "[rules]" || key.is_some_and(|key| TELLING_KEYS.contains(&key))
    };
    (is_toml(first) || lines.any(is_toml)).then_some(Format::TOML)
}

/// Whether a fault in `text` is that of a board file, and no sign of some other program's file.
pub(crate) fn is_meant_as_one(text: &str, fault: &Error) -> bool {
    let opening = &text[..text.floor_char_boundary(1 << 16)];
    let has_rules = ["[rules]", "\"rules\""].iter().any(|table| opening.contains(table));
    let has_key = |key: &str| {
        [format!("\n{key} ="), format!("\"{key}\":")]
            .iter()
            .any(|key| format!("\n{opening}").contains(key))
    };
    let has_our_rule = || RULE_KEYS.iter().any(|key| opening.contains(key));
    fault.kind() != ErrorKind::Unrecognised
        || has_rules && has_our_rule()
        || has_key("size") && has_key("goal")
}

pub(crate) fn read_toml(section: Section, size: Option<u64>) -> Result<Draft> {
    let lifted = lift(section, false)?;
    let skeleton = Section { text: &lifted.skeleton, ..section };
    let file = toml::from_str(skeleton.text).map_err(|cause| {
        let line = skeleton.line_at(cause.span().map_or(0, |span| span.start));
        let message = format!("this is not valid TOML: {}", printable(cause.message(), 160));
        Error::unrecognised(message).at_line(line)
    })?;
    Reading { skeleton, lifted: &lifted }.draft(file, size)
}

/// Reads the next board of a sequence or an array of them, and moves `section` past it.
pub(crate) fn read_json(section: &mut Section, size: Option<u64>) -> Result<Option<Draft>> {
    let lifted = lift(*section, true)?;
    let skeleton = Section { text: &lifted.skeleton, ..*section };
    *section = lifted.rest;
    if skeleton.text.trim().is_empty() {
        return Ok(None);
    }
    let mut file: File = serde_json::from_str(skeleton.text).map_err(|cause| {
        let message = cause.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        Error::unrecognised(format!("this is not valid JSON: {}", printable(message, 160)))
            .at_line(skeleton.first_line + cause.line().saturating_sub(1) as u32)
    })?;
    if let Some(designed) = file.board.take() {
        file = *designed;
    }
    Reading { skeleton, lifted: &lifted }.draft(file, size).map(Some)
}

struct Reading<'a> {
    skeleton: Section<'a>,
    lifted: &'a Lifted<'a>,
}

impl Reading<'_> {
    fn draft(&self, file: File, size: Option<u64>) -> Result<Draft> {
        self.refuse_unknown(&file.unknown, &KEYS, &RULE_KEYS, "under [rules]")?;
        let number = |key: &str, value: &Option<Value>| -> Result<Option<Number>> {
            let what = format!("the {key}");
            value
                .as_ref()
                .map(|value| Number::parse(&spelling(value), self.line_of(key), &what))
                .transpose()
        };
        let written = number("size", &file.size)?;
        let written = written.map(|size| size.within(0, Board::MAX_SIZE, "the size"));
        let size = size.or(written.transpose()?).ok_or_else(|| {
            Error::unrecognised("the board file has no `size`")
                .at_line(self.skeleton.first_line)
                .with_help("add `size = 100`")
        })?;
        let mut draft = Draft::new(self.skeleton.first_line, 0, size);
        if let Some(start) = number("start", &file.start)? {
            draft.board.start = draft.square(start)?;
        }
        draft.board.goal =
            number("goal", &file.goal)?.map(|goal| draft.square(goal)).transpose()?;
        if let Some(rules) = file.rules {
            draft.board = self.rules(rules)?.apply(draft.board);
        }
        if let Some(miss) = &file.miss {
            let mut listed = Overrides::new();
            listed
                .set("miss", &spelling(miss))
                .map_err(|error| error.at_line(self.line_of("miss")))?;
            draft.board = listed.apply(draft.board);
        }
        if let Some(title) = &file.title {
            draft.board.extras.title = self.words("title", title)?;
        }
        if let Some(labels) = &file.labels {
            self.add_labels(&mut draft, labels)?;
        }
        if let Some(words) = &file.words {
            self.add_words(&mut draft, words)?;
        }
        let lists =
            [(Kind::Ladder, file.ladders), (Kind::Snake, file.snakes), (Kind::Either, file.jumps)];
        for (kind, list) in lists {
            if let Some(list) = list {
                self.add_list(&mut draft, kind, &list)?;
            }
        }
        draft.check_directions()?;
        Ok(draft)
    }

    fn add_list(&self, draft: &mut Draft, kind: Kind, placeholder: &Value) -> Result<()> {
        let key = format!("{}s", kind.noun());
        let Some(list) = self.lifted.list(placeholder) else {
            let help = if kind == Kind::Either && placeholder.is_string() {
                "the rule of that name belongs under [rules]".to_owned()
            } else {
                format!("write it as {key} = [[4, 14], [9, 31]]")
            };
            return Err(Error::unrecognised(format!("`{key}` must be a list of pairs"))
                .at_line(self.line_of(&key))
                .with_help(help));
        };
        list.iter().try_for_each(|&[from, to]| draft.add(kind, from, to))
    }

    fn add_labels(&self, draft: &mut Draft, labels: &Value) -> Result<()> {
        let help = "write [labels], and under it lines such as 7 = \"Sing a song\"";
        let Value::Object(labels) = labels else {
            return Err(Error::unrecognised("`labels` must be a table of squares and their words")
                .at_line(self.line_of("labels"))
                .with_help(help));
        };
        for (key, words) in labels {
            // Finding a key's line takes a pass over the file, so only an error does it.
            let square = Number::parse(key, 0, "a square to label")
                .map_err(|error| match key.as_str() {
                    key if KEYS.contains(&key) => {
                        error.with_help(format!("`{key}` belongs at the top"))
                    }
                    key if RULE_KEYS.contains(&key) => {
                        error.with_help(format!("`{key}` belongs under [rules]"))
                    }
                    _ => error.with_help(help),
                })
                .and_then(|number| draft.square(number))
                .map_err(|error| error.at_line(self.line_of(key)))?;
            draft.board.extras.labels.insert(square, self.words(key, words)?);
        }
        Ok(())
    }

    fn add_words(&self, draft: &mut Draft, words: &Value) -> Result<()> {
        let Value::Object(words) = words else {
            return Err(Error::unrecognised("`words` must be a table of names and their words")
                .at_line(self.line_of("words"))
                .with_help("write [words], and under it lines such as start = \"Los\""));
        };
        for (key, value) in words {
            let at_fault = |error: Error| error.at_line(self.line_within(key, self.skeleton.text));
            let word: Word = key.parse().map_err(at_fault)?;
            let lines = if word == Word::Rules { value.as_array() } else { None };
            let lines = lines.map_or(std::slice::from_ref(value), Vec::as_slice);
            let lines = lines.iter().map(|line| {
                line.as_str().ok_or_else(|| {
                    let message = format!("`{key}` under [words] must be words in quotes");
                    at_fault(Error::invalid(message))
                        .with_help("write \"\" to leave it out; a setting belongs before [words]")
                })
            });
            draft.board.extras.words.insert(word, lines.collect::<Result<Vec<_>>>()?.join("\n"));
        }
        Ok(())
    }

    fn words(&self, key: &str, value: &Value) -> Result<String> {
        match value {
            Value::String(_) | Value::Number(_) => Ok(spelling(value)),
            _ => Err(Error::unrecognised(format!("{} must be words in quotes", quote(key)))
                .at_line(self.line_of(key))),
        }
    }

    fn rules(&self, table: RuleTable) -> Result<Overrides> {
        self.refuse_unknown(&table.unknown, &RULE_KEYS, &KEYS, "at the top, before [rules]")?;
        let RuleTable {
            die, jumps, chain, overshoot, enter, again, three_in_a_row, capture, ..
        } = table;
        let values = [die, jumps, chain, overshoot, enter, again, three_in_a_row, capture];
        let mut rules = Overrides::new();
        for (key, value) in RULE_KEYS.into_iter().zip(values) {
            let Some(value) = value else { continue };
            if self.lifted.list(&value).is_some() {
                return Err(Error::syntax(
                    self.line_of(key),
                    "this list of jumps stands among the rules",
                )
                .with_help("move it to the top, before [rules]"));
            }
            rules.set(key, &spelling(&value)).map_err(|error| error.at_line(self.line_of(key)))?;
        }
        Ok(rules)
    }

    fn refuse_unknown(
        &self,
        found: &BTreeMap<String, IgnoredAny>,
        known: &[&str],
        misplaced: &[&str],
        home: &str,
    ) -> Result<()> {
        let is_slip = |key: &&String| {
            let is_near = |known: &&str| strsim::osa_distance(key, known) <= known.len() / 4;
            let is_ours = key.len() < 20 && !key.starts_with(char::is_uppercase);
            misplaced.contains(&key.as_str()) || is_ours && known.iter().any(is_near)
        };
        let Some(key) = found.keys().find(is_slip).or(found.keys().next()) else { return Ok(()) };
        let error = Error::unknown("key", key, known.iter().copied()).at_line(self.line_of(key));
        Err(match key {
            _ if misplaced.contains(&key.as_str()) => {
                error.with_help(format!("`{key}` belongs {home}"))
            }
            _ if found.keys().all(|key| is_slip(&key)) => error,
            _ => error.with_kind(ErrorKind::Unrecognised),
        })
    }

    fn line_of(&self, key: &str) -> u32 {
        let text = self.skeleton.text;
        // Some settings share their name with a word, and come before it.
        let is_shared = ["start", "goal", "miss"].contains(&key);
        let words = if is_shared { text.find("[words]") } else { None };
        self.line_within(key, &text[..words.unwrap_or(text.len())])
    }

    /// `text` is the skeleton, or its beginning.
    fn line_within(&self, key: &str, text: &str) -> u32 {
        let is_key = |&(at, _): &(usize, &str)| {
            let follows = text[at + key.len()..].trim_start_matches(['"', ' ', '\t']);
            follows.starts_with(['=', ':', ']', '.'])
                && !text[..at].ends_with(char::is_alphanumeric)
        };
        self.skeleton.line_at(text.rmatch_indices(key).find(is_key).map_or(0, |(at, _)| at))
    }
}

/// A value as the flag of the same name would spell it.
fn spelling(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let face = |item: &Value| spelling(item).replace(',', ":");
            joined(items.iter().map(face), ",")
        }
        Value::Object(faces) => {
            joined(faces.iter().map(|(roll, weight)| format!("{roll}:{weight}")), ",")
        }
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        other => other.to_string(),
    }
}

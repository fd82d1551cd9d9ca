//! Board files: the same keys in TOML and in JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::draft::{Draft, Kind, checked_size};
use super::judges::limits::Limits;
use super::judges::pair_list;
use super::lift::{Lifted, lift};
use super::listing::Listing;
use super::pairs::SIZE_NAMES;
use super::{FormatSpec, Framing, Grammar};
use crate::error::printable;
use crate::text::{Number, Section};
use crate::words::joined;
use crate::{Board, Error, Jump, Overrides, Result};

pub(super) const TOML: FormatSpec = FormatSpec {
    name: "toml",
    summary: "a board file: size, start, goal, ladders, snakes, jumps and [rules]",
    resembles: |text| text.lines().any(is_toml_line),
    grammar: Grammar::Whole(Framing::Single, read_toml),
    write: write_toml,
    limits: Limits::NONE,
};

pub(super) const JSON: FormatSpec = FormatSpec {
    name: "json",
    summary: "a board file with the same keys as TOML; one object for each board",
    resembles: |text| {
        text.trim_start().starts_with(['{', '/'])
            && text.contains(':')
            && super::mentions(text, &KEYS)
    },
    grammar: Grammar::Whole(Framing::UntilEnd, read_json),
    write: write_json,
    limits: Limits::NONE,
};

const KEYS: [&str; 7] = ["size", "start", "goal", "ladders", "snakes", "jumps", "rules"];
const RULE_KEYS: [&str; 6] = ["die", "jumps", "chain", "overshoot", "enter", "again"];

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
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

fn is_toml_line(line: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else { return line.trim() == "[rules]" };
    let key = key.trim().trim_matches('"');
    // `snakes = {16: 6}` is Python, and is read as pairs.
    KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)) && !value.trim_start().starts_with('{')
}

fn read_toml(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let lifted = lift(section)?;
    let skeleton = Section { text: &lifted.skeleton, ..section };
    let file = toml::from_str(skeleton.text).map_err(|cause| {
        let line = skeleton.line_at(cause.span().map_or(0, |span| span.start));
        Error::syntax(line, format!("this is not valid TOML: {}", printable(cause.message(), 160)))
    })?;
    Ok(vec![Reading { skeleton, lifted: &lifted }.draft(file, size)?])
}

fn read_json(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let lifted = lift(section)?;
    let mut files = serde_json::Deserializer::from_str(&lifted.skeleton).into_iter();
    let mut skeleton = Section { text: &lifted.skeleton, ..section };
    let mut drafts = Vec::new();
    while let Some(file) = files.next() {
        let file = file.map_err(|cause| {
            let message = cause.to_string();
            let message =
                message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
            let line = section.first_line + cause.line().saturating_sub(1) as u32;
            Error::syntax(line, format!("this is not valid JSON: {}", printable(message, 160)))
        })?;
        let length = files.byte_offset() - (lifted.skeleton.len() - skeleton.text.len());
        let (own, rest) = skeleton.text.split_at(length);
        drafts.push(
            Reading { skeleton: Section { text: own, ..skeleton }, lifted: &lifted }
                .draft(file, size)?,
        );
        skeleton = Section { text: rest, first_line: skeleton.line_at(length) };
    }
    Ok(drafts)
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
        let written = number("size", &file.size)?.map(checked_size);
        let size = size.or(written.transpose()?).ok_or_else(|| {
            Error::syntax(self.skeleton.first_line, "the board file has no `size`")
                .with_help("add `size = 100`, or pass --size 100")
        })?;
        let mut draft = Draft::new(self.skeleton.first_line, 0, size);
        if let Some(start) = number("start", &file.start)? {
            draft.start = draft.square(start)?;
        }
        draft.goal = number("goal", &file.goal)?.map(|goal| draft.square(goal)).transpose()?;
        if let Some(rules) = file.rules {
            self.rules(rules)?.apply(&mut draft);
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
            return Err(Error::syntax(
                self.line_of(&key),
                format!("`{key}` must be a list of pairs"),
            )
            .with_help(help));
        };
        list.bindings().try_for_each(|binding| draft.add_pairs(kind, binding.value))
    }

    fn rules(&self, table: RuleTable) -> Result<Overrides> {
        self.refuse_unknown(&table.unknown, &RULE_KEYS, &KEYS, "at the top, before [rules]")?;
        let values =
            [table.die, table.jumps, table.chain, table.overshoot, table.enter, table.again];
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
        let Some(key) = found.keys().next() else { return Ok(()) };
        let error = Error::unknown("key", key, known.iter().copied()).at_line(self.line_of(key));
        Err(if misplaced.contains(&key.as_str()) {
            error.with_help(format!("`{key}` belongs {home}"))
        } else if super::mentions(key, SIZE_NAMES) {
            error.with_help("did you mean `size`, the number of squares?")
        } else {
            error
        })
    }

    fn line_of(&self, key: &str) -> u32 {
        let text = self.skeleton.text;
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

/// The keys of a board with their values, which TOML and JSON spell alike.
type Entries = Vec<(&'static str, String)>;

fn entries(board: &Board, list: impl Fn(Vec<Jump>) -> String) -> (Entries, Entries) {
    let mut top = vec![("size", board.size().to_string()), ("start", board.start().to_string())];
    if board.goal().0 != board.size() {
        top.push(("goal", board.goal().to_string()));
    }
    top.extend([
        ("ladders", list(board.ladders().collect())),
        ("snakes", list(board.snakes().collect())),
    ]);
    let rules =
        board.rules().settings().into_iter().filter_map(|(key, value)| match (key, &*value) {
            (_, "any" | "none") => None,
            ("chain", _) => Some((key, value)),
            ("enter" | "again", _) => Some((key, format!("[{}]", value.replace(',', ", ")))),
            _ => Some((key, format!("\"{value}\""))),
        });
    (top, rules.collect())
}

fn write_toml(Listing { board, .. }: Listing) -> Result<String> {
    const PAIRS_A_LINE: usize = 8;
    let (top, rules) = entries(board, |jumps| {
        if jumps.len() <= PAIRS_A_LINE {
            return pair_list(jumps);
        }
        let rows = jumps.chunks(PAIRS_A_LINE).map(|row| {
            let row = pair_list(row.iter().copied());
            format!("    {},\n", &row[1..row.len() - 1])
        });
        format!("[\n{}]", rows.collect::<String>())
    });
    let lines = |entries: Entries| -> String {
        entries.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    };
    Ok(format!("{}\n[rules]\n{}", lines(top), lines(rules)))
}

fn write_json(Listing { board, .. }: Listing) -> Result<String> {
    let (top, rules) = entries(board, pair_list);
    let members = |entries: Entries| {
        joined(entries.iter().map(|(key, value)| format!("\"{key}\": {value}")), ", ")
    };
    Ok(format!("{{{}, \"rules\": {{{}}}}}\n", members(top), members(rules)))
}

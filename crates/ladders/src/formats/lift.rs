//! Lifts the lists of jumps out of a TOML or JSON board file before the rest is parsed.
//!
//! A general parser keeps hundreds of bytes for each pair and forgets its line. Read here, a
//! million jumps take little memory and each keeps its line for errors. The same pass drops the
//! trailing commas and `//` comments that people leave in JSON.

use crate::text::Section;
use crate::text::literal::Document;
use crate::{Error, Result};

/// What is left must be small, so that the general parser's time and memory are too.
const MOST_BYTES_LEFT: usize = 4 << 20;

/// Begins the string that stands for a list. Decoding leaves this character in no input.
const PLACEHOLDER: char = '\u{2060}';

pub(super) struct Lifted<'a> {
    /// The file with each list replaced by a placeholder. Every line keeps its number.
    pub skeleton: String,
    lists: Vec<Document<'a>>,
}

impl<'a> Lifted<'a> {
    /// The list that stood where `value` does, if one did.
    pub fn list(&self, value: &serde_json::Value) -> Option<&Document<'a>> {
        self.lists.get(value.as_str()?.strip_prefix(PLACEHOLDER)?.parse::<usize>().ok()?)
    }
}

pub(super) fn lift(section: Section<'_>) -> Result<Lifted<'_>> {
    let mut lifted = Lifted { skeleton: String::new(), lists: Vec::new() };
    let (mut rest, mut line) = (section.text, section.first_line);
    while let Some(first) = rest.chars().next() {
        let skeleton = &mut lifted.skeleton;
        let mut length = first.len_utf8();
        match first {
            '[' | '{' if ends_with_list_key(skeleton) => {
                let list;
                (list, length) = Document::parse_prefix(Section { text: rest, first_line: line })?;
                *skeleton += &format!("\"{PLACEHOLDER}{}\"", lifted.lists.len());
                skeleton.extend(rest[..length].matches('\n'));
                lifted.lists.push(list);
            }
            '#' => length = rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("//") => length = rest.find('\n').unwrap_or(rest.len()),
            ',' if rest[1..].trim_start().starts_with([']', '}']) => {}
            '"' | '\'' => {
                length += rest[1..].find([first, '\n']).map_or(rest.len() - 1, |at| at + 1);
                // Python prints a dictionary with single quotes.
                *skeleton += &rest[..length].replace(first, "\"");
            }
            _ => skeleton.push(first),
        }
        line += rest[..length].matches('\n').count() as u32;
        rest = &rest[length..];
        if lifted.skeleton.len() > MOST_BYTES_LEFT + (line - section.first_line) as usize {
            return Err(Error::too_large("apart from its jumps, this board file is over 4 MiB")
                .at_line(line));
        }
    }
    Ok(lifted)
}

fn ends_with_list_key(text: &str) -> bool {
    let Some(key) = text.trim_end().strip_suffix(['=', ':']) else { return false };
    let key = key.trim_end().trim_end_matches('"');
    ["ladders", "snakes", "jumps"].iter().any(|name| key.ends_with(name))
}

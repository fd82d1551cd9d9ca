//! Small helpers for names, and for sentences with numbers in them.

use std::fmt::Display;

use crate::{Error, Result};

/// "1 roll", "2 rolls".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// The row of a table that has this name, in any letter case.
pub(crate) fn by_name<T: Copy>(
    noun: &str,
    name: &str,
    all: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> Result<T> {
    let found = all.iter().find(|&&row| name_of(row).eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| Error::unknown(noun, name, all.iter().map(|&row| name_of(row))))
}

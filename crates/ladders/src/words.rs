//! Small helpers for names, and for sentences with numbers in them.

use std::fmt::{Display, Write};

use crate::{Error, Result, Square};

/// "1 roll", "2 rolls".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// With thousands set apart, or as `1.23e20` when there would be too many.
pub fn number(value: f64, decimals: usize) -> String {
    if value.abs() >= 1e9 {
        return format!("{value:.2e}");
    }
    let mut text = format!("{:.decimals$}", value.abs());
    let is_negative = value < 0.0 && text.contains(|digit| ('1'..='9').contains(&digit));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    if is_negative { format!("-{text}") } else { text }
}

/// A chance, never rounded to impossible or to certain.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "0%".to_owned(),
        percent if percent < 0.005 => format!("{percent:.0e}%"),
        percent if percent < 0.095 => format!("{percent:.2}%"),
        percent if percent < 99.95 => format!("{percent:.1}%"),
        percent if percent < 100.0 - 1e-10 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A value that is not negative, in at most five characters.
pub fn short(value: f64) -> String {
    match value {
        0.0 => "0".to_owned(),
        f64::INFINITY => "∞".to_owned(),
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        ..9999.5 => format!("{value:.0}"),
        _ => format!("{value:.0e}"),
    }
}

/// The first few of `items`, and how many more there are.
pub fn some_of(items: &[String], most: usize) -> String {
    let shown = joined(items.iter().take(most), ", ");
    if items.len() > most { format!("{shown} and {} more", items.len() - most) } else { shown }
}

/// Ascending squares, with neighbours as `3-7`.
pub fn runs(squares: &[Square]) -> Vec<String> {
    let run = |run: &[Square]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    squares.chunk_by(|a, b| a.0 + 1 == b.0).map(run).collect()
}

/// "square 7", or "squares 3-7, 9" with at most so many runs.
pub fn squares_named(squares: &[Square], most: usize) -> String {
    let noun = if squares.len() == 1 { "square" } else { "squares" };
    format!("{noun} {}", some_of(&runs(squares), most))
}

/// To so many significant digits, as `2.5e-7` if it is tiny.
pub fn significant(value: f64, digits: usize) -> String {
    let value: f64 = format!("{value:.*e}", digits - 1).parse().unwrap_or(value);
    if value < 1e-3 && value > 0.0 { format!("{value:e}") } else { value.to_string() }
}

/// "1", "1 or 6", "1, 2 or 6", with `last` as the word before the last.
pub fn in_words<T: Display>(items: &[T], last: &str) -> String {
    match items {
        [others @ .., end] if !others.is_empty() => {
            format!("{} {last} {end}", joined(others, ", "))
        }
        _ => joined(items, ""),
    }
}

/// The row of a table that has this name, in any letter case.
pub fn by_name<T: Copy>(
    noun: &str,
    name: &str,
    all: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> Result<T> {
    let found = all.iter().find(|&&row| name_of(row).eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| Error::unknown(noun, name, all.iter().map(|&row| name_of(row))))
}

/// "3 rolls", or "no route".
pub fn answer(rolls: Option<u64>) -> String {
    rolls.map_or_else(|| "no route".to_owned(), |rolls| counted(rolls, "roll"))
}

/// Compares and prints a row of a table by its `name()`.
macro_rules! named_row {
    ($row:ident) => {
        impl PartialEq for $row {
            fn eq(&self, other: &Self) -> bool {
                self.name() == other.name()
            }
        }

        impl Eq for $row {}

        impl std::hash::Hash for $row {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.name().hash(state);
            }
        }

        impl std::fmt::Debug for $row {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($row))
            }
        }

        impl std::fmt::Display for $row {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

/// Reads one of a type's `ALL` by its `name()`.
macro_rules! parsed_by_name {
    ($row:ident, $noun:literal) => {
        impl std::str::FromStr for $row {
            type Err = crate::Error;

            fn from_str(name: &str) -> crate::Result<Self> {
                crate::words::by_name($noun, name, Self::ALL, Self::name)
            }
        }
    };
}

/// Lists, prints and reads an enum by the names of its variants.
macro_rules! named_variants {
    ($enum:ident, $noun:literal, $($variant:ident: $name:literal),+) => {
        impl $enum {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that `str::parse` reads.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        crate::words::parsed_by_name!($enum, $noun);
    };
}

pub(crate) use {named_row, named_variants, parsed_by_name};

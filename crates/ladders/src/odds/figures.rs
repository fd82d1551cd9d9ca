//! Numbers as people read them.

use crate::Square;
use crate::words::joined;

/// With thousands set apart, or as `1.23e20` when there would be too many.
pub(super) fn number(value: f64, decimals: usize) -> String {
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
pub(super) fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "0%".to_owned(),
        percent if percent < 0.005 => format!("{percent:.0e}%"),
        percent if percent < 0.095 => format!("{percent:.2}%"),
        percent if percent < 99.95 => format!("{percent:.1}%"),
        percent if percent < 100.0 - 1e-10 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// The first few of `items`, and how many more there are.
pub(super) fn some_of(items: &[String], most: usize) -> String {
    let shown = joined(items.iter().take(most), ", ");
    if items.len() > most { format!("{shown} and {} more", items.len() - most) } else { shown }
}

/// Ascending squares, with neighbours as `3-7`.
pub(super) fn runs(squares: &[Square]) -> Vec<String> {
    let run = |run: &[Square]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    squares.chunk_by(|a, b| a.0 + 1 == b.0).map(run).collect()
}

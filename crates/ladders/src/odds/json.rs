//! Small helpers for the JSON of results.

use serde_json::{Map, Value};

/// A whole number, written without a decimal point where an `f64` holds it exactly.
pub(super) fn whole(number: Option<f64>) -> Value {
    match number {
        Some(number) if number < (1u64 << f64::MANTISSA_DIGITS) as f64 => (number as u64).into(),
        other => other.into(),
    }
}

pub(super) fn object<const N: usize>(entries: [(&str, Value); N]) -> Map<String, Value> {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

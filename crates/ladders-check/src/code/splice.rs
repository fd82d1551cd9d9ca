//! Changes to a text, made all at once.

use std::ops::Range;

/// Bytes of the text, and what takes their place.
pub type Splice = (Range<usize>, String);

/// Splices that begin together keep their order, and one that overlaps an earlier is left out.
pub fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|splice| (splice.0.start, splice.0.end));
    let (mut new, mut done) = (String::new(), 0);
    for (bytes, replacement) in splices {
        if bytes.start >= done {
            new.extend([&text[done..bytes.start], &replacement]);
            done = bytes.end;
        }
    }
    new + &text[done..]
}

/// Whether they share a byte, or one is an empty range inside the other.
pub fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

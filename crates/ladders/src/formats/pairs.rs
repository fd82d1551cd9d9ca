//! Jumps copied from a program: `[(4, 14), (9, 31)]`, or `snakes = {16: 6}` and its ladders.

use super::draft::{Draft, Kind, checked_size};
use super::judges::limits::Limits;
use super::judges::pair_list;
use super::list::DEFAULT_SIZE;
use super::{FormatSpec, Framing, Grammar, has_brackets};
use crate::text::Section;
use crate::text::literal::{Binding, Document};
use crate::{Error, ErrorKind, Result};

pub(super) const PAIRS: FormatSpec = FormatSpec {
    name: "pairs",
    summary: "jumps as a program holds them: [(4, 14), (16, 6)] or {4: 14, 16: 6}",
    resembles: |text| has_brackets(text) && !text.contains("-1"),
    grammar: Grammar::Whole(Framing::Single, read),
    write: |listing| Ok(pair_list(listing.all()) + "\n"),
    limits: Limits::NONE,
};

/// What programs call the number of their last square.
pub(super) const SIZE_NAMES: &[&str] =
    &["size", "board_size", "boardsize", "n", "squares", "win", "winning_position", "max_val"];

fn read(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    let is_size = |binding: &Binding| binding.is_named(SIZE_NAMES) && !binding.value.is_list();
    let (sizes, lists): (Vec<_>, Vec<_>) = document.bindings().partition(is_size);
    if let (Some(size), []) = (sizes.first(), &lists[..]) {
        return Err(unrecognised(size.value.line()));
    }
    let stated = sizes.first().map(|size| checked_size(size.value.number("the size")?));
    let size = size.or(stated.transpose()?).unwrap_or(DEFAULT_SIZE);
    let mut draft = Draft::new(section.first_line, 0, size);
    let several = document.bindings().count() > 1;
    for binding in lists.into_iter().chain(sizes.into_iter().skip(1)) {
        let kind = Kind::by_names(|names| binding.is_named(names));
        // Any other name may be a judge's, whose board starts on 1.
        let is_foreign = several || binding.is_named(&["A", "B", "board", "connections"]);
        if kind == Kind::Either && is_foreign && !binding.is_named(&["jumps"]) {
            return Err(unrecognised(binding.value.line()));
        }
        draft.add_pairs(kind, binding.value)?;
    }
    draft.check_directions()?;
    Ok(vec![draft])
}

fn unrecognised(line: u32) -> Error {
    let message = "expected one list of jumps, or two named ladders and snakes";
    Error::new(ErrorKind::Unrecognised, message).at_line(line)
}

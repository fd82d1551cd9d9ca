//! Jumps copied from a program: `[(4, 14), (9, 31)]`, or `snakes = {16: 6}` and its ladders.

use super::draft::{Draft, Kind};
use super::judges::limits::Limits;
use super::judges::pair_list;
use super::list::DEFAULT_SIZE;
use super::{FormatSpec, Framing, Grammar, has_brackets};
use crate::text::Section;
use crate::text::literal::Document;
use crate::{Error, ErrorKind, Result};

pub(super) const PAIRS: FormatSpec = FormatSpec {
    name: "pairs",
    summary: "jumps as a program holds them: [(4, 14), (16, 6)] or {4: 14, 16: 6}",
    resembles: |text| has_brackets(text) && !text.contains("-1"),
    grammar: Grammar::Whole(Framing::Single, read),
    write: |listing| Ok(pair_list(listing.all()) + "\n"),
    limits: Limits::NONE,
};

fn read(section: Section, size: Option<u64>) -> Result<Vec<Draft>> {
    let document = Document::parse(section)?;
    let mut draft = Draft::new(section.first_line, 0, size.unwrap_or(DEFAULT_SIZE));
    let several = document.bindings().count() > 1;
    for binding in document.bindings() {
        let kind = match () {
            () if binding.is_named(&["ladders", "ladder"]) => Kind::Ladder,
            () if binding.is_named(&["snakes", "snake", "chutes"]) => Kind::Snake,
            // Any other name may be a judge's, whose board starts on 1.
            () if several || binding.is_named(&["A", "B", "board", "connections"]) => {
                let message = "expected one list of jumps, or two named ladders and snakes";
                return Err(
                    Error::new(ErrorKind::Unrecognised, message).at_line(binding.value.line())
                );
            }
            () => Kind::Either,
        };
        draft.add_pairs(kind, binding.value)?;
    }
    draft.check_directions()?;
    Ok(vec![draft])
}

//! InterviewBit's Snake Ladder Problem: HackerRank's board as two lists.

use super::{JudgeSpec, Layout, arguments, hackerrank, pair_list};
use crate::formats::draft::{Draft, Kind};
use crate::formats::{FormatSpec, Framing, Grammar, has_brackets, mentions};
use crate::text::Section;
use crate::text::literal::{Binding, Document};
use crate::{Format, Result, Rules};

pub(super) const JUDGE: JudgeSpec = JudgeSpec {
    name: "interviewbit",
    aliases: &[],
    title: "InterviewBit, Snake Ladder Problem",
    squares: "1..100",
    rules: Rules::default,
    formats: &[Format(&LISTS)],
    layout: Layout::TwoLists,
    caveat: None,
};

pub(crate) const LISTS: FormatSpec = FormatSpec {
    name: "interviewbit",
    summary: "A = [[32, 62]] for the ladders, B = [[95, 13]] for the snakes",
    resembles: |text| has_brackets(text) && mentions(text, &["A"]) && mentions(text, &["B"]),
    grammar: Grammar::Whole(Framing::UntilEnd, read),
    write: |listing| {
        Ok(format!("A = {}\nB = {}\n", pair_list(listing.ladders()), pair_list(listing.snakes())))
    },
    limits: hackerrank::LIMITS,
};

fn read(section: Section, _: Option<u64>) -> Result<Vec<Draft>> {
    // The example on the problem's page never closes B.
    let document = Document::parse_unclosed(section)?;
    let cases = arguments(document.bindings(), [&["A", "ladders"], &["B", "snakes"]], |_, _| true)?;
    let read_case = |[ladders, snakes]: [Binding; 2]| {
        let mut draft = Draft::new(ladders.value.line(), 1, 100);
        draft.add_pairs(Kind::Ladder, ladders.value)?;
        draft.add_pairs(Kind::Snake, snakes.value)?;
        Ok(draft)
    };
    cases.into_iter().map(read_case).collect()
}

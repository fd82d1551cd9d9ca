//! The fewest rolls for each board of an input, by the fastest way that applies.

use std::collections::VecDeque;
use std::fmt;

use super::cases::Pending;
use super::{Boards, Overrides};
use crate::formats::draft::{Draft, Kind};
use crate::formats::judges::limits::Quantity;
use crate::formats::judges::ludo;
use crate::search::free::{Buckets, Pool, Ticket};
use crate::text::scanner::{Place, Scanner};
use crate::{Format, Result};

/// How many boards may be read ahead of the one whose answer is due.
const MOST_AHEAD: usize = 16;

/// The fewest rolls for each board of one input, in order; `None` where there is no route.
///
/// It ends after the first error in the text, unless that is only a breach of the judge's limits.
pub struct Answers<'a> {
    boards: Boards<'a>,
    pool: Pool,
    ahead: VecDeque<Result<Answer>>,
}

enum Answer {
    Known(Option<u64>),
    Coming(Ticket),
}

impl<'a> Answers<'a> {
    pub(super) fn new(boards: Boards<'a>) -> Self {
        Self { boards, pool: Pool::default(), ahead: VecDeque::new() }
    }

    /// The format that is being read.
    pub fn format(&self) -> Format {
        self.boards.format()
    }

    fn read_ahead(&mut self) -> Option<Result<Answer>> {
        let cases = &self.boards.cases;
        if cases.format != Format(&ludo::PLAIN) || cases.reader.overrides != Overrides::new() {
            return Some(
                self.boards.next()?.and_then(|board| board.fewest_rolls()).map(Answer::Known),
            );
        }
        let answer = self.read_ludo();
        Some(self.boards.cases.stop_after(answer)?.map_err(|error| self.boards.own_up(error)))
    }

    fn read_ludo(&mut self) -> Result<Option<Answer>> {
        let cases = &mut self.boards.cases;
        let (strict, case) = (cases.reader.strict, cases.case_number() + 1);
        let Some(Pending::Unread(scanner, _)) = cases.advance()? else { return Ok(None) };
        let (mut draft, count) = ludo::read_header(scanner)?;
        let quantities =
            [(Quantity::Cases, case), (Quantity::Squares, draft.size), (Quantity::Jumps, count)];
        let breaches = |&(quantity, value): &(Quantity, u64)| {
            ludo::PLAIN.limits.range_breach(quantity, value).is_some()
        };
        if !Buckets::suit(draft.size, count) || strict && quantities.iter().any(breaches) {
            draft.scan_pairs(scanner, Kind::Either, count, Place::NewLine)?;
            return Ok(Some(Answer::Known(cases.check(draft)?.fewest_rolls()?)));
        }
        let mut buckets = self.pool.empty_buckets(draft.size as u32);
        scan_connections(scanner, &draft, count, &mut buckets)?;
        Ok(Some(Answer::Coming(self.pool.submit(buckets))))
    }
}

fn scan_connections(
    scanner: &mut Scanner,
    draft: &Draft,
    count: u64,
    buckets: &mut Buckets,
) -> Result<()> {
    let careful = |scanner: &mut Scanner, left: u64| {
        let what = if left.is_multiple_of(2) { "a jump's start" } else { "a jump's end" };
        Ok(draft.square(scanner.number(Place::Anywhere, what)?)?.0 as u32)
    };
    scanner.numbers(2 * count, (1, draft.size as u32), careful, |ends| {
        buckets.extend(ends.as_chunks().0)
    })
}

impl Iterator for Answers<'_> {
    type Item = Result<Option<u64>>;

    fn next(&mut self) -> Option<Self::Item> {
        // Reading goes on while other threads work on the answer that is due.
        while self.ahead.len() < MOST_AHEAD {
            let is_due = match self.ahead.front_mut() {
                Some(Ok(Answer::Coming(ticket))) => ticket.is_ready(),
                front => front.is_some(),
            };
            let Some(answer) = (!is_due).then(|| self.read_ahead()).flatten() else { break };
            self.ahead.push_back(answer);
        }
        Some(self.ahead.pop_front()?.map(|answer| match answer {
            Answer::Known(rolls) => rolls,
            Answer::Coming(ticket) => Some(self.pool.wait(ticket)),
        }))
    }
}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("format", &self.format()).finish_non_exhaustive()
    }
}

//! One long board of pairs, in any format, at nearly the speed of bare numbers.
//!
//! A long list is a stretch of pairs with the very same bytes between them. Its middle is cut out,
//! and what is left is read the general way, which alone knows what the text means. If that takes
//! both ends of the stretch as jumps, just as they are written, the middle is put back between them.
//! Nothing is explained here: whatever is declined is read again whole.

use std::ops::Range;

use super::Account;
use crate::formats::draft::{Draft, Listed};
use crate::text::Number;
use crate::text::digits::leading_number;

/// A shorter list may be one of many small boards, which need not be held at once.
const LEAST_PAIRS: usize = 300;

/// The pairs that are left at each end.
const KEPT: usize = 20;

const LONGEST_GAP: usize = 60;
const MOST_BYTES_LEFT: usize = 1 << 16;

pub(super) struct Stretch {
    pairs: Vec<[u32; 2]>,
    middle: Range<usize>,
}

/// The text without the middles of its stretches, if it has any and little else.
pub(super) fn cut(input: &[u8]) -> Option<(Vec<u8>, Vec<Stretch>)> {
    let (mut left, mut stretches, mut at) = (Vec::new(), Vec::new(), 0);
    while at < input.len() && left.len() < MOST_BYTES_LEFT {
        let stretch = Stretch::at(input, at);
        // What the first number means depends on how many pairs follow it.
        if input[at].is_ascii_digit()
            && left.trim_ascii().is_empty()
            && stretch.as_ref().is_none_or(Stretch::may_count_itself)
        {
            return None;
        }
        let digits = input[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let skipped = stretch.as_ref().map(|stretch| stretch.middle.clone());
        let Range { start, end } = skipped.unwrap_or(at + digits.max(1)..at + digits.max(1));
        left.extend(&input[at..start]);
        stretches.extend(stretch);
        at = end;
    }
    (at == input.len() && !stretches.is_empty()).then_some((left, stretches))
}

fn number(rest: &mut &[u8]) -> Option<u32> {
    let (value, length) = leading_number(rest)?;
    *rest = &rest[length..];
    value.try_into().ok()
}

/// Passes over a number and gives what parts it from the next.
fn gap<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    number(rest)?;
    rest.split_off(..rest.iter().take(LONGEST_GAP).position(u8::is_ascii_digit)?)
}

/// For so few bytes, a loop is quicker than the call that `strip_prefix` makes.
fn skip(rest: &mut &[u8], gap: &[u8]) -> Option<()> {
    rest.split_off(..gap.len())?.iter().zip(gap).all(|(a, b)| a == b).then_some(())
}

impl Stretch {
    fn at(input: &[u8], start: usize) -> Option<Self> {
        let mut rest = &input[start..];
        let (inside, between) = (gap(&mut rest)?, gap(&mut rest)?);
        // What repeats the input's own opening is many boards.
        let opening =
            &input[..input.iter().take(LONGEST_GAP).position(u8::is_ascii_digit).unwrap_or(0)];
        if !opening.is_empty() && [inside, between].iter().any(|gap| gap.ends_with(opening)) {
            return None;
        }
        let next = |rest: &mut &[u8]| {
            let (from, (), to) = (number(rest)?, skip(rest, inside)?, number(rest)?);
            *rest = skip(rest, between).map_or(&[], |()| rest);
            Some([from, to])
        };
        // Where the latest pairs begin.
        let (mut pairs, mut starts, mut first_cut) = (Vec::new(), [0; KEPT], 0);
        rest = &input[start..];
        while let (place, Some(pair)) = (input.len() - rest.len(), next(&mut rest)) {
            first_cut = if pairs.len() == KEPT { place } else { first_cut };
            starts[pairs.len() % KEPT] = place;
            pairs.push(pair);
        }
        let middle = first_cut..starts[pairs.len() % KEPT];
        // In a row for each square, most rows are no jumps.
        let is_table = || pairs[..KEPT].array_windows().all(|[a, b]| a[0] + 1 == b[0]);
        (pairs.len() >= LEAST_PAIRS && !is_table()).then_some(Self { pairs, middle })
    }

    fn may_count_itself(&self) -> bool {
        let ([first, second], count) = (self.pairs[0], self.pairs.len());
        [first + second, second].iter().any(|&it| count.abs_diff(it as usize) <= count / 4)
    }

    /// Puts the middle back, and moves what follows it to its own lines. The last stretch of a
    /// text must come first.
    pub fn restore(self, draft: &mut Draft, accounts: &mut [Account]) -> Option<()> {
        let (head, rest) = self.pairs.split_at(KEPT);
        let (middle, tail) = rest.split_at(rest.len() - KEPT);
        let kept = [head, tail].concat();
        let is_same = |(listed, &[from, to]): (&Listed, &[u32; 2])| {
            [listed.jump.from.0, listed.jump.to.0] == [from, to].map(u64::from)
        };
        let mut windows = draft.listed.windows(kept.len());
        let at = KEPT + windows.position(|listed| listed.iter().zip(&kept).all(is_same))?;
        let Listed { kind, line: first_line, .. } = draft.listed[at];
        let step = first_line.checked_sub(draft.listed[at - 1].line)?;
        let moved =
            |line: &mut u32| *line += u32::from(*line >= first_line) * step * middle.len() as u32;
        draft.listed.iter_mut().for_each(|listed| moved(&mut listed.line));
        if step > 0 {
            accounts.iter_mut().try_for_each(|account| account.move_lines(moved))?;
        }
        // Where all that were read go one way, the list's name may promise that.
        let rises = |&[from, to]: &[u32; 2]| from < to;
        let is_like_first = |pair| rises(pair) == rises(&head[0]);
        if kept.iter().all(is_like_first) && !middle.iter().all(is_like_first) {
            return None;
        }
        let later = draft.listed.split_off(at);
        draft.listed.reserve_exact(middle.len() + later.len());
        for (pair, index) in middle.iter().zip(0..) {
            let [from, to] =
                pair.map(|it| Number { value: it.into(), line: first_line + index * step });
            draft.add(kind, from, to).ok()?;
        }
        draft.listed.extend(later);
        Some(())
    }
}

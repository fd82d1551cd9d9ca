//! Which of two named numbers is a jump's start: for columns, fields and lists alike.

use super::candidates::Pair;
use super::words::*;
use crate::game::Kind;

#[derive(Clone, Copy, Default)]
pub(super) struct Ends {
    /// The kind that the names give, and the one that they suggest, as `head` does.
    pub kind: Kind,
    suggested: Kind,
    /// Whether the names say which is higher, and not which comes first.
    is_upright: bool,
    /// Whether the second is the start, or the lower end.
    is_swapped: bool,
    /// Whether the first is any square, and the second where it leads if anywhere.
    pub lists_squares: bool,
}

impl Ends {
    /// `None` unless these name the two ends of one jump.
    pub fn of(first: Words, second: Words) -> Option<Self> {
        let (kind, suggested) = ((first | second).kind(), (first | second).suggested_kind());
        let is_square = |name: Words| name.has(SQUARE) && !name.has(ANY_JUMP | OTHER | DISTANCE);
        let is_kind = |name: Words| name.has(ANY_JUMP) && !name.has(OTHER | DISTANCE | COUNT);
        let (is_upright, is_swapped) = match (first.end(), second.end()) {
            (Some(TOP), Some(BOTTOM)) => (true, true),
            (Some(BOTTOM), Some(TOP)) => (true, false),
            (Some(a), Some(b)) if a != b => (false, a == END || b == START),
            (None, Some(END)) if is_square(first) => (false, false),
            (Some(END), None) if is_square(second) => (false, true),
            (None, None) if is_square(first) && is_kind(second) => (false, false),
            _ => return None,
        };
        let lists_squares = first.end().is_none() || second.end().is_none();
        let ends = Self { kind, suggested, is_upright, is_swapped, lists_squares };
        first.kind().fits(second.kind()).then_some(ends)
    }

    /// The two in order, the start or the lower end first.
    pub fn ordered<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.is_swapped { [second, first] } else { [first, second] }
    }

    /// A pair of `ordered` numbers the right way round, and whether that way is known.
    pub fn direct(&self, mut pair: Pair) -> (Pair, bool) {
        pair.kind = self.kind.or(pair.kind);
        if !self.is_upright {
            return (pair, true);
        }
        let is_snake = pair.kind.or(self.suggested) == Kind::Snake;
        let is_named = pair.kind != Kind::Either && (is_snake || self.suggested != Kind::Either);
        let is_turned = if is_named { pair.is_contrary() } else { is_snake };
        (if is_turned { pair.turned() } else { pair }, pair.kind.or(self.suggested) != Kind::Either)
    }
}

/// Pairs up `names`. The likeliest partners meet first, so that `to` takes `from` and not `source`.
pub(super) fn pair_up(names: &[Words]) -> Vec<([usize; 2], Ends)> {
    let mut pairs: Vec<([usize; 2], Ends)> = Vec::new();
    let mut is_paired = vec![false; names.len()];
    for pass in 0..4 {
        let is_first_choice = pairs.is_empty();
        for second in 0..names.len() {
            let partner = |first: usize| {
                let ends = Ends::of(names[first], names[second])?;
                let both = |meanings| names[first].has(meanings) && names[second].has(meanings);
                let is_due = match pass {
                    0 => both(USUAL),
                    1 => ends.is_upright || both(START | END),
                    2 => is_first_choice && !ends.lists_squares,
                    _ => is_first_choice,
                };
                let suggests = |at: usize| names[at].suggested_kind();
                let is_free = !is_paired[second] && (!is_paired[first] || ends.lists_squares);
                (is_due && is_free && suggests(first).fits(suggests(second)))
                    .then_some((first, ends))
            };
            if let Some((first, ends)) = (second.saturating_sub(8)..second).rev().find_map(partner)
            {
                (is_paired[first], is_paired[second]) = (true, true);
                pairs.push((ends.ordered([first, second]), ends));
            }
        }
    }
    pairs
}

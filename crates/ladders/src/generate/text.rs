//! A judge's input with the jumps as they were listed.

use super::{Case, Terms};
use crate::formats::listing::Listing;

pub(super) fn input(terms: &Terms, cases: &[Case]) -> String {
    terms.format.join(&cases.iter().map(|case| one_case(terms, case)).collect::<Vec<_>>())
}

fn one_case(terms: &Terms, case: &Case) -> String {
    let (board, jumps) = (case.board(), case.jumps());
    // Any grid of this size will do, so long as solutions see wide ones and tall ones.
    let grids = terms.grids(board.size());
    let rows = jumps.len().checked_rem(grids.len()).map(|choice| grids[choice]);
    (terms.format.0.write)(Listing { board, jumps, rows })
        .expect("a case is within its judge's limits")
}

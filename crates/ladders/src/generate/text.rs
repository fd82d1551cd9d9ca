//! A judge's input with the jumps as they were listed.

use super::{Case, Terms};
use crate::Judge;
use crate::formats::listing::Listing;

/// Whether the text has one list or table of jumps, in which one may go nowhere.
pub(super) fn has_one_list(judge: Judge) -> bool {
    [Judge::LUDO, Judge::LEETCODE, Judge::CODE360, Judge::GFG].contains(&judge)
}

/// Whether the text has a cell for each square, and so no order of jumps.
pub(super) fn is_matrix(judge: Judge) -> bool {
    [Judge::LEETCODE, Judge::CODE360].contains(&judge)
}

pub(super) fn input(terms: &Terms, cases: &[Case]) -> String {
    terms.format.join(&cases.iter().map(|case| one_case(terms, case)).collect::<Vec<_>>())
}

fn one_case(terms: &Terms, case: &Case) -> String {
    let (board, jumps) = (case.board(), case.jumps());
    // Any grid of this size will do, so long as solutions see wide ones and tall ones.
    let rows = (terms.judge == Judge::SPOJ).then(|| {
        let grids = terms.grids(board.size());
        grids[jumps.len() % grids.len()]
    });
    (terms.format.0.write)(Listing { board, jumps, rows })
        .expect("a case is within its judge's limits")
}

//! A judge's input with the jumps as they were listed.
//!
//! A [`Board`](crate::Board) sorts its jumps and forgets repeats and jumps that go nowhere, so its
//! own text would never expose a solution that trips on those. A judge with no arm here gets that
//! tidy text.

use std::fmt::Write;

use super::{Case, Terms};
use crate::formats::judges::matrix::square_at;
use crate::formats::{Framing, Grammar};
use crate::words::joined;
use crate::{Format, Judge, Jump};

/// Whether the text has one list or table of jumps, in which one may go nowhere.
pub(super) fn has_one_list(judge: Judge) -> bool {
    [Judge::LUDO, Judge::LEETCODE, Judge::CODE360, Judge::GFG].contains(&judge)
}

/// Whether the text has a cell for each square, and so no order of jumps.
pub(super) fn is_matrix(judge: Judge) -> bool {
    [Judge::LEETCODE, Judge::CODE360].contains(&judge)
}

pub(super) fn input(terms: &Terms, cases: &[Case]) -> String {
    framed(terms.format, &cases.iter().map(|case| one_case(terms, case)).collect::<Vec<_>>())
}

pub(super) fn framed(format: Format, cases: &[String]) -> String {
    let (Grammar::Numbers(framing, _) | Grammar::Whole(framing, _)) = format.0.grammar;
    match framing {
        Framing::Counted => format!("{}\n{}", cases.len(), cases.concat()),
        Framing::UntilZero => cases.concat() + "0\n",
        Framing::Single | Framing::UntilEnd => cases.concat(),
    }
}

fn one_case(terms: &Terms, case: &Case) -> String {
    let (size, jumps) = (case.board().size(), case.jumps());
    let (ladders, snakes): (Vec<Jump>, Vec<Jump>) = jumps.iter().partition(|jump| jump.is_ladder());
    let (up, down) = (ladders.len(), snakes.len());
    match terms.judge.name() {
        "ludo" => format!("{size}\n{}\n{}", jumps.len(), lines(jumps)),
        "leetcode" => format!("[[{}]]\n", rows(case, ",").join("],[")),
        "code360" => format!("{}\n{}\n", size.isqrt(), rows(case, " ").join("\n")),
        "hackerrank" => format!("{up}\n{}{down}\n{}", lines(&ladders), lines(&snakes)),
        "interviewbit" => format!("A = {}\nB = {}\n", list(&ladders), list(&snakes)),
        "baekjoon" => format!("{up} {down}\n{}{}", lines(&ladders), lines(&snakes)),
        "gfg" => format!("{}\n{}\n", jumps.len(), lines(jumps).trim_end().replace('\n', " ")),
        "spoj" => {
            // Any grid of this size will do, so long as solutions see wide ones and tall ones.
            let grids = terms.grids(size);
            let rows = grids[jumps.len() % grids.len()];
            format!("{rows} {} {down} {up}\n{}{}", size / rows, lines(&snakes), lines(&ladders))
        }
        _ => (terms.format.0.write)(case.board()).expect("a case is within its judge's limits"),
    }
}

fn lines(jumps: &[Jump]) -> String {
    let mut text = String::new();
    for Jump { from, to } in jumps {
        _ = writeln!(text, "{from} {to}");
    }
    text
}

fn list(jumps: &[Jump]) -> String {
    format!("[{}]", joined(jumps.iter().map(|Jump { from, to }| format!("[{from}, {to}]")), ", "))
}

fn rows(case: &Case, separator: &str) -> Vec<String> {
    let size = case.board().size();
    let mut cells = vec![-1; size as usize + 1];
    for jump in case.jumps() {
        cells[jump.from.index()] = jump.to.0 as i64;
    }
    let side = size.isqrt();
    let cell = |row, column| cells[square_at(side, row, column) as usize];
    (0..side).map(|row| joined((0..side).map(|column| cell(row, column)), separator)).collect()
}

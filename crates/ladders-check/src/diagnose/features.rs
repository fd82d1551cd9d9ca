//! What the boards that a solution fails on have in common. A feature is one row.

use ladders::game::Grid;
use ladders::generate::{Case, Terms};
use ladders::judges::form::Field;
use ladders::learn::{Mistake, mistakes};
use ladders::{Board, Jump};

use super::{Sample, run_samples};
use crate::trial::Trial;

/// A feature that every failing board has is believed if luck would do that less often than this.
const MOST_LUCK: f64 = 0.005;
const CONFIRMING_BOARDS: usize = 24;
const MOST_FEATURES_TRIED: usize = 3;

pub(crate) struct Feature {
    /// To follow "boards where".
    pub words: &'static str,
    holds: fn(&Case, &Terms) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Condition {
    Has(&'static Feature),
    SquaresFrom(u64),
    SquaresUpTo(u64),
    RollsFrom(u64),
}

pub(crate) struct Pattern {
    pub condition: Condition,
    /// It failed on so many of the boards that meet the condition, and on none of the others.
    pub failed: usize,
    pub meeting: usize,
    pub others: usize,
}

const fn feature(words: &'static str, holds: fn(&Case, &Terms) -> bool) -> Feature {
    Feature { words, holds }
}

static FEATURES: &[Feature] = &[
    feature("there is no route, so that the answer is -1", |case, _| case.rolls().is_none()),
    feature("the best route goes down a snake", |case, _| {
        let closed = |jump: &Jump| {
            if jump.is_ladder() { *jump } else { Jump::new(jump.from, case.board().start()) }
        };
        differs(case, case.board().jumps().iter().map(closed))
    }),
    feature("a snake stands in the way of what would be the best route", |case, _| {
        differs(case, case.board().ladders())
    }),
    feature("a ladder stands in the way of what would be the best route", |case, _| {
        defeats(case, mistakes::QUEUES_BOTH_ENDS) && !differs(case, case.board().ladders())
    }),
    feature("a jump ends on the start of another", |case, _| {
        any_jump(case, |board, jump| !board.jumps_from(jump.to).is_empty())
    }),
    feature("a jump ends on the goal", |case, _| {
        any_jump(case, |board, jump| jump.to == board.goal())
    }),
    feature("a jump ends on the first square", |case, _| {
        any_jump(case, |board, jump| jump.to == board.start())
    }),
    feature("a jump starts within a roll of the goal", |case, _| {
        any_jump(case, |board, jump| jump.from.0 + reach(board) >= board.goal().0)
    }),
    feature("a jump ends within a roll of the goal", |case, _| {
        any_jump(case, |board, jump| jump.to.0 + reach(board) >= board.goal().0)
    }),
    feature("a jump starts within a roll of the start", |case, _| {
        any_jump(case, |board, jump| jump.from.0 <= board.start().0 + reach(board))
    }),
    feature("a jump is no longer than a roll", |case, _| {
        any_jump(case, |board, jump| jump.from.0.abs_diff(jump.to.0) <= reach(board))
    }),
    feature("two jumps start on one square", |case, _| {
        any_jump(case, |board, jump| board.jumps_from(jump.from).len() > 1)
    }),
    feature("two jumps end on one square", |case, _| {
        any_jump(case, |board, jump| {
            board.jumps().iter().any(|other| other.to == jump.to && *other != jump)
        })
    }),
    feature("two jumps start side by side", |case, _| {
        case.board().jumps().windows(2).any(|pair| pair[0].from.0 + 1 == pair[1].from.0)
    }),
    feature("the move that ends furthest on is not always the best", |case, _| {
        defeats(case, mistakes::GREEDY)
    }),
    feature("the best route needs a short roll onto a plain square", |case, _| {
        defeats(case, mistakes::ONLY_SIXES)
    }),
    feature("the best route takes more rolls than an empty board does", |case, _| {
        defeats(case, mistakes::CAPPED_DEPTH)
    }),
    feature("the best route has no pip to spare", |case, _| {
        defeats(case, mistakes::START_OFF_BY_ONE)
    }),
    feature("the best route takes a ladder", |case, _| differs(case, case.board().snakes())),
    feature("there is a snake", |case, _| case.board().snakes().next().is_some()),
    feature("there is a ladder", |case, _| case.board().ladders().next().is_some()),
    feature("there is a jump", |case, _| !case.board().jumps().is_empty()),
    feature("one roll wins", |case, _| case.rolls() == Some(1)),
    feature("the matrix has an odd number of rows", |case, terms| {
        side(case, terms).is_some_and(|side| side % 2 == 1)
    }),
    feature("the matrix has an even number of rows", |case, terms| {
        side(case, terms).is_some_and(|side| side % 2 == 0)
    }),
    feature("a jump starts on the top left cell", |case, terms| {
        side(case, terms).is_some_and(|columns| {
            !case.board().jumps_from(Grid { columns }.square_at(columns - 1, 0)).is_empty()
        })
    }),
    feature("a jump starts at either end of a row", |case, terms| {
        side(case, terms).is_some_and(|side| any_jump(case, |_, jump| jump.from.0 % side <= 1))
    }),
    feature("a jump ends at either end of a row", |case, terms| {
        side(case, terms).is_some_and(|side| any_jump(case, |_, jump| jump.to.0 % side <= 1))
    }),
];

fn reach(board: &Board) -> u64 {
    board.rules().die().highest().into()
}

fn side(case: &Case, terms: &Terms) -> Option<u64> {
    terms.form.has(Field::Matrix).then(|| case.board().size().isqrt())
}

fn any_jump(case: &Case, is_so: impl Fn(&Board, Jump) -> bool) -> bool {
    case.board().jumps().iter().any(|&jump| is_so(case.board(), jump))
}

/// Whether the answer changes if the board has these jumps instead.
fn differs(case: &Case, jumps: impl Iterator<Item = Jump>) -> bool {
    let other = case.board().to_builder().jumps(jumps).build();
    other.and_then(|other| other.fewest_rolls()).is_ok_and(|rolls| rolls != case.rolls())
}

fn defeats(case: &Case, mistake: Mistake) -> bool {
    mistake.run(case.board()).is_ok_and(|outcome| outcome.rolls() != case.rolls())
}

impl Condition {
    fn holds(self, case: &Case, terms: &Terms) -> bool {
        match self {
            Self::Has(feature) => (feature.holds)(case, terms),
            Self::SquaresFrom(least) => case.board().size() >= least,
            Self::SquaresUpTo(most) => case.board().size() <= most,
            Self::RollsFrom(least) => case.rolls().is_none_or(|rolls| rolls >= least),
        }
    }

    /// The board with as many of its jumps as it can keep without meeting the condition.
    fn removed_from(self, case: &Case, terms: &Terms) -> Option<Case> {
        let (mut kept, mut found) = (Vec::new(), None);
        for &jump in case.jumps() {
            kept.push(jump);
            match case.changed(terms, case.board().size(), kept.clone()) {
                Some(fewer) if self.holds(&fewer, terms) => drop(kept.pop()),
                Some(fewer) => found = Some(fewer),
                // A judge may want more jumps than have been put back so far.
                None => {}
            }
        }
        found.filter(|case| case.oddity().is_none())
    }
}

/// The narrowest condition that every failure meets.
pub(super) async fn find(
    trial: &mut Trial<'_>,
    failed: &Sample,
    samples: &[Sample],
    fresh: &[Case],
) -> Option<Pattern> {
    let terms = &trial.generator.terms;
    // A solution may have two faults. Only the kind that is being reported is explained.
    let is_alike = |sample: &&Sample| match (sample.got, failed.got) {
        (Err(one), Err(other)) => one.is_like(other),
        (one, other) => one.is_ok() && other.is_ok() && !sample.is_right(),
    };
    let wrong: Vec<&Case> =
        samples.iter().filter(is_alike).chain([failed]).map(|sample| &sample.case).collect();
    let right: Vec<&Case> =
        samples.iter().filter(|sample| sample.is_right()).map(|sample| &sample.case).collect();
    let sizes = || wrong.iter().map(|case| case.board().size());
    // A bound is fitted to the failures, so one of them is no evidence for it.
    let bounds = [
        sizes().min().map(Condition::SquaresFrom),
        sizes().max().map(Condition::SquaresUpTo),
        wrong.iter().filter_map(|case| case.rolls()).min().map(Condition::RollsFrom),
    ];
    let conditions = FEATURES
        .iter()
        .map(|feature| (Condition::Has(feature), 0))
        .chain(bounds.into_iter().flatten().map(|bound| (bound, 2)));
    let mut patterns: Vec<Pattern> = Vec::new();
    for (condition, fitted) in
        conditions.filter(|(condition, _)| wrong.iter().all(|case| condition.holds(case, terms)))
    {
        let others = right.iter().filter(|case| !condition.holds(case, terms)).count();
        let meeting = right.len() - others + wrong.len();
        let luck = (meeting as f64 / (meeting + others) as f64).powi(wrong.len() as i32 - fitted);
        if luck < MOST_LUCK {
            patterns.push(Pattern { condition, failed: wrong.len(), meeting, others });
        }
    }
    patterns.sort_by_key(|pattern| pattern.meeting);
    for mut pattern in patterns.into_iter().take(MOST_FEATURES_TRIED) {
        let lacking: Vec<&Case> =
            fresh.iter().filter(|case| !pattern.condition.holds(case, terms)).collect();
        let spread = lacking.iter().step_by(lacking.len().div_ceil(CONFIRMING_BOARDS).max(1));
        // A feature may only keep company with the cause, so it is taken off the failing boards.
        let without = wrong.iter().rev().take(CONFIRMING_BOARDS);
        let without = without.filter_map(|case| pattern.condition.removed_from(case, terms));
        let confirming =
            run_samples(trial, spread.map(|&case| case.clone()).chain(without).collect()).await;
        if !confirming.is_empty() && !confirming.iter().any(|sample| is_alike(&sample)) {
            pattern.others += confirming.iter().filter(|sample| sample.is_right()).count();
            return Some(pattern);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use ladders::Judge;
    use ladders::generate::Generator;

    use super::*;

    type Jumps = &'static [(u64, u64)];

    fn meets(condition: Condition, judge: Judge, size: u64, jumps: Jumps) -> bool {
        let generator = Generator::new(judge, 0);
        let (any, terms) = (generator.hunt().next().unwrap(), &generator.terms);
        let case = any.changed(terms, size, jumps.iter().map(|&jump| jump.into()).collect());
        condition.holds(&case.unwrap_or_else(|| panic!("{jumps:?}")), terms)
    }

    fn has(words: &str) -> Condition {
        Condition::Has(FEATURES.iter().find(|it| it.words.contains(words)).expect(words))
    }

    #[test]
    fn each_feature_tells_a_board_from_its_near_twin() {
        let wall: Jumps = &[(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)];
        let rows: &[(&str, Jumps, Jumps)] = &[
            ("no route", wall, &wall[1..]),
            ("goes down a snake", &[(2, 60), (61, 40), (41, 100)], &[(2, 60), (61, 40)]),
            ("a snake stands", &[(2, 88), (94, 3)], &[(2, 88), (93, 3)]),
            ("a ladder stands", &[(7, 20), (13, 100)], &[(6, 20), (13, 100)]),
            ("a ladder stands", &[(7, 20), (13, 100)], &[(7, 2), (13, 100)]),
            ("start of another", &[(2, 20), (20, 40)], &[(2, 20), (21, 40)]),
            ("ends on the goal", &[(2, 100)], &[(2, 99)]),
            ("ends on the first", &[(9, 1)], &[(9, 2)]),
            ("starts within a roll of the goal", &[(94, 3)], &[(93, 3)]),
            ("ends within a roll of the goal", &[(2, 94)], &[(2, 93)]),
            ("within a roll of the start", &[(7, 50)], &[(8, 50)]),
            ("no longer than a roll", &[(26, 20)], &[(20, 27)]),
            ("two jumps end", &[(2, 50), (9, 50)], &[(2, 50), (9, 51)]),
            ("side by side", &[(8, 50), (9, 60)], &[(8, 50), (10, 60)]),
            ("ends furthest on", &[(2, 30), (9, 100)], &[(2, 30)]),
            ("takes a ladder", &[(2, 30)], &[(2, 3)]),
            ("there is a snake", &[(9, 3)], &[(3, 9)]),
            ("there is a ladder", &[(3, 9)], &[(9, 3)]),
            ("there is a jump", &[(9, 3)], &[]),
            ("one roll wins", &[(7, 100)], &[(8, 100)]),
            ("starts at either end", &[(21, 55)], &[(22, 55)]),
            ("ends at either end", &[(55, 20)], &[(55, 19)]),
        ];
        for &(words, with, without) in rows {
            let found = [with, without].map(|jumps| meets(has(words), Judge::LEETCODE, 100, jumps));
            assert_eq!(found, [true, false], "{words}");
        }
        let shared = |jumps| meets(has("start on one square"), Judge::LUDO, 100, jumps);
        assert!(shared(&[(5, 20), (5, 30)]) && !shared(&[(5, 20), (6, 30)]));
    }

    #[test]
    fn only_a_matrix_has_rows() {
        let on = |words, size, jumps| meets(has(words), Judge::LEETCODE, size, jumps);
        assert!(on("odd number", 25, &[]) && !on("odd number", 36, &[]));
        assert!(on("even number", 36, &[]) && !on("even number", 25, &[]));
        assert!(on("top left", 25, &[(21, 3)]) && !on("top left", 25, &[(20, 3)]));
        assert!(!meets(has("even number"), Judge::LUDO, 36, &[(5, 20)]));
    }

    #[test]
    fn a_bound_includes_its_own_value() {
        let on_36 = |condition| meets(condition, Judge::LEETCODE, 36, &[]);
        assert!(on_36(Condition::SquaresFrom(36)) && !on_36(Condition::SquaresFrom(37)));
        assert!(on_36(Condition::SquaresUpTo(36)) && !on_36(Condition::SquaresUpTo(35)));
        assert!(on_36(Condition::RollsFrom(6)) && !on_36(Condition::RollsFrom(7)));
    }
}

//! Looks for a known mistake, or a pair of them, that gives just a solution's answers.

use std::borrow::Cow;

use ladders::Board;
use ladders::generate::case::printed;
use ladders::generate::{Case, Terms};
use ladders::learn::Mistake;

use super::method::Method;
use super::{Diagnosis, Insight, Sample, run_samples};
use crate::trial::Trial;

/// A theory is put to this many fresh boards on which it predicts a wrong answer, and as many others.
const CONFIRMING_BOARDS: usize = 10;
/// And to this many of the smallest on which it does, where a wrong theory shows most plainly.
const REFUTING_BOARDS: usize = 30;
const DISTINGUISHING_BOARDS: usize = 4;
const FEWEST_SHARED_ERRORS: usize = 3;
const MOST_THEORIES_TRIED: usize = 6;

#[derive(Clone)]
pub(crate) struct Theory {
    /// At most two. All but the last make it play another game.
    pub mistakes: Vec<Mistake>,
    /// What it adds to the rolls, and what it says when it finds no route.
    pub offset: i64,
    pub no_route: i64,
}

impl Theory {
    /// The rolls that it finds; `None` if it cannot be played on this board.
    fn rolls(&self, board: &Board, terms: &Terms) -> Option<Option<u64>> {
        let mut board = Cow::Borrowed(board);
        for mistake in &self.mistakes {
            if !mistake.applies_in(&board, Some(terms.form)) {
                continue;
            }
            match mistake.other_game() {
                Some(misread) => board = Cow::Owned(misread(&board).build().ok()?),
                None => return Some(mistake.run(&board).ok()?.rolls()),
            }
        }
        board.fewest_rolls().ok()
    }

    pub(super) fn answer(&self, case: &Case, terms: &Terms) -> Option<i64> {
        Some(
            self.rolls(case.board(), terms)?
                .map_or(self.no_route, |rolls| printed(Some(rolls)) + self.offset),
        )
    }

    /// Up to `count` varied boards on which it is wrong.
    pub(super) fn failing_boards<'a>(
        &self,
        boards: impl Iterator<Item = &'a Case>,
        terms: &Terms,
        count: usize,
    ) -> Vec<Case> {
        let fails = |case: &&Case| self.is_wrong_on(case, terms);
        let failing: Vec<&Case> = boards.filter(fails).take(4 * count).collect();
        let step = (failing.len() / count).max(1);
        failing.into_iter().step_by(step).take(count).cloned().collect()
    }

    /// Unlike faults often miss the same routes on crowded boards. So here are a few boards on
    /// which its count is too low, and a few with only the jumps that it needs to go wrong.
    pub(super) fn distinguishing_boards(&self, boards: &[Case], terms: &Terms) -> [Vec<Case>; 2] {
        let is_low = |case: &&Case| {
            let found = self.answer(case, terms).and_then(|got| u64::try_from(got).ok());
            found.is_some_and(|found| case.rolls().is_none_or(|rolls| found < rolls))
        };
        let failing = self.failing_boards(boards.iter(), terms, DISTINGUISHING_BOARDS);
        [
            boards.iter().filter(is_low).take(DISTINGUISHING_BOARDS).cloned().collect(),
            failing.into_iter().map(|case| self.without_spare_jumps(case, terms)).collect(),
        ]
    }

    fn without_spare_jumps(&self, mut case: Case, terms: &Terms) -> Case {
        for index in (0..case.jumps().len()).rev() {
            let mut jumps = case.jumps().to_vec();
            jumps.remove(index);
            let fewer = case.changed(terms, case.board().size(), jumps);
            case = fewer.filter(|it| self.is_wrong_on(it, terms)).unwrap_or(case);
        }
        case
    }

    fn is_wrong_on(&self, case: &Case, terms: &Terms) -> bool {
        self.answer(case, terms).is_some_and(|got| got != case.expected())
    }

    /// The offset and the word for no route that make it give every answer, if any do.
    fn fitted<'a>(
        mut self,
        answers: impl Iterator<Item = (&'a Case, i64)>,
        terms: &Terms,
    ) -> Option<Self> {
        let (mut offset, mut no_route) = (None, None);
        for (case, got) in answers {
            let (known, seen) = match self.rolls(case.board(), terms)? {
                Some(rolls) => {
                    (&mut offset, got.checked_sub(rolls as i64).filter(|offset| offset.abs() <= 1)?)
                }
                None => (&mut no_route, got),
            };
            (*known.get_or_insert(seen) == seen).then_some(())?;
        }
        (self.offset, self.no_route) = (offset?, no_route.unwrap_or(-1));
        Some(self)
    }

    pub(super) fn parts(&self) -> usize {
        self.mistakes.len() + usize::from(self.offset != 0) + usize::from(self.no_route != -1)
    }

    /// Whether one of two mistakes often hides the other. Then neither is true of it alone.
    fn parts_cancel(&self, boards: &[Case], terms: &Terms) -> bool {
        let [one, other] = self.mistakes[..] else { return false };
        let alone = |mistake| Self { mistakes: vec![mistake], offset: 0, no_route: -1 };
        let both = Self { mistakes: vec![one, other], ..alone(one) };
        [(one, other), (other, one)].into_iter().any(|(shown, rest)| {
            let failing = alone(shown).failing_boards(boards.iter(), terms, REFUTING_BOARDS);
            let hidden = failing.iter().filter(|it| !both.is_wrong_on(it, terms)).count();
            let own =
                failing.iter().filter(|it| both.answer(it, terms) != alone(rest).answer(it, terms));
            2 * hidden > failing.len() || own.count() == 0
        })
    }

    /// What is said to be wrong with its search, unless it only plays another game.
    fn search(&self) -> Option<&'static str> {
        self.mistakes.last().filter(|it| it.other_game().is_none()).map(|it| it.explanation())
    }

    /// Only a taught mistake that gives the answers unaided may be named, as `compare` would show it.
    fn name(&self) -> Option<Mistake> {
        self.mistakes.first().copied().filter(|mistake| mistake.is_taught() && self.parts() == 1)
    }
}

/// Each mistake that could be made on these boards, none, and each pair that can be made together.
pub(super) fn all(terms: &Terms, boards: &[Case], method: Method) -> Vec<Theory> {
    let mut left = Mistake::ALL.to_vec();
    left.retain(|&mistake| !mistake.runs_away() && method.could_make(mistake));
    left.retain(|one| boards.iter().any(|case| one.applies_in(case.board(), Some(terms.form))));
    let mut all: Vec<Vec<Mistake>> = left.iter().map(|&mistake| vec![mistake]).collect();
    all.push(Vec::new());
    // The rare games are slips in reading the input, so they are made before any other.
    let mut games: Vec<_> = left.iter().copied().filter(|one| one.other_game().is_some()).collect();
    games.sort_by_key(|game| game.is_taught());
    for game in games {
        left.retain(|&other| other != game);
        all.extend(left.iter().map(|&other| vec![game, other]));
    }
    all.into_iter().map(|mistakes| Theory { mistakes, offset: 0, no_route: -1 }).collect()
}

pub(super) async fn find(
    trial: &mut Trial<'_>,
    failed: &Case,
    got: i64,
    samples: &[Sample],
    fresh: &[Case],
    theories: &[Theory],
) -> Option<Diagnosis> {
    let terms = &trial.generator.terms;
    let numbers = |samples: &[Sample]| -> Vec<(Case, i64)> {
        samples.iter().filter_map(|sample| Some((sample.case.clone(), sample.got.ok()?))).collect()
    };
    let mut answers = [vec![(failed.clone(), got)], numbers(samples)].concat();
    // Wrong answers on small boards rule out the most for the least work.
    answers.sort_by_key(|(case, got)| (*got == case.expected(), case.board().size()));
    let mut theories = theories.to_vec();
    for _ in 0..MOST_THEORIES_TRIED {
        let fit = |theory: Theory, answers: &[(Case, i64)]| {
            theory.fitted(answers.iter().map(|(case, got)| (case, *got)), terms)
        };
        // Once a theory of one part fits, the others are not worth the time to try.
        let simple = theories
            .iter()
            .filter(|theory| theory.parts() <= 1)
            .filter_map(|theory| fit(theory.clone(), &answers));
        let mut fitting: Vec<Theory> = simple.collect();
        if fitting.iter().all(|theory| theory.parts() > 1) {
            theories = theories.into_iter().filter_map(|theory| fit(theory, &answers)).collect();
            fitting.clone_from(&theories);
        }
        fitting.sort_by_key(Theory::parts);
        let best = fitting.iter().find(|theory| !theory.parts_cancel(fresh, terms))?.clone();
        let rivals: Vec<&Theory> =
            fitting.iter().filter(|theory| theory.name().is_some()).collect();
        let is_new = |case: &&Case| answers.iter().all(|known| known.0 != **case);
        let mut cases: Vec<Case> = Vec::new();
        for theory in [&best]
            .into_iter()
            .chain(rivals.iter().copied().filter(|rival| rival.name() != best.name()))
        {
            let boards = fresh.iter().rev().step_by(2).chain(fresh.iter().rev().skip(1).step_by(2));
            cases.extend(theory.failing_boards(boards.filter(is_new), terms, CONFIRMING_BOARDS));
            for case in theory.distinguishing_boards(fresh, terms).concat() {
                if is_new(&&case) && !cases.contains(&case) {
                    cases.push(case);
                }
            }
        }
        let mut small: Vec<&Case> = fresh.iter().filter(is_new).collect();
        small.sort_by_key(|case| (case.jumps().len(), case.board().size()));
        // Two theories that fit so far may part on only a few boards.
        for other in
            fitting.iter().filter(|it| it.parts() == best.parts()).take(MOST_THEORIES_TRIED)
        {
            let parts = |case: &&&Case| other.answer(case, terms) != best.answer(case, terms);
            cases.extend(
                small.iter().filter(parts).take(DISTINGUISHING_BOARDS).map(|&it| it.clone()),
            );
        }
        let failing = small.iter().filter(|case| best.is_wrong_on(case, terms));
        cases.extend(failing.take(REFUTING_BOARDS).map(|&case| case.clone()));
        // Boards that share a process cost next to nothing.
        let others =
            if trial.boards_per_job() > 1 { 10 * REFUTING_BOARDS } else { REFUTING_BOARDS };
        cases.extend(small.iter().step_by(small.len() / others + 1).map(|&case| case.clone()));
        let confirming = numbers(&run_samples(trial, cases).await);
        let holds = |theory: &Theory| {
            confirming.iter().all(|(case, got)| theory.answer(case, terms) == Some(*got))
        };
        let is_wrong = |(case, got): &&(Case, i64)| *got != case.expected();
        let is_confirmed =
            holds(&best) && confirming.iter().filter(is_wrong).count() >= FEWEST_SHARED_ERRORS;
        let matches =
            rivals.iter().filter(|rival| holds(rival)).filter_map(|rival| rival.name()).collect();
        if holds(&best) && !is_confirmed {
            return None;
        }
        let is_twin =
            |other: &Theory| other.parts() == 1 && other.search() != best.search() && holds(other);
        let has_twin = best.search().is_some() && fitting.iter().any(is_twin);
        answers.extend(confirming);
        if is_confirmed {
            let (boards, wrong) = (answers.len(), answers.iter().filter(is_wrong).count());
            return Some(Diagnosis {
                matches,
                insights: vec![Insight::Matches { theory: best, boards, wrong, has_twin }],
            });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use ladders::Judge;
    use ladders::generate::{Generator, Stream};
    use ladders::learn::mistakes::{AVOIDS_SNAKES, CHAINS_JUMPS, GREEDY, NO_JUMPS, NO_SNAKES};

    use super::*;

    fn of(mistakes: &[Mistake]) -> Theory {
        Theory { mistakes: mistakes.to_vec(), offset: 0, no_route: -1 }
    }

    #[test]
    fn a_theory_is_named_only_if_it_is_one_taught_mistake() {
        assert_eq!(of(&[GREEDY]).name(), Some(GREEDY));
        let others = [
            of(&[NO_SNAKES]),
            of(&[CHAINS_JUMPS, GREEDY]),
            Theory { offset: 1, ..of(&[GREEDY]) },
            Theory { no_route: 0, ..of(&[GREEDY]) },
        ];
        assert!(others.iter().all(|theory| theory.name().is_none()));
    }

    #[test]
    fn another_game_blames_no_search() {
        assert_eq!(of(&[NO_SNAKES]).search(), None);
        assert_eq!(of(&[NO_SNAKES, GREEDY]).search(), Some(GREEDY.explanation()));
    }

    #[test]
    fn a_pair_cancels_if_one_leaves_the_other_nothing_to_do() {
        let generator = Generator::new(Judge::LEETCODE, 0);
        let boards: Vec<Case> = generator.mixed(Stream::Confirming).take(200).collect();
        let cancels = |pair: [Mistake; 2]| of(&pair).parts_cancel(&boards, &generator.terms);
        assert!(cancels([NO_SNAKES, AVOIDS_SNAKES]) && cancels([NO_JUMPS, GREEDY]));
        assert!(!cancels([CHAINS_JUMPS, GREEDY]));
    }
}

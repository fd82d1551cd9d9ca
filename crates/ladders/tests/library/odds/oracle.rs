//! Odds the slow way: list every state, and solve the equations. Nothing here iterates until it
//! seems to settle, so there is an answer for every board.

use std::collections::{BTreeMap, BTreeSet};

use ladders::odds::OddsResult;
use ladders::{Board, ThreeInARow};
use num_rational::BigRational;
use num_traits::{NumRef, One, ToPrimitive, Zero};

use crate::common::house::{self, Outcome, Token, on};

/// The chance of a step, where it leads (`None` if the game is over), and what it adds to each total.
pub type Step<S, N, const K: usize> = (N, Option<S>, [N; K]);

struct Row<N, const K: usize> {
    next: Vec<N>,
    over: N,
    totals: [N; K],
}

/// The mean totals from each state that `first` leads to. Counting stops in a loop with no way out.
pub fn totals<S: Ord + Clone, N: NumRef + Clone, const K: usize>(
    first: impl IntoIterator<Item = S>,
    steps: impl Fn(&S) -> Vec<Step<S, N, K>>,
) -> BTreeMap<S, [N; K]> {
    let (mut listed, mut pending) = (BTreeMap::new(), Vec::from_iter(first));
    while let Some(state) = pending.pop() {
        listed.entry(state).or_insert_with_key(|state| {
            let steps = steps(state);
            pending.extend(steps.iter().filter_map(|step| step.1.clone()));
            steps
        });
    }
    let states: Vec<S> = listed.keys().cloned().collect();
    let empty = || Row {
        next: vec![N::zero(); states.len()],
        over: N::zero(),
        totals: [(); K].map(|()| N::zero()),
    };
    let add = |sum: &mut N, chance: &N, value: &N| {
        if !value.is_zero() {
            *sum = chance.clone() * value + &*sum;
        }
    };
    let mut rows = Vec::new();
    for steps in listed.values() {
        let mut row = empty();
        for (chance, next, adds) in steps {
            let slot = next.as_ref().map(|next| states.binary_search(next).unwrap());
            add(slot.map_or(&mut row.over, |slot| &mut row.next[slot]), chance, &N::one());
            row.totals.iter_mut().zip(adds).for_each(|(sum, value)| add(sum, chance, value));
        }
        rows.push(row);
    }
    // Takes out the last state, and sends whatever entered it straight on.
    let mut taken_out = Vec::new();
    while let Some(mut last) = rows.pop() {
        last.next.truncate(rows.len());
        let leaving = last.next.iter().fold(last.over.clone(), |sum, chance| sum + chance);
        if leaving.is_zero() {
            last = Row { over: N::one(), ..empty() };
        } else {
            let values = last.next.iter_mut().chain(&mut last.totals).chain([&mut last.over]);
            values.for_each(|value| *value = value.clone() / &leaving);
        }
        for row in &mut rows {
            let chance = row.next.pop().unwrap();
            let sums = row.totals.iter_mut().chain([&mut row.over]).chain(&mut row.next);
            let values = last.totals.iter().chain([&last.over]).chain(&last.next);
            if !chance.is_zero() {
                sums.zip(values).for_each(|(sum, value)| add(sum, &chance, value));
            }
        }
        taken_out.push(last);
    }
    let mut known: Vec<[N; K]> = Vec::new();
    for Row { next, mut totals, .. } in taken_out.into_iter().rev() {
        for (chance, values) in next.iter().zip(&known).filter(|(chance, _)| !chance.is_zero()) {
            totals.iter_mut().zip(values).for_each(|(sum, value)| add(sum, chance, value));
        }
        known.push(totals);
    }
    states.into_iter().zip(known).collect()
}

/// What play from a state comes to. Less is better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    pub risk: BigRational,
    /// The mean turns and rolls, if there is no risk.
    pub turns: Option<BigRational>,
    pub rolls: Option<BigRational>,
}

impl Worth {
    /// With the turns that it takes to come here by this outcome.
    fn after(&self, outcome: &Outcome) -> Self {
        Self { turns: self.turns.clone().map(|it| it + turns(outcome)), ..self.clone() }
    }

    pub fn rounded(&self) -> (f64, Option<f64>) {
        (self.risk.to_f64().unwrap(), self.rolls.as_ref().and_then(ToPrimitive::to_f64))
    }
}

fn turns(outcome: &Outcome) -> BigRational {
    BigRational::from_integer(
        (u8::from(!outcome.rolls_again) + u8::from(outcome.loses_turn)).into(),
    )
}

/// The exact worth of each state that `first` leads to, when `choose` says what a roll does.
pub fn worths(
    board: &Board,
    first: impl IntoIterator<Item = Token>,
    choose: impl Fn(Token, u32) -> Outcome,
) -> BTreeMap<Token, Worth> {
    let (die, zero, one) = (board.rules().die(), BigRational::zero, BigRational::one);
    let totals = totals(first, |&token| {
        if token.square == board.goal().number() {
            return vec![(one(), None, [one(), zero(), zero()])];
        }
        let chance = |weight: u64| BigRational::new(weight.into(), die.total_weight().into());
        let step = |(roll, weight)| {
            let next = choose(token, roll);
            (chance(weight), Some(next.token), [zero(), turns(&next), one()])
        };
        die.faces().map(step).collect()
    });
    let worth = |[wins, turns, rolls]: [BigRational; 3]| Worth {
        turns: wins.is_one().then_some(turns),
        rolls: wins.is_one().then_some(rolls),
        risk: one() - wins,
    };
    totals.into_iter().map(|(token, totals)| (token, worth(totals))).collect()
}

/// The worth of every state under the best play: choices are bettered until none can be.
pub fn best_worths(board: &Board) -> BTreeMap<Token, Worth> {
    let tokens = house::reach(board, house::openings(board));
    let mut chosen = BTreeMap::<(Token, u32), Outcome>::new();
    loop {
        let choose = |token, roll| {
            let first = || house::outcomes(board, token, roll)[0];
            chosen.get(&(token, roll)).copied().unwrap_or_else(first)
        };
        let worths = worths(board, tokens.keys().copied(), choose);
        let mut better = Vec::new();
        for &token in tokens.keys().filter(|token| token.square != board.goal().number()) {
            for (roll, _) in board.rules().die().faces() {
                let worth = |offer: &Outcome| worths[&offer.token].after(offer);
                let best =
                    house::outcomes(board, token, roll).into_iter().min_by_key(worth).unwrap();
                if worth(&best) < worth(&choose(token, roll)) {
                    better.push(((token, roll), best));
                }
            }
        }
        if better.is_empty() {
            return worths;
        }
        chosen.extend(better);
    }
}

pub fn best(board: &Board) -> Worth {
    let worths = best_worths(board);
    house::openings(board).iter().map(|token| worths[token].clone()).min().unwrap()
}

/// The best of every way to give each landing a resting place, after a plain roll and after one
/// that gives another go. Three in a row is no rule.
pub fn best_by_enumeration(board: &Board) -> Worth {
    let (again, squares) = (board.rules().again(), board.size() + 1);
    let mut policies = vec![Vec::new()];
    for slot in 0..if again.is_empty() { squares } else { 2 * squares } {
        let rests: BTreeSet<u64> = crate::common::rests(board, slot % squares);
        let longer = |policy: &Vec<u64>| {
            Vec::from_iter(rests.iter().map(|&rest| [policy, &[rest][..]].concat()))
        };
        policies = policies.iter().flat_map(longer).collect();
    }
    let worth = |policy: &Vec<u64>| {
        let worths = worths(board, house::openings(board), |token, roll| {
            let table = &policy[if again.contains(&roll) { squares as usize } else { 0 }..];
            let is_chosen =
                |it: &Outcome| it.landing.is_none_or(|at| table[at as usize] == it.token.square);
            house::outcomes(board, token, roll).into_iter().find(is_chosen).unwrap()
        });
        house::openings(board).iter().map(|token| worths[token].clone()).min().unwrap()
    };
    policies.iter().map(worth).min().unwrap()
}

/// A board, played as the library says that it should be.
pub struct Play<'a> {
    pub board: &'a Board,
    pub result: &'a OddsResult,
}

impl Play<'_> {
    fn usual_rest(&self, landing: u64) -> u64 {
        let mut pairs = self.result.alone.policy.iter().flatten();
        pairs.find(|pair| pair.from.0 == landing).map_or(landing, |pair| pair.to.0)
    }

    pub fn opening(&self, square: u64) -> Token {
        if square == self.board.start().number()
            && let Some(opening) = self.result.opening
        {
            return on(opening);
        }
        on(if self.board.rules().chain() { self.usual_rest(square) } else { square })
    }

    /// Panics if the policy names a choice that is not on offer.
    pub fn roll(&self, token: Token, roll: u32) -> Outcome {
        let (rules, offers) = (self.board.rules(), house::outcomes(self.board, token, roll));
        let (Some(cases), Some(landing)) = (&self.result.turn_policy, offers[0].landing) else {
            return offers[0];
        };
        let can_undo = rules.three_in_a_row() == ThreeInARow::Undo;
        let began = can_undo.then(|| token.began.unwrap_or(token.square));
        let case = cases.iter().filter(|_| rules.again().contains(&roll)).find(|case| {
            (case.streak, case.began, case.landing) == (token.streak + 1, began, landing)
        });
        let rest = case.map_or_else(|| self.usual_rest(landing), |case| case.rest);
        *offers.iter().find(|offer| offer.token.square == rest).expect("the choice is legal")
    }

    /// Each roll with its chance.
    pub fn faces(&self) -> impl Iterator<Item = (u32, f64)> {
        let die = self.board.rules().die();
        die.faces().map(|(roll, weight)| (roll, weight as f64 / die.total_weight() as f64))
    }
}

//! The mean as a fraction, by elimination in whole numbers.
//!
//! The plan is that of [`solver`](super::solver): a pass down the board writes each square's mean
//! in terms of the hubs' means, and then the hubs are eliminated. No fraction is reduced on the
//! way. The pass keeps one running denominator, which is the determinant of the squares passed, so
//! Bareiss's method can carry on from it: every division is exact, and no number outgrows the
//! determinant of the whole board.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::chain::Chain;
use super::hubs::Hubs;
use super::work::{Work, moves};
use crate::{Error, Result};

const MOST_HELD_WORDS: f64 = 60_000_000.0;

/// A fraction in lowest terms. `Display` gives `p/q`, even when `q` is 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    /// The JSON string `"p/q"`.
    pub fn to_json(&self) -> String {
        format!("\"{self}\"")
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

pub(super) fn exact_mean(chain: &Chain, work: &mut Work) -> Result<Fraction> {
    if !chain.is_live(chain.opening) {
        return Ok(Fraction { numerator: BigUint::ZERO, denominator: BigUint::from(1u8) });
    }
    // As the first hub, the opening is eliminated last, and its row is then the answer.
    let mut hubs = Hubs::find(chain);
    hubs.squares.retain(|&hub| hub != chain.opening);
    hubs.squares.insert(0, chain.opening);
    afford(chain, &hubs, 0, work)?;
    let (rows, denominator) = eliminate(chain, &hubs);
    let (numerator, denominator) = (rows[0][0].magnitude(), denominator.magnitude());
    let divisor = numerator.gcd(denominator);
    Ok(Fraction { numerator: numerator / &divisor, denominator: denominator / divisor })
}

/// From each square, the mean rolls until the token has won or is trapped, times one denominator.
pub(super) fn exact_durations(chain: &Chain, work: &mut Work) -> Result<Vec<BigInt>> {
    let hubs = Hubs::find(chain);
    afford(chain, &hubs, chain.squares(), work)?;
    let (rows, denominator) = eliminate(chain, &hubs);
    let mut rolls = vec![BigInt::ZERO; chain.squares()];
    for (index, row) in rows.iter().enumerate() {
        let lower = hubs.squares[..index].iter().zip(&row[1..]);
        let known: BigInt = lower.map(|(&hub, factor)| factor * &rolls[hub]).sum();
        rolls[hubs.squares[index]] = (&row[0] * &denominator - known) / &row[index + 1];
    }
    let one_roll = denominator * chain.board.rules().die().total_weight();
    for from in chain.live().rev() {
        let onward: BigInt = leaving(chain, from).map(|(to, weight)| &rolls[to] * weight).sum();
        let weight: u64 = leaving(chain, from).map(|(_, weight)| weight).sum();
        rolls[from] = (onward + &one_roll) / weight;
    }
    Ok(rolls)
}

fn leaving(chain: &Chain, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
    let faces = chain.board.rules().die().faces();
    faces.map(move |(roll, weight)| (chain.after(from, roll), weight)).filter(move |m| m.0 != from)
}

/// Estimates the work from the length of the determinant, with `kept` more numbers held.
fn afford(chain: &Chain, hubs: &Hubs, kept: usize, work: &mut Work) -> Result<()> {
    let die = chain.board.rules().die();
    let bits_a_square = f64::from(die.total_weight().ilog2()) + 0.6;
    let words = 8.0 + chain.live().count() as f64 * bits_a_square / 64.0;
    let (columns, ladders) =
        (hubs.squares.len() as f64 + 1.0, chain.board.ladders().count() as f64);
    let product = 6.0 * words * words.sqrt();
    let pass = (moves(&chain.board) as f64 * words + ladders * product) * columns;
    let total = pass + columns * columns * columns * product + words * words;
    let held = ((columns + ladders + f64::from(die.highest())) * columns + kept as f64) * words;
    work.spend(if held > MOST_HELD_WORDS { u64::MAX } else { total as u64 }).map_err(|_| {
        Error::too_large(format!(
            "the exact mean would take too long: it may run to {:.0} digits",
            words * 19.3
        ))
        .with_help("the decimal mean is good to nine digits or more")
    })
}

/// Returns lower-triangular equations for the hubs' means, each a right-hand side and then its
/// coefficients, and the determinant.
fn eliminate(chain: &Chain, hubs: &Hubs) -> (Vec<Vec<BigInt>>, BigInt) {
    let (mut rows, mut determinant) = hub_equations(chain, hubs);
    for last in (0..rows.len()).rev() {
        let (lower, rest) = rows.split_at_mut(last);
        let (pivot_row, pivot) = (&rest[0], &rest[0][last + 1]);
        for row in lower {
            let multiple = row.pop().unwrap_or_default();
            for (entry, above) in row.iter_mut().zip(pivot_row) {
                *entry = (&*entry * pivot - &multiple * above) / &determinant;
            }
        }
        determinant = pivot.clone();
    }
    (rows, determinant)
}

/// A square's mean is `(terms[0] + terms[1..] · hubs' means) / denominator`.
#[derive(Clone, Default)]
struct Row {
    terms: Vec<BigInt>,
    denominator: BigInt,
}

fn hub_equations(chain: &Chain, hubs: &Hubs) -> (Vec<Vec<BigInt>>, BigInt) {
    let columns: BTreeMap<usize, usize> = hubs.squares.iter().copied().zip(1..).collect();
    let mut held = BTreeMap::<usize, Row>::new();
    let mut of_hubs = vec![Row::default(); columns.len()];
    let mut denominator = BigInt::from(1);
    for from in chain.live().rev() {
        let mut terms = vec![BigInt::ZERO; columns.len() + 1];
        terms[0] = &denominator * chain.board.rules().die().total_weight();
        for (to, weight) in leaving(chain, from).filter(|&(to, _)| chain.is_live(to)) {
            if to < from {
                terms[columns[&to]] += &denominator * weight;
                continue;
            }
            let above = &held[&to];
            let scale = &denominator / &above.denominator * weight;
            let used =
                terms.iter_mut().zip(&above.terms).filter(|(_, term)| **term != BigInt::ZERO);
            used.for_each(|(sum, term)| *sum += term * &scale);
        }
        for (to, _) in leaving(chain, from) {
            if hubs.lowest_source[to] as usize == from {
                held.remove(&to);
            }
        }
        denominator *= leaving(chain, from).map(|(_, weight)| weight).sum::<u64>();
        let row = Row { terms, denominator: denominator.clone() };
        if let Some(column) = columns.get(&from) {
            of_hubs[column - 1] = row.clone();
        }
        if (hubs.lowest_source[from] as usize) < from {
            held.insert(from, row);
        }
    }
    let equation = |(own, row): (usize, Row)| {
        let scale = &denominator / row.denominator;
        let mut terms: Vec<BigInt> = row.terms.into_iter().map(|term| -term * &scale).collect();
        terms[0] = -&terms[0];
        terms[own] += &denominator;
        terms
    };
    ((1..).zip(of_hubs).map(equation).collect(), denominator)
}

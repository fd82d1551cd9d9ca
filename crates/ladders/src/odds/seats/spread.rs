//! How many rolls the whole table makes, where a turn may have any number of them.
//!
//! The turns alone do not tell, since a player who is slow to get home has rolled fewer sixes. So
//! each token is carried forward turn by turn together with its count of rolls. The tokens are
//! independent, so the table's count in each round is a convolution of theirs.

use std::collections::BTreeMap;
use std::mem::replace;

use super::{Minutes, PERCENTILES, Table};
use crate::odds::Odds;
use crate::odds::chain::{Chain, Move, Scope};
use crate::odds::distribution::ROUNDING;
use crate::odds::hubs::add_scaled;
use crate::odds::work::moves;

const NEGLIGIBLE: f64 = 1e-18;
const MOST_WORK: u64 = 1_000_000_000;
const WORK_A_MOVE: u64 = 5;
const WORK_A_CELL: u64 = 10;
/// What a round costs however few games are left in it.
const WORK_A_ROUND: u64 = 2000;
const MOST_ROLLS_A_MOVE: usize = 3;
/// These two bound the memory: the moves of a board, and the chances of a token in a turn.
const MOST_MOVES: u64 = 1_000_000;
const MOST_CELLS: usize = 10_000_000;

/// A chance for each count of rolls from `first` on.
#[derive(Clone, Default)]
struct Counts {
    first: usize,
    chances: Vec<f64>,
}

impl Counts {
    fn none_yet() -> Self {
        Self { first: 0, chances: vec![1.0] }
    }

    /// Adds these chances, of the counts from `first` on, each multiplied by `factor`.
    fn add(&mut self, first: usize, factor: f64, chances: &[f64]) {
        if self.chances.is_empty() {
            self.first = first;
        } else if first < self.first && !chances.is_empty() {
            self.chances.splice(..0, vec![0.0; self.first - first]);
            self.first = first;
        }
        let from = first.saturating_sub(self.first);
        if !chances.is_empty() {
            self.chances.resize(self.chances.len().max(from + chances.len()), 0.0);
            add_scaled(&mut self.chances[from..], factor, chances);
        }
    }

    /// The counts of two players together.
    fn with(&self, other: &Self, work: &mut u64) -> Self {
        let mut sum = Self::default();
        for (rolls, &chance) in (other.first..).zip(&other.chances) {
            sum.add(self.first + rolls, chance, &self.chances);
        }
        *work += ((self.chances.len() + 20) * (other.chances.len() + 2)) as u64;
        sum.trimmed()
    }

    fn trimmed(mut self) -> Self {
        let (chances, matters) = (&mut self.chances, |chance: &f64| *chance > NEGLIGIBLE);
        chances.truncate(chances.iter().rposition(matters).map_or(0, |last| last + 1));
        self.first += chances.drain(..chances.iter().position(matters).unwrap_or(0)).len();
        self
    }

    fn percentile(&self, share: f64) -> Option<f64> {
        let mut total = 0.0;
        let index = self.chances.iter().position(|chance| {
            total += chance;
            total >= share * (1.0 - ROUNDING)
        })?;
        Some((self.first + index) as f64)
    }
}

/// One player's games.
#[derive(Default)]
struct Token {
    /// Those that roll next in the coming turn, in the one after it, and in the one after that.
    /// Each has a row for each count of rolls in `out`, with the chance of each square.
    waiting: [Vec<f64>; 3],
    /// Those that were not won before the last turn, that were won in it, and that are still not.
    out_before: Counts,
    won: Counts,
    out: Counts,
}

impl Token {
    fn on(square: usize, squares: usize) -> Self {
        let mut token = Self { out: Counts::none_yet(), ..Self::default() };
        token.waiting[0] = (0..squares).map(|it| f64::from(it == square)).collect();
        token
    }

    /// `moves` are those of `chain` from each square, weighed by chance. `None` once the work is past its limit.
    fn play_turn(&mut self, chain: &Chain, moves: &[Vec<Move>], work: &mut u64) -> Option<()> {
        let (squares, goal) = (chain.squares(), chain.goal());
        let (waiting, mut won) = (&mut self.waiting, Vec::new());
        // A move only adds rolls, so one pass upwards finishes the turn.
        let (first, mut row, mut rows) = (self.out.first, 0, waiting[0].len() / squares);
        while row < rows {
            won.resize(row + MOST_ROLLS_A_MOVE + 1, 0.0);
            for games in waiting.iter_mut() {
                games.resize(games.len().max(won.len() * squares), 0.0);
            }
            for (from, moves) in moves.iter().enumerate() {
                let chance = waiting[0][row * squares + from];
                if chance < NEGLIGIBLE {
                    continue;
                }
                for next in moves {
                    let (row, chance) = (row + usize::from(next.rolls), chance * next.weight);
                    if next.to == goal {
                        won[row] += chance;
                    } else {
                        waiting[usize::from(next.turns)][row * squares + next.to] += chance;
                        rows = if next.turns == 0 { rows.max(row + 1) } else { rows };
                    }
                }
                *work += WORK_A_MOVE * moves.len() as u64;
            }
            *work += WORK_A_CELL * squares as u64;
            row += 1;
            if *work > MOST_WORK || won.len() * squares > MOST_CELLS {
                return None;
            }
        }
        waiting.rotate_left(1);
        let mut out = Counts::default();
        for games in &waiting[..2] {
            let sums: Vec<f64> = games.chunks(squares).map(|row| row.iter().sum()).collect();
            out.add(first, 1.0, &sums);
        }
        let out = Counts { first, ..out }.trimmed();
        waiting[2].clear();
        for games in waiting {
            games.drain(..((out.first - first) * squares).min(games.len()));
            games.resize(out.chances.len() * squares, 0.0);
        }
        self.out_before = replace(&mut self.out, out);
        self.won = Counts { first, chances: won }.trimmed();
        Some(())
    }
}

/// `ends` is the chance that someone wins. `None` if it would take too long.
pub(super) fn of_long_turns(odds: &Odds, table: &Table, ends: f64) -> Option<Minutes> {
    if moves(odds.board()) > MOST_MOVES {
        return None;
    }
    let chain = Chain::new(odds.board(), odds.chain().policy.clone(), Scope::Everywhere);
    let as_chance = |next: Move| Move { weight: next.weight / chain.total_weight, ..next };
    let moves: Vec<Vec<Move>> =
        (0..chain.squares()).map(|from| chain.moves(from).map(as_chance).collect()).collect();
    let mut tokens = BTreeMap::new();
    for &start in &table.starts {
        tokens
            .entry(start)
            .or_insert_with(|| Token::on(chain.opening_from(start), chain.squares()));
    }
    let is_reached = |share: f64| share < ends * (1.0 - 1e-9);
    let shares = PERCENTILES.into_iter().chain([50]).map(|percent| f64::from(percent) / 100.0);
    let highest = shares.filter(|&share| is_reached(share)).max_by(f64::total_cmp);
    let Some(highest) = highest else { return Some(Minutes::default()) };
    let (mut ended, mut work) = (Counts::default(), 0);
    loop {
        tokens.values_mut().try_for_each(|token| token.play_turn(&chain, &moves, &mut work))?;
        let (mut won, mut all_out) = (Counts::default(), Counts::none_yet());
        for token in table.starts.iter().map(|start| &tokens[start]) {
            let wins = all_out.with(&token.won, &mut work);
            won = won.with(&token.out_before, &mut work);
            won.add(wins.first, 1.0, &wins.chances);
            all_out = all_out.with(&token.out, &mut work);
        }
        ended.add(won.first, 1.0, &won.chances);
        work += WORK_A_ROUND + ended.chances.len() as u64;
        // A game that is still going has more rolls than it has now.
        let is_settled = ended.percentile(highest).is_some_and(|at| at <= all_out.first as f64);
        if is_settled || all_out.chances.is_empty() {
            break;
        }
    }
    Some(Minutes::new(table, |share| if share <= highest { ended.percentile(share) } else { None }))
}

//! Players who capture one another. Their state is every token's at once, which is too much to
//! list, so games are played out with a seeded die.

use std::collections::{HashMap, HashSet};

use super::{Margins, Minutes, Seats, Simulated, Table, Whole};
use crate::game::turn::Then;
use crate::odds::Odds;
use crate::odds::chain::{Chain, Scope, State};
use crate::odds::graph::Graph;
use crate::odds::work::Work;
use crate::random::Random;
use crate::{Error, Result};

/// No game is begun after this much work.
const MOST_WORK: u64 = 3_000_000_000;
/// Twenty times what the fewest games leave for each. Tokens may capture one another for ever.
const MOST_WORK_A_GAME: u64 = 20 * MOST_WORK / FEWEST_GAMES as u64;
const WORK_A_ROLL: u64 = 12;
const FEWEST_GAMES: usize = 200;
/// The standard errors that hold 95% of a normal distribution.
const STANDARD_ERRORS: f64 = 1.96;

/// What one face does from one node.
#[derive(Clone, Copy)]
struct Roll {
    node: u32,
    square: u32,
    then: Then,
    captures: bool,
}

#[derive(Clone, Copy)]
struct Player {
    /// Between turns, a token's node is its square.
    square: u32,
    loses_turn: bool,
}

struct Game {
    winner: Option<usize>,
    rounds: u32,
    rolls: u32,
}

struct Simulation {
    chain: Chain,
    /// For each node, one for each face.
    rolls: Vec<Roll>,
    /// For each face, the weight of it and those before it. Empty if the weights are all 1.
    thresholds: Vec<u64>,
    total_weight: u64,
    openings: Vec<Player>,
    players: Vec<Player>,
    /// How many tokens stand on each square, leaving out the one that is moving.
    standing: Vec<u16>,
    has_traps: bool,
    random: Random,
    work: u64,
    give_up_at: u64,
}

pub(super) fn seats(odds: &Odds, table: &Table) -> Result<Seats> {
    let mut simulation = Simulation::new(odds, table)?;
    let mut games = Vec::new();
    while games.len() < table.games as usize && simulation.work < MOST_WORK {
        games.push(simulation.game().ok_or_else(too_long)?);
    }
    if games.len() < FEWEST_GAMES {
        return Err(too_long());
    }
    let count = games.len() as f64;
    let mut wins = vec![0.0; table.starts.len()];
    games.iter().filter_map(|game| game.winner).for_each(|seat| wins[seat] += 1.0);
    wins.iter_mut().for_each(|wins| *wins /= count);
    // Something that was never seen may still happen in three games of as many.
    let margin = |chance: &f64| {
        (STANDARD_ERRORS * (chance * (1.0 - chance) / count).sqrt()).max(3.0 / count)
    };

    let all_end = games.iter().all(|game| game.winner.is_some());
    let mean = |length: fn(&Game) -> u32| {
        let lengths = games.iter().map(|game| f64::from(length(game)));
        let mean = lengths.clone().sum::<f64>() / count;
        let squares: f64 = lengths.map(|length| (length - mean) * (length - mean)).sum();
        all_end.then(|| (mean, STANDARD_ERRORS * (squares / (count - 1.0) / count).sqrt())).unzip()
    };
    let (mean_table_rolls, rolls_margin) = mean(|game| game.rolls);
    let (mean_rounds, rounds_margin) = mean(|game| game.rounds);

    let won = |length: fn(&Game) -> u32| {
        let mut lengths: Vec<u32> =
            games.iter().filter(|game| game.winner.is_some()).map(length).collect();
        lengths.sort_unstable();
        lengths
    };
    let (rounds, rolls) = (won(|game| game.rounds), won(|game| game.rolls));
    let (median_rounds, median_margin) = percentile(&rounds, count, 0.5).unzip();
    let margins = Margins {
        seat_wins: Some(wins.iter().map(margin).collect()),
        mean_table_rolls: rolls_margin,
        mean_rounds: rounds_margin,
        median_rounds: median_margin,
        mean_minutes: rolls_margin.map(|rolls| table.minutes(rolls)),
        minutes: Minutes::new(table, |share| Some(percentile(&rolls, count, share)?.1)),
    };
    Ok(Seats {
        seat_wins: Some(wins),
        mean_table_rolls,
        mean_rounds,
        median_rounds: median_rounds.map(Whole),
        simulated: Some(Simulated { games: games.len() as u32, seed: table.seed, margins }),
        minutes: Some(Minutes::new(table, |share| Some(percentile(&rolls, count, share)?.0))),
        work: simulation.work,
    })
}

/// The length within which a share of all `count` games is won, and its margin. `lengths` are
/// those of the games that were won, ascending.
fn percentile(lengths: &[u32], count: f64, share: f64) -> Option<(f64, f64)> {
    let [low, middle, high] = [-STANDARD_ERRORS, 0.0, STANDARD_ERRORS].map(|errors| {
        let rank = count * share + errors * (count * share * (1.0 - share)).sqrt();
        lengths.get(rank.ceil().clamp(1.0, count) as usize - 1).copied().map(f64::from)
    });
    Some((middle?, (middle? - low?).max(high? - middle?)))
}

fn too_long() -> Error {
    Error::too_large("games of these players are too long to simulate, and may have no end")
        .with_help("use fewer players or a smaller board")
}

impl Simulation {
    fn new(odds: &Odds, table: &Table) -> Result<Self> {
        let (board, policy) = (odds.board(), &odds.chain().policy);
        let graph = Graph::new(board, &mut Work::new())?;
        let chain = Chain::new(board, policy.clone(), Scope::Everywhere);
        let mut rolls = Vec::new();
        for node in 0..graph.tokens.len() {
            rolls.extend(graph.outcomes(node, &policy.rests).map(|outcome| Roll {
                node: outcome.node as u32,
                square: graph.tokens[outcome.node].square.0 as u32,
                then: outcome.then,
                captures: outcome.captures,
            }));
            // The goal has no outcomes, and is never rolled from.
            let unused = Roll { node: 0, square: 0, then: Then::Win, captures: false };
            rolls.resize((node + 1) * chain.faces.len(), unused);
        }
        let die = board.rules().die();
        let thresholds = die.faces().scan(0, |sum, (_, weight)| {
            *sum += weight;
            Some(*sum)
        });
        let is_even = die.total_weight() == chain.faces.len() as u64;
        let player =
            |&start| Player { square: chain.opening_from(start) as u32, loses_turn: false };
        Ok(Self {
            rolls,
            thresholds: if is_even { Vec::new() } else { thresholds.collect() },
            total_weight: die.total_weight(),
            openings: table.starts.iter().map(player).collect(),
            players: Vec::new(),
            standing: vec![0; chain.squares()],
            has_traps: chain.states.contains(&State::Trapped),
            random: Random::new(table.seed),
            work: 0,
            give_up_at: 0,
            chain,
        })
    }

    /// `None` if it goes on past the limit on work.
    fn game(&mut self) -> Option<Game> {
        self.players.iter().for_each(|player| self.standing[player.square as usize] = 0);
        self.players.clone_from(&self.openings);
        self.players.iter().for_each(|player| self.standing[player.square as usize] += 1);
        self.give_up_at = self.work + MOST_WORK_A_GAME;
        let mut game = Game { winner: None, rounds: 0, rolls: 0 };
        loop {
            game.rounds += 1;
            for seat in 0..self.players.len() {
                if self.turn(seat, &mut game.rolls)? {
                    return Some(Game { winner: Some(seat), ..game });
                }
            }
            if self.has_traps && game.rounds.is_multiple_of(16) && self.is_stuck() {
                return Some(game);
            }
        }
    }

    /// Plays one turn, and says whether it won.
    fn turn(&mut self, seat: usize, rolls: &mut u32) -> Option<bool> {
        let Player { square: mut node, loses_turn } = self.players[seat];
        if loses_turn {
            self.players[seat].loses_turn = false;
            return Some(false);
        }
        self.standing[node as usize] -= 1;
        loop {
            *rolls += 1;
            self.work += WORK_A_ROLL;
            if self.work > self.give_up_at {
                return None;
            }
            let drawn = self.random.below(self.total_weight);
            let face = if self.thresholds.is_empty() {
                drawn as usize
            } else {
                self.thresholds.partition_point(|&threshold| threshold <= drawn)
            };
            let roll = self.rolls[node as usize * self.chain.faces.len() + face];
            node = roll.node;
            if self.standing[roll.square as usize] > 0 && roll.captures {
                self.capture(seat, roll.square);
            }
            if roll.then != Then::Again {
                self.players[seat] =
                    Player { square: roll.square, loses_turn: roll.then == Then::Miss };
                self.standing[roll.square as usize] += 1;
                return Some(roll.then == Then::Win);
            }
        }
    }

    fn capture(&mut self, by: usize, square: u32) {
        let start = self.chain.board.start().index();
        self.standing[start] += std::mem::take(&mut self.standing[square as usize]);
        for (seat, player) in self.players.iter_mut().enumerate() {
            if seat != by && player.square == square {
                *player = Player { square: start as u32, loses_turn: false };
            }
        }
        self.work += self.players.len() as u64;
    }

    /// Whether every token is trapped, and none can be freed by being captured.
    fn is_stuck(&mut self) -> bool {
        let chain = &self.chain;
        let is_trap = |square: usize| chain.states[square] == State::Trapped;
        if !self.players.iter().all(|player| is_trap(player.square as usize)) {
            return false;
        }
        if is_trap(chain.board.start().index()) || !chain.board.rules().capture() {
            return true;
        }
        // For each square: a seat that can rest there, whether another can, and whether any lands.
        let mut reached = HashMap::<u32, (usize, bool, bool)>::new();
        for (seat, player) in self.players.iter().enumerate() {
            let mut seen = HashSet::new();
            let mut pending = vec![Roll {
                node: player.square,
                square: player.square,
                then: Then::Pass,
                captures: false,
            }];
            while let Some(roll) = pending.pop() {
                self.work += 4 * WORK_A_ROLL;
                let (first, is_shared, is_landed_on) =
                    reached.entry(roll.square).or_insert((seat, false, false));
                (*is_shared, *is_landed_on) =
                    (*is_shared || *first != seat, *is_landed_on || roll.captures);
                if *is_shared && *is_landed_on {
                    return false;
                }
                if seen.insert(roll.node) {
                    pending.extend(
                        &self.rolls[roll.node as usize * chain.faces.len()..][..chain.faces.len()],
                    );
                }
            }
        }
        true
    }
}

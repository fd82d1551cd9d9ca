//! Several players: who wins, and how long the whole game takes.

mod apart;
mod simulate;
mod spread;

use std::collections::BTreeMap;

use serde::Serialize;

use super::chain::Scope;
use super::distribution::MOST_WORK;
use super::json::Whole;
use super::work::Work;
use super::{Distribution, Odds, Unit};
use crate::error::Change;
use crate::words::counted;
use crate::{Board, Error, Result, Square};

const MOST_PLAYERS: u32 = 1000;
/// Long enough to pass the die, roll it and count the squares.
const USUAL_SECONDS_A_ROLL: f64 = 10.0;
/// Enough to know any chance to within 0.2 points, 95 times in 100.
const GAMES: u32 = 250_000;
/// Those that are given beside a median.
pub(super) const PERCENTILES: [u32; 7] = [5, 10, 25, 75, 90, 95, 99];

/// Who plays, and how fast.
#[derive(Clone, Debug)]
pub struct Table {
    /// The square on which each seat begins.
    pub starts: Vec<Square>,
    pub seconds_a_roll: f64,
    /// These two matter only if games are simulated.
    pub seed: u64,
    pub games: u32,
}

impl Table {
    /// `squares` are the head starts, if there are any. Without a number of players, there is one
    /// for each of those, or else two.
    pub fn new(board: &Board, players: Option<u32>, squares: &[u64]) -> Result<Self> {
        let listed = u32::try_from(squares.len()).unwrap_or(u32::MAX);
        let players = players.unwrap_or(if listed == 0 { 2 } else { listed });
        if !(1..=MOST_PLAYERS).contains(&players) {
            let message = format!("a game has 1 to {MOST_PLAYERS} players, not {players}");
            return Err(Error::invalid(message));
        }
        let starts = vec![board.start(); players as usize];
        let table = Self { starts, seconds_a_roll: USUAL_SECONDS_A_ROLL, seed: 0, games: GAMES };
        if squares.is_empty() {
            return Ok(table);
        }
        if players != listed {
            let squares = counted(listed.into(), "head start");
            let players = counted(players.into(), "player");
            let advice = format!(
                "give a square for every seat, {} for those that have no head start, or play",
                board.start()
            );
            return Err(Error::invalid(format!("{squares} cannot be shared among {players}"))
                .with_change(advice, Change::to("players", listed)));
        }
        if let Some(square) = squares.iter().find(|&&square| square > board.size()) {
            let message = format!(
                "the head start {square} is off the board, whose last square is {}",
                board.size()
            );
            return Err(Error::invalid(message).with_squares(vec![Square(*square)]));
        }
        if board.start() == board.goal() && board.rules().capture() {
            return Err(Error::invalid("the start is the goal, so being captured would win")
                .with_change("leave the rule out", Change::to("capture", false)));
        }
        Ok(Self { starts: squares.iter().copied().map(Square).collect(), ..table })
    }

    pub fn at_pace(self, seconds_a_roll: Option<f64>) -> Result<Self> {
        match seconds_a_roll.unwrap_or(self.seconds_a_roll) {
            seconds_a_roll @ 0.001..=86_400.0 => Ok(Self { seconds_a_roll, ..self }),
            other => Err(Error::invalid(format!(
                "a roll takes from 0.001 to 86,400 seconds, not {other}"
            ))),
        }
    }

    pub fn minutes(&self, rolls: f64) -> f64 {
        rolls * self.seconds_a_roll / 60.0
    }
}

/// How a game of several players goes. It ends at the first win. The default has no figure.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Seats {
    pub seat_wins: Option<Vec<f64>>,
    pub mean_table_rolls: Option<f64>,
    pub mean_rounds: Option<f64>,
    pub median_rounds: Option<Whole>,
    /// `None` if the figures were computed.
    pub simulated: Option<Simulated>,
    /// `None` if they have not been worked out.
    #[serde(skip)]
    pub(crate) minutes: Option<Minutes>,
    #[serde(skip)]
    pub(crate) work: u64,
}

/// The minutes within which a share of whole games is won. `None` if so many never are.
#[derive(Clone, Debug, Serialize)]
pub struct Minutes {
    pub median_minutes: Option<f64>,
    pub percentiles_minutes: BTreeMap<u32, Option<f64>>,
}

impl Minutes {
    /// `rolls` gives those of the whole table for a share of games.
    fn new(table: &Table, rolls: impl Fn(f64) -> Option<f64>) -> Self {
        let at = |percent: u32| Some(table.minutes(rolls(f64::from(percent) / 100.0)?));
        let percentiles_minutes = PERCENTILES.map(|percent| (percent, at(percent))).into();
        Self { median_minutes: at(50), percentiles_minutes }
    }
}

impl Default for Minutes {
    fn default() -> Self {
        Self { median_minutes: None, percentiles_minutes: PERCENTILES.map(|it| (it, None)).into() }
    }
}

/// The games that were played out to find the figures.
#[derive(Clone, Debug, Serialize)]
pub struct Simulated {
    pub games: u32,
    pub seed: u64,
    pub margins: Margins,
}

/// How far each figure may be off, 95 times in 100. `None` for one that was not simulated.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Margins {
    pub seat_wins: Option<Vec<f64>>,
    pub mean_table_rolls: Option<f64>,
    pub mean_rounds: Option<f64>,
    pub median_rounds: Option<f64>,
    pub mean_minutes: Option<f64>,
    #[serde(flatten)]
    pub minutes: Minutes,
}

impl Seats {
    /// Each seat's chance to win, in order of play. They add up to less than 1 if every token can
    /// be trapped.
    pub fn wins(&self) -> &[f64] {
        self.seat_wins.as_deref().unwrap_or_default()
    }

    /// The mean of all players' rolls together, or `None` if a game may never end.
    pub fn mean_table_rolls(&self) -> Option<f64> {
        self.mean_table_rolls
    }

    /// The mean number of turns that the winner takes, or `None` if a game may never end.
    pub fn mean_rounds(&self) -> Option<f64> {
        self.mean_rounds
    }

    /// The number of rounds within which half of all games are won, if so many are.
    pub fn median_rounds(&self) -> Option<f64> {
        self.median_rounds.map(|rounds| rounds.0)
    }

    /// The 95% margin of the mean minutes, if they are simulated.
    pub(crate) fn minutes_margin(&self) -> Option<f64> {
        self.simulated.as_ref()?.margins.mean_minutes
    }
}

impl Odds {
    /// Works out each seat's chance, and the length of the whole game.
    ///
    /// With optional jumps, everyone plays as they would alone. Time is that of
    /// [`Odds::distribution`] plus O(players) a turn and O(players²), and so is space.
    ///
    /// Under the rule `capture` the figures come from [simulated games](Seats::simulated),
    /// with a fixed seed: 250,000 of them, or as many as about three seconds allow.
    ///
    /// ```
    /// let odds = ladders::odds::Odds::new(&ladders::Board::built_in("classic-48")?)?;
    /// assert!((odds.seats(2)?.wins()[0] - 0.5078).abs() < 1e-4);
    /// # Ok::<(), ladders::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There are not 1 to 1,000 players, or too little of the distribution could be worked out.
    pub fn seats(&self, players: u32) -> Result<Seats> {
        self.seats_at(&Table::new(self.board(), Some(players), &[])?, None)
    }

    /// As [`Odds::seats_at`], and with the spread of the minutes even where that takes work of its own.
    pub(crate) fn whole_game(&self, table: &Table, turns: Option<&Distribution>) -> Result<Seats> {
        let mut seats = self.seats_at(table, turns)?;
        if seats.minutes.is_none() && self.playing(table) == 1 {
            let alone = self.over(Scope::From(table.starts[0]), &mut Work::new())?;
            let rolls = alone.distribution(Unit::Rolls);
            seats.minutes = Some(Minutes::new(table, |share| rolls.percentile(share)));
        } else if seats.minutes.is_none() {
            seats.minutes = spread::of_long_turns(self, table, seats.wins().iter().sum());
        }
        Ok(seats)
    }

    fn never_passes(&self) -> bool {
        self.chain().faces.iter().all(|face| face.again) && !self.board().counts_streaks()
    }

    /// How many of the players ever get the die.
    fn playing(&self, table: &Table) -> usize {
        if self.never_passes() && self.board().miss().is_empty() { 1 } else { table.starts.len() }
    }

    /// `turns` is this board's distribution in turns, if that has been worked out.
    pub(crate) fn seats_at(&self, table: &Table, turns: Option<&Distribution>) -> Result<Seats> {
        let (board, chain, players) = (self.board(), self.chain(), table.starts.len());
        if let Some(winner) =
            table.starts.iter().position(|&start| chain.opening_from(start) == chain.goal())
        {
            let wins = (0..players).map(|seat| f64::from(seat == winner)).collect();
            return Ok(Seats {
                seat_wins: Some(wins),
                mean_table_rolls: Some(0.0),
                mean_rounds: Some(0.0),
                median_rounds: Some(Whole(0.0)),
                minutes: Some(Minutes::new(table, |_| Some(0.0))),
                ..Seats::default()
            });
        }
        let playing = self.playing(table);
        let turns_are_rolls = self.simplest(Unit::Turns) == Unit::Rolls;
        if playing > 1 && board.rules().capture() {
            return simulate::seats(self, table);
        }

        let mut starts: BTreeMap<Square, usize> =
            table.starts[..playing].iter().map(|&start| (start, 0)).collect();
        let (mut work, most_work) = (Work::new(), MOST_WORK / starts.len() as u64);
        let mut tokens = Vec::new();
        for (&start, index) in &mut starts {
            let other = (start != board.start())
                .then(|| self.over(Scope::From(start), &mut work))
                .transpose()?;
            let odds = other.as_ref().unwrap_or(self);
            let known = if other.is_none() { turns } else { None };
            let turns = known.cloned().unwrap_or_else(|| {
                let (turns, spent) = odds.lengths(Unit::Turns, f64::INFINITY, most_work);
                work.count(spent);
                turns
            });
            if playing == 1 {
                let wins = (0..players).map(|seat| if seat == 0 { turns.ends } else { 0.0 });
                let minutes = || Minutes::new(table, |share| turns.percentile(share));
                return Ok(Seats {
                    seat_wins: Some(wins.collect()),
                    mean_table_rolls: odds.mean(Unit::Rolls),
                    mean_rounds: odds.mean(Unit::Turns),
                    median_rounds: turns.median().map(Whole),
                    simulated: None,
                    minutes: turns_are_rolls.then(minutes),
                    work: work.spent(),
                });
            }
            *index = tokens.len();
            let longest = odds.durations.iter().copied().fold(1.0, f64::max);
            tokens.push(apart::Alone { turns, always_ends: odds.always_ends(), longest });
        }
        if self.never_passes() && tokens.iter().any(|token| !token.always_ends) {
            return Err(Error::unsupported(
                "every roll gives another go, so a trapped player may never pass the die",
            ));
        }
        let seated: Vec<usize> = table.starts.iter().map(|start| starts[start]).collect();
        let seats = apart::seats(&tokens, &seated)?;
        let minutes = turns_are_rolls.then(|| apart::minutes(table, &tokens, &seated));
        let seats = Seats { minutes, work: work.spent(), ..seats };
        if seats.mean_rounds.is_none() || seats.mean_table_rolls.is_some() {
            return Ok(seats);
        }
        // Some seat is sure to finish, while another may go on rolling in a trap, where the chain
        // has stopped following it.
        let Seats { mean_table_rolls, mut simulated, .. } = simulate::seats(self, table)?;
        if let Some(Simulated { margins, .. }) = &mut simulated {
            let Margins { mean_table_rolls, mean_minutes, .. } = *margins;
            *margins = Margins { mean_table_rolls, mean_minutes, ..Margins::default() };
        }
        Ok(Seats { mean_table_rolls, simulated, ..seats })
    }
}

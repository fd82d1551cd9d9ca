//! Every figure of one board together, as a screen of text or one JSON object.

use std::fmt;

use serde_json::Value;

use super::figures::{number, percent, runs, some_of};
use super::seats::check_players;
use super::{Distribution, Effect, Fraction, Odds, Seats, Unit};
use crate::words::counted;
use crate::{Jump, Result};

/// Jumps' effects come unasked when they cost no more than this.
const CHEAP_WORK: u64 = 100_000_000;
const TOO_LONG: &str = "would take too long to work out";

/// What `ladders odds` prints. `Display` gives it for people.
///
/// A figure that would take too long is left out, and the report says so.
///
/// ```
/// use ladders::odds::{Odds, Report};
///
/// let report = Report::new(Odds::new(&ladders::Board::built_in("classic")?)?, 2)?;
/// assert!(report.to_string().contains("39.2 rolls"));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    odds: Odds,
    fewest: Option<u64>,
    rolls: Distribution,
    turns: Distribution,
    players: u32,
    seats: Result<Seats>,
    /// These two are `None` unless they were asked for.
    effects: Option<Result<Vec<Effect>>>,
    exact: Option<Result<Option<Fraction>>>,
}

impl Report {
    /// Works out the distributions, and the seats of this many players.
    ///
    /// # Errors
    ///
    /// There are not 1 to 1,000 players.
    pub fn new(odds: Odds, players: u32) -> Result<Self> {
        check_players(players)?;
        let rolls = odds.distribution(Unit::Rolls);
        let turns = match odds.simplest(Unit::Turns) {
            Unit::Rolls => Distribution { unit: Unit::Turns, ..rolls.clone() },
            Unit::Turns => odds.distribution(Unit::Turns),
        };
        let seats = odds.seats_from(&turns, players);
        let fewest = odds.board().fewest_rolls()?;
        Ok(Self { odds, fewest, rolls, turns, players, seats, effects: None, exact: None })
    }

    /// Adds the mean as a fraction.
    #[must_use]
    pub fn with_exact(self) -> Self {
        Self { exact: Some(self.odds.exact_mean()), ..self }
    }

    /// Adds the effect of every jump, and in the text the whole policy.
    #[must_use]
    pub fn with_effects(self) -> Self {
        Self { effects: Some(self.odds.effects()), ..self }
    }

    /// The distribution that the report is based on.
    pub fn distribution(&self, unit: Unit) -> &Distribution {
        match unit {
            Unit::Rolls => &self.rolls,
            Unit::Turns => &self.turns,
        }
    }

    /// One JSON object, whose keys are the same for every board. A figure that does not exist or
    /// was not asked for is `null`. So is one that would take too long, and `omitted` says so.
    pub fn to_json(&self) -> String {
        let mut entries = self.odds.entries();
        entries.insert("fewest_rolls".into(), self.fewest.into());
        entries.extend(self.rolls.entries());
        entries.extend(self.turns.entries());
        entries.insert("players".into(), self.players.into());
        entries.extend(Seats::entries(self.seats.as_ref().ok()));
        let exact = self.exact.iter().flatten().flatten().next().map(Fraction::to_string);
        entries.insert("mean_rolls_exact".into(), exact.into());
        let effects = self.effects.iter().flatten().next();
        let effects = effects.map(|effects| effects.iter().map(Effect::value).collect::<Value>());
        entries.insert("effects".into(), effects.into());
        entries.insert("omitted".into(), self.omitted().into());
        Value::Object(entries).to_string()
    }

    fn omitted(&self) -> Vec<String> {
        let mut omitted = Vec::new();
        for lengths in [&self.rolls, &self.turns] {
            if !lengths.is_complete() && self.odds.simplest(lengths.unit) == lengths.unit {
                omitted.push(format!("the full distribution of {} {TOO_LONG}", lengths.unit));
            }
        }
        let errors = [
            self.seats.as_ref().err(),
            self.effects.as_ref().and_then(|effects| effects.as_ref().err()),
            self.exact.as_ref().and_then(|exact| exact.as_ref().err()),
        ];
        omitted.extend(errors.into_iter().flatten().map(ToString::to_string));
        if self.odds.mean(Unit::Rolls) > Some(1e100) && self.odds.variance(Unit::Rolls).is_none() {
            omitted.push("the variance is over 10^308".to_owned());
        }
        omitted
    }

    fn length(&self) -> Vec<String> {
        let odds = &self.odds;
        let mut lines = Vec::new();
        if !odds.always_ends() {
            let traps = odds.traps();
            let noun = if traps.len() == 1 { "square" } else { "squares" };
            let place = format!("{noun} {}", some_of(&runs(&traps), 8));
            if self.fewest.is_none() {
                return vec![format!("No game ever ends: the token is stuck on {place}.")];
            }
            let share = match percent(odds.never_ends()).as_str() {
                "0%" => "A vanishing share".to_owned(),
                "100%" => ">99.9%".to_owned(),
                share => share.to_owned(),
            };
            lines.push(format!("{share} of games never end: the token is stuck on {place}."));
            lines.extend(odds.mean_rolls_if_won().map(|mean| {
                format!("The games that do end take {} rolls on average.", number(mean, 1))
            }));
        }
        for unit in [Unit::Rolls, Unit::Turns].into_iter().filter(|&u| odds.simplest(u) == u) {
            if let (Some(mean), Some(deviation)) = (odds.mean(unit), odds.deviation(unit)) {
                let (mean, deviation) = (number(mean, 1), number(deviation, 1));
                lines.push(format!(
                    "A game takes {mean} {unit} on average, give or take {deviation}."
                ));
            }
            lines.extend(percentiles(self.distribution(unit)));
        }
        lines.extend(self.fewest.map(|fewest| {
            let mode =
                self.rolls.mode().map(|mode| format!(", and the most common {}", number(mode, 0)));
            format!(
                "The luckiest game takes {}{}.",
                counted(fewest, "roll"),
                mode.unwrap_or_default()
            )
        }));
        lines
    }

    fn table(&self) -> Vec<String> {
        let Some(seats) = self.seats.as_ref().ok().filter(|_| self.players > 1) else {
            return Vec::new();
        };
        let wins: Vec<String> = seats.wins().iter().map(|&chance| percent(chance)).collect();
        let wins = match &wins[..] {
            [first, second] => format!("the first wins {first} of games and the second {second}"),
            [first, .., last] if wins.len() > 12 => {
                format!("the first wins {first} of games and the last {last}")
            }
            _ => format!("the chances in order of play are {}", wins.join(", ")),
        };
        let length = match (seats.mean_rounds(), seats.mean_table_rolls()) {
            (Some(rounds), Some(rolls)) => format!(
                "Someone wins after {} rounds on average, or {} rolls in all.",
                number(rounds, 1),
                number(rolls, 1)
            ),
            _ => "In the other games no one ever wins.".to_owned(),
        };
        vec![format!("With {} players, {wins}.", self.players), length]
    }

    fn jumps(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(policy) = self.odds.policy().filter(|_| !self.odds.board().jumps().is_empty()) {
            let taken: Vec<String> =
                policy.iter().map(|jump| format!("{}->{}", jump.from, jump.to)).collect();
            let most = if self.effects.is_some() { usize::MAX } else { 16 };
            lines.push(match taken.is_empty() {
                true => "These figures are for the best play, which takes no jump.".to_owned(),
                false => format!(
                    "These figures are for the best play, which takes only {}.",
                    some_of(&taken, most)
                ),
            });
        }
        match &self.effects {
            Some(Ok(effects)) if !effects.is_empty() => lines.push(effects_table(effects)),
            None if self.odds.effects_work() <= CHEAP_WORK => {
                lines.extend(extremes(&self.odds.effects().unwrap_or_default()));
            }
            _ => {}
        }
        lines
    }

    fn fraction(&self) -> Vec<String> {
        match &self.exact {
            Some(Ok(Some(mean))) => vec![format!("The mean in rolls is exactly\n  {mean}")],
            Some(Ok(None)) => {
                vec!["There is no exact mean, since a game may never end.".to_owned()]
            }
            _ => Vec::new(),
        }
    }
}

fn percentiles(lengths: &Distribution) -> Option<String> {
    let median = number(lengths.median()?, 0);
    let unit = lengths.unit.to_string();
    let unit = if median == "1" { unit.trim_end_matches('s') } else { &unit };
    let mut line = format!("Half of all games end within {median} {unit}");
    for (share, words) in [(0.9, "9 in 10"), (0.99, "99 in 100")] {
        if let Some(length) = lengths.percentile(share) {
            line += &format!(", {words} within {}", number(length, 0));
        }
    }
    Some(line + ".")
}

fn name(jump: Jump) -> String {
    format!("{} {jump}", jump.noun())
}

fn extremes(effects: &[Effect]) -> Vec<String> {
    let mut sorted: Vec<(f64, Jump)> =
        effects.iter().filter_map(|effect| Some((effect.adds()?, effect.jump()))).collect();
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let best = sorted.first().filter(|best| best.0 <= -0.05).map(|&(adds, jump)| {
        format!("The {} helps most: it saves {} rolls a game.", name(jump), number(-adds, 1))
    });
    let worst = sorted.last().filter(|worst| worst.0 >= 0.05).map(|&(adds, jump)| {
        format!("The {} hurts most: it adds {} rolls a game.", name(jump), number(adds, 1))
    });
    best.into_iter().chain(worst).collect()
}

fn effects_table(effects: &[Effect]) -> String {
    let width = effects.iter().map(|effect| name(effect.jump()).len()).max().unwrap_or(0);
    let row =
        |jump: &str, adds: &str, without: &str| format!("  {jump:width$} {adds:>12} {without:>16}");
    let mut table = row("jump", "rolls added", "mean without it");
    for effect in effects {
        let adds = effect.adds().map_or("-".to_owned(), |adds| number(adds, 2));
        let without =
            effect.mean_without().map_or("may never end".to_owned(), |mean| number(mean, 2));
        table += &format!("\n{}", row(&name(effect.jump()), &adds, &without));
    }
    table
}

/// Breaks a sentence into lines that fit a terminal. Tables, which have several lines, are kept.
fn wrapped(text: &str) -> String {
    if text.contains('\n') {
        return text.to_owned();
    }
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 80 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.odds.board();
        let heading = format!(
            "{}, {}, {}",
            counted(board.size(), "square"),
            counted(board.ladders().count() as u64, "ladder"),
            counted(board.snakes().count() as u64, "snake"),
        );
        let mut parts = vec![vec![heading, board.rules().to_string()]];
        match self.fewest {
            Some(0) => parts.push(vec!["The game is won before the first roll.".to_owned()]),
            None => parts.push(self.length()),
            Some(_) => {
                parts.extend([self.length(), Vec::from_iter(self.rolls.chart())]);
                parts.push([self.table(), self.jumps()].concat());
            }
        }
        parts.push(self.fraction());
        parts.push(self.omitted().iter().map(|why| format!("Left out: {why}.")).collect());
        let paragraph = |lines: &Vec<String>| {
            lines.iter().map(|line| wrapped(line)).collect::<Vec<_>>().join("\n")
        };
        let parts: Vec<String> =
            parts.iter().filter(|part| !part.is_empty()).map(paragraph).collect();
        f.write_str(&parts.join("\n\n"))
    }
}

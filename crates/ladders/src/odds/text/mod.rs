//! A board's odds as a screen of text.

use std::fmt;

pub(crate) mod chart;
mod matrix;
pub(crate) mod plot;
pub mod seats;

use self::seats::whole_game;
use crate::Jump;
use crate::odds::{Distribution, Effect, Report, SquareOdds, Unit};
use crate::words::{counted, in_words, joined, number, percent, runs, some_of, squares_named};

/// Jumps' effects come unasked when they cost no more than this.
const CHEAP_WORK: u64 = 100_000_000;
const TOO_LONG: &str = "would take too long to work out";

impl Report {
    /// A sentence for each figure that was left out.
    pub(crate) fn omitted(&self) -> Vec<String> {
        let mut omitted = Vec::new();
        for lengths in [Unit::Rolls, Unit::Turns].map(|unit| self.distribution(unit)) {
            if !lengths.is_complete() && self.odds.simplest(lengths.unit()) == lengths.unit() {
                omitted.push(format!("the full distribution of {} {TOO_LONG}", lengths.unit()));
            }
        }
        if self.seats.as_ref().is_ok_and(|seats| seats.minutes.is_none()) {
            omitted.push(format!("the spread of the minutes {TOO_LONG}"));
        }
        let errors = [
            self.seats.as_ref().err(),
            self.effects.as_ref().and_then(|effects| effects.as_ref().err()),
            self.exact.as_ref().and_then(|exact| exact.as_ref().err()),
            self.squares.as_ref().and_then(|squares| squares.as_ref().err()),
        ];
        omitted.extend(errors.into_iter().flatten().map(ToString::to_string));
        if self.odds.mean(Unit::Rolls) > Some(1e100) && self.odds.variance(Unit::Rolls).is_none() {
            omitted.push("the variance is over 10^308".to_owned());
        }
        if self.odds.is_policy_in_doubt {
            omitted.push(format!("whether other choices of jump are safer still {TOO_LONG}"));
        }
        omitted
    }

    /// One player's game, a sentence a line. The first says where it gets stuck, if it can.
    fn one_player(&self) -> Vec<String> {
        let odds = &self.odds;
        let mut lines = Vec::new();
        let (games, subject) = match self.table.starts.len() {
            1 => ("games", "A game"),
            _ => ("games played alone", "One player alone"),
        };
        if !odds.always_ends() {
            let place = squares_named(&odds.traps(), 8);
            if self.fewest.is_none() {
                return vec![format!(
                    "No game from the start ever ends: the token is stuck on {place}."
                )];
            }
            let share = match percent(odds.never_ends()).as_str() {
                "0%" => "A vanishing share".to_owned(),
                "100%" => ">99.9%".to_owned(),
                share => share.to_owned(),
            };
            lines.push(format!("{share} of {games} never end: the token is stuck on {place}."));
            lines.extend(odds.mean_rolls_if_won().map(|mean| {
                format!("The games that do end take {} rolls on average.", number(mean, 1))
            }));
        }
        for unit in [Unit::Rolls, Unit::Turns].into_iter().filter(|&u| odds.simplest(u) == u) {
            if let (Some(mean), Some(deviation)) = (odds.mean(unit), odds.deviation(unit)) {
                let (mean, deviation) = (number(mean, 1), number(deviation, 1));
                lines.push(format!(
                    "{subject} takes {mean} {unit} on average, give or take {deviation}."
                ));
            }
            lines.extend(percentiles(self.distribution(unit)));
        }
        lines.extend(self.fewest.map(|fewest| {
            let mode = self
                .distribution(Unit::Rolls)
                .mode()
                .map(|mode| format!(", and the most common {}", number(mode, 0)));
            format!(
                "The luckiest game takes {}{}.",
                counted(fewest, "roll"),
                mode.unwrap_or_default()
            )
        }));
        lines
    }

    fn jumps(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.odds.board().jumps().is_empty()
            && let Some(policy) = self.odds.policy()
        {
            let taken: Vec<String> =
                policy.iter().map(|jump| format!("{}->{}", jump.from, jump.to)).collect();
            let most = if self.effects.is_some() { usize::MAX } else { 16 };
            let which = if taken.is_empty() { "no jump" } else { "only " };
            let taken = some_of(&taken, most);
            lines.push(format!("These figures are for the best play, which takes {which}{taken}."));
        }
        lines.extend(
            self.odds.own_opening().map(|at| format!("Before the first roll, it rests on {at}.")),
        );
        let within_turns = self.odds.turn_policy().len() as u64;
        if within_turns > 0 {
            let cases = counted(within_turns, "case");
            lines.push(format!(
                "After a roll that gives another go, it chooses otherwise in {cases}."
            ));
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
    let unit = lengths.unit().to_string();
    let unit = if median == "1" { unit.trim_end_matches('s') } else { &unit };
    // A sentence before this one may have spoken only of the games that end.
    let which = if lengths.never_ends > 0.0 { " of all games" } else { "" };
    let mut line = format!("Half{which} end within {median} {unit}");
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
        effects.iter().filter_map(|effect| Some((effect.adds_rolls?, effect.jump()))).collect();
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let best = sorted.first().filter(|best| best.0 <= -0.05).map(|&(adds, jump)| {
        format!("The {} helps most: it saves {} rolls a player.", name(jump), number(-adds, 1))
    });
    let worst = sorted.last().filter(|worst| worst.0 >= 0.05).map(|&(adds, jump)| {
        format!("The {} hurts most: it adds {} rolls a player.", name(jump), number(adds, 1))
    });
    best.into_iter().chain(worst).collect()
}

fn effects_table(effects: &[Effect]) -> String {
    let width = effects.iter().map(|effect| name(effect.jump()).len()).max().unwrap_or(0);
    let row =
        |jump: &str, adds: &str, without: &str| format!("  {jump:width$} {adds:>12} {without:>16}");
    let mut table = row("jump", "rolls added", "mean without it");
    for effect in effects {
        let adds = effect.adds_rolls.map_or("-".to_owned(), |adds| number(adds, 2));
        let without =
            effect.mean_rolls_without.map_or("may never end".to_owned(), |mean| number(mean, 2));
        table += &format!("\n{}", row(&name(effect.jump()), &adds, &without));
    }
    table
}

fn squares_table(squares: &[SquareOdds]) -> String {
    let row = |square: &str, fewest: &str, mean: &str, visits: &str| {
        format!("  {square:>7} {fewest:>18} {mean:>16} {visits:>10}")
    };
    let rows = squares.iter().map(|figures| {
        row(
            &figures.square.to_string(),
            &figures.fewest_rolls_left.map_or("no route".to_owned(), |rolls| rolls.to_string()),
            &figures.mean_rolls_left.map_or("may never end".to_owned(), |mean| number(mean, 2)),
            &number(figures.visits, 3),
        )
    });
    let heading = row("square", "fewest rolls left", "mean rolls left", "visits");
    joined([heading].into_iter().chain(rows), "\n")
}

/// Breaks a sentence into lines that fit a terminal. Tables, which have several lines, are kept.
fn wrapped(text: &str) -> String {
    let options = textwrap::Options::new(79).word_splitter(textwrap::WordSplitter::NoHyphenation);
    if text.contains('\n') { text.to_owned() } else { textwrap::fill(text, options) }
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
        let mut opening = Vec::from_iter(board.title().map(str::to_owned));
        opening.extend([heading, board.rules().to_string()]);
        opening.extend(match board.miss() {
            [] => None,
            few if few.len() <= 8 => Some(format!("miss a turn on {}", in_words(few, "or"))),
            many => Some(format!("miss a turn on {}", some_of(&runs(many), 8))),
        });
        let has_head_start = self.table.starts.iter().any(|&start| start != board.start());
        let mut parts = vec![opening];
        if self.fewest > Some(0) || has_head_start {
            parts.extend(self.seats.iter().map(|seats| whole_game(board, &self.table, seats)));
        }
        match self.fewest {
            Some(0) => parts.push(vec!["The game is won before the first roll.".to_owned()]),
            None => parts.push(self.one_player()),
            Some(_) => {
                let chart = Vec::from_iter(self.distribution(Unit::Rolls).chart());
                parts.extend([self.one_player(), chart, self.jumps()]);
            }
        }
        parts.push(self.squares.iter().flatten().map(|squares| squares_table(squares)).collect());
        parts.push(self.fraction());
        parts.push(self.omitted().iter().map(|why| format!("Left out: {why}.")).collect());
        parts.retain(|part| !part.is_empty());
        let paragraph = |lines: &Vec<String>| joined(lines.iter().map(|line| wrapped(line)), "\n");
        f.write_str(&joined(parts.iter().map(paragraph), "\n\n"))
    }
}

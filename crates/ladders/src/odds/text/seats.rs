//! The whole game, in words.

use crate::Board;
use crate::odds::{Seats, Simulated, Table};
use crate::words::{counted, in_words, joined, number, percent, significant};

pub(super) fn whole_game(board: &Board, table: &Table, seats: &Seats) -> Vec<String> {
    let mut lines = Vec::new();
    if table.starts.iter().any(|&start| start != board.start()) {
        lines.push(format!("Play begins on {}.", in_words(&table.starts, "and")));
    }
    lines.extend(game_length(table, seats));
    lines.extend(chances_to_win(seats));
    lines.extend(seats.simulated.iter().flat_map(simulated));
    lines
}

pub fn game_length(table: &Table, seats: &Seats) -> Vec<String> {
    let players = table.starts.len();
    let who = if players == 1 { "one player".to_owned() } else { format!("{players} players") };
    let mut lines = Vec::new();
    match (seats.mean_table_rolls(), seats.mean_rounds()) {
        (Some(0.0), _) => lines.push(format!("A game of {who} is won before the first roll.")),
        (Some(rolls), Some(rounds)) => {
            let pace = significant(table.seconds_a_roll, 6);
            let seconds = if pace == "1" { "second" } else { "seconds" };
            lines.push(format!(
                "A game of {who} takes {}, at {pace} {seconds} a roll.",
                duration(table.minutes(rolls))
            ));
            lines.extend(spread_of_minutes(seats));
            let (rolls, rounds) = (number(rolls, 1), number(rounds, 1));
            let in_all = format!("On average it has {rolls} rolls in all, over {rounds} rounds.");
            lines.extend((players > 1).then_some(in_all));
        }
        _ => {
            let unwon = 1.0 - seats.wins().iter().sum::<f64>();
            let share = if unwon < 1e-9 { "a vanishing share".to_owned() } else { percent(unwon) };
            lines.push(format!("A game of {who} may never end: {share} of games have no winner."));
            lines.extend(spread_of_minutes(seats));
        }
    }
    lines
}

/// Each time is rounded up, so that "within" stays true.
pub(crate) fn spread_of_minutes(seats: &Seats) -> Option<String> {
    let minutes = seats.minutes.as_ref()?;
    let (median, most) = (minutes.median_minutes?, minutes.percentiles_minutes[&90]);
    let (unit, units_a_minute, decimals) = match median {
        ..1.0 => ("second", 60.0, 0),
        ..3.0 => ("minute", 1.0, 1),
        _ => ("minute", 1.0, 0),
    };
    let grain = 10f64.powi(decimals);
    let shown = |minutes: f64| {
        number((minutes * units_a_minute * grain * (1.0 - 1e-12)).ceil() / grain, decimals as usize)
    };
    let plural = if shown(median) == "1" { "" } else { "s" };
    let most = most.map(|most| format!(", and 9 in 10 within {}", shown(most)));
    Some(format!(
        "Half of games end within {} {unit}{plural}{}.",
        shown(median),
        most.unwrap_or_default()
    ))
}

fn chances_to_win(seats: &Seats) -> Option<String> {
    let wins: Vec<String> = seats.wins().iter().map(|&chance| percent(chance)).collect();
    match &wins[..] {
        [_] => None,
        [first, second] => {
            Some(format!("The first player wins {first} of games and the second {second}."))
        }
        [first, .., last] if wins.len() > 12 => {
            Some(format!("The first player wins {first} of games and the last {last}."))
        }
        _ => Some(format!("The chances to win, in order of play, are {}.", joined(&wins, ", "))),
    }
}

fn duration(minutes: f64) -> String {
    match minutes {
        ..0.99 => format!("about {}", counted((60.0 * minutes).round() as u64, "second")),
        ..9.95 => format!("about {} minutes", number(minutes, 1)),
        ..600.0 => format!("about {} minutes", number(minutes, 0)),
        _ => format!("about {} minutes ({} hours)", number(minutes, 0), number(minutes / 60.0, 0)),
    }
}

pub fn simulated(Simulated { games, seed, margins }: &Simulated) -> [String; 2] {
    let chances = margins.seat_wins.as_ref().map(|wins| {
        let widest = wins.iter().copied().fold(0.0, f64::max);
        format!("{} points on a chance", significant(100.0 * widest, 2))
    });
    let rolls = margins.mean_table_rolls.map(|margin| format!("{} rolls", significant(margin, 2)));
    let subject = if chances.is_some() { "These figures" } else { "The rolls and the minutes" };
    let games = number(f64::from(*games), 0);
    let margin = joined(chances.into_iter().chain(rolls), " and ");
    [
        format!("{subject} are simulated, from {games} games with seed {seed}."),
        format!("The 95% margin is {margin}."),
    ]
}

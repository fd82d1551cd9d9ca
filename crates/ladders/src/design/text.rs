//! What a design comes to, and where it falls short.

use super::outcome::{Extras, Score};
use super::{Design, Order};
use crate::odds::text::seats::spread_of_minutes;
use crate::words::{counted, number, significant};
use crate::{Board, JumpRule};

/// Each target that a board with these figures misses.
pub(super) fn faults(order: &Order, board: &Board, score: Score, extras: Extras) -> Vec<String> {
    let Order { target, tolerance, .. } = *order;
    let mut faults = Vec::new();
    if (score.worst_value - target).abs() > tolerance && order.most_changes.is_none() {
        faults.push(format!(
            "the {} {} {} the target of {target}, and the tolerance is {}",
            if order.is_in_minutes { "minutes are" } else { "mean is" },
            significant((score.value - target).abs(), 2),
            if score.value > target { "above" } else { "below" },
            significant(tolerance, 2)
        ));
    }
    if let Some((got, wanted)) = extras.fewest_rolls.zip(order.fewest_rolls)
        && got != wanted
    {
        faults.push(format!("the luckiest game takes {}, not {wanted}", counted(got, "roll")));
    }
    match (extras.tail, order.tail_cap) {
        (None, Some(_)) => faults.push("the tail is too long to work out".to_owned()),
        (Some(tail), Some(cap)) if tail > cap as f64 => {
            faults.push(format!("99 games in 100 end within {tail} rolls, not {cap}"));
        }
        _ => {}
    }
    if order.counts_missed(board.ladders().count(), board.snakes().count()) > 0 {
        faults.push(format!("it has {}, which is not as ordered", board.jumps_in_words()));
    }
    faults
}

/// What was changed and how long its games take, a sentence a line. One player's mean rolls get so
/// many `decimals`.
pub fn design_summary(design: &Design, decimals: usize) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(changes) = design.changes() {
        lines.push(match changes.len() {
            0 => "No change was made.".to_owned(),
            count => format!("Make {}:", counted(count as u64, "change")),
        });
        lines.extend(changes.iter().map(|edit| format!("- {edit}")));
    }
    if let Some((table, seats)) = &design.seats {
        let margin = seats.minutes_margin().map(|margin| significant(margin, 1));
        let margin = margin.map(|margin| format!(" (simulated, with a 95% margin of {margin})"));
        lines.extend(seats.mean_table_rolls().map(|rolls| {
            format!(
                "A game of {} takes {} minutes on average{}, at {} seconds a roll.",
                counted(table.starts.len() as u64, "player"),
                number(table.minutes(rolls), 2),
                margin.unwrap_or_default(),
                significant(table.seconds_a_roll, 6)
            )
        }));
        lines.extend(spread_of_minutes(seats));
    }
    let has_changed = design.changes().is_some_and(|changes| !changes.is_empty());
    let before = match design.mean_rolls_before {
        Some(mean) if has_changed => format!(", where it took {mean:.decimals$}"),
        _ => String::new(),
    };
    lines.push(format!(
        "One player alone takes {:.decimals$} rolls on average{before}.",
        design.mean()
    ));
    lines
}

/// Why it has far more of one kind of jump, if another size would not.
pub fn design_remark(design: &Design) -> Option<String> {
    let (size, jumps) = (design.better_size?, design.board().jumps_in_words());
    Some(format!("It has {jumps}. On {size} squares the target is met with about as many of each."))
}

/// What to try, if it missed a target.
pub fn design_advice(design: &Design) -> Option<String> {
    let optional = match design.board().rules().jumps() {
        JumpRule::Optional => "\nOptional jumps never make a game longer than on a bare board.",
        JumpRule::Forced => "",
    };
    let advice = match design.changes() {
        None => "This is the closest board found. Try more jumps, a looser target or another seed.",
        Some(_) => "This is the closest board found. Try a looser target, or a new board.",
    };
    (!design.faults().is_empty()).then(|| format!("{advice}{optional}"))
}

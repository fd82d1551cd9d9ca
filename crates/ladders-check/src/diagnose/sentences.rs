//! A diagnosis in words. Each sentence says what the answers show, and claims no more.

use ladders::learn::Mistake;
use ladders::words::{counted, joined};

use crate::diagnose::Insight;
use crate::diagnose::features::{Condition, Pattern};
use crate::diagnose::theory::Theory;
use crate::growth::order;
use crate::{Findings, Verdict};

pub(crate) fn explanation(found: &Findings) -> Option<String> {
    let finding = found.finding.as_ref()?;
    if finding.leaks() {
        let between = if found.choice.call.is_some() { "calls" } else { "boards" };
        return Some(format!(
            "State leaks between {between}: it fails only when one process is given these \
             boards in turn. Look for a global, a static, a class attribute or a default \
             argument that is not reset."
        ));
    }
    if finding.cases.len() > 1 && finding.fault.verdict.is_runaway() {
        return Some(
            "It takes these boards together to use up the limit. Either it is slow on each, or \
             something that is not reset grows from one board to the next."
                .to_owned(),
        );
    }
    // A tested fix outranks what is only likely.
    let is_guess =
        |insight: &&Insight| matches!(insight, Insight::Resembles { .. } | Insight::SettlesTooSoon);
    let insights = found.diagnosis.insights.iter().filter(|it| !(is_mended(found) && is_guess(it)));
    let text = joined(insights.map(|insight| sentence(insight, finding.fault.verdict, found)), " ");
    (!text.is_empty()).then(|| found.generator.terms.judge.in_own_words(&text))
}

fn is_mended(found: &Findings) -> bool {
    found.repair.as_ref().is_some_and(|repair| repair.fix.is_some())
}

fn sentence(insight: &Insight, verdict: Verdict, found: &Findings) -> String {
    let lesson = |mistake: &Mistake| {
        if is_mended(found) {
            format!("\n{}", mistake.explanation())
        } else {
            format!("\n{}\nFix: {}", mistake.explanation(), mistake.fix())
        }
    };
    // The summary of a rare game says all that is known, and its family's lesson would be a guess.
    let has_own = |mistake: &&Mistake| mistake.is_taught() || mistake.other_game().is_none();
    let lessons = |theory: &Theory| {
        theory.mistakes.iter().rev().filter(has_own).map(lesson).collect::<String>()
    };
    match insight {
        Insight::Matches { theory, boards, wrong, has_twin } => format!(
            "{} That held on all {boards} boards tried, {wrong} of them answered wrongly.{}",
            behaviour(theory),
            if *has_twin { " Other faults give the same answers.".to_owned() } else { lessons(theory) }
        ),
        Insight::Resembles { theory, predicted, boards } => format!(
            "{} That held on the board shown, and on {predicted} of {boards} new boards that \
             test for it. It does not account for every answer, so there may be a second \
             fault.{}",
            behaviour(theory),
            lessons(theory)
        ),
        Insight::OftenCrashes { crashed, boards } => format!(
            "It crashes on {crashed} of {boards} other boards too. So no rare case is to \
             blame, but something that it does on an ordinary board: begin with the line that \
             the error names."
        ),
        Insight::RecursesForever => {
            "It runs out of stack on a small board. A recursion does that when it can come back \
             to a square that it is still working on, as it can down a snake, or when it never \
             meets the case that ends it."
                .to_owned()
        }
        Insight::AlwaysSays { answer, boards } => {
            format!("It answers {answer} on {boards} other boards too, and gave no other number.")
        }
        Insight::RunsAway(mistake) => format!(
            "On the boards tried, it is too slow in the same places as a search that {}.{}",
            mistake.summary(),
            lesson(mistake)
        ),
        Insight::FailsOnly(pattern) => fails_only(pattern, verdict),
        Insight::Direction { high: 0, low: 0, none } => format!(
            "All {none} of its wrong answers say that there is no route, so it gives up too \
             soon."
        ),
        Insight::Direction { high, low: 0, none } => format!(
            "All {} of its wrong answers are too high{}, so it misses the best route.",
            high + none,
            if *none > 0 { " or say that there is no route" } else { "" }
        ),
        Insight::Direction { low, .. } => format!(
            "All {low} of its wrong answers are lower than any route allows, so it makes a \
             move that the rules forbid, or counts too few."
        ),
        Insight::OffByOne { is_high, count, wrong } => format!(
            "{count} of its {wrong} wrong answers are just one roll too {}.",
            if *is_high { "many" } else { "few" }
        ),
        Insight::PrintsItsAnswer => {
            "It prints the right answer, but the judge takes only what the function returns.".to_owned()
        }
        Insight::TooManySquares => {
            "This judge's boards have too many squares to visit each. Search the ends of the jumps \
             alone, and work out the rolls between them."
                .to_owned()
        }
        Insight::DependsOnOrder => {
            "Its answer changes when the same jumps are listed in another order.".to_owned()
        }
        Insight::SettlesTooSoon => {
            "Of the boards tried, it fails only on some that have a snake. That is how a recursion with a table, \
             or one pass over a table, goes wrong: a snake leads back to a square whose number \
             is not final yet. Breadth-first search has no such trouble."
                .to_owned()
        }
        Insight::Repeats { moves } => format!(
            "A search that takes each square once tries at most {moves} moves on the board \
             shown. To use up the limit, it has to come back to the same squares again and \
             again, or never leave a loop."
        ),
        Insight::Grows(growth) => {
            let format = found.generator.terms.format;
            match growth.time {
                Some(power @ 1.45..) => format!(
                    "Its time grows like {}; {} is possible.",
                    order(power, format),
                    order(1.0, format)
                ),
                _ => format!(
                    "On plain boards its time grows like {}, so it is this board's size or \
                     its jumps that cost so much.",
                    order(1.0, format)
                ),
            }
        }
        Insight::Passes { right: 0, boards } => {
            format!("It is right on none of {boards} other boards.")
        }
        Insight::Passes { right, boards } => {
            format!("It is right on {right} of {boards} other boards.")
        }
    }
}

fn behaviour(theory: &Theory) -> String {
    let describe = |mistake: &Mistake| {
        let summary = mistake.summary();
        if mistake.is_taught() {
            format!("answers like the known mistake {mistake} ({summary})")
        } else {
            summary.to_owned()
        }
    };
    let mut parts: Vec<String> = theory.mistakes.iter().rev().map(describe).collect();
    match theory.offset {
        0 => {}
        1.. => parts.push("counts one roll too many".to_owned()),
        _ => parts.push("counts one roll too few".to_owned()),
    }
    if theory.no_route != -1 {
        parts.push(format!("answers {} where it finds no route, in place of -1", theory.no_route));
    }
    format!("It {}.", parts.join(". It also "))
}

fn fails_only(
    &Pattern { condition, failed, meeting, others }: &Pattern,
    verdict: Verdict,
) -> String {
    let fails = match verdict {
        Verdict::RuntimeError => "crashes",
        _ if verdict.is_runaway() => "runs far longer than usual",
        _ => "goes wrong",
    };
    let boards = match condition {
        Condition::Has(feature) => format!("where {}", feature.words),
        Condition::SquaresFrom(least) => format!("of {least} squares or more"),
        Condition::SquaresUpTo(most) => format!("of {most} squares or fewer"),
        Condition::RollsFrom(least) => format!("that take {} or more", counted(least, "roll")),
    };
    format!(
        "Of the boards tried, it {fails} only on those {boards}: on {failed} of {meeting} \
         such boards, and on none of {others} others."
    )
}

//! A check's findings in words, apart from its diagnosis.

use ladders::Format;
use ladders::learn::Mistake;
use ladders::learn::cost::letters;
use ladders::learn::mistakes::{CHAINS_JUMPS, FORCES_OPTIONAL_JUMPS, STOPS_CHAINS};
use ladders::words::{counted, joined};

use crate::fault::Fault;
use crate::growth::{Growth, order};
use crate::odd::oddity;
use crate::{Choice, Clue, Findings, Language, StopKind, Verdict};

impl Verdict {
    pub fn words(self) -> &'static str {
        match self {
            Self::Accepted => "Passed",
            Self::WrongAnswer => "Wrong answer",
            Self::RuntimeError => "Runtime error",
            Self::TimeLimit => "Time limit exceeded",
            Self::MemoryLimit => "Memory limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
            Self::CompileError => "Compile error",
        }
    }
}

/// To follow "going by".
pub(crate) fn chosen_by(choice: &Choice) -> Option<String> {
    Some(match (choice.clue, &choice.call) {
        (Clue::Told, _) => return None,
        (_, Some(call)) => format!("the name {}", call.name),
        (Clue::FileName, _) => "the file's name".to_owned(),
        _ => "the input that it takes".to_owned(),
    })
}

pub(crate) fn cause(fault: &Fault, found: &Findings) -> String {
    match found.generator.terms.form.function {
        Some(function) if fault.stop == Some(StopKind::Missing) && found.choice.call.is_some() => {
            format!("There is no function {function} for the judge to call.")
        }
        _ if fault.cause.is_empty() => String::new(),
        _ => format!("It {}.", fault.cause),
    }
}

pub(crate) fn summary(found: &Findings) -> String {
    let tried = &found.tried;
    if found.own_input.is_some() {
        return format!("Right on your input: it answers {}.", joined(&tried.answers, ", "));
    }
    let run = if found.choice.call.is_some() { "call" } else { "input" };
    format!(
        "Right on {} of up to {} squares and {}. The slowest {run} took {}.",
        counted(tried.boards as u64, "board"),
        tried.most_squares,
        counted(tried.most_jumps as u64, "jump"),
        match tried.slowest {
            ..0.01 => "under 0.01 s".to_owned(),
            seconds => format!("{seconds:.2} s"),
        }
    )
}

pub(crate) fn cost(growth: &Growth, format: Format) -> String {
    let best = order(1.0, format);
    let why = "a search that marks squares takes each one once, and tries a fixed number of rolls \
         from it";
    let time = match growth.time {
        None if growth.squares == 0 => {
            return "How its cost grows could not be told, since it does not answer larger boards."
                .to_owned();
        }
        None => format!(
            "How its time grows could not be told from boards of up to {} squares. The usual \
             best is {best}: {why}.",
            growth.squares
        ),
        Some(..0.6) => format!("Its time grows no faster than {best}, the usual best: {why}."),
        Some(power @ ..1.45) => {
            format!("Its time grows like {}, the usual best: {why}.", order(power, format))
        }
        Some(power) => format!(
            "Its time grows like {}; {best} is possible, since {why}. It may take a square \
             again each time it finds a shorter way there, as a depth-first search or repeated \
             passes do: search breadth first. Or a step may search or copy a whole list.",
            order(power, format)
        ),
    };
    let memory = match growth.memory {
        None => "How its memory grows could not be told.".to_owned(),

        Some(..1.45) => format!("Its memory grows like {best}, as a mark for each square does."),
        Some(power) => format!(
            "Its memory grows like {}; {best} is possible, with one mark for each square.",
            order(power, format)
        ),
    };
    format!("{time} {memory} Here {}.", letters(format))
}

pub(crate) fn notes(found: &Findings) -> Vec<String> {
    let judge = found.generator.terms.judge;
    let mut notes = Vec::new();
    if matches!(found.own_input, Some((_, false))) {
        notes.push(format!(
            "This input is beyond the limits of {judge}, so the judge would never give it."
        ));
    }
    let is_refused =
        found.finding.as_ref().is_some_and(|it| it.fault.stop == Some(StopKind::Compile));
    if is_refused
        && found.submission.language == Some(Language::Cpp)
        && has_lost_brackets(&found.submission.text)
    {
        notes.push(
            "It seems to have lost what stood between < and >, as in `vector<int>` and `#include \
             <queue>`. That happens when code is copied from a web page; copy it from the editor."
                .to_owned(),
        );
    }
    let Some((finding, case)) =
        found.finding.as_ref().and_then(|finding| Some((finding, finding.at_fault()?)))
    else {
        return notes;
    };
    notes.extend(found.failed_test.map(|name| format!("This is from the test {name}.")));
    if finding.fault.stop == Some(StopKind::Overrun) {
        notes.push(if judge.spec().notices_overruns {
            format!("{judge} runs the same sanitizer, so it would stop here too.")
        } else {
            format!(
                "{judge} is not known to run a sanitizer, so it may not notice. What lies \
                 outside the array is not yours, though, and the result can change with the \
                 compiler."
            )
        });
    }
    if finding.fault.stop == Some(StopKind::Assertion) {
        notes.push(format!(
            "The C++ library's own checks caught this. {judge} is not known to turn them on, so \
             it may not notice, but the element is not there and the result can change."
        ));
    }
    if !finding.repeats {
        notes.push(
            "It does not fail on this input every time. Look for uninitialised memory, random \
             numbers or the order of a hash table."
                .to_owned(),
        );
    }
    if let Some(oddity) = oddity(found.generator, case) {
        notes.push(format!(
            "This board has {oddity}. The judge's limits allow that, though its own tests may \
             not try it."
        ));
    }
    let is_other_reading =
        |mistake: &Mistake| [CHAINS_JUMPS, STOPS_CHAINS, FORCES_OPTIONAL_JUMPS].contains(mistake);
    if let Some(caveat) = judge.caveat()
        && let Some(reading) = found.diagnosis.matches.iter().find(|it| is_other_reading(it))
    {
        notes.push(format!(
            "It would be right for a judge that {}. About this one: {caveat}.",
            reading.summary()
        ));
    }
    notes
}

/// A web page hides what stands between angle brackets, and a copy of it has lost that.
fn has_lost_brackets(text: &str) -> bool {
    let is_bare = |line: &str| line.trim() == "#include";
    let tokens = Language::Cpp.tokens(text);
    let lacks_them = |name: &str| {
        tokens.has(name) && !tokens.has(&format!("{name}<")) && !tokens.has(&format!("<{name}>"))
    };
    text.lines().any(is_bare)
        || tokens.has("vector>") && !tokens.has("<vector>")
        || lacks_them("vector")
}

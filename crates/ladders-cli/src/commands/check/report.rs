//! The result of a check, for people and as JSON.

use ladders::Judge;
use ladders::draw::Picture;
use ladders::generate::{Case, Generator};
use serde_json::{Value, json};

use super::hunt::{Finding, Tried};
use super::verdict::{Verdict, expected};
use crate::output::{BAD, GOOD, STRONG, harmless, wants_colour, wrapped};

/// A longer input, or a larger picture, would push everything else off the screen.
const MOST_INPUT_SHOWN: usize = 4000;
const MOST_SQUARES_DRAWN: u64 = 400;
const MOST_LINES_QUOTED: usize = 30;
const MOST_CHARS_QUOTED: usize = 300;

pub struct Report<'a> {
    pub generator: &'a Generator,
    pub judge: Judge,
    pub seed: u64,
    /// The file or the command, and how it was run.
    pub subject: String,
    pub is_function: bool,
    /// The command that does all this again.
    pub repeat: String,
    pub tried: Tried,
    pub finding: Option<Finding>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, |finding| finding.fault.verdict)
    }

    pub fn input(&self) -> Option<String> {
        let cases = &self.finding.as_ref()?.cases;
        (!cases.is_empty()).then(|| self.generator.input(cases))
    }

    pub fn to_json(&self) -> Value {
        let tried = &self.tried;
        let mut report = json!({
            "verdict": self.verdict().names().0,
            "judge": self.judge.name(),
            "form": if self.is_function { "function" } else { "program" },
            "seed": self.seed,
            "boards": tried.boards,
        });
        let Some(finding @ Finding { fault, .. }) = &self.finding else {
            report["tried"] = json!(tried.by_origin);
            report["slowest_seconds"] = json!(tried.slowest.as_millis() as f64 / 1000.0);
            return report;
        };
        let case = at_fault(finding);
        let number_or_text = |got: &String| match got.parse::<i64>() {
            Ok(number) if number.to_string() == *got => json!(number),
            _ => json!(shortened(got)),
        };
        let route = case.and_then(|case| case.board().solve().ok()?);
        report["input"] = json!(self.input());
        report["case"] = json!(case.map(|_| fault.case.map_or(finding.cases.len(), |at| at + 1)));
        report["expected"] = json!(case.map(expected));
        report["got"] = json!(fault.got.as_ref().map(number_or_text));
        report["matches"] = finding.matches.iter().map(|mistake| mistake.name()).collect();
        report["route"] =
            json!(route.and_then(|route| serde_json::from_str::<Value>(&route.to_json()).ok()));
        report["state_leaks"] = json!(leaks(finding));
        report["message"] = json!([cause(finding), fault.message.clone()].join("\n").trim());
        report["repeat"] = json!(self.repeat);
        report
    }

    pub fn to_text(&self) -> String {
        let (code, words) = self.verdict().names();
        let style = if self.finding.is_some() { BAD } else { GOOD };
        let mut parts = vec![format!("{style}{words}{style:#} ({code}): {}", self.subject)];
        match &self.finding {
            None => parts.extend(self.pass()),
            Some(finding) => parts.extend(self.failure(finding)),
        }
        parts.retain(|part| !part.is_empty());
        parts.iter().map(|part| part.trim_end()).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    fn pass(&self) -> [String; 2] {
        let Tried { boards, by_origin, most_squares, most_jumps, slowest, .. } = &self.tried;
        let kinds: Vec<String> =
            by_origin.iter().map(|(origin, count)| format!("{count}\u{1f}{origin}")).collect();
        let summary = format!(
            "Right on {boards} boards of up to {most_squares} squares and {most_jumps} jumps:"
        );
        let kinds = wrapped(&kinds.join(", "), "  ").replace('\u{1f}', " ");
        let run = if self.is_function { "call" } else { "input" };
        let next_seed = self.seed.wrapping_add(1);
        [
            format!("{summary}\n{kinds}\nThe slowest {run} took {:.2} s.", slowest.as_secs_f64()),
            format!("This is evidence, not a proof. For other boards, use --seed {next_seed}."),
        ]
    }

    fn failure(&self, finding: &Finding) -> Vec<String> {
        let Finding { cases, fault, .. } = finding;
        let (Some(case), Some(input)) = (at_fault(finding), self.input()) else {
            return vec![quoted(&fault.message, "")];
        };
        let mut parts = vec![wrapped(&cause(finding), ""), quoted(&fault.message, "  ")];
        let route = case.board().solve().ok().flatten();
        if case.board().size() <= MOST_SQUARES_DRAWN {
            let mut picture = Picture::new(case.board());
            if let Some(route) = &route {
                picture = picture.route(route);
            }
            parts.extend(picture.terminal(wants_colour()));
        }
        parts.push(if input.len() <= MOST_INPUT_SHOWN {
            format!("{STRONG}Input{STRONG:#}\n{input}")
        } else {
            let (size, jumps) = (case.board().size(), case.jumps().len());
            format!(
                "{STRONG}Input{STRONG:#}\nToo long to show ({size} squares, {jumps} jumps); \
                 --output FILE saves it."
            )
        });
        let which = match fault.case {
            _ if cases.len() == 1 => String::new(),
            at => format!(" (board {})", at.map_or(cases.len(), |at| at + 1)),
        };
        let got = fault.got.as_deref().map_or("no answer".to_owned(), shortened);
        parts.push(format!(
            "{STRONG}Expected{STRONG:#}  {}{which}\n{STRONG}Got{STRONG:#}       {}",
            expected(case),
            harmless(&got)
        ));
        parts.push(match route {
            // Without its board, a route says nothing.
            Some(_) if input.len() > MOST_INPUT_SHOWN => String::new(),
            Some(route) => {
                format!("{STRONG}A best route{STRONG:#}\n{}", quoted(&route.to_string(), "  "))
            }
            None => "No rolls reach the goal.".to_owned(),
        });
        parts.extend(self.notes(finding).iter().map(|note| wrapped(note, "")));
        for mistake in &finding.matches {
            parts.push(format!(
                "{STRONG}Its answers match a known mistake{STRONG:#}: {}\n{}\n{}",
                mistake.name(),
                wrapped(mistake.explanation(), "  "),
                wrapped(&format!("Fix: {}", mistake.fix()), "  ")
            ));
        }
        parts.push(format!("{STRONG}Repeat{STRONG:#}\n{}", harmless(&self.repeat)));
        parts
    }

    fn notes(&self, finding: &Finding) -> Vec<String> {
        let mut notes = Vec::new();
        if leaks(finding) {
            let between = if self.is_function { "calls" } else { "boards" };
            notes.push(format!(
                "State leaks between {between}: it fails only when one process is given these \
                 boards in turn. Look for a global, a static, a class attribute or a default \
                 argument that is not reset."
            ));
        }
        if !finding.repeats {
            notes.push(
                "It does not fail on this input every time. Look for uninitialised memory, \
                 random numbers or the order of a hash table."
                    .to_owned(),
            );
        }
        if let Some(oddity) = at_fault(finding).and_then(Case::oddity) {
            notes.push(format!(
                "This board has {oddity}. The judge's limits allow that, though its own tests may \
                 not try it; --skip-odd leaves such boards out."
            ));
        }
        if let Some(caveat) = self.judge.caveat().filter(|_| finding.fault.got.is_some()) {
            notes.push(format!("About this judge: {caveat}."));
        }
        notes
    }
}

/// The board that went wrong, or the last if a program does not let on.
fn at_fault(finding: &Finding) -> Option<&Case> {
    finding.fault.case.map_or(finding.cases.last(), |at| finding.cases.get(at))
}

/// Several boards may also be needed to use up a limit, or to run two answers together.
fn leaks(Finding { cases, fault, repeats, .. }: &Finding) -> bool {
    let is_plain = fault.case.is_some() || fault.verdict == Verdict::RuntimeError;
    cases.len() > 1 && *repeats && is_plain
}

fn cause(finding: &Finding) -> String {
    match finding.fault.cause.as_str() {
        "" => String::new(),
        cause => format!("It {cause}."),
    }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARS_QUOTED) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}

/// Another program's words. Compilers put what matters first, and runtimes last.
fn quoted(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = text.trim_end().lines().map(shortened).collect();
    if lines.len() > MOST_LINES_QUOTED {
        let cut = MOST_LINES_QUOTED * 2 / 3..lines.len() - MOST_LINES_QUOTED / 3;
        let gap = format!("[{} more lines]", cut.len());
        lines.splice(cut, [gap]);
    }
    lines.iter().map(|line| format!("{indent}{}\n", harmless(line))).collect()
}

//! `ladders judges`

use std::io::Write;

use ladders::to_json;
use ladders::{Format, Judge};
use serde::Serialize;

use crate::failure::{Result, Status};
use crate::input::JUDGES;
use crate::output::{STRONG, stdout, table, wrapped};

#[derive(clap::Args)]
pub struct Judges {
    /// Show this judge's forms and limits in full
    #[arg(value_parser = JUDGES)]
    judge: Option<Judge>,

    /// Print one JSON object a judge
    #[arg(long)]
    json: bool,
}

impl Judges {
    pub fn run(self) -> Result<Status> {
        let mut out = stdout();
        match self.judge {
            _ if self.json => {
                for &judge in self.judge.as_ref().map_or(Judge::ALL, std::slice::from_ref) {
                    writeln!(out, "{}", to_json(&JudgeFacts::from(judge)))?;
                }
            }
            Some(judge) => write!(out, "{}", details(judge))?,
            None => write!(out, "{}", overview())?,
        }
        Ok(Status::Done)
    }
}

fn overview() -> String {
    let mut rows = vec![["--judge", "squares", "jumps", "problem"].map(str::to_owned).to_vec()];
    for judge in Judge::ALL {
        let rules = judge.rules();
        let jumps =
            format!("{}, {}", rules.jumps(), if rules.chain() { "chained" } else { "once" });
        rows.push(vec![
            judge.to_string(),
            judge.squares().to_owned(),
            jumps,
            judge.title().to_owned(),
        ]);
    }
    let mut text = table(&rows);
    text += "
forced:   landing on a jump's start takes it.  optional: you choose.
once:     one jump a roll; you rest where it ends, even on another's start.
chained:  a jump that ends on another's start goes on, at no cost.
";
    let mut forms = vec![vec!["--format".to_owned(), "input".to_owned()]];
    let judged = Judge::ALL.iter().flat_map(|judge| judge.formats());
    let others = Format::ALL.iter().filter(|format| format.judge().is_none());
    forms.extend(
        judged.chain(others).map(|format| vec![format.to_string(), format.summary().to_owned()]),
    );
    format!("{text}\n{}\n`ladders judges NAME` adds that judge's limits.\n", table(&forms))
}

fn details(judge: Judge) -> String {
    let mut text = format!("{STRONG}{judge}{STRONG:#}: {}\n", judge.title());
    text += &format!("  squares: {}\n  rules:   {}\n", judge.squares(), judge.rules());
    if let Some(caveat) = judge.caveat() {
        text += &format!("{}\n", wrapped(&format!("Unconfirmed: {caveat}."), "  "));
    }
    for format in judge.formats() {
        text += &format!(
            "\n{STRONG}--format {format}{STRONG:#}\n{}\n",
            wrapped(format.summary(), "  ")
        );
        text.extend(
            FormatFacts::from(*format).function.map(|call| format!("  as a function: {call}\n")),
        );
        text.extend(format.limits().iter().map(|limit| format!("  - {limit}\n")));
    }
    text
}

#[derive(Serialize)]
struct JudgeFacts {
    name: &'static str,
    title: &'static str,
    squares: &'static str,
    /// The square on which its games begin.
    start: u64,
    jumps: String,
    chain: bool,
    caveat: Option<&'static str>,
    formats: Vec<FormatFacts>,
}

#[derive(Serialize)]
struct FormatFacts {
    name: &'static str,
    summary: &'static str,
    limits: Vec<String>,
    /// What the judge calls, such as `snakesAndLadders(board)`.
    function: Option<String>,
}

impl From<Judge> for JudgeFacts {
    fn from(judge: Judge) -> Self {
        Self {
            name: judge.name(),
            title: judge.title(),
            squares: judge.squares(),
            start: judge.spec().forms[0].start,
            jumps: judge.rules().jumps().to_string(),
            chain: judge.rules().chain(),
            caveat: judge.caveat(),
            formats: judge.formats().iter().map(|&format| format.into()).collect(),
        }
    }
}

impl From<Format> for FormatFacts {
    fn from(format: Format) -> Self {
        let function =
            format.judge_form().and_then(|form| form.function).map(|function| function.to_string());
        Self { name: format.name(), summary: format.summary(), limits: format.limits(), function }
    }
}

//! `ladders check`

mod class;
mod limits;
mod report;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ladders::{Format, Judge};
use ladders_check::report::Outcome;
use ladders_check::{self as check, Hint, Settings, Weights};
use ladders_run::class::{is_class, read_tests};
use ladders_run::{CommandLine, Progress, Solution};

use self::limits::Limits;
use super::generate::chosen_format;
use crate::failure::{Failure, Result, Status};
use crate::input::{FORMATS, JUDGES, Named, RuleArgs};
use crate::output::{Bar, harmless, print_verdict, shown_path};
use crate::save::{Saver, refuse_to_replace};

const MOST_INPUT_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Form {
    /// Only the function that the judge calls
    Function,
    /// It reads the judge's input and prints the answers
    Program,
}

#[derive(clap::Args)]
#[command(
    mut_arg("force", |force| force.requires(clap::builder::Resettable::Reset)),
    after_help = "On Linux a solution and its compiler are confined: they cannot reach your files, your network or other solutions."
)]
pub struct Check {
    /// The solution (.py .cpp .java .c .js .ts .go .rs), or a class's folder or zip to mark
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,

    /// The judge it is for [default: recognise it]
    #[arg(long, value_parser = JUDGES)]
    judge: Option<Judge>,

    /// Another of a judge's forms, such as gfg-square; `ladders judges` lists them
    #[arg(long, value_parser = FORMATS, hide_possible_values = true)]
    format: Option<Format>,

    /// Run this whole program instead of a file; quotes work, but no shell is involved
    #[arg(long, value_name = "CMD", conflicts_with_all = ["file", "form"])]
    command: Option<String>,

    /// What the file holds [default: recognise it]
    #[arg(long)]
    form: Option<Form>,

    /// How much to give away on a failure [default: fix; for a class, reason, or line with --feedback]
    #[arg(long, value_parser = Named(&Hint::ALL, Hint::name))]
    hint: Option<Hint>,

    /// Run it on this board alone, and show what it prints; - is standard input
    #[arg(long, value_name = "BOARD", conflicts_with_all = ["boards", "skip_odd"])]
    input: Option<PathBuf>,

    /// Run this folder's NAME.in and NAME.out files, and no other boards
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["input", "boards", "skip_odd"])]
    tests: Option<PathBuf>,

    /// Each seed gives other boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many small boards to try [default: 1200, or 500 if each needs a new process]
    #[arg(long, value_name = "N")]
    boards: Option<usize>,

    /// Leave out boards that the judge allows but may never try, such as a jump to its own square
    #[arg(long)]
    skip_odd: bool,

    /// Save the failing input in this file, or a class's marks as .csv or .xlsx
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write a page of HTML for each student of a class in this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,

    /// What groups of tests are worth in a class's marks, as in size=0,edges=30 [default: plain=10, ladders=20, snakes=20, no-route=20, edges=20, size=10]
    #[arg(long, value_name = "LIST")]
    weights: Option<Weights>,

    #[command(flatten)]
    saver: Saver,

    /// Print a JSON object for each solution, with `verdict`, `explanation` and more
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    rules: RuleArgs,
}

impl Check {
    pub fn run(self, helper: Vec<OsString>) -> Result<Status> {
        let (settings, limits) = (self.settings()?, self.limits.of_runner(helper));
        let (solution, name) = match (&self.file, self.command.as_deref().unwrap_or_default()) {
            (Some(class), _) if is_class(class) => return self.mark(class, settings, &limits),
            _ if self.feedback.is_some() || self.weights.is_some() => {
                return Err(Failure::new("--feedback and --weights are for a class")
                    .with_help("give the folder or the zip that the solution is in"));
            }
            (Some(file), _) => (Solution::read(file)?, shown_path(file)),
            (None, command) => {
                (Solution::Command(CommandLine::new(command)?), format!("`{}`", harmless(command)))
            }
        };
        self.keep(self.file.iter().chain(&self.input).map(PathBuf::as_path))?;
        if let Solution::Command(command) = &solution {
            // A word may be a shell's own command line.
            let words = command
                .words()
                .iter()
                .flat_map(|word| word.split([' ', '=', '<']).chain([word.as_str()]));
            self.keep(words.map(Path::new))?;
        }
        // Ctrl-C ends the search for a fix, but not before what is known has been printed.
        let _held = ladders_run::signals::hold();
        let (bar, mut verdict) = (Bar::new("compiling"), None);
        let result = ladders_run::check(&solution, settings, &limits, |news| match news {
            Progress::Doing(share, doing) => bar.show(share, &doing),
            Progress::Verdict(report) => {
                if !self.json {
                    bar.print(&(report::verdict(&report, &name, &solution) + "\n"));
                }
                verdict = Some(*report);
            }
        });
        drop(bar);
        let is_begun = verdict.is_some();
        let mut report = result.or_else(|error| verdict.ok_or(error))?;
        if let Outcome::Failure(failure) = &mut report.outcome {
            failure.repeat = self.repeat(report.judge, self.file.as_deref());
        }
        let rest = report::rest(&report, self.input.is_some() || self.tests.is_some());
        let text = match (self.json, is_begun) {
            (true, _) => json_line(&report),
            (false, true) => rest,
            (false, false) => report::joined([report::verdict(&report, &name, &solution), rest]),
        };
        let status = print_verdict(
            &text,
            if report.failure().is_some() { Status::Fault } else { Status::Done },
        );
        if let Some((path, input)) =
            self.output.as_ref().zip(report.failure().and_then(|failure| failure.input.as_ref()))
        {
            self.saver.write(path, input.as_bytes(), self.file.as_deref())?;
        }
        status
    }

    fn settings(&self) -> Result<Settings> {
        chosen_format(self.judge, self.format)?;
        let usual_hint = match &self.file {
            _ if self.feedback.is_some() => Hint::Line,
            Some(path) if is_class(path) => Hint::Reason,
            _ => Hint::Fix,
        };
        Ok(Settings {
            judge: self.judge,
            format: self.format,
            form: self
                .form
                .map(|form| [check::Form::Function, check::Form::Program][form as usize]),
            overrides: self.rules.overrides()?,
            seed: self.seed,
            boards: self.boards,
            skips_odd: self.skip_odd,
            hint: self.hint.unwrap_or(usual_hint),
            tests: self.tests.as_deref().map(read_tests).transpose()?.unwrap_or_default().into(),
            time_limit: self.limits.time_limit,
            input: self.input.as_deref().map(read_input).transpose()?,
            ..Settings::default()
        })
    }

    /// Refuses, before any work, an output that would replace one of these.
    fn keep<'a>(&self, mut inputs: impl Iterator<Item = &'a Path>) -> Result<()> {
        inputs.try_for_each(|input| {
            self.output.iter().try_for_each(|output| refuse_to_replace(output, input))
        })
    }

    fn repeat(&self, judge: &str, file: Option<&Path>) -> Option<String> {
        let mut words = ["ladders", "check", "--judge", judge].map(str::to_owned).to_vec();
        let mut add = |flag: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]))
        };
        add("--format", self.format.map(|format| format.to_string()));
        add("--seed", Some(self.seed.to_string()));
        add("--boards", self.boards.map(|count| count.to_string()));
        add("--form", self.form.map(|form| format!("{form:?}").to_lowercase()));
        add("--input", self.input.as_ref().map(|input| input.to_string_lossy().into_owned()));
        add("--tests", self.tests.as_ref().map(|tests| tests.to_string_lossy().into_owned()));
        add("--command", self.command.clone());
        words.extend(self.skip_odd.then(|| "--skip-odd".to_owned()));
        words.extend(self.limits.flags().into_iter().chain(self.rules.flags()));
        let file = file.map(Path::to_string_lossy);
        words.extend(
            file.map(|file| format!("{}{file}", if file.starts_with('-') { "./" } else { "" })),
        );
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }
}

fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings") + "\n"
}

/// A built-in board's name is passed on as the text that it is.
fn read_input(path: &Path) -> Result<Vec<u8>> {
    let unread = |cause| Failure::file("read", path, &cause);
    let reader: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        Some(text) if text.starts_with(['@', '[']) && !path.exists() => return Ok(text.into()),
        _ => Box::new(File::open(path).map_err(unread)?),
    };
    let mut bytes = Vec::new();
    match reader.take(MOST_INPUT_BYTES + 1).read_to_end(&mut bytes).map_err(unread)? as u64 {
        ..=MOST_INPUT_BYTES => Ok(bytes),
        _ => Err(Failure::new(format!("{} is over the limit of 256 MiB", shown_path(path)))),
    }
}

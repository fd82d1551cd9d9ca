//! `ladders check`

mod build;
mod hunt;
mod language;
mod limits;
mod process;
mod report;
mod solution;
mod source;
mod verdict;

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use ladders::Judge;
use ladders::generate::Generator;

use self::build::{Launch, Workshop};
use self::hunt::{Finding, Hunt, OPENING, PROGRESS_STEPS, Tried};
use self::limits::Limits;
use self::report::Report;
use self::solution::Solution;
use self::source::{Form, Source};
use self::verdict::{Fault, Verdict};
use crate::failure::{Failure, Result, Status};
use crate::input::judge_parser;
use crate::output::{harmless, progress_bar, shown_path, stdout, write_file};

/// The default time limit for a large input when the language is not known.
const COMMAND_SECONDS: u64 = 15;

#[derive(clap::Args)]
#[command(after_help = "The solution runs with your own rights. This is no sandbox.")]
pub struct Check {
    /// The solution as you would submit it: .py, .cpp, .java, .js, .rs or .c
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,

    /// The judge it is for [default: go by the function's name]
    #[arg(long, value_parser = judge_parser())]
    judge: Option<Judge>,

    /// Run this whole program instead of a file; quotes work, but no shell is involved
    #[arg(long, value_name = "CMD", conflicts_with_all = ["file", "form"], requires = "judge")]
    command: Option<String>,

    /// What the file holds [default: recognise it]
    #[arg(long)]
    form: Option<Form>,

    /// Each seed gives other boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many small boards to try before the largest [default: four seconds' worth]
    #[arg(long, value_name = "N")]
    boards: Option<usize>,

    /// Leave out boards that the judge allows but may never try, such as a jump from the goal
    #[arg(long)]
    skip_odd: bool,

    /// Save the failing input in this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print one JSON object, with `verdict` and on a failure `input`, `expected`, `got`, `matches`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let source = self.file.as_deref().map(Source::read).transpose()?;
        let (judge, form) = match (&source, self.judge) {
            (Some(source), judge) => source.settle(judge, self.form)?,
            (None, Some(judge)) => (judge, Form::Program),
            (None, None) => unreachable!("--command requires --judge"),
        };
        let generator = Generator::new(judge, self.seed);
        let outcome = self.examine(&generator, judge, form, source.as_ref());
        process::signals::obey();
        let (tried, finding) = outcome?;

        let is_function = form == Form::Function;
        let subject = match &source {
            Some(source) => {
                let form = if is_function { "function" } else { "program" };
                format!(
                    "{}, a {} {form} for {judge}",
                    shown_path(&source.path),
                    source.language.name
                )
            }
            None => format!("`{}` for {judge}", harmless(self.command.as_deref().unwrap_or(""))),
        };
        let (seed, repeat) = (self.seed, self.repeat(judge, &tried));
        let report = Report {
            generator: &generator,
            judge,
            seed,
            subject,
            is_function,
            repeat,
            tried,
            finding,
        };
        let text = if self.json { format!("{}\n", report.to_json()) } else { report.to_text() };
        let printed = stdout().write_all(text.as_bytes()).map_err(Failure::from);
        if let Some((path, input)) = self.output.as_ref().zip(report.input()) {
            write_file(path, input.as_bytes(), self.file.as_deref())?;
        }
        match printed {
            // A failing solution must not look like a pass to `ladders check ... | head`.
            Ok(()) | Err(Failure::ClosedPipe) if report.finding.is_some() => Ok(Status::Fault),
            printed => printed.map(|()| Status::Done),
        }
    }

    /// By the time this returns, every process has ended and the scratch folder is gone.
    fn examine(
        &self,
        generator: &Generator,
        judge: Judge,
        form: Form,
        source: Option<&Source>,
    ) -> Result<(Tried, Option<Finding>)> {
        let stack = process::prepare(self.limits.stack());
        let no_folder = |cause| Failure::file("make a folder in", &std::env::temp_dir(), &cause);
        let scratch = tempfile::Builder::new().prefix("ladders-").tempdir().map_err(no_folder)?;
        let folder = &path::absolute(scratch.path()).map_err(no_folder)?;
        let progress = progress_bar(PROGRESS_STEPS).with_message("compiling");
        if !progress.is_hidden() {
            progress.enable_steady_tick(Duration::from_millis(100));
        }

        let function =
            source.filter(|_| form == Form::Function).and_then(|source| source.function(judge));
        let launch = match source {
            None => self.launch_of_command()?,
            Some(source) => {
                let memory = self.limits.memory();
                match (source.language.build)(&Workshop {
                    source,
                    judge,
                    function,
                    folder,
                    memory,
                    stack,
                })? {
                    Ok(launch) => launch,
                    Err(complaint) => {
                        let fault = Fault::new(Verdict::CompileError, "", complaint);
                        return Ok((Tried::default(), Some(Finding::new(Vec::new(), fault))));
                    }
                }
            }
        };
        let seconds = source.map_or(COMMAND_SECONDS, |source| source.language.seconds);
        let solution = Solution {
            generator,
            judge,
            function,
            launch,
            limits: &self.limits,
            large_time: Duration::from_secs(seconds),
            folder,
            runs_in_folder: source.is_some(),
            state: Default::default(),
        };
        let (boards, skips_odd, tried) = (self.boards, self.skip_odd, Tried::default());
        let mut hunt = Hunt { solution, boards, skips_odd, progress: &progress, tried };
        let finding = hunt.run()?;
        Ok((hunt.tried, finding))
    }

    fn launch_of_command(&self) -> Result<Launch> {
        let command = self.command.as_deref().unwrap_or_default();
        // The path of a program is one word, even with spaces or backslashes in it.
        let is_path = command.contains(path::is_separator) && Path::new(command).is_file();
        let words = if is_path { Some(vec![command.to_owned()]) } else { shlex::split(command) };
        let Some((program, arguments)) = words.as_deref().and_then(<[String]>::split_first) else {
            return Err(Failure::new("--command is empty, or has a quote that is not closed")
                .with_help("for example: --command 'python3 \"my solution.py\"'"));
        };
        let is_operator =
            |word: &&String| ["|", "||", "&&", ";", "<", ">"].contains(&word.as_str());
        if let Some(operator) = arguments.iter().find(is_operator) {
            return Err(Failure::new(format!("--command has `{operator}`, but no shell runs it"))
                .with_help("to use one, write --command \"sh -c '...'\""));
        }
        Ok(Launch::new(program, arguments))
    }

    fn repeat(&self, judge: Judge, tried: &Tried) -> String {
        let mut words = ["ladders", "check", "--judge", judge.name()].map(str::to_owned).to_vec();
        words.extend(["--seed".to_owned(), self.seed.to_string()]);
        // On a slower day, the time might run out before that board is reached.
        if tried.small > OPENING || self.boards.is_some() {
            words.extend(["--boards".to_owned(), tried.small.to_string()]);
        }
        words.extend(self.skip_odd.then(|| "--skip-odd".to_owned()));
        words.extend(
            self.form
                .iter()
                .flat_map(|form| ["--form".to_owned(), format!("{form:?}").to_lowercase()]),
        );
        words.extend(self.limits.flags());
        words.extend(
            self.command.iter().flat_map(|command| ["--command".to_owned(), command.clone()]),
        );
        if let Some(file) = self.file.as_ref().map(|file| file.to_string_lossy()) {
            words.push(format!("{}{file}", if file.starts_with('-') { "./" } else { "" }));
        }
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}

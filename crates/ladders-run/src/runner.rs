//! Holds a check: builds the solution as the jobs need it, and runs them side by side.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Instant;
use std::{env, fs, io, thread};

use ladders_check::report::Report;
use ladders_check::{Call, Check, Form, Job, Reply, Settings, Step, Stop, StopKind};

use crate::build::{Answers, Build, Shared};
use crate::confine::{Confinement, Reach};
use crate::error::{Error, Result};
use crate::home::Home;
use crate::launch::{Built, Launch, Unbuilt};
use crate::scratch::Scratch;
use crate::solution::{Code, Solution};
use crate::source::Source;
use crate::worker::Worker;
use crate::{process, signals};

/// Each may use all the memory that a solution is allowed.
const MOST_WORKERS: usize = 4;
const MOST_CHECKS: usize = 8;
const MOST_STACK: u64 = 256 << 20;

/// The usual time limit for a large input when the language is not known.
const COMMAND_SECONDS: f64 = 15.0;

#[derive(Clone)]
pub struct Limits {
    /// These two are in bytes.
    pub memory: u64,
    pub output: u64,
    pub confinement: Confinement,
}

/// What a build depends on: its text, the function, and whether the job is large, lenient and has
/// candidates.
type Variant = (Option<String>, Option<Call>, [bool; 3]);

/// What a check has to say while it runs.
pub enum Progress {
    /// The share that is done, and what is going on.
    Doing(f64, String),
    /// The search for a fix begins, and this is all that is known without one.
    Verdict(Box<Report>),
}

/// What the checks of one command share.
pub(crate) struct Host<'a> {
    pub limits: &'a Limits,
    /// How many jobs of one check run at once.
    workers: usize,
    /// In bytes: the stack that a solution should have, and the one that it inherits.
    stack: u64,
    inherited_stack: u64,
    answers: Answers,
}

struct Runner<'a> {
    host: &'a Host<'a>,
    solution: &'a Solution,
    /// Where it is built. Its runs may only read there.
    folder: PathBuf,
    workers: Vec<Worker>,
    builds: HashMap<Variant, Result<Arc<Launch>, Stop>>,
    /// The texts that have been built. Each has a folder of its own.
    sources: Vec<String>,
    shared: Shared,
}

/// By the time this returns, every process has ended and the scratch folder is gone.
///
/// # Errors
///
/// The solution's judge cannot be told, or something that it needs is not on this machine.
pub fn check(
    solution: &Solution,
    settings: Settings,
    limits: &Limits,
    progress: impl FnMut(Progress),
) -> Result<Report> {
    Host::new(limits).check(solution, settings, progress)
}

impl<'a> Host<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        // Less than all the memory, so that endless recursion shows as what it is.
        let stack = (limits.memory / 2).min(MOST_STACK);
        let workers = cores().min(MOST_WORKERS);
        let inherited_stack = process::prepare(stack);
        Self { limits, workers, stack, inherited_stack, answers: Answers::default() }
    }

    /// Shares the cores among up to `checks` at once, and says how many that is.
    pub fn share_cores(&mut self, checks: usize) -> usize {
        // An unconfined program may leave its group, and would then be counted against another.
        let is_apart = matches!(self.limits.confinement, Confinement::Helper(_));
        let at_once = if is_apart { checks.clamp(1, cores().min(MOST_CHECKS)) } else { 1 };
        self.workers = self.workers.min(cores() / at_once);
        at_once
    }

    pub fn check(
        &self,
        solution: &Solution,
        mut settings: Settings,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report> {
        let _held = signals::hold();
        let scratch = Scratch::new(&env::temp_dir()).map_err(no_folder)?;
        let mut runner = Runner::new(solution, &scratch, self).map_err(no_folder)?;
        settings.large_time_limit =
            solution.code().map_or(COMMAND_SECONDS, |it| it.language.seconds);
        let mut check = Check::new(solution.submission(), settings);
        let result = loop {
            match check.step() {
                Ok(Step::Run(jobs)) => {
                    let (share, doing) = check.progress();
                    if let Some(mut report) = check.take_verdict() {
                        solution.refuse_unreachable_input(Ok(&report))?;
                        report.notes.extend(runner.notes(&report));
                        progress(Progress::Verdict(report.into()));
                    }
                    progress(Progress::Doing(share, doing));
                    let (replies, seconds) = runner.run(&jobs)?;
                    check.answer(replies, seconds);
                }
                Ok(Step::Done(report)) => break Ok(*report),
                Err(error) => break Err(error),
            }
        };
        solution.refuse_unreachable_input(result.as_ref())?;
        let mut report = result?;
        report.notes.extend(runner.notes(&report));
        Ok(report)
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, Into::into)
}

fn no_folder(cause: io::Error) -> Error {
    Error::file("make a folder in", &env::temp_dir(), &cause)
}

impl<'a> Runner<'a> {
    fn new(solution: &'a Solution, scratch: &Scratch, host: &'a Host) -> io::Result<Self> {
        let limits = host.limits;
        let Limits { memory, output, .. } = *limits;
        let [folder, empty] = ["build", "empty"].map(|name| scratch.path().join(name));
        [&folder, &empty].into_iter().try_for_each(fs::create_dir)?;
        let code = solution.code();
        let mut reach = Reach::new(limits.confinement.clone(), code.map(|it| it.source.folder()));
        reach.allow([folder.clone()]);
        let data = code.map(|code| code.data.clone()).unwrap_or_default();
        let start = if code.is_some() { None } else { Some(env::current_dir()?) };
        let worker = |index| {
            let home = Home::new(scratch.path().join(format!("run-{index}")), data.clone())?;
            Ok(Worker::new(home, start.clone(), memory, output))
        };
        // An unconfined command's runs share the user's folder, and might get in each other's way.
        let is_apart = code.is_some() || matches!(limits.confinement, Confinement::Helper(_));
        let count = if is_apart { host.workers } else { 1 };
        Ok(Self {
            host,
            solution,
            folder,
            workers: (0..count).map(worker).collect::<io::Result<_>>()?,
            builds: HashMap::new(),
            sources: Vec::new(),
            shared: Shared::new(reach, empty, host.answers.clone()),
        })
    }

    /// What the user should know of how it was run.
    fn notes(&self, report: &Report) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(Code { source, parts, data, .. }) = self.solution.code() {
            notes.extend(source.notes.clone());
            notes.extend(report.failure().and_then(|failure| parts.note(&failure.complaint)));
            if report.form == Form::Program {
                notes.extend(data.note());
            }
        }
        let mut add = |note: &str| notes.push(note.to_owned());
        if self.shared.has_sanitizer == Some(false) {
            add(
                "AddressSanitizer does not work with this compiler, so going outside a plain array \
                 may pass unseen.",
            );
        }
        if self.host.limits.confinement == Confinement::Unavailable {
            add("It ran with all your rights, since this system offers no way to confine it.");
        }
        notes
    }

    /// The replies, and the seconds that they took apart from building.
    fn run(&mut self, jobs: &[Job]) -> Result<(Vec<Reply>, f64)> {
        let began = Instant::now();
        let launches: Vec<_> = jobs.iter().map(|job| self.built(job)).collect::<Result<_>>()?;
        let build_seconds = began.elapsed().as_secs_f64();
        let began = Instant::now();
        let mut replies = vec![Reply::default(); jobs.len()];
        let waiting = Mutex::new(jobs.iter().zip(&launches).zip(&mut replies));
        let work = |worker: &mut Worker| -> Result<()> {
            let next = || waiting.lock().ok()?.next();
            while let Some(((job, launch), reply)) = next() {
                match launch {
                    Ok(launch) => *reply = worker.run(job, launch, &self.shared.reach)?,
                    Err(stop) => reply.stop = Some(stop.clone()),
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = self
                .workers
                .iter_mut()
                .take(jobs.len())
                .map(|worker| scope.spawn(|| work(worker)))
                .collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().expect("a worker does not panic"))
        })?;
        replies.iter_mut().take(1).for_each(|reply| reply.build_seconds = build_seconds);
        // What an edit breaks is the edit's fault.
        let is_own = |(job, _): &(&Job, _)| job.source.is_none() && !job.has_candidates;
        for (job, reply) in jobs.iter().zip(&replies).filter(is_own) {
            reply.stop.iter().try_for_each(|stop| self.blame_the_machine(job, stop))?;
        }
        Ok((replies, began.elapsed().as_secs_f64()))
    }

    fn built(&mut self, job: &Job) -> Result<Result<Arc<Launch>, Stop>> {
        let key = (
            job.source.clone(),
            job.call.clone(),
            [job.is_large, job.is_lenient, job.has_candidates],
        );
        if !self.builds.contains_key(&key) {
            let built = match self.solution {
                Solution::Command(command) => Ok(command.launch(&mut self.shared.reach)?),
                Solution::File(code) => self.build(code, job),
            };
            let built = match built {
                Ok(launch) => Ok(Arc::new(launch)),
                Err(Unbuilt::Stop(stop)) => Err(stop),
                Err(Unbuilt::Error(error)) => return Err(error),
            };
            self.builds.insert(key.clone(), built);
        }
        Ok(self.builds[&key].clone())
    }

    fn build(&mut self, code: &Code, job: &Job) -> Built {
        let own = &code.source;
        let other =
            job.source.as_ref().map(|text| Source::new(&own.path, own.syntax, text.clone()));
        let source = other.as_ref().unwrap_or(own);
        let known = self.sources.iter().position(|text| *text == source.text);
        let folder = self.folder.join(known.unwrap_or(self.sources.len()).to_string());
        if known.is_none() {
            self.sources.push(source.text.clone());
            fs::create_dir(&folder).map_err(no_folder)?;
        }
        let launch = code.language.build(&mut Build {
            language: code.language.name,
            source,
            parts: &code.parts,
            call: job.call.as_ref(),
            is_large: job.is_large,
            is_lenient: job.is_lenient,
            has_candidates: job.has_candidates,
            has_edits: job.has_edits,
            folder: &folder,
            memory: self.host.limits.memory,
            stack: self.host.stack,
            inherited_stack: self.host.inherited_stack,
            shared: &mut self.shared,
        })?;
        // A program may look for its input beside its own file. The links come last, and have
        // endings that no file of ours has, so that we never write through one.
        #[cfg(unix)]
        for name in code.data.plain_names() {
            _ = std::os::unix::fs::symlink("/dev/stdin", folder.join(name));
        }
        Ok(launch)
    }

    /// What this machine lacks is never the solution's fault.
    fn blame_the_machine(&self, job: &Job, stop: &Stop) -> Result<()> {
        let Some(code) = self.solution.code() else { return Ok(()) };
        if stop.kind == StopKind::Stack
            && job.is_large
            && code.language.inherits_stack
            && self.host.inherited_stack < self.host.stack
        {
            let message = format!(
                "it recurses more deeply than the {} MiB stack of this system allows",
                self.host.inherited_stack >> 20
            );
            return Err(Error::cannot(message, "check it on Linux, or search with a queue"));
        }
        for (signs, help) in code.language.lacks {
            if let Some(line) = stop
                .message
                .lines()
                .find(|line| signs.iter().any(|sign| line.replace(['‘', '’'], "'").contains(sign)))
            {
                return Err(Error::cannot(
                    format!("it needs something that is not here: {}", line.trim()),
                    *help,
                ));
            }
        }
        Ok(())
    }
}

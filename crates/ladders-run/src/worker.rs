//! Runs jobs one after another, in a folder of its own.
//!
//! A whole program is started for each input, which it gets as a file on standard input. A function
//! lives in a harness, which takes the arguments of one call a line, as a JSON array. It replies:
//!
//! | reply | when |
//! |---|---|
//! | `ready`, or `missing` if the function cannot be called so | once it has loaded the solution |
//! | `called` | it has read the arguments, and the solution's time begins |
//! | `answer SECONDS BYTES TEXT` | the processor time, the memory (0 if not known), and what it returned |
//! | `invalid` | in place of `ready`, with the syntax error on standard error |
//! | `lacks TEXT` | at any time: what has to be installed |
//!
//! A reply is a line that begins with [`MARK`], so debug prints cannot be taken for one.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use ladders_check::{Job, Reply, Stop, StopKind};

use crate::confine::Reach;
use crate::error::{Error, Result};
use crate::excerpt::Excerpt;
use crate::home::Home;
use crate::launch::Launch;
use crate::process::{Allowance, End, Process};
use crate::stop::stop;

const MARK: &[u8] = b"\x01ladders:";

/// For a harness to load the solution, or to read a board.
const STARTING: Duration = Duration::from_secs(10);

/// What a virtual machine gets beside the solution's own memory, and for its first call.
const RUNTIME_MEMORY: u64 = 128 << 20;
const WARMING_UP: Duration = Duration::from_millis(250);

/// No input holds this many boards, so later words are not kept.
const MOST_WORDS: usize = 2000;

/// Judges forgive leaks and mismatched deletes. An abort is handled so that its line is shown.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:quarantine_size_mb=16:malloc_context_size=0:print_legend=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0";

pub struct Worker {
    home: Home,
    /// A command starts where the user is, since it may name files there.
    start: PathBuf,
    /// In bytes.
    memory: u64,
    output: u64,
    /// A harness that later jobs of the same build may use.
    kept: Option<(Arc<Launch>, Process)>,
}

/// A harness in the middle of a job.
struct Calls<'a> {
    worker: &'a Worker,
    launch: &'a Launch,
    harness: Process,
    printed: Excerpt,
}

impl Worker {
    pub fn new(home: Home, start: Option<PathBuf>, memory: u64, output: u64) -> Self {
        Self { start: start.unwrap_or_else(|| home.start()), home, memory, output, kept: None }
    }

    pub fn run(&mut self, job: &Job, launch: &Arc<Launch>, reach: &Reach) -> Result<Reply> {
        // The sanitizer's own work is not held against the solution.
        let time = Duration::from_secs_f64(job.seconds) * if launch.is_sanitized { 2 } else { 1 };
        if !has_harness(job) {
            return self.run_program(job, launch, reach, time);
        }
        let kept = self.kept.take_if(|kept| !job.is_fresh && Arc::ptr_eq(&kept.0, launch));
        let is_new = kept.is_none();
        let harness = kept.map_or_else(|| self.spawn(job, launch, reach), |kept| Ok(kept.1))?;
        let mut calls = Calls { worker: self, launch, harness, printed: Excerpt::default() };
        let mut reply = Reply::default();
        reply.stop = calls.make(job, time, is_new, &mut reply)?.err();
        let Calls { mut harness, mut printed, .. } = calls;
        if job.weighs && reply.bytes.is_none() {
            reply.bytes = harness.peak_memory();
        }
        if job.is_fresh {
            harness.finish();
        }
        reply.printed = printed.take() + &harness.stderr.take();
        if !job.is_fresh && reply.stop.is_none() {
            self.kept = Some((Arc::clone(launch), harness));
        }
        Ok(reply)
    }

    fn allowance(&self, time: Duration, launch: &Launch) -> Allowance {
        Allowance {
            time,
            memory: self.memory + if launch.is_virtual { RUNTIME_MEMORY } else { 0 },
            output: self.output,
        }
    }

    fn spawn(&self, job: &Job, launch: &Launch, reach: &Reach) -> Result<Process> {
        let home = self.home.path();
        let input = if has_harness(job) { String::new() } else { job.inputs.concat() };
        let input =
            self.home.set_out(&input).map_err(|cause| Error::file("write", home, &cause))?;
        let mut command = reach.command(&launch.program, &[home]);
        if job.weighs {
            command.args(launch.weighing).env("LADDERS_WEIGHS", "1");
        }
        if job.has_candidates {
            command.env("LADDERS_HAS_CANDIDATES", "1");
        }
        command.args(&launch.arguments).current_dir(&self.start);
        command.env("OUTPUT_PATH", self.home.answers()).env("PYTHONIOENCODING", "utf-8");
        // Finding the lines of a crash is slow, and only a run that may be shown needs them.
        let may_be_shown = job.is_fresh && job.seconds >= 0.2;
        command.env(
            "ASAN_OPTIONS",
            format!("{SANITIZER_OPTIONS}:symbolize={}", u8::from(may_be_shown)),
        );
        let stdin = if has_harness(job) { Stdio::piped() } else { input.into() };
        Process::spawn(&mut command, stdin, home)
            .map_err(|cause| Error::file("run", Path::new(&launch.program), &cause))
    }

    fn run_program(
        &self,
        job: &Job,
        launch: &Launch,
        reach: &Reach,
        time: Duration,
    ) -> Result<Reply> {
        let mut process = self.spawn(job, launch, reach)?;
        process.is_weighed = job.weighs;
        let allowance = self.allowance(time, launch);
        let answers = self.home.answers();
        let is_flooded = || answers.metadata().is_ok_and(|file| file.len() > allowance.output);
        let end = match process.watch(allowance, |_| is_flooded())? {
            End::Replied => End::Output,
            end => end,
        };
        let written = self.home.written(!process.stdout.trim_ascii().is_empty(), allowance.output);
        let mut printed = Excerpt::default();
        printed.add(&process.stdout);
        printed.add(&written);
        let (printed, stderr) = (printed.take(), process.stderr.take());
        if !matches!(end, End::Exited(status) if status.success()) {
            return Ok(Reply {
                stop: Some(stop(end, allowance, self.memory, &stderr, launch)),
                printed,
                ..Reply::default()
            });
        }
        let words =
            String::from_utf8_lossy(if written.is_empty() { &process.stdout } else { &written });
        Ok(Reply {
            answers: words.split_whitespace().take(MOST_WORDS).map(str::to_owned).collect(),
            printed: printed + &stderr,
            seconds: process.time.as_secs_f64(),
            work_seconds: Some(process.work.unwrap_or(process.time).as_secs_f64()),
            bytes: process.peak_memory(),
            ..Reply::default()
        })
    }
}

impl Calls<'_> {
    fn make(
        &mut self,
        job: &Job,
        time: Duration,
        is_new: bool,
        reply: &mut Reply,
    ) -> Result<Result<(), Stop>> {
        if is_new {
            if let Err(stop) = self.next(STARTING + time)? {
                return Ok(Err(stop));
            }
            // That was the author's own demonstration.
            (self.printed, self.harness.stderr) = Default::default();
        }
        self.harness.send((job.inputs.join("\n") + "\n").into_bytes());
        for index in 0..job.inputs.len() {
            let is_cold = is_new && index == 0 && self.launch.is_virtual;
            let answer = match self.next(STARTING + time)? {
                Ok(_) => self.next(time + if is_cold { WARMING_UP } else { Duration::ZERO })?,
                stopped => stopped,
            };
            let answer = match answer {
                Ok(answer) => answer,
                Err(stop) => return Ok(Err(stop)),
            };
            let mut parts = answer.splitn(4, ' ').skip(1);
            let work = parts.next().and_then(|seconds| seconds.parse::<f64>().ok());
            reply.work_seconds = work.into_iter().chain(reply.work_seconds).reduce(f64::min);
            reply.bytes = reply
                .bytes
                .max(parts.next().and_then(|bytes| bytes.parse().ok()).filter(|&bytes| bytes > 0));
            reply.answers.push(parts.next().unwrap_or_default().to_owned());
            reply.seconds =
                reply.seconds.max(self.harness.time.as_secs_f64()).max(work.unwrap_or(0.0));
        }
        Ok(Ok(()))
    }

    /// The next reply, unless that or the process's end is a stop.
    fn next(&mut self, time: Duration) -> Result<Result<String, Stop>> {
        let (allowance, mut reply) = (self.worker.allowance(time, self.launch), None);
        let end = self.harness.watch(allowance, |stdout| {
            reply = take_reply(stdout, &mut self.printed);
            reply.is_some()
        })?;
        // It may have replied in its last moment.
        if reply.is_none() && matches!(end, End::Exited(_)) {
            reply = take_reply(&mut self.harness.stdout, &mut self.printed);
        }
        let kind = match reply.as_deref() {
            None => {
                self.printed.add(&std::mem::take(&mut self.harness.stdout));
                return Ok(Err(stop(
                    end,
                    allowance,
                    self.worker.memory,
                    &self.harness.stderr.take(),
                    self.launch,
                )));
            }
            Some("missing") => StopKind::Missing,
            Some("invalid") => StopKind::Compile,
            Some(reply) => {
                return match reply.strip_prefix("lacks ").and_then(|lack| lack.split_once("; ")) {
                    Some((what, help)) => Err(Error::cannot(what, help)),
                    None => Ok(Ok(reply.to_owned())),
                };
            }
        };
        self.harness.finish();
        let said = self.launch.reworded(&self.harness.stderr.take());
        let message = if kind == StopKind::Compile { said } else { String::new() };
        Ok(Err(Stop::new(kind, "", message)))
    }
}

fn has_harness(job: &Job) -> bool {
    job.call.is_some() || job.has_candidates
}

/// Removes the first whole reply, and moves the debug prints before it to `printed`.
fn take_reply(stdout: &mut Vec<u8>, printed: &mut Excerpt) -> Option<String> {
    let start = stdout.windows(MARK.len()).position(|bytes| bytes == MARK);
    // The end may be the beginning of a mark.
    printed
        .add(stdout.drain(..start.unwrap_or(stdout.len().saturating_sub(MARK.len()))).as_slice());
    let end = start.and(stdout.iter().position(|&byte| byte == b'\n'))?;
    Some(String::from_utf8_lossy(&stdout.drain(..=end).as_slice()[MARK.len()..]).trim().to_owned())
}

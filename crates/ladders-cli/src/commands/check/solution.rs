//! Puts boards to a solution that has been built.
//!
//! A whole program is started for each input, which it gets as a file on standard input. A function
//! lives in a harness that takes one board a line: its size, the height and width of its table, and
//! the cells. The harness replies `ready` once, then `called` and the answer for each board. A reply
//! begins with [`MARK`], so debug prints on the same stream cannot be taken for one.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use ladders::Judge;
use ladders::generate::{Case, Generator};

use super::build::Launch;
use super::limits::{Limits, is_large};
use super::process::{End, Process};
use super::verdict::{Fault, Run, Verdict};
use crate::failure::{Failure, Result};

const MARK: &[u8] = b"\x01ladders:";

/// For a harness to load the solution or to read a board, and for a program's very first run.
const STARTING: Duration = Duration::from_secs(5);

/// How many of a program's words are kept beyond one a board.
const EXTRA_WORDS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Stops a small input once it takes far longer than usual. That is only a suspicion, but an
    /// endless loop is found and shrunk in a fraction of the time.
    Hurried,
    Patient,
}

pub struct Solution<'a> {
    pub generator: &'a Generator,
    pub judge: Judge,
    /// The function to call, unless it is a whole program.
    pub function: Option<&'static str>,
    pub launch: Launch,
    pub limits: &'a Limits,
    /// The default time limit for a large input.
    pub large_time: Duration,
    pub folder: &'a Path,
    /// A `--command` runs where the user is, since it may name files there.
    pub runs_in_folder: bool,
    pub state: State,
}

#[derive(Default)]
pub struct State {
    harness: Option<Process>,
    /// The least that a run has taken, which for a program is its time to start.
    quickest: Option<Duration>,
    pub slowest: Duration,
}

impl Solution<'_> {
    /// Makes the next call begin in a new process.
    pub fn restart(&mut self) {
        self.state.harness = None;
    }

    /// Runs `cases` in a process that has seen no other board.
    pub fn afresh(&mut self, cases: &[Case], pace: Pace) -> Result<Option<Fault>> {
        self.restart();
        Ok(self.run(cases, pace)?.judged(cases))
    }

    pub fn run(&mut self, cases: &[Case], pace: Pace) -> Result<Run> {
        let time = self.time_limit(is_large(cases), pace);
        if self.function.is_none() {
            return self.run_program(cases, time);
        }
        let mut run = Run::default();
        for (index, case) in cases.iter().enumerate() {
            match self.call(case, time)? {
                Ok(answer) => run.answers.push(answer),
                Err(fault) => {
                    return Ok(Run { fault: Some(Fault { case: Some(index), ..fault }), ..run });
                }
            }
        }
        Ok(run)
    }

    fn time_limit(&self, is_large: bool, pace: Pace) -> Duration {
        let start_up = match self.function {
            Some(_) => Some(Duration::ZERO),
            None => self.state.quickest,
        };
        let default = match self.function {
            _ if is_large => self.large_time + start_up.unwrap_or_default(),
            Some(_) => Duration::from_secs(1),
            None => start_up.map_or(STARTING, |start_up| Duration::from_secs(2) + 2 * start_up),
        };
        let limit = self.limits.time_limit.unwrap_or(default);
        match start_up.filter(|_| pace == Pace::Hurried && !is_large) {
            Some(start_up) => limit.min(Duration::from_millis(60) + 4 * start_up),
            None => limit,
        }
    }

    fn spawn(&self, is_large: bool, stdin: Stdio) -> Result<Process> {
        let Launch { program, arguments, .. } = &self.launch;
        let mut command = Command::new(program);
        command.args(&arguments[usize::from(is_large)]).env("TMPDIR", self.folder);
        // HackerRank's templates write their answers to this file.
        command.env("OUTPUT_PATH", self.folder.join("answers.txt"));
        if self.runs_in_folder {
            command.current_dir(self.folder);
        }
        Process::spawn(&mut command, stdin).map_err(|cause| {
            let failure = Failure::file("run", Path::new(program), &cause);
            failure.with_help("it must be a program on PATH, or a path to one such as ./my-program")
        })
    }

    fn fault(&self, end: End, time: Duration, process: &Process) -> Fault {
        let stderr = self.launch.reworded(&process.stderr());
        Fault::of(end, self.limits.allowance(time, 0), self.limits.memory(), stderr)
    }

    fn note_time(&mut self, time: Duration) {
        self.state.quickest = Some(self.state.quickest.map_or(time, |least| least.min(time)));
        self.state.slowest = self.state.slowest.max(time);
    }

    fn run_program(&mut self, cases: &[Case], time: Duration) -> Result<Run> {
        let (input, answers) = (self.folder.join("cases.txt"), self.folder.join("answers.txt"));
        let stdin = fs::write(&input, self.generator.input(cases))
            .and_then(|()| File::open(&input))
            .map_err(|cause| Failure::file("write", &input, &cause))?;
        _ = fs::remove_file(&answers);
        let mut process = self.spawn(is_large(cases), stdin.into())?;
        let allowance = self.limits.allowance(time, self.launch.extra_memory);
        let is_flooded = || fs::metadata(&answers).is_ok_and(|file| file.len() > allowance.output);
        let end = match process.watch(allowance, |_| is_flooded())? {
            End::Replied => End::Output,
            end => end,
        };
        if !matches!(end, End::Exited(status) if status.success()) {
            return Ok(Run { answers: Vec::new(), fault: Some(self.fault(end, time, &process)) });
        }
        self.note_time(process.time);
        let mut printed = Vec::new();
        _ = File::open(&answers)
            .and_then(|file| file.take(allowance.output).read_to_end(&mut printed));
        let printed =
            String::from_utf8_lossy(if printed.is_empty() { &process.stdout } else { &printed });
        let words = printed.split_whitespace().take(cases.len() + EXTRA_WORDS);
        Ok(Run { answers: words.map(str::to_owned).collect(), fault: None })
    }

    fn call(&mut self, case: &Case, time: Duration) -> Result<Result<String, Fault>> {
        let cases = std::slice::from_ref(case);
        let overhead = STARTING + self.time_limit(is_large(cases), Pace::Patient);
        let mut harness = match self.state.harness.take() {
            Some(harness) => harness,
            None => {
                let mut harness = self.spawn(is_large(cases), Stdio::piped())?;
                match self.reply(&mut harness, overhead)? {
                    Ok(reply) if reply == "ready" => harness,
                    Ok(_) => return Ok(Err(self.missing_function())),
                    Err(fault) => return Ok(Err(fault)),
                }
            }
        };
        harness.send(self.request(case).into_bytes());
        let mut reply = self.reply(&mut harness, overhead)?;
        if reply.is_ok() {
            reply = self.reply(&mut harness, time)?;
        }
        if reply.is_ok() {
            self.note_time(harness.time);
            self.state.harness = Some(harness);
        }
        Ok(reply)
    }

    fn reply(&self, harness: &mut Process, time: Duration) -> Result<Result<String, Fault>> {
        let mut reply = None;
        let end =
            harness.watch(self.limits.allowance(time, self.launch.extra_memory), |stdout| {
                reply = take_reply(stdout);
                reply.is_some()
            })?;
        // It may have replied in its last moment.
        let last_words =
            || matches!(end, End::Exited(_)).then(|| take_reply(&mut harness.stdout))?;
        Ok(reply.or_else(last_words).ok_or_else(|| self.fault(end, time, harness)))
    }

    fn missing_function(&self) -> Fault {
        let parameters = if self.judge == Judge::LUDO { "connections, n" } else { "board" };
        let name = self.function.unwrap_or_default();
        let message = format!("there is no function {name}({parameters}) for the judge to call");
        Fault::new(Verdict::CompileError, "", message)
    }

    fn request(&self, case: &Case) -> String {
        let size = case.board().size();
        if self.judge == Judge::LUDO {
            let mut line = format!("{size} {} 2", case.jumps().len());
            for jump in case.jumps() {
                _ = write!(line, " {} {}", jump.start(), jump.end());
            }
            return line + "\n";
        }
        let matrix = self.generator.input(std::slice::from_ref(case));
        let cells = matrix.replace(['[', ']'], "").replace(',', " ");
        format!("{size} {side} {side} {cells}", side = size.isqrt())
    }
}

/// Removes the first whole reply, and the debug prints before it.
fn take_reply(stdout: &mut Vec<u8>) -> Option<String> {
    let Some(start) = stdout.windows(MARK.len()).position(|bytes| bytes == MARK) else {
        // The end may be the beginning of a mark.
        stdout.drain(..stdout.len().saturating_sub(MARK.len()));
        return None;
    };
    let rest = &stdout[start + MARK.len()..];
    let length = rest.iter().position(|&byte| byte == b'\n')?;
    let reply = String::from_utf8_lossy(&rest[..length]).trim().to_owned();
    stdout.drain(..=start + MARK.len() + length);
    Some(reply)
}

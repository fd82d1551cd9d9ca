//! What a language is given to turn a source file into something that can be started.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs};

use ladders_check::Call;

use crate::confine::{Reach, installed_with, on_path};
use crate::error::{Error, Result};
use crate::excerpt::{Excerpt, KEPT};
use crate::launch::Launch;
use crate::process::{Allowance, End, Process};
use crate::source::{Parts, Source};

const COMPILING: Duration = Duration::from_secs(120);
const ANSWERING: Duration = Duration::from_secs(20);

/// A virtual machine takes seconds to overflow a full-size stack, and no small board needs one.
const SMALL_STACK: u64 = 16 << 20;

/// A tool's output, or its complaint.
pub type Ran = Result<String, String>;

/// What toolchains have said of themselves, by question. It holds for every solution.
pub type Answers = Arc<Mutex<HashMap<Vec<OsString>, Option<Ran>>>>;

/// What the builds of one solution share.
pub struct Shared {
    /// It grows by each toolchain that is found.
    pub reach: Reach,
    /// An empty folder, where no file of a solution can speak to a toolchain.
    empty: PathBuf,
    /// A compiler's own cache, which it may write but the solution may not.
    pub cache: Option<PathBuf>,
    answers: Answers,
    /// Runs that are over, by folder and command, so that no work is done twice.
    runs: HashMap<(PathBuf, Vec<OsString>), Option<Ran>>,
    pub has_sanitizer: Option<bool>,
    /// Which of its compiler's dialects was tried last.
    pub dialect: usize,
    pub needs_whole_library: bool,
}

pub struct Build<'a> {
    pub language: &'static str,
    pub source: &'a Source,
    pub parts: &'a Parts,
    /// The function to call, unless it is a whole program.
    pub call: Option<&'a Call>,
    pub is_large: bool,
    pub is_lenient: bool,
    pub has_candidates: bool,
    pub has_edits: bool,
    pub folder: &'a Path,
    /// In bytes: the memory, the stack that it should have, and the stack that it inherits.
    pub memory: u64,
    pub stack: u64,
    pub inherited_stack: u64,
    pub shared: &'a mut Shared,
}

impl Shared {
    pub fn new(reach: Reach, empty: PathBuf, answers: Answers) -> Self {
        let (cache, runs, has_sanitizer, dialect, needs_whole_library) = Default::default();
        Self { reach, empty, cache, answers, runs, has_sanitizer, dialect, needs_whole_library }
    }
}

impl Build<'_> {
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        _ = path.parent().map(fs::create_dir_all);
        // Some file systems wait for the disk when a file is written over.
        _ = fs::remove_file(&path);
        fs::write(&path, text).map_err(|cause| Error::file("write", &path, &cause))?;
        Ok(path)
    }

    /// For when a file has changed, and the same command may do otherwise.
    pub fn forget_runs(&mut self) {
        self.shared.runs.retain(|key, _| key.0 != self.folder);
    }

    pub fn copy_parts(&self) -> Result<()> {
        self.parts.files.iter().try_for_each(|(name, part)| self.write(name, &part.text).map(drop))
    }

    /// A name for the file that `call` gets, apart from those of the solution's other builds.
    pub fn own_name(&self) -> String {
        self.call.map_or("program".to_owned(), |call| format!("call-{}", call.name))
    }

    /// Where a compiler should put its program, and how to start that. It compiles `copy`.
    pub fn binary(&self, copy: &str, variant: &str) -> (String, Launch) {
        let name = format!("{}{variant}{}", self.own_name(), env::consts::EXE_SUFFIX);
        let launch = Launch { program: self.folder.join(&name).into(), ..Launch::default() };
        (name, self.renamed(launch, Path::new(copy)))
    }

    /// Has messages name the user's file in place of `ours`.
    pub fn renamed(&self, mut launch: Launch, ours: &Path) -> Launch {
        let inside = ours.strip_prefix(self.folder).unwrap_or(ours);
        launch.renames.push((self.folder.join("").display().to_string(), String::new()));
        launch.renames.push((inside.display().to_string(), self.source.path.display().to_string()));
        launch
    }

    /// A confined compiler cannot change a file's mode, so this is left to us.
    pub fn make_runnable(&self, program: impl AsRef<Path>) {
        let _path = self.folder.join(program);
        #[cfg(unix)]
        if _path.starts_with(self.folder) {
            _ = fs::set_permissions(_path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        }
    }

    pub fn virtual_stack(&self) -> u64 {
        if self.is_large { self.stack } else { self.stack.min(SMALL_STACK) }
    }

    /// The first of `tools` that answers `question`, and its answer. What was installed with it
    /// becomes readable.
    pub fn find(&mut self, tools: &[&str], question: &[&str]) -> Result<(PathBuf, String)> {
        for tool in tools {
            if let Some(found) = self.ask(tool, question)? {
                return Ok(found);
            }
        }
        Err(self.needs(tools[0]))
    }

    /// `None` if there is no such tool, or only a stand-in that a system or version manager keeps.
    ///
    /// Nothing of the solution takes part, so the tool has the user's rights and settings.
    pub fn ask(&mut self, tool: &str, question: &[&str]) -> Result<Option<(PathBuf, String)>> {
        let Some(tool) = on_path(tool) else { return Ok(None) };
        let mut command = Command::new(&tool);
        command.args(question).current_dir(&self.shared.empty);
        let mut answers = self.shared.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let ran = match answers.entry(words(&command)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(self.output(command, ANSWERING, true)?).clone(),
        };
        let Some(Ok(answer)) = ran else { return Ok(None) };
        self.shared.reach.allow(installed_with(&tool));
        Ok(Some((tool, answer)))
    }

    pub fn needs(&self, tool: &str) -> Error {
        let message =
            format!("{} needs `{tool}`, which is not on PATH or does not run", self.language);
        Error::cannot(message, "install it, and check again")
    }

    /// A runtime that fails with none of the solution to run must not be taken for its fault.
    pub fn must_start(&mut self, tool: &Path, arguments: &[&str]) -> Result<()> {
        self.run(tool, arguments)?.map(drop).map_err(|complaint| {
            let message = format!("{} does not start here: {}", tool.display(), complaint.trim());
            Error::cannot(message, "put another on PATH, or add --unconfined if you trust the code")
        })
    }

    /// Runs a compiler, confined to the build's folder.
    pub fn run(&mut self, tool: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<Ran> {
        self.run_for(COMPILING, tool, arguments)?.ok_or_else(|| {
            Error::cannot(
                format!(
                    "{} needed more than two minutes or 4 GiB, and was stopped",
                    tool.display()
                ),
                "look for a huge initialised array or endless templates",
            )
        })
    }

    /// `None` if it had to be stopped.
    pub fn run_for(
        &mut self,
        time: Duration,
        tool: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Option<Ran>> {
        let writable: Vec<_> =
            [self.folder].into_iter().chain(self.shared.cache.as_deref()).collect();
        let mut command = self.shared.reach.command(tool.as_ref(), &writable);
        // Its words are read, so they must be English.
        command.args(arguments).env("LANGUAGE", "en").env("ASAN_OPTIONS", "detect_leaks=0");
        let key = (self.folder.to_owned(), words(&command));
        if !self.shared.runs.contains_key(&key) {
            let ran = self.output(command, time, false)?;
            self.shared.runs.insert(key.clone(), ran);
        }
        Ok(self.shared.runs[&key].clone())
    }

    fn output(
        &self,
        mut command: Command,
        time: Duration,
        with_stderr: bool,
    ) -> Result<Option<Ran>> {
        let folder = command.get_current_dir().unwrap_or(self.folder).to_owned();
        let mut process = match Process::spawn(&mut command, Stdio::null(), &folder) {
            Ok(process) => process,
            Err(cause) => return Ok(Some(Err(cause.to_string()))),
        };
        // Each complaint of a candidate is needed, and there may be hundreds.
        process.stderr = Excerpt::of(if self.has_edits { 4 << 20 } else { KEPT });
        let end =
            process.watch(Allowance { time, memory: 4 << 30, output: 64 << 20 }, |_| false)?;
        let stdout = String::from_utf8_lossy(&process.stdout).into_owned();
        let stderr = process.stderr.take();
        Ok(match end {
            End::Exited(status) if !status.success() => Some(Err(stderr + &stdout)),
            End::Exited(_) if with_stderr => Some(Ok(stdout + "\n" + &stderr)),
            End::Exited(_) => Some(Ok(stdout)),
            _ => None,
        })
    }
}

fn words(command: &Command) -> Vec<OsString> {
    [command.get_program()].into_iter().chain(command.get_args()).map(Into::into).collect()
}

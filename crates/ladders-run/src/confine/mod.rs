//! Keeps a solution and its compiler away from the user's files, network and processes.
//!
//! Each is started through a helper, which is this program again. The helper confines itself and
//! then becomes the solution, so our own process keeps its rights and the solution never has them.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod helper;
mod readable;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use self::readable::{installed_with, on_path};

/// What a solution may write, and how many processes and threads it may have at once.
pub const MOST_BYTES: u64 = 256 << 20;
pub const MOST_FILES: u64 = 1000;
pub const MOST_THREADS: u64 = 512;

/// The helper's first argument. The rest are the paths to write, the paths to read and the command,
/// with [`NEXT`] between the three.
const AS_HELPER: &str = "--confine";
const NEXT: &str = "--";

/// All of the user's environment that a solution sees.
const ENVIRONMENT: [&str; 9] = [
    "PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "PYENV_VERSION",
    "RBENV_VERSION",
    "RUSTUP_TOOLCHAIN",
    "GOROOT",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// The command that starts this program again.
    Helper(Vec<OsString>),
    /// The system offers none.
    Unavailable,
    /// The user asked for none.
    Lifted,
}

impl Confinement {
    /// Tries `helper`, a command whose arguments reach [`serve_as_helper`].
    pub fn through(helper: Vec<OsString>) -> Self {
        let works = |(program, arguments): (&OsString, &[OsString])| {
            let mut trial = Command::new(program);
            trial.args(arguments).args([AS_HELPER, NEXT, NEXT]);
            trial.stdin(Stdio::null()).output().is_ok_and(|run| run.status.success())
        };
        if cfg!(target_os = "linux") && helper.split_first().is_some_and(works) {
            Self::Helper(helper)
        } else {
            Self::Unavailable
        }
    }
}

/// If `arguments` ask for the helper, this process becomes their program. It returns an exit status
/// only if that fails, or if they name no program.
pub fn serve_as_helper(arguments: &[OsString]) -> Option<u8> {
    let _rest = arguments.strip_prefix(&[AS_HELPER.into()])?;
    #[cfg(target_os = "linux")]
    return Some(helper::serve(_rest));
    #[cfg(not(target_os = "linux"))]
    None
}

/// What the processes of one solution may reach.
#[derive(Clone)]
pub struct Reach {
    confinement: Confinement,
    /// The folder that the solution came from, which may hold other people's.
    origin: Option<PathBuf>,
    readable: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Reach {
    pub fn new(confinement: Confinement, origin: Option<PathBuf>) -> Self {
        let mut reach = Self { confinement, origin, readable: Vec::new(), variables: Vec::new() };
        reach.allow(readable::system());
        reach
    }

    /// Lets these be read, apart from any branch of them that leads to the solution's origin.
    pub fn allow(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let paths = paths.into_iter().flat_map(|path| path.canonicalize());
        for path in paths.flat_map(|path| readable::without(path, self.origin.as_deref())) {
            if !self.readable.iter().any(|known| path.starts_with(known)) {
                self.readable.push(path);
            }
        }
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.retain(|variable| variable.0 != name);
        self.variables.push((name, value.into()));
    }

    /// A command that may write only in these folders. The first is its home, where it starts.
    pub fn command(&self, program: &OsStr, writable: &[&Path]) -> Command {
        let mut command = Command::new(program);
        if let Confinement::Helper(helper) = &self.confinement {
            command = Command::new(&helper[0]);
            command.args(&helper[1..]).arg(AS_HELPER).args(writable).arg(NEXT);
            command.args(&self.readable).arg(NEXT).arg(program);
            let kept = ENVIRONMENT.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            command.env_clear().envs(kept).env("HOME", writable[0]);
            // Node will not start if it is refused OpenSSL's settings, which may lie anywhere.
            command.env("OPENSSL_CONF", "/dev/null");
        }
        command.current_dir(writable[0]).env("TMPDIR", writable[0]);
        command.envs(self.variables.iter().map(|(name, value)| (name, value)));
        command
    }
}

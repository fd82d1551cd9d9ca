//! Writes files so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ladders_run::scratch::Scratch;
use same_file::Handle;

use crate::failure::{Failure, Result};
use crate::output::{extension, shown_path};

/// More symbolic links in a row than this go round in a circle.
const MOST_LINKS: usize = 40;

/// Each kind's ending, and how its bytes begin. A picture can always be drawn again.
const PICTURES: [(&str, &[u8]); 3] = [("svg", b"<"), ("png", b"\x89PNG"), ("pdf", b"%PDF")];

#[derive(Clone, Copy, clap::Args)]
pub struct Saver {
    /// Replace a file that is already there, unless it is an input
    #[arg(long, requires = "output")]
    force: bool,
}

impl Saver {
    /// For a file that is known to hold nothing of a person's.
    pub fn forced_if(self, is_ours: bool) -> Self {
        Self { force: self.force || is_ours }
    }

    /// Writes a whole file or leaves the old one, and never replaces `input`. `-` is standard
    /// output.
    pub fn write(self, path: &Path, contents: &[u8], input: Option<&Path>) -> Result<()> {
        // With no `input` file, standard input may have been redirected from one.
        refuse_to_replace(path, input.unwrap_or(Path::new("/dev/stdin")))?;
        let existing = fs::metadata(path).ok();
        // A stream may have been redirected to the end of a file, which must then be kept.
        let is = |stream: io::Result<Handle>| {
            let handle = || Handle::from_path(path).ok();
            existing.as_ref().is_some_and(|it| it.is_file())
                && stream.is_ok_and(|stream| Some(stream) == handle())
        };
        if path == Path::new("-") || path == Path::new("/dev/stdout") || is(Handle::stdout()) {
            return Ok(io::stdout().write_all(contents)?);
        }
        let failed = |cause: io::Error| Failure::file("write", path, &cause);
        match &existing {
            _ if is(Handle::stderr()) => io::stderr().write_all(contents).map_err(failed),
            Some(existing) if !existing.is_file() => fs::write(path, contents).map_err(failed),
            Some(_) if path.starts_with("/dev") || path.starts_with("/proc") => File::options()
                .append(true)
                .open(path)
                .and_then(|mut file| file.write_all(contents))
                .map_err(failed),
            Some(existing) if existing.permissions().readonly() => {
                Err(Failure::new(format!("{} is read-only", shown_path(path)))
                    .with_help("make it writable, or choose another name for the output"))
            }
            Some(old) if !self.force && would_lose(path, old, contents) && !is_agreed(path) => {
                Err(Failure::new(format!("{} is already there, and was kept", shown_path(path)))
                    .with_help("choose another name for the output, or replace it with --force"))
            }
            _ => {
                // Ctrl-C waits until the temporary file has been renamed or removed.
                let _held = ladders_run::signals::hold();
                replace(&link_target(path).map_err(failed)?, contents, existing).map_err(failed)
            }
        }
    }
}

fn would_lose(path: &Path, old: &fs::Metadata, contents: &[u8]) -> bool {
    let is_picture =
        PICTURES.iter().any(|it| extension(path) == it.0 && contents.starts_with(it.1));
    let is_same =
        || old.len() == contents.len() as u64 && fs::read(path).is_ok_and(|it| it == contents);
    old.len() > 0 && !is_picture && !is_same()
}

fn is_agreed(path: &Path) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    _ = write!(io::stderr(), "{} is already there. Replace it? [y/N] ", shown_path(path));
    let mut answer = String::new();
    _ = io::stdin().read_line(&mut answer);
    ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}

pub fn refuse_to_replace(output: &Path, input: &Path) -> Result<()> {
    if output.is_file()
        && input.is_file()
        && same_file::is_same_file(output, input).unwrap_or(false)
    {
        return Err(Failure::new(format!(
            "{} is the input, and would be lost",
            shown_path(output)
        ))
        .with_help("choose another name for the output"));
    }
    Ok(())
}

/// Through a symbolic link it is the target that is written, even one that is not there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    let last = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last();
    last.filter(|last| !last.is_symlink())
        .ok_or_else(|| io::Error::other("its links go round in a circle"))
}

fn replace(target: &Path, contents: &[u8], existing: Option<fs::Metadata>) -> io::Result<()> {
    let folder = target.parent().filter(|parent| !parent.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::metadata(folder)?;
    let scratch = Scratch::new(folder)?;
    let new = scratch.path().join("new");
    let mut file = File::create_new(&new)?;
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    file.write_all(contents)?;
    file.sync_all()?;
    drop(file);
    fs::rename(new, target)
}

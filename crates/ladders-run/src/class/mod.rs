//! Marks a class, from the course site's download.

mod files;
mod layout;
mod marker;
mod memory;
mod notebook;
mod own_tests;
mod students;
mod work;

use std::env;
use std::path::{Path, PathBuf};

use ladders::generate::Generator;
use ladders_check::class::{Class, Student};
use ladders_check::{Settings, Weights, verify_tests};

pub use self::files::{is_class, zipped};
use self::layout::{Handed, Layout};
use self::marker::Marker;
pub use self::memory::Memory;
pub use self::own_tests::read_tests;
use self::students::mark_all;
use self::work::{Attempt, Work};
use crate::confine::Confinement;
use crate::error::{Error, Result};
use crate::runner::Limits;
use crate::scratch::Scratch;
use crate::signals;

const MOST_STUDENTS: usize = 2000;
const INTERRUPTED: &str = "Not marked yet: the run was interrupted.";

/// A student's row before it has a mark, and the files to try, or why there are none.
type Waiting = (Student, Result<Vec<Attempt>, String>);

/// Every student gets a row. After an interruption, those who were not reached have no mark.
/// `outputs` are the paths that the caller writes, which may lie in the download.
///
/// # Errors
///
/// The download cannot be read, the settings do not fit, or there is no confinement.
pub fn mark(
    download: &Path,
    outputs: &[PathBuf],
    (settings, weights): (Settings, Weights),
    limits: &Limits,
    memory: &mut Memory,
    mut progress: impl FnMut(f64, String),
) -> Result<Class> {
    if limits.confinement == Confinement::Unavailable {
        return Err(Error::cannot(
            "this system offers no way to confine a solution, so each would have all your rights",
            "mark the class on Linux 5.13 or later, or in a throwaway virtual machine with --unconfined",
        ));
    }
    progress(0.0, "reading the class".to_owned());
    let Layout { site, students, left_out } = lay_out(download, outputs)?;
    let _held = signals::hold();
    let scratch = Scratch::new(&env::temp_dir())
        .map_err(|cause| Error::file("make a folder in", &env::temp_dir(), &cause))?;
    // A header that lies among loose files is there for them all.
    let shared = scratch.path().join("loose");
    left_out.iter().for_each(|entry| _ = work::write(entry, &shared));
    let waiting = set_out(students, scratch.path(), &shared);

    progress(0.0, "finding the class's judge".to_owned());
    let mut marker = Marker::new(settings, limits, memory);
    let terms = settle_terms(&mut marker, &waiting)?;
    let left_out = left_out.into_iter().map(|entry| entry.origin).collect();
    let (students, remembered) = mark_all(waiting, &mut marker, weights, progress);
    Ok(Class { site, terms, weights, students, left_out, remembered })
}

fn lay_out(download: &Path, outputs: &[PathBuf]) -> Result<Layout> {
    let entries = files::read(download, outputs)?;
    let full = download.canonicalize().unwrap_or_else(|_| download.to_owned());
    let root = if full.is_dir() { full.file_name() } else { full.file_stem() };
    let layout = Layout::of(root.unwrap_or_default().to_string_lossy().into_owned(), entries);
    let fault = match layout.students.len() {
        0 => "no student's work".to_owned(),
        1..=MOST_STUDENTS => return Ok(layout),
        _ => format!("the work of over {MOST_STUDENTS} students"),
    };
    let message = format!("{} holds {fault}", download.display());
    Err(Error::cannot(message, "give a solution, or the folder or zip of one class"))
}

fn set_out(students: Vec<Handed>, scratch: &Path, shared: &Path) -> Vec<Waiting> {
    let write = |(index, mut handed): (usize, Handed)| {
        let folder =
            if handed.is_loose { shared.to_owned() } else { scratch.join(index.to_string()) };
        (Work::set_out(&mut handed, &folder), handed, folder)
    };
    // Loose files may name each other, so all are written before any is read.
    let written: Vec<_> = students.into_iter().enumerate().map(write).collect();
    let read = |(work, handed, folder): (Work, Handed, PathBuf)| {
        let (attempts, sheet) = (work.attempts(&folder), Err(INTERRUPTED.to_owned()));
        let Handed { name, id, origin: file, .. } = handed;
        (Student { name, id, file, notes: work.notes, code: None, sheet }, attempts)
    };
    written.into_iter().map(read).collect()
}

/// Fixes the one format that all are marked for, and says what it and the rules are.
fn settle_terms(marker: &mut Marker, waiting: &[Waiting]) -> Result<Option<String>> {
    let attempts = || waiting.iter().filter_map(|it| it.1.as_ref().ok()?.first());
    let formats = marker.settings.judge.map(|judge| judge.formats());
    let told = marker.settings.format.or(formats.filter(|it| it.len() == 1).map(|it| it[0]));
    let voted = if told.is_some() { told } else { marker.vote(attempts())? };
    let Some(format) = voted.or(formats.map(|formats| formats[0])) else {
        // Each gets the reason why its judge cannot be told, or why it does not compile.
        return Ok(None);
    };
    marker.settings.format = Some(format);
    let Settings { overrides, seed, .. } = &marker.settings;
    let rules = Generator::for_format(format, overrides, *seed)?.terms.rules;
    verify_tests(&marker.settings, format)?;
    Ok(Some(format!("{format} ({rules})")))
}

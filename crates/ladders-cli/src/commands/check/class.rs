//! `ladders check CLASS`: the table on the screen, and the files that go with it.

use std::fs;
use std::path::{Path, PathBuf};

use ladders_check::class::Class;
use ladders_check::{Settings, Verdict};
use ladders_run::class::{self, Memory};
use ladders_run::{Limits, signals};

use super::{Bar, Check, json_line, report};
use crate::failure::{Failure, Result, Status};
use crate::output::{extension, note, print_verdict, shown_path};

impl Check {
    pub(super) fn mark(
        &self,
        download: &Path,
        settings: Settings,
        limits: &Limits,
    ) -> Result<Status> {
        if self.input.is_some() {
            return Err(Failure::new("--input is for one solution, not a class")
                .with_help("name one of its files, or give --tests"));
        }
        self.refuse_bad_outputs(download)?;
        let outputs: Vec<PathBuf> =
            [&self.output, &self.feedback, &self.tests].into_iter().flatten().cloned().collect();
        let table = self.output.as_deref().filter(|path| !is_stream(path));
        let mut memory = table.or(self.feedback.as_deref()).map(Memory::beside).unwrap_or_default();
        // Ctrl-C waits until the marks so far have been written.
        let _held = signals::hold();
        let (bar, terms) = (Bar::new("compiling"), (settings, self.weights.unwrap_or_default()));
        let show = |share, doing: String| bar.show(share, &doing);
        let class = class::mark(download, &outputs, terms, limits, &mut memory, show)?;
        drop(bar);

        let sheets = || class.students.iter().filter_map(|student| student.sheet.as_ref().ok());
        let is_right = sheets().all(|sheet| sheet.verdict == Verdict::Accepted);
        let text = if self.json { self.json_rows(&class, download) } else { report::marks(&class) };
        let status = print_verdict(&text, if is_right { Status::Done } else { Status::Fault });
        self.save(&class, download, &mut memory)?;
        match class.students.len() - sheets().count() {
            0 => status,
            count => Err(Failure::new(format!(
                "there is no mark for {count} of the {} students",
                class.students.len()
            ))
            .with_help(if signals::has_come() {
                "run the same command again to go on"
            } else {
                "each one's remark says why"
            })),
        }
    }

    /// Before any work is done.
    fn refuse_bad_outputs(&self, download: &Path) -> Result<()> {
        self.keep([download].into_iter())?;
        if let Some(path) = self.output.as_deref().filter(|path| !is_stream(path)) {
            if !["csv", "xlsx"].contains(&extension(path).as_str()) {
                let message = format!("marks cannot be written as {}", shown_path(path));
                return Err(Failure::new(message).with_help(
                    "end the name in .csv or .xlsx; for pages, give --feedback FOLDER",
                ));
            }
            fs::metadata(path.with_file_name("."))
                .map_err(|it| Failure::file("write", path, &it))?;
        }
        let Some(folder) = &self.feedback else { return Ok(()) };
        if same_file::is_same_file(folder, download).unwrap_or(false) || folder.is_file() {
            return Err(Failure::new(format!("the pages cannot go in {}", shown_path(folder)))
                .with_help("give --feedback a folder of its own"));
        }
        Ok(())
    }

    fn json_rows(&self, class: &Class, download: &Path) -> String {
        let rows = class.students.iter().map(|student| {
            let (mut row, file) = (class.json(student), download.join(&student.file));
            // What is inside a zip or a notebook has no command of its own.
            if row.get("repeat").is_some() && file.is_file() && extension(&file) != "ipynb" {
                let judge = row["judge"].as_str().unwrap_or_default();
                row["repeat"] = self.repeat(judge, Some(&file)).into();
            }
            json_line(&row)
        });
        rows.collect()
    }

    /// A file that a person has changed is kept, and does not keep the others from being written.
    fn save(&self, class: &Class, download: &Path, memory: &mut Memory) -> Result<()> {
        let mut failures = Vec::new();
        let mut write = |path: &Path, bytes: &[u8]| {
            let saver = self.saver.forced_if(memory.wrote(path));
            match saver.write(path, bytes, Some(download)) {
                Ok(()) => memory.note_written(bytes),
                Err(failure) => failures.push(failure),
            }
        };
        if let Some(path) = &self.output {
            if extension(path) == "xlsx" {
                write(path, &class::zipped(&class.workbook()));
            } else {
                write(path, class.csv().as_bytes());
            }
            if !is_stream(path)
                && let Some((site, csv)) = class.gradebook()
            {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let path = path.with_file_name(format!("{stem}-{site}.csv"));
                write(&path, csv.as_bytes());
                note(format!("the file to import into the gradebook is {}", shown_path(&path)));
            }
        }
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder).map_err(|cause| Failure::file("write", folder, &cause))?;
            for ((name, page), student) in class.pages().zip(&class.students) {
                if student.sheet.is_ok() || !signals::has_come() {
                    write(&folder.join(name), page.as_bytes());
                }
            }
        }
        let last = failures.pop();
        failures.into_iter().for_each(|failure| _ = failure.report());
        last.map_or(Ok(()), Err)
    }
}

/// Standard output, a pipe or a device, which gets CSV and has nothing written beside it.
fn is_stream(path: &Path) -> bool {
    let is_special = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    path == Path::new("-") || path == Path::new("/dev/stdout") || is_special
}

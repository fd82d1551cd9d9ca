//! The help text and the manual's examples, so that neither can change or go stale unnoticed.

mod common;

use common::ok;

fn command_names() -> Vec<String> {
    let help = ok(&["--help"], "");
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

/// A flag that this snapshot loses needs its upgrade step in CHANGELOG.md.
#[test]
fn help() {
    let mut help = ok(&["--help"], "");
    for name in command_names() {
        help += &format!("\n======== {name}\n{}", ok(&[&name, "--help"], ""));
    }
    insta::assert_snapshot!(help);
}

#[test]
fn completions_and_man_pages_know_every_command() {
    let folder = tempfile::tempdir().unwrap();
    ok(&["man", "-o", folder.path().to_str().unwrap()], "");
    let script = ok(&["completions", "zsh"], "");
    for name in command_names() {
        assert!(folder.path().join(format!("ladders-{name}.1")).exists(), "{name}");
        assert!(script.contains(&format!("({name})")), "{name}");
    }
    assert!(script.contains("hackerrank") && ok(&["man"], "").starts_with('.'));
}

#[cfg(unix)]
mod examples {
    use std::fs;
    use std::path::Path;
    use std::process::{Command, Stdio};

    /// Each `$ command` of the `console` blocks, with the lines under it.
    fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
        let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
        for block in page.split("```console\n").skip(1) {
            for line in block.lines().take_while(|line| *line != "```") {
                match (line.strip_prefix("$ "), examples.last_mut()) {
                    (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
                    (None, Some((command, _))) if command.ends_with(['\\', '|']) => {
                        *command += &format!("\n{line}")
                    }
                    (None, last) => last.expect("a block begins with a command").1.push(line),
                }
            }
        }
        examples
    }

    /// A line `...` stands for any number of lines.
    fn matches(expected: &[&str], got: &[&str]) -> bool {
        match expected {
            [] => got.iter().all(|line| line.is_empty()),
            ["...", rest @ ..] => (0..=got.len()).any(|skipped| matches(rest, &got[skipped..])),
            [first, rest @ ..] => {
                got.first().is_some_and(|line| line.trim_end() == first.trim_end())
                    && matches(rest, &got[1..])
            }
        }
    }

    /// Whether an example lets on that it ends with this exit status.
    fn is_shown(status: Option<i32>, command: &str, shown: &[&str]) -> bool {
        let has_error = shown.iter().any(|line| line.starts_with("error:"));
        let gives_verdict =
            [" check ", " replay ", " design "].iter().any(|it| command.contains(it));
        match status {
            Some(0) => !has_error,
            Some(1) => gives_verdict,
            Some(2) => has_error,
            _ => false,
        }
    }

    /// What is wrong with each example of a page, if anything is.
    fn complaints(root: &Path, page: &Path) -> Vec<Option<String>> {
        let binaries = Path::new(env!("CARGO_BIN_EXE_ladders")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let folder = tempfile::tempdir().unwrap();
        let mut copy = Command::new("cp");
        assert!(
            copy.arg("-R")
                .arg(root.join("examples"))
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        let complaint = |(command, expected): (String, Vec<&str>)| {
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1\n{command}")])
                .current_dir(&folder)
                .envs([("PATH", path.as_str()), ("NO_COLOR", "1")])
                .stdin(Stdio::null())
                .output()
                .unwrap();
            let got = String::from_utf8_lossy(&output.stdout);
            let complaint = if expected == ["..."] {
                "shows none of its output"
            } else if !matches(&expected, &got.lines().collect::<Vec<_>>()) {
                "prints something else"
            } else if !is_shown(output.status.code(), &command, &expected) {
                "fails, and does not show it"
            } else {
                return None;
            };
            Some(format!("\n{}: `{command}` {complaint}:\n{got}", page.display()))
        };
        examples(&fs::read_to_string(page).unwrap()).into_iter().map(complaint).collect()
    }

    #[test]
    fn run_as_printed() {
        let root = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
        let pages = pages.filter(|page| page.is_file()).chain([root.join("README.md")]);
        let results: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                pages.map(|page| scope.spawn(move || complaints(root, &page))).collect();
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        });
        let stale: String = results.iter().flatten().cloned().collect();
        assert!(results.len() > 20 && stale.is_empty(), "of {} examples:{stale}", results.len());
    }
}

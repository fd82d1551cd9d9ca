//! `ladders check`, with the real compilers.

mod class;
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
mod fixes;
mod judges;
mod languages;
mod limits;
mod model_solutions;
mod reports;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use common::{ok, run};
use serde_json::Value;
use tempfile::TempDir;

const LADDERS: &str = env!("CARGO_BIN_EXE_ladders");
const RIGHT: &str = include_str!("../../../../examples/solutions/right.py");
const WRONG: &str = include_str!("../../../../examples/solutions/wrong.py");
const HACKERRANK: &str = include_str!("../../../../bench/check/hackerrank.py");

/// Whether a test that needs `tool` can run. With `LADDERS_SKIP_NOTHING` it must.
fn has(tool: &str) -> bool {
    let found = runs(tool);
    if !found {
        skip(&format!("a test needs {tool}, which is not on PATH"));
    }
    found
}

fn runs(tool: &str) -> bool {
    let flag = if tool == "go" { "version" } else { "--version" };
    Command::new(tool).arg(flag).output().is_ok_and(|run| run.status.success())
}

fn skip(reason: &str) {
    assert!(std::env::var_os("LADDERS_SKIP_NOTHING").is_none(), "nothing may be skipped: {reason}");
    // Not `eprintln!`, which the test runner would swallow.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    _ = std::io::stderr().write_all(format!("SKIPPED in {test}: {reason}\n").as_bytes());
}

fn saved(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}

/// A new folder with these files in it.
fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// No fix is looked for unless `--hint` is given.
fn report(arguments: &[&str]) -> Value {
    let hint: &[&str] = if arguments.contains(&"--hint") { &[] } else { &["--hint", "reason"] };
    let run = run(&[&["check", "--json"], hint, arguments].concat(), "");
    let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(run.status, i32::from(report["verdict"] != "AC"), "{report}");
    report
}

/// Checks `text` as a file, which must earn `verdict` and leave nothing beside it.
fn check(name: &str, text: &str, flags: &[&str], verdict: &str) -> Value {
    let (folder, path) = saved(name, text);
    let report = report(&[flags, &[path.to_str().unwrap()]].concat());
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    if let Some(input) = report["input"].as_str() {
        let format = report["format"].as_str().unwrap();
        let answers = ok(&["solve", "--strict", "--format", format], input);
        let answer = answers.lines().nth(report["case"].as_u64().unwrap() as usize - 1);
        assert_eq!(answer.unwrap(), report["expected"].to_string());
    }
    report
}

fn says(report: &Value, words: &str) {
    assert!(report["message"].as_str().unwrap().contains(words), "no `{words}` in {report}");
}

/// A LeetCode solution in Python with this body.
fn method(body: &str) -> String {
    let body = body.replace('\n', "\n        ");
    format!("class Solution:\n    def snakesAndLadders(self, board):\n        {body}\n")
}

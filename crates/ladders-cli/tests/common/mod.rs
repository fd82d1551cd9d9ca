//! Runs the binary as a user would.

#![allow(dead_code, reason = "each test file uses its own part")]

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ladders"));
    command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    command
}

pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let output = command().args(arguments).write_stdin(stdin.as_ref()).output().unwrap();
    Run {
        status: output.status.code().expect("it ends by itself"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// The standard output of a command that must succeed.
pub fn ok(arguments: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let run = run(arguments, stdin);
    assert_eq!(run.status, 0, "{arguments:?}: {}", run.stderr);
    run.stdout
}

/// The standard error of a command that must refuse its input.
pub fn refused(arguments: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let run = run(arguments, stdin);
    assert_eq!(run.status, 2, "{arguments:?}: {}{}", run.stdout, run.stderr);
    run.stderr
}

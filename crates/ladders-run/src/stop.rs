//! Why a solution stopped, from how its process ended and what its runtime said.

use std::process::ExitStatus;

use ladders_check::{Stop, StopKind};

use crate::confine::{MOST_BYTES, MOST_FILES, MOST_THREADS};
use crate::launch::Launch;
use crate::process::{Allowance, End};
use crate::source::tokens::is_word;

/// What runtimes say when memory runs out. A signal alone proves nothing.
const OUT_OF_MEMORY: [&str; 6] = [
    "MemoryError",
    "std::bad_alloc",
    "out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
    // `new Array(NaN)` begins with the same words.
    "Invalid array length\n    at Array.push",
];

const OUT_OF_STACK: [&str; 5] = [
    "maximum recursion depth",
    "StackOverflowError",
    "Maximum call stack",
    "has overflowed its stack",
    "goroutine stack exceeds",
];

const SANITIZER: &str = "ERROR: AddressSanitizer: ";

/// The sanitizer's words for a fault, its kind, and ours.
const SANITIZER_FAULTS: [(&str, StopKind, &str); 7] = [
    ("buffer-overflow", StopKind::Overrun, "went outside an array"),
    ("buffer-underflow", StopKind::Overrun, "went outside an array"),
    ("use-after-", StopKind::Overrun, "used memory that was no longer its own"),
    ("stack-overflow", StopKind::Stack, "overflowed the stack, as endless recursion does"),
    ("SEGV", StopKind::Crash, "made a bad memory access"),
    ("FPE", StopKind::Crash, "divided by zero"),
    ("", StopKind::Crash, "was stopped by an error"),
];

const MOST_FRAMES: usize = 5;

/// `memory` is the limit that the user set, without a runtime's share.
pub fn stop(end: End, allowance: Allowance, memory: u64, stderr: &str, launch: &Launch) -> Stop {
    let mut message = launch.reworded(stderr);
    let (kind, cause) = match end {
        End::Output => (
            StopKind::Output,
            format!("was flooding its output, whose limit is {} MiB", allowance.output >> 20),
        ),
        End::Files => (
            StopKind::Output,
            format!("wrote more than {MOST_FILES} files or {} MiB", MOST_BYTES >> 20),
        ),
        End::Threads => {
            (StopKind::Crash, format!("started more than {MOST_THREADS} processes and threads"))
        }
        _ if end == End::Memory || OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
            message = message
                .split("======")
                .next()
                .unwrap_or_default()
                .split("AddressSanitizer")
                .next()
                .unwrap_or_default()
                .to_owned();
            (StopKind::Memory, format!("needed more than {} MiB", memory >> 20))
        }
        // Its report may be what used up the time.
        _ if stderr.contains(SANITIZER) => return sanitized(&message, launch),
        End::Time => (
            StopKind::Time,
            format!(
                "was still running after {} s",
                (allowance.time.as_secs_f64() * 100.0).round() / 100.0
            ),
        ),
        End::Exited(status) if OUT_OF_STACK.iter().any(|words| stderr.contains(words)) => {
            (StopKind::Stack, describe(status))
        }
        End::Exited(status) if !status.success() => (StopKind::Crash, describe(status)),
        _ => (StopKind::Crash, "exited instead of returning".to_owned()),
    };
    Stop::new(kind, cause, if kind == StopKind::Output { "" } else { &message })
}

/// A sanitizer's report is pages long. This keeps what happened, and the user's own lines.
fn sanitized(stderr: &str, launch: &Launch) -> Stop {
    let (before, report) = stderr.split_once(SANITIZER).unwrap_or(("", stderr));
    let fault = report.split_whitespace().next().unwrap_or_default();
    // libstdc++ says which check failed, and libc++ only traps.
    let is_assertion = match fault {
        "ABRT" => before.contains("Assertion '") && before.contains("c++/"),
        "ILL" | "TRAP" => {
            let innermost = report.lines().find(|line| line.contains("#0 ")).unwrap_or_default();
            ["std::__1", "libc++"].iter().any(|sign| innermost.contains(sign))
        }
        _ => false,
    };
    let (_, kind, cause) = if is_assertion {
        ("", StopKind::Assertion, "used an element that its container does not have")
    } else {
        SANITIZER_FAULTS.into_iter().find(|row| fault.contains(row.0)).expect("the last fits any")
    };
    let file = launch.renames.last().map_or("", |rename| &rename.1);
    let frame = |line: &str| {
        let (function, place) = line.split_once(" in ")?.1.split_once(&format!("{file}:"))?;
        let (place, function) = (place.split(' ').next()?, function.split(['(', ' ']).next()?);
        // A symbolizer that is older than the compiler gives no function.
        let inside =
            if function.starts_with(is_word) { format!(", in {function}") } else { String::new() };
        Some(format!("  at {file}:{place}{inside}"))
    };
    let trace = report.split("\n\n").next().unwrap_or_default();
    let mut frames: Vec<String> = trace.lines().filter_map(frame).collect();
    frames.dedup();
    let own_words = before.lines().filter(|line| {
        !line.starts_with("==") && !line.starts_with("AddressSanitizer") && !line.is_empty()
    });
    let own_words =
        own_words.map(|line| line.find("Assertion").map_or(line, |at| &line[at..]).to_owned());
    let heading = (fault != "ABRT" && !is_assertion).then(|| format!("AddressSanitizer: {fault}"));
    let lines: Vec<String> =
        own_words.chain(heading).chain(frames.into_iter().take(MOST_FRAMES)).collect();
    Stop::new(kind, cause, lines.join("\n"))
}

/// How a program ended, to follow "it".
fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = signal_hook::low_level::signal_name(signal);
        let name = name.map_or_else(|| format!("signal {signal}"), str::to_owned);
        let meaning = match name.as_str() {
            "SIGSEGV" => ": a bad memory access, or recursion that overflowed the stack",
            "SIGFPE" => ": usually a division by zero",
            _ => "",
        };
        return format!("was ended by {name}{meaning}");
    }
    format!("exited with status {}", status.code().unwrap_or(-1))
}

#[test]
fn a_trap_inside_libcxx_is_a_failed_check() {
    let report = |function: &str| {
        format!(
            "==7=={SANITIZER}ILL on unknown address\n    #0 0x1 in {function}\n    #1 0x2 in main a.cpp:4:3\n"
        )
    };
    let launch = Launch { renames: vec![("x".into(), "a.cpp".into())], ..Launch::default() };
    let stop = sanitized(&report("std::__1::vector<int>::operator[](unsigned long)"), &launch);
    assert_eq!((stop.kind, &stop.message[..]), (StopKind::Assertion, "  at a.cpp:4:3, in main"));
    let newer = sanitized(&report("__clang_trap_msg$libc++$vector.h:412: out of bounds"), &launch);
    assert_eq!(newer.kind, StopKind::Assertion);
    assert_eq!(sanitized(&report("solve()"), &launch).kind, StopKind::Crash);
}

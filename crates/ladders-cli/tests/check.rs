//! `ladders check`, with the real compilers.

mod common;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::{ok, refused, run};
use ladders::Judge;
use serde_json::{Value, json};
use tempfile::TempDir;

const LADDERS: &str = env!("CARGO_BIN_EXE_ladders");
const RIGHT: &str = include_str!("../../../examples/solutions/right.py");
const WRONG: &str = include_str!("../../../examples/solutions/wrong.py");
const HACKERRANK: &str = include_str!("../../../bench/check/hackerrank.py");

/// Whether a test that needs `tool` can run. CI must have them all.
fn has(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok_and(|run| run.status.success());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "CI needs {tool}");
        // Not `eprintln!`, which the test runner would swallow.
        _ = writeln!(std::io::stderr(), "SKIPPED: a test needs {tool}, which is not on PATH");
    }
    found
}

fn saved(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn report(arguments: &[&str]) -> Value {
    let run = run(&[&["check", "--json"], arguments].concat(), "");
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
        let judge = report["judge"].as_str().unwrap();
        let answers = ok(&["solve", "--strict", "--judge", judge], input);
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

/// `right` uses what the judge supplies unasked, and prints as it goes.
fn passes_and_names_its_own_line(name: &str, right: &str, line: usize) {
    check(name, right, &["--boards", "300"], "AC");
    let mut lines: Vec<&str> = right.lines().collect();
    lines[line - 1] = "int int = = 3;";
    says(&check(name, &lines.join("\n"), &[], "CE"), &format!("{name}:{line}"));
}

/// Answers as if there were no connections, so it shows that both arguments arrived.
fn is_caught_ignoring_connections(name: &str, text: &str) {
    let report = check(name, text, &[], "WA");
    assert_eq!(report["judge"], "ludo");
    assert!(report["got"].as_i64() > report["expected"].as_i64(), "{report}");
    assert_eq!(report["input"].as_str().unwrap().lines().count(), 4, "{report}");
}

#[test]
fn python_functions() {
    if !has("python3") {
        return;
    }
    let unasked = RIGHT
        .replace("from collections import deque", "print('loading')")
        .replace("list[list[int]]", "List[List[int]]")
        .replace("goal = len", "print(7, end=''); goal = pow(2, 0, 5) * len");
    let passed = check("a b;$(c).py", &unasked, &["--boards", "300"], "AC");
    assert_eq!((&passed["judge"], &passed["form"]), (&json!("leetcode"), &json!("function")));
    says(&check("a.py", &method("pass\nreturn )"), &[], "CE"), "a.py\", line 4");
    says(&check("a.py", &method("return board[5]"), &[], "RE"), "a.py\", line 3");
    says(&check("a.py", "class Solution: pass", &["--judge", "leetcode"], "CE"), "no function");
    assert_eq!(check("a.py", &method("return True"), &[], "WA")["got"], "True");
    is_caught_ignoring_connections("a.py", "def modifiedLudo(connections, n): return (n + 4) // 6");
    let lintcode = "class Solution:\n def modified_ludo(self, length, c): return (length + 4) // 6";
    is_caught_ignoring_connections("a.py", lintcode);
    let from_a_repository = lintcode.replace("Solution", "Solution1565");
    is_caught_ignoring_connections(
        "a.py",
        &(from_a_repository + "\nimport unittest\nunittest.main()"),
    );
}

#[test]
fn cpp_functions() {
    if has("g++") {
        passes_and_names_its_own_line("a.cpp", include_str!("solutions/leetcode.cpp"), 8);
    }
}

#[test]
fn deep_recursion_passes_the_largest_ludo() {
    if has("g++") {
        // Frames of a few hundred bytes, which the usual 8 MiB would not hold.
        let padded = include_str!("solutions/ludo.cpp")
            .replace("seen[square] = true;", "volatile char pad[400]; seen[square] = pad[0] = 1;");
        check("a.cpp", &padded, &["--boards", "200", "--time-limit", "20"], "AC");
    }
}

#[test]
fn java_functions_and_programs() {
    if !has("javac") {
        return;
    }
    passes_and_names_its_own_line("a.java", include_str!("solutions/Leetcode.java"), 4);
    let ludo = "public class Solution { public static int modifiedLudo(\
        ArrayList<ArrayList<Integer>> connections, int n) { return (n + 4) / 6; } }";
    is_caught_ignoring_connections("a.java", ludo);
    let inner = format!("public class Ludo {{ {} }}", ludo.replace("static ", ""));
    is_caught_ignoring_connections("a.java", &inner);
    let program = "package boj;\npublic class Main { public static void main(String[] a) {\n\
        new java.util.Scanner(System.in).nextBoolean(); } }";
    says(&check("a.java", program, &["--judge", "gfg"], "RE"), "a.java:3");
}

#[test]
fn javascript_functions() {
    if has("node") {
        passes_and_names_its_own_line("a.js", include_str!("solutions/leetcode.js"), 5);
        let ludo = "function modifiedLudo(connections, n) { return Math.floor((n + 4) / 6); }";
        is_caught_ignoring_connections("a.js", ludo);
        is_caught_ignoring_connections("a.mjs", &format!("export default {ludo}"));
    }
}

#[test]
fn rust_functions() {
    if has("rustc") {
        passes_and_names_its_own_line("a.rs", include_str!("solutions/leetcode.rs"), 6);
        let ludo = "fn modified_ludo(_: &[Vec<i32>], n: usize) -> usize { (n + 4) / 6 }";
        is_caught_ignoring_connections("a.rs", ludo);
        let in_a_crate = format!("use super::Solution;\nimpl Solution {{ {ludo} }}");
        is_caught_ignoring_connections("a.rs", &in_a_crate);
    }
}

#[test]
fn a_source_file_may_be_saved_as_windows_saves_it() {
    if !has("python3") {
        return;
    }
    let text = format!("\u{feff}# à ma façon\n{HACKERRANK}").replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let korean = [b"# \xb9\xec\n", HACKERRANK.as_bytes()].concat();
    for bytes in [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), korean] {
        let (_folder, path) = saved("right.py", "");
        fs::write(&path, bytes).unwrap();
        let flags = ["--judge", "hackerrank", "--boards", "5", path.to_str().unwrap()];
        assert_eq!(report(&flags)["verdict"], "AC");
    }
}

#[test]
fn a_wrong_answer_is_shrunk_drawn_and_matched() {
    if !has("python3") {
        return;
    }
    let (folder, _) = saved("wrong.py", WRONG);
    let mut command = common::command();
    let done =
        command.current_dir(&folder).args(["check", "wrong.py", "-o", "failed.txt"]).assert();
    insta::assert_snapshot!(String::from_utf8_lossy(&done.code(1).get_output().stdout));
    let report = check("wrong.py", WRONG, &[], "WA");
    assert_eq!(report["matches"], json!(["one-visited-mark"]));
    assert_eq!(report["input"], fs::read_to_string(folder.path().join("failed.txt")).unwrap());

    let unknown = check("a.py", &RIGHT.replace("square + 6", "square + 5"), &[], "WA");
    assert_eq!(unknown["matches"], json!([]));
}

#[test]
fn leaking_state_is_told_apart() {
    if !has("python3") {
        return;
    }
    let leaky = RIGHT.replace("rolls = {1: 0}", "rolls = ROLLS") + "ROLLS = {1: 0}\n";
    let between_cases = HACKERRANK.replace("jumps.clear()", "pass");
    for (text, judge) in [(leaky, "leetcode"), (between_cases, "hackerrank")] {
        let report = check("a.py", &text, &["--judge", judge], "WA");
        assert_eq!((&report["state_leaks"], &report["case"]), (&json!(true), &json!(2)));
    }
    assert_eq!(check("a.py", WRONG, &[], "WA")["state_leaks"], false);
}

#[test]
fn the_order_of_connections_and_odd_boards_are_tried() {
    if !has("python3") {
        return;
    }
    let right = include_str!("../../../bench/check/ludo.py");
    let demanding =
        |what| right.replace("    rolls[1] = 0", &format!("    rolls[1] = 0; assert {what}"));
    check("a.py", &demanding("connections == sorted(connections)"), &[], "RE");
    let repeats = "len(set(map(tuple, connections))) == len(connections)";
    check("a.py", &demanding(repeats), &[], "RE");

    let chokes = RIGHT
        .replace("if rest not", "assert cells[landing] != landing\n                if rest not");
    check("a.py", &chokes, &["--boards", "300"], "RE");
    check("a.py", &chokes, &["--boards", "300", "--skip-odd"], "AC");
}

#[test]
fn programs_for_every_judge() {
    for judge in Judge::ALL.iter().map(|judge| judge.name()).filter(|&judge| judge != "ludo") {
        let solver = shlex::try_join([LADDERS, "solve", "--strict", "--judge", judge]).unwrap();
        let passed = report(&["--judge", judge, "--boards", "90", "--command", &solver]);
        assert_eq!(passed["verdict"], "AC", "{passed}");
    }
    let solver = shlex::try_join([LADDERS, "solve", "--judge", "code360", "--chain"]).unwrap();
    assert_ne!(report(&["--judge", "code360", "--command", &solver])["verdict"], "AC");
}

#[test]
fn programs_print_only_answers_but_may_use_hackerranks_file() {
    if !has("python3") {
        return;
    }
    let flags = ["--judge", "hackerrank", "--boards", "20"];
    let chatty = format!("print('hello')\n{HACKERRANK}");
    says(&check("a.py", &chatty, &flags, "WA"), "standard error");
    let to_file = chatty.replace("-1))", "-1), file=out)");
    let template = format!("import os\nout = open(os.environ['OUTPUT_PATH'], 'w')\n{to_file}");
    check("a.py", &template, &flags, "AC");
}

#[test]
fn runaways_earn_their_own_verdicts() {
    if !has("python3") {
        return;
    }
    let endless = RIGHT.replace(
        "return rolls.get(goal, -1)",
        "while goal not in rolls: pass\n        return rolls[goal]",
    );
    assert_eq!(check("a.py", &endless, &["--time-limit", "0.3"], "TLE")["expected"], -1);
    check("a.py", &method("import time; time.sleep(99)"), &["--time-limit", "0.2"], "TLE");
    let hog = method("hoard = []\nwhile True: hoard.append(b'x' * 2**20)");
    check("a.py", &hog, &["--memory-limit", "64", "--time-limit", "9"], "MLE");
    for stream in ["stdout", "stderr"] {
        let flood = method(&format!("while True: sys.{stream}.write('x' * 9999)"));
        check("a.py", &flood, &["--output-limit", "1"], "OLE");
    }
    says(&check("a.py", &method("return self.snakesAndLadders(board)"), &[], "RE"), "Recursion");
    says(&check("a.py", &method("sys.exit(0)"), &[], "RE"), "instead of returning");
    if cfg!(unix) {
        let killed = method("import os; os.kill(os.getpid(), 9)");
        says(&check("a.py", &killed, &[], "RE"), "SIGKILL");
    }
}

#[test]
fn a_slow_start_is_no_fault() {
    if has("python3") {
        check("a.py", &format!("import time; time.sleep(1.2)\n{RIGHT}"), &["--boards", "9"], "AC");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_a_check_however_it_ends() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    if !has("python3") {
        return;
    }
    // Its child leaves the process group, and keeps the pipes open.
    let parent = method(
        "import os, subprocess\n\
         child = subprocess.Popen(['sleep', '99'], start_new_session=True)\n\
         open('litter', 'w').close()\n\
         with open(os.environ['PIDS'], 'a') as pids: print(os.getpid(), child.pid, file=pids)\n\
         while True: pass",
    );
    for signal in [None, Some(Signal::INT), Some(Signal::TERM)] {
        let ((folder, path), temporary) = (saved("a.py", &parent), TempDir::new().unwrap());
        let pids = folder.path().join("pids");
        let mut check = Command::new(LADDERS)
            .args(["check", "--time-limit", if signal.is_some() { "60" } else { "0.3" }])
            .arg(&path)
            .envs([("PIDS", pids.as_path()), ("TMPDIR", temporary.path())])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let started = || fs::read_to_string(&pids).unwrap_or_default();
        while started().is_empty() {
            assert!(check.try_wait().unwrap().is_none() || !started().is_empty());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        signal.inspect(|&signal| kill_process(Pid::from_child(&check), signal).unwrap());
        assert_eq!(check.wait().unwrap().signal(), signal.map(Signal::as_raw));
        for pid in started().split_whitespace() {
            assert!(!Path::new("/proc").join(pid).exists(), "{pid} survived {signal:?}");
        }
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn what_cannot_run_is_refused_with_a_next_step() {
    let (folder, _) = saved("leetcode.py", RIGHT);
    fs::write(folder.path().join("program.py"), HACKERRANK).unwrap();
    fs::write(folder.path().join("function.py"), "def quickestWayUp(a, b): return 3").unwrap();
    fs::write(folder.path().join("main.go"), "package main").unwrap();
    let refusals: [&[&str]; _] = [
        &["leetcode.py"],
        &["program.py"],
        &["main.go"],
        &["--judge", "hackerrank", "function.py"],
        &["--judge", "baekjoon", "leetcode.py"],
        &["--judge", "spoj", "--form", "function", "program.py"],
        &["--judge", "spoj", "--command", "'open"],
        &["--judge", "spoj", "--command", "make && ./a.out"],
        &["--time-limit", "0", "leetcode.py"],
        &["--judge", "spoj", "--command", "./missing"],
    ];
    let refuse = |arguments: &[&str]| {
        let mut command = common::command();
        let done =
            command.current_dir(&folder).env("PATH", "").arg("check").args(arguments).assert();
        let stderr = String::from_utf8_lossy(&done.code(2).get_output().stderr).into_owned();
        format!("$ check {}\n{stderr}", arguments.join(" "))
    };
    insta::assert_snapshot!(refusals.map(refuse).join("\n"));
    assert!(refused(&["check", "absent.py"], "").contains("cannot read absent.py"));
}

//! The search for a fix, and reasons that a fix or the source must overrule.

use serde_json::json;

use super::*;

const FLAGS: [&str; 4] = ["--hint", "fix", "--boards", "300"];

/// Spoils our own solution, and gives the report, whose fix must be at just the spoilt lines.
fn mended(name: &str, right: &str, slips: &[(&str, &str)], verdicts: &str) -> Value {
    let mut lines = Vec::new();
    let wrong = slips.iter().fold(right.to_owned(), |text, (old, new)| {
        lines.push(text[..text.find(old).expect(old)].matches('\n').count() + 1);
        text.replacen(old, new, 1)
    });
    let (_folder, path) = saved(name, &wrong);
    let failed = report(&[&FLAGS[..], &[path.to_str().unwrap()]].concat());
    assert!(verdicts.contains(failed["verdict"].as_str().unwrap()), "{failed}");
    assert_eq!(failed["fix"]["lines"], json!(lines), "{failed}");
    assert_eq!(fs::read_to_string(path).unwrap(), wrong);
    check(
        name,
        failed["fix"]["source"].as_str().unwrap(),
        &["--seed", "77", "--boards", "100"],
        "AC",
    );
    failed
}

#[test]
fn python_functions_and_programs_are_mended() {
    if !has("python3") {
        return;
    }
    let failed = mended("a.py", RIGHT, &[("square + 6", "square + 5")], "WA");
    assert_eq!(failed["fix"]["source"], RIGHT);
    assert!(!failed["explanation"].as_str().unwrap().contains("Fix:"), "{failed}");
    mended(
        "a.py",
        &RIGHT.replace('\n', "\r\n"),
        &[("popleft", "pop"), ("goal, -1", "goal, 0")],
        "WA",
    );
    mended("a.py", HACKERRANK, &[("+ 6", "+ 5")], "WA");
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn the_other_languages_are_mended() {
    if has("node") {
        mended(
            "a.js",
            include_str!("../solutions/leetcode.js"),
            &[("landing <=", "landing <")],
            "WA",
        );
    }
    // Windows cannot run candidates in C or C++.
    if !cfg!(windows) && has("gcc") {
        let right = include_str!("../solutions/leetcode-right-c-function.c");
        mended("a.c", right, &[("v <= q", "v < q")], "WA");
    }
    for (tool, language, name) in [("g++", "cpp", "a.cpp"), ("javac", "java", "Main.java")] {
        if !(cfg!(windows) && language == "cpp") && has(tool) {
            let right = ok(&["solution", "--judge", "baekjoon", "--language", language], "");
            mended(name, &right, &[("landing = square + 1", "landing = square + 2")], "WA");
        }
    }
}

/// It has a macro, a directive among its statements, and two faults in one test.
const AWKWARD_CPP: &str = "#include <iostream>
#include <queue>
#define GOAL 100
int ends[GOAL + 9], rolls[GOAL + 9];
int main() {
#ifndef ONLINE_JUDGE
    std::cout << \"trial\";
#endif
    int ladders, snakes, from, to;
    std::cin >> ladders >> snakes;
    for (int at = 0; at < GOAL + 9; at++) ends[at] = at;
    while (std::cin >> from >> to) ends[from] = to;
    std::queue<int> waiting;
    waiting.push(1);
    while (!waiting.empty()) {
        int square = waiting.front();
        waiting.pop();
        for (int roll = 1; roll <= 6; roll++) {
            int rest = ends[square + roll];
            if (rest <= GOAL && rest > 1 && rolls[rest] == 0) {
                rolls[rest] = rolls[square] + 1;
                waiting.push(rest);
            }
        }
    }
    std::cout << rolls[GOAL];
}
";

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn edits_that_a_compiler_refuses_do_not_end_the_search() {
    if !cfg!(windows) && has("g++") {
        let slips = [("rest <= GOAL && rest > 1", "rest < GOAL && rest > square")];
        mended("baekjoon.cpp", AWKWARD_CPP, &slips, "WA");
    }
    if has("javac") {
        let right = ok(&["solution", "--judge", "baekjoon", "--language", "java"], "");
        let late = "String[] arguments) { int late;\nlate = 1;\nlate++;";
        let right = right.replacen("String[] arguments) {", late, 1);
        assert!(right.contains(late), "{right}");
        mended("Main.java", &right, &[("landing = square + 1", "landing = square + 2")], "WA");
    }
}

#[test]
fn a_hint_gives_away_only_so_much() {
    if has("python3") {
        let wrong = RIGHT.replace("square + 6", "square + 5");
        let line = RIGHT.lines().position(|line| line.contains("square + 6")).unwrap() + 1;
        for (hint, lines) in [("reason", json!([])), ("line", json!([line]))] {
            let report = check("a.py", &wrong, &["--hint", hint, "--boards", "300"], "WA");
            assert_eq!((&report["fix"], &report["suspect_lines"]), (&Value::Null, &lines));
        }
    }
}

#[test]
fn a_wrong_method_gets_its_own_reason_and_an_example() {
    if !has("python3") {
        return;
    }
    let (_folder, path) =
        saved("a.py", "def modifiedLudo(connections, n):\n    return (n + 4) // 6\n");
    let said = run(&["check", path.to_str().unwrap()], "").stdout;
    assert!(
        said.contains("ladders solution --format ludo") && said.contains("connection"),
        "{said}"
    );
    assert!(
        !said.contains("depth") && !said.contains("queue") && !said.contains("A fix"),
        "{said}"
    );
    for (name, said, unsaid) in [
        ("ludo-wrong-memo-recursion.py", "backward connection", "one-pass-dp"),
        ("ludo-wrong-queued-only-once.py", "only once", "depth"),
    ] {
        let path = format!("{}/tests/solutions/{name}", env!("CARGO_MANIFEST_DIR"));
        let report = report(&[&path]).to_string();
        assert!(report.contains(said) && !report.contains(unsaid), "{report}");
    }
}

#[test]
fn slips_of_form_are_named() {
    if has("python3") {
        let prints = RIGHT.replace("return rolls.get(goal, -1)", "print(rolls.get(goal, -1))");
        let report = check("a.py", &prints, &FLAGS, "WA");
        assert!(report["explanation"].as_str().unwrap().contains("prints the right"), "{report}");
        assert_eq!(report["fix"]["source"], RIGHT);
    }
    if has("g++") {
        let report =
            check("a.cpp", "int snakesAndLadders(vector>& board) { return 1; }", &[], "CE");
        assert!(report["notes"].to_string().contains("between < and >"), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_search_keeps_the_verdict() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    if !has("python3") {
        return;
    }
    // It takes so long to load that the search is sure to be under way.
    let (_folder, path) = saved("a.py", &format!("import time\ntime.sleep(0.1)\n{WRONG}"));
    let mut child =
        Command::new(LADDERS).arg("check").arg(path).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("Wrong answer"));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    let rest = lines.collect::<Vec<_>>().join("\n");
    assert!(rest.contains("one-visited-mark") && !rest.contains("A fix"), "{rest}");
    assert!(!child.wait().unwrap().success());
}

#[test]
fn a_program_that_is_never_right_shows_its_judge_by_what_it_reads() {
    if has("python3") {
        let right = ok(&["solution", "--judge", "baekjoon", "--language", "python"], "");
        let code: Vec<&str> = right.lines().filter(|line| !line.starts_with('#')).collect();
        let report =
            check("a.py", &code.join("\n").replace("print(", "print(-1 + 0 * "), &[], "WA");
        assert_eq!(report["judge"], "baekjoon");
    }
}

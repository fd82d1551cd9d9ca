//! Every judge's forms, recognised with no flags.

use std::path::Path;

use ladders::Judge;

use super::*;

/// A file of `solutions`, whose name begins with its judge; its verdict; and words that its report
/// must hold.
const SOLUTIONS: [(&str, &str, &str); 34] = [
    ("baekjoon-right-local-input-file.py", "AC", "input.txt"),
    ("baekjoon-wrong-jump-ends-never-marked.py", "TLE MLE", "no visited test"),
    ("baekjoon-wrong-raw-array-overrun.cpp", "RE", "may not notice"),
    ("code360-right-function.cpp", "AC", "minDiceThrowToLastCell"),
    ("gfg-right-demo-main.py", "AC", "gfg-array"),
    ("gfg-right-driver-prints-tilde.py", "AC", "program"),
    ("gfg-right-minthrow-function.py", "AC", "minThrow"),
    ("gfg-right-minthrows-function.py", "AC", "gfg-square"),
    ("gfg-right-no-answer-for-blocked-board.c", "AC", "program"),
    ("gfg-wrong-chain-by-input-order.c", "WA", "chains-by-input-order"),
    ("gfg-wrong-queues-both-ends.c", "WA", "queues-both-ends"),
    ("hackerrank-right-function-only.py", "AC", "quickestWayUp"),
    ("hackerrank-right-template.py", "AC", "program"),
    ("hackerrank-wrong-index-past-goal.cpp", "RE", "past-goal.cpp:"),
    ("hackerrank-wrong-one-array.c", "WA", "lower than any route allows"),
    ("hackerrank-wrong-only-sixes.c", "WA", "only-sixes"),
    ("interviewbit-right-function.py", "AC", "snakeLadder"),
    ("interviewbit-right-out-of-class.cpp", "AC", "snakeLadder"),
    ("leetcode-right-but-quadratic.py", "AC", "Its time grows like n⁴"),
    ("leetcode-right-c-function.c", "AC", "function"),
    ("leetcode-right-cpp23.cpp", "AC", "function"),
    ("leetcode-right-deque.js", "AC", "function"),
    ("leetcode-right-edition-2024.rs", "AC", "snakes_and_ladders"),
    ("leetcode-right-name-like-a-library.py", "AC", "function"),
    ("leetcode-right-priority-queue.js", "AC", "function"),
    ("leetcode-right-typescript.ts", "AC", "function"),
    ("leetcode-wrong-depth-capped-at-n.py", "WA", "depth-capped-at-n"),
    ("leetcode-wrong-five-faces.py", "WA", "never rolls a six"),
    ("leetcode-wrong-heap-overrun.cpp", "RE", "would stop here too"),
    ("leetcode-wrong-marks-jump-start-too.py", "WA", "marks the start of a jump"),
    ("leetcode-wrong-top-left-early-exit.py", "WA", "top left cell"),
    ("lintcode-right-forward-dp.py", "AC", "function"),
    ("ludo-wrong-last-connection-only.py", "WA", "one-connection"),
    ("spoj-right-zero-means-no-jump.c", "AC", "program"),
];

fn kept(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name);
    path.to_str().unwrap().to_owned()
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn solutions_as_repositories_keep_them() {
    for (name, verdicts, words) in SOLUTIONS {
        let boards = if verdicts == "AC" { "60" } else { "500" };
        let run =
            run(&["check", "--json", "--hint", "reason", "--boards", boards, &kept(name)], "");
        if run.status == 2 && run.stderr.contains("install") {
            skip(&format!("{name}: {}", run.stderr));
            continue;
        }
        if name.contains("overrun") && run.stdout.contains("AddressSanitizer does not") {
            skip(&format!("{name} needs AddressSanitizer"));
            continue;
        }
        let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert!(name.starts_with(report["judge"].as_str().unwrap()), "{name}: {report}");
        assert!(verdicts.contains(report["verdict"].as_str().unwrap()), "{name}: {report}");
        assert!(run.stdout.contains(words), "{name}: {report}");
        // A mistake that is named gives the same answer when `compare` runs it on that input.
        for mistake in report["matches"].as_array().into_iter().flatten() {
            let arguments = ["compare", "--json", "--format", report["format"].as_str().unwrap()];
            let compared = ok(&arguments, report["input"].as_str().unwrap());
            let compared: Value = serde_json::from_str(&compared).unwrap();
            let solvers = compared["solvers"].as_array().unwrap();
            let row = solvers.iter().find(|row| row["name"] == *mistake).unwrap();
            assert_eq!(row["right"], false, "{name}: {row}");
            if let Some(got) = report["got"].as_i64() {
                assert_eq!(row["rolls"].as_i64().unwrap_or(-1), got, "{name}");
            }
        }
    }
}

#[test]
fn only_the_sanitizers_findings_are_said_to_stop_a_judge() {
    if has("g++") {
        let text = "int snakesAndLadders(vector<vector<int>>& b) { return b[b.size()].size(); }";
        let notes = check("a.cpp", text, &[], "RE")["notes"].to_string();
        assert!(notes.contains("not known to turn them on") && !notes.contains("too"), "{notes}");
    }
}

#[test]
fn a_teachers_own_rules_decide() {
    if has("python3") {
        let (for_d4, flags) = (kept("leetcode-right-for-d4.py"), ["--boards", "60", "--die", "d4"]);
        assert_eq!(report(&[&flags[..], &[&for_d4]].concat())["verdict"], "AC");
        assert_eq!(report(&[&for_d4])["verdict"], "WA");
        let for_d6 = report(&[&flags[..], &[&kept("leetcode-right-but-quadratic.py")]].concat());
        assert!(for_d6["repeat"].as_str().unwrap().contains("--die d4"), "{for_d6}");
        assert!(for_d6["explanation"].as_str().unwrap().contains("six faces"), "{for_d6}");
    }
}

#[test]
fn a_program_with_no_clue_is_known_by_its_answers() {
    if has("python3") {
        let report =
            check("main.py", HACKERRANK.split_once("\n\n").unwrap().1, &["--boards", "20"], "AC");
        assert_eq!(report["judge"], "hackerrank");
    }
}

#[test]
fn a_program_that_runs_its_answers_together_still_shows_its_judge() {
    if has("python3") {
        let code = HACKERRANK.split_once("\n\n").unwrap().1;
        let code = format!("import functools\nprint = functools.partial(print, end='')\n{code}");
        assert_eq!(check("main.py", &code, &[], "WA")["judge"], "hackerrank");
    }
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn every_judges_program_is_known_with_no_hint_right_or_wrong() {
    if !has("g++") {
        return;
    }
    for judge in Judge::ALL.iter().filter(|judge| !judge.spec().borrows_input) {
        let text = ok(&["solution", "--judge", judge.name(), "--language", "cpp"], "");
        if !text.contains("int main(") {
            continue;
        }
        let code = text.lines().filter_map(|line| line.split("//").next());
        let right = code.collect::<Vec<_>>().join("\n");
        let wrong = right.replace(", 6, jumps", ", 5, jumps");
        for (text, verdict) in [(&right, "AC"), (&wrong, if wrong == right { "AC" } else { "WA" })]
        {
            assert_eq!(
                check("Main.cpp", text, &["--boards", "60"], verdict)["judge"],
                judge.name()
            );
        }
    }
}

#[test]
fn whether_jumps_chain_is_an_odd_question_on_gfg() {
    let chains = "def minThrow(N, arr):
    ends, rolls, queue = dict(zip(arr[::2], arr[1::2])), {1: 0}, [1]
    for square in queue:
        for rest in range(square + 1, min(square + 7, 31)):
            for _ in ends: rest = ends.get(rest, rest)
            if rest not in rolls:
                rolls[rest] = rolls[square] + 1
                queue.append(rest)
    return rolls.get(30, -1)";
    if has("python3") {
        check("a.py", chains, &["--boards", "500", "--skip-odd"], "AC");
        let report = check("a.py", chains, &["--boards", "500"], "WA");
        assert!(report["notes"].to_string().contains("whether jumps chain"), "{report}");
    }
}

fn our_solutions_pass(language: &str, name: &str) {
    let forms = Judge::ALL.iter().map(|judge| judge.formats()[0].name());
    for form in forms.chain(["gfg-square", "gfg-array"]) {
        let text = ok(&["solution", "--format", form, "--language", language], "");
        assert!(text.contains("Complexity: O("), "{text}");
        let report = check(name, &text, &["--boards", "50", "--time-limit", "60"], "AC");
        assert_eq!(report["format"], form);
    }
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn our_python_solutions_pass() {
    if has("python3") {
        our_solutions_pass("python", "a.py");
    }
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn our_cpp_solutions_pass() {
    if has("g++") {
        our_solutions_pass("cpp", "a.cpp");
    }
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn our_java_solutions_pass() {
    if has("javac") {
        our_solutions_pass("java", "a.java");
    }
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

//! The model solutions in Rust, and by each method, put through `check`.

use ladders::Judge;
use ladders::learn::Method;

use super::*;

fn forms() -> impl Iterator<Item = &'static str> {
    Judge::ALL.iter().map(|judge| judge.formats()[0].name()).chain(["gfg-square", "gfg-array"])
}

fn assert_passes(name: &str, source: &str, flags: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    let checked =
        run(&[&["check", path.to_str().unwrap(), "--time-limit", "60"], flags].concat(), "");
    assert_eq!(checked.status, 0, "{}{}{source}", checked.stdout, checked.stderr);
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn every_judge_has_a_solution_in_rust() {
    for form in forms() {
        let source = ok(&["solution", "--format", form, "--language", "rust"], "");
        assert_passes("a.rs", &source, &["--format", form, "--boards", "50"]);
    }
}

#[test]
#[ignore = "takes a minute; `cargo test --test check -- --ignored` runs it, as .ci/run does"]
fn every_method_is_right_under_every_rule() {
    if !has("python3") {
        return;
    }
    // The size is fixed, since some methods are rightly too slow for a judge's largest boards.
    for judge in ["leetcode", "ludo", "spoj", "upanddown"] {
        for method in Method::ALL.iter().map(|method| method.name()) {
            let source = ok(&["solution", "--judge", judge, "--method", method], "");
            assert_passes("a.py", &source, &["--judge", judge, "--size", "64", "--boards", "150"]);
        }
    }
}

#[test]
fn a_solution_states_the_time_that_explain_does() {
    let in_one_line =
        |text: String| text.replace("\n# ", " ").split_whitespace().collect::<Vec<_>>().join(" ");
    for judge in ["leetcode", "ludo", "lintcode", "spoj"] {
        let board = ok(&["gen", "--judge", judge], "");
        for method in Method::ALL.iter().map(|method| method.name()) {
            let flags = ["--judge", judge, "--method", method];
            let source = in_one_line(ok(&[&["solution"], &flags[..]].concat(), ""));
            let time = source.split_once("Complexity: ").unwrap().1.split_once(" time").unwrap().0;
            let explained = in_one_line(ok(&[&["explain"], &flags[..]].concat(), &board));
            assert!(explained.contains(&format!("the time is {time}.")), "{source}\n{explained}");
        }
    }
}

#[test]
fn python_builds_no_list_that_it_could_write_down() {
    for form in forms() {
        assert!(!ok(&["solution", "--format", form], "").contains("jumps +="), "{form}");
    }
}

#[test]
fn a_method_in_another_language_is_refused_with_a_next_step() {
    let refused = run(&["solution", "--judge", "ludo", "--method", "dp", "--language", "cpp"], "");
    assert!(
        refused.status == 2 && refused.stderr.contains("--language python"),
        "{}",
        refused.stderr
    );
}

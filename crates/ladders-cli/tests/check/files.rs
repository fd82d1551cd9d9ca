//! The files that a solution names: its own headers and modules, its data, and other people's.

use super::*;

const BOARD: [&str; 4] = ["--judge", "leetcode", "--input", "[[-1,-1],[-1,-1]]"];

#[test]
fn its_own_headers_and_modules_are_found() {
    let rows: [(&str, &[(&str, &str)]); _] = [
        (
            "python3",
            &[
                ("a.py", "from lib.mine import one\ndef snakesAndLadders(b): return one"),
                ("lib/mine.py", "from .more import one"),
                ("lib/more.py", "one = 1"),
            ],
        ),
        (
            "gcc",
            &[
                (
                    "a.c",
                    "#include \"mine.h\"\nint snakesAndLadders(int** b, int n, int* c) { return one(); }",
                ),
                ("mine.h", "int one(void);"),
                ("mine.c", "int one(void) { return 1; }"),
            ],
        ),
        (
            "javac",
            &[
                ("A.java", "class A { int snakesAndLadders(int[][] b) { return Mine.ONE; } }"),
                ("Mine.java", "public class Mine { static int ONE = 1; }"),
            ],
        ),
        (
            "node",
            &[
                (
                    "a.js",
                    "const one = require('./mine');\nfunction snakesAndLadders(b) { return one; }",
                ),
                ("mine.js", "module.exports = 1;"),
            ],
        ),
        (
            "go",
            &[
                (
                    "a.go",
                    "import \"x.org/hw/mine\"\nfunc snakesAndLadders(b [][]int) int { return same(mine.One) }",
                ),
                ("same.go", "package hw\nfunc same[T any](value T) T { return value }"),
                ("other.go", "package hw\nfunc snakesAndLadders() {}"),
                ("mine/one.go", "package mine\nconst One = 1"),
            ],
        ),
        (
            "rustc",
            &[
                ("a.rs", "mod mine;\nfn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { mine::ONE }"),
                ("mine.rs", "pub const ONE: i32 = 1;"),
            ],
        ),
    ];
    for (_, files) in rows.iter().filter(|row| has(row.0)) {
        let folder = folder_of(files);
        let path = folder.path().join(files[0].0);
        let report = report(&[&BOARD[..], &[path.to_str().unwrap()]].concat());
        assert_eq!(report["verdict"], "AC", "{report}");
    }
}

#[test]
fn classmates_neither_harm_nor_help_each_other() {
    if !has("python3") {
        return;
    }
    let folder = folder_of(&[
        (
            "borrows.py",
            "from right import Solution as Theirs\ndef snakesAndLadders(b): return Theirs().snakesAndLadders(b)",
        ),
        ("copy.py", "raise SystemExit"),
        ("queue.py", &format!("import queue\n{RIGHT}")),
        ("right.py", &format!("import copy, queue\n{RIGHT}")),
    ]);
    let marked = run(&["check", "--json", "--boards", "9", folder.path().to_str().unwrap()], "");
    let rows: Vec<Value> = marked.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["verdict"])), ["RE", "RE", "AC", "AC"]);
    assert!(rows[0]["notes"][0].as_str().unwrap().contains("never lent"), "{}", rows[0]);
}

#[test]
fn a_program_keeps_the_names_of_its_files() {
    if !has("python3") {
        return;
    }
    for before in [
        "open('debug.txt', 'w').write('7 7 7')",
        "if False: open('submitted.py')",
        "sys.stdin = open('../data/input.txt')",
        "sys.stdin = open(os.path.join(os.path.dirname(__file__), 'input.txt'))",
        "sys.stdin = open('C:\\\\work\\\\16928.in'); sys.stdout = open('result.txt', 'w')",
        "open('a-log.txt', 'w').write('7'); sys.stdout = open('output.txt', 'w')",
    ] {
        let text = format!("import os, sys\n{before}\n{HACKERRANK}");
        check("a.py", &text, &["--judge", "hackerrank", "--boards", "9"], "AC");
    }
    let (_folder, path) = saved(
        "a.py",
        &format!("import sys\nsys.stdin = open('/work-of-mine/input.txt')\n{HACKERRANK}"),
    );
    assert!(
        common::refused(&["check", path.to_str().unwrap()], "").contains("read standard input")
    );
}

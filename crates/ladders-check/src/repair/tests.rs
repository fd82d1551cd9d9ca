//! Edits are made of any text at all, and among them are those that people would make.

use super::edit::Edit;
use super::edits::{Symptoms, all};
use super::fix::changed_lines;
use super::switch::Switched;
use crate::candidates::counting_steps;
use crate::code::Code;
use crate::code::splice::spliced;
use crate::submission::Language::{self, C, Cpp, Java, JavaScript, Python};

fn edits(code: &Code) -> Vec<Edit> {
    let (function, goal) = (Some("f".to_owned()), Some(100));
    let [leaks, crashes, overruns, runs_away] = [true; 4];
    all(code, &Symptoms { function, goal, leaks, crashes, overruns, runs_away })
}

fn edited(language: Language, text: &str) -> Vec<String> {
    let code = Code::new(language, text.to_owned());
    edits(&code).iter().map(|edit| spliced(text, edit.splices(&code))).collect()
}

const SEARCH: &str = "def f(q, to, seen):
    while q:
        x, d = q.pop(0)
        for y in range(x + 1, x + 7):
            if y == 30:
                return d + 1
            if y in to:
                q.append((to[y], d + 1))
            elif not seen[y]:
                seen[y] = True
                q.append((y, d + 1))
";

#[test]
fn the_usual_slips_each_have_their_edit() {
    let rows = [
        (
            Python,
            "while q:\n    a()\n    for x in q:\n        b()\n        n += 1\n",
            "        b()\n    n += 1\n",
        ),
        (Python, "def f(a, b):\r\n\tif a: a = 1\r\n\tif b: b = 2\r\n", "\r\n\telif b:"),
        (Python, "def f(q):\n    x = q.pop()\n", "q.popleft()"),
        (Python, "def f(n):\n    print(n)  # done\n", "    return n  # done"),
        (
            JavaScript,
            "const f = (q) => {\n  let n = 0\n  while (q.length) {\n    q.pop()\n  }\n}",
            "    q.pop()\n    n++;\n",
        ),
        (Cpp, "int f(vector<vector<int>>& b) { int n = 1; cin >> n; return b[n][0]; }", "b[0][n]"),
        (
            Cpp,
            "map<int, int> m;\nint f() {\n  while (t--) {\n    m[1] = 2;\n  }\n}",
            "{\n    m.clear();\n    m[1]",
        ),
        (
            Java,
            "class A { int f(int[] a) { for (int i = 0; i < a.length; i++) g(i); } }",
            "i <= a.length",
        ),
        (Python, "seen = [0]\nx = 1\nprint(sen[x])\n", "seen[x]"),
        (Python, "to = [0] * 9\nif to[x] != 0: x = to[x]\n", "[-1] * 9\nif to[x] != -1"),
        (Python, "n = len(b)\nx = b[r][c]\n", "b[r][c if r % 2 == 0 else n - 1 - c]"),
        (Python, SEARCH, "if to[y] == 30:\n                    return d + 1\n"),
        (Python, SEARCH, "        if x in to:\n            continue\n"),
        (Python, SEARCH, "        if y > 30:\n                continue\n"),
        (Python, SEARCH, "seen[to[y]]:\n                seen[to[y]] = True"),
        (Python, SEARCH, "        searched.add(x)\n"),
        (
            Java,
            "class A { void f(int x) { while (x > 0) { if (!v[x]) q.add(x); x--; } v[0] = true; } }",
            "{ v[x] = true; q.add(x); }",
        ),
        (C, "#define MOST 100\nint a[MOST];", "MOST 101"),
        (C, "int a[102];", "a[109]"),
        (C, "int f() { int x; while (x) { x = pop(); g(x); } }", "int searched[110] = {0};"),
        (Cpp, "int f(int* a) { a[1] = a[a[2] + 1]; }", "a[1] = a[2] + 1;"),
        (Cpp, "int f(int a) { vector<int> m[9]; m[a].push_back(1); }", "m[a].clear(); m[a].push"),
        (Cpp, "int f() { int d = 1e9, e = INT_MAX; cout << d; }", "<< (d == INT_MAX ? -1 : d);"),
        (
            Cpp,
            "int f(int* t) { for (int x = 0; x < 9; x++) { g(t[x]); } }",
            "if (x > 100) continue;",
        ),
        (
            Cpp,
            "int f(int* t, int* v, int x) { while (x) { if (t[x] && !v[t[x]]) g(x); else h(x); } }",
            "else if (!t[x]) h(x);",
        ),
        (
            Python,
            "def f(up, down, x):\n    if x in up:\n        x = up[x]\n    return x in down\n",
            "    if x in down:\n        x = down[x]\n    return",
        ),
        (Python, SEARCH, "q.append((to[y] if y in to else y, d + 1))"),
        (Python, "def f(found):\n    return min(found)\n", "min(found, default=-1)"),
    ];
    for (language, text, wanted) in rows {
        let has_it = edited(language, text).iter().any(|text| text.contains(wanted));
        assert!(has_it, "no edit of\n{text}\ngives\n{wanted}");
    }
}

#[test]
fn what_is_never_run_is_not_edited() {
    let text = "def old(x):\n    return x + 1\ndef f(x):\n    return x + 2\nprint(f(3))\n";
    let all = edited(Python, text);
    assert!(all.iter().any(|it| it.contains("x + 3")));
    assert!(all.iter().all(|it| it.contains("x + 1\ndef") && it.ends_with("print(f(3))\n")));
}

#[test]
fn no_name_is_moved_out_of_its_scope() {
    let all = edited(Cpp, "int f() {\n  g(1);\n  int late = 1;\n  g(late);\n  g(2);\n}");
    assert!(all.iter().any(|it| it.contains("g(2);\n  g(late);")));
    assert!(all.iter().all(|it| !it.contains("g(late);\n  g(1);\n  int late")));
}

#[test]
fn no_variable_is_given_its_own_unset_value() {
    let all = edited(Cpp, "int f(int n) { for (int i = n; i < 9; i++) g(i); }");
    assert!(all.iter().any(|it| it.contains("i = n + 1;")));
    assert!(all.iter().all(|it| !it.contains("int i = i")));
}

#[test]
fn a_line_that_moves_is_counted_once() {
    assert_eq!(changed_lines("a\n  b\nc\n", "a\nc\nb\n"), [2]);
    assert_eq!(changed_lines("a\nb\n", "a\nnew\nb\n"), [1]);
}

#[test]
fn any_text_can_be_edited() {
    let pieces: Vec<&str> = "if|else|elif|for|while|do|def f|return|print|in|not|!|x|y|q|int|auto|1|100|-|+|<|>|=|==|,|;|:|.|\
        pop|add|(|)|[|]|{|}|(|)|\n|\n  |\n|'|\"|é|#|//|\\|&&|new|class|true|float|inf|=>"
        .split('|')
        .collect();
    let mut random = ladders::generate::Generator::new(ladders::Judge::LUDO, 1)
        .random(ladders::generate::Stream::Matching);
    for round in 0..20_000 {
        let language: Language = [Python, JavaScript, C, Cpp, Java][round % 5];
        let mut piece = || {
            [pieces[random.within(0..=pieces.len() as u64 - 1) as usize], [" ", " ", ""][round % 3]]
        };
        let text: String = (0..round % 40).flat_map(|_| piece()).collect();
        let tried = std::panic::catch_unwind(|| {
            let code = Code::new(language, text.clone());
            let edits = edits(&code);
            edits.iter().for_each(|edit| {
                drop(counting_steps(language, spliced(&text, edit.splices(&code))))
            });
            Switched::new(&code, &edits).text(&code, &Vec::from_iter(0..edits.len()))
        });
        assert!(tried.is_ok(), "{language:?}: {text:?}");
    }
}

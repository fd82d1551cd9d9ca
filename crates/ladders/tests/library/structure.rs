//! What docs/architecture.md says of the source, and the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use ladders::Judge;

type Module = Vec<String>;
type Graph = BTreeMap<String, BTreeSet<String>>;

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Each module under `folder`, with its code: no comments, and no unit tests.
fn sources(folder: &Path, parent: &[String]) -> Vec<(Module, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((!["lib", "mod"].contains(&name)).then(|| name.to_owned()));
        if path.is_dir() {
            found.extend(sources(&path, &module));
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            found.push((module, code.join("\n")));
        }
    }
    found
}

/// Adds the paths that begin `text`, such as `a::b` and `a::c` for `a::{b, c}`. Returns the rest.
fn read_paths<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_paths(rest, path.clone(), paths);
            let Some(end) = rest.find([',', '}']) else { return "" };
            if rest[end..].starts_with('}') {
                return &rest[end + 1..];
            }
            rest = &rest[end + 1..];
        }
    }
    let (name, rest) = text.split_at(text.find(|c| !is_word(c)).unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" | "" => {}
        _ => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The paths from the crate's root that follow any of `openings` in a module's code.
fn paths_in(module: &Module, code: &str, openings: &[&str]) -> Vec<Module> {
    let mut paths = Vec::new();
    for (at, opening) in openings.iter().flat_map(|opening| code.match_indices(opening)) {
        if !code[..at].ends_with(|c| is_word(c) || c == ':') {
            let skipped = if opening.ends_with("::") { 0 } else { opening.len() };
            read_paths(&code[at + skipped..], module.clone(), &mut paths);
        }
    }
    paths
}

/// Which of the files and folders directly inside `parent` import which.
fn imports(sources: &[(Module, String)], parent: &[String]) -> Graph {
    let child = |path: &Module| path.strip_prefix(parent)?.first().cloned();
    let is_module = |path: &[String]| sources.iter().any(|(module, _)| module == path);
    // `crate::Board` is an import of `game`, where the root takes it from.
    let mut homes = BTreeMap::new();
    for (module, code) in sources.iter().filter(|(module, _)| parent.starts_with(module)) {
        for path in paths_in(module, code, &["use "]) {
            let alias = [&module[..], path.last().map_or(&[], std::slice::from_ref)].concat();
            homes.extend((!is_module(&alias)).then_some((alias, path)));
        }
    }
    let mut graph = Graph::new();
    for (module, code) in sources {
        for path in paths_in(module, code, &["crate::", "super::"]) {
            let home = (1..=path.len()).find_map(|length| homes.get(&path[..length]));
            if let (Some(from), Some(to)) = (child(module), child(home.unwrap_or(&path))) {
                graph.entry(from).or_default().insert(to);
            }
        }
    }
    graph
}

/// A chain of imports from `from` to `to`. An error only names the squares at fault, and every
/// folder makes errors, so no chain leads through that file.
fn chain(graph: &Graph, from: &str, to: &str) -> Option<Vec<String>> {
    let (mut chains, mut seen) = (vec![vec![from.to_owned()]], BTreeSet::from([from, "error"]));
    while let Some(chain) = chains.pop() {
        for next in graph.get(chain.last()?).into_iter().flatten() {
            let longer = [&chain[..], std::slice::from_ref(next)].concat();
            if next == to {
                return Some(longer);
            }
            chains.extend(seen.insert(next).then_some(longer));
        }
    }
    None
}

/// Each pair of folders, side by side at any depth, that lead to each other.
fn circles(sources: &[(Module, String)]) -> Vec<String> {
    let folders: BTreeSet<&[String]> =
        sources.iter().filter_map(|(module, _)| Some(module.split_last()?.1)).collect();
    let mut circles = Vec::new();
    for parent in &folders {
        let graph = imports(sources, parent);
        let inside = folders.iter().filter_map(|folder| folder.split_last());
        let inside: Vec<&String> = inside.filter(|it| it.1 == *parent).map(|it| it.0).collect();
        for (index, one) in inside.iter().enumerate() {
            for other in &inside[..index] {
                let both = chain(&graph, one, other).zip(chain(&graph, other, one));
                circles.extend(both.map(|(out, back)| [&out[..], &back[1..]].concat().join(" > ")));
            }
        }
    }
    circles
}

#[test]
fn no_two_folders_import_each_other() {
    for entry in fs::read_dir(crates()).unwrap().map(Result::unwrap) {
        let circles = circles(&sources(&entry.path().join("src"), &[]));
        assert!(circles.is_empty(), "{:?}: {circles:#?}", entry.file_name());
    }
}

#[test]
fn a_circle_is_seen_through_a_file_and_a_re_export() {
    let found = |last: &str| {
        let files = [
            ("", "pub use a::one::{Board, Die};"),
            ("a", ""),
            ("a/one", "use super::super::{between::X, Die};"),
            ("between", "fn f() { crate::b::two::g() }"),
            ("b", ""),
            ("b/two", last),
        ];
        let module = |path: &str| path.split_terminator('/').map(str::to_owned).collect();
        circles(&files.map(|(path, code)| (module(path), code.to_owned())))
    };
    assert_eq!(found("use crate::{\n    Board,\n};"), ["b > a > between > b"]);
    assert_eq!(found("use super::*;"), [""; 0]);
}

fn assert_lacks(name: &str, words: &[&str]) {
    let sources = sources(&crates().join(name).join("src"), &[]);
    assert!(sources.len() > 5, "{name}");
    // The model solutions are the text of other programs.
    let is_text = |module: &Module| module.starts_with(&["learn", "solution"].map(str::to_owned));
    for (module, code) in sources.into_iter().filter(|(module, _)| !is_text(module)) {
        let found: Vec<_> = words.iter().filter(|word| code.contains(**word)).collect();
        assert!(found.is_empty(), "{name} has {found:?} in {module:?}");
    }
}

#[test]
fn the_game_and_the_check_touch_nothing_outside_themselves() {
    let outside =
        ["std::fs", "std::process", "std::net", "std::env", "println!", "Instant::", "SystemTime"];
    assert_lacks("ladders", &outside);
    assert_lacks("ladders-check", &outside);
}

#[test]
fn the_runner_knows_no_judge_by_name() {
    let names = Judge::ALL.iter().map(|judge| judge.name());
    let names =
        names.flat_map(|name| [format!("\"{name}\""), format!("Judge::{}", name.to_uppercase())]);
    let names: Vec<String> = names.collect();
    assert_lacks("ladders-run", &names.iter().map(String::as_str).collect::<Vec<_>>());
}

//! Go. A judge supplies the `package` line and the imports of a function.

use std::fs;
use std::path::{Path, PathBuf};

use super::{C_SYNTAX, LIKE_C, Language, depths};
use crate::build::Build;
use crate::error::Result;
use crate::launch::{Built, Launch, Unbuilt};
use crate::source::tokens::is_word;
use crate::source::{Source, Syntax};

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    syntax: &Syntax {
        entries: &["func main("],
        reads: &["Stdin", "Scan", "Scanf", "Scanln"],
        strings: &[("\"", "\""), ("'", "'"), ("`", "`")],
        parts,
        ..C_SYNTAX
    },
    compile: build,
    lacks: &[
        (
            &["emirpasic/gods"],
            "LeetCode supplies gods, but only the standard library is here; use container/list \
             or a slice",
        ),
        (
            &[
                "package cmp is not in",
                "package maps is not in",
                "package slices is not in",
                "package iter is not in",
                "undefined: min",
                "undefined: max",
                "undefined: clear",
                "cannot range over",
                "requires go1.",
            ],
            "it may need a newer Go, as judges have; install 1.22 or later",
        ),
    ],
    ..LIKE_C
};

const SUPPLIED: [&str; 11] = [
    "cmp",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "slices",
    "sort",
    "strconv",
    "strings",
];

/// Its neighbours that declare what it uses, and the files of the packages that it imports.
fn parts(source: &Source) -> Vec<String> {
    let (folder, own) = (source.folder(), declared(&source.text));
    let files_in = |package: &str| {
        let entries = fs::read_dir(folder.join(package)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let names = names.filter(|name| name.ends_with(".go") && !name.ends_with("_test.go"));
        names.map(|name| format!("{package}/{name}")).collect::<Vec<_>>()
    };
    let is_used = |file: &String| {
        let Ok(other) = Source::read(&folder.join(file), source.syntax) else { return false };
        declared(&other.text).iter().any(|name| !own.contains(name) && source.tokens.has(name))
    };
    let neighbours = files_in(".").into_iter().filter(is_used);
    neighbours.chain(imports(source).flat_map(|(_, package)| files_in(package))).collect()
}

fn declared(text: &str) -> Vec<&str> {
    let openings = text.lines().filter_map(|line| line.split_once(' '));
    let declarations = openings.filter(|line| ["func", "type", "var", "const"].contains(&line.0));
    let names = declarations.filter_map(|line| line.1.split(|c| !is_word(c)).next());
    names.filter(|name| !["", "_", "main", "init"].contains(name)).collect()
}

/// Each way to read one of its strings as a module and a package of that.
fn imports(source: &Source) -> impl Iterator<Item = (&str, &str)> {
    let paths = source.strings().map(|(_, path)| path).filter(|path| !path.contains(".."));
    let cuts = paths.flat_map(|path| path.match_indices('/').map(move |cut| (path, cut.0)));
    let ways = cuts.map(|(path, at)| (&path[..at], &path[at + 1..]));
    ways.filter(|(_, package)| package.starts_with(is_word))
}

/// Writes the parts in, and returns the names of those that are of its own package.
fn add_parts(build: &mut Build, version: &str) -> Result<Vec<String>> {
    let mut neighbours = Vec::new();
    for (name, part) in &build.parts.files {
        let package = name.parent().unwrap_or(Path::new(""));
        if package.as_os_str().is_empty() {
            let name = format!("part-{}.go", neighbours.len());
            build.write(&name, &in_package_main(part, true).0)?;
            neighbours.push(name);
            continue;
        }
        build.write(Path::new("own").join(name), &part.text)?;
        if let Some((module, _)) = imports(build.source).find(|it| Path::new(it.1) == package) {
            // Go ignores a go.mod in the temporary folder itself.
            build.write("own/go.mod", &format!("module {module:?}\ngo {version}\n"))?;
            build.write("go.work", &format!("go {version}\nuse ./own\n"))?;
        }
    }
    Ok(neighbours)
}

fn build(build: &mut Build) -> Built {
    let (text, added) = in_package_main(build.source, build.call.is_some());
    let (binary, mut launch) = build.binary("submitted.go", "");
    launch.renames.splice(
        0..0,
        [("./submitted.go", "submitted.go"), ("# command-line-arguments\n", ""), (&added, "")]
            .map(|(ours, theirs)| (ours.to_owned(), theirs.to_owned())),
    );
    build.write("submitted.go", &text)?;
    let mut arguments = vec!["build", "-o", &binary, "submitted.go"];
    if let Some(call) = build.call {
        build.write("harness.go", include_str!("../harness/harness.go"))?;
        build.write(
            "call.go",
            &format!(
                "package main\n\nfunc main() {{ laddersServe({}, \"{}\") }}\n",
                call.name,
                depths(call)
            ),
        )?;
        arguments.extend(["harness.go", "call.go"]);
    }
    let (go, version) = toolchain(build)?;
    let mut built = build.run(&go, &arguments)?;
    if built.is_err() && !build.parts.files.is_empty() {
        let neighbours = add_parts(build, &version)?;
        arguments.extend(neighbours.iter().map(String::as_str));
        build.forget_runs();
        built = build.run(&go, &arguments)?;
    }
    match built {
        Ok(_) => Ok(Launch { is_virtual: true, ..launch }),
        Err(complaint) if complaint.contains("call.go") && !complaint.contains("submitted.go") => {
            Err(Unbuilt::missing())
        }
        Err(complaint) => Err(launch.refusal(&complaint)),
    }
}

/// It and its language version. Without its cache, Go would compile its standard library anew for each solution.
fn toolchain(build: &mut Build) -> Result<(PathBuf, String)> {
    let (_, said) = build.find(&["go"], &["env", "GOVERSION", "GOROOT", "GOCACHE"])?;
    let minor = said.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).nth(1);
    let mut folders = said.lines().skip(1).map(Path::new);
    let (root, cache) = (folders.next().unwrap_or(Path::new("")), folders.next());
    let cache = cache.filter(|it| it.is_absolute() && fs::create_dir_all(it).is_ok());
    build.shared.cache = cache.map(Into::into);
    let reach = &mut build.shared.reach;
    reach.allow([root.to_owned()]);
    reach.set("GOCACHE", cache.map_or(build.folder.join("cache"), Into::into));
    // With cgo a solution could choose the flags of a C compiler that may write in the cache.
    for (name, value) in [("CGO_ENABLED", "0"), ("GOTOOLCHAIN", "local"), ("GOPROXY", "off")] {
        reach.set(name, value);
    }
    Ok((root.join("bin/go"), format!("1.{}", minor.unwrap_or("18"))))
}

/// The text, and what was put before its first line.
fn in_package_main(source: &Source, is_called: bool) -> (String, String) {
    let tokens = &source.tokens;
    let is_wanted = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_own = tokens.places(name).any(|at| tokens.get(at + 1) != ".");
        is_called
            && tokens.has(&format!("{name}."))
            && !is_own
            && source.strings().all(|(_, string)| string != *path)
    };
    let imports: String =
        SUPPLIED.into_iter().filter(is_wanted).map(|path| format!("import \"{path}\"; ")).collect();
    let added = format!("package main; {imports}");
    let package =
        tokens.places("package").next().map(|at| (tokens.span(at, at + 1), String::new()));
    let main = tokens
        .places("func main(")
        .take(usize::from(is_called))
        .map(|at| (tokens.span(at + 1, at + 1), "_".to_owned()));
    (format!("{added}{}", source.edited(package.into_iter().chain(main))), added)
}

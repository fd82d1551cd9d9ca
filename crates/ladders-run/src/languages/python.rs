//! Python 3, and the Python 2 that some judges still offer.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ladders_check::scripts::{PYTHON_COMMENTS, PYTHON_READS, PYTHON_STRINGS, is_python_2};

use super::{FILE_HELP, LIKE_C, Language, harness_arguments};
use crate::build::Build;
use crate::confine::installed_with;
use crate::error::{Error, Result};
use crate::launch::{Built, Launch};
use crate::source::{Source, Syntax};

/// For a caller that runs a Python function in its own interpreter, too.
pub const PYTHON_HARNESS: &str = include_str!("../harness/harness.py");

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3"],
    syntax: &Syntax {
        language: Some(ladders_check::Language::Python),
        comments: PYTHON_COMMENTS,
        strings: PYTHON_STRINGS,
        entries: &[],
        reads: PYTHON_READS,
        parts,
    },
    compile: build,
    dialect: |source| is_python_2(&source.text, &source.tokens).then_some(&PYTHON_2),
    lacks: &[
        (
            &["named 'sortedcontainers'", "named sortedcontainers", "named 'numpy'", "named numpy"],
            "some judges supply that module; install it with pip",
        ),
        (
            &["import name 'cache'", "import name 'pairwise'", "import name 'batched'"],
            "it needs a newer Python, as judges have; install 3.12 or later",
        ),
        (&["FileNotFoundError", "IOError: [Errno 2]"], FILE_HELP),
    ],
    seconds: 15.0,
    ..LIKE_C
};

static PYTHON_2: Language = Language { name: "Python 2", ..PYTHON };

/// On Windows `python3` is often only the Store's advertisement, and `py` is the real one.
const INTERPRETERS: [&str; 6] = ["python3", "python", "py", "python2", "python2.7", "py -2"];

/// Its version, itself, where the user's packages go, its built-in modules, and its folders.
const QUESTION: &str = "import sys, site; print('\\n'.join(['%d.%d' % sys.version_info[:2], \
    sys.executable, site.getuserbase(), ' '.join(sys.builtin_module_names)] + sys.path))";

/// Python 3.12 limits recursion through C to a few hundred calls, whatever is asked for, and
/// `lru_cache` is in C. Judges run other versions, so it gets the twin that is written in Python.
const WITHOUT_C_CACHE: &str = "import sys, _functools\ndel _functools._lru_cache_wrapper\n\
    sys.modules.pop('functools', None)\n";

struct Interpreter {
    /// Its own path, which is quicker to start than the script that a version manager puts on PATH.
    path: PathBuf,
    version: String,
    built_in: String,
    folders: Vec<PathBuf>,
}

/// Each module that it imports, as a file and as a package.
fn parts(source: &Source) -> Vec<String> {
    let mut modules = Vec::new();
    for line in source.tokens.code.split(['\n', ';']) {
        let Some((from, names)) = line.split_once("import ") else { continue };
        let from = from.trim().strip_prefix("from ").map_or("", str::trim);
        modules.push(from.to_owned());
        let names = names
            .split(',')
            .filter_map(|name| name.trim_matches(['(', ')', ' ']).split(' ').next());
        modules.extend(names.map(|name| format!("{from}.{}", name.trim())));
    }
    let paths = modules.iter().map(|module| module.trim_matches('.').replace('.', "/"));
    let paths = paths.filter(|path| !path.is_empty());
    paths.flat_map(|path| [format!("{path}.py"), format!("{path}/__init__.py")]).collect()
}

fn build(build: &mut Build) -> Built {
    let is_old = build.language == PYTHON_2.name;
    let python = interpreter(build, if is_old { "2" } else { "3" })?;
    // A classmate's `queue.py` must not hide the library's.
    for (name, part) in build.parts.files.iter().filter(|part| !python.has(&part.0)) {
        build.write(name, &in_utf8(&part.text))?;
    }
    if python.version == "3.12" && build.source.tokens.has_any(&["cache", "lru_cache"]) {
        build.write("sitecustomize.py", WITHOUT_C_CACHE)?;
        build.shared.reach.set("PYTHONPATH", build.folder);
    }
    let file = build.write("submitted.py", &in_utf8(&build.source.text))?;
    let harness = build.write(
        "ladders_harness.py",
        &if is_old { without_types(PYTHON_HARNESS) } else { PYTHON_HARNESS.to_owned() },
    )?;
    let mut arguments: Vec<OsString> = vec!["-B".into(), harness.into(), file.clone().into()];
    let launch = build.renamed(Launch::default(), &file);
    // Given no function, the harness only checks the syntax.
    if let Err(complaint) = build.run(&python.path, &arguments)? {
        build.must_start(&python.path, &["-c", "0"])?;
        return Err(launch.refusal(&complaint));
    }
    match harness_arguments(build) {
        Some(call) => arguments.extend(call.map(Into::into)),
        None => _ = arguments.remove(1),
    }
    Ok(Launch { program: python.path.into(), arguments, ..launch })
}

impl Interpreter {
    /// Whether the module in this file is called like one that is installed.
    fn has(&self, file: &Path) -> bool {
        let top = Path::new(file.iter().next().unwrap_or_default()).with_extension("");
        let is_in = |folder: &PathBuf| {
            let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
            let mut paths = entries.map(|entry| entry.path());
            paths.any(|path| path.file_prefix() == Some(top.as_os_str()))
        };
        self.built_in.split(' ').any(|name| top == Path::new(name))
            || self.folders.iter().any(is_in)
    }
}

/// It and its packages become readable.
fn interpreter(build: &mut Build, version: &str) -> Result<Interpreter> {
    for command in INTERPRETERS {
        let mut words: Vec<&str> = command.split(' ').collect();
        words.extend(["-E", "-c", QUESTION]);
        let Some((_, said)) = build.ask(words[0], &words[1..])? else { continue };
        if let [found, path, user_base, built_in, folders @ ..] =
            &said.lines().collect::<Vec<_>>()[..]
            && found.starts_with(version)
        {
            let folders = folders.iter().map(PathBuf::from).filter(|it| it.is_absolute());
            let python = Interpreter {
                path: path.into(),
                version: found.to_string(),
                built_in: built_in.to_string(),
                folders: folders.collect(),
            };
            build
                .shared
                .reach
                .allow([installed_with(&python.path), python.folders.clone()].concat());
            build.shared.reach.set("PYTHONUSERBASE", user_base);
            return Ok(python);
        }
    }
    Err(match version {
        "2" => Error::cannot(
            "it is written in Python 2, and `python2` is not on PATH or does not run",
            "install that, or change it to Python 3: range for xrange, input for raw_input, \
             print(x), and // to divide",
        ),
        _ => build.needs("python3"),
    })
}

/// The mark tells either Python the encoding, and must not be contradicted by a comment.
fn in_utf8(text: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        if index < 2 && line.starts_with('#') {
            line.replace("coding", "")
        } else {
            line.to_owned()
        }
    };
    ["\u{feff}".to_owned()]
        .into_iter()
        .chain(text.split_inclusive('\n').enumerate().map(line))
        .collect()
}

/// The harness for Python 2. Its signatures each take one line, and its types have no commas.
fn without_types(harness: &str) -> String {
    let plain = |line: &str| match line.split_once(") -> ") {
        Some((start, _)) => {
            start
                .split(", ")
                .map(|part| part.split(": ").next().unwrap_or(part))
                .collect::<Vec<_>>()
                .join(", ")
                + "):\n"
        }
        None => line.replace("import annotations", "import absolute_import") + "\n",
    };
    harness.lines().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Few machines have a Python 2 to run it with.
    #[test]
    fn the_harness_keeps_no_types_for_python_2() {
        let harness = without_types(PYTHON_HARNESS);
        let signatures: Vec<&str> =
            harness.lines().filter(|line| line.trim_start().starts_with("def ")).collect();
        assert!(signatures.contains(&"def find(scope, name):"));
        for signature in signatures {
            assert!(signature.ends_with("):") && !signature.contains(": "), "{signature}");
        }
    }
}

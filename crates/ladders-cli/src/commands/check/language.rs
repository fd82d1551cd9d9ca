//! The languages: how to recognise a whole program in each, and which tool runs it.

use std::path::Path;

use super::build::{self, Launch, Workshop};
use crate::failure::{Failure, Result};
use crate::output::shown_path;

pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// Compiles the source, and says how to start it.
    pub build: fn(&Workshop) -> Result<Result<Launch, String>>,
    /// Whether its statements run without a `main`.
    pub is_script: bool,
    /// Signs of a `main`, and of reading standard input, spelled without optional spaces.
    pub entries: &'static [&'static str],
    pub reads: &'static [&'static str],
    /// How its comments and strings open and close.
    pub asides: &'static [(&'static str, &'static str)],
    /// The default time limit for a large input.
    pub seconds: u64,
}

const C_ASIDES: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")];

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: build::cpp,
    is_script: false,
    entries: &["main("],
    reads: &["cin", "scanf", "stdin", "getchar", "getchar_unlocked", "read(0", "mmap"],
    asides: C_ASIDES,
    seconds: 3,
};

const ALL: &[Language] = &[
    Language {
        name: "Python",
        extensions: &["py", "py3"],
        build: build::python,
        is_script: true,
        entries: &["__name__"],
        reads: &["input(", "stdin", "open(0", "read(0", "fileinput"],
        asides: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
        seconds: 15,
    },
    CPP,
    Language { name: "C", extensions: &["c"], build: build::c, ..CPP },
    Language {
        name: "Java",
        extensions: &["java"],
        build: build::java,
        entries: &["void main("],
        reads: &["System.in", "FileDescriptor.in"],
        seconds: 6,
        ..CPP
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        build: build::javascript,
        is_script: true,
        entries: &["require.main"],
        reads: &["stdin", "readFileSync", "readSync", "createInterface"],
        asides: C_ASIDES,
        seconds: 6,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: build::rust,
        entries: &["fn main("],
        reads: &["stdin"],
        asides: &[("//", "\n"), ("/*", "*/"), ("\"", "\"")],
        ..CPP
    },
];

impl Language {
    pub fn of(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let has_it = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        ALL.iter().find(has_it).ok_or_else(|| {
            let known: Vec<&str> = ALL.iter().map(|language| language.extensions[0]).collect();
            Failure::new(format!("cannot tell the language of {}", shown_path(path))).with_help(
                format!(
                    "the extensions are .{}; for anything else, give --command './my-program'",
                    known.join(", .")
                ),
            )
        })
    }

    /// Whether a function in it can be called.
    pub fn has_harness(&self) -> bool {
        self.name != "C"
    }
}

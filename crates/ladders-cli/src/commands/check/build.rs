//! From a source file to something that can be started.
//!
//! A function is joined to a harness, which takes boards on standard input and replies on standard
//! output (see `solution.rs`). Nothing is put above the user's first line, so line numbers in
//! messages are their own. Compilers see a copy under a fixed name, whatever the file is called.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use ladders::Judge;

use super::process::{Allowance, End, Process};
use super::source::Source;
use crate::failure::{Failure, Result};
use crate::output::shown_path;

const COMPILING: Allowance =
    Allowance { time: Duration::from_secs(60), memory: 4 << 30, output: 64 << 20 };

/// A virtual machine takes seconds to overflow a full-size stack, and no small board needs one.
const SMALL_STACK: u64 = 16 << 20;

/// What a virtual machine needs beside the solution's own heap.
const RUNTIME_MEMORY: u64 = 128 << 20;

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import java.io.*; import javafx.util.*; ";

pub struct Workshop<'a> {
    pub source: &'a Source,
    pub judge: Judge,
    /// The function to call, unless it is a whole program.
    pub function: Option<&'static str>,
    pub folder: &'a Path,
    /// These two are in bytes.
    pub memory: u64,
    pub stack: u64,
}

/// How to start a solution.
#[derive(Default)]
pub struct Launch {
    pub program: OsString,
    /// The arguments for small inputs, and for large ones.
    pub arguments: [Vec<OsString>; 2],
    pub extra_memory: u64,
    /// What to replace in messages, so that they speak of the user's file.
    pub renames: Vec<(String, String)>,
}

/// The inner error is the compiler's complaint about the source.
type Built = Result<Result<Launch, String>>;

impl Launch {
    pub fn new(program: impl Into<OsString>, arguments: &[impl AsRef<OsStr>]) -> Self {
        let arguments: Vec<OsString> = arguments.iter().map(Into::into).collect();
        Self {
            program: program.into(),
            arguments: [arguments.clone(), arguments],
            ..Self::default()
        }
    }

    pub fn reworded(&self, message: &str) -> String {
        self.renames
            .iter()
            .fold(message.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }
}

impl Workshop<'_> {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(|cause| Failure::file("write", &path, &cause))
    }

    fn original(&self) -> Result<PathBuf> {
        let path = &self.source.path;
        path::absolute(path).map_err(|cause| Failure::file("find", path, &cause))
    }

    /// The file for an interpreter: the user's own if possible, so that it finds its neighbours.
    fn script(&self) -> Result<PathBuf> {
        if self.source.is_utf8 {
            return self.original();
        }
        let copy =
            format!("submitted.{}", self.source.path.extension().unwrap_or_default().display());
        self.write(&copy, &self.source.text)?;
        Ok(self.folder.join(copy))
    }

    fn renamed(&self, launch: Launch, ours: &str) -> Launch {
        let mut renames = launch.renames;
        renames.push((ours.to_owned(), shown_path(&self.source.path)));
        Launch { renames, ..launch }
    }

    /// Runs the first of `tools` that is installed, and gives its output or its complaint.
    fn run(
        &self,
        tools: &[&str],
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Result<String, String>> {
        for tool in tools {
            let mut command = Command::new(tool);
            // A compiler that is interrupted leaves its files where we remove them.
            command.args(arguments).current_dir(self.folder).env("TMPDIR", self.folder);
            let mut process = match Process::spawn(&mut command, Stdio::null()) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => continue,
                spawned => {
                    spawned.map_err(|cause| Failure::file("run", Path::new(tool), &cause))?
                }
            };
            let end = process.watch(COMPILING, |_| false)?;
            let stdout = String::from_utf8_lossy(&process.stdout).into_owned();
            return match end {
                End::Exited(status) if status.success() => Ok(Ok(stdout)),
                // A version manager's stand-in for a tool that is not there.
                End::Exited(status) if status.code() == Some(127) => continue,
                End::Exited(_) => Ok(Err(process.stderr() + &stdout)),
                _ => Ok(Err(format!("{tool} needed more than a minute or 4 GiB, and was stopped"))),
            };
        }
        let language = self.source.language.name;
        Err(Failure::new(format!("{language} needs `{}`, which is not on PATH", tools[0]))
            .with_help(
                "install it, or build the program yourself and give --command './my-program'",
            ))
    }

    fn compile(&self, tools: &[&str], arguments: &[impl AsRef<OsStr>], launch: Launch) -> Built {
        Ok(match self.run(tools, arguments)? {
            Ok(_) => Ok(launch),
            Err(complaint) => Err(launch.reworded(&complaint)),
        })
    }

    fn binary(&self, copy: &str) -> (String, Launch) {
        let name = format!("solution{}", env::consts::EXE_SUFFIX);
        let launch = Launch::new(self.folder.join(&name), &[] as &[&str]);
        (name, self.renamed(launch, copy))
    }

    /// `main` is the file to compile, which is `copy` or includes it.
    fn native(&self, tools: &[&str], flags: &[&str], copy: &str, main: &str) -> Built {
        self.write(copy, &self.source.text)?;
        let (binary, launch) = self.binary(copy);
        let common = ["-O2", "-w", "-DONLINE_JUDGE", "-pthread", main, "-lm", "-o", &binary];
        let mut arguments: Vec<OsString> = flags.iter().chain(&common).map(Into::into).collect();
        arguments.extend(["-iquote".into(), self.original()?.with_file_name("").into()]);
        self.compile(tools, &arguments, launch)
    }

    /// The arguments that tell a harness what to call.
    fn call(&self) -> [&'static str; 2] {
        [self.judge.name(), self.function.unwrap_or_default()]
    }

    fn stacks(&self) -> [u64; 2] {
        [self.stack.min(SMALL_STACK), self.stack]
    }
}

pub fn python(shop: &Workshop) -> Built {
    let file = shop.script()?;
    shop.write("ladders_harness.py", include_str!("harness/harness.py"))?;
    let harness = shop.folder.join("ladders_harness.py");
    let arguments = [OsStr::new("-B"), harness.as_ref(), file.as_ref()];
    let launch = shop.renamed(Launch::default(), &file.to_string_lossy());
    // With no function named, it checks the syntax and prints the interpreter's path. That is
    // quicker to start than the script that a version manager puts on PATH.
    let interpreter = match shop.run(&["python3", "python"], &arguments)? {
        Ok(path) => path.trim_end().to_owned(),
        Err(complaint) => return Ok(Err(launch.reworded(&complaint))),
    };
    let arguments = match shop.function {
        Some(_) => [&arguments[..], &shop.call().map(OsStr::new)].concat(),
        None => vec![arguments[0], file.as_ref()],
    };
    Ok(Ok(Launch { renames: launch.renames, ..Launch::new(interpreter, &arguments) }))
}

pub fn c(shop: &Workshop) -> Built {
    shop.native(&["gcc", "clang", "cc"], &[], "submitted.c", "submitted.c")
}

pub fn cpp(shop: &Workshop) -> Built {
    const TOOLS: &[&str] = &["g++", "clang++", "c++"];
    // With the assertions an index out of range is a crash, as under LeetCode's sanitizer.
    let mut flags = vec!["-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"];
    let Some(function) = shop.function else {
        return shop.native(TOOLS, &flags, "submitted.cpp", "submitted.cpp");
    };
    shop.write("harness.cpp", include_str!("harness/harness.cpp"))?;
    let in_class = shop.source.has("class Solution") || shop.source.has("struct Solution");
    let call = format!("-DLADDERS_CALL={}{function}", if in_class { "Solution{}." } else { "" });
    flags.push(&call);
    flags.extend((shop.judge == Judge::LUDO).then_some("-DLADDERS_LUDO"));
    shop.native(TOOLS, &flags, "submitted.cpp", "harness.cpp")
}

pub fn rust(shop: &Workshop) -> Built {
    let source = shop.source;
    let (text, main) = match shop.function {
        None => (source.text.clone(), "submitted.rs"),
        Some(function) => {
            shop.write("harness.rs", include_str!("harness/harness.rs"))?;
            let owner = if source.has("impl Solution") { "Solution::" } else { "" };
            let serve = format!("crate::{}({owner}{function})", shop.judge);
            // A name that the file defines for itself wins over one imported with a star.
            let footer = format!("use crate::supplied::*;\npub fn ladders_serve() {{ {serve} }}");
            (format!("{}\n{footer}\n", source.text), "harness.rs")
        }
    };
    shop.write("submitted.rs", &text)?;
    let (binary, launch) = shop.binary("submitted.rs");
    let arguments = ["--edition=2021", "-Copt-level=2", "-Awarnings", main, "-o", &binary];
    shop.compile(&["rustc"], &arguments, launch)
}

pub fn java(shop: &Workshop) -> Built {
    let classes = shop.source.classes();
    let public = classes.iter().find(|(_, is_public, _)| *is_public);
    let copy = format!("{}.java", public.map_or("Submitted", |(name, ..)| name));
    let is_package = |line: &str| line.trim_start().starts_with("package ");
    let lines = shop.source.text.lines().map(|line| match line.split_once(';') {
        Some((_, rest)) if is_package(line) => rest,
        _ => line,
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    let mut files = vec![copy.as_str()];
    let mut main =
        vec![classes.iter().find(|(.., has_main)| *has_main).map_or("Main", |class| class.0)];
    if shop.function.is_some() {
        shop.write(&copy, &format!("{JAVA_IMPORTS}{text}"))?;
        shop.write("LaddersHarness.java", include_str!("harness/LaddersHarness.java"))?;
        shop.write("Pair.java", include_str!("harness/Pair.java"))?;
        files.extend(["LaddersHarness.java", "Pair.java"]);
        main = [&["LaddersHarness"][..], &shop.call()].concat();
        main.extend(classes.iter().map(|class| class.0));
    } else {
        shop.write(&copy, &text)?;
    }
    let heap = shop.memory >> 10;
    let arguments = |stack: u64, tuning: &str| {
        let options = format!(
            "-XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=true -Xmx{heap}k -Xss{}k {tuning} -cp",
            stack >> 10
        );
        let options =
            options.split(' ').map(OsString::from).chain([shop.folder.join("classes").into()]);
        options.chain(main.iter().map(OsString::from)).collect()
    };
    let [small, large] = shop.stacks();
    let launch = Launch {
        program: "java".into(),
        arguments: [
            arguments(small, "-XX:TieredStopAtLevel=1"),
            arguments(large, &format!("-Xms{}k", heap / 2)),
        ],
        extra_memory: RUNTIME_MEMORY,
        // The imports share the first line, and would show when the compiler quotes it.
        renames: [JAVA_IMPORTS.to_owned(), " ".repeat(JAVA_IMPORTS.len())]
            .map(|ours| (ours, String::new()))
            .to_vec(),
    };
    let quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    let options =
        ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", "classes", "-d", "classes"];
    let launch = shop.renamed(launch, &copy);
    shop.compile(&["javac"], &[&quick[..], &options, &files].concat(), launch)
}

pub fn javascript(shop: &Workshop) -> Built {
    let file = shop.script()?;
    shop.write("harness.cjs", include_str!("harness/harness.cjs"))?;
    let arguments = |stack: u64| {
        // Node must notice an overflow before the system does.
        let limits = [
            format!("--stack-size={}", (stack >> 10) * 7 / 8),
            format!("--max-old-space-size={}", shop.memory >> 20),
        ];
        let mut arguments = limits.map(OsString::from).to_vec();
        arguments.extend(shop.function.map(|_| shop.folder.join("harness.cjs").into()));
        arguments.push(file.clone().into());
        arguments.extend(shop.function.iter().flat_map(|_| shop.call()).map(OsString::from));
        arguments
    };
    let launch = Launch {
        program: "node".into(),
        arguments: shop.stacks().map(arguments),
        extra_memory: RUNTIME_MEMORY,
        renames: Vec::new(),
    };
    let launch = shop.renamed(launch, &file.to_string_lossy());
    shop.compile(&["node"], &[OsStr::new("--check"), file.as_ref()], launch)
}

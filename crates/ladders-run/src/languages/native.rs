//! What C and C++ share: the sanitizer, and trying the dialects that judges have used.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::build::{Build, Ran};
use crate::error::{Error, Result};
use crate::launch::{Built, Launch, Unbuilt};
use crate::source::Source;
use crate::system::System;

/// What some judges' compilers have, and this one may not.
pub const LACKS: (&[&str], &str) = (
    &["'scanf_s'", "`scanf_s'", "'freopen_s'", "`freopen_s'", "ext/pb_ds", "bits/extc++.h"],
    "that belongs to another compiler; use the standard headers and functions",
);

/// A folder whose headers stand in for the compiler's own.
pub const FIRST_HEADERS: &str = "ladders-headers";

/// Where the sanitizer does not suit the system, even an empty program may hang.
const PROBING: Duration = Duration::from_secs(3);

/// The files that it includes, and for a header the source of the same name.
pub fn parts(source: &Source) -> Vec<String> {
    let is_included = |at: usize| source.text[..at - 1].trim_end().ends_with("include");
    let names = source.strings().filter(|(span, _)| is_included(span.start));
    let with_source = |(_, name): (_, &str)| {
        let stem = name.rsplit_once('.').map_or(name, |parts| parts.0);
        [name.to_owned(), format!("{stem}.c"), format!("{stem}.cpp")]
    };
    names.flat_map(with_source).collect()
}

pub struct Compiler {
    pub tools: &'static [&'static str],
    pub extension: &'static str,
    /// Flags, the newest standard first. A function is also given the second of each pair.
    pub dialects: &'static [(&'static [&'static str], &'static [&'static str])],
    /// For every dialect; and those that catch what a judge would let pass.
    pub flags: &'static [&'static str],
    pub strict_flags: &'static [&'static str],
}

#[derive(PartialEq)]
pub enum Effort {
    /// In the dialect that was tried last, and with no thought for the complaint.
    OneTry,
    Full,
}

impl Effort {
    /// Of many candidates, some are bound not to compile, and no dialect would help.
    pub fn usual(build: &Build) -> Self {
        if build.has_edits { Self::OneTry } else { Self::Full }
    }
}

impl Compiler {
    /// For a function, `call` is the code that follows the solution and calls it.
    pub fn build(
        &self,
        build: &mut Build,
        call: Option<Result<String, Unbuilt>>,
        effort: Effort,
    ) -> Built {
        let copy = format!("submitted.{}", self.extension);
        build.copy_parts()?;
        build.write(&copy, &build.source.text)?;
        build.write("harness.h", include_str!("../harness/harness.h"))?;
        let is_usual = !build.is_large && !build.is_lenient;
        let is_sanitized = is_usual && self.has_sanitizer(build)?;
        let variant = match (is_sanitized, build.is_lenient) {
            (true, _) => "-watched",
            (_, true) => "-lenient",
            _ if build.is_large => "-fast",
            _ => "",
        };
        let (binary, launch) = build.binary(&copy, variant);
        let mut whole = if is_sanitized { sanitizer(System::THIS) } else { vec!["-O2".to_owned()] };
        // A program's usual build can restart itself too, which saves building it twice.
        let may_restart = build.has_candidates || call.is_none() && is_usual;
        if may_restart && System::THIS != System::Windows {
            build.write("candidates.h", include_str!("../harness/candidates.h"))?;
            let object =
                self.object(build, "candidates", include_str!("../harness/candidates.c"))?;
            whole.extend([object, "-ldl".to_owned()]);
        } else if build.has_candidates {
            return Err(Unbuilt::missing());
        }
        if build.has_edits {
            // A candidate runs on a few tiny boards, so the time to build is what counts.
            whole.extend(["-O0", "-g0", "-include", "candidates.h"].map(str::to_owned));
            // AddressSanitizer may miss an index of -1, and no fix must rest on one.
            whole.extend(
                ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"].map(str::to_owned),
            );
        }
        whole.extend(System::THIS.stack_flag(build.stack));
        let can_call = !matches!(call, Some(Err(_)));
        match call {
            Some(Ok(call)) => {
                let main = format!("{}.{}", build.own_name(), self.extension);
                build.write(
                    &main,
                    &format!(
                        "#define main ladders_unused_main\n#include \"{copy}\"\n#undef main\n{call}"
                    ),
                )?;
                whole.extend([
                    main,
                    self.object(build, "harness", include_str!("../harness/harness.c"))?,
                ]);
            }
            _ => whole.push(copy.clone()),
        }
        whole.extend(self.linked_parts(build));
        whole.extend(["-pthread", "-lm", "-o", &binary].map(str::to_owned));
        if effort == Effort::OneTry && can_call {
            let built = self.run(build, build.shared.dialect, &whole)?;
            built.map_err(|complaint| launch.refusal(&complaint))?;
            return Ok(Launch { is_sanitized, ..launch });
        }
        let mut first_complaint = None;
        for dialect in 0..self.dialects.len() {
            build.shared.dialect = dialect;
            if dialect == 0 && can_call && self.run(build, dialect, &whole)?.is_ok() {
                return Ok(Launch { is_sanitized, ..launch });
            }
            // The file is compiled alone, so that a complaint is about the user's own lines.
            match self.run(build, dialect, &["-fsyntax-only".to_owned(), copy.clone()])? {
                Err(complaint) if complaint.contains("-std=gnu") && !complaint.contains(&copy) => {}
                Err(complaint) if first_complaint.is_none() && is_hopeless(&complaint) => {
                    return Err(launch.refusal(&complaint));
                }
                Err(complaint) => first_complaint = first_complaint.or(Some(complaint)),
                Ok(_) if !can_call => return Err(Unbuilt::missing()),
                Ok(_) => {
                    return match self.run(build, dialect, &whole)? {
                        Ok(_) => Ok(Launch { is_sanitized, ..launch }),
                        Err(complaint)
                            if build.call.is_some() && !complaint.contains("undefined") =>
                        {
                            Err(Unbuilt::missing())
                        }
                        Err(complaint) => Err(launch.refusal(&complaint)),
                    };
                }
            }
        }
        Err(launch.refusal(&first_complaint.unwrap_or_default()))
    }

    /// Compiled apart, since it needs none of the headers that the solution is given.
    fn object(&self, build: &mut Build, name: &str, text: &str) -> Result<String> {
        let file = format!("{name}.c");
        build.write(&file, text)?;
        let made = self.compile(build, &["-x", "c", "-O1", "-c", &file].map(Into::into))?;
        made.map(|_| format!("{name}.o")).map_err(|complaint| {
            let message = format!("`{}` cannot compile plain C: {complaint}", self.tools[0]);
            Error::cannot(message, "install the system's C headers")
        })
    }

    fn run(&self, build: &mut Build, dialect: usize, rest: &[String]) -> Result<Ran> {
        let (flags, supplied) = self.dialects[dialect];
        let supplied = if build.call.is_some() { supplied } else { &[] };
        // Our own `bits/stdc++.h` is found only where the compiler has none.
        let common = ["-w", "-DONLINE_JUDGE", "-I", FIRST_HEADERS, "-idirafter", "."];
        let mut arguments: Vec<OsString> =
            flags.iter().chain(supplied).chain(self.flags).chain(&common).map(Into::into).collect();
        if !build.is_lenient || build.has_edits {
            arguments.extend(self.strict_flags.iter().map(Into::into));
        }
        arguments.extend(rest.iter().map(Into::into));
        self.compile(build, &arguments)
    }

    fn compile(&self, build: &mut Build, arguments: &[OsString]) -> Result<Ran> {
        let (tool, _) = build.find(self.tools, &["--version"])?;
        build.run(&tool, arguments)
    }

    /// The sources behind its headers. One that it includes is compiled with it already.
    fn linked_parts(&self, build: &Build) -> Vec<String> {
        let files = &build.parts.files;
        let is_included = |name: &Path| {
            let mut sources = files.iter().map(|part| &part.1).chain([build.source]);
            sources.any(|source| {
                source.strings().any(|(_, string)| name.ends_with(string.trim_start_matches("./")))
            })
        };
        let names = files.iter().map(|part| &part.0);
        let names = names.filter(|name| name.extension().is_some_and(|it| it == self.extension));
        names
            .filter(|name| !is_included(name))
            .map(|name| format!("./{}", name.display()))
            .collect()
    }

    /// Some compilers lack it, and some systems cannot run it.
    fn has_sanitizer(&self, build: &mut Build) -> Result<bool> {
        if let Some(known) = build.shared.has_sanitizer {
            return Ok(known);
        }
        let file = format!("probe.{}", self.extension);
        build.write(&file, "int main(void) { return 0; }\n")?;
        let binary = build.folder.join(format!("probe{}", std::env::consts::EXE_SUFFIX));
        let mut arguments: Vec<OsString> =
            sanitizer(System::THIS).into_iter().map(Into::into).collect();
        arguments.extend([file.into(), "-o".into(), binary.clone().into()]);
        let is_built = self.compile(build, &arguments)?.is_ok();
        build.make_runnable(&binary);
        let works = is_built && matches!(build.run_for(PROBING, &binary, &[""; 0])?, Some(Ok(_)));
        build.shared.has_sanitizer = Some(works);
        Ok(works)
    }
}

/// Whether the first error is a slip that no older dialect would forgive.
fn is_hopeless(complaint: &str) -> bool {
    let first = complaint.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    let first = first.replace(['‘', '’'], "'");
    ["at end of input", "expected '}'", "expected ';' before", "expected ',' or ';' before"]
        .iter()
        .any(|slip| first.contains(slip))
}

fn sanitizer(system: System) -> Vec<String> {
    // Where Linux places programs most randomly, older sanitizers crash now and then without this.
    let fixed = (system == System::Linux).then_some("-no-pie");
    ["-O1", "-g1", "-fsanitize=address", "-fno-common"]
        .into_iter()
        .chain(fixed)
        .map(str::to_owned)
        .collect()
}

//! Java. The harness finds the method and its parameters' types by reflection.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{C_SYNTAX, FILE_HELP, LIKE_C, Language, harness_arguments};
use crate::build::Build;
use crate::confine::on_path;
use crate::error::Result;
use crate::launch::{Built, Launch, Unbuilt};
use crate::source::tokens::{Tokens, blank, is_word};
use crate::source::{Source, Syntax};

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: &Syntax {
        language: Some(ladders_check::Language::Java),
        entries: &["void main("],
        reads: &["System.in", "FileDescriptor.in"],
        parts,
        ..C_SYNTAX
    },
    compile: build,
    lacks: &[
        (
            &[
                "method getFirst()",
                "method getLast()",
                "method removeFirst()",
                "method removeLast()",
                "method addFirst(",
                "method addLast(",
                "method reversed()",
                "preview feature",
            ],
            "it may need Java 21, as judges have; install that",
        ),
        (&["FileNotFoundException", "NoSuchFileException"], FILE_HELP),
    ],
    seconds: 6.0,
    ..LIKE_C
};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.math.*; import java.io.*; import javafx.util.*; ";

const COPY: &str = "Submitted.java";
const QUICK: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// The classes that it uses and does not declare.
fn parts(source: &Source) -> Vec<String> {
    let tokens = &source.tokens;
    let mut names: Vec<&str> = tokens.code.split(|c| !is_word(c)).collect();
    names.retain(|name| name.starts_with(char::is_uppercase));
    names.sort_unstable();
    names.dedup();
    let is_declared = |name: &str| {
        ["class", "record", "enum", "interface"]
            .iter()
            .any(|it| tokens.has(&format!("{it} {name}")))
    };
    let file = |name: &str| format!("{name}.java");
    let folder = source.folder();
    names.retain(|name| folder.join(file(name)).exists() && !is_declared(name));
    names.into_iter().map(file).collect()
}

/// The compiler and the runtime, of one JDK if it can be.
fn toolchain(build: &mut Build) -> Result<[PathBuf; 2]> {
    let question = ["-XshowSettings:properties", "-version"];
    let (java, said) = build.ask("java", &question)?.ok_or_else(|| build.needs("javac"))?;
    let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    build.shared.reach.allow(home.map(PathBuf::from));
    let own = |tool| on_path(Path::new(home?).join("bin").join(tool));
    match own("javac").zip(own("java")) {
        Some(tools) => Ok(tools.into()),
        None => Ok([build.find(&["javac"], &["-version"])?.0, java]),
    }
}

fn build(build: &mut Build) -> Built {
    let [javac, java] = toolchain(build)?;
    let (source, tokens) = (build.source, &build.source.tokens);
    let classes = if build.call.is_some() { "function" } else { "program" };
    let mut arguments = QUICK.map(|flag| format!("-J{flag}")).to_vec();
    arguments.extend(
        [
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-proc:none",
            // Joining strings the newer way slows each start.
            "-XDstringConcat=inline",
            "-nowarn",
            "-cp",
            classes,
            "-d",
            classes,
            COPY,
        ]
        .map(str::to_owned),
    );
    _ = fs::create_dir(build.folder.join(classes));
    let (mut text, mut before) = (on_its_own(source), String::new());
    let harness = harness_arguments(build);
    if harness.is_some() {
        build.write("LaddersHarness.java", include_str!("../harness/LaddersHarness.java"))?;
        arguments.push("LaddersHarness.java".to_owned());
    }
    if build.has_candidates {
        build.write("LaddersCandidates.java", include_str!("../harness/LaddersCandidates.java"))?;
        arguments.extend(
            ["-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW", "LaddersCandidates.java"]
                .map(str::to_owned),
        );
        text = text.replace("System.exit(", "LaddersCandidates.exit(");
    }
    if build.call.is_some() {
        build.write("Pair.java", include_str!("../harness/Pair.java"))?;
        arguments.push("Pair.java".to_owned());
        before += IMPORTS;
        if tokens
            .definition(build.call.map_or("", |call| &call.name))
            .is_some_and(|(_, blocks)| blocks.is_empty())
        {
            before += "class Solution { ";
            text += "\n}";
        }
    }
    build.write(COPY, &format!("{before}{text}"))?;
    // What we add shares the first line, and would show when the compiler quotes it.
    let renames = [before.clone(), blank(&before)]
        .into_iter()
        .filter(|ours| !ours.is_empty())
        .map(|ours| (ours, String::new()))
        .collect();
    let launch = build.renamed(
        Launch { renames, is_virtual: true, weighing: &["-Xmn2m"], ..Launch::default() },
        Path::new(COPY),
    );
    let mut compiled = build.run(&javac, &arguments)?;
    // Its neighbours come in only when they are missed, so that none can hide a library's class.
    if compiled.is_err() && !build.parts.files.is_empty() {
        let mut with_parts = arguments.clone();
        for (name, part) in &build.parts.files {
            let name = Path::new("parts").join(name);
            build.write(&name, &on_its_own(part))?;
            with_parts.push(name.display().to_string());
        }
        compiled = build.run(&javac, &with_parts)?;
    }
    let lacks = compiled.as_ref().is_err_and(|complaint| {
        complaint.contains("does not exist")
            || tokens.has("package") && complaint.contains("symbol")
    });
    if lacks
        && build.call.is_some()
        && let Some(bare) = without_trials(&text)
    {
        build.write(COPY, &format!("{before}{bare}"))?;
        // Runs are remembered by their arguments.
        arguments.push("-g:source,lines".to_owned());
        compiled = build.run(&javac, &arguments)?.or(compiled);
    }
    if let Err(complaint) = compiled {
        build.must_start(&java, &["-version"])?;
        return Err(launch.refusal(&complaint));
    }
    let (_, blocks) = tokens
        .definition(build.call.map_or("main", |call| &call.name))
        .ok_or_else(Unbuilt::missing)?;
    let class =
        if blocks.is_empty() { "Solution".to_owned() } else { tokens.names(&blocks).join("$") };
    let heap = build.memory >> 10;
    let mut options = QUICK[usize::from(build.is_large)..]
        .iter()
        .map(|&flag| flag.to_owned())
        .collect::<Vec<_>>();
    options.extend([
        format!("-Xmx{heap}k"),
        format!("-Xss{}k", build.virtual_stack() >> 10),
        "-DONLINE_JUDGE=true".to_owned(),
        format!("-Dladders.large={}", build.is_large),
        "-cp".to_owned(),
    ]);
    let driver = if build.has_candidates { "LaddersCandidates" } else { "LaddersHarness" };
    let main = match harness {
        Some([name, depths]) => vec![driver.to_owned(), class, name, depths],
        None => vec![class],
    };
    let arguments = options
        .into_iter()
        .map(OsString::from)
        .chain([build.folder.join(classes).into()])
        .chain(main.into_iter().map(Into::into));
    Ok(Launch { program: java.into(), arguments: arguments.collect(), ..launch })
}

/// Without its package, and with no public class, it compiles under any name.
fn on_its_own(source: &Source) -> String {
    let tokens = &source.tokens;
    let package =
        tokens.places("package").next().and_then(|at| Some(tokens.span(at, tokens.next(at, ";")?)));
    let is_public = |block: crate::source::tokens::Block| {
        (1..=2)
            .find(|&back| tokens.before(block.keyword, back) == "public")
            .map(|back| block.keyword - back)
    };
    let publics = tokens.blocks().into_iter().filter_map(is_public).map(|at| tokens.span(at, at));
    source.edited(
        package.into_iter().chain(publics).map(|span| (span.clone(), blank(&source.text[span]))),
    )
}

/// Without its `main`, its tests and its imports from the author's project, if it has any such.
fn without_trials(text: &str) -> Option<String> {
    let tokens = Tokens::new(text, JAVA.syntax.comments, JAVA.syntax.strings);
    let is_foreign = |&at: &usize| !(1..=2).any(|on| tokens.get(at + on).starts_with("java"));
    let imports = tokens.places("import").filter(is_foreign);
    let imports = imports.filter_map(|at| Some(tokens.span(at, tokens.next(at, ";")?)));
    let main = |at| Some(tokens.span(tokens.next(at, "{")? + 1, tokens.closing(at)? - 1));
    let tests = tokens.places("@Test").filter_map(|at| Some(tokens.span(at, tokens.closing(at)?)));
    let mut bare = text.to_owned();
    for span in imports.chain(tokens.places("void main(").filter_map(main)).chain(tests) {
        bare.replace_range(span.clone(), &blank(&bare[span]));
    }
    (bare != text).then_some(bare)
}

//! JavaScript on Node, and TypeScript once its types have been blanked.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{C_SYNTAX, FILE_HELP, LIKE_C, Language, harness_arguments};
use crate::build::{Build, Ran};
use crate::confine::installed_with;
use crate::error::Error;
use crate::launch::{Built, Launch};
use crate::source::{Source, Syntax};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    syntax: &Syntax {
        language: Some(ladders_check::Language::JavaScript),
        entries: &[],
        reads: ladders_check::scripts::JAVASCRIPT_READS,
        strings: ladders_check::scripts::JAVASCRIPT_STRINGS,
        parts,
        ..C_SYNTAX
    },
    compile: |build| {
        let text = build.source.text.clone();
        build.copy_parts()?;
        script(build, &text)
    },
    lacks: &[(&["ENOENT"], FILE_HELP)],
    inherits_stack: true,
    seconds: 6.0,
    ..LIKE_C
};

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    syntax: &Syntax { language: None, ..*JAVASCRIPT.syntax },
    compile: typescript,
    ..JAVASCRIPT
};

/// Where npm puts global packages on each system: from Node's own folder, or from the root.
const GLOBAL: [&str; 4] = ["../lib", ".", "/usr/local/lib", "/opt/homebrew/lib"];

fn parts(source: &Source) -> Vec<String> {
    let names = source.strings().map(|(_, name)| name).filter(|name| name.starts_with("./"));
    let endings = [".js", ".cjs", ".mjs", ".ts", ".json"];
    let files = names
        .flat_map(|name| endings.map(|ending| name.trim_end_matches(ending).to_owned() + ending));
    files.collect()
}

/// Node's own path. The packages installed for it, or for the solution's project, become readable.
fn toolchain(build: &mut Build) -> Result<PathBuf, Error> {
    let (_, said) = build.find(&["node"], &["--print", "process.execPath"])?;
    let node = PathBuf::from(said.lines().next().unwrap_or_default());
    let projects = [build.source.folder(), env::current_dir().unwrap_or_default()];
    let folders = projects.iter().flat_map(|project| project.ancestors()).map(PathBuf::from);
    let folders = folders.chain(GLOBAL.map(|folder| node.with_file_name("").join(folder)));
    let folders = folders.chain(env::var_os("APPDATA").map(|it| Path::new(&it).join("npm")));
    let mut packages: Vec<_> = folders.map(|folder| folder.join("node_modules")).collect();
    packages.extend(env::split_paths(&env::var_os("NODE_PATH").unwrap_or_default()));
    let packages: Vec<_> = packages.iter().flat_map(|folder| folder.canonicalize()).collect();
    build.shared.reach.set("NODE_PATH", env::join_paths(&packages).unwrap_or_default());
    build.shared.reach.allow(installed_with(&node).into_iter().chain(packages));
    build.must_start(&node, &["--eval", "0"])?;
    Ok(node)
}

fn write_harness(build: &Build) -> Result<OsString, Error> {
    build.write("harness.cjs", include_str!("../harness/harness.cjs"))?;
    Ok(build.write("node.cjs", include_str!("../harness/node.cjs"))?.into())
}

fn typescript(build: &mut Build) -> Built {
    build.copy_parts()?;
    for (name, part) in &build.parts.files {
        if name.extension().is_some_and(|ending| ending == "ts")
            && let Ok(text) = without_types(build, name, &part.text)?
        {
            build.write(name.with_extension("js"), &text)?;
        }
    }
    let copy = Path::new("submitted.ts");
    let text = without_types(build, copy, &build.source.text)?;
    let text = text.map_err(|said| build.renamed(Launch::default(), copy).refusal(&said))?;
    script(build, &text)
}

fn without_types(build: &mut Build, name: &Path, text: &str) -> Result<Ran, Error> {
    let (node, copy) = (toolchain(build)?, build.write(name, text)?);
    match build.run(&node, &[write_harness(build)?, copy.into()])? {
        Err(complaint) if complaint.contains("ladders:lacks") => Err(Error::cannot(
            "this TypeScript needs Node's own package amaro, which is not here",
            "install it, as with `npm install --global amaro`",
        )),
        ran => Ok(ran),
    }
}

fn script(build: &mut Build, text: &str) -> Built {
    let tokens = &build.source.tokens;
    let is_module = tokens
        .places("import")
        .chain(tokens.places("export"))
        .any(|at| !["(", ".", ":"].contains(&tokens.get(at + 1)));
    let is_module = is_module && !tokens.has("require(") && build.call.is_none();
    let file = build.write(if is_module { "submitted.mjs" } else { "submitted.cjs" }, text)?;
    let node = toolchain(build)?;
    let launch = build.renamed(
        Launch { is_virtual: true, weighing: &["--max-semi-space-size=1"], ..Launch::default() },
        &file,
    );
    // Node must notice an overflow before the system does.
    let stack = (build.virtual_stack().min(build.inherited_stack) >> 10) * 7 / 8;
    let mut arguments: Vec<OsString> = vec![
        format!("--stack-size={stack}").into(),
        format!("--max-old-space-size={}", build.memory >> 20).into(),
    ];
    match harness_arguments(build) {
        Some(call) => {
            arguments.extend([write_harness(build)?, file.into()]);
            arguments.extend(call.map(Into::into));
        }
        None => {
            build
                .run(&node, &[Path::new("--check"), &file])?
                .map_err(|complaint| launch.refusal(&complaint))?;
            arguments.push(file.into());
        }
    }
    Ok(Launch { program: node.into(), arguments, ..launch })
}

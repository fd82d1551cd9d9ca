//! C++. The compiler itself finds which order of arguments fits; see `harness.hpp`.

use ladders_check::Call;

use super::native::{self, Compiler, Effort};
use super::{C_SYNTAX, LIKE_C, Language};
use crate::build::Build;
use crate::launch::{Built, Unbuilt};
use crate::source::Syntax;
use crate::source::tokens::{Tokens, is_word};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: &Syntax { language: Some(ladders_check::Language::Cpp), ..C_SYNTAX },
    compile: build,
    lacks: &[
        native::LACKS,
        (
            &[
                "this auto",
                "of 'std::ranges",
                "in namespace 'std::ranges",
                "'format' is not",
                "'print' is not",
                "'println'",
                "_range'",
            ],
            "it may need more of C++23 than this compiler has; install a newer one",
        ),
    ],
    ..LIKE_C
};

const SUPPLIED: &[&str] = &["-include", "supplied.hpp"];

/// Older code has globals, such as `size` and `visit`, whose names later standards took.
const COMPILER: Compiler = Compiler {
    tools: &["g++", "clang++", "c++"],
    extension: "cpp",
    dialects: &[
        (&["-std=gnu++2b"], SUPPLIED),
        (&["-std=gnu++17"], &["-include", "harness.hpp"]),
        (&["-std=gnu++14"], SUPPLIED),
    ],
    // The judge's function may be private.
    flags: &["-fno-access-control"],
    // Each library's way to make an index past a container's end a crash.
    strict_flags: &[
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ],
};

const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio \
     cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map \
     memory numeric queue random set sstream stack string tuple unordered_map unordered_set \
     utility vector";
const NEWER_HEADERS: &str = "bit optional ranges span string_view variant";

/// Headers that are quick to read, and the names that call for each of the others.
const QUICK_HEADERS: &str =
    "algorithm cassert climits cmath cstdint cstdio cstdlib cstring ctime utility vector";
const NAMED_HEADERS: [(&str, &[&str]); 16] = [
    ("array", &["array"]),
    ("bitset", &["bitset"]),
    ("deque", &["deque"]),
    ("functional", &["function", "greater"]),
    ("iostream", &["cin", "cout", "cerr", "ios", "ios_base"]),
    ("limits", &["numeric_limits"]),
    ("list", &["list"]),
    ("map", &["map", "multimap"]),
    ("numeric", &["iota", "accumulate"]),
    ("queue", &["queue", "priority_queue"]),
    ("set", &["set", "multiset"]),
    ("sstream", &["stringstream", "istringstream", "ostringstream"]),
    ("stack", &["stack"]),
    ("tuple", &["tuple", "tie"]),
    ("unordered_map", &["unordered_map"]),
    ("unordered_set", &["unordered_set"]),
];

/// The whole library takes seconds to read. So it first gets the part that it seems to use.
fn build(build: &mut Build) -> Built {
    if build.shared.needs_whole_library {
        return with_library(build, Effort::usual(build));
    }
    let named =
        NAMED_HEADERS.iter().filter(|row| build.source.tokens.has_any(row.1)).map(|row| row.0);
    let headers = QUICK_HEADERS.split(' ').chain(named).map(|name| format!("#include <{name}>\n"));
    let path = build
        .write(format!("{}/bits/stdc++.h", native::FIRST_HEADERS), &headers.collect::<String>())?;
    let built = with_library(build, Effort::OneTry);
    if !matches!(built, Err(Unbuilt::Stop(_))) || build.has_edits {
        return built;
    }
    _ = std::fs::remove_file(path);
    build.forget_runs();
    let built = with_library(build, Effort::Full);
    build.shared.needs_whole_library = built.is_ok();
    built
}

fn with_library(build: &mut Build, effort: Effort) -> Built {
    let includes = |names: &str| {
        names
            .split(' ')
            .map(|name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"))
            .collect::<String>()
    };
    build.write(
        "bits/stdc++.h",
        &format!(
            "{}#if __cplusplus >= 202002L\n{}#endif\n",
            includes(HEADERS),
            includes(NEWER_HEADERS)
        ),
    )?;
    build.write("harness.hpp", include_str!("../harness/harness.hpp"))?;
    let tokens = &build.source.tokens;
    let class =
        build.call.and_then(|call| undeclared_class(tokens, &call.name)).unwrap_or_default();
    build.write(
        "supplied.hpp",
        &format!(
            "#include <bits/stdc++.h>\n#include \"harness.hpp\"\nusing namespace std;\n{class}\n"
        ),
    )?;
    let call = build.call.map(|call| caller(tokens, call).ok_or_else(Unbuilt::missing));
    COMPILER.build(build, call, effort)
}

/// A judge may declare the class itself, and ask only for `int Solution::name(...)`.
fn undeclared_class(tokens: &Tokens, name: &str) -> Option<String> {
    if tokens.has_any(&["class Solution", "struct Solution"]) {
        return None;
    }
    let at = tokens.places(&format!("Solution::{name}(")).next()?;
    Some(format!(
        "class Solution {{ public: {} {}; }};",
        tokens.before(at, 1),
        &tokens.code[tokens.span(at + 3, tokens.next(at, ")")?)]
    ))
}

fn caller(tokens: &Tokens, call: &Call) -> Option<String> {
    let name = &call.name;
    let (at, blocks) = tokens.definition(name)?;
    let mut path = tokens.names(&blocks);
    let qualifier = Some(tokens.before(at, 3))
        .filter(|word| tokens.before(at, 1) == ":" && word.starts_with(is_word));
    path.extend(qualifier);
    let is_method = qualifier.is_some()
        || blocks.last().is_some_and(|block| tokens.get(block.keyword) != "namespace");
    let (owner, callee) = if is_method {
        (path.join("::"), format!("ladders_self.{name}"))
    } else {
        ("char".to_owned(), format!("{}::{name}", path.join("::")))
    };
    let depths: Vec<String> = call.depths.iter().map(usize::to_string).collect();
    Some(format!(
        "auto ladders_function = [](auto& ladders_self, auto... ladders_all) -> \
         decltype({callee}(ladders_all...)) {{\nreturn {callee}(ladders_all...); }};\nusing \
         ladders_caller = ladders_harness::Caller<{owner}, decltype(ladders_function), \
         {}>;\nconst char ladders_can_call = ladders_caller::fits;\nladders_answer \
         ladders_call(ladders_value* ladders) {{ return ladders_caller::call(ladders_function, \
         ladders); }}\n",
        depths.join(", ")
    ))
}

//! C. An array comes without its length, so the call is written from the function's own parameters.

use ladders_check::Call;

use super::native::{self, Compiler, Effort};
use super::{C_SYNTAX, LIKE_C, Language};
use crate::build::Build;
use crate::launch::{Built, Unbuilt};
use crate::source::Syntax;
use crate::source::tokens::{Tokens, is_word};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: &Syntax { language: Some(ladders_check::Language::C), ..C_SYNTAX },
    lacks: &[
        native::LACKS,
        (
            &["UT_hash_handle", "uthash.h"],
            "LeetCode supplies uthash; install its header, as in Debian's uthash-dev",
        ),
    ],
    ..LIKE_C
};

const SUPPLIED: &[&str] = &["-include", "supplied.h"];

const COMPILER: Compiler = Compiler {
    tools: &["gcc", "clang", "cc"],
    extension: "c",
    dialects: &[
        (&["-std=gnu17"], SUPPLIED),
        (&["-std=gnu2x", "-include", "stdbool.h"], SUPPLIED),
        (&["-std=gnu17"], &[]),
        (&["-std=gnu89"], &[]),
    ],
    flags: &[],
    strict_flags: &[],
};

struct Parameter {
    name: String,
    depth: usize,
}

pub fn build(build: &mut Build) -> Built {
    let headers =
        ["assert", "ctype", "limits", "math", "stdbool", "stdint", "stdio", "stdlib", "string"];
    let mut supplied = headers.map(|name| format!("#include <{name}.h>\n")).concat();
    if build.source.tokens.has("UT_hash_handle") {
        supplied += "#include <uthash.h>\n";
    }
    build.write("supplied.h", &supplied)?;
    let call = build.call.map(|call| {
        let arguments = parameters(&build.source.tokens, &call.name)
            .and_then(|parameters| arguments(&parameters, call));
        let arguments = arguments.ok_or_else(Unbuilt::missing)?.join(", ");
        Ok(format!(
            "#include \"harness.h\"\nconst char ladders_can_call = 1;\nladders_answer \
             ladders_call(struct ladders_value* ladders) {{ return {}({arguments}); }}\n",
            call.name
        ))
    });
    COMPILER.build(build, call, Effort::usual(build))
}

fn parameters(tokens: &Tokens, name: &str) -> Option<Vec<Parameter>> {
    let (at, _) = tokens.definition(name)?;
    let list = &tokens.code[tokens.span(at + 2, tokens.next(at, ")")? - 1)];
    let parameter = |text: &str| {
        let before = text.split('[').next()?;
        let name = before.rsplit(|c| !is_word(c)).find(|word| !word.is_empty())?.to_lowercase();
        // A row of a fixed length is not the pointer that judges pass.
        (before.contains("int") && !text.contains("]["))
            .then(|| Parameter { name, depth: text.matches(['*', '[']).count() })
    };
    list.split(',').map(parameter).collect()
}

/// Each list goes to the next pointer of its depth. What is left over holds a number or a length.
fn arguments(parameters: &[Parameter], call: &Call) -> Option<Vec<String>> {
    let mut unused: Vec<usize> = (0..call.depths.len()).collect();
    let mut take = |depth: usize| {
        unused.iter().position(|&value| call.depths[value] == depth).map(|at| unused.remove(at))
    };
    let lists: Vec<Option<usize>> = parameters
        .iter()
        .map(|it| Some(it.depth).filter(|&depth| depth > 0).and_then(&mut take))
        .collect();
    let mut arguments = Vec::new();
    for (index, Parameter { name, depth }) in parameters.iter().enumerate() {
        let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_namesake =
            |&at: &usize| lists[at].is_some() && name.starts_with(&parameters[at].name);
        let nearest = (0..index).rev().chain(index..lists.len()).find_map(|at| lists[at]);
        let list = (0..lists.len()).find(is_namesake).and_then(|at| lists[at]).or(nearest)?;
        let is_first_number = parameters[..index].iter().all(|earlier| earlier.depth > 0);
        let (value, part) = match (lists[index], depth) {
            (Some(value), 1) => (value, "cells"),
            (Some(value), _) => (value, "rows"),
            (None, 1) if call.depths[list] == 2 => (list, "widths"),
            (None, 1..) => return None,
            (None, 0) => match take(0) {
                Some(number) if is_first_number => (number, "number"),
                _ if call.depths[list] == 2 && (says(&["col"]) || name.ends_with('2')) => {
                    (list, "widths[0]")
                }
                _ => (list, "length"),
            },
        };
        arguments.push(format!("ladders[{value}].{part}"));
    }
    (take(1).is_none() && take(2).is_none()).then_some(arguments)
}

#[test]
fn lengths_go_with_their_lists() {
    let called = |list: &str, depths: &[usize]| {
        let tokens = Tokens::new(&format!("int f({list}) {{}}"), &[], &[]);
        let call = Call { name: "f".to_owned(), depths: depths.to_vec() };
        Some(arguments(&parameters(&tokens, "f")?, &call)?.join(" ").replace("ladders", ""))
    };
    assert_eq!(
        called("int** board, int boardSize, int* boardColSize", &[2]).unwrap(),
        "[0].rows [0].length [0].widths"
    );
    assert_eq!(called("int N, int arr[]", &[0, 1]).unwrap(), "[0].number [1].cells");
    assert_eq!(
        called("int a_rows, int a_columns, int **a, int b_rows, int b_columns, int **b", &[2, 2])
            .unwrap(),
        "[0].length [0].widths[0] [0].rows [1].length [1].widths[0] [1].rows"
    );
    assert_eq!(
        called("int** A, int n11, int n12, int** B, int n21, int n22", &[2, 2]).unwrap(),
        "[0].rows [0].length [0].widths[0] [1].rows [1].length [1].widths[0]"
    );
    assert_eq!(called("int board[][20], int n", &[2, 0]), None);
    assert_eq!(called("int* moves", &[2]), None);
}

//! Makes a candidate count its own steps, so that an endless one stops at once and on no clock.

use crate::code::splice::spliced;
use crate::code::{Code, Kind};
use crate::submission::Language;

/// The text with a step counted in each pass of a loop and each call. Its lines stay as they are,
/// except in Python.
pub fn counting_steps(language: Language, text: String) -> String {
    let code = Code::new(language, text);
    let step =
        if language == Language::Java { "LaddersCandidates.step()" } else { "ladders_step()" };
    let mut splices = Vec::new();
    for block in
        code.blocks.iter().filter(|block| matches!(block.kind, Kind::Loop | Kind::Function))
    {
        let Some(first) = block.statements.first().map(|&first| &code.statements[first]) else {
            continue;
        };
        let (bytes, at) = (code.bytes(&first.tokens), first.tokens.start);
        let must_be_first = code.is(at, &["this", "super"]) && code.get(at + 1) == "(";
        if must_be_first || block.head.clone().any(|at| code.get(at) == "constexpr") {
            continue;
        }
        let before = match (code.is_python(), block.is_open) {
            (true, true) => format!("{step}\n{}", code.indent(at)),
            (true, false) | (false, true) => format!("{step}; "),
            (false, false) => {
                splices.push((bytes.end..bytes.end, " }".to_owned()));
                format!("{{ {step}; ")
            }
        };
        // Nothing may come before a directive on its line.
        let place = if code.get(at) == "#" { code.bytes(&(at - 1..at)).end } else { bytes.start };
        splices.push((place..place, before));
    }
    spliced(&code.text, splices)
}

//! Claims from sentences, and from settings that are spelled out: `starts on square 1`,
//! `two dice`, `36 squares`, `WIN_ON_OVERSHOOT=true`.

use super::candidates::{Claim, Strength};
use super::source::Source;
use super::words::*;
use crate::text::Section;
use crate::text::tokens::{Class, Tokens};

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

/// Where a jump may begin says nothing of the token.
const JUMP_START: &str = "a|the|no ladder|snake|chute to|may|can? not? start|starts ... ^_";

/// A setting, its value, and the words that say so. In a value, `A` is the number at the
/// pattern's `^` and `B` the next. In each sentence, a setting's first row that fits holds.
const SAYINGS: &[(&str, &str, &str)] = &[
    ("size", "A*B", "BOARD|SIZE ... ^# x|by #"),
    ("size", "A*B", "# x|by # ... BOARD|SQUARES"),
    ("size", "A*B", "$ ^# x # $"),
    ("size", "A", "squares|cells|tiles|spaces|numbered ... 0|1 to|through? ^#"),
    ("size", "A", "!DISTANCE|up|down|move|moves|by ^# numbered? SQUARES"),
    ("size", "A", "$|BOARD SIZE of|is? ^#"),
    ("size", "A", "first ... reach|reaches exactly? the? SQUARE? ^#"),
    ("start", "0", "start|starts|begin|begins SQUARE? off|outside"),
    (
        "start",
        "A",
        "PLAYER|everyone|you|all|both|$ ... start|starts|begin|begins ... on|at|from|SQUARE ^0|1",
    ),
    ("start", "A", "starting|start|initial SQUARE at|is|of? ^0|1"),
    ("die", "AdB", "^2|3 # sided dice"),
    ("die", "AdB", "$|ROLL|a ^2|3 d #"),
    ("die", "Ad6", "!PLAYER ^2|3 standard|fair|regular? dice"),
    ("die", "dA", "# sided ... ROLL"),
    ("die", "dA", "ROLL ... ^# sides|faces"),
    ("die", "dA", "ROLL|a|$ d ^#"),
    ("die", "dA", "spinner ... 1 to|through? ^#"),
    ("enter", "1,6", "1|6 or a? 1|6 to start|enter|begin"),
    ("enter", "A", "ROLL|need|needs|get a? ^1|6 to start|enter|begin"),
    ("overshoot", "stay", "BOUNCE ... false|off|no $"),
    ("overshoot", "stay", "no|not BOUNCE"),
    ("overshoot", "bounce", "BOUNCE back|backward|backwards|true|$"),
    ("overshoot", "bounce", "BOUNCE ... end|last|final|100|excess|extra"),
    ("overshoot", "bounce", "back|backward|backwards ... extra|excess|remaining"),
    ("overshoot", "win", "no|not|t ... exact|exactly"),
    ("overshoot", "win", "exact ... false|off|no $"),
    ("overshoot", "win", "reach|reaches|on|at|to ... or BEYOND|pass|passes|cross"),
    ("overshoot", "win", "WIN ... ... least SQUARE? 100"),
    ("overshoot", "win", "least SQUARE? 100 ... WIN"),
    ("overshoot", "win", "100 or more|higher|above|greater"),
    ("overshoot", "stay", "win|allow on? overshoot false|no|0"),
    ("overshoot", "win", "win|allow on? overshoot true|yes|1"),
    ("overshoot", "win", "overshoot|overshooting ... win|wins"),
    ("overshoot", "stay", "exact|exactly ... ROLL|LAST|100|number|true"),
    ("overshoot", "stay", "100|LAST SQUARE? exactly"),
    ("overshoot", "stay", "BEYOND ... ... stay|stays|remain|remains|forfeited|not|t"),
];

pub(super) fn claims(source: &Source, Section { text, first_line }: Section) -> Vec<Claim> {
    let lines: Vec<&str> = text.split('\n').collect();
    let prose = source.lines.iter().filter(|&line| {
        let is_outside = source[line.start].parent() == 0 || source[line.start + 1].text == ":";
        is_outside
            && source.holds(line, "UNKNOWN|ROLL|SIZE|SQUARES|BOARD|PLAYER|START|BOUNCE|x")
            && (!source.is_code(line.clone()) || source.holds(line, "@ @ @ @ @ @"))
    });
    let prose = prose.map(|line| source[line.start].line);
    let prose = prose.filter_map(|line| Some((line, *lines.get((line - first_line) as usize)?)));
    let messages = source.all().map(|at| &source[at]).filter(|it| it.class == Class::Message);
    // A comment has the number of its last line.
    let comments = source.comments.iter().flat_map(|&(last, text)| {
        let first = last.saturating_sub(text.matches('\n').count() as u32);
        (first..).zip(text.split('\n'))
    });
    let remarks = comments.chain(messages.map(|it| (it.line, it.text)));
    // What a program says of itself gives way to what it does.
    let all =
        prose.map(|it| (it, Strength::Stated)).chain(remarks.map(|it| (it, Strength::Implied)));
    let (mut claims, plays) = (Vec::new(), source.words(source.all()).has(RANDOM));
    for ((line, text), strength) in all.take(5000) {
        let plain = plain(text);
        let words = Tokens::new(Section { text: &plain, first_line: 1 }, VOCABULARY);
        for sentence in &words.lines {
            // An assignment of the size is weighed with the others.
            let mut said = if text.contains('=') { "size" } else { "" };
            for &(setting, value, pattern) in SAYINGS {
                let mut places =
                    sentence.clone().filter(|&at| setting != said && words.matches(at, pattern));
                if let Some(value) = places.find_map(|at| filled(&words, at, setting, value)) {
                    // A game that says where it starts may start elsewhere all the same.
                    let is_loose = setting == "start" && strength == Strength::Implied && plays;
                    let strength = if is_loose { Strength::Possible } else { strength };
                    claims.push(Claim::new(setting, value, strength, line));
                    said = setting;
                }
            }
        }
    }
    // A bounce needs an exact roll too.
    let bounces = claims.iter().any(|claim| claim.value == "bounce");
    claims.retain(|claim| !bounces || claim.value != "stay");
    claims
}

/// A sentence a line, in small letters and digits, with a space around each word and each number.
fn plain(text: &str) -> String {
    let (mut plain, mut last) = (String::new(), ' ');
    let sentences = text.replace("i.e.", "").replace(". ", "\n").replace([';', '!'], "\n");
    for next in sentences.replace(">=", " least ").chars() {
        let is_new =
            last.is_numeric() != next.is_numeric() || last.is_lowercase() && next.is_uppercase();
        plain += if is_new { " " } else { "" };
        plain
            .extend(if next.is_alphanumeric() || next == '\n' { next } else { ' ' }.to_lowercase());
        last = next;
    }
    let spelled =
        |word: &str| NUMBERS.split(' ').position(|name| name == word).map(|it| it.to_string());
    plain.split(' ').map(|word| spelled(word).unwrap_or_else(|| word.to_owned()) + " ").collect()
}

/// The value of a saying, unless its numbers make no sense.
fn filled(words: &Tokens, at: usize, setting: &str, value: &str) -> Option<String> {
    let (a, b) =
        (words[at].value().unwrap_or(0), (at + 1..at + 3).find_map(|at| words[at].value()));
    let is_side = |side: &i64| (3..=40).contains(side);
    match value {
        _ if setting == "size" && words.holds(&words.line_of(at), "MEASURE") => None,
        _ if setting == "start" && words.matches(at, JUMP_START) => None,
        "A*B" => Some((Some(a).filter(is_side)? * b.filter(is_side)?).to_string()),
        "AdB" => Some(format!("{a}d{}", b.filter(is_side)?)),
        "dA" => is_side(&a).then(|| format!("d{a}")),
        _ => (setting != "size" || a > 8).then(|| value.replace('A', &a.to_string())),
    }
}

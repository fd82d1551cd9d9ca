//! A board that is written out in any way reads as itself or is asked about, never as another.

use std::collections::BTreeMap;

use ladders::{Board, Overrides, Reader};
use proptest::prelude::*;

/// The opening, a jump, what parts two jumps, and the end. `N` stands for the list's name.
const LAYOUTS: &[[&str; 4]] = &[
    ["N = {", "A: B", ", ", "}"],
    ["N = {\n", "    A: B,  # was 3: 9", "\n", "\n}"],
    ["N = [", "(A, B)", ", ", "]"],
    ["const N = [\n", "  { from: A, to: B }", ",\n", "\n];"],
    ["const N = [\n", "  { end: B, start: A, colour: '#102030' }", ",\n", "\n];"],
    ["int[][] N = {", "{A, B}", ", /* 5, 50 */ ", "};"],
    ["", "N.put(A, B);", "\n", ""],
    ["", "N[A] = B;", " ", ""],
    ["N:\n", "A -> B", "\n", "\n"],
    ["N: ", "A to B", ", ", ""],
    ["N\nfrom,to\n", "A,B", "\n", "\n"],
    ["N:\n", "  - from: A\n    to: B", "\n", ""],
];
const NAMES: &[[&str; 2]] = &[
    ["ladders", "snakes"],
    ["LADDER_MAP", "CHUTE_MAP"],
    ["myLadders", "mySnakes"],
    ["scale", "serpenti"],
    ["ladders", "oops"],
    ["lifts", "snakes"],
];
const CLUTTER: &[&str] = &[
    "",
    "# snakes = {33: 3}",
    "// 12 -> 40 was too kind",
    "WIDTH = 640\nHEIGHT = 480",
    "CELL_SIZE = 60",
    "NUM_PLAYERS = 4",
    "COLOURS = [(200, 30, 30), (30, 30, 200)]",
    "MAX_TURNS = 500",
    "print('Up from 5 to 25, you wish')",
];
/// The overshoot that each ending plays by.
const ENDINGS: &[[&str; 2]] = &[
    ["stay", "    if at + roll <= BOARD_SIZE:\n        at += roll"],
    ["stay", "    at += roll\n    if at > BOARD_SIZE:\n        at -= roll"],
    ["win", "    at = min(at + roll, BOARD_SIZE)"],
    ["win", "    at += roll"],
    ["bounce", "    at += roll\n    if at > BOARD_SIZE:\n        at = 2 * BOARD_SIZE - at"],
];

fn written(name: &str, layout: [&str; 4], jumps: &[(u64, u64)]) -> String {
    let [opening, jump, between, end] = layout;
    let one = |(from, to): &(u64, u64)| {
        jump.replace('A', &from.to_string()).replace('B', &to.to_string())
    };
    let jumps: Vec<String> = jumps.iter().map(one).collect();
    format!("{opening}{}{end}", jumps.join(between)).replace('N', name)
}

fn encoded(text: &str, way: usize) -> Vec<u8> {
    match way {
        0 => text.replace('\n', "\r\n").into(),
        1 => format!("\u{feff}{text}").into(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => text.replace(' ', "\u{a0}").into(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_reformatted_board_is_the_same_or_a_question(
        size in prop::sample::select(vec![36u64, 50, 64, 100, 120]),
        ends in prop::collection::vec((2u64..120, 2u64..120), 4..16),
        layouts in prop::array::uniform2(prop::sample::select(LAYOUTS)),
        names in prop::sample::select(NAMES),
        clutter in prop::array::uniform2(prop::sample::select(CLUTTER)),
        play in prop::option::of((0u64..2, 4u32..9, prop::sample::select(ENDINGS))),
        encoding in 0usize..6,
    ) {
        let square = |number: u64| 2 + number % (size - 2);
        let jumps: BTreeMap<_, _> = ends.iter().map(|&(from, to)| (square(from), square(to))).collect();
        let jumps: Vec<_> = jumps.into_iter().filter(|(from, to)| from != to).collect();
        let (ladders, snakes): (Vec<_>, Vec<_>) = jumps.iter().partition(|(from, to)| from < to);
        prop_assume!(!ladders.is_empty() && !snakes.is_empty());

        let lists = [written(names[0], layouts[0], &ladders), written(names[1], layouts[1], &snakes)];
        let mut text = format!("{}\nBOARD_SIZE = {size}\n{}\n{}\n{}\n", clutter[0], lists[0], lists[1], clutter[1]);
        let mut rules = Overrides::new();
        if let Some((start, sides, [overshoot, ending])) = play {
            text += &format!("at = {start}\nwhile at < BOARD_SIZE:\n    roll = randint(1, {sides})\n{ending}\n");
            rules.set("start", &start.to_string())?.set("die", &format!("d{sides}"))?.set("overshoot", overshoot)?;
        }
        let board = rules.apply(Board::builder(size).jumps(jumps)).build()?;
        match Reader::new().read_one(&encoded(&text, encoding)[..]) {
            Ok(read) => prop_assert_eq!((read.settings(), read.jumps()), (board.settings(), board.jumps()), "{}", text),
            Err(question) => prop_assert!(!question.readings().is_empty(), "{text}\n{question}"),
        }
    }
}

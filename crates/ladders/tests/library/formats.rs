//! Every format, written and read back, and as people really paste and save it.

use std::cell::Cell;
use std::io::{Cursor, Read};

use ladders::{Board, Die, ErrorKind, Format, Judge, Overrides, Reader, Rules};
use proptest::prelude::*;

use crate::common;

fn read(reader: &Reader, input: &[u8]) -> Vec<Board> {
    let boards = reader.read(input).and_then(Iterator::collect);
    boards.unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(input)))
}

#[track_caller]
fn assert_all_read_as(expected: &Board, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            read(&Reader::new(), text.as_bytes()),
            std::slice::from_ref(expected),
            "{text:?}"
        );
    }
}

/// The jumps of `seed` on a board that `format` can express.
fn fitted(format: Format, seed: &Board) -> Board {
    let rules = format.judge().map_or_else(Rules::default, Judge::rules);
    let (size, start, rules) = match format.name() {
        "toml" | "json" => return seed.clone(),
        "ludo" | "ludo-call" => (seed.size(), 1, rules),
        "leetcode" | "code360" | "gfg-square" => (seed.size().isqrt().pow(2), 1, rules),
        "gfg" => (30, 1, rules),
        "gfg-array" | "spoj" => (seed.size(), 0, rules),
        "upanddown" => (seed.size(), 0, rules.with_die(Die::fair(4).unwrap())),
        "list" | "pairs" => (100, 0, rules),
        _ => (100, 1, rules),
    };
    let mut jumps = seed.jumps().to_vec();
    jumps.retain(|jump| {
        [jump.start(), jump.end()].iter().all(|end| (start..=size).contains(&end.number()))
    });
    let builder = Board::builder(size).start(start).rules(rules);
    builder.clone().jumps(jumps).build().or_else(|_| builder.build()).unwrap()
}

/// The same text as other systems and editors save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let mut forms: Vec<Vec<u8>> = [
        crlf.clone(),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        format!("\n\n{}", text.replace('\n', " \n\n")),
        text.trim_end().to_owned(),
        text.replace(' ', "\u{a0}").replace('-', "\u{2212}").replace('"', "\u{201d}"),
        format!("Example 1:\n\nInput:\n{text}\nOutput: 7\nExplanation: roll 6, then 3.\n"),
        format!("```\n{text}```\n"),
    ]
    .map(String::into_bytes)
    .to_vec();
    forms.extend([utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes)]);
    forms
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn every_format_round_trips_however_it_is_saved(seed in common::boards(40, common::any_rules())) {
        for &format in Format::ALL {
            let boards = [fitted(format, &seed)];
            let text = format.write(&boards).unwrap();
            let reader = format.judge().map_or(Reader::new().format(format), |judge| Reader::new().judge(judge));
            for bytes in resaved(&text).into_iter().chain([text.into_bytes()]) {
                prop_assert_eq!(&read(&Reader::new().format(format), &bytes), &boards, "{}", format);
                prop_assert_eq!(&read(&reader, &bytes), &boards, "{}", format);
            }
        }
    }

    #[test]
    fn recognising_a_format_never_gives_another_board(seed in common::boards(40, common::any_rules())) {
        for &format in Format::ALL {
            let board = fitted(format, &seed);
            let text = format.write(std::slice::from_ref(&board)).unwrap();
            match text.parse::<Board>() {
                Ok(recognised) => prop_assert_eq!(recognised, board, "{}", text),
                Err(error) => prop_assert_eq!(error.kind(), ErrorKind::Ambiguous, "{}: {}", text, error),
            }
        }
    }

    #[test]
    fn the_fast_answers_are_those_of_the_boards(seeds in prop::collection::vec(common::boards(400, Just(Judge::LUDO.rules())), 1..4)) {
        let boards: Vec<Board> = seeds.iter().map(|seed| fitted(Judge::LUDO.formats()[0], seed)).collect();
        let expected: Vec<_> = boards.iter().map(Board::fewest_rolls).collect();
        for bytes in resaved(&Judge::LUDO.write(&boards).unwrap()) {
            let answers: Vec<_> = Reader::new().judge(Judge::LUDO).fewest_rolls(&bytes[..]).unwrap().collect();
            prop_assert_eq!(&answers, &expected);
        }
    }
}

#[test]
fn a_damaged_row_is_never_skipped() {
    let rows = [
        "#REF!,14",
        "#N/A\t14",
        "#DIV/0! 14",
        "####,14",
        "4,",
        "x 14",
        "4 1x4",
        "4,1.23E+11",
        "4,14.5",
    ];
    for row in rows {
        let sound = if row.contains(',') { "16,6" } else { "16\t6" };
        for text in [format!("{row}\n{sound}"), format!("{sound}\n{row}")] {
            assert!(
                Reader::new().format(Format::LIST).read_one(text.as_bytes()).is_err(),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_die_in_each_spelling() {
    let die = Die::weighted([(1, 1), (2, 3)]).unwrap();
    let board =
        Board::builder(9).rules(Rules::default().with_die(die).with_enter([2])).build().unwrap();
    for spelling in ["\"1,2:3\"", "[1, 2, 2, 2]", "[[1, 2], [2, 6]]", "{ 1 = 1, 2 = 3 }"] {
        assert_all_read_as(&board, &[&format!("size = 9\n[rules]\ndie = {spelling}\nenter = [2]")]);
    }
}

#[test]
fn several_examples_are_several_boards() {
    let page = "Example 1:\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1\nExample 2:\nInput: board = [[1,-1],[-1,-1]]\nOutput: -1\nConstraints:\n2 <= n <= 20";
    let answers: Vec<_> =
        Reader::new().fewest_rolls(page.as_bytes()).unwrap().map(Result::unwrap).collect();
    assert_eq!(answers, [Some(1), None]);
}

#[test]
fn readings_that_disagree_are_named_and_those_that_agree_are_answered() {
    let error = Reader::new().fewest_rolls("1 1\n7 99\n50 3".as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    let choices: Vec<String> = error
        .readings()
        .iter()
        .flat_map(|reading| &reading.changes)
        .map(ToString::to_string)
        .collect();
    assert_eq!(choices, ["`judge` = baekjoon", "`format` = list"]);
    assert_eq!(
        Reader::new().fewest_rolls("1 1\n4 99\n50 3".as_bytes()).unwrap().next(),
        Some(Ok(Some(2)))
    );
    assert_eq!("1 1\n4 99\n50 3".parse::<Board>().unwrap().jumps().len(), 2);
}

#[test]
fn overrides_apply_before_the_board_is_checked() {
    let file = "size = 20\nladders = [[2, 9], [2, 20]]".as_bytes();
    assert_eq!(Reader::new().read_one(file).unwrap_err().kind(), ErrorKind::Invalid);
    let mut overrides = Overrides::new();
    overrides.set("jumps", "optional").unwrap();
    assert_eq!(
        Reader::new().overrides(overrides).read_one(file).unwrap().fewest_rolls(),
        Ok(Some(1))
    );
}

#[test]
fn a_long_stream_names_the_line_of_a_late_fault_after_the_earlier_answers() {
    let case = format!(
        "30000\n30000\n{}",
        (1..=30_000).map(|from| format!("{from} {}\n", from / 2 + 1)).collect::<String>()
    );
    for fault in ["30001", "0", "x", "-5", "12345678", "99999999999999999999"] {
        let input = format!("3\n{case}{case}{}", case.replace("\n20000 ", &format!("\n{fault} ")));
        let answers: Vec<_> = Reader::new().fewest_rolls(input.as_bytes()).unwrap().collect();
        assert_eq!(answers[..2], [Ok(Some(5000)), Ok(Some(5000))]);
        let error = answers[2].as_ref().unwrap_err();
        assert_eq!(
            (answers.len(), error.line()),
            (3, Some(1 + 2 * 30_002 + 2 + 20_000)),
            "{error}"
        );
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn size_costs_nothing() {
    let board: Board = "1000000000000000000 6 1\n7 999999999999999993\n0".parse().unwrap();
    assert_eq!(board.fewest_rolls(), Ok(Some(4)));
    let route = board.to_builder().jumps([(9, 3)]).build().unwrap().solve().unwrap().unwrap();
    assert_eq!(route.rolls(), 1_000_000_000_000_000_000u64.div_ceil(6));
    assert!(route.steps().len() <= 2, "{route}");
}

/// An input that makes its lines as they are read, and counts them.
struct Lines<'a>(&'a dyn Fn(u64) -> String, &'a Cell<u64>, Cursor<String>);

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.2.position() == self.2.get_ref().len() as u64 {
            self.2 = Cursor::new(self.0(self.1.replace(self.1.get() + 1)));
        }
        self.2.read(buffer)
    }
}

#[test]
fn endless_boards_are_read_as_they_are_asked_for() {
    for (case, rolls) in [
        ("1000000 100000 0\n", 10),
        ("{\"size\": 1000000, \"rules\": {\"die\": \"d100000\"}}\n", 10),
        ("Input:\n1\n10\n1\n2 10\nOutput:\n1\n", 1),
        ("Input: board = [[-1,-1],[-1,3]]\nOutput: 1\n", 1),
        ("N = 15, connections = [[2, 8]]\n", 3),
        ("[[-1,-1],[-1,3]]\n", 1),
    ] {
        let (make, count) = (|_| case.to_owned(), Cell::new(0));
        let answers = Reader::new().fewest_rolls(Lines(&make, &count, Cursor::default())).unwrap();
        assert_eq!(
            answers.take(30_000).filter(|answer| *answer == Ok(Some(rolls))).count(),
            30_000
        );
        assert!(count.get() < 50_000, "{case}: {} were read", count.get());
    }
}

#[test]
fn a_long_example_may_have_its_labels() {
    let input = format!("Input:\n1\n9000\n20000\n{}Output:\n1500\n", "9 3\n".repeat(20_000));
    let answers: Vec<_> = Reader::new().fewest_rolls(input.as_bytes()).unwrap().collect();
    assert_eq!(answers, [Ok(Some(1500))]);
}

#[test]
fn a_long_list_is_one_board() {
    let lines: String = (1..40_000).map(|from| format!("ladder {from} 40000\n")).collect();
    let board: Board = format!("ladder 0 1\n40000 squares\n{lines}").parse().unwrap();
    assert_eq!((board.size(), board.jumps().len()), (40_000, 40_000));
}

#[test]
fn boards_before_a_bad_json_line_are_given() {
    let input = "{\"size\": 6}\n{\"size\": 12}\n{\"size\": }\n{\"size\": 6}";
    let answers: Vec<_> = Reader::new().fewest_rolls(input.as_bytes()).unwrap().collect();
    assert_eq!(answers[..2], [Ok(Some(1)), Ok(Some(2))]);
    assert_eq!((answers.len(), answers[2].as_ref().unwrap_err().line()), (3, Some(3)));
}

#[test]
fn windows_1252_may_have_accents_in_its_words_but_not_against_a_number() {
    let board = Board::builder(100).jumps([(4, 14)]).build().unwrap();
    assert_eq!(read(&Reader::new(), b"\xc9chelles;\nd\xe9but;fin\n4;14\n"), [board]);
    for input in [&b"4\x9614\n"[..], b"1\n10\n1\n2\xa010\n"] {
        let error = Reader::new().read_one(input).unwrap_err();
        assert!(error.to_string().contains("not UTF-8"), "{error}");
    }
}

#[test]
fn a_board_that_was_found_comes_with_an_account() {
    let program =
        "WIN = 50\nsnakes = {16: -10}\n\n\n\nladders = {4: 10}\nzoom = [(1, 2), (2, 4), (3, 6)]";
    let accounts = Reader::new().read(program.as_bytes()).unwrap().take_accounts();
    assert_eq!(
        accounts[0].to_string(),
        "read 50 squares, 1 ladder and 1 snake, from lines 1-2, 6\n\
         assumed: each jump is given as its start and a distance; the token starts on 0; \
         the die is d6; a roll past the end is spent\n\
         left out: 3 pairs of numbers on line 7"
    );
    assert_eq!(Reader::new().read("[[-1,-1],[-1,3]]".as_bytes()).unwrap().take_accounts(), []);
}

/// Spaces that fill its opening send a long board the general way.
#[test]
fn a_long_board_reads_as_a_short_one_does_however_it_is_damaged() {
    let jumps: Vec<_> =
        (2..22_000).step_by(7).map(|from| (from, 2 + from * 7919 % 22_490)).collect();
    let read = |text: &[u8]| {
        let mut boards = Reader::new().read(text)?;
        Ok::<_, ladders::Error>((boards.take_accounts(), boards.collect::<Result<Vec<_>, _>>()?))
    };
    let judged = ["leetcode", "gfg-square", "ludo-call", "json"].map(|name| {
        let format: Format = name.parse().unwrap();
        let rules = format.judge().map(|judge| judge.rules()).unwrap_or_default();
        let board = Board::builder(22_500).start(1).rules(rules).jumps(jumps.clone());
        format.write(&[board.build().unwrap()]).unwrap()
    });
    let typed = [
        ("22500 squares\nfrom,to\n", "A,B\r\n", ""),
        ("22500 squares\nto,from\n", "B,A\n", ""),
        ("jumps = {\n", "  A: B,\n", "}\nBOARD_SIZE = 22500\n"),
    ];
    let typed = typed.map(|(opening, jump, end)| {
        let one = |(from, to): &(u64, u64)| {
            jump.replace('A', &from.to_string()).replace('B', &to.to_string())
        };
        format!("{opening}{}{end}", jumps.iter().map(one).collect::<String>())
    });
    for text in judged.iter().chain(&typed) {
        assert!(text.len() > 1 << 15, "{} bytes is not long", text.len());
        let whole = Board::builder(22_500).jumps(jumps.clone()).build().unwrap();
        assert_eq!(read(text.as_bytes()).unwrap().1[0].jumps(), whole.jumps());
        for (round, &byte) in b" [],-0.x\n9".iter().enumerate() {
            let mut damaged = text.clone().into_bytes();
            damaged[(round * 7907 + 40) % text.len()] = byte;
            let (before, after) = damaged.split_at(text.find(',').unwrap() + 1);
            let spaced = [before, &[b' '; 1 << 15], after].concat();
            if let Ok(quickly) = read(&damaged) {
                assert!(read(&spaced) == Ok(quickly), "{} {round}", &text[..20]);
            }
        }
    }
}

#[test]
fn a_fault_in_the_middle_of_a_long_list_has_its_line() {
    for (row, words) in [("9,70", "square 9"), ("6,50001", "off the board"), ("6,7x", "7x")] {
        let mut rows: Vec<_> =
            (3..9000).map(|it| format!("{},{}", 3 * it, 2 + it * 77 % 40_000)).collect();
        rows[5000] = row.to_owned();
        let text = format!("50000 squares\nfrom,to\n{}", rows.join("\n"));
        let error = text.parse::<Board>().unwrap_err();
        assert!(error.line() == Some(5003) && error.to_string().contains(words), "{error}");
    }
}

//! Board files with house rules and words, and without them.

use ladders::{Board, Format, Reader, ThreeInARow};
use proptest::prelude::*;

use crate::common;

fn saved(board: &Board, format: Format) -> String {
    format.write(std::slice::from_ref(board)).unwrap()
}

#[test]
fn a_board_without_them_is_saved_as_in_the_first_release() {
    let board: Board =
        "size = 30\nladders = [[3, 22]]\nsnakes = [[27, 1]]\nmiss = []\ntitle = ' '\n\
         [rules]\nagain = [6]\nthree_in_a_row = 'none'\ncapture = false\n[labels]\n7 = ''"
            .parse()
            .unwrap();
    assert_eq!(
        saved(&board, Format::TOML),
        "size = 30\nstart = 0\nladders = [[3, 22]]\nsnakes = [[27, 1]]\n\n[rules]\ndie = \"d6\"\n\
         jumps = \"forced\"\nchain = false\novershoot = \"stay\"\nagain = [6]\n"
    );
    assert_eq!(
        saved(&board, Format::JSON),
        "{\"size\": 30, \"start\": 0, \"ladders\": [[3, 22]], \"snakes\": [[27, 1]], \"rules\": \
         {\"die\": \"d6\", \"jumps\": \"forced\", \"chain\": false, \"overshoot\": \"stay\", \
         \"again\": [6]}}\n"
    );
}

#[test]
fn each_key_is_read_from_toml_and_from_json() {
    let toml = "title = \"Zoë’s “Game” – no. 2\"\nsize = 30\nmiss = [20, 13]\n[rules]\nagain = [6]\n\
                three_in_a_row = \"undo\"\ncapture = true\n[labels]\n7 = \"jumps = [[1, 2]] # sing\"";
    let json = r#"{"title": "Zoë’s “Game” – no. 2", "size": 30, "miss": [20, 13],
        "rules": {"again": [6], "three_in_a_row": "undo", "capture": true},
        "labels": {"7": "jumps = [[1, 2]] # sing"}}"#;
    for board in [toml, json].map(|text| text.parse::<Board>().unwrap()) {
        assert_eq!(board.title(), Some("Zoë’s “Game” – no. 2"));
        assert_eq!(board.miss(), [13.into(), 20.into()]);
        assert_eq!(Vec::from_iter(board.labels()), [(7.into(), "jumps = [[1, 2]] # sing")]);
        assert_eq!((board.rules().three_in_a_row(), board.jumps()), (ThreeInARow::Undo, &[][..]));
        assert!(board.rules().capture());
    }
}

#[test]
fn a_title_is_no_label_from_a_judges_page() {
    let board: Board = "title = 'Big Output: 30'\nsize = 30".parse().unwrap();
    assert_eq!(board.title(), Some("Big Output: 30"));
    for format in [Format::TOML, Format::JSON] {
        assert_eq!(saved(&board, format).parse::<Board>().unwrap(), board);
    }
}

#[test]
fn a_format_that_cannot_hold_a_house_rule_names_it() {
    for (text, rule) in [
        ("miss = [3]", "miss"),
        ("[rules]\ncapture = true", "capture"),
        ("[rules]\nagain = [6]\nthree_in_a_row = 'stop'", "three_in_a_row"),
    ] {
        let board: Board = format!("size = 100\nstart = 1\n{text}").parse().unwrap();
        for format in Format::ALL.iter().filter(|it| ![Format::TOML, Format::JSON].contains(it)) {
            let error = format.write(std::slice::from_ref(&board)).unwrap_err().to_string();
            assert!(error.contains(rule), "{format}: {error}");
        }
    }
}

/// Words made of whatever a reader might take for syntax, or tidy away.
fn words() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "Z", "é", "蛇", "ש", "🐍", "7", " ", "\"", "'", "\\", "#", "//", "/*", "[", "]", "{",
        "}", ",", "=", ":", "“", "”", "’", "–", "−", "→", "…", "１", "，", "\u{200d}", "[[1, 2]]",
        "jumps = ", "[rules]", "none", "&lt;", "<b>", "```", "@", "$", "Input: ", "Output: ",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..7).prop_map(|all| all.concat())
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_saved_board_opens_whole(
        board in common::house::boards(30, common::any_rules()),
        capture in any::<bool>(),
        title in words(),
        labels in prop::collection::vec((any::<u64>(), words()), 0..3),
    ) {
        let builder = board.to_builder().rules(board.rules().clone().with_capture(capture)).title(title);
        let builder = labels.into_iter().fold(builder, |builder, (square, words)| {
            builder.label(square % (board.size() + 1), words)
        });
        let board = builder.build().unwrap();
        for format in [Format::TOML, Format::JSON] {
            let text = saved(&board, format);
            for reader in [Reader::new(), Reader::new().format(format)] {
                prop_assert_eq!(reader.read_one(text.as_bytes()), Ok(board.clone()), "{}", text);
            }
        }
    }
}

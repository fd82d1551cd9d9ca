//! `ladders draw`

mod common;

use std::fs;

use common::{ok, refused, run};

const THIRTY: &str =
    "size = 30\nstart = 1\nladders = [[3, 22], [5, 8], [20, 29]]\nsnakes = [[27, 1], [21, 9]]";

#[test]
fn the_terminal_shows_the_route_and_the_fewest_rolls() {
    insta::assert_snapshot!(ok(&["draw", "--route", "--fewest"], THIRTY));
}

#[test]
fn a_short_top_row_square_zero_and_a_crowded_square() {
    let board = "size = 13\njumps = [[0, 5], [2, 1], [2, 3], [2, 5], [2, 7], [9, 4], [9, 12]]";
    insta::assert_snapshot!(ok(&["draw", "--jumps", "optional"], board));
}

#[test]
fn the_classic_board_fits_eighty_columns() {
    let drawing = ok(&["draw", "@classic", "--route", "--fewest"], "");
    assert!(drawing.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn colour_follows_the_environment() {
    let mut forced = common::command();
    forced.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").args(["draw", "@leela"]);
    assert!(forced.output().unwrap().stdout.contains(&0x1b));
    assert!(!ok(&["draw", "@leela"], "").contains('\x1b'));
}

#[test]
fn the_extension_chooses_the_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let kinds: [(&str, &[u8]); 4] = [
        ("a.svg", b"<svg"),
        ("a.PNG", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
        ("a.txt", "  ┌".as_bytes()),
    ];
    for (name, opening) in kinds {
        let path = folder.path().join(name);
        assert_eq!(ok(&["draw", "--route", "-o", path.to_str().unwrap()], THIRTY), "");
        assert!(fs::read(path).unwrap().starts_with(opening), "{name}");
    }
    assert!(refused(&["draw", "-o", "board.jpg"], THIRTY).contains(".svg, .png, .pdf"));
}

#[test]
fn the_page_turns_and_grows_with_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.pdf");
    for (size, page) in [(100, [595, 842]), (30, [842, 595]), (900, [842, 1191])] {
        ok(&["draw", "-o", path.to_str().unwrap()], format!("size = {size}\nstart = 1"));
        let pdf = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let sides = pdf.split_once("/MediaBox [0 0 ").unwrap().1.split([' ', ']']).take(2);
        assert!(sides.map(|side| side.parse::<f32>().unwrap().round() as u32).eq(page), "{size}");
    }
}

#[test]
fn a_missing_route_is_said_aloud() {
    let run = run(&["draw", "--route", "--die", "2,4"], "size = 5");
    assert_eq!(run.status, 0);
    assert!(run.stdout.contains("goal") && run.stderr.contains("no rolls reach the goal"));
}

#[test]
fn several_boards_need_a_choice_and_large_ones_a_file() {
    let two = "2\n10\n1\n2 10\n15\n2\n2 8\n6 9\n";
    assert!(refused(&["draw"], two).contains("--case 2"));
    assert!(ok(&["draw", "--case", "2"], two).contains("▲9"));
    assert!(refused(&["draw", "--route"], "size = 5000").contains("-o board.svg"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("classic.svg");
    ok(&["draw", "@classic", "--route", "-o", path.to_str().unwrap()], "");
    // Coordinates may differ by a rounding between platforms, so compare all but the digits.
    let outline = |svg: &str| svg.replace(|c: char| c.is_ascii_digit() || ".\r".contains(c), "");
    let saved = include_str!("../../../docs/images/classic.svg");
    assert!(outline(&fs::read_to_string(path).unwrap()) == outline(saved), "see docs/draw.md");
}

#[test]
fn the_heat_map_prints_each_squares_visits() {
    // Half of all games rest on 2, and none on the foot of the ladder. The top row comes first.
    let drawing = ok(&["draw", "--heat", "--die", "d2"], "size = 4\nstart = 1\nladders = [[3, 4]]");
    let visits = drawing.split_whitespace().filter(|word| word.contains('.') || *word == "0");
    assert_eq!(visits.collect::<Vec<_>>(), ["1.00", "0", "1.00", "0.50"]);
}

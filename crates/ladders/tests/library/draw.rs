//! Pictures, read back from the text and the SVG that users get.

use std::collections::BTreeSet;

use ladders::draw::Picture;
use ladders::{Board, ErrorKind, Format, Step};
use proptest::prelude::*;

use crate::common::{self, house};

/// The lines of each cell, row by row from the top.
fn cells(drawing: &str) -> Vec<Vec<Vec<String>>> {
    let mut rows: Vec<Vec<Vec<String>>> = Vec::new();
    for line in drawing.lines() {
        if line.contains('─') {
            rows.push(Vec::new());
        } else if let [_, inside @ .., _] = &line.split('│').collect::<Vec<_>>()[..] {
            let row = rows.last_mut().unwrap();
            row.resize(inside.len(), Vec::new());
            for (cell, text) in row.iter_mut().zip(inside) {
                cell.extend(text.split_whitespace().map(str::to_owned));
            }
        }
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn cell_of(drawing: &str, square: impl ToString) -> Vec<String> {
    let mut cells = cells(drawing).into_iter().flatten();
    cells.find(|cell| cell[0] == square.to_string()).expect("the square is drawn")
}

fn layer<'a>(svg: &'a str, name: &str) -> &'a str {
    let opening = format!("{name}\">");
    svg.split("<g data-layer=\"").find(|layer| layer.starts_with(&opening)).unwrap()
}

#[test]
fn a_square_board_matches_the_judges_matrix() {
    for side in 2..=9u64 {
        let size = side * side;
        let jumps = (2..size).map(|from| (from, from + 1));
        let board = Board::builder(size).start(1).jumps(jumps).build().unwrap();
        let matrix = "leetcode".parse::<Format>().unwrap().write(std::slice::from_ref(&board));
        let matrix = matrix.unwrap();
        let matrix: Vec<Vec<i64>> =
            serde_json::from_str(&matrix[matrix.find('[').unwrap()..]).unwrap();
        let end = |cell: &Vec<String>| {
            cell.iter().find_map(|line| line.strip_prefix('▲')?.parse().ok()).unwrap_or(-1)
        };
        let drawn = cells(&Picture::new(&board).terminal(false).unwrap());
        let drawn: Vec<Vec<i64>> = drawn.iter().map(|row| row.iter().map(end).collect()).collect();
        assert_eq!(drawn, matrix);
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let board = Board::built_in("leela").unwrap();
    let route = board.solve().unwrap().unwrap();
    let picture = Picture::new(&board).route(&route).fewest_rolls().heat(&[0.5; 73]);
    let coloured = picture.terminal(true).unwrap();
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_ne!(stripped, coloured);
    assert_eq!(stripped, picture.terminal(false).unwrap());
}

#[test]
fn another_boards_route_or_visits_are_refused() {
    let small = Board::builder(30).build().unwrap();
    let route = Board::built_in("classic").unwrap().solve().unwrap().unwrap();
    let plain = Picture::new(&small);
    for picture in [plain.route(&route), plain.heat(&[0.0; 30]), plain.heat(&[f64::NAN; 31])] {
        assert_eq!(picture.svg().unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn limits_are_exact() {
    let board = |size, jumps| {
        Board::builder(size).jumps((0..jumps).map(|from: u64| (from, from + 1))).build().unwrap()
    };
    assert!(Picture::new(&board(900, 900)).terminal(false).is_ok());
    assert!(Picture::new(&board(10_000, 2_500)).svg().is_ok());
    for refusal in [
        Picture::new(&board(901, 0)).terminal(false),
        Picture::new(&board(10_001, 0)).svg(),
        Picture::new(&board(10_000, 2_501)).svg(),
        Picture::new(&board(10u64.pow(18), 0)).fewest_rolls().svg(),
    ] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn words_stay_text_and_a_missing_character_is_named() {
    let titled = |title: &str| Board::builder(9).title(title).build().unwrap();
    let svg = Picture::new(&titled("<b>Zoë & Ψ Ж")).svg().unwrap();
    assert!(svg.contains("<title>&lt;b&gt;Zoë &amp; Ψ Ж</title>") && !svg.contains("<b>"));
    assert!(layer(&svg, "title").contains("<path"));
    let labelled = Board::builder(9).label(7, "a 蛇").build().unwrap();
    let error = Picture::new(&labelled).svg().unwrap_err().to_string();
    assert!(error.contains("U+86C7") && error.contains("square 7"), "{error}");
    assert!(Picture::new(&labelled).terminal(false).unwrap().contains("a 蛇"));
}

/// The squares that a token passes by jumps alone, after it lands on `landing`.
fn passed(board: &Board, landing: u64) -> BTreeSet<u64> {
    let (mut squares, steps) = (BTreeSet::from([landing]), board.jumps().len());
    for _ in 0..if board.rules().chain() { steps } else { 1 } {
        let taken = board.jumps().iter().filter(|jump| squares.contains(&jump.start().number()));
        squares.extend(Vec::from_iter(taken.map(|jump| jump.end().number())));
    }
    squares
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn every_square_shows_its_fewest_rolls(
        board in prop_oneof![common::boards(30, common::any_rules()), house::boards(30, common::any_rules())],
    ) {
        let mut fewest = vec![u64::MAX; board.size() as usize + 1];
        for (token, rolls) in house::reach(&board, house::openings(&board)) {
            let landings = house::all_outcomes(&board, token).into_iter().filter_map(|it| it.landing);
            let touched = landings.flat_map(|landing| passed(&board, landing));
            for (square, rolls) in touched.map(|square| (square, rolls + 1)).chain([(token.square, rolls)]) {
                fewest[square as usize] = rolls.min(fewest[square as usize]);
            }
        }
        let drawing = Picture::new(&board).fewest_rolls().terminal(false).unwrap();
        for (square, rolls) in fewest.into_iter().enumerate().filter(|it| *it != (0, u64::MAX)) {
            let mark = if rolls == u64::MAX { "(-)".to_owned() } else { format!("({rolls})") };
            prop_assert!(cell_of(&drawing, square).contains(&mark), "{} on {}:\n{}", mark, square, drawing);
        }
    }

    #[test]
    fn the_terminal_shows_every_jump_and_the_route(board in common::boards(40, common::any_rules())) {
        let route = board.solve().unwrap();
        let picture = route.iter().fold(Picture::new(&board).fewest_rolls(), Picture::route);
        let drawing = picture.terminal(false).unwrap();
        for jump in board.jumps() {
            let mark = format!("{}{}", if jump.is_ladder() { '▲' } else { '▼' }, jump.end());
            let heading = format!("jumps from {}:", jump.start());
            let listed = drawing.lines().any(|line| {
                line.contains(&heading) && line.split(' ').any(|word| word == mark)
            });
            prop_assert!(listed || cell_of(&drawing, jump.start()).contains(&mark));
        }
        let mut rolls = 0;
        for &step in route.iter().flat_map(|route| route.steps()) {
            if let Step::Roll { times, .. } = step {
                rolls += times;
            }
            let mark = format!("[{rolls}]");
            prop_assert!(cell_of(&drawing, step.end()).contains(&mark));
        }
    }

    #[test]
    fn the_svg_has_every_square_and_jump_inside_it(
        board in house::boards(40, common::any_rules()),
        title in "[A-Za-z ]{0,120}",
        label in "[A-Za-z ]{0,60}",
    ) {
        let board = board.to_builder().title(title).label(board.size(), label).build().unwrap();
        let route = board.solve().unwrap();
        let svg = route.iter().fold(Picture::new(&board).fewest_rolls(), Picture::route).svg().unwrap();
        for square in 1..=board.size() {
            let mark = format!("data-square=\"{square}\"");
            prop_assert!(layer(&svg, "squares").contains(&mark) && layer(&svg, "labels").contains(&mark));
        }
        prop_assert_eq!(svg.matches("data-from").count(), board.jumps().len());
        prop_assert!(svg.find("\"labels\"") > svg.find("\"route\"").max(svg.rfind("data-from")));

        let numbers = |text: &str| -> Vec<f32> {
            let words = text.split('"').next().unwrap().split(['M', 'L', 'Q', 'C', 'Z', ' ']);
            words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
        };
        let size = numbers(svg.split_once("viewBox=\"0 0 ").unwrap().1);
        for outline in svg.split(" d=\"").skip(1).map(numbers) {
            for (coordinate, limit) in outline.iter().zip(size.iter().cycle()) {
                prop_assert!((0.0..=limit + 0.1).contains(coordinate), "{coordinate} of {limit}");
            }
        }
    }
}

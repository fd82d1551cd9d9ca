//! A board's own words, in its file and in its picture.

use ladders::draw::{Picture, printed};
use ladders::{Board, Format, Word};

fn board(words: &str) -> ladders::Result<Board> {
    format!("size = 12\nstart = 1\nmiss = [5]\n[words]\n{words}").parse()
}

fn layer(board: &Board, name: &str) -> String {
    let (svg, opening) = (Picture::new(board).svg().unwrap(), format!("{name}\">"));
    svg.split("<g data-layer=\"").find(|layer| layer.starts_with(&opening)).unwrap().to_owned()
}

#[test]
fn rules_are_lines_however_they_are_written() {
    let wanted = "Auf „Los“ – #1 // zuerst\njumps = [1, ]";
    for rules in [
        format!("\"\"\"\n  {wanted}\n\n\"\"\""),
        format!("'''\r\n{}\r\n'''", wanted.replace('\n', "\r\n")),
        format!("\"{}\"", wanted.replace('\n', "\\n")),
        format!("[\"{}\",]", wanted.replace('\n', "\",\n\"")),
    ] {
        let board = board(&format!("rules = {rules}\ngoal = \"\"")).unwrap();
        assert_eq!(Vec::from_iter(board.words()), [(Word::Goal, ""), (Word::Rules, wanted)]);
    }
}

#[test]
fn every_word_comes_back_from_a_saved_file() {
    for text in ["", "«Τέρμα» \"\\ 🎉", "→ 1", "one\ntwo"] {
        let words = Word::ALL.iter().fold(Board::builder(9), |it, &word| it.word(word, text));
        let board = words.build().unwrap();
        for format in [Format::TOML, Format::JSON] {
            let file = format.write(std::slice::from_ref(&board)).unwrap();
            assert_eq!(file.parse::<Board>().unwrap(), board, "{file}");
        }
    }
}

#[test]
fn a_fault_among_the_words_is_placed_and_named() {
    for (words, line, wanted) in [
        ("strat = \"Los\"", Some(5), "did you mean `start`"),
        ("\nstart = 3", Some(6), "must be words in quotes"),
        (&format!("goal = \"{}\"", "x".repeat(61)), None, "61 characters"),
        (&format!("rules = \"{}\"", "x\\n".repeat(31)), None, "31 lines"),
    ] {
        let error = board(words).unwrap_err();
        assert!(format!("{error} {:?}", error.help()).contains(wanted), "{error}");
        assert_eq!(error.line(), line, "{error}");
    }
    let error = "size = 9\nstart = 10\n[words]\nstart = \"Los\"".parse::<Board>().unwrap_err();
    assert_eq!(error.line(), Some(2));
    let error = Picture::new(&board("goal = \"蛇\"").unwrap()).svg().unwrap_err();
    assert!(error.to_string().contains("`goal` under [words]"));
}

#[test]
fn empty_words_leave_only_numbers() {
    let silent = board("start = ''\ngoal = ''\nmiss = ''\nrules = ''").unwrap();
    assert!(!layer(&silent, "key").contains("<path"));
    // A plate and a number on each square.
    assert_eq!(layer(&silent, "labels").matches("<path").count(), 2 * 12);
    let text = Picture::new(&silent).terminal(false).unwrap();
    assert!(!text.contains(char::is_alphabetic), "{text}");
}

#[test]
fn english_rules_speak_of_the_boards_own_words_and_own_rules_have_no_english_heading() {
    let rules = printed(&board("start = 'Los'\nmiss = ''").unwrap(), Word::Rules);
    assert!(rules.contains("Begin on “Los”.") && rules.contains("If you stop on 5,"), "{rules}");
    assert_eq!(printed(&board("rules = 'Würfle!'").unwrap(), Word::Heading), "");
}

#[test]
fn emoji_are_drawn_and_a_sketch_leaves_their_room() {
    let board = Board::builder(9).title("★ 🎂 👍🏽 ❤️ 🦖").label(4, "1️⃣ ☆").build().unwrap();
    let [full, sketch] =
        [Picture::new(&board), Picture::sketch(&board)].map(|it| it.svg().unwrap());
    assert_eq!(full.lines().next(), sketch.lines().next());
    assert!(full.len() > sketch.len() + 3000);
}

#[test]
fn a_heat_map_does_not_carry_the_rules() {
    let heat = |words| Picture::new(&board(words).unwrap()).heat(&[1.0; 13]).svg().unwrap();
    assert_eq!(heat(""), heat("rules = ''"));
    assert_ne!(heat(""), heat("heat = ''"));
}

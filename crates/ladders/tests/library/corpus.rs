//! Boards as people keep them, from the files in `corpus/`.
//!
//! A line such as `=== 0..100 die=d4 4-14 16-6` gives the start, the goal, the rules and the jumps
//! of the texts below it, which `---` separates. `free` marks Modified Ludo's rules and `|` a
//! further board. After `=== refused:` or `=== asked:` come words that the error must hold.

use std::fs;
use std::sync::LazyLock;

use ladders::{Board, Error, Format, Judge, Overrides, Reader, Result};
use proptest::prelude::*;
use proptest::sample::Index;

fn described(board: &Board) -> String {
    let usual = Board::builder(board.size()).start(board.start()).build().unwrap().settings();
    let unusual = board.settings().into_iter().filter(|setting| !usual.contains(setting));
    let mut rules: String = unusual.map(|(name, value)| format!(" {name}={value}")).collect();
    if *board.rules() == Judge::LUDO.rules() {
        rules = " free".to_owned();
    }
    let jumps = board.jumps().iter().map(|jump| format!(" {}-{}", jump.start(), jump.end()));
    format!("{}..{}{rules}{}", board.start(), board.goal(), jumps.collect::<String>())
}

fn read(reader: Reader, text: &str) -> Result<Vec<Board>> {
    reader.read(text.as_bytes()).and_then(Iterator::collect)
}

/// Each text, after what is expected of it.
fn corpus() -> Vec<(String, String)> {
    let mut texts = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus")).unwrap() {
        let corpus = fs::read_to_string(file.unwrap().path()).unwrap().replace("\r\n", "\n");
        for section in format!("\n{corpus}").split("\n=== ").skip(1) {
            let (expected, all) = section.split_once('\n').unwrap();
            texts.extend(all.split("\n---\n").map(|text| (expected.to_owned(), text.to_owned())));
        }
    }
    assert!(texts.len() >= 200, "only {} texts were found", texts.len());
    texts
}

/// What is wrong with the reading of `text`, if anything.
fn fault(text: &str, expected: &str) -> Option<String> {
    let got = match read(Reader::new(), text) {
        Ok(boards) => boards.iter().map(described).collect::<Vec<_>>().join(" | "),
        Err(error) => {
            let verb = if error.readings().is_empty() { "refused" } else { "asked" };
            format!("{verb}: {error}; {}", error.help().unwrap_or_default())
        }
    };
    let is_right = match expected.split_once(": ") {
        Some((verb, words)) => got.starts_with(verb) && got.contains(words),
        None => got == expected,
    };
    (!is_right).then(|| format!("{text}\n  expected {expected}\n  got      {got}\n"))
}

#[test]
fn every_text_reads_as_its_heading_says() {
    let either = |(expected, text): &(String, String)| {
        fault(text, expected).or_else(|| fault(&text.replace('\n', "\r\n"), expected))
    };
    let faults: Vec<String> = corpus().iter().filter_map(either).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn errors() -> impl Iterator<Item = (Error, String)> {
    corpus().into_iter().filter_map(|(_, text)| Some((read(Reader::new(), &text).err()?, text)))
}

#[test]
fn every_listed_reading_is_given_by_its_number_and_by_its_settings() {
    let mut followed = 0;
    for (question, text) in errors() {
        for (reading, number) in question.readings().iter().zip(1..) {
            let picked = read(Reader::new().pick(number), &text).unwrap();
            assert_eq!(picked[0], reading.board, "{text}");
            let saved = Format::TOML.write(&picked[..1]).unwrap();
            assert_eq!(saved.parse::<Board>().unwrap(), reading.board, "{text}");
            if reading.changes.is_empty() {
                continue;
            }
            let (mut reader, mut overrides) = (Reader::new(), Overrides::new());
            for change in &reading.changes {
                let value = change.value.as_deref().unwrap();
                match change.setting {
                    "judge" => reader = reader.judge(value.parse().unwrap()),
                    "format" => reader = reader.format(value.parse().unwrap()),
                    name => _ = overrides.set(name, value).unwrap(),
                }
            }
            let set = read(reader.overrides(overrides), &text);
            assert_eq!(set.map(|boards| boards[0].clone()).as_ref(), Ok(&reading.board), "{text}");
            followed += 1;
        }
    }
    assert!(followed > 15, "only {followed} were followed");
}

#[test]
fn every_refusal_has_a_next_step() {
    for (error, text) in errors() {
        assert!(error.help().is_some(), "{text}: {error}");
    }
}

#[test]
fn the_steps_of_refusals_work() {
    let off_board = "size: 30\nladders:\n  4: 32";
    let error = read(Reader::new(), off_board).unwrap_err();
    let mut overrides = Overrides::new();
    overrides.set(error.changes()[0].setting, "40").unwrap();
    assert_eq!(
        described(&read(Reader::new().overrides(overrides), off_board).unwrap()[0]),
        "0..40 4-32"
    );

    let error = read(Reader::new(), "buy 2 apples").unwrap_err();
    let example = error.help().unwrap().split('`').nth(1).unwrap();
    assert_eq!(described(&read(Reader::new(), example).unwrap()[0]), "0..100 4-14");
}

#[test]
fn readings_that_give_one_answer_need_no_question() {
    let text = "ladders = {4: 14, 20: 95}\nat += roll()\nif at == 100: win()";
    assert_eq!(read(Reader::new(), text).unwrap_err().readings().len(), 3);
    let answers: Vec<_> = Reader::new().fewest_rolls(text.as_bytes()).unwrap().collect();
    assert_eq!(answers, [Ok(Some(3))]);
}

#[test]
fn a_question_is_put_once_to_whoever_answers() {
    let asked = std::sync::Arc::new(std::sync::Mutex::new(0));
    let count = asked.clone();
    let reader = Reader::new().ask(move |_| {
        *count.lock().unwrap() += 1;
        Some(2)
    });
    let boards =
        read(reader, "easy_ladders = {4: 14}\nhard_ladders = {5: 15}\noutput: log").unwrap();
    assert_eq!((described(&boards[0]).as_str(), *asked.lock().unwrap()), ("0..100 5-15", 1));
}

#[test]
fn a_reading_can_be_picked_when_the_format_is_named_and_the_text_has_labels() {
    let text = "easy_ladders = {4: 14}\nhard_ladders = {5: 15}\noutput: log";
    let pairs = Reader::new().format("pairs".parse().unwrap());
    let boards = read(pairs.clone().pick(2), text).unwrap();
    assert_eq!(described(&boards[0]), "0..100 5-15");
    let refusal = read(pairs.strict(true), text).unwrap_err();
    assert!(refusal.readings().is_empty(), "{refusal}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spliced_texts_are_read_or_refused_and_their_readings_can_be_picked(
        texts in any::<[Index; 2]>(),
        cuts in any::<[Index; 2]>(),
        joint in prop::sample::select(&["", "\n", " ", "(", "}", ",", "-", "0", "9223372036854775807", "-9223372036854775808"][..]),
    ) {
        static CORPUS: LazyLock<Vec<(String, String)>> = LazyLock::new(corpus);
        let [first, second] = texts.map(|index| &index.get(&CORPUS).1);
        let cut = |text: &str, at: Index| text.floor_char_boundary(at.index(text.len() + 1));
        let text = format!("{}{joint}{}", &first[..cut(first, cuts[0])], &second[cut(second, cuts[1])..]);
        if let Err(error) = Reader::new().read(text.as_bytes()).map(Iterator::count) {
            for (reading, number) in error.readings().iter().zip(1..) {
                let picked = Reader::new().pick(number).read(text.as_bytes()).map(|mut boards| boards.next());
                prop_assert_eq!(picked, Ok(Some(Ok(reading.board.clone()))), "{}", text);
            }
        }
    }
}

//! The ways of reading long bare numbers, against one another.

use super::Reader;
use crate::random::Random;
use crate::search::Wanted;
use crate::{Judge, Result};

/// Modified Ludo with short connections, so that the answers are large and differ.
fn ludo(boards: u64, size: u64, random: &mut Random) -> String {
    let mut text = format!("{boards}\n");
    for _ in 0..boards {
        let count = random.within(size / 2..=size);
        text += &format!("{size}\n{count}\n");
        for _ in 0..count {
            let from = random.within(1..=size);
            let to = (from + random.below(41)).saturating_sub(20).clamp(1, size);
            text += &format!("{from} {to}\n");
        }
    }
    text
}

fn named() -> Reader {
    Reader::new().format(Judge::LUDO.formats()[0])
}

/// Each answer, or the line of the fault.
type Outcomes = Vec<std::result::Result<Option<u64>, Option<u64>>>;

fn outcomes(answers: Result<impl Iterator<Item = Result<Option<u64>>>>) -> Outcomes {
    let answers = answers.map_or_else(|fault| vec![Err(fault)], Vec::from_iter);
    answers.into_iter().map(|answer| answer.map_err(|fault| fault.line())).collect()
}

fn through_boards(text: &[u8]) -> Outcomes {
    outcomes(named().read(text).map(|boards| boards.map(|board| board?.fewest_rolls())))
}

#[test]
fn a_long_input_is_recognised_in_any_layout() {
    let text = ludo(3, 50_000, &mut Random::new(1));
    assert!(text.len() > super::detect::LONG_OPENING_BYTES);
    let expected = through_boards(text.as_bytes());
    assert!(expected.len() == 3 && expected.iter().all(|answer| answer.is_ok()));
    for (old, new) in [("\n", "\n"), ("\n", " "), (" ", "\n"), ("\n", "\r\n")] {
        let text = text.replace(old, new);
        assert_eq!(outcomes(Reader::new().fewest_rolls(text.as_bytes())), expected, "{new:?}");
    }
}

#[test]
fn damaged_text_gives_the_same_answers_and_faults_however_it_is_asked() {
    let pieces = [" ", "\n", "\r", "\r\n", "\t", "0", "7", "-", ",", "x", "00000000", "\u{a0}", ""];
    let (mut random, mut faults) = (Random::new(2), 0);
    for round in 0..400 {
        let size = [150, 1500, 4000][round % 3];
        let mut text = ludo(2, size, &mut random).into_bytes();
        for _ in 0..random.below(3) {
            let at = random.below(text.len() as u64) as usize;
            let piece = pieces[random.below(pieces.len() as u64) as usize];
            text.splice(at..at + random.below(2) as usize, piece.bytes());
        }
        let expected = through_boards(&text);
        faults += usize::from(expected.iter().any(|answer| answer.is_err()));
        assert_eq!(outcomes(named().fewest_rolls(&text[..])), expected, "round {round}");

        let routes = named().read(&text[..]).map(|boards| {
            let solutions = boards.solutions(Wanted::Route);
            solutions.map(|solution| Ok(solution?.route.map(|route| route.rolls())))
        });
        assert_eq!(outcomes(routes), expected, "round {round}");

        if let Ok(mut boards) = named().read(&text[..]) {
            let passed = boards.pass_over().map(|passed| passed.map_err(|fault| fault.line()));
            assert_eq!(passed, expected.first().map(|first| first.map(drop)), "round {round}");
        }
    }
    assert!((50..350).contains(&faults), "{faults} inputs had a fault");
}

//! The tuned Modified Ludo path against the general one: the same answers and refusals.

#![no_main]

use ladders::{Judge, Reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [size, repeats, body @ ..] = data else { return };
    // Repeating the body makes it long enough for the block parser, and at times for streaming.
    let body = body.repeat(usize::from(*repeats));
    let count = body.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count() / 2;
    let input = [format!("1\n{}\n{count}\n", u32::from(*size) * 7).as_bytes(), &body].concat();

    let reader = Reader::new().format(Judge::LUDO.formats()[0]);
    let fast = reader.fewest_rolls(&input[..]).map(Vec::from_iter);
    let general =
        reader.read(&input[..]).map(|boards| boards.map(|board| board?.fewest_rolls()).collect());
    // A jump with two faults may be blamed on either.
    let verdicts = |answers: Vec<ladders::Result<_>>| {
        Vec::from_iter(answers.into_iter().map(|answer| answer.map_err(|_| ())))
    };
    assert_eq!(fast.map(verdicts), general.map(verdicts));
});

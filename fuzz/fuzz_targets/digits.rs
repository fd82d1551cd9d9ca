//! The vector parser against the portable one.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [lowest, highest, block @ ..] = data else { return };
    let lowest = u32::from(lowest % 3);
    ladders::assert_parsers_agree(block, lowest, lowest + u32::from(*highest).pow(3));
});

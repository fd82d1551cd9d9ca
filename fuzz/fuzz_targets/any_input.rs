//! Decoding, pasted examples, and recognising the format.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    ladders_fuzz::exercise(&ladders::Reader::new(), input, input.len() as u8);
});

//! Each format's own parser, strict and not. The last byte picks the format.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_last() else { return };
    let reader =
        ladders::Reader::new().format(ladders_fuzz::nth_format(choice)).strict(choice > 127);
    ladders_fuzz::exercise(&reader, input, input.len() as u8);
});

//! The values of flags: dice, lists of rolls and squares.

#![no_main]

use ladders::{Overrides, Reader};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut overrides = Overrides::new();
    for (name, value) in text.lines().filter_map(|line| line.split_once(' ')) {
        if let Err(error) = overrides.set(name, value) {
            ladders_fuzz::assert_fit_to_print(&error);
        }
    }
    ladders_fuzz::exercise(&Reader::new().overrides(overrides), b"@leela", text.len() as u8);
});

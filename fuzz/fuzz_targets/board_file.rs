//! TOML, JSON and lists, which users write by hand.

#![no_main]

use ladders::{Format, Reader};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for format in [Format::TOML, Format::JSON, Format::LIST] {
        ladders_fuzz::exercise(&Reader::new().format(format), input, 0);
    }
});

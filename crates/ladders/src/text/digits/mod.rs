//! Turns a block of short numbers into integers at once.
//!
//! Both parsers accept exactly the same blocks: numbers of up to seven digits, all in range,
//! separated by spaces, tabs, LF or CRLF. They explain nothing. Whatever they decline, the
//! [`Scanner`](super::scanner::Scanner) reads again one number at a time.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;

/// Small enough that the text, the positions and the numbers stay in the first-level cache.
pub(super) const BLOCK_BYTES: usize = 4096;

const MOST_DIGITS: u32 = 7;

/// The fastest block parser that this CPU can run.
pub(super) struct BlockParser {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Box<avx2::Avx2>>,
}

impl BlockParser {
    pub fn new() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// Appends the numbers of `block` and counts its newlines, or leaves `numbers` as it was.
    /// The block has at most [`BLOCK_BYTES`] and ends with a space or a newline.
    pub fn parse(
        &mut self,
        block: &[u8],
        range: (u32, u32),
        numbers: &mut Vec<u32>,
    ) -> Option<u32> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = &mut self.avx2 {
            return avx2.parse(block, range, numbers);
        }
        parse_portably(block, range, numbers)
    }
}

fn parse_portably(
    block: &[u8],
    (lowest, highest): (u32, u32),
    numbers: &mut Vec<u32>,
) -> Option<u32> {
    let before = numbers.len();
    let (mut value, mut digits, mut newlines) = (0, 0, 0);
    for (index, &byte) in block.iter().enumerate() {
        if byte.is_ascii_digit() && digits < MOST_DIGITS {
            (value, digits) = (value * 10 + u32::from(byte - b'0'), digits + 1);
            continue;
        }
        let separates = matches!(byte, b' ' | b'\n' | b'\t')
            || byte == b'\r' && block.get(index + 1) == Some(&b'\n');
        if !separates || digits > 0 && !(lowest..=highest).contains(&value) {
            numbers.truncate(before);
            return None;
        }
        if digits > 0 {
            numbers.push(value);
        }
        (value, digits) = (0, 0);
        newlines += u32::from(byte == b'\n');
    }
    Some(newlines)
}

/// Panics unless this CPU's parser and the portable one agree on `bytes`.
#[cfg(any(test, fuzzing))]
pub fn assert_parsers_agree(bytes: &[u8], lowest: u32, highest: u32) {
    let block = [&bytes[..bytes.len().min(BLOCK_BYTES - 1)], b"\n"].concat();
    let (mut fast, mut portable) = (vec![7], vec![7]);
    assert_eq!(
        BlockParser::new().parse(&block, (lowest, highest), &mut fast),
        parse_portably(&block, (lowest, highest), &mut portable)
    );
    assert_eq!(fast, portable);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn reads_numbers_and_counts_lines() {
        let mut numbers = vec![];
        assert_eq!(
            BlockParser::new().parse(b"1 9999999\r\n\n\t007 42 ", (1, 9_999_999), &mut numbers),
            Some(2)
        );
        assert_eq!(numbers, [1, 9_999_999, 7, 42]);
    }

    #[test]
    fn declines_anything_unusual() {
        for block in
            ["1 -2 ", "1 12345678 ", "1\r2 ", "1 x ", "0 1 ", "1 101 ", "1\u{a0}2 ", "1\u{0}2 "]
        {
            let mut numbers = vec![];
            assert_eq!(
                BlockParser::new().parse(block.as_bytes(), (1, 100), &mut numbers),
                None,
                "{block:?}"
            );
            assert!(numbers.is_empty());
        }
    }

    #[test]
    fn the_vector_parser_agrees_with_the_portable_one() {
        let mut random = Random::new(1);
        for round in 0..3000 {
            let (length, most_digits) = (random.below(4200) as usize, random.within(1..=7));
            let mut bytes = vec![];
            while bytes.len() < length {
                let digits = random.within(1..=most_digits) as u32;
                bytes.extend(random.below(10u64.pow(digits)).to_string().bytes());
                bytes.extend([" ", "\n", "\r\n", " \t "][random.below(4) as usize].bytes());
            }
            if round % 2 == 0 && length > 0 {
                bytes[random.below(length as u64) as usize] = random.below(256) as u8;
            }
            assert_parsers_agree(
                &bytes,
                u32::from(round % 7 == 0),
                [9_999_999, 9_990_000][round % 3 / 2],
            );
        }
    }
}

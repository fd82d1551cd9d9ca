//! Encodings, and the look-alike characters that web pages and word processors put in.

use std::io::{self, Read};

const VISIBLE_ASCII: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;

/// What `character` stands for in plain ASCII, where it is a look-alike.
pub(crate) fn plain(character: char) -> Option<&'static str> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => "",
        '\u{202a}'..='\u{202e}' => "",
        '\u{2028}' | '\u{2029}' | '\u{85}' => "\n",
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => "-",
        '\u{2018}'..='\u{201b}' | '\u{2032}' => "'",
        '\u{201c}'..='\u{201f}' | '\u{2033}' | '«' | '»' => "\"",
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '➔' | '➜' | '➝' | '➞' | '➡' | '⭢' => {
            "->"
        }
        '、' => ",",
        // Full-width forms, from East Asian keyboards, are in ASCII's order.
        '！'..='～' => &VISIBLE_ASCII[character as usize - '！' as usize..][..1],
        // DOS ends a file with Ctrl-Z.
        '\u{1a}' => " ",
        _ if character.is_whitespace() && !character.is_ascii() => " ",
        _ => return None,
    })
}

/// The first character of `bytes` and its length, as UTF-8 or failing that as Windows-1252.
pub(crate) fn first_char(bytes: &[u8]) -> (char, usize) {
    let valid = bytes[..bytes.len().min(4)].utf8_chunks().next();
    if let Some(character) = valid.and_then(|chunk| chunk.valid().chars().next()) {
        return (character, character.len_utf8());
    }
    let character = match bytes[0] {
        0x91 | 0x92 => '\u{2019}',
        0x93 | 0x94 => '\u{201d}',
        0x96 | 0x97 => '\u{2013}',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        byte => char::from(byte),
    };
    (character, 1)
}

/// Text with plain characters and `\n` line ends. Every line keeps its number.
pub(crate) fn plain_text(bytes: Vec<u8>) -> String {
    let is_plain = |byte: &u8| byte.is_ascii() && !matches!(byte, b'\r' | 0x1a);
    if bytes.iter().all(is_plain) {
        return String::from_utf8(bytes).unwrap_or_default();
    }
    let mut text = String::with_capacity(bytes.len());
    let mut rest = &bytes[..];
    while let Some(byte) = rest.first() {
        let (character, length) =
            if is_plain(byte) { (char::from(*byte), 1) } else { first_char(rest) };
        rest = &rest[length..];
        match (character, plain(character)) {
            ('\r', _) if matches!(rest, [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            ('\r', _) => text.push('\n'),
            (_, Some(replacement)) => text.push_str(replacement),
            (_, None) => text.push(character),
        }
    }
    text
}

/// The input as UTF-8, converted on the fly if it is UTF-16.
pub(crate) fn as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut opening = Vec::new();
    input.by_ref().take(2).read_to_end(&mut opening)?;
    let unit: Option<fn([u8; 2]) -> u16> = match opening[..] {
        [0xff, 0xfe] | [1..=0x7f, 0] => Some(u16::from_le_bytes),
        [0xfe, 0xff] | [0, 1..=0x7f] => Some(u16::from_be_bytes),
        _ => None,
    };
    let input = io::Cursor::new(opening).chain(input);
    Ok(match unit {
        Some(unit) => Box::new(Utf16 { input, unit, decoded: io::Cursor::default() }),
        None => Box::new(input),
    })
}

struct Utf16<R> {
    input: R,
    unit: fn([u8; 2]) -> u16,
    decoded: io::Cursor<String>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let mut block = Vec::new();
            self.input.by_ref().take(1 << 16).read_to_end(&mut block)?;
            // A surrogate pair that a block cuts in two is lost, but no format gives one a meaning.
            let (pairs, odd_byte) = block.as_chunks();
            let units: Vec<u16> = pairs.iter().copied().map(self.unit).collect();
            let mut text = String::from_utf16_lossy(&units);
            if odd_byte.iter().any(|byte| !byte.is_ascii_whitespace()) {
                text.push(char::REPLACEMENT_CHARACTER);
            }
            self.decoded = io::Cursor::new(text);
        }
        self.decoded.read(buffer)
    }
}

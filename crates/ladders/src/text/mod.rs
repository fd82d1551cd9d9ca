//! From bytes as people save and paste them to numbers with line numbers.
//!
//! Nothing here knows about boards.

pub(crate) mod decode;
pub(crate) mod digits;
pub(crate) mod literal;
pub(crate) mod paste;
pub(crate) mod scanner;

use crate::error::quote;
use crate::{Error, Result};

/// A whole number, and the line it stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub value: i64,
    pub line: u32,
}

impl Number {
    /// Reads `word`, which should be `what`, such as "the number of jumps".
    pub fn parse(word: &str, line: u32, what: &str) -> Result<Self> {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        match word.parse() {
            Ok(value) => Ok(Self { value, line }),
            Err(cause) if matches!(cause.kind(), PosOverflow | NegOverflow) => {
                Err(Error::syntax(line, format!("{} is too large to be {what}", quote(word)))
                    .with_help("boards have at most 10^18 squares; is a space missing?"))
            }
            Err(_) => Err(Error::syntax(line, format!("expected {what}, found {}", quote(word)))
                .with_help("write a whole number there, in digits only")),
        }
    }

    /// The value, which as `what` must lie in `lowest..=highest`.
    pub fn within(self, lowest: u64, highest: u64, what: &str) -> Result<u64> {
        let value = u64::try_from(self.value).ok();
        value.filter(|value| (lowest..=highest).contains(value)).ok_or_else(|| {
            let value = self.value;
            Error::invalid(format!("{what} is {value}, but must be from {lowest} to {highest}"))
                .at_line(self.line)
        })
    }
}

/// Part of an input, and the line on which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Section<'a> {
    pub text: &'a str,
    pub first_line: u32,
}

impl Section<'_> {
    pub fn line_at(&self, offset: usize) -> u32 {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        self.first_line + before.iter().filter(|&&byte| byte == b'\n').count() as u32
    }
}

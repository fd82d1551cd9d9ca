//! An input in pieces, so that many boards cost the memory of a few.

use std::io::{Cursor, Read};

use crate::error::Change;
use crate::text::decode::{as_utf8, folded};
use crate::{Error, Result};

/// How much is taken at a time, where the input can be cut.
const CHUNK_BYTES: usize = 1 << 18;

/// The most that is held in memory.
const MOST_BYTES: usize = 256 << 20;

pub(super) struct Chunks<'a> {
    input: Box<dyn Read + 'a>,
    /// Read, and not yet given out.
    bytes: Vec<u8>,
    has_ended: bool,
    /// How a line that begins a board begins: as the input does. Empty if that says too little.
    opener: Vec<u8>,
    line: u32,
}

/// Folded text, and the line on which it begins.
pub(super) type Chunk = (String, u32);

impl<'a> Chunks<'a> {
    pub fn new(input: impl Read + 'a, opening_bytes: usize) -> Result<Self> {
        let (input, bytes, opener) = (Box::new(as_utf8(input)), Vec::new(), Vec::new());
        let mut chunks = Self { input, bytes, has_ended: false, opener, line: 1 };
        chunks.fill(opening_bytes)?;
        let first = chunks.bytes.trim_ascii_start().iter().take(5);
        chunks.opener =
            first.take_while(|byte| !b"-0123456789\r\n".contains(byte)).copied().collect();
        if chunks.opener == b"[" {
            chunks.opener.clear();
        }
        Ok(chunks)
    }

    /// What has been read so far, and whether that is all.
    pub fn opening(&self) -> (&[u8], bool) {
        (&self.bytes, self.has_ended)
    }

    /// All that follows the first `skipped` bytes, as they come.
    pub fn into_stream(mut self, skipped: usize) -> impl Read + 'a {
        self.bytes.drain(..skipped);
        Cursor::new(self.bytes).chain(self.input)
    }

    /// The next boards. It is cut only before a line that begins as the input does.
    pub fn next(&mut self) -> Result<Option<Chunk>> {
        let mut wanted = CHUNK_BYTES;
        let length = loop {
            self.fill(wanted)?;
            let begins_board = |&at: &usize| {
                self.bytes[at - 1] == b'\n' && self.bytes[at..].starts_with(&self.opener)
            };
            let cuts = (self.bytes.len() / 2).max(1)..self.bytes.len();
            if self.has_ended {
                break self.bytes.len();
            }
            if !self.opener.is_empty()
                && let Some(cut) = cuts.rev().find(begins_board)
            {
                break cut;
            }
            wanted = 2 * self.bytes.len();
        };
        let rest = self.bytes.split_off(length);
        let bytes = std::mem::replace(&mut self.bytes, rest);
        let text = folded(&String::from_utf8_lossy(&bytes)).into_owned();
        let line = self.line;
        self.line = line.saturating_add(text.matches('\n').count() as u32);
        Ok((length > 0).then_some((text, line)))
    }

    /// All of the input, as it was written.
    pub fn untouched(&mut self) -> Result<String> {
        self.fill(MOST_BYTES + 1)?;
        Ok(String::from_utf8_lossy(&self.bytes).replace("\r\n", "\n"))
    }

    /// Everything that is left, in one piece.
    pub fn rest(&mut self) -> Result<String> {
        self.opener.clear();
        Ok(self.next()?.map(|(text, _)| text).unwrap_or_default())
    }

    /// Reads on until it holds `length` bytes, unless the input ends first.
    pub fn fill(&mut self, length: usize) -> Result<()> {
        let wanted = length.min(MOST_BYTES + 1).saturating_sub(self.bytes.len());
        if !self.has_ended {
            let mut input = self.input.by_ref().take(wanted as u64);
            let got = input.read_to_end(&mut self.bytes).map_err(|cause| Error::io(&cause))?;
            self.has_ended = got < wanted;
        }
        if self.bytes.len() > MOST_BYTES {
            return Err(Error::too_large("one board's text is over 256 MiB").with_change(
                "only a judge's bare numbers may be longer; name the judge",
                Change::of("judge"),
            ));
        }
        Ok(())
    }
}

//! The tokens of a declaration in any of the usual languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Anything that begins like a number, valid or not.
    Number(&'a str),
    Word(&'a str),
    Open(char),
    Close(char),
    Symbol(char),
    End,
}

/// Cheap to clone, which is how the parser looks ahead.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line of the last token.
    pub line: u32,
}

impl<'a> Lexer<'a> {
    pub fn next(&mut self) -> Token<'a> {
        let line = self.line;
        self.skip_blanks();
        let Some(first) = self.rest.chars().next() else {
            self.line = line;
            return Token::End;
        };
        let digit_follows = self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        if first.is_ascii_digit() || matches!(first, '-' | '+' | '.') && digit_follows {
            // A sign inside a number keeps `2-1` from being read as two.
            let tail = self.rest[1..].find(|c: char| !(c.is_alphanumeric() || "_.-+".contains(c)));
            return Token::Number(self.take(tail.map_or(self.rest.len(), |length| length + 1)));
        }
        if first.is_alphabetic() || first == '_' {
            return Token::Word(self.word());
        }
        self.take(first.len_utf8());
        match first {
            '[' | '{' | '(' => Token::Open(first),
            ']' | '}' | ')' => Token::Close(first),
            _ => Token::Symbol(first),
        }
    }

    pub fn peek(&self) -> Token<'a> {
        self.clone().next()
    }

    /// A name, without what makes it a path or a type: `std::vector<int>`, `lad[]`, `vec!`.
    fn word(&mut self) -> &'a str {
        let length = self.rest.find(|c: char| !(c.is_alphanumeric() || c == '_'));
        let word = self.take(length.unwrap_or(self.rest.len()));
        while let Some(length) = self.decoration() {
            self.take(length);
        }
        word
    }

    /// The length of a type's parameters or an array's dimension, if one comes next.
    fn decoration(&self) -> Option<usize> {
        const LONGEST: usize = 120;
        let ahead = self.rest.bytes().take(LONGEST).take_while(|&byte| byte != b'\n');
        let blanks = ahead.clone().take_while(|&byte| byte == b' ').count();
        let mut ahead = ahead.enumerate().skip(blanks);
        match ahead.next()?.1 {
            b'<' => {
                let mut depth = 1;
                let close = ahead.find(|&(_, byte)| {
                    depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                    depth == 0
                });
                Some(close?.0 + 1)
            }
            b'[' => {
                let close = ahead.find(|&(_, byte)| byte == b']')?.0;
                let inside = self.rest[blanks + 1..close].trim();
                let sized = blanks == 0 && inside.bytes().all(|byte| byte.is_ascii_alphanumeric());
                (sized || inside.is_empty() || inside == ",").then_some(close + 1)
            }
            _ if self.rest.starts_with("::") => Some(2),
            _ => None,
        }
    }

    /// Quotes are blanks too, so that names and whole values may stand in them.
    fn skip_blanks(&mut self) {
        loop {
            let length = match self.rest.as_bytes() {
                [b' ' | b'\t' | b'\n' | b'"' | b'\'' | b'`' | b'\\', ..] => 1,
                [b'#', ..] | [b'/', b'/', ..] => self.rest.find('\n').unwrap_or(self.rest.len()),
                [b'/', b'*', ..] => self.rest[2..].find("*/").map_or(self.rest.len(), |at| at + 4),
                _ => return,
            };
            let skipped = self.take(length);
            self.line += skipped.bytes().filter(|&byte| byte == b'\n').count() as u32;
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

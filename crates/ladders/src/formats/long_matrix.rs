//! One long matrix, as LeetCode spells it, in one pass and with no tree.
//!
//! It takes only the very spelling of the judge, with any spacing, and explains nothing. Whatever it
//! declines is read again the general way, which also says what is wrong.

use super::draft::Draft;
use crate::Format;
use crate::game::Grid;
use crate::judges::form::{Field, Input};
use crate::text::Number;
use crate::text::digits::leading_number;

/// A first row that is shorter may be one of many small boards, which need not be held at once.
const LEAST_NUMBERS: u64 = 100;

struct Text<'a> {
    rest: &'a [u8],
    line: u32,
}

/// Whether an input that begins so is worth taking in whole.
pub(crate) fn may_begin(format: Format, opening: &[u8]) -> bool {
    Text::of(format, opening)
        .is_some_and(|mut text| text.side() >= LEAST_NUMBERS && text.skip("[[").is_some())
}

pub(crate) fn read(format: Format, input: &[u8]) -> Option<Draft> {
    let (judge, form) = format.form()?;
    let (mut draft, mut text) = (Draft::of(judge, form, 1), Text::of(format, input)?);
    text.matrix(&mut draft)?;
    text.rest.trim_ascii().is_empty().then_some(draft)
}

impl<'a> Text<'a> {
    /// The input after the matrix's name, if `format` is a matrix.
    fn of(format: Format, input: &'a [u8]) -> Option<Self> {
        let Input::Arguments { parameters: [(names, Field::Matrix)], .. } = format.form()?.1.input
        else {
            return None;
        };
        let mut text = Self { rest: input, line: 1 };
        let is_named = text.skip(names[0]).and_then(|()| text.skip("=")).is_some();
        Some(if is_named { text } else { Self { rest: input, line: 1 } })
    }

    fn side(&self) -> u64 {
        let first_row = self.rest.iter().take_while(|&&byte| byte != b']');
        1 + first_row.filter(|&&byte| byte == b',').count() as u64
    }

    #[inline]
    fn skip_space(&mut self) {
        while let [space @ (b' ' | b'\t' | b'\r' | b'\n'), rest @ ..] = self.rest {
            (self.line, self.rest) = (self.line + u32::from(*space == b'\n'), rest);
        }
    }

    #[inline]
    fn skip(&mut self, words: &str) -> Option<()> {
        for byte in words.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            self.skip_space();
            self.rest = self.rest.strip_prefix(&[byte])?;
        }
        Some(())
    }

    #[inline]
    fn number(&mut self) -> Option<Number> {
        self.skip_space();
        let (value, length) = leading_number(self.rest)?;
        self.rest = &self.rest[length..];
        Some(Number { value, line: self.line })
    }

    #[inline]
    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.skip("[")?;
        item(self)?;
        while self.skip(",").is_some() {
            item(self)?;
        }
        self.skip("]")
    }

    fn matrix(&mut self, draft: &mut Draft) -> Option<()> {
        let side = self.side();
        draft.set(Field::Side, Number { value: side as i64, line: self.line }).ok()?;
        let (grid, mut rows) = (Grid { columns: side }, (0..side).rev());
        self.list(|text| {
            let (row, mut columns) = (rows.next()?, 0..side);
            text.list(|text| {
                draft.add_cell(grid.square_at(row, columns.next()?), text.number()?).ok()
            })?;
            columns.is_empty().then_some(())
        })?;
        draft.forget_order();
        // A table with no plain square may be anything.
        (rows.next().is_none() && (draft.listed.len() as u64) < side * side).then_some(())
    }
}

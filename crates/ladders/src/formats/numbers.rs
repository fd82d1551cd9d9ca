//! Reads and writes any judge's bare numbers, from the lines that its form lists.

use std::fmt::Write;

use super::draft::{Draft, Listed};
use super::fields::Listing;
use crate::game::{Grid, Kind};
use crate::judges::form::{Field, Form, Framing, Input, Line};
use crate::judges::limits::Quantity;
use crate::text::digits;
use crate::text::scanner::{Place, Scanner};
use crate::{Format, Judge, Jump, Result};

const MOST_CASES: u64 = 1_000_000_000;

/// The cases of one input, in constant memory however many there are.
pub(crate) struct Stream<'a> {
    pub scanner: Scanner<'a>,
    judge: Judge,
    form: &'static Form,
    lines: &'static [Line],
    /// How many cases are left, once that is known.
    left: Option<u64>,
    /// How many have been begun.
    pub begun: u64,
    /// For each kind, how many jumps the current case says it has.
    counts: [u64; 3],
    /// Whether the sizes and counts so far have been within the judge's limits.
    pub is_within_limits: bool,
}

impl<'a> Stream<'a> {
    /// `None` if the form is not one of bare numbers.
    pub fn new(format: Format, mut scanner: Scanner<'a>) -> Option<Self> {
        let (judge, form) = format.form()?;
        let Input::Numbers { separator, lines, .. } = form.input else { return None };
        if separator == "," {
            scanner.split_on_commas();
        }
        let (left, begun, counts) = Default::default();
        Some(Self { scanner, judge, form, lines, left, begun, counts, is_within_limits: true })
    }

    pub fn next_case(&mut self) -> Result<Option<Draft>> {
        let Some(mut draft) = self.begin_case()? else { return Ok(None) };
        self.end_case(&mut draft)?;
        Ok(Some(draft))
    }

    /// Reads all of the next case but its last list, or checks the text after the last case.
    pub fn begin_case(&mut self) -> Result<Option<Draft>> {
        if !self.has_another_case()? {
            return self.scanner.finish().map(|()| None);
        }
        self.begun += 1;
        self.note(Quantity::Cases, self.begun);
        let mut draft = Draft::of(self.judge, self.form, self.scanner.next_line()?);
        for &line in &self.lines[..self.lines.len() - 1] {
            self.read_line(&mut draft, line)?;
        }
        Ok(Some(draft))
    }

    pub fn end_case(&mut self, draft: &mut Draft) -> Result<()> {
        self.read_line(draft, self.lines[self.lines.len() - 1])
    }

    /// How many pairs are left of the case that was begun, if they are all of its jumps.
    pub fn jumps_to_come(&self) -> Option<u64> {
        let last = self.lines[self.lines.len() - 1].fields;
        (last == [Field::Pairs(Kind::Either)]).then_some(self.counts[Kind::Either as usize])
    }

    /// Ends the case by handing those pairs to `sink`, as they are read. Its squares must fit.
    pub fn end_case_into(
        &mut self,
        draft: &Draft,
        mut sink: impl FnMut(&[[u32; 2]]),
    ) -> Result<()> {
        self.read_pairs(draft, Kind::Either, None, |pairs, _| sink(pairs))
    }

    /// Whether the judge limits only sizes and counts, so that [`Self::is_within_limits`] tells all.
    pub fn limits_only_sizes(&self) -> bool {
        self.form.limits.promises.is_empty()
    }

    fn note(&mut self, quantity: Quantity, value: u64) {
        let range = self.form.limits.range(quantity);
        self.is_within_limits &= range.is_none_or(|range| range.contains(&value));
    }

    fn read_pairs(
        &mut self,
        draft: &Draft,
        kind: Kind,
        place: Option<Place>,
        sink: impl FnMut(&[[u32; 2]], &[[u32; 2]]),
    ) -> Result<()> {
        let careful = |scanner: &mut Scanner, end: usize| {
            let number = scanner.number(Place::Anywhere, names_of_ends(kind)[end])?;
            Ok(draft.square(number)?.0 as u32)
        };
        let range = (draft.lowest as u32, draft.board.size as u32);
        self.scanner.pairs(self.counts[kind as usize], range, place, careful, sink)
    }

    fn has_another_case(&mut self) -> Result<bool> {
        let count = match (self.left, self.form.framing()) {
            (Some(count), _) => count,
            (None, Framing::Single) => 1,
            (None, Framing::UntilZero) if self.scanner.skip_zero()? => 0,
            (None, Framing::UntilEnd | Framing::UntilZero) => return Ok(!self.scanner.at_end()?),
            (None, Framing::Counted) => {
                let what = "the number of cases";
                self.scanner.number(Place::NewLine, what)?.within(1, MOST_CASES, what)?
            }
        };
        self.left = Some(count.saturating_sub(1));
        Ok(count > 0)
    }

    fn read_line(&mut self, draft: &mut Draft, Line { fields, is_loose }: Line) -> Result<()> {
        let place = |opens_line: bool| {
            if is_loose {
                Place::Anywhere
            } else if opens_line {
                Place::NewLine
            } else {
                Place::SameLine
            }
        };
        for (index, &field) in fields.iter().enumerate() {
            match field {
                Field::Pairs(kind)
                    if self.counts[kind as usize] > 100 && draft.board.size <= digits::HIGHEST =>
                {
                    let mut listed = std::mem::take(&mut draft.listed);
                    // The count may be wrong, so it reserves no more than a judge's largest board.
                    listed.reserve(self.counts[kind as usize].min(1 << 20) as usize);
                    self.read_pairs(draft, kind, Some(place(true)), |pairs, lines| {
                        listed.extend(pairs.iter().zip(lines).map(|(&[from, to], &[line, _])| {
                            Listed { jump: Jump::new(u64::from(from), u64::from(to)), kind, line }
                        }));
                    })?;
                    draft.listed = listed;
                }
                Field::Pairs(kind) | Field::Flat(kind) => {
                    let [start, end] = names_of_ends(kind);
                    for jump in 0..self.counts[kind as usize] {
                        let from =
                            self.scanner.number(place(jump == 0 || field.depth() == 2), start)?;
                        draft.add(kind, from, self.scanner.number(Place::SameLine, end)?)?;
                    }
                }
                Field::Matrix => {
                    let grid = Grid { columns: draft.sides[0] };
                    for row in (0..grid.columns).rev() {
                        for column in 0..grid.columns {
                            let quick = if column > 0 { self.scanner.next_in_row() } else { None };
                            let careful =
                                || self.scanner.number(place(column == 0), "a cell of the matrix");
                            draft.add_cell(
                                grid.square_at(row, column),
                                quick.map_or_else(careful, Ok)?,
                            )?;
                        }
                    }
                    draft.forget_order();
                }
                _ => {
                    let number = self.scanner.number(place(index == 0), field.phrase())?;
                    let value = draft.set(field, number)?;
                    if let Field::Count(kind) = field {
                        self.counts[kind as usize] = value;
                    }
                    self.note(quantity_of(field), value);
                }
            }
        }
        Ok(())
    }
}

fn names_of_ends(kind: Kind) -> [&'static str; 2] {
    match kind {
        Kind::Either => ["a jump's start", "a jump's end"],
        Kind::Ladder => ["a ladder's start", "a ladder's end"],
        Kind::Snake => ["a snake's start", "a snake's end"],
    }
}

/// What a field of one number measures.
fn quantity_of(field: Field) -> Quantity {
    match field {
        Field::Side | Field::Rows | Field::Columns => Quantity::Side,
        Field::DieSides => Quantity::DieSides,
        Field::Count(Kind::Either) => Quantity::Jumps,
        Field::Count(Kind::Ladder) => Quantity::Ladders,
        Field::Count(Kind::Snake) => Quantity::Snakes,
        _ => Quantity::Squares,
    }
}

/// The text of one case.
pub(super) fn write(lines: &[Line], separator: &str, listing: Listing) -> String {
    let mut text = String::new();
    for line in lines {
        let mut values = line.fields.iter().map(|&field| listing.values(field));
        let Some(mut all) = values.next() else { continue };
        all.numbers.extend(values.flat_map(|values| values.numbers));
        let is_table = line.fields[0].depth() == 2;
        for (index, row) in all.numbers.chunks(all.width).enumerate() {
            for (column, number) in row.iter().enumerate() {
                let gap = if column > 0 {
                    separator
                } else if index > 0 && !is_table {
                    " "
                } else {
                    ""
                };
                _ = write!(text, "{gap}{number}");
            }
            text += if is_table { "\n" } else { "" };
        }
        text += if is_table { "" } else { "\n" };
    }
    text
}

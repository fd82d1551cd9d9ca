//! Words as outlines, so that a picture needs no font file and looks the same everywhere.
//!
//! The built-in font has only scripts that are written a letter at a time, so laying it out takes
//! no more than widths and kerning. A font of the user's goes through a full shaper.

#[cfg(feature = "fonts")]
mod shaping;
pub(super) mod symbols;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

use self::symbols::Symbols;
use super::path::{Path, Point, Segment, point};
use crate::error::{Change, quote};
use crate::{Board, Error, Result};

const MOST_LABEL_CHARACTERS: usize = 50_000;
/// The height of a usual font's capitals, as a share of its size.
pub(super) const CAPITALS: f32 = 0.714;

static LETTERS: &[u8] = include_bytes!("../../../fonts/letters.ttf");
static BUILT_IN: LazyLock<Face> =
    LazyLock::new(|| Face::parse(LETTERS, 0).expect("the built-in font is sound"));

/// Words on one line. The origin is the left end of the baseline, and a capital is 1 high.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub outline: Path,
    pub width: f32,
}

pub(super) struct Font<'a> {
    #[cfg(feature = "fonts")]
    own: Option<shaping::Shaper<'a>>,
    built_in: &'a Face<'a>,
    symbols: Symbols,
    /// A page is laid out many times over before one layout is drawn.
    widths: RefCell<BTreeMap<String, f32>>,
}

impl<'a> Font<'a> {
    /// The font in `file`, with the built-in ones behind it.
    #[cfg_attr(not(feature = "fonts"), expect(unused_variables))]
    pub fn new(file: Option<&'a [u8]>, symbols: Option<&'static [u8]>) -> Result<Self> {
        Ok(Self {
            #[cfg(feature = "fonts")]
            own: file.map(shaping::Shaper::new).transpose()?,
            built_in: &BUILT_IN,
            symbols: Symbols::new(symbols),
            widths: RefCell::default(),
        })
    }

    /// Fails unless it can write all the words of `board`.
    pub fn check_board(&self, board: &Board) -> Result<()> {
        let count: usize = board.labels().map(|(_, words)| words.chars().count()).sum();
        if count > MOST_LABEL_CHARACTERS {
            return Err(Error::too_large(format!(
                "the labels have {count} characters, and a picture shows at most \
                 {MOST_LABEL_CHARACTERS}"
            )));
        }
        self.check(board.title().unwrap_or_default(), "the title")?;
        for (square, words) in board.labels() {
            self.check(words, &format!("the label of square {square}"))?;
        }
        for (word, text) in board.words() {
            self.check(&text.replace('\n', " "), &format!("`{}` under [words]", word.name()))?;
        }
        Ok(())
    }

    fn check(&self, words: &str, place: &str) -> Result<()> {
        let Some(missing) = words.chars().find(|&character| !self.has(character)) else {
            return Ok(());
        };
        let (shown, code) = (quote(&missing.to_string()), u32::from(missing));
        Err(Error::unsupported(format!(
            "the font has no {shown} (U+{code:04X}), which {place} uses"
        ))
        .with_change("leave it out, or name a font that has it", Change::of("font")))
    }

    fn has(&self, character: char) -> bool {
        #[cfg(feature = "fonts")]
        if self.own.as_ref().is_some_and(|own| own.has(character)) {
            return true;
        }
        is_invisible(character)
            || self.built_in.glyph_index(character).is_some()
            || self.symbols.has(character)
    }

    /// That of [`Font::line`].
    pub fn width(&self, words: &str) -> f32 {
        if let Some(&width) = self.widths.borrow().get(words) {
            return width;
        }
        let width = self.line(words).width;
        self.widths.borrow_mut().insert(words.to_owned(), width);
        width
    }

    pub fn line(&self, words: &str) -> Line {
        let mut line = Line::default();
        #[cfg(feature = "fonts")]
        if let Some(own) = &self.own {
            own.write(words, &mut line, |words, line| self.write_built_in(words, line));
            return line;
        }
        self.write_built_in(words, &mut line);
        line
    }

    fn write_built_in(&self, words: &str, line: &mut Line) {
        let face = self.built_in;
        let visible = words.chars().filter(|&character| !is_invisible(character));
        let mut glyphs =
            visible.map(|character| (character, face.glyph_index(character))).peekable();
        // Numbers are most of a picture's text, and digits have one width.
        let is_kerned = !words.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        while let Some((character, glyph)) = glyphs.next() {
            let Some(glyph) = glyph else {
                self.symbols.write(character, line);
                continue;
            };
            let pair = if is_kerned { glyphs.peek().and_then(|next| next.1) } else { None };
            let advance = f32::from(face.glyph_hor_advance(glyph).unwrap_or(0))
                + f32::from(pair.and_then(|next| kerning(face, glyph, next)).unwrap_or(0));
            line.add(face, glyph, point(0.0, 0.0), advance);
        }
    }
}

/// Joiners, soft hyphens and the like, which steer their neighbours and have no shape. In one
/// colour, neither has the tone of an emoji's skin; and a keycap is left as its digit.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}')
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
}

/// How much closer than their widths two glyphs stand, if the font says.
fn kerning(face: &Face, left: GlyphId, right: GlyphId) -> Option<i16> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    let (first, _) =
        lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| {
            let PositioningSubtable::Pair(pairs) = subtable else { return None };
            let index = pairs.coverage().get(left)?;
            match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
            }
        })?;
    Some(first.x_advance)
}

impl Line {
    /// Appends a glyph. `offset` and `advance` are in the font's own units.
    fn add(&mut self, face: &Face, glyph: GlyphId, offset: Point, advance: f32) {
        let scale = 1.0 / (f32::from(face.units_per_em()) * CAPITALS);
        let origin = point(self.width + offset.x * scale, -offset.y * scale);
        face.outline_glyph(glyph, &mut Pen { outline: &mut self.outline, origin, scale });
        self.width += advance * scale;
    }
}

/// Turns a font's outlines, whose y grows upwards, into ours.
struct Pen<'a> {
    outline: &'a mut Path,
    origin: Point,
    scale: f32,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y) * self.scale
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.0.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.0.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.0.push(Segment::Quad(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.0.push(Segment::Cubic(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.outline.0.push(Segment::Close);
    }
}

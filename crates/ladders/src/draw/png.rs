//! A scene as pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::scene::{Path, Scene, Segment};
use crate::{Error, ErrorKind, Result};

/// Two pixels a unit prints a 10 by 10 board at over 250 dots an inch.
const SCALE: f32 = 2.0;
const MOST_PIXELS_A_SIDE: f32 = 6000.0;

pub(super) fn render(scene: &Scene) -> Result<Vec<u8>> {
    let scale = SCALE.min(MOST_PIXELS_A_SIDE / scene.size.x.max(scene.size.y));
    let size = scene.size * scale;
    let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("a scene has a margin");
    let transform = Transform::from_scale(scale, scale);
    for shape in scene.shapes() {
        let Some(path) = outline(&shape.path) else { continue };
        let (mut paint, [red, green, blue]) = (Paint::default(), shape.ink.rgb);
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match shape.pen {
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let pen = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixels.stroke_path(&path, &paint, &pen, transform, None);
            }
            None => pixels.fill_path(&path, &paint, FillRule::Winding, transform, None),
        }
    }
    pixels
        .encode_png()
        .map_err(|cause| Error::new(ErrorKind::Io, format!("cannot encode the PNG: {cause}")))
}

/// `None` if there is nothing to paint.
fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Cubic(first, second, to) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

//! A scene as one page to print.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Pdf, Rect, Ref, TextStr};

use super::scene::{CELL, Point, Scene, Segment, Shape};

const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
const A4: [f32; 2] = [210.0 * POINTS_A_MILLIMETRE, 297.0 * POINTS_A_MILLIMETRE];
/// The long way has enough to spare that the page also prints whole on US Letter.
const MARGINS: [f32; 2] = [8.0 * POINTS_A_MILLIMETRE, 17.0 * POINTS_A_MILLIMETRE];
/// Numbers on smaller squares are too small to read.
const LEAST_SQUARE: f32 = 9.0 * POINTS_A_MILLIMETRE;

pub(super) fn render(scene: &Scene) -> Vec<u8> {
    let (paper, scale) = paper_for(scene.size);
    let spare = paper - scene.size * scale;
    let mut content = Content::new();
    content.transform([scale, 0.0, 0.0, -scale, spare.x / 2.0, paper.y - spare.y / 2.0]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in scene.shapes().filter(|shape| !shape.path.0.is_empty()) {
        paint(&mut content, shape);
    }

    let [catalog, pages, page, stream, about] = [1, 2, 3, 4, 5].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut sheet = pdf.page(page);
    sheet.parent(pages).media_box(Rect::new(0.0, 0.0, paper.x, paper.y)).contents(stream);
    sheet.resources();
    sheet.finish();
    pdf.stream(stream, &content.finish());
    pdf.document_info(about).title(TextStr(&scene.title));
    pdf.finish()
}

/// The smallest of A4, A3 and so on that keeps the numbers readable, and the scale that fills it.
fn paper_for(scene: Point) -> (Point, f32) {
    let turned = |[short, long]: [f32; 2]| match scene.x > scene.y {
        true => Point { x: long, y: short },
        false => Point { x: short, y: long },
    };
    let mut paper = turned(A4);
    loop {
        let room = paper - turned(MARGINS) * 2.0;
        let scale = (room.x / scene.x).min(room.y / scene.y);
        if scale * CELL >= LEAST_SQUARE {
            return (paper, scale);
        }
        paper = paper * std::f32::consts::SQRT_2;
    }
}

fn paint(content: &mut Content, shape: &Shape) {
    let [red, green, blue] = shape.ink.rgb.map(|channel| f32::from(channel) / 255.0);
    match shape.pen {
        Some(pen) => content.set_stroke_rgb(red, green, blue).set_line_width(pen),
        None => content.set_fill_rgb(red, green, blue),
    };
    // Further digits would only make the file longer.
    let brief = |at: Point| [at.x, at.y].map(|coordinate| (coordinate * 10.0).round() / 10.0);
    for segment in &shape.path.0 {
        let (operator, points): (&str, &[Point]) = match *segment {
            Segment::Move(to) => ("m", &[to]),
            Segment::Line(to) => ("l", &[to]),
            Segment::Cubic(first, second, to) => ("c", &[first, second, to]),
            Segment::Close => ("h", &[]),
        };
        content.op(operator).operands(points.iter().copied().flat_map(brief));
    }
    if shape.pen.is_some() {
        content.stroke()
    } else {
        content.fill_nonzero()
    };
}

//! Colours. None carries a fact alone: shape or a label always says the same.

/// A colour, and the SVG class by which a page may restyle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw) struct Ink {
    pub rgb: [u8; 3],
    pub class: &'static str,
}

const fn ink(hex: u32, class: &'static str) -> Ink {
    let [_, red, green, blue] = hex.to_be_bytes();
    Ink { rgb: [red, green, blue], class }
}

pub(super) const PAPER: Ink = ink(0xffffff, "paper");
pub(super) const TILES: [Ink; 2] = [ink(0xfdf8ec, "tile-even"), ink(0xe7efe6, "tile-odd")];
pub(super) const START_TILE: Ink = ink(0xd5e6f5, "tile-start");
pub(super) const GOAL_TILE: Ink = ink(0xfbe39a, "tile-goal");
pub(super) const WALL: Ink = ink(0x55655f, "wall");
pub(super) const SEAM: Ink = ink(0xa9b5ab, "seam");
pub(super) const BADGE: Ink = ink(0x4f625b, "");
pub(super) const TEXT: Ink = ink(0x22302c, "text");
pub(super) const CAPTION: Ink = ink(0x4a5853, "caption");
pub(super) const WHITE: Ink = ink(0xffffff, "");
pub(super) const BLACK: Ink = ink(0x22302c, "");

pub(super) const WOOD: Ink = ink(0xe2b062, "");
pub(super) const WOOD_EDGE: Ink = ink(0x6b4516, "");
pub(super) const TONGUE: Ink = ink(0xc2252b, "");
pub(super) const ROUTE: Ink = ink(0x1652c4, "route");

/// A snake's body, edge and markings. Snakes that cross are easier to follow when they differ.
pub(super) const SKINS: [[Ink; 3]; 4] = [
    [ink(0x2f9e77, ""), ink(0x12503a, ""), ink(0xd7f2c4, "")],
    [ink(0xdd6238, ""), ink(0x7a2a10, ""), ink(0xffe2b8, "")],
    [ink(0x96519b, ""), ink(0x4c2152, ""), ink(0xf3d5ee, "")],
    [ink(0xd9779b, ""), ink(0x74233f, ""), ink(0x74233f, "")],
];

/// From 0 to 1 it only darkens, and never so far that black text is hard to read.
pub(super) fn heat(share: f32) -> Ink {
    const STOPS: [Ink; 3] = [ink(0xfffdf5, ""), ink(0xfdd06b, ""), ink(0xee7146, "")];
    let (from, along) = if share < 0.5 { (0, share * 2.0) } else { (1, share * 2.0 - 1.0) };
    let channel = |index: usize| {
        let [low, high] = [from, from + 1].map(|stop| f32::from(STOPS[stop].rgb[index]));
        (low + (high - low) * along).round() as u8
    };
    Ink { rgb: [0, 1, 2].map(channel), class: "" }
}

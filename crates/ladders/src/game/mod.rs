//! The game's nouns, and the one rule for moving.

mod board;
mod builder;
mod built_in;
mod die;
pub(crate) mod moves;
mod route;
mod rules;
mod square;

pub use board::Board;
pub use builder::BoardBuilder;
pub use die::Die;
pub use route::{Route, Step};
pub use rules::{JumpRule, Overshoot, Rules};
pub use square::{Jump, Square};

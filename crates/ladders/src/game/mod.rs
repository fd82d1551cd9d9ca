//! The game's nouns, and the one rule for moving.

mod board;
mod builder;
mod built_in;
mod die;
mod grid;
mod house;
pub mod moves;
mod order;
mod route;
mod rules;
mod settings;
mod square;
#[cfg(test)]
mod tests;
pub(crate) mod turn;
mod word;

pub use board::Board;
pub use builder::BoardBuilder;
pub use die::Die;
pub use grid::Grid;
pub use house::Extras;
pub use route::{Route, Step};
pub use rules::{JumpRule, Overshoot, Rules, ThreeInARow};
pub use settings::Overrides;
pub use square::{Jump, Kind, Square};
pub use word::Word;

//! What the playground may ask of the library.
//!
//! Boards and answers cross as JSON text, in the shapes that `web/src/api.ts` declares. Nothing
//! is kept between calls, so the page can cancel one by ending its worker.

mod board;
mod design;
mod failure;
mod input;
mod learn;
mod odds;
mod picture;

pub use design::design;
pub use failure::Failure;
pub use input::{catalogue, check, read};
pub use learn::{example, trace};
pub use odds::{mean, odds};
pub use picture::{file, view};

type Result<T> = std::result::Result<T, Failure>;

//! Modified Ludo at full size: a `d6` from square 1, and jumps that are optional, free and chained.
//!
//! The algorithm is breadth-first search by rolls. What makes a plain one slow on a million
//! squares is waiting for memory, so each file here removes one kind of wait:
//!
//! - `buckets` sorts jumps roughly by their start as they are parsed;
//! - `links` then builds the jump lists a cache-sized piece at a time;
//! - `walk` loads many lists at once, and rolls 64 squares at a time on a bit set;
//! - `shortcuts` cuts one long chain, whose loads cannot overlap, into many that can;
//! - `pool` searches one board while the next is parsed.

mod buckets;
mod links;
mod pool;
mod shortcuts;
mod walk;

pub(crate) use buckets::Buckets;
pub(crate) use pool::{Pool, Ticket};

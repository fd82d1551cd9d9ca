//! The library, through its public interface. One program builds sooner than a dozen.

mod common;
mod compatibility;
mod corpus;
mod costs;
mod draw;
mod formats;
mod generate;
mod house_files;
mod learn;
mod odds;
mod reformat;
mod structure;
mod words;

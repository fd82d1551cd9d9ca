//! `ladders._native`, on which the package in `python/ladders` is written.
//!
//! Requests and results cross as the library's JSON, and long lists of numbers as bytes.
//! Whatever may take long runs without the interpreter's lock.

mod board;
mod check;
mod convert;
mod design;
mod error;
mod odds;
mod read;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::{Board, Route},
        check::check,
        design::design,
        odds::{Alone, Report},
        read::read,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MOST_JUMPS: u64 = ladders::Board::MAX_JUMPS;

    #[pymodule_export]
    const PYTHON_HARNESS: &str = ladders_run::PYTHON_HARNESS;

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>, itself: Vec<OsString>) -> u8 {
        py.detach(|| ladders_cli::run(arguments, || itself))
    }
}

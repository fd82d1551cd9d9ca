//! A board made to order.

use std::ops::ControlFlow;

use ladders::design::{design_advice, design_remark, design_summary};
use pyo3::prelude::*;

use crate::board::Board;
use crate::convert::from_json;
use crate::error::Result;

/// The board, the JSON, the summary and any advice.
#[pyfunction]
pub fn design(
    py: Python,
    like: &Board,
    request: &str,
) -> Result<(Board, String, Vec<String>, Option<String>)> {
    py.detach(|| {
        let mut signals = Ok(());
        let design = ladders::design::design(&like.0, &from_json(request)?, |_| {
            signals = Python::attach(|py| py.check_signals());
            if signals.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        signals?;
        let design = design?;
        let board = Board(design.board().clone());
        let mut summary = design_summary(&design, 9);
        summary.extend(design_remark(&design));
        Ok((board, ladders::to_json(&design), summary, design_advice(&design)))
    })
}

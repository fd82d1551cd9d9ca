//! How a board plays when the dice decide.

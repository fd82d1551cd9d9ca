//! Test boards, and shrinking those that fail.

//! Textbook methods and common mistakes.

//! Boards made to order.

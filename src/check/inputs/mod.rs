//! The inputs that follow from a problem's limits, unless its plan brings its own.
//!
//! `build` makes an input from some choices of lengths and values. `tiny`, `random` and `extreme` each choose in
//! their own way, and `passes` edits an input into smaller ones.

mod build;
mod extreme;
mod passes;
mod random;
mod tiny;

pub use extreme::{Family, edges, extremes, furthest_number, generated, named_for};
pub use passes::passes;
pub use random::random;
pub use tiny::tiny;

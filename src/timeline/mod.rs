//! A recorded run, and reaching any step of it.

mod run;

pub use run::{Run, operations_text};

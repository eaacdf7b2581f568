//! The solution checker: finds the smallest input that breaks a learner's code.
//!
//! Every decision is made here. The page supplies only a [`Runner`], which runs code and says how it ended.

mod answer;
mod block;
mod examine;
mod examples;
mod grades;
mod inputs;
mod mistakes;
mod probes;
mod quiz;
pub mod repair;
mod report;
mod runner;
mod search;
mod session;
mod shrink;
mod signature;
mod skeleton;
mod speed;
#[cfg(test)]
mod tests;
mod unjudged;
mod wording;

pub use block::{block, command};
pub use examine::{Checked, examine};
pub use examples::{example_readings, run_examples};
pub use probes::Probe;
pub use quiz::quiz;
pub use runner::{Job, Outcome, Runner, Stopped};
pub use signature::{Signature, other_problem};
pub use skeleton::skeleton;

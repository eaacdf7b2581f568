//! The solution checker: finds the smallest input that breaks a learner's code.
//!
//! Every decision is made here. The page supplies only a [`Runner`], which runs code and says how it ended.

mod answer;
mod block;
mod chart;
mod examine;
mod inputs;
mod mistakes;
mod probes;
mod quiz;
pub(crate) mod repair;
mod report;
mod runner;
mod search;
mod session;
mod shrink;
mod signature;
mod speed;
mod unjudged;
mod wording;

pub use block::{Compiled, block};
pub(crate) use block::{block_under, command};
pub(crate) use examine::examine;
pub use mistakes::Cause;
pub use probes::{Probe, Stage, stages};
pub use quiz::{Mark, Quiz, Row, quiz};
pub use report::{Finding, Report, Verdict};
pub use runner::{End, Job, Outcome, Program, Runner, Stopped};
pub(crate) use signature::{Signature, other_problem};

//! The solution checker: finds the smallest input that breaks a learner's code.
//!
//! Every decision is made here. The page supplies only a [`Runner`], which runs code and says how it ended.

mod answer;
mod block;
mod chart;
mod mistakes;
mod probes;
mod quiz;
mod report;
mod runner;
mod search;
mod session;
mod shrink;
mod speed;
mod wording;

pub use block::{Compiled, block};
pub use mistakes::Cause;
pub use probes::{Probe, Stage, stages};
pub use quiz::{Mark, Quiz, Row, quiz};
pub use report::{Finding, Report, Verdict};
pub use runner::{End, Job, Outcome, Program, Runner, Stopped};

use crate::contract::Problem;
pub use crate::contract::plan::{Model, Plan, Prediction, Values, edits, every, extreme};

/// Checks the code that `runner` holds.
pub async fn check(problem: &'static Problem, runner: &mut impl Runner) -> Result<Report, Stopped> {
    let mut session = session::Session::new(problem, runner);
    session.search().await?;
    if !session.is_settled() {
        session.measure().await?;
    }
    let failure = session.conclude().await?;
    Ok(session.report(failure))
}

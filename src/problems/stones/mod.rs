//! Stepping stones: how many friends cross before k stones in a row have sunk.

#[cfg(feature = "check")]
mod check;
mod generators;
pub mod input;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::input::{Kind, Param};

pub static PROBLEM: Problem = Problem {
    id: "stones",
    params: &[Param { name: "stones", kind: Kind::Numbers }, Param { name: "k", kind: Kind::Number }],
    answer: Kind::Number,
    check: input::check,
    examples: &["[2,4,5,3,2,1,4,2,5,1], 3"],
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
};

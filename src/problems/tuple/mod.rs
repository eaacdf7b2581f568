//! Tuple: recover a tuple from the sets of its prefixes.

#[cfg(feature = "check")]
mod check;
pub mod generators;
pub mod input;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::input::{Kind, Param};

pub static PROBLEM: Problem = Problem {
    id: "tuple",
    params: &[Param { name: "s", kind: Kind::Sets }],
    answer: Kind::Numbers,
    check: input::check,
    examples: &[
        "\"{{2},{2,1},{2,1,3},{2,1,3,4}}\"",
        "\"{{1,2,3},{2,1},{1,2,4,3},{2}}\"",
        "\"{{20,111},{111}}\"",
        "\"{{123}}\"",
        "\"{{4,2,3},{3},{2,3,4,1},{2,3}}\"",
    ],
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
};

//! Hotel rooms: each guest gets the lowest free room at or above the one asked for.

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
    id: "hotel",
    params: &[Param { name: "k", kind: Kind::Number }, Param { name: "room_number", kind: Kind::Numbers }],
    answer: Kind::Numbers,
    check: input::check,
    examples: &["10, [1,3,4,1,3,1]"],
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
};

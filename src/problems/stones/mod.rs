//! Stepping stones: how many friends cross before k stones in a row have sunk.

mod binary_search;
#[cfg(feature = "check")]
mod check;
mod deque;
#[cfg(feature = "edit")]
mod edit;
mod generators;
pub mod input;
#[cfg(feature = "playground")]
mod intro;
mod picture;
mod rescan;
mod simulate;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;
mod window;
mod windows;

use super::Problem;
use crate::{
    input::{Kind, Param},
    text::Text,
};

pub static PROBLEM: Problem = Problem {
    id: "stones",
    title: Text("Stepping stones", "징검다리 건너기"),
    params: &[Param { name: "stones", kind: Kind::Numbers }, Param { name: "k", kind: Kind::Number }],
    answer: Kind::Number,
    check: input::check,
    examples: &["[2,4,5,3,2,1,4,2,5,1], 3"],
    approaches: &[
        &simulate::APPROACH,
        &windows::APPROACH,
        &rescan::APPROACH,
        &deque::APPROACH,
        &binary_search::APPROACH,
    ],
    default_approach: &windows::APPROACH,
    round: Text("Round", "라운드"),
    #[cfg(feature = "playground")]
    intro: &intro::INTRO,
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
    #[cfg(feature = "edit")]
    edit: crate::edit::open::<edit::Bank>,
};

//! Tuple: recover a tuple from the sets of its prefixes.

#[cfg(feature = "check")]
mod check;
mod count;
#[cfg(feature = "edit")]
mod edit;
pub mod generators;
pub mod input;
#[cfg(feature = "playground")]
mod intro;
mod picture;
pub mod solver;
mod sort;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::{
    input::{Kind, Param},
    text::Text,
};

pub static PROBLEM: Problem = Problem {
    id: "tuple",
    title: Text("Tuple", "튜플"),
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
    approaches: &[&sort::APPROACH, &count::APPROACH],
    default_approach: &sort::APPROACH,
    round: Text("Set", "집합"),
    #[cfg(feature = "playground")]
    intro: &intro::INTRO,
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
    #[cfg(feature = "edit")]
    edit: crate::edit::open::<edit::Shuffler>,
};

//! The crane doll game: lift dolls into a basket, where equal neighbours vanish.

#[cfg(feature = "check")]
mod check;
mod columns;
#[cfg(feature = "edit")]
mod edit;
mod generators;
pub mod input;
#[cfg(feature = "playground")]
mod intro;
mod machine;
mod picture;
mod scan;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::{
    input::{Kind, Param},
    text::Text,
};

pub static PROBLEM: Problem = Problem {
    id: "crane",
    title: Text("Crane doll game", "크레인 인형뽑기 게임"),
    params: &[Param { name: "board", kind: Kind::Grid }, Param { name: "moves", kind: Kind::Numbers }],
    answer: Kind::Number,
    check: input::check,
    examples: &["[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]"],
    approaches: &[&scan::APPROACH, &columns::APPROACH],
    default_approach: &scan::APPROACH,
    round: Text("Move", "이동"),
    #[cfg(feature = "playground")]
    intro: &intro::INTRO,
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
    #[cfg(feature = "edit")]
    edit: crate::edit::open::<edit::Arcade>,
};

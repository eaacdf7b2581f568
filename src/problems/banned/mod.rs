//! Banned users: count the sets of ids that starred patterns can mean.

mod backtrack;
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "edit")]
mod edit;
mod generators;
pub mod input;
#[cfg(feature = "playground")]
mod intro;
mod masks;
mod matching;
mod picture;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::{
    input::{Kind, Param},
    text::Text,
};

pub static PROBLEM: Problem = Problem {
    id: "banned",
    title: Text("Banned users", "불량 사용자"),
    params: &[Param { name: "user_id", kind: Kind::Words }, Param { name: "banned_id", kind: Kind::Words }],
    answer: Kind::Number,
    check: input::check,
    examples: &[
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]"#,
    ],
    approaches: &[&backtrack::APPROACH, &masks::APPROACH],
    default_approach: &backtrack::APPROACH,
    round: Text("Round", "라운드"),
    #[cfg(feature = "playground")]
    intro: &intro::INTRO,
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
    #[cfg(feature = "edit")]
    edit: crate::edit::open::<edit::Roster>,
};

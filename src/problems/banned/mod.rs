//! Banned users: count the sets of ids that starred patterns can mean.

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
    id: "banned",
    params: &[Param { name: "user_id", kind: Kind::Words }, Param { name: "banned_id", kind: Kind::Words }],
    answer: Kind::Number,
    check: input::check,
    examples: &[
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]"#,
    ],
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
};

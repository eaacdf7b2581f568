//! Banned users: count the sets of ids that starred patterns can mean.

mod backtrack;
pub(crate) mod check;
mod edit;
mod generators;
mod hands_on;
pub mod input;
pub(crate) mod intro;
pub(crate) mod lens;
mod masks;
mod matching;
mod merging;
mod picture;
mod practice;
pub mod solver;
pub(crate) mod traps;
mod tree;

use crate::{
    text::Text,
    value::{Kind, Param},
};

problem! {
    practice: practice::PRACTICE,
    figures: hands_on::FIGURES,
    editor: edit::Roster,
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
    generators: generators::GENERATORS,
}

pub(super) static MOST_ITEMS: [usize; 2] = [input::MAX_WORDS, input::MAX_WORDS];

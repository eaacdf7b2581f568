//! The crane doll game: lift dolls into a basket, where equal neighbours vanish.

pub(crate) mod check;
mod columns;
mod edit;
mod generators;
mod hands_on;
pub mod input;
pub(crate) mod intro;
pub(crate) mod lens;
mod machine;
mod picture;
mod practice;
mod scan;
pub mod solver;
mod tally;
pub(crate) mod traps;

use crate::{
    text::Text,
    value::{Kind, Param},
};

problem! {
    practice: practice::PRACTICE,
    figures: hands_on::FIGURES,
    editor: edit::Arcade,
    id: "crane",
    title: Text("Crane doll game", "크레인 인형뽑기 게임"),
    params: &[Param { name: "board", kind: Kind::Grid }, Param { name: "moves", kind: Kind::Numbers }],
    answer: Kind::Number,
    check: input::check,
    examples: &["[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]"],
    approaches: &[&scan::APPROACH, &columns::APPROACH],
    default_approach: &scan::APPROACH,
    round: Text("Move", "이동"),
    generators: generators::GENERATORS,
}

pub(super) static MOST_ITEMS: [usize; 2] = [input::MAX_SIDE, input::MAX_MOVES];

//! Stepping stones: how many friends cross before k stones in a row have sunk.

mod binary_search;
pub(crate) mod check;
mod deque;
mod edit;
mod ending;
mod generators;
mod hands_on;
pub mod input;
pub(crate) mod intro;
pub(crate) mod lens;
mod notes;
mod number_line;
mod picture;
mod practice;
mod rescan;
mod simulate;
pub mod solver;
pub(crate) mod traps;
mod window;
mod windows;

use crate::{
    text::Text,
    value::{Kind, Param},
};

problem! {
    practice: practice::PRACTICE,
    figures: hands_on::FIGURES,
    editor: edit::Bank,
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
    generators: generators::GENERATORS,
}

pub(super) static MOST_ITEMS: [usize; 2] = [input::MAX_STONES, 1];

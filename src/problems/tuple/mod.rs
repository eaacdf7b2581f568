//! Tuple: recover a tuple from the sets of its prefixes.

pub(crate) mod check;
mod count;
mod edit;
pub mod generators;
mod hands_on;
pub mod input;
pub(crate) mod intro;
pub(crate) mod lens;
mod picture;
mod practice;
pub mod solver;
mod sort;
mod table;
pub(crate) mod traps;

use crate::{
    text::Text,
    value::{Kind, Param},
};

problem! {
    practice: practice::PRACTICE,
    figures: hands_on::FIGURES,
    editor: edit::Shuffler,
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
    generators: generators::GENERATORS,
}

pub(super) static MOST_ITEMS: [usize; 1] = [input::MAX_CHARACTERS];

//! Hotel rooms: each guest gets the lowest free room at or above the one asked for.

mod array_scan;
pub(crate) mod check;
mod desk;
mod edit;
mod generators;
mod hands_on;
pub mod input;
pub(crate) mod intro;
pub(crate) mod lens;
mod links;
mod map_scan;
mod picture;
mod pointers;
mod practice;
mod queue;
pub mod solver;
mod trail;
pub(crate) mod traps;

use crate::{
    text::Text,
    value::{Kind, Param},
};

problem! {
    practice: practice::PRACTICE,
    figures: hands_on::FIGURES,
    editor: edit::Lobby,
    id: "hotel",
    title: Text("Hotel rooms", "호텔 방 배정"),
    params: &[Param { name: "k", kind: Kind::Number }, Param { name: "room_number", kind: Kind::Numbers }],
    answer: Kind::Numbers,
    check: input::check,
    examples: &["10, [1,3,4,1,3,1]"],
    approaches: &[&map_scan::APPROACH, &array_scan::APPROACH, &links::APPROACH, &pointers::APPROACH],
    default_approach: &pointers::APPROACH,
    round: Text("Guest", "고객"),
    generators: generators::GENERATORS,
}

pub(super) static MOST_ITEMS: [usize; 2] = [1, input::MAX_GUESTS];

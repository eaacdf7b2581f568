//! Hotel rooms: each guest gets the lowest free room at or above the one asked for.

mod array_scan;
#[cfg(feature = "check")]
mod check;
mod desk;
#[cfg(feature = "edit")]
mod edit;
mod generators;
pub mod input;
#[cfg(feature = "playground")]
mod intro;
mod map_scan;
mod picture;
mod pointers;
mod rooms;
pub mod solver;
#[cfg(any(feature = "playground", feature = "check"))]
mod traps;

use super::Problem;
use crate::{
    input::{Kind, Param},
    text::Text,
};

pub static PROBLEM: Problem = Problem {
    id: "hotel",
    title: Text("Hotel rooms", "호텔 방 배정"),
    params: &[Param { name: "k", kind: Kind::Number }, Param { name: "room_number", kind: Kind::Numbers }],
    answer: Kind::Numbers,
    check: input::check,
    examples: &["10, [1,3,4,1,3,1]"],
    approaches: &[&map_scan::APPROACH, &array_scan::APPROACH, &pointers::APPROACH],
    default_approach: &pointers::APPROACH,
    round: Text("Guest", "고객"),
    #[cfg(feature = "playground")]
    intro: &intro::INTRO,
    generators: generators::GENERATORS,
    #[cfg(any(feature = "playground", feature = "check"))]
    traps: traps::TRAPS,
    #[cfg(feature = "check")]
    plan: &check::PLAN,
    #[cfg(feature = "edit")]
    edit: crate::edit::open::<edit::Lobby>,
};

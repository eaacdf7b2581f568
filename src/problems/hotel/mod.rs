//! Hotel rooms: each guest gets the lowest free room at or above the one asked for.

mod array_scan;
mod check;
mod corridor;
mod desk;
mod edit;
mod generators;
mod hands_on;
pub mod input;
mod intro;
mod links;
mod map_scan;
mod picture;
mod pointers;
mod practice;
mod queue;
pub mod solver;
mod trace_guide;
mod trail;
mod traps;

use crate::{
    contract::{Lesson, Problem, Tools, editor, rules},
    text::Text,
    value::Type,
};

pub static PROBLEM: Problem = Problem {
    id: "hotel",
    title: Text("Hotel rooms", "호텔 방 배정"),
    params: input::PARAMS,
    answer: Type::LONG.list(),
    rules: rules::<input::Hotel>,
    examples: &["10, [1,3,4,1,3,1]"],
    generators: generators::GENERATORS,
    approaches: &[&map_scan::APPROACH, &array_scan::APPROACH, &links::APPROACH, &pointers::APPROACH],
    default_approach: Some(&pointers::APPROACH),
    round: Text("Guest", "고객"),
};

pub static LESSON: Lesson = Lesson {
    problem: &PROBLEM,
    practice: Some(&practice::PRACTICE),
    figures: hands_on::FIGURES,
    trace_guide: &trace_guide::TRACE_GUIDE,
};

pub static TOOLS: Tools = Tools {
    problem: &PROBLEM,
    intro: &intro::INTRO,
    editor: editor::open::<edit::HotelEditor>,
    blank: "10, []",
    plan: &check::PLAN,
    efficient: &pointers::APPROACH,
};

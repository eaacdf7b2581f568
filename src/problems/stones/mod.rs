//! Stepping stones: how many friends cross before k stones in a row have sunk.

mod binary_search;
mod check;
mod deque;
mod edit;
mod ending;
mod friends;
mod generators;
mod hands_on;
pub mod input;
mod intro;
mod notes;
mod number_line;
mod picture;
mod practice;
mod rescan;
mod simulate;
pub mod solver;
mod trace_guide;
mod traps;
mod window;
mod windows;
mod words;

use crate::{
    contract::{Lesson, Problem, Tools, editor, rules},
    text::Text,
    value::Type,
};

pub static PROBLEM: Problem = Problem {
    id: "stones",
    title: Text("Stepping stones", "징검다리 건너기"),
    params: input::PARAMS,
    answer: Type::INT,
    rules: rules::<input::Stones>,
    examples: &["[2,4,5,3,2,1,4,2,5,1], 3"],
    generators: generators::GENERATORS,
    approaches: &[
        &simulate::APPROACH,
        &windows::APPROACH,
        &rescan::APPROACH,
        &deque::APPROACH,
        &binary_search::APPROACH,
    ],
    default_approach: Some(&windows::APPROACH),
    round: Text("Round", "라운드"),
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
    editor: editor::open::<edit::StonesEditor>,
    blank: "[1], 1",
    plan: &check::PLAN,
    efficient: &deque::APPROACH,
};

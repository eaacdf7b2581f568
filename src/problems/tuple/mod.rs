//! Tuple: recover a tuple from the sets of its prefixes.

mod check;
mod count;
mod edit;
pub mod generators;
mod hands_on;
pub mod input;
mod intro;
mod practice;
pub mod solver;
mod sort;
mod string;
mod table;
mod trace_guide;
mod traps;

use crate::{
    contract::{Lesson, Problem, Tools, editor, rules},
    text::Text,
    value::Type,
};

pub static PROBLEM: Problem = Problem {
    id: "tuple",
    title: Text("Tuple", "튜플"),
    params: input::PARAMS,
    answer: Type::INT.list(),
    rules: rules::<input::Tuple>,
    examples: &[
        "\"{{2},{2,1},{2,1,3},{2,1,3,4}}\"",
        "\"{{1,2,3},{2,1},{1,2,4,3},{2}}\"",
        "\"{{20,111},{111}}\"",
        "\"{{123}}\"",
        "\"{{4,2,3},{3},{2,3,4,1},{2,3}}\"",
    ],
    generators: generators::GENERATORS,
    approaches: &[&sort::APPROACH, &count::APPROACH],
    default_approach: Some(&sort::APPROACH),
    round: Text("Set", "집합"),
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
    editor: editor::open::<edit::TupleEditor>,
    blank: "\"{{1}}\"",
    plan: &check::PLAN,
    efficient: &sort::APPROACH,
};

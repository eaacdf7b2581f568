//! The crane doll game: lift dolls into a basket, where equal neighbours vanish.

mod cabinet;
mod check;
mod columns;
mod edit;
mod generators;
mod hands_on;
pub mod input;
mod intro;
mod machine;
mod picture;
mod practice;
mod scan;
pub mod solver;
mod tally;
mod trace_guide;
mod traps;

use crate::{
    contract::{Lesson, Problem, Tools, editor, rules},
    text::Text,
    value::Type,
};

pub static PROBLEM: Problem = Problem {
    id: "crane",
    title: Text("Crane doll game", "크레인 인형뽑기 게임"),
    params: input::PARAMS,
    answer: Type::INT,
    rules: rules::<input::Crane>,
    examples: &["[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]"],
    generators: generators::GENERATORS,
    approaches: &[&scan::APPROACH, &columns::APPROACH],
    default_approach: Some(&scan::APPROACH),
    round: Text("Move", "이동"),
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
    editor: editor::open::<edit::CraneEditor>,
    blank: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]], []",
    plan: &check::PLAN,
    efficient: &scan::APPROACH,
};

//! Banned users: count the sets of ids that starred patterns can mean.

mod backtrack;
mod candidates;
mod check;
mod comparing;
mod edit;
mod generators;
mod hands_on;
pub mod input;
mod intro;
mod lists;
mod masks;
mod matching;
mod practice;
pub mod solver;
mod trace_guide;
mod traps;

use crate::{
    contract::{Lesson, Problem, Tools, editor, rules},
    text::Text,
    value::Type,
};

pub static PROBLEM: Problem = Problem {
    id: "banned",
    title: Text("Banned users", "불량 사용자"),
    params: input::PARAMS,
    answer: Type::INT,
    rules: rules::<input::Banned>,
    examples: &[
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"]"#,
        r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]"#,
    ],
    generators: generators::GENERATORS,
    approaches: &[&backtrack::APPROACH, &masks::APPROACH],
    default_approach: Some(&backtrack::APPROACH),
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
    editor: editor::open::<edit::BannedEditor>,
    blank: r#"["a"], ["*"]"#,
    plan: &check::PLAN,
    efficient: &backtrack::APPROACH,
};

//! All that the playground and the lessons say about the problems, so that they need know none themselves.

use serde::Serialize;

use super::TOOLS;
use crate::{
    contract::{About, Intro, RaceQuestion, Tools},
    read::read,
    text::{Message, Text},
};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProblemInfo {
    id: &'static str,
    title: Text,
    intro: IntroInfo,
    has_practice: bool,
    approaches: Vec<ApproachInfo>,
    default_approach: &'static str,
    examples: Vec<String>,
    /// What the editor starts from when there is no text.
    blank: String,
    teaching: Option<TeachingInfo>,
    traps: Vec<TrapInfo>,
    generators: Vec<GeneratorInfo>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct IntroInfo {
    lesson: u32,
    /// The address of the original statement.
    statement: String,
    editorial: Option<&'static str>,
    question: Text,
    rules: Text,
    limits: Message,
    first_idea: &'static str,
    race: RaceInfo,
    questions: &'static [RaceQuestion],
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct RaceInfo {
    approach: &'static str,
    versus: &'static str,
    recipe: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ApproachInfo {
    id: &'static str,
    name: Text,
    about: &'static About,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct TeachingInfo {
    name: Text,
    input: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct TrapInfo {
    id: &'static str,
    name: Text,
    lesson: Text,
    input: String,
    wrong: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct GeneratorInfo {
    id: &'static str,
    name: Text,
    official_size: usize,
    max_size: usize,
}

pub fn catalog() -> Vec<ProblemInfo> {
    TOOLS.iter().map(|tools| describe(tools)).collect()
}

fn describe(&Tools { problem, intro, blank, plan, .. }: &Tools) -> ProblemInfo {
    let with_names = |text: &str| read(problem, text).expect("our own inputs are valid")[0].input.text();
    ProblemInfo {
        id: problem.id,
        title: problem.title,
        intro: introduce(intro),
        has_practice: problem.lesson().is_some_and(|lesson| lesson.practice.is_some()),
        approaches: (problem.approaches.iter())
            .map(|it| ApproachInfo { id: it.id, name: it.name, about: &it.about })
            .collect(),
        default_approach: problem.default_approach.map_or("", |approach| approach.id),
        examples: problem.examples.iter().map(|text| with_names(text)).collect(),
        blank: with_names(blank),
        teaching: (intro.teaching.as_ref())
            .map(|it| TeachingInfo { name: it.name, input: with_names(it.input) }),
        traps: (plan.traps.iter())
            .map(|it| TrapInfo {
                id: it.id,
                name: it.name,
                lesson: it.lesson,
                input: with_names(it.input),
                wrong: it.wrong,
            })
            .collect(),
        generators: (problem.generators.iter())
            .map(|it| GeneratorInfo {
                id: it.id,
                name: it.name,
                official_size: it.official_size,
                max_size: it.max_size,
            })
            .collect(),
    }
}

fn introduce(intro: &Intro) -> IntroInfo {
    let &Intro { lesson, editorial, question, rules, first_idea, race: (rival, recipe), questions, .. } =
        intro;
    IntroInfo {
        lesson,
        statement: format!("https://school.programmers.co.kr/learn/courses/30/lessons/{lesson}"),
        editorial,
        question,
        rules,
        limits: (intro.limits)(),
        first_idea: first_idea.id,
        race: RaceInfo { approach: first_idea.id, versus: rival.id, recipe },
        questions,
    }
}

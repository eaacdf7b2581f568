//! What the playground asks, so that it need know no problem itself.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::{
    contract::{About, Guide, Intro, Problem},
    problems::PROBLEMS,
    read::read,
    text::Text,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProblemInfo {
    id: &'static str,
    title: Text,
    intro: &'static Intro,
    guide: &'static Guide,
    approaches: Vec<ApproachInfo>,
    default_approach: &'static str,
    examples: Vec<String>,
    traps: Vec<TrapInfo>,
    generators: Vec<GeneratorInfo>,
}

#[derive(Serialize, Tsify)]
struct ApproachInfo {
    id: &'static str,
    name: Text,
    about: &'static About,
}

#[derive(Serialize, Tsify)]
struct TrapInfo {
    name: Text,
    lesson: Text,
    input: String,
    wrong: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GeneratorInfo {
    id: &'static str,
    name: Text,
    official_size: usize,
    max_size: usize,
}

fn tidy(problem: &'static Problem, text: &str) -> String {
    read(problem, text).map_or_else(|_| text.into(), |cases| cases[0].input.text())
}

fn describe(problem: &'static Problem) -> ProblemInfo {
    ProblemInfo {
        id: problem.id,
        title: problem.title,
        intro: problem.intro,
        guide: problem.guide(),
        approaches: problem
            .approaches
            .iter()
            .map(|it| ApproachInfo { id: it.id, name: it.name, about: &it.about })
            .collect(),
        default_approach: problem.default_approach.id,
        examples: problem.examples.iter().map(|text| tidy(problem, text)).collect(),
        traps: problem
            .traps
            .iter()
            .map(|it| TrapInfo {
                name: it.name,
                lesson: it.lesson,
                input: tidy(problem, it.input),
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

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn catalog() -> JsValue {
    to_js(&PROBLEMS.iter().map(|problem| describe(problem)).collect::<Vec<_>>())
}

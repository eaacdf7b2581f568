//! What the playground asks, so that it need know no problem itself.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{convert::to_js, source::Source};
use crate::{
    input::{Arg, Input},
    problems::{Intro, PROBLEMS, Problem},
    read::read,
    text::{Message, Text},
    timeline::About,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProblemInfo {
    id: &'static str,
    title: Text,
    intro: &'static Intro,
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

/// How a text was read.
#[derive(Serialize, Tsify)]
struct Summary {
    params: Vec<ParamSummary>,
    answer: String,
    /// How the answer compares with a result that the text states, and whether they are equal.
    expected: Option<(Message, bool)>,
    /// A few words on each test case in the text.
    cases: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct ParamSummary {
    name: &'static str,
    value: String,
    size: Option<Message>,
}

fn tidy(problem: &'static Problem, text: &str) -> String {
    read(problem, text).map_or_else(|_| text.into(), |cases| cases[0].input.text())
}

fn describe(problem: &'static Problem) -> ProblemInfo {
    ProblemInfo {
        id: problem.id,
        title: problem.title,
        intro: problem.intro,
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

fn size(arg: &Arg) -> Option<Message> {
    let items = |count: usize| say!("{0:item|items}", "{0}개", count);
    match arg {
        Arg::Number(_) => None,
        Arg::Numbers(numbers) => Some(items(numbers.len())),
        Arg::Words(words) => Some(items(words.len())),
        Arg::Grid(rows) => Some(say!("{0} × {0}", "{0} × {0}", rows.len())),
        Arg::Sets(text) => Some(say!("{0:character|characters}", "{0}자", text.len())),
    }
}

fn verdict(expected: &Arg, answer: &Arg) -> Message {
    match (expected, answer) {
        _ if expected == answer => say!("✓ matches the expected result", "✓ 기댓값과 같음"),
        // Long lists are shown cut short, and may differ only past the cut.
        (Arg::Numbers(stated), Arg::Numbers(found)) if expected.brief() == answer.brief() => {
            let at = stated.iter().zip(found).take_while(|(stated, found)| stated == found).count();
            match (stated.get(at), found.get(at)) {
                (Some(&stated), Some(&found)) => say!(
                    "✕ item {0} is {1}, but the text expects {2}",
                    "✕ {0}번째 값은 {1}, 기댓값은 {2}",
                    at + 1,
                    found,
                    stated
                ),
                _ => say!("✕ the text expects {0:item|items}", "✕ 기댓값은 항목이 {0}개", stated.len()),
            }
        }
        _ => say!("✕ the text expects {0}", "✕ 기댓값과 다름: {0}", expected.brief()),
    }
}

fn params(input: &Input) -> Vec<ParamSummary> {
    let named = input.problem.params.iter().zip(input.case.args());
    named
        .map(|(param, arg)| ParamSummary { name: param.name, value: arg.brief(), size: size(&arg) })
        .collect()
}

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        let (reading, mut cases) = (self.reading(), Vec::new());
        let answer = reading.input.case.solve();
        for case in self.cases.iter().filter(|_| self.cases.len() > 1) {
            let mut values = String::new();
            for param in params(&case.input) {
                values.extend([if values.is_empty() { "" } else { ", " }, &param.value]);
            }
            cases.push(values);
        }
        let expected =
            reading.expected.as_ref().map(|expected| (verdict(expected, &answer), *expected == answer));
        to_js(&Summary { params: params(&reading.input), answer: answer.opening(90), expected, cases })
    }
}

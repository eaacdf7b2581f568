//! What the input box says of a text.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{convert::to_js, source::Source};
use crate::{contract::Input, text::Message, value::Arg};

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

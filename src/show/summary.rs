//! What the input box says of a text.

use serde::Serialize;

use super::CaseChoice;
use crate::{
    contract::Input,
    error::Error,
    read::Reading,
    text::Message,
    value::{Arg, Type},
};

/// How a text was read.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    params: Vec<ParamSummary>,
    answer: String,
    /// How the answer compares with a result that the text states, and whether they are equal.
    expected: Option<(Message, bool)>,
    /// The text's test cases, if it has several.
    cases: Vec<CaseSummary>,
    /// The one that the rest is about, from 1.
    chosen: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CaseSummary {
    /// The start of each value.
    values: String,
    fault: Option<CaseFault>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CaseFault {
    text: Message,
    line: Option<usize>,
    column: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ParamSummary {
    name: &'static str,
    value: String,
    size: Option<Message>,
}

fn size(kind: Type, arg: &Arg) -> Option<Message> {
    let length = arg.length()?;
    Some(match (kind.depth, arg) {
        (0, _) => say!("{length:character|characters}", "{length}자", length),
        (2, Arg::List(rows)) => {
            say!("{rows} × {columns}", "{rows} × {columns}", rows = length, columns = rows.first()?.length()?)
        }
        _ => say!("{length:item|items}", "{length}개", length),
    })
}

fn verdict(expected: &Arg, answer: &Arg) -> Message {
    match (expected, answer) {
        _ if expected == answer => say!("✓ matches the expected result", "✓ 기댓값과 같음"),
        // Long lists are shown cut short, and may differ only past the cut.
        (Arg::Numbers(stated), Arg::Numbers(found)) if expected.brief() == answer.brief() => {
            let at = stated.iter().zip(found).take_while(|(stated, found)| stated == found).count();
            match (stated.get(at), found.get(at)) {
                (Some(&stated), Some(&found)) => say!(
                    "✕ item {item} is {found}, but the text expects {stated}",
                    "✕ {item}번 자리의 값은 {found}, 기댓값은 {stated}",
                    item = at + 1,
                    found,
                    stated
                ),
                _ => say!(
                    "✕ the text expects {count:item|items}",
                    "✕ 기댓값은 원소가 {count}개",
                    count = stated.len()
                ),
            }
        }
        _ => {
            say!("✕ the text expects {expected}", "✕ 기댓값과 다름: {expected}", expected = expected.brief())
        }
    }
}

fn params(input: &Input) -> Vec<ParamSummary> {
    let named = input.problem.params.iter().zip(input.case.args());
    named
        .map(|(param, arg)| ParamSummary {
            name: param.name,
            value: arg.brief(),
            size: size(param.kind, &arg),
        })
        .collect()
}

fn describe_case(case: &Result<Reading, Error>) -> CaseSummary {
    match case {
        Ok(reading) => {
            let values: Vec<String> = params(&reading.input).into_iter().map(|param| param.value).collect();
            CaseSummary { values: values.join(", "), fault: None }
        }
        Err(error) => {
            let (line, column) = error.place.unzip();
            CaseSummary {
                values: String::new(),
                fault: Some(CaseFault { text: error.message.clone(), line, column }),
            }
        }
    }
}

impl Summary {
    pub fn of(cases: &CaseChoice) -> Self {
        let reading = cases.reading();
        let answer = reading.input.case.solve();
        Self {
            params: params(&reading.input),
            answer: answer.opening(90),
            expected: reading
                .expected
                .as_ref()
                .map(|expected| (verdict(expected, &answer), *expected == answer)),
            cases: if cases.all.len() > 1 {
                cases.all.iter().map(describe_case).collect()
            } else {
                Vec::new()
            },
            chosen: cases.chosen + 1,
        }
    }
}

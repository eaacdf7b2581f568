//! A player's input, kept inside wasm so that a change of approach does not read it again.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::{
    contract::Problem,
    error::Error,
    read::{MAX_TEXT_BYTES, Reading, read_each, too_long},
    text::Lang,
};

#[wasm_bindgen]
pub struct Source {
    pub(super) cases: Vec<Result<Reading, Error>>,
    pub(super) chosen: usize,
}

impl Source {
    pub(super) fn reading(&self) -> &Reading {
        self.cases[self.chosen].as_ref().expect("a faulty case is never chosen")
    }
}

#[wasm_bindgen]
impl Source {
    /// From `text`, else from `recipe`, else the first official example. `case` counts from 1;
    /// without it, the first good one is taken.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        text: Option<JsString>,
        recipe: Option<String>,
        case: Option<usize>,
    ) -> Result<Self, JsValue> {
        let problem = Problem::find(problem)?;
        let cases = match (text, recipe) {
            // Wasm memory never shrinks, so a text that is plainly too long stays outside it.
            (Some(text), _) if text.length() as usize > MAX_TEXT_BYTES => Err(too_long(problem))?,
            (Some(text), _) => read_each(problem, &String::from(text))?,
            (None, None) => read_each(problem, problem.examples[0])?,
            (None, Some(recipe)) => {
                let input = problem.from_recipe(&recipe)?;
                vec![Ok(Reading { notes: input.case.notes(), input, expected: None })]
            }
        };
        let case = case.unwrap_or_else(|| cases.iter().position(Result::is_ok).unwrap_or(0) + 1);
        if !(1..=cases.len()).contains(&case) {
            let message =
                say!("case must be from 1 to {0}.", "case 값은 1 이상 {0} 이하여야 합니다.", cases.len());
            Err(Error::new("out-of-range", message).at("case", &[]))?;
        }
        if let Err(fault) = &cases[case - 1] {
            Err(fault.clone())?;
        }
        Ok(Self { cases, chosen: case - 1 })
    }

    /// The input, with one `name = value` for each parameter.
    pub fn text(&self) -> String {
        self.reading().input.text()
    }

    /// The reader's remarks, one to a line.
    pub fn notes(&self, lang: &str) -> String {
        let faulty = self.cases.iter().filter(|case| case.is_err()).count();
        let left_out = (faulty > 0).then(|| {
            say!(
                "This text has {0:faulty case|faulty cases}.",
                "오류가 있는 케이스가 {0}개 있습니다.",
                faulty
            )
        });
        let notes = left_out.iter().chain(&self.reading().notes);
        notes.map(|note| note.get(Lang::from_tag(lang))).collect::<Vec<_>>().join("\n")
    }
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    MAX_TEXT_BYTES
}

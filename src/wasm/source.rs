//! A player's input, kept inside wasm so that a change of approach does not read it again.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::{
    contract::Problem,
    error::Error,
    read::{MAX_TEXT_BYTES, Reading, read, too_long},
    text::Lang,
};

#[wasm_bindgen]
pub struct Source {
    pub(super) cases: Vec<Reading>,
    chosen: usize,
}

impl Source {
    pub(super) fn reading(&self) -> &Reading {
        &self.cases[self.chosen]
    }
}

#[wasm_bindgen]
impl Source {
    /// From `text`, else from `recipe`, else the first official example. `case` counts from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        text: Option<JsString>,
        recipe: Option<String>,
        case: u32,
    ) -> Result<Self, JsValue> {
        let problem = Problem::find(problem)?;
        let cases = match (text, recipe) {
            // Wasm memory never shrinks, so a text that is plainly too long stays outside it.
            (Some(text), _) if text.length() as usize > MAX_TEXT_BYTES => Err(too_long(problem))?,
            (Some(text), _) => read(problem, &String::from(text))?,
            (None, None) => read(problem, problem.examples[0])?,
            (None, Some(recipe)) => {
                let input = problem.from_recipe(&recipe)?;
                vec![Reading { notes: input.case.notes(), input, expected: None }]
            }
        };
        if !(1..=cases.len()).contains(&(case as usize)) {
            let message =
                say!("case must be from 1 to {0}.", "case 값은 1 이상 {0} 이하여야 합니다.", cases.len());
            Err(Error::new("out-of-range", message).at("case", &[]))?;
        }
        Ok(Self { cases, chosen: case as usize - 1 })
    }

    /// The input, with one `name = value` for each parameter.
    pub fn text(&self) -> String {
        self.reading().input.text()
    }

    /// The reader's remarks, one to a line.
    pub fn notes(&self, lang: &str) -> String {
        let mut out = String::new();
        for note in &self.reading().notes {
            out.extend([if out.is_empty() { "" } else { "\n" }, note.get(Lang::from_tag(lang))]);
        }
        out
    }
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    MAX_TEXT_BYTES
}

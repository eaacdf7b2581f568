//! A player's input, kept inside wasm so that a change of approach does not read it again.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::{
    contract::Problem,
    read::{MAX_TEXT_BYTES, Reading, too_long},
    show::{CaseChoice, summary::Summary},
    text::Lang,
};

#[wasm_bindgen(js_name = Source)]
pub struct JsSource(CaseChoice);

impl JsSource {
    pub(super) fn reading(&self) -> &Reading {
        self.0.reading()
    }
}

#[wasm_bindgen(js_class = Source)]
impl JsSource {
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
        // Wasm memory never shrinks, so a text that is plainly too long stays outside it.
        if text.as_ref().is_some_and(|text| text.length() as usize > MAX_TEXT_BYTES) {
            return Err(too_long(problem).into());
        }
        Ok(Self(CaseChoice::new(problem, text.map(String::from).as_deref(), recipe.as_deref(), case)?))
    }

    /// The input, with one `name = value` for each parameter.
    pub fn text(&self) -> String {
        self.reading().input.text()
    }

    /// The values alone, on one line.
    pub fn line(&self) -> String {
        self.reading().input.line()
    }

    /// The reader's remarks, one to a line.
    pub fn notes(&self, lang: &str) -> String {
        self.0.remarks(Lang::from_tag(lang))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&Summary::of(&self.0))
    }
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    MAX_TEXT_BYTES
}

//! What the build asks, to write the playground's catalog and the lessons.

use wasm_bindgen::prelude::*;

use super::{convert::to_js, stage::Stage};
use crate::scene::{Theme, svg, typeset};

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn catalog() -> JsValue {
    to_js(&crate::problems::catalog::catalog())
}

#[wasm_bindgen(js_name = wrapText)]
pub fn wrap_text(text: &str, size: f32, width: f32) -> Vec<String> {
    typeset::wrap(text, size, width)
}

#[wasm_bindgen]
impl Stage {
    /// The current step as SVG, laid out as `paint` would have it.
    pub fn picture(&self, theme: &str) -> String {
        let frame = self.projector.frame;
        svg::paint(&self.show().scene(frame), Theme::from_name(theme), frame.zoom, &self.title())
    }
}

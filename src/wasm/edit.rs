//! What the playground's picture editor calls.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js};
use crate::{contract::Problem, scene::Theme, show::sketchpad::Sketchpad, text::Lang};

#[wasm_bindgen]
pub struct EditorStage(Sketchpad);

#[wasm_bindgen]
impl EditorStage {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, text: &str, case: Option<usize>) -> Result<Self, JsValue> {
        Ok(Self(Sketchpad::new(Problem::find(problem)?, text, case)?))
    }

    pub fn load(&mut self, text: &str, case: Option<usize>) -> Result<(), JsValue> {
        Ok(self.0.load(text, case)?)
    }

    #[wasm_bindgen(js_name = takeText, unchecked_return_type = "Rewrite | undefined")]
    pub fn take_text(&mut self) -> JsValue {
        to_js(&self.0.take_text())
    }

    #[wasm_bindgen(js_name = layOut, unchecked_return_type = "EditorLayout")]
    pub fn lay_out(&mut self, width: f32, lang: &str) -> JsValue {
        to_js(&self.0.lay_out(width, Lang::from_tag(lang)))
    }

    /// `time` runs from 0 to 1, and `density` is the canvas's pixels to a CSS pixel.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        density: f32,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.tween.seek(time), Theme::from_name(theme), self.0.zoom * density, None)
    }

    pub fn begin(&mut self, key: &str) {
        self.0.sketch.begin(key);
    }

    /// Gives a sentence on what happened, or throws the reason why it cannot.
    #[wasm_bindgen(unchecked_return_type = "Message")]
    pub fn apply(&mut self, value: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.sketch.apply(value)?))
    }

    pub fn end(&mut self, kept: bool) {
        self.0.sketch.end(kept);
    }
}

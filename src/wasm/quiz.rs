//! What the player's practice calls.

use wasm_bindgen::prelude::*;

use super::{convert::to_js, source::JsSource};
use crate::{contract::Problem, learn::quiz::PracticeRun};

#[wasm_bindgen(js_name = hasPractice)]
pub fn has_practice(problem: &str) -> bool {
    Problem::find(problem)
        .is_ok_and(|problem| problem.lesson().is_some_and(|lesson| lesson.practice.is_some()))
}

#[wasm_bindgen(js_name = Quiz)]
pub struct JsPracticeRun(PracticeRun);

#[wasm_bindgen(js_class = Quiz)]
impl JsPracticeRun {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &JsSource, approach: &str) -> Result<Self, JsValue> {
        Ok(Self(PracticeRun::new(&source.reading().input, approach)?))
    }

    /// The steps from `first` up to `last` at which to ask.
    pub fn plan(&mut self, first: u32, last: u32) -> Vec<u32> {
        self.0.plan(first, last)
    }

    #[wasm_bindgen(unchecked_return_type = "QuizQuestion | undefined")]
    pub fn question(&mut self, step: u32) -> JsValue {
        to_js(&self.0.question(step))
    }

    #[wasm_bindgen(js_name = freshRecipe)]
    pub fn fresh_recipe(&self, seed: u32) -> String {
        self.0.fresh_recipe(seed)
    }
}

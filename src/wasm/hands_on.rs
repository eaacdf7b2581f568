//! What `<stepstones-figure>` calls, and what the build calls for its first state.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js};
use crate::{
    contract::{Problem, hands_on::WIDTH},
    learn::hands_on::{self, figures_of, markup},
    scene::Theme,
    text::Lang,
};

#[wasm_bindgen]
pub struct HandsOn(hands_on::HandsOn);

/// Each action gives the milliseconds of its motion, or nothing if it changed nothing.
#[wasm_bindgen]
impl HandsOn {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, figure: &str, input: &str) -> Result<Self, JsValue> {
        Ok(Self(hands_on::HandsOn::new(problem, figure, input, Lang::En)?))
    }

    #[wasm_bindgen(js_name = setLang)]
    pub fn set_lang(&mut self, lang: &str) {
        self.0.set_lang(Lang::from_tag(lang));
    }

    /// The picture's width over its height.
    pub fn ratio(&self) -> f32 {
        WIDTH / self.0.height()
    }

    pub fn task(&self) -> String {
        self.0.task().into()
    }

    pub fn caption(&self) -> String {
        self.0.caption()
    }

    #[wasm_bindgen(unchecked_return_type = "FigureControl[]")]
    pub fn controls(&self) -> JsValue {
        to_js(&self.0.controls())
    }

    pub fn press(&mut self, control: usize) -> Option<f32> {
        self.0.press(control)
    }

    pub fn slide(&mut self, value: i32) -> Option<f32> {
        self.0.slide(value.into())
    }

    pub fn drag(&mut self, x: f32, y: f32) -> Option<f32> {
        self.0.drag(x, y)
    }

    /// Paints the last motion at `time`, from 0 to 1, on a canvas that is `width` pixels wide.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        width: f32,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.scene(time), Theme::from_name(theme), width / WIDTH, None)
    }
}

#[wasm_bindgen(js_name = figureIds)]
pub fn figure_ids(problem: &str) -> Result<Vec<String>, JsValue> {
    Ok(figures_of(Problem::find(problem)?).iter().map(|figure| figure.id.into()).collect())
}

#[wasm_bindgen(js_name = figureMarkup)]
pub fn figure_markup(problem: &str, figure: &str, lang: &str) -> Result<String, JsValue> {
    Ok(markup::element(problem, figure, Lang::from_tag(lang))?)
}

#[wasm_bindgen(js_name = figureStyle)]
pub fn figure_style() -> String {
    markup::style()
}

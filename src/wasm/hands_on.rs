//! What `<stepstones-figure>` calls, and what the build calls for its first state.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js};
use crate::{
    contract::{Problem, hands_on::WIDTH},
    learn::hands_on::{OpenFigure, figures_of, markup},
    scene::Theme,
    text::Lang,
};

#[wasm_bindgen]
pub struct FigureStage(OpenFigure);

#[wasm_bindgen]
impl FigureStage {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, figure: &str, input: &str) -> Result<Self, JsValue> {
        Ok(Self(OpenFigure::new(problem, figure, input, Lang::En)?))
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

    #[wasm_bindgen(unchecked_return_type = "Control[]")]
    pub fn controls(&self) -> JsValue {
        to_js(self.0.controls())
    }

    /// Gives the milliseconds of its motion, or nothing if it changed nothing.
    pub fn act(&mut self, key: &str, value: &str) -> Option<f32> {
        self.0.act(key, value)
    }

    /// Paints the last motion at `time`, from 0 to 1, on a canvas that is `width` pixels wide.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        width: f32,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.tween.seek(time), Theme::from_name(theme), width / WIDTH, None)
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

//! `Run`.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::{
    convert::to_js,
    values::{input_from_js, whole_number},
};
use crate::{
    contract::Problem,
    error::Error,
    scene::{Theme, svg},
    show::Show,
    text::Lang,
};

/// One approach on one input, recorded so that any step can be shown.
#[wasm_bindgen(js_name = Run)]
pub struct JsRun(Show);

fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    /// Without `approach`, takes the problem's default.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] problem: JsValue,
        #[wasm_bindgen(unchecked_param_type = "object")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] approach: JsValue,
    ) -> Result<Self, JsValue> {
        let input = input_from_js(Problem::find(&text(&problem))?, &input)?;
        let named = if approach.is_null_or_undefined() { Some(String::new()) } else { approach.as_string() };
        Ok(Self(Show::new(&input, named.as_deref().unwrap_or("?"), "")?))
    }

    /// Step 0 is the start, and this step the end.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.0.steps()
    }

    /// The step that `seek` last went to.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.0.step()
    }

    /// False if the run stopped at the step budget, or needed too much memory to start.
    #[wasm_bindgen(getter)]
    pub fn complete(&self) -> bool {
        self.0.lanes[0].answer.is_some()
    }

    /// The steps that the whole run takes, recorded or not.
    #[wasm_bindgen(getter)]
    pub fn operations(&self) -> f64 {
        self.0.lanes[0].operations
    }

    /// What this approach itself computed.
    #[wasm_bindgen(getter, unchecked_return_type = "number | number[] | undefined")]
    pub fn answer(&self) -> JsValue {
        to_js(&self.0.lanes[0].answer)
    }

    /// Goes to a step. One past either end means that end.
    pub fn seek(&mut self, step: f64) {
        self.0.seek(step as u32);
    }

    /// The current step's sentence, in "en" (the default) or "ko".
    pub fn caption(&self, #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: JsValue) -> String {
        self.0.caption().get(Lang::from_tag(&text(&lang))).into()
    }

    /// The current step's picture. By default it is 600 pixels wide, light and in English.
    pub fn svg(
        &self,
        #[wasm_bindgen(
            unchecked_optional_param_type = "{ width?: number; theme?: 'light' | 'dark'; lang?: string }"
        )]
        options: JsValue,
    ) -> Result<String, JsValue> {
        let option = |name: &str| Reflect::get(&options, &name.into()).unwrap_or_default();
        let width = option("width");
        let width = if width.is_undefined() { Some(600) } else { whole_number(&width) };
        let width = width.filter(|width| (100..=4000).contains(width)).ok_or_else(|| {
            let message = say!(
                "width must be a whole number from 100 to 4,000.",
                "width는 100 이상 4,000 이하의 정수여야 합니다."
            );
            Error::new("out-of-range", message).at("width", &[])
        })?;
        let frame = self.0.frame(width as f32, None, Lang::from_tag(&text(&option("lang"))));
        let theme = Theme::from_name(&text(&option("theme")));
        Ok(svg::paint(&self.0.scene(frame), theme, frame.zoom, self.0.caption().get(frame.lang)))
    }
}

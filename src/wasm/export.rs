//! What the Share dialog calls: stills, sheets and films of a stage, and the GIF's encoder.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js, stage::Stage};
use crate::{
    export::{self, Film, Gif, MOST_PANELS, Pace, Still, Style, Swatches},
    scene::Theme,
    text::Lang,
};

#[derive(Deserialize, Tsify)]
#[tsify(rename = "Style")]
struct StyleOptions {
    width: f32,
    theme: String,
    lang: String,
    captions: bool,
    code: Option<String>,
}

fn style_of(style: JsValue) -> Result<Style, JsValue> {
    let StyleOptions { width, theme, lang, captions, code } = serde_wasm_bindgen::from_value(style)?;
    let code = code.as_deref().map(str::parse).transpose()?;
    Ok(Style { width, theme: Theme::from_name(&theme), lang: Lang::from_tag(&lang), captions, code })
}

#[wasm_bindgen]
impl Stage {
    pub fn still(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
        step: u32,
    ) -> Result<JsStill, JsValue> {
        Ok(JsStill(Still::of_step(&mut self.projector.show, style_of(style)?, step)))
    }

    pub fn sheet(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
        steps: &[u32],
    ) -> Result<JsStill, JsValue> {
        Ok(JsStill(export::sheet(&mut self.projector.show, style_of(style)?, steps)?))
    }

    /// About `count` steps that tell the story of a range, with every caption of the author's.
    #[wasm_bindgen(js_name = keySteps)]
    pub fn key_steps(&self, first: u32, last: u32, count: u32) -> Vec<u32> {
        export::key_steps(self.show(), first, last, count, MOST_PANELS)
    }

    /// The first and last step of the rounds around `step` that play in about 20 s.
    pub fn clip(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pace")] pace: JsValue,
        step: u32,
    ) -> Result<Vec<u32>, JsValue> {
        let pace = serde_wasm_bindgen::from_value(pace)?;
        let (first, last) = export::clip(&mut self.projector.show, style_of(style)?, pace, step);
        Ok(vec![first, last])
    }

    pub fn film(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pace")] pace: JsValue,
        first: u32,
        last: u32,
    ) -> Result<JsFilm, JsValue> {
        let pace = serde_wasm_bindgen::from_value(pace)?;
        Ok(JsFilm(Film::new(&mut self.projector.show, style_of(style)?, first, last, pace)?))
    }

    /// The furthest step that one film reaches from `first`.
    #[wasm_bindgen(js_name = filmReach)]
    pub fn film_reach(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Pace")] pace: JsValue,
        first: u32,
    ) -> Result<u32, JsValue> {
        Ok(serde_wasm_bindgen::from_value::<Pace>(pace)?.reach(self.show(), first))
    }
}

#[wasm_bindgen(js_name = mostPanels)]
pub fn most_panels() -> usize {
    MOST_PANELS
}

#[wasm_bindgen(js_name = Still)]
pub struct JsStill(Still);

#[wasm_bindgen(js_class = Still)]
impl JsStill {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        (self.0.scene.width * self.0.scale()).round() as u32
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        (self.0.scene.height * self.0.scale()).round() as u32
    }

    #[wasm_bindgen(getter)]
    pub fn alt(&self) -> String {
        self.0.alt.clone()
    }

    #[wasm_bindgen(getter, js_name = suitsPhone)]
    pub fn suits_phone(&self) -> bool {
        export::suits_phone(self.0.scene.width)
    }

    pub fn svg(&self) -> String {
        self.0.svg()
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.scene, self.0.style.theme, self.0.scale(), None)
    }
}

#[wasm_bindgen(js_name = Film)]
pub struct JsFilm(Film);

#[wasm_bindgen(js_class = Film)]
impl JsFilm {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.0.style.width as u16
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.0.height() as u16
    }

    #[wasm_bindgen(getter)]
    pub fn alt(&self) -> String {
        self.0.alt.clone()
    }

    /// How long each frame shows, in hundredths of a second.
    #[wasm_bindgen(getter)]
    pub fn delays(&self) -> Vec<u32> {
        self.0.shots.iter().map(|shot| shot.delay).collect()
    }

    #[wasm_bindgen(getter, js_name = suitsPhone)]
    pub fn suits_phone(&self) -> bool {
        self.0.suits_phone()
    }

    /// The frames that tell the file's size.
    #[wasm_bindgen(unchecked_return_type = "SizeSample[]")]
    pub fn samples(&self) -> JsValue {
        to_js(&self.0.size_samples())
    }

    /// The frame that rests on `step`, or the nearest after it.
    #[wasm_bindgen(js_name = frameAt)]
    pub fn frame_at(&self, step: u32) -> usize {
        self.0.frame_at(step)
    }

    /// `stage` must be the one that made the film.
    pub fn paint(
        &mut self,
        stage: &mut Stage,
        context: &CanvasRenderingContext2d,
        frame: usize,
    ) -> Result<(), JsValue> {
        let scene = self.0.scene(&mut stage.projector.show, frame);
        canvas::paint(context, &scene, self.0.style.theme, self.0.scale(), None)
    }
}

/// The frames that a GIF's colours are chosen from.
#[wasm_bindgen]
#[derive(Default)]
pub struct Samples(Swatches);

#[wasm_bindgen]
impl Samples {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, pixels: &[u32]) {
        self.0.add(pixels);
    }
}

#[wasm_bindgen(js_name = Gif)]
pub struct JsGif(Gif);

#[wasm_bindgen(js_class = Gif)]
impl JsGif {
    #[wasm_bindgen(constructor)]
    pub fn new(film: &JsFilm, samples: Samples) -> Result<Self, JsValue> {
        Ok(Self(Gif::new(film.width(), film.height(), film.0.style.theme, &samples.0)?))
    }

    pub fn add(&mut self, pixels: &[u32], delay: u16) -> Result<(), JsValue> {
        Ok(self.0.add(pixels, delay)?)
    }

    /// The bytes that these pixels would add after the last ones given.
    pub fn weigh(&mut self, pixels: &[u32]) -> usize {
        self.0.weigh(pixels)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.finish()?)
    }
}

//! What the Share dialog calls: stills, sheets and films of a stage, and the GIF's encoder.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, source::Source, stage::Stage};
use crate::{
    contract::listing::language,
    export::{self, MOST_PANELS, Pace, Swatches},
    scene::Theme,
    text::Lang,
    value::Arg,
};

#[wasm_bindgen]
pub struct Style(export::Style);

#[wasm_bindgen]
impl Style {
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: f32,
        theme: &str,
        lang: &str,
        captions: bool,
        code: Option<String>,
    ) -> Result<Self, JsValue> {
        let (theme, lang) = (Theme::from_name(theme), Lang::from_tag(lang));
        let code = code.as_deref().map(language).transpose()?;
        Ok(Self(export::Style { width, theme, lang, captions, code }))
    }
}

fn pace_named(name: &str) -> Pace {
    match name {
        "step" => Pace::Step,
        "skim" => Pace::Skim,
        _ => Pace::Round,
    }
}

impl Stage {
    fn show(&mut self) -> &mut crate::show::Show {
        let lane: &mut dyn std::any::Any = &mut *self.projector.told.lane;
        lane.downcast_mut().expect("a stage of our runs")
    }
}

#[wasm_bindgen]
impl Stage {
    pub fn still(&mut self, style: Style, step: u32) -> Still {
        Still(export::Still::of_step(self.show(), style.0, step))
    }

    pub fn sheet(&mut self, style: Style, steps: &[u32]) -> Result<Still, JsValue> {
        Ok(Still(export::sheet(self.show(), style.0, steps)?))
    }

    /// Up to `count` steps that tell the story of a range.
    #[wasm_bindgen(js_name = keySteps)]
    pub fn key_steps(&mut self, first: u32, last: u32, count: u32) -> Vec<u32> {
        export::key_steps(self.show(), first, last, count)
    }

    /// `pace` is `round`, `step` or `skim`.
    pub fn film(&mut self, style: Style, first: u32, last: u32, pace: &str) -> Result<Film, JsValue> {
        Ok(Film(export::Film::new(self.show(), style.0, first, last, pace_named(pace))?))
    }

    /// The furthest step that one film reaches from `first`.
    #[wasm_bindgen(js_name = filmReach)]
    pub fn film_reach(&mut self, first: u32, pace: &str) -> u32 {
        pace_named(pace).reach(self.show(), first)
    }
}

#[wasm_bindgen]
impl Source {
    /// The values alone, on one line: whatever was pasted around them stays out of a post.
    pub fn line(&self) -> String {
        let literal = |arg: &Arg| match arg {
            Arg::Words(_) => arg.literal(),
            _ => arg.literal().replace(", ", ","),
        };
        self.reading().input.case.args().iter().map(literal).collect::<Vec<_>>().join(", ")
    }
}

#[wasm_bindgen(js_name = mostPanels)]
pub fn most_panels() -> usize {
    MOST_PANELS
}

#[wasm_bindgen]
pub struct Still(export::Still);

#[wasm_bindgen]
impl Still {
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

    pub fn svg(&self) -> String {
        self.0.svg()
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.scene, self.0.style.theme, self.0.scale(), None)
    }
}

#[wasm_bindgen]
pub struct Film(export::Film);

#[wasm_bindgen]
impl Film {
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

    /// `stage` must be the one that made the film.
    pub fn paint(
        &mut self,
        stage: &mut Stage,
        context: &CanvasRenderingContext2d,
        frame: usize,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.scene(stage.show(), frame), self.0.style.theme, self.0.scale(), None)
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

#[wasm_bindgen]
pub struct Gif(export::Gif);

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(film: &Film, samples: Samples) -> Result<Self, JsValue> {
        Ok(Self(export::Gif::new(film.width(), film.height(), film.0.style.theme, &samples.0)?))
    }

    pub fn add(&mut self, pixels: &[u32], delay: u16) -> Result<(), JsValue> {
        Ok(self.0.add(pixels, delay)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.finish()?)
    }
}

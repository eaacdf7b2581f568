//! What `<stepstones-player>` calls: a show, its motion, its words and its code.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js, source::JsSource};
use crate::{
    contract::{Language, Position},
    scene::{Theme, typeset::keep_lists_whole},
    show::{GrowthChart, Projector, Show, Story, timing},
    text::Lang,
    timeline::Run,
    trace::Trace,
};

#[wasm_bindgen]
pub struct Stage {
    pub(super) projector: Projector,
    /// The show's subject, if that is a trace.
    pub(super) trace: Option<Rc<Trace>>,
    cache: canvas::Cache,
}

impl Stage {
    pub(super) fn of(show: Show) -> Self {
        Self { projector: Projector::new(show), trace: None, cache: canvas::Cache::default() }
    }

    pub(super) fn show(&self) -> &Show {
        &self.projector.show
    }

    fn lang(&self) -> Lang {
        self.projector.frame.lang
    }
}

#[wasm_bindgen]
impl Stage {
    /// With `chart`, the growth chart for that generator. Else a run, or with `versus` a race.
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: &JsSource,
        approach: &str,
        versus: &str,
        chart: Option<String>,
    ) -> Result<Self, JsValue> {
        let input = &source.reading().input;
        let show = match chart {
            Some(generator) => Show::of_chart(GrowthChart::new(input.problem, &generator)?),
            None => Show::new(input, approach, versus)?,
        };
        Ok(Self::of(show))
    }

    /// Takes the attributes of these names. If it refuses one, the earlier story stays.
    pub fn tell(&mut self, heading: &str, notes: &str, listing: &str) -> Result<(), JsValue> {
        self.projector.show.story = Story::new(heading, notes, listing, self.show().events())?;
        Ok(())
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.show().steps()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.show().step()
    }

    /// What the first lane's approach computed, if it was recorded to its end.
    #[wasm_bindgen(getter, unchecked_return_type = "number | number[] | undefined")]
    pub fn answer(&self) -> JsValue {
        to_js(&self.show().lanes.first().and_then(|run| run.answer.as_ref()))
    }

    /// Frees what can be made again, so that the next stage can use that memory.
    pub fn shed(&mut self) {
        self.projector.show.lanes.iter_mut().for_each(Run::shed);
    }

    /// The step at a position such as `4.2`, which came from the attribute `at`, `from` or `to`.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, attribute: &str, position: &str) -> Result<u32, JsValue> {
        let field = ["from", "to"].into_iter().find(|field| *field == attribute).unwrap_or("at");
        Ok(self.show().step_at(Position::parse(field, position)?))
    }

    pub fn position(&self, step: u32) -> String {
        self.show().position(step).text()
    }

    /// The step that lies `count` rounds after `step`, or before it for a negative `count`.
    #[wasm_bindgen(js_name = afterRounds)]
    pub fn after_rounds(&self, step: u32, count: i32) -> u32 {
        self.show().after_rounds(step, count)
    }

    /// Lays the show out for a room of CSS pixels, and gives the height that it takes.
    /// Call it before painting in another theme or density too.
    pub fn resize(&mut self, width: f32, height: Option<f32>, lang: &str) -> f32 {
        self.cache = canvas::Cache::default();
        self.projector.resize(width, height, Lang::from_tag(lang))
    }

    /// Moves to `step`, and gives the milliseconds that the move takes at speed 1.
    pub fn go(&mut self, step: u32, glides: bool) -> f32 {
        self.projector.go(step, glides)
    }

    /// The milliseconds that play rests on this step at speed 1.
    pub fn dwell(&mut self) -> f32 {
        self.projector.dwell()
    }

    /// Paints the last move at `time`, from 0 to 1. `density` is the canvas's pixels to a CSS pixel.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        density: f32,
    ) -> Result<(), JsValue> {
        let (scene, scale) = (self.projector.draw(time), self.projector.frame.zoom * density);
        canvas::paint(context, &scene, Theme::from_name(theme), scale, Some(&mut self.cache))
    }

    /// The step that a click leads to, if it is on an overview strip.
    pub fn locate(&self, x: f32, y: f32) -> Option<u32> {
        self.projector.locate(x, y)
    }

    /// Our own sentence on this step.
    pub fn caption(&self) -> String {
        keep_lists_whole(self.show().caption().get(self.lang()))
    }

    pub fn heading(&self) -> Option<String> {
        self.show().story.heading.clone()
    }

    /// The author's caption at `step`, or at this step.
    pub fn note(&self, step: Option<u32>) -> Option<String> {
        self.show().note_at(step.unwrap_or(self.step())).map(String::from)
    }

    /// The steps at which the author's captions begin.
    #[wasm_bindgen(js_name = noteSteps)]
    pub fn note_steps(&self) -> Vec<u32> {
        self.show().note_steps()
    }

    /// The problem and its approaches, in a few words.
    pub fn title(&self) -> String {
        self.show().synopsis.name(self.lang())
    }

    /// What one round is called.
    pub fn round(&self) -> String {
        self.show().synopsis.round.get(self.lang()).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Code[]")]
    pub fn code(&self, name: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.show().code(name.parse()?)))
    }
}

#[derive(Serialize, Tsify)]
struct ListingLanguage {
    id: &'static str,
    name: &'static str,
}

/// The languages of the listings. The first is the default.
#[wasm_bindgen(unchecked_return_type = "ListingLanguage[]")]
pub fn languages() -> JsValue {
    to_js(&Language::ALL.map(|language| ListingLanguage { id: language.id(), name: language.name() }))
}

/// Milliseconds at speed 1: a step's motion, and the shortest rest after it.
#[derive(Serialize, Tsify)]
struct Timing {
    motion: f32,
    dwell: f32,
}

#[wasm_bindgen(unchecked_return_type = "Timing")]
pub fn timing() -> JsValue {
    to_js(&Timing { motion: timing::MOTION, dwell: timing::DWELL })
}

/// The milliseconds that `text` takes to read.
#[wasm_bindgen(js_name = readingTime)]
pub fn reading_time(text: &str) -> f32 {
    timing::reading(text)
}

//! What `<stepstones-player>` calls: a show, its motion and its code.

use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{
    canvas,
    convert::{array, object},
    source::Source,
};
use crate::{
    contract::{
        Position, Problem,
        listing::{LANGUAGES, Listing, language},
    },
    scene::{MIN_WIDTH, Scene, Theme, damage::Bounds},
    show::{Chart, Frame, Glide, Show},
    text::Lang,
    timeline::Run,
    value::Arg,
};

#[wasm_bindgen]
pub struct Stage {
    pub(super) problem: &'static Problem,
    pub(super) show: Show,
    pub(super) frame: Frame,
    glide: Glide,
    /// How far the glide had come when it was last painted.
    time: f32,
    painted: Option<Scene>,
    cache: canvas::Cache,
}

/// One lane's listing at the current step.
#[derive(Tsify)]
struct Code {
    name: &'static str,
    language: &'static str,
    lines: Vec<&'static str>,
    /// The line that has just run, from 0.
    line: Option<usize>,
    variables: Vec<(&'static str, String)>,
}

impl From<Code> for JsValue {
    fn from(Code { name, language, lines, line, variables }: Code) -> Self {
        let variable = |(name, value): &(&str, String)| array(2, &|part| [*name, value][part].into());
        object(&[
            ("name", name.into()),
            ("language", language.into()),
            ("lines", array(lines.len(), &|index| lines[index].into())),
            ("line", line.into()),
            ("variables", array(variables.len(), &|index| variable(&variables[index]))),
        ])
    }
}

#[wasm_bindgen]
impl Stage {
    /// With `chart`, the growth chart for that generator. Else a run, or with `versus` a race.
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: &Source,
        approach: &str,
        versus: &str,
        chart: Option<String>,
    ) -> Result<Self, JsValue> {
        let input = &source.reading().input;
        let show = match chart {
            Some(generator) => Show::of_chart(Chart::new(input.problem, &generator)?),
            None => Show::new(input, approach, versus)?,
        };
        let frame = show.frame(MIN_WIDTH, None, Lang::En);
        Ok(Self {
            problem: input.problem,
            glide: Glide::still(&show, frame),
            show,
            frame,
            time: 1.0,
            painted: None,
            cache: canvas::Cache::default(),
        })
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.show.steps()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.show.step()
    }

    /// What the first lane's approach computed, if it was recorded to its end.
    #[wasm_bindgen(getter, unchecked_return_type = "number | number[] | undefined")]
    pub fn answer(&self) -> JsValue {
        match self.show.lanes.first().and_then(|lane| lane.answer.as_ref()) {
            Some(Arg::Number(number)) => (*number as f64).into(),
            Some(Arg::Numbers(numbers)) => array(numbers.len(), &|index| (numbers[index] as f64).into()),
            _ => JsValue::UNDEFINED,
        }
    }

    /// Frees what can be made again, so that the next stage can use that memory.
    pub fn shed(&mut self) {
        self.show.lanes.iter_mut().for_each(Run::shed);
    }

    /// The step at a position such as `4.2`, which came from the attribute `at`, `from` or `to`.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, attribute: &str, position: &str) -> Result<u32, JsValue> {
        let field = ["from", "to"].into_iter().find(|field| *field == attribute).unwrap_or("at");
        Ok(self.show.step_at(Position::parse(field, position)?))
    }

    pub fn position(&self, step: u32) -> String {
        self.show.position(step).text()
    }

    /// The step that lies `count` rounds after `step`, or before it for a negative `count`.
    #[wasm_bindgen(js_name = afterRounds)]
    pub fn after_rounds(&self, step: u32, count: i32) -> u32 {
        (0..count.unsigned_abs()).fold(step, |step, _| self.show.stop(step, count > 0))
    }

    /// Lays the show out for a room of CSS pixels, and gives the height that it takes.
    /// Call it before painting in another theme or density too.
    pub fn resize(&mut self, width: f32, height: Option<f32>, lang: &str) -> f32 {
        (self.painted, self.cache) = Default::default();
        let frame = self.show.frame(width, height, Lang::from_tag(lang));
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.go(self.step(), false);
        }
        frame.height * frame.zoom
    }

    /// Moves to `step`, and gives the number of motions that `paint` will play on the way.
    pub fn go(&mut self, step: u32, glides: bool) -> usize {
        let step = step.min(self.steps());
        self.glide = if glides {
            Glide::to(&mut self.show, self.frame, self.glide.at(self.time), step)
        } else {
            self.show.seek(step);
            Glide::still(&self.show, self.frame)
        };
        self.time = 0.0;
        self.glide.beats()
    }

    /// Paints the last move at `time`, from 0 to 1. `density` is the canvas's pixels to a CSS pixel.
    /// On the way it repaints only what has changed, so the canvas must still hold the last picture.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        density: f32,
    ) -> Result<(), JsValue> {
        self.time = time;
        let scene = self.glide.at(time);
        self.cache.only =
            self.painted.as_ref().filter(|_| time < 1.0).map(|last| Bounds::changed(last, &scene));
        canvas::paint(
            context,
            self.painted.insert(scene),
            Theme::from_name(theme),
            self.frame.zoom * density,
            Some(&mut self.cache),
        )
    }

    /// The step that a click leads to, if it is on an overview strip.
    pub fn locate(&self, x: f32, y: f32) -> Option<u32> {
        self.show.locate(&self.glide.at(1.0), x / self.frame.zoom, y / self.frame.zoom)
    }

    pub fn caption(&self) -> String {
        self.show.caption().get(self.frame.lang).into()
    }

    /// The problem and its approaches, in a few words.
    pub fn title(&self) -> String {
        let mut title = String::from(self.problem.title.get(self.frame.lang));
        for (lane, run) in self.show.lanes.iter().enumerate() {
            title.extend([[": ", " vs "][lane], run.approach.name.get(self.frame.lang)]);
        }
        title
    }

    /// What one round is called.
    pub fn round(&self) -> String {
        self.problem.round.get(self.frame.lang).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Code[]")]
    pub fn code(&self, name: &str) -> Result<JsValue, JsValue> {
        let index = language(name)?;
        Ok(array(self.show.lanes.len(), &|lane| {
            let run = &self.show.lanes[lane];
            let listing = Listing::new(run.approach.listings[index]);
            JsValue::from(Code {
                name: run.approach.name.get(self.frame.lang),
                language: LANGUAGES[index],
                line: listing.line_of(run.event()),
                lines: listing.lines,
                variables: if run.step() > 0 { run.variables() } else { Vec::new() },
            })
        }))
    }
}

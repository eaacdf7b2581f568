//! Plays a hands-on figure: passes on the reader's actions, and keeps the motion that each sets off.

pub(crate) mod markup;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::{
    contract::{
        Input, Problem,
        hands_on::{Action, Control, Figure, Toy, WIDTH},
    },
    error::{Error, Result, choose},
    read::read,
    scene::{Scene, motion::Tween},
    text::Lang,
};

/// Milliseconds: one beat of motion, the most that all of an action's beats take, and a slider's step.
const BEAT: f32 = 330.0;
const LONGEST: f32 = 2200.0;
const SLIDE: f32 = 130.0;

pub(crate) fn figures_of(problem: &Problem) -> &'static [Figure] {
    problem.lesson().map_or(&[], |lesson| lesson.figures)
}

/// A control as the page shows it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FigureControl {
    pub label: String,
    /// Its left, top, width and height, as shares of the picture. With none, it stands under the picture.
    pub area: Option<[f32; 4]>,
    pub is_enabled: bool,
    pub is_on: Option<bool>,
    pub slider: Option<FigureSlider>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FigureSlider {
    pub min: u32,
    pub max: u32,
    pub value: u32,
    pub words: String,
    pub is_upright: bool,
}

pub(crate) struct HandsOn {
    figure: &'static Figure,
    input: Input,
    lang: Lang,
    toy: Box<dyn Toy>,
    /// The toy's controls. "Start over" comes after them.
    controls: Vec<Control>,
    tween: Tween,
}

impl HandsOn {
    /// An empty `figure` is the problem's first, and an empty `text` is the figure's own example.
    pub fn new(problem: &str, figure: &str, text: &str, lang: Lang) -> Result<Self> {
        let problem = Problem::find(problem)?;
        let figures = figures_of(problem);
        if figures.is_empty() {
            let message =
                say!("This problem has no hands-on figure.", "이 문제에는 직접 해 보는 그림이 없습니다.");
            return Err(Error::new("unknown-name", message).at("figure", &[]));
        }
        let id = figures.first().filter(|_| figure.trim().is_empty()).map_or(figure, |first| first.id);
        let figure = &figures[choose("figure", id, figures.iter().map(|figure| figure.id))?];
        let input =
            read(problem, if text.trim().is_empty() { figure.example } else { text })?.remove(0).input;
        let toy = (figure.open)(&input).ok_or_else(|| {
            let message = say!(
                "This input is too large for a hands-on figure. {0}",
                "직접 해 보는 그림에 담기에는 입력이 너무 큽니다. {0}",
                figure.limits
            );
            Error::new("too-large", message).at("input", &[])
        })?;
        let tween = Tween::still(Scene::new(WIDTH, lang));
        let mut opened = Self { figure, input, lang, toy, controls: Vec::new(), tween };
        opened.set_lang(lang);
        Ok(opened)
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.tween = Tween::still(self.draw());
    }

    pub fn height(&self) -> f32 {
        self.figure.height
    }

    pub fn task(&self) -> &'static str {
        self.figure.task.get(self.lang)
    }

    pub fn caption(&self) -> String {
        self.toy.caption().get(self.lang).into()
    }

    pub fn controls(&self) -> Vec<FigureControl> {
        let restart = Control::button(say!("Start over", "처음부터"), Action::Press);
        let shown = |control: &Control| FigureControl {
            label: control.label.get(self.lang).into(),
            area: (control.area).map(|area| {
                [area.x / WIDTH, area.y / self.height(), area.width / WIDTH, area.height / self.height()]
            }),
            is_enabled: control.is_enabled,
            is_on: control.is_on,
            slider: control.slider.as_ref().map(|slider| FigureSlider {
                min: *slider.range.start(),
                max: *slider.range.end(),
                value: slider.value,
                words: slider.words.get(self.lang).into(),
                is_upright: slider.is_upright,
            }),
        };
        self.controls.iter().chain([&restart]).map(shown).collect()
    }

    /// Presses the control with this index. Gives the milliseconds of motion, or `None` if nothing happens.
    pub fn press(&mut self, index: usize) -> Option<f32> {
        if index == self.controls.len() {
            self.toy = (self.figure.open)(&self.input)?;
            return Some(self.play(BEAT));
        }
        let control = self.controls.get(index).filter(|control| control.is_enabled)?;
        let action = match control.slider {
            // Enter on a slider confirms its value, where the toy has a button for that.
            Some(_) => {
                self.controls.iter().find(|other| other.action == Action::Press && other.is_enabled)?.action
            }
            None => control.action,
        };
        self.toy.act(action);
        Some(self.play(if matches!(action, Action::Slide(_)) { SLIDE } else { BEAT }))
    }

    /// Moves the slider to `value`, or as near as it goes.
    pub fn slide(&mut self, value: i64) -> Option<f32> {
        let slider = self.controls.iter().find_map(|control| control.slider.as_ref())?;
        let value = value.clamp((*slider.range.start()).into(), (*slider.range.end()).into()) as u32;
        if value == slider.value {
            return None;
        }
        self.toy.act(Action::Slide(value));
        Some(self.play(SLIDE))
    }

    /// Drags the slider to a point, given in shares of the picture.
    pub fn drag(&mut self, x: f32, y: f32) -> Option<f32> {
        let slider = self.controls.iter().find_map(|control| control.slider.as_ref())?;
        let point = if slider.is_upright { y * self.height() } else { x * WIDTH };
        let distances = slider.range.clone().zip(slider.stops.iter().map(|stop| (stop - point).abs()));
        let (value, _) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.slide(value.into())
    }

    /// The picture at `time` of the last motion, from 0 to 1.
    pub fn scene(&mut self, time: f32) -> Scene {
        self.tween.show(time)
    }

    /// Records the motion from what is on show to the toy's next rest, and gives its milliseconds.
    fn play(&mut self, beat: f32) -> f32 {
        let mut scenes = vec![self.draw()];
        while self.toy.advance() {
            scenes.push(self.draw());
        }
        self.tween.glide_through(scenes);
        (beat * self.tween.beats() as f32).min(LONGEST)
    }

    fn draw(&mut self) -> Scene {
        let mut scene = Scene::new(WIDTH, self.lang);
        scene.height = self.height();
        self.controls = self.toy.draw(&mut scene);
        scene
    }
}

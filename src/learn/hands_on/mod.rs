//! Plays a hands-on figure: passes on the reader's actions, and keeps the motion that each sets off.

pub mod markup;
#[cfg(test)]
mod tests;

use crate::{
    contract::{
        Input, Problem,
        controls::{Control, ControlKind},
        hands_on::{Figure, FigureAction, FigureControls, Playable, WIDTH},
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

pub fn figures_of(problem: &Problem) -> &'static [Figure] {
    problem.lesson().map_or(&[], |lesson| lesson.figures)
}

pub struct OpenFigure {
    figure: &'static Figure,
    input: Input,
    lang: Lang,
    state: Box<dyn Playable>,
    controls: FigureControls,
    pub tween: Tween,
}

impl OpenFigure {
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
        let state = figure.open.of(&input).ok_or_else(|| {
            let message = say!(
                "This input is too large for a hands-on figure. {limits}",
                "직접 해 보기에는 입력이 너무 큽니다. {limits}",
                limits = figure.limits
            );
            Error::new("too-large", message).at("input", &[])
        })?;
        let tween = Tween::still(Scene::new(WIDTH, lang));
        let mut opened = Self { figure, input, lang, state, controls: FigureControls::new(lang), tween };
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
        self.state.caption().get(self.lang).into()
    }

    pub fn controls(&self) -> &[Control] {
        self.controls.listed()
    }

    /// Presses a button, or moves a slider as near to `value` as it goes. Gives the milliseconds of motion, or
    /// `None` if nothing happens.
    pub fn act(&mut self, key: &str, value: &str) -> Option<f32> {
        let (control, &action) = self.controls.find(key)?;
        let action = match &control.kind {
            ControlKind::Slider(slider) => {
                let value = value.parse::<u64>().ok()?.clamp(slider.min, slider.max);
                (value != slider.value).then_some(FigureAction::Slide(value as u32))?
            }
            _ => action,
        };
        match action {
            FigureAction::Restart => self.state = self.figure.open.of(&self.input)?,
            _ => self.state.act(action),
        }
        Some(self.play(if matches!(action, FigureAction::Slide(_)) { SLIDE } else { BEAT }))
    }

    /// Records the motion from what is on show to the figure's next rest, and gives its milliseconds.
    fn play(&mut self, beat: f32) -> f32 {
        let mut scenes = vec![self.draw()];
        while self.state.advance() {
            scenes.push(self.draw());
        }
        self.tween.glide_through(scenes);
        (beat * self.tween.beats() as f32).min(LONGEST)
    }

    fn draw(&mut self) -> Scene {
        let mut scene = Scene::new(WIDTH, self.lang);
        scene.height = self.height();
        self.controls = FigureControls::new(self.lang);
        self.state.draw(&mut scene, &mut self.controls);
        self.controls.button("restart", &say!("Start over", "처음부터"), FigureAction::Restart);
        scene
    }
}

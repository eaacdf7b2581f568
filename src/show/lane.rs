//! What the controls and the exporter need of anything that they play.

use std::any::Any;

use serde::Serialize;

use super::{Frame, Show};
use crate::{
    contract::{Language, Position, listing::Listing},
    scene::{HEIGHT, MIN_WIDTH, Scene},
    text::{Lang, Message, Text},
    timeline::Run,
    value::Arg,
};

/// A listing at the current step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Code {
    pub name: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub language: Language,
    pub lines: Vec<String>,
    /// The lines that some step lights, from 0.
    pub marked: Vec<usize>,
    /// The line that has just run.
    pub line: Option<usize>,
    pub variables: Vec<(String, String)>,
    /// Whether an author wrote it, rather than we.
    pub is_own: bool,
}

/// Whatever can be sought, captioned and drawn. By default each step is a round of its own.
pub(crate) trait Lane: Any {
    /// Step 0 is the start, and this step the end.
    fn steps(&self) -> u32;
    fn step(&self) -> u32;
    /// Moves to `step`, or to the end if that comes first.
    fn seek(&mut self, step: u32);

    /// What it is about, such as the problem.
    fn title(&self) -> Message;
    /// What it shows of that, such as the approach. It may be empty.
    fn subtitle(&self) -> Message;
    /// Our own sentence on the current step.
    fn caption(&self) -> Message;
    fn scene(&self, frame: Frame) -> Scene;
    /// One listing for each run.
    fn code(&self, language: Language) -> Vec<Code>;

    /// Suits the picture to a room of `width` pixels and, where that is limited too, `height`.
    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        Frame::fit((MIN_WIDTH, HEIGHT), width, height, lang)
    }

    fn position(&self, step: u32) -> Position {
        Position { round: step.min(self.steps()), offset: 0 }
    }

    fn step_at(&self, position: Position) -> u32 {
        position.round.min(self.steps())
    }

    /// The nearest step after or before `step` at which round-by-round play pauses.
    fn stop(&self, step: u32, forward: bool) -> u32 {
        if forward { self.steps().min(step + 1) } else { step.saturating_sub(1) }
    }

    /// What one round is called.
    fn round(&self) -> Text {
        Text("Round", "라운드")
    }

    /// The step that a click at (x, y) on `scene` leads to.
    fn locate(&self, _scene: &Scene, _x: f32, _y: f32) -> Option<u32> {
        None
    }

    /// What it computed, if it ran to its end.
    fn answer(&self) -> Option<&Arg> {
        None
    }

    /// The events that a listing's markers can name.
    fn events(&self) -> &'static [&'static str] {
        &[]
    }

    /// Frees what can be made again.
    fn shed(&mut self) {}

    /// Our runs or chart, if that is what this is.
    fn as_show(&self) -> Option<&Show> {
        None
    }

    /// The author's title.
    fn heading(&self) -> Option<&str> {
        None
    }

    /// The author's caption at `step`, which takes the place of ours.
    fn note_at(&self, _step: u32) -> Option<&str> {
        None
    }

    /// The stop that lies `count` rounds after `step`, or before it for a negative `count`.
    fn after_rounds(&self, step: u32, count: i32) -> u32 {
        (0..count.unsigned_abs()).fold(step, |step, _| self.stop(step, count > 0))
    }

    /// The title and the subtitle as one line.
    fn name(&self, lang: Lang) -> String {
        match (self.title().get(lang), self.subtitle().get(lang)) {
            (title, "") => title.into(),
            (title, subtitle) => format!("{title}: {subtitle}"),
        }
    }
}

impl Code {
    fn of_run(run: &Run, language: Language) -> Self {
        let listing = Listing::new(run.approach.listing(language));
        let variables = if run.step() > 0 { run.variables() } else { Vec::new() };
        Self {
            name: run.approach.name.fill(&[]),
            language,
            lines: listing.lines.iter().map(|&line| line.into()).collect(),
            marked: listing.marks.iter().map(|&(_, line)| line).collect(),
            line: listing.line_of(run.event()),
            variables: variables.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            is_own: false,
        }
    }
}

impl Lane for Show {
    fn title(&self) -> Message {
        self.problem().title.fill(&[])
    }

    fn subtitle(&self) -> Message {
        match &self.lanes[..] {
            [] => say!("Operations by input size", "입력 크기별 연산 횟수"),
            [run] => run.approach.name.fill(&[]),
            [first, second, ..] => {
                say!("{0} vs {1}", "{0} vs {1}", first.approach.name, second.approach.name)
            }
        }
    }

    fn code(&self, language: Language) -> Vec<Code> {
        self.lanes.iter().map(|run| Code::of_run(run, language)).collect()
    }

    fn round(&self) -> Text {
        self.problem().round
    }

    fn answer(&self) -> Option<&Arg> {
        self.lanes.first()?.answer.as_ref()
    }

    fn events(&self) -> &'static [&'static str] {
        // The first event stands for step 0, and has no line.
        self.lanes.first().map_or(&[], |run| &run.approach.engine.events[1..])
    }

    fn shed(&mut self) {
        self.lanes.iter_mut().for_each(Run::shed);
    }

    fn as_show(&self) -> Option<&Show> {
        Some(self)
    }

    fn steps(&self) -> u32 {
        Show::steps(self)
    }

    fn step(&self) -> u32 {
        Show::step(self)
    }

    fn seek(&mut self, step: u32) {
        Show::seek(self, step);
    }

    fn caption(&self) -> Message {
        Show::caption(self)
    }

    fn scene(&self, frame: Frame) -> Scene {
        Show::scene(self, frame)
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        Show::frame(self, width, height, lang)
    }

    fn position(&self, step: u32) -> Position {
        Show::position(self, step)
    }

    fn step_at(&self, position: Position) -> u32 {
        Show::step_at(self, position)
    }

    fn stop(&self, step: u32, forward: bool) -> u32 {
        Show::stop(self, step, forward)
    }

    fn locate(&self, scene: &Scene, x: f32, y: f32) -> Option<u32> {
        Show::locate(self, scene, x, y)
    }
}

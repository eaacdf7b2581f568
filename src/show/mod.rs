//! What a player shows and an image is made of: a subject, a place in it, and an author's story beside it.

mod cases;
mod chart;
mod code;
mod frame;
mod projector;
mod race;
pub(crate) mod sketchpad;
pub(crate) mod story;
mod subject;
pub(crate) mod summary;
pub(crate) mod timing;

use std::rc::Rc;

pub(crate) use cases::CaseChoice;
pub(crate) use chart::GrowthChart;
pub(crate) use code::Code;
pub use frame::Frame;
pub(crate) use projector::Projector;
use race::Race;
pub(crate) use story::Story;
use subject::Solo;
pub(crate) use subject::{Genre, Subject, Synopsis};

use crate::{
    contract::{Input, Language, Position},
    error::Result,
    scene::Scene,
    text::{Lang, Message},
    timeline::Run,
};

/// Something that can be sought, captioned and drawn, step by step.
pub struct Show {
    /// One run, two that race on a shared clock of operations, or none in a chart or a trace.
    pub lanes: Vec<Run>,
    pub(crate) synopsis: Synopsis,
    pub(crate) story: Story,
    subject: Rc<dyn Subject>,
    step: u32,
}

impl Show {
    /// An empty `approach` is the problem's default, and an empty `versus` is no race.
    pub fn new(input: &Input, approach: &str, versus: &str) -> Result<Self> {
        let problem = input.problem;
        let first = problem.approach("approach", approach)?;
        let second = if versus.is_empty() { None } else { Some(problem.approach("versus", versus)?) };
        let (subject, genre, subtitle): (Rc<dyn Subject>, _, _) = match second {
            Some(second) => (
                Rc::new(Race),
                Genre::Race,
                say!("{first} vs {second}", "{first} vs {second}", first = first.name, second = second.name),
            ),
            None => (Rc::new(Solo), Genre::Solo, first.name.into()),
        };
        let approaches = [first].into_iter().chain(second);
        let lanes: Vec<Run> = approaches.map(|approach| Run::new(input.clone(), approach)).collect();
        let steps = lanes.iter().map(Run::steps).fold(0, u32::max);
        let synopsis = Synopsis {
            genre,
            title: problem.title,
            subtitle,
            round: problem.round,
            steps,
            stops: Vec::new(),
        };
        Ok(Self { lanes, ..Self::of(subject, synopsis) })
    }

    /// A show with no runs, in which each step is a round of its own.
    pub(crate) fn of(subject: Rc<dyn Subject>, synopsis: Synopsis) -> Self {
        Self { lanes: Vec::new(), synopsis, story: Story::default(), subject, step: 0 }
    }

    /// See [`Subject::by_turns`].
    pub(crate) fn by_turns(&self) -> Option<Self> {
        let (subject, subtitle) = self.subject.clone().by_turns()?;
        let synopsis = Synopsis { subtitle, stops: self.synopsis.stops.clone(), ..self.synopsis };
        Some(Self { story: self.story.clone(), ..Self::of(subject, synopsis) })
    }

    /// See [`Subject::key_steps`].
    pub(crate) fn turn_steps(&self, first: u32, last: u32, count: u32) -> Option<Vec<u32>> {
        self.subject.key_steps(first, last, count)
    }

    /// What the current step is called, if not by its number.
    pub(crate) fn label(&self) -> Option<Message> {
        self.subject.label(self.step)
    }

    /// Step 0 is the start, and this step the end.
    pub fn steps(&self) -> u32 {
        self.synopsis.steps
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    /// Moves to `step`, or to the end if that comes first.
    pub fn seek(&mut self, step: u32) {
        self.step = step.min(self.steps());
        self.lanes.iter_mut().for_each(|lane| lane.seek(step));
    }

    /// Positions follow the first lane's rounds. Its last round lasts until the race ends.
    pub(crate) fn step_at(&self, position: Position) -> u32 {
        let Some(first) = self.lanes.first() else { return position.round.min(self.steps()) };
        let end = first.position(first.steps());
        match position.round {
            round if round < end.round => first.step_at(position),
            round if round == end.round => {
                (first.steps() - end.offset).saturating_add(position.offset).min(self.steps())
            }
            _ => self.steps(),
        }
    }

    pub(crate) fn position(&self, step: u32) -> Position {
        let Some(first) = self.lanes.first() else {
            return Position { round: step.min(self.steps()), offset: 0 };
        };
        let position = first.position(step);
        Position { offset: position.offset + step.saturating_sub(first.steps()), ..position }
    }

    /// The nearest step after or before `step` at which round-by-round play pauses.
    pub(crate) fn stop(&self, step: u32, forward: bool) -> u32 {
        let next = if forward { step + 1 } else { step.saturating_sub(1) };
        if let Some(lane) = self.lanes.iter().position(|lane| lane.steps() >= next.max(step)) {
            let first_ends = if lane > 0 && !forward { self.lanes[0].steps() } else { 0 };
            return self.lanes[lane].stop(step, forward).max(first_ends);
        }
        let stop = match &self.synopsis.stops[..] {
            [] => next,
            stops if forward => *stops.get(stops.partition_point(|&stop| stop <= step)).unwrap_or(&u32::MAX),
            stops => *stops[..stops.partition_point(|&stop| stop < step)].last().unwrap_or(&0),
        };
        stop.min(self.steps())
    }

    /// The stop that lies `count` rounds after `step`, or before it for a negative `count`.
    pub(crate) fn after_rounds(&self, step: u32, count: i32) -> u32 {
        (0..count.unsigned_abs()).fold(step, |step, _| self.stop(step, count > 0))
    }

    /// Our own sentence on the current step.
    pub fn caption(&self) -> Message {
        self.subject.caption(&self.lanes, self.step)
    }

    /// What stands under the current step, and whether that is the author's note rather than our caption.
    pub(crate) fn words(&self, lang: Lang) -> (String, bool) {
        let note = self.note_at(self.step);
        (note.map_or_else(|| self.caption().get(lang).into(), String::from), note.is_some())
    }

    /// Suits the show to a room of `width` pixels and, where that is limited too, `height`.
    pub fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        self.subject.frame(width, height, lang)
    }

    /// The current step's picture.
    pub fn scene(&self, frame: Frame) -> Scene {
        self.subject.scene(&self.lanes, self.step, frame)
    }

    /// Moves to `step`, and gives its picture.
    pub(crate) fn scene_at(&mut self, step: u32, frame: Frame) -> Scene {
        self.seek(step);
        self.scene(frame)
    }

    /// One listing for each run, with the author's in place of the first; or else the subject's own.
    pub(crate) fn code(&self, language: Language) -> Vec<Code> {
        let mut authors = self.story.listing.as_ref();
        let of_runs = self.lanes.iter().map(|run| Code::of_run(run, language, authors.take()));
        of_runs.chain(self.subject.code(self.step)).collect()
    }

    /// The events that a listing's markers can name.
    pub(crate) fn events(&self) -> &'static [&'static str] {
        // The first event stands for step 0, and has no line.
        self.lanes.first().map_or(&[], |run| &run.approach.engine.events[1..])
    }

    /// The step that a click at (x, y) on an overview strip of `scene` leads to.
    pub(crate) fn locate(&self, scene: &Scene, x: f32, y: f32) -> Option<u32> {
        // A fingertip needs more room than the strip has.
        let (lane, strip) = scene.strips.iter().find(|(_, strip)| {
            (strip.x - 6.0..strip.x + strip.width + 6.0).contains(&x)
                && (strip.y - 10.0..strip.y + strip.height + 10.0).contains(&y)
        })?;
        Some(self.lanes[*lane].locate((x - strip.x) / strip.width))
    }
}

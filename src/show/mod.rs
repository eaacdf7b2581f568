//! What a player shows: one run, a race of two, or a growth chart, behind one set of controls.

mod cases;
mod chart;
mod glide;
mod lane;
mod projector;
mod race;
pub(crate) mod sketchpad;
pub(crate) mod story;
pub(crate) mod summary;
pub(crate) mod timing;

pub(crate) use cases::Cases;
pub use chart::Chart;
pub use glide::Glide;
pub(crate) use lane::{Code, Lane};
pub(crate) use projector::Projector;
pub(crate) use story::{Story, Told};

use crate::{
    contract::{Input, Position, Problem},
    error::Result,
    scene::{HEIGHT, MIN_WIDTH, Scene},
    text::{Lang, Message},
    timeline::Run,
};

const MOST_ZOOM: f32 = 2.0;

pub struct Show {
    /// One run, two that race on a shared clock of operations, or none beside a chart.
    pub lanes: Vec<Run>,
    chart: Option<Chart>,
    step: u32,
}

/// How a show is laid out and scaled to suit some room on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// In the scene's own units.
    pub width: f32,
    pub height: f32,
    pub zoom: f32,
    pub lang: Lang,
}

impl Frame {
    /// Scales a picture of a least width and a fixed height to a room, and widens it to fill that room.
    pub(crate) fn fit((narrowest, tall): (f32, f32), width: f32, height: Option<f32>, lang: Lang) -> Self {
        let roomy = height
            .map_or((width / (narrowest + 260.0)).clamp(1.0, 1.15), |height| (height / tall).min(MOST_ZOOM));
        let zoom = roomy.min(width / narrowest).max(0.1);
        Self { width: (width / zoom).max(narrowest), height: tall, zoom, lang }
    }
}

impl Show {
    /// An empty `approach` is the problem's default, and an empty `versus` is no race.
    pub fn new(input: &Input, approach: &str, versus: &str) -> Result<Self> {
        let first = input.problem.approach("approach", approach)?;
        let second = if versus.is_empty() { None } else { Some(input.problem.approach("versus", versus)?) };
        let mut lanes = vec![Run::new(input.clone(), first)];
        if let Some(second) = second {
            lanes.push(Run::new(input.clone(), second));
        }
        Ok(Self { lanes, chart: None, step: 0 })
    }

    pub fn of_chart(chart: Chart) -> Self {
        Self { lanes: Vec::new(), chart: Some(chart), step: 0 }
    }

    pub fn problem(&self) -> &'static Problem {
        self.chart.as_ref().map_or_else(|| self.lanes[0].input.problem, |chart| chart.problem)
    }

    pub fn steps(&self) -> u32 {
        let longest = self.lanes.iter().fold(0, |steps, lane| lane.steps().max(steps));
        self.chart.as_ref().map_or(longest, Chart::steps)
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn seek(&mut self, step: u32) {
        self.step = step.min(self.steps());
        self.lanes.iter_mut().for_each(|lane| lane.seek(step));
    }

    /// Positions follow the first lane's rounds. Its last round lasts until the race ends.
    pub fn step_at(&self, position: Position) -> u32 {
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

    pub fn position(&self, step: u32) -> Position {
        let Some(first) = self.lanes.first() else { return Position { round: step, offset: 0 } };
        let position = first.position(step);
        Position { offset: position.offset + step.saturating_sub(first.steps()), ..position }
    }

    /// The nearest step after or before `step` at which round-by-round play pauses.
    pub fn stop(&self, step: u32, forward: bool) -> u32 {
        let next = if forward { step + 1 } else { step.saturating_sub(1) };
        let running = self.lanes.iter().position(|lane| lane.steps() >= next.max(step));
        let Some(lane) = running else { return next.min(self.steps()) };
        let first_ends = if lane > 0 && !forward { self.lanes[0].steps() } else { 0 };
        self.lanes[lane].stop(step, forward).max(first_ends)
    }

    pub fn caption(&self) -> Message {
        match (&self.chart, &self.lanes[..]) {
            (Some(chart), _) => chart.caption(self.step),
            (None, [first, second]) => race::caption([first, second], self.step),
            (None, lanes) => lanes[0].caption(),
        }
    }

    /// Suits the show to a room of `width` pixels and, where that is limited too, `height`.
    pub fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        let fit = |narrowest: f32, tall: f32| Frame::fit((narrowest, tall), width, height, lang);
        if self.lanes.len() < 2 {
            return fit(MIN_WIDTH, HEIGHT);
        }
        let whole = fit(race::BESIDE, race::LANE);
        let (beside, stacked) =
            (fit(race::BESIDE, race::COMPACT_LANE), fit(MIN_WIDTH, 2.0 * race::COMPACT_LANE));
        // A zoom under 1 would take the smallest text under 10 px.
        if whole.zoom >= 1.0 {
            whole
        } else if stacked.zoom > beside.zoom && stacked.width < race::BESIDE {
            stacked
        } else {
            beside
        }
    }

    pub fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        match (&self.chart, &self.lanes[..]) {
            (Some(chart), _) => chart.draw(&mut scene, self.step),
            (None, [first, second]) => race::draw(&mut scene, [first, second], frame.height),
            (None, lanes) => lanes[0].draw(&mut scene),
        }
        scene
    }

    /// The step that a click at (x, y) on an overview strip of `scene` leads to.
    pub fn locate(&self, scene: &Scene, x: f32, y: f32) -> Option<u32> {
        // A fingertip needs more room than the strip has.
        let (lane, strip) = scene.strips.iter().find(|(_, strip)| {
            (strip.x - 6.0..strip.x + strip.width + 6.0).contains(&x)
                && (strip.y - 10.0..strip.y + strip.height + 10.0).contains(&y)
        })?;
        Some(self.lanes[*lane].locate((x - strip.x) / strip.width))
    }
}

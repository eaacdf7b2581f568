//! The motion from one step to another.

use super::{Frame, Lane, Show};
use crate::scene::{Scene, motion::blend};

/// A move forward by this many steps or fewer passes through each of them.
const MOST_BEATS: u32 = 24;

pub struct Glide {
    scenes: Vec<Scene>,
}

impl Glide {
    /// The show's picture, at rest.
    pub fn still(show: &Show, frame: Frame) -> Self {
        Self::at_rest(show, frame)
    }

    /// Takes the show to `step`, starting from the picture `from`.
    pub fn to(show: &mut Show, frame: Frame, from: Scene, step: u32) -> Self {
        Self::toward(show, frame, from, step)
    }

    pub(crate) fn at_rest(lane: &dyn Lane, frame: Frame) -> Self {
        Self { scenes: vec![lane.scene(frame)] }
    }

    pub(crate) fn toward(lane: &mut dyn Lane, frame: Frame, from: Scene, step: u32) -> Self {
        let next = lane.step() + 1;
        let first = if (next..next + MOST_BEATS).contains(&step) { next } else { step };
        let mut scenes = vec![from];
        for step in first..=step {
            lane.seek(step);
            scenes.push(lane.scene(frame));
        }
        Self { scenes }
    }

    /// How many single motions it is made of.
    pub fn beats(&self) -> usize {
        self.scenes.len() - 1
    }

    /// The picture at `time`, from 0 to 1.
    pub fn at(&self, time: f32) -> Scene {
        let beat = time.clamp(0.0, 1.0) * self.beats() as f32;
        match &self.scenes[beat as usize..] {
            [from, to, ..] => blend(from, to, beat - (beat as usize) as f32),
            rest => rest[0].clone(),
        }
    }
}

//! The motion from one step to another.

use super::{Frame, Show};
use crate::scene::{Scene, motion::blend};

/// A move forward by this many steps or fewer passes through each of them.
const MOST_BEATS: u32 = 24;

pub struct Glide {
    scenes: Vec<Scene>,
}

impl Glide {
    pub(crate) fn at_rest(show: &Show, frame: Frame) -> Self {
        Self { scenes: vec![show.scene(frame)] }
    }

    pub fn to(show: &mut Show, frame: Frame, from: Scene, step: u32) -> Self {
        let next = show.step() + 1;
        let first = if (next..next + MOST_BEATS).contains(&step) { next } else { step };
        let mut scenes = vec![from];
        for step in first..=step {
            show.seek(step);
            scenes.push(show.scene(frame));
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

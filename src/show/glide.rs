//! One step's motion, as `tests/approaches/pictures.rs` asks for it.

use super::{Frame, Show};
use crate::scene::{Scene, motion::blend};

pub struct Glide(Scene, Scene);

impl Glide {
    pub fn to(show: &mut Show, frame: Frame, from: Scene, step: u32) -> Self {
        Self(from, show.scene_at(step, frame))
    }

    pub fn at(&self, time: f32) -> Scene {
        blend(&self.0, &self.1, time)
    }
}

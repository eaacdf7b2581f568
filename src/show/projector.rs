//! A show as a player has it on screen: laid out for its room, and perhaps on its way to a step.

use super::{Frame, Glide, Show, timing};
use crate::{
    scene::{MIN_WIDTH, Scene},
    text::Lang,
};

pub(crate) struct Projector {
    pub show: Show,
    pub frame: Frame,
    glide: Glide,
    /// How far the glide had come when it was last drawn, from 0 to 1.
    time: f32,
}

impl Projector {
    pub fn new(show: Show) -> Self {
        let frame = show.frame(MIN_WIDTH, None, Lang::En);
        Self { glide: Glide::at_rest(&show, frame), show, frame, time: 1.0 }
    }

    /// Lays the show out for a room of pixels, and gives the height that it takes.
    pub fn resize(&mut self, width: f32, height: Option<f32>, lang: Lang) -> f32 {
        let frame = self.show.frame(width, height, lang);
        if frame != self.frame {
            self.frame = frame;
            self.go(self.show.step(), false);
        }
        frame.height * frame.zoom
    }

    /// Moves to `step`, and gives the milliseconds that the move takes at speed 1.
    /// A glide starts from the picture that was last drawn, even in the middle of another.
    pub fn go(&mut self, step: u32, glides: bool) -> f32 {
        let step = step.min(self.show.steps());
        self.glide = if glides {
            Glide::to(&mut self.show, self.frame, self.glide.at(self.time), step)
        } else {
            self.show.seek(step);
            Glide::at_rest(&self.show, self.frame)
        };
        self.time = 0.0;
        timing::motion(self.glide.beats())
    }

    /// The last move's picture at `time`, from 0 to 1.
    pub fn draw(&mut self, time: f32) -> Scene {
        self.time = time;
        self.glide.at(time)
    }

    /// The step that a click at these pixels leads to, if any.
    pub fn locate(&self, x: f32, y: f32) -> Option<u32> {
        self.show.locate(&self.glide.at(1.0), x / self.frame.zoom, y / self.frame.zoom)
    }
}

//! A show as a player has it on screen: laid out for its room, and perhaps on its way to a step.

use super::{
    Frame, Show,
    timing::{self, ReadingClock},
};
use crate::{
    scene::{MIN_WIDTH, Scene, motion::Tween},
    text::Lang,
};

/// A move forward by this many steps or fewer passes through each of them.
const MOST_BEATS: u32 = 24;

pub struct Projector {
    pub show: Show,
    pub frame: Frame,
    tween: Tween,
    clock: ReadingClock,
    /// The dwell of the step on show. Play may ask again, as when the player is scrolled into view.
    dwell: Option<(u32, f32)>,
}

impl Projector {
    pub fn new(show: Show) -> Self {
        let frame = show.frame(MIN_WIDTH, None, Lang::En);
        Self {
            tween: Tween::still(show.scene(frame)),
            show,
            frame,
            clock: ReadingClock::default(),
            dwell: None,
        }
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
        let (step, next) = (step.min(self.show.steps()), self.show.step() + 1);
        let mut scene_at = |step| self.show.scene_at(step, self.frame);
        if glides {
            let first = if (next..next + MOST_BEATS).contains(&step) { next } else { step };
            self.tween.glide_through((first..=step).map(scene_at));
        } else {
            self.tween = Tween::still(scene_at(step));
        }
        timing::motion(self.tween.beats())
    }

    /// The milliseconds that play rests on this step at speed 1, for its caption to be read.
    pub fn dwell(&mut self) -> f32 {
        let step = self.show.step();
        let known = self.dwell.filter(|&(timed, _)| timed == step).map(|(_, time)| time);
        let time = known.unwrap_or_else(|| self.clock.time(&self.show, self.frame.lang).max(timing::DWELL));
        self.dwell = Some((step, time));
        time
    }

    /// The last move's picture at `time`, from 0 to 1.
    pub fn draw(&mut self, time: f32) -> Scene {
        self.tween.seek(time)
    }

    /// The step that a click at these pixels leads to, if any.
    pub fn locate(&self, x: f32, y: f32) -> Option<u32> {
        self.show.locate(self.tween.end(), x / self.frame.zoom, y / self.frame.zoom)
    }
}

//! What a show is of: one run, a race, a growth chart or a trace.

use std::rc::Rc;

use super::{Code, Frame};
use crate::{
    scene::{HEIGHT, MIN_WIDTH, Scene},
    text::{Lang, Message, Text},
    timeline::Run,
};

/// Captions and draws a show's steps. `runs` are the show's, and stand at `step` or at their ends.
pub trait Subject {
    fn caption(&self, runs: &[Run], step: u32) -> Message;

    fn scene(&self, runs: &[Run], step: u32, frame: Frame) -> Scene;

    /// Suits the picture to a room of `width` pixels and, where that is limited too, `height`.
    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        Frame::fit((MIN_WIDTH, HEIGHT), width, height, lang)
    }

    /// Code that it brings itself, rather than through a run.
    fn code(&self, _step: u32) -> Option<Code> {
        None
    }

    /// The same steps for an image that skips most of them, where each speaks for a whole turn. With a subtitle.
    fn by_turns(self: Rc<Self>) -> Option<(Rc<dyn Subject>, Message)> {
        None
    }

    /// At most `count` steps that tell a range, if it has turns to choose them by.
    fn key_steps(&self, _first: u32, _last: u32, _count: u32) -> Option<Vec<u32>> {
        None
    }

    /// What an image calls a step, in place of its number.
    fn label(&self, _step: u32) -> Option<Message> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Genre {
    Solo,
    Race,
    Chart,
    Trace,
}

/// What is known of a show at any step.
pub struct Synopsis {
    pub genre: Genre,
    /// The problem's.
    pub title: Text,
    /// What it shows of the problem, such as the approach.
    pub subtitle: Message,
    /// What one round is called.
    pub round: Text,
    pub steps: u32,
    /// Where round-by-round play pauses, for a show with no run to say so. With none, it pauses at every step.
    pub stops: Vec<u32>,
}

impl Synopsis {
    /// The title and the subtitle as one line.
    pub fn name(&self, lang: Lang) -> String {
        format!("{}: {}", self.title.get(lang), self.subtitle.get(lang))
    }
}

/// One run, which speaks for itself.
pub(super) struct Solo;

impl Subject for Solo {
    fn caption(&self, runs: &[Run], _step: u32) -> Message {
        runs[0].caption()
    }

    fn scene(&self, runs: &[Run], _step: u32, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        runs[0].draw(&mut scene);
        scene
    }
}

//! A hands-on figure: a small picture that the reader plays with, to find a problem's insight.

use std::ops::RangeInclusive;

use super::{
    OfInput,
    controls::{Control, ControlKind, Controls, Drag, Slider},
};
use crate::{
    scene::{Area, MIN_WIDTH, Scene},
    text::{Message, Text},
};

/// Every figure is laid out at this width and then scaled, so its still picture and its live one are alike.
pub const WIDTH: f32 = MIN_WIDTH;

pub struct Figure {
    pub id: &'static str,
    /// What the reader is asked to do.
    pub task: Text,
    pub height: f32,
    /// The input that it opens on, as text.
    pub example: &'static str,
    /// What an author's own input must keep to.
    pub limits: Text,
    /// `None` for an input past those limits.
    pub open: &'static dyn OfInput<Option<Box<dyn Playable>>>,
}

/// A figure's state and rules.
pub trait Playable {
    /// Draws it, and adds its controls. They are the same ones in the same order in every state, so that the
    /// keyboard's focus stays put.
    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls);
    fn caption(&self) -> Message;
    /// Takes the action of an enabled control.
    fn act(&mut self, action: FigureAction);
    /// Plays the next beat of what the last action set off. `false` once it is at rest.
    fn advance(&mut self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FigureAction {
    /// One of the things in the picture, numbered as the figure likes.
    Pick(usize),
    /// A value within the slider's range.
    Slide(u32),
    /// The figure's own button.
    Press,
    Undo,
    /// Opens the figure afresh, so no [`Playable`] gets it.
    Restart,
}

pub type FigureControls = Controls<FigureAction>;

impl FigureControls {
    /// A button under the picture.
    pub fn button(&mut self, key: &str, label: &Message, action: FigureAction) -> &mut Control {
        self.add(key.into(), None, label, ControlKind::BUTTON, action)
    }

    /// A part of the picture to press.
    pub fn spot(&mut self, index: usize, area: Area, label: &Message) -> &mut Control {
        let key = Control::key("spot", index as u64);
        self.add(key, Some(area), label, ControlKind::BUTTON, FigureAction::Pick(index))
    }

    pub fn undo(&mut self, is_enabled: bool) {
        self.button("undo", &say!("Undo", "되돌리기"), FigureAction::Undo).enabled(is_enabled);
    }

    pub fn slider(&mut self, area: Area, label: &Message, slider: Slider) -> &mut Control {
        let action = FigureAction::Slide(slider.value as u32);
        self.add("slider".into(), Some(area), label, ControlKind::Slider(slider), action)
    }

    /// A button for a step down and a step up, for those who would rather not drag.
    pub fn steps(&mut self, value: u32, range: RangeInclusive<u32>, [down, up]: [Message; 2]) {
        self.button("down", &down, FigureAction::Slide(value.saturating_sub(1)))
            .enabled(value > *range.start());
        self.button("up", &up, FigureAction::Slide(value + 1)).enabled(value < *range.end());
    }
}

impl Slider {
    /// Page Up moves it by a tenth of its range, as it does the browser's own sliders.
    pub(crate) fn new(value: u32, range: RangeInclusive<u32>, spoken: String, drag: Drag) -> Self {
        let (min, max) = (u64::from(*range.start()), u64::from(*range.end()));
        Self { value: value.into(), min, max, page: ((max - min + 5) / 10).max(1), spoken, drag }
    }
}

/// What a figure's file needs.
pub mod prelude {
    pub(crate) use super::{Figure, FigureAction, FigureControls, Playable, WIDTH};
    pub(crate) use crate::{
        contract::{
            Typed,
            controls::{Drag, Slider},
        },
        scene::{Area, Role, Scene, Tone, widgets::MARGIN},
        text::{Message, SlotValue, Text},
    };
}

//! A hands-on figure: a small picture that the reader plays with, to find a problem's insight.

use std::{any::Any, ops::RangeInclusive, rc::Rc};

use super::{Case, Input};
use crate::{
    scene::{Area, MIN_WIDTH, Scene},
    text::{Message, Text},
};

/// Every figure is laid out at this width and then scaled, so its still picture and its live one are alike.
pub(crate) const WIDTH: f32 = MIN_WIDTH;

pub(crate) struct Figure {
    pub id: &'static str,
    /// What the reader is asked to do.
    pub task: Text,
    pub height: f32,
    /// The input that it opens on, as text.
    pub example: &'static str,
    /// What an author's own input must keep to.
    pub limits: Text,
    /// `None` for an input past those limits.
    pub open: fn(&Input) -> Option<Box<dyn Toy>>,
}

/// A figure's state and rules.
pub(crate) trait Toy {
    /// Draws it, and gives its controls. They are the same ones in the same order in every state, so that the
    /// keyboard's focus stays put.
    fn draw(&self, scene: &mut Scene) -> Vec<Control>;
    fn caption(&self) -> Message;
    /// Takes the action of an enabled control.
    fn act(&mut self, action: Action);
    /// Plays the next beat of what the last action set off. `false` once it is at rest.
    fn advance(&mut self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// One of the things in the picture, numbered as the toy likes.
    Pick(usize),
    /// A value within the slider's range.
    Slide(u32),
    /// The toy's own button.
    Press,
    Undo,
}

pub(crate) struct Control {
    pub label: Message,
    pub action: Action,
    /// Where it lies on the picture. With none, it is a button under the picture.
    pub area: Option<Area>,
    pub is_enabled: bool,
    /// For a switch, whether it is on.
    pub is_on: Option<bool>,
    pub slider: Option<Slider>,
}

pub(crate) struct Slider {
    pub range: RangeInclusive<u32>,
    pub value: u32,
    /// What the value means, for a screen reader.
    pub words: Message,
    pub is_upright: bool,
    /// For each value in the range, its x or, if the slider is upright, its y.
    pub stops: Vec<f32>,
}

impl Control {
    pub fn button(label: Message, action: Action) -> Self {
        Self { label, action, area: None, is_enabled: true, is_on: None, slider: None }
    }

    /// A part of the picture to press.
    pub fn spot(label: Message, index: usize, area: Area) -> Self {
        Self { area: Some(area), ..Self::button(label, Action::Pick(index)) }
    }

    pub fn undo(is_enabled: bool) -> Self {
        Self::button(say!("Undo", "되돌리기"), Action::Undo).enabled(is_enabled)
    }

    /// A slider, and a button for a step down and a step up, for those who would rather not drag.
    pub fn slider(label: Message, area: Area, slider: Slider, [down, up]: [Message; 2]) -> Vec<Self> {
        let Slider { value, ref range, .. } = slider;
        let down = Self::button(down, Action::Slide(value.saturating_sub(1))).enabled(value > *range.start());
        let up = Self::button(up, Action::Slide(value + 1)).enabled(value < *range.end());
        vec![
            Self { area: Some(area), slider: Some(slider), ..Self::button(label, Action::Slide(value)) },
            down,
            up,
        ]
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// An input's case, as its own problem's type.
pub(crate) fn case_of<T: Case>(input: &Input) -> Option<Rc<T>> {
    (input.case.clone() as Rc<dyn Any>).downcast().ok()
}

/// What a figure's file needs.
pub(crate) mod prelude {
    pub(crate) use super::{Action, Control, Figure, Slider, Toy, WIDTH, case_of};
    pub(crate) use crate::{
        contract::Input,
        scene::{Area, Role, Route, Scene, Tone, critter, widgets::MARGIN},
        text::{Message, Text},
    };
}

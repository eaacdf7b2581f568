//! What an editor draws on: a scene that grows downward, and the controls over it.

use std::rc::Rc;

use super::{Control, ControlKind, Controls, Editor};
use crate::{
    error::Result,
    scene::{Area, Scene, widgets::MARGIN},
    text::{Lang, Message, SlotValue, Text},
};

/// Gets the text of a field or the number of a slider, and tells what it did.
pub(super) type EditAction<E> = Rc<dyn Fn(&mut E, &mut <E as Editor>::Case, &str) -> Result<Message>>;

/// The finished picture, with its controls and its hint.
pub struct EditorPage {
    pub scene: Scene,
    pub controls: Vec<Control>,
    pub hint: Message,
}

pub struct EditorSheet<E: Editor> {
    pub scene: Scene,
    /// The key of the control whose gesture is under way, if any.
    pub held: String,
    /// The bottom of what has been laid out.
    bottom: f32,
    /// Where the next tool goes, while their row has room.
    pen: Option<(f32, f32)>,
    group: Option<&'static str>,
    controls: Controls<EditAction<E>>,
}

impl<E: Editor> EditorSheet<E> {
    pub(super) fn new(width: f32, lang: Lang, held: &str) -> Self {
        let scene = Scene::new(width, lang);
        Self { scene, held: held.into(), bottom: 0.0, pen: None, group: None, controls: Controls::new(lang) }
    }

    pub(super) fn finish(mut self, hint: Message) -> (EditorPage, Controls<EditAction<E>>) {
        self.scene.height = self.bottom + 8.0;
        (EditorPage { scene: self.scene, controls: self.controls.listed().to_vec(), hint }, self.controls)
    }

    /// The width between the margins.
    pub fn room(&self) -> f32 {
        self.scene.width - 2.0 * MARGIN
    }

    /// Takes a row of the whole width.
    pub fn row(&mut self, height: f32) -> Area {
        self.pen = None;
        self.bottom += height;
        Area { x: MARGIN, y: self.bottom - height, width: self.room(), height }
    }

    /// Takes a place beside the last tool or else on a new row, with `above` left free over it.
    pub fn place(&mut self, width: f32, above: f32) -> Area {
        let fitting = self.pen.filter(|(x, _)| x + width <= self.scene.width - MARGIN + 0.5);
        let (x, y) = fitting.unwrap_or_else(|| (MARGIN, self.row(above + super::TOUCH).y + above));
        self.pen = Some((x + width + 8.0, y));
        Area { x, y, width, height: super::TOUCH }
    }

    /// The controls that `draw` adds form a group.
    pub fn group(&mut self, name: Text, draw: impl FnOnce(&mut Self)) {
        self.group = Some(name.get(self.scene.lang));
        draw(self);
        self.group = None;
    }

    pub fn control(
        &mut self,
        key: String,
        area: Area,
        label: &dyn SlotValue,
        kind: ControlKind,
        edit: impl Fn(&mut E, &mut E::Case, &str) -> Result<Message> + 'static,
    ) -> &mut Control {
        let control = self.controls.add(key, Some(area), label, kind, Rc::new(edit));
        control.group = self.group;
        control
    }

    /// Makes a part of the picture a button.
    pub fn spot(
        &mut self,
        key: String,
        area: Area,
        label: &dyn SlotValue,
        edit: impl Fn(&mut E, &mut E::Case) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.control(key, area, label, ControlKind::BUTTON, move |editor, case, _| edit(editor, case))
    }
}

impl Area {
    pub fn around(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub fn middle(&self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Cuts `width` off the left, and gives it.
    pub fn take(&mut self, width: f32) -> Self {
        let taken = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        taken
    }
}

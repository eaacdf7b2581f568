//! A scene, and the controls that lie over it.

use std::rc::Rc;

use super::Editor;
use crate::{
    error::Result,
    scene::{Area, Scene, widgets::MARGIN},
    text::{Lang, Message, Text, Value},
};

/// Gets the text of a field or the number of a slider, and tells what it did.
pub(super) type Edit<E> = Rc<dyn Fn(&mut E, &mut <E as Editor>::Case, &str) -> Result<Message>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Button { pressed: Option<bool> },
    Field { value: String, numeric: bool },
    Slider { value: u64, max: u64, step: u64, spoken: String, drag: Drag },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    /// The value rises by `rate` for each unit upward. A finger drags only by the `grip`, and scrolls elsewhere.
    Up { rate: f32, grip: Option<Area> },
    /// The value is the pointer's place, from the left edge to the right.
    Across,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub key: String,
    /// Neighbours with the same group are one Tab stop, and the arrow keys move among them.
    pub group: Option<&'static str>,
    pub area: Area,
    pub label: String,
    pub kind: Kind,
    /// The control that takes the focus after this one is pressed.
    pub then: Option<String>,
    /// The control that the Delete key presses.
    pub remover: Option<String>,
}

pub struct Page {
    pub scene: Scene,
    pub controls: Vec<Control>,
    pub hint: Message,
}

pub struct Sheet<E: Editor> {
    pub scene: Scene,
    /// The key of the control whose gesture is under way, if any.
    pub held: String,
    /// The bottom of what has been laid out.
    bottom: f32,
    /// Where the next tool goes, while their row has room.
    pen: Option<(f32, f32)>,
    group: Option<&'static str>,
    controls: Vec<Control>,
    edits: Vec<(String, Edit<E>)>,
}

impl<E: Editor> Sheet<E> {
    pub(super) fn new(width: f32, lang: Lang, held: &str) -> Self {
        let scene = Scene::new(width, lang);
        Self {
            scene,
            held: held.into(),
            bottom: 0.0,
            pen: None,
            group: None,
            controls: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub(super) fn finish(mut self, hint: Message) -> (Page, Vec<(String, Edit<E>)>) {
        self.scene.height = self.bottom + 8.0;
        (Page { scene: self.scene, controls: self.controls, hint }, self.edits)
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
        label: &dyn Value,
        kind: Kind,
        edit: impl Fn(&mut E, &mut E::Case, &str) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.edits.push((key.clone(), Rc::new(edit)));
        let label = label.show(self.scene.lang);
        self.controls.push_mut(Control {
            key,
            group: self.group,
            area,
            label,
            kind,
            then: None,
            remover: None,
        })
    }

    /// Makes a part of the picture a button.
    pub fn spot(
        &mut self,
        key: String,
        area: Area,
        label: &dyn Value,
        edit: impl Fn(&mut E, &mut E::Case) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.control(key, area, label, Kind::Button { pressed: None }, move |editor, case, _| {
            edit(editor, case)
        })
    }
}

impl Control {
    /// The key of one of several controls of a kind.
    pub fn key(kind: &str, index: u64) -> String {
        [kind, "-", &index.to_string()].concat()
    }

    pub fn pressed(&mut self, pressed: bool) -> &mut Self {
        self.kind = Kind::Button { pressed: Some(pressed) };
        self
    }

    /// Lets the Delete key press it.
    pub fn removes(&mut self) {
        self.remover = Some(self.key.clone());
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

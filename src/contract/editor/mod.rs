//! Editing an input on its picture. Nothing here knows a problem.
//!
//! A problem's [`Editor`] draws on an [`EditorSheet`]: a scene, and labelled controls that each carry an edit.
//! An edit changes a copy of the input, which must then pass the problem's own rules.

mod sheet;
mod viewport;
mod widgets;

use std::rc::Rc;

pub use super::controls::{Control, ControlKind, Controls, Drag, Slider};
use sheet::EditAction;
pub use sheet::{EditorPage, EditorSheet};
pub use viewport::Viewport;
pub use widgets::{Icon, TOUCH, whole_number};

use crate::{
    contract::{Case, Input},
    error::{Error, Result},
    text::{Lang, Message},
    value::Args,
};

/// What one problem's editor remembers besides the input: its tool, its selection, where it has panned to.
/// The input can change under it, so it must draw any input with any of its states.
pub trait Editor: Clone + Default + 'static {
    type Case: Case + Clone + PartialEq;

    /// Draws the input, and gives a sentence on how to edit it.
    fn draw(&self, case: &Rc<Self::Case>, sheet: &mut EditorSheet<Self>) -> Message;
}

/// An input that is being edited.
///
/// Edits come in gestures: a press, a drag, or typing in a field. Each value of a gesture is applied to the
/// input as it was when the gesture began, so the values passed on the way leave no trace.
pub trait Sketch {
    fn input(&self) -> &Input;
    /// Takes another input of the same problem.
    fn load(&mut self, input: Input);
    fn draw(&mut self, width: f32, lang: Lang) -> EditorPage;
    /// Starts a gesture on a control of the page that was last drawn.
    fn begin(&mut self, key: &str);
    /// Tells what happened. A refused value changes nothing.
    fn apply(&mut self, value: &str) -> Result<Message>;
    /// Ends the gesture, and unless it is `kept` takes it back.
    fn end(&mut self, kept: bool);
}

/// [`open`] for one problem's editor.
pub type Open = fn(Input) -> Box<dyn Sketch>;

pub fn open<E: Editor>(input: Input) -> Box<dyn Sketch> {
    Box::new(TypedSketch { editor: E::default(), input, controls: None, gesture: None })
}

/// The error for an edit that cannot be made, where no rule of the problem says so.
pub fn refuse(message: Message) -> Error {
    Error::new("bad-edit", message)
}

struct TypedSketch<E: Editor> {
    editor: E,
    input: Input,
    /// Those of the page that was last drawn of this input.
    controls: Option<Controls<EditAction<E>>>,
    gesture: Option<Gesture<E>>,
}

/// An edit, and what it started from.
struct Gesture<E: Editor> {
    key: String,
    edit: EditAction<E>,
    editor: E,
    input: Input,
}

impl<E: Editor> Sketch for TypedSketch<E> {
    fn input(&self) -> &Input {
        &self.input
    }

    fn load(&mut self, input: Input) {
        (self.input, self.controls, self.gesture) = (input, None, None);
    }

    fn draw(&mut self, width: f32, lang: Lang) -> EditorPage {
        let mut sheet =
            EditorSheet::new(width, lang, self.gesture.as_ref().map_or("", |gesture| &gesture.key));
        let hint = self.editor.draw(&self.input.typed(), &mut sheet);
        let (page, controls) = sheet.finish(hint);
        self.controls = Some(controls);
        page
    }

    fn begin(&mut self, key: &str) {
        self.gesture =
            self.controls.as_ref().and_then(|controls| controls.find(key)).map(|(_, edit)| Gesture {
                key: key.into(),
                edit: edit.clone(),
                editor: self.editor.clone(),
                input: self.input.clone(),
            });
    }

    fn apply(&mut self, value: &str) -> Result<Message> {
        let Some(gesture) = &self.gesture else { return Ok(Message::default()) };
        let before = gesture.input.typed::<E::Case>();
        let (mut editor, mut case) = (gesture.editor.clone(), E::Case::clone(&before));
        let said = (gesture.edit)(&mut editor, &mut case, value)?;
        self.input = if case == *before {
            gesture.input.clone()
        } else {
            self.input.problem.input(case.args().into_args())?
        };
        self.editor = editor;
        Ok(said)
    }

    fn end(&mut self, kept: bool) {
        if let Some(gesture) = self.gesture.take().filter(|_| !kept) {
            (self.editor, self.input) = (gesture.editor, gesture.input);
        }
    }
}

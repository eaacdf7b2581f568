//! The playground's picture editor: a problem's sketch, the text that it came from, and its motion.

mod document;

use std::rc::Rc;

use document::{EditedText, Rewrite};
use serde::Serialize;

use crate::{
    contract::{
        AnyCase, Problem, Tools,
        editor::{Control, Sketch},
    },
    error::Result,
    scene::{MIN_WIDTH, Scene, motion::Tween},
    text::{Lang, Message},
};

/// The editor at one width.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EditorLayout {
    /// In the scene's units.
    height: f32,
    /// CSS pixels to one of those.
    zoom: f32,
    hint: Message,
    controls: Vec<Control>,
}

pub struct Sketchpad {
    pub sketch: Box<dyn Sketch>,
    /// CSS pixels to one of the scene's units.
    pub zoom: f32,
    pub tween: Tween,
    document: EditedText,
    /// The input as the page's text box has it.
    published: Rc<dyn AnyCase>,
}

impl Sketchpad {
    pub fn new(problem: &'static Problem, text: &str, case: Option<usize>) -> Result<Self> {
        let document = EditedText::read(problem, text, case)?;
        Ok(Self {
            sketch: (Tools::find(problem.id)?.editor)(document.input().clone()),
            zoom: 1.0,
            published: document.input().case.clone(),
            document,
            tween: Tween::still(Scene::new(MIN_WIDTH, Lang::En)),
        })
    }

    /// Takes another text of the same problem.
    pub fn load(&mut self, text: &str, case: Option<usize>) -> Result<()> {
        self.document = EditedText::read(self.sketch.input().problem, text, case)?;
        self.published = self.document.input().case.clone();
        self.sketch.load(self.document.input().clone());
        Ok(())
    }

    /// The new text, if the input has been edited since it was loaded or last taken.
    pub fn take_text(&mut self) -> Option<Rewrite> {
        let input = self.sketch.input();
        let before = std::mem::replace(&mut self.published, input.case.clone());
        (!Rc::ptr_eq(&before, &input.case)).then(|| self.document.rewrite(input))
    }

    /// Lays the editor out for `width` CSS pixels, and starts a glide to it from the picture on show.
    pub fn lay_out(&mut self, width: f32, lang: Lang) -> EditorLayout {
        self.zoom = (width / MIN_WIDTH).clamp(0.1, 1.0);
        let page = self.sketch.draw((width / self.zoom).max(MIN_WIDTH), lang);
        let layout = EditorLayout {
            height: page.scene.height,
            zoom: self.zoom,
            hint: page.hint,
            controls: page.controls,
        };
        self.tween.glide_through([page.scene]);
        layout
    }
}

//! The playground's picture editor: a problem's sketch, the text that it came from, and its motion.

mod document;
mod layout;

use std::rc::Rc;

use document::{Document, Rewrite};
use layout::Layout;

use crate::{
    contract::{AnyCase, Problem, Tools, editor::Sketch},
    error::Result,
    scene::{MIN_WIDTH, Scene, motion::Tween},
    text::Lang,
};

pub(crate) struct Sketchpad {
    pub sketch: Box<dyn Sketch>,
    /// CSS pixels to one of the scene's units.
    pub zoom: f32,
    pub tween: Tween,
    document: Document,
    /// The input as the page's text box has it.
    published: Rc<dyn AnyCase>,
}

impl Sketchpad {
    pub fn new(problem: &'static Problem, text: &str, case: Option<usize>) -> Result<Self> {
        let document = Document::read(problem, text, case)?;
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
        self.document = Document::read(self.sketch.input().problem, text, case)?;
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
    pub fn lay_out(&mut self, width: f32, lang: Lang) -> Layout {
        self.zoom = (width / MIN_WIDTH).clamp(0.1, 1.0);
        let page = self.sketch.draw((width / self.zoom).max(MIN_WIDTH), lang);
        let layout = Layout::new(page.scene.height, page.hint, page.controls, self.zoom);
        self.tween.glide_through([page.scene]);
        layout
    }
}

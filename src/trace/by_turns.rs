//! A trace whose steps speak for the turns that they end, as a sheet and a GIF show it.

use std::rc::Rc;

use super::Trace;
use crate::{
    scene::Scene,
    show::{Code, Frame, Subject},
    text::{Lang, Message},
    timeline::Run,
};

pub struct ByTurns(pub Rc<Trace>);

impl Subject for ByTurns {
    fn caption(&self, runs: &[Run], step: u32) -> Message {
        self.0.summary(step).map_or_else(|| self.0.caption(runs, step), |summary| summary.caption)
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        self.0.frame(width, height, lang)
    }

    fn scene(&self, runs: &[Run], step: u32, frame: Frame) -> Scene {
        self.0.scene(runs, step, frame)
    }

    fn code(&self, step: u32) -> Option<Code> {
        let code = self.0.code(step)?;
        let deciding = self.0.summary(step).and_then(|summary| summary.line.checked_sub(1));
        Some(Code { line: deciding.filter(|&line| line < code.lines.len()).or(code.line), ..code })
    }

    fn label(&self, step: u32) -> Option<Message> {
        self.0.summary(step).map(|summary| summary.label)
    }

    fn key_steps(&self, first: u32, last: u32, count: u32) -> Option<Vec<u32>> {
        self.0.key_steps(first, last, count)
    }
}

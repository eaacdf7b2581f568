//! What frames the variables: the call stack, each shelf's heading, and the output.

use super::Painter;
use crate::{
    scene::{Role, Tone, typeset, widgets::MARGIN},
    text::{self, Text},
    trace::history::{Action, ROOT},
};

pub const STACK: f32 = 46.0;
pub const HEADING: f32 = 24.0;
pub const OUTPUT: f32 = HEADING + OUTPUT_LINE * OUTPUT_LINES as f32 + 4.0;
const OUTPUT_LINES: usize = 3;
const OUTPUT_LINE: f32 = 16.0;

impl Painter<'_> {
    /// The calls from left to right. Where they do not fit, the innermost stay.
    pub fn stack(&mut self) {
        let history = &self.recorded.history;
        let step = &history.steps[self.step];
        let depth = history.calls[step.call].depth;
        let (mut chips, mut room) = (Vec::new(), self.room);
        for call in history.stack(step.call) {
            let text = if call == ROOT {
                self.recorded.function_name(call)
            } else {
                self.recorded.signature(call, 14)
            };
            let width = (typeset::width(&text, 12.0, true) + 18.0).min(self.room - 60.0);
            let rest = if history.calls[call].depth > 1 { 56.0 } else { 0.0 };
            if width + rest > room {
                break;
            }
            room -= width + 14.0;
            chips.push((call, text, width));
        }
        let mut x = MARGIN;
        if chips.len() < depth {
            self.scene.group("callers", 0, x, 22.0);
            self.scene
                .text(20.0, 0.0, &say!("+{more}", "+{more}", more = depth - chips.len()), 12.0, Role::Muted)
                .fit(42.0);
            x += 54.0;
        }
        for (call, text, width) in chips.into_iter().rev() {
            let tone = match step.action {
                _ if call != step.call => Tone::Plain,
                Action::Threw(_) => Tone::Reject,
                _ => Tone::Chosen,
            };
            self.scene.group("call", call as u64, x, 22.0);
            if history.calls[call].depth > 1 {
                self.scene.line(&[-9.0, -4.0, -5.0, 0.0, -9.0, 4.0], Role::Muted, 1.5);
            }
            tone.outline(self.scene.rect(0.0, -12.0, width, 24.0, 12.0, tone.soft()));
            self.scene.text(width / 2.0, 0.0, &text, 12.0, Role::Ink).mono().fit(width - 12.0);
            x += width + 14.0;
        }
    }

    pub fn heading(&mut self, place: usize, top: f32, words: &dyn text::SlotValue) {
        let width = typeset::width(&words.show(self.scene.lang), 11.5, true).min(self.room - 20.0);
        self.scene.group("shelf", place as u64, MARGIN, top + 10.0);
        self.scene.text(0.0, 0.0, words, 11.5, Role::Muted).mono().start().fit(width + 1.0);
        self.scene.line(&[width + 8.0, 0.0, self.room, 0.0], Role::Line, 1.0);
    }

    pub fn output(&mut self, top: f32) {
        self.heading(usize::MAX, top, &Text("Printed", "출력"));
        let history = &self.recorded.history;
        let lines: Vec<&str> = history.printed(self.step).lines().rev().take(OUTPUT_LINES).collect();
        for (row, line) in lines.into_iter().rev().enumerate() {
            let y = HEADING + OUTPUT_LINE * row as f32 - 4.0;
            self.scene.text(0.0, y, &text::shorten(line, 120), 12.0, Role::Ink).mono().start().fit(self.room);
        }
    }
}

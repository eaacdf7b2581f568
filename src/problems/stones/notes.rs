//! The space under the river, where each approach keeps what it has found. A compact picture has none.

use super::picture::View;
use crate::{
    contract::prelude::*,
    scene::{typeset, widgets::chip_width},
    text::SlotValue,
};

/// A chip that stands for one stone.
pub struct StoneNote {
    /// Stays the same while the chip moves along its row.
    pub key: usize,
    pub stone: usize,
    pub label: Message,
    pub tone: Tone,
}

impl View<'_> {
    /// Writes the heading, and gives the middle of the first row under it.
    pub fn notes(&self, scene: &mut Scene, heading: &dyn SlotValue) -> Option<f32> {
        if scene.is_compact() {
            return None;
        }
        let (y, room) = (self.bed + 26.0, scene.width - 2.0 * MARGIN);
        scene.layer("notes");
        scene.text(MARGIN, y, heading, 11.5, Role::Muted).start().fit(room);
        Some(y + if self.is_folded() { 21.0 } else { 26.0 })
    }

    /// Starts a note's group at (x, y). A new one flies in from its stone.
    pub fn place_note(&self, scene: &mut Scene, note: &StoneNote, x: f32, y: f32) {
        let origin = (self.x(note.stone), self.level(self.river.stone(note.stone)) + 12.0);
        scene.group("note", note.key as u64, x, y).origin = Some(origin);
    }

    /// A row of `count` notes. If they do not all fit, it shows the `pinned` one and the last few.
    pub fn shelf(
        &self,
        scene: &mut Scene,
        y: f32,
        count: usize,
        pinned: usize,
        note: &dyn Fn(usize) -> StoneNote,
    ) {
        const GAP: f32 = 20.0;
        let Some(last) = count.checked_sub(1) else { return };
        let label = typeset::width(note(last).label.get(scene.lang), 10.0, false);
        let pitch = chip_width(self.river.tallest.into()).max(label).max(32.0) + 5.0;
        let capacity = (((scene.width - 2.0 * MARGIN - GAP) / pitch) as usize).max(2);
        let tail = (count + 1).saturating_sub(capacity).max(1);
        let first = pinned.min(tail - 1);
        let mut x = MARGIN + pitch / 2.0;
        for at in [first].into_iter().chain(tail..count) {
            if at == tail && first + 1 < tail {
                scene.group("more notes", 0, x - pitch / 2.0 + GAP / 2.0, y);
                scene.dots(0.0, 0.0);
                x += GAP;
            }
            let note = note(at);
            self.place_note(scene, &note, x, y);
            scene.chip(&self.river.stone(note.stone), pitch - 5.0, 23.0, note.tone);
            scene.text(0.0, 20.0, &note.label, 10.0, Role::Muted);
            x += pitch;
        }
    }
}

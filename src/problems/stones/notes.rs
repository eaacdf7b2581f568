//! The row under the river, where an approach keeps what it has found. A compact picture has none.

use super::picture::View;
use crate::{
    contract::prelude::*,
    scene::kit::{Axis, Room, Row, cell_width},
    text::SlotValue,
};

impl View<'_> {
    /// As wide as a stone where the numbers allow, so that a window's note lies under its middle.
    pub fn note_pitch(&self) -> f32 {
        self.row.axis.pitch.max(cell_width(self.river.tallest.to_string().len()))
    }

    /// The left end and the length of a centred row of `count` notes, as far as the picture has room.
    pub fn note_span(&self, scene: &Scene, count: usize) -> (f32, f32) {
        let length = (self.note_pitch() * count as f32).min(scene.width - 2.0 * MARGIN);
        ((scene.width - length) / 2.0, length)
    }

    /// The room for a row that grows to `count` notes.
    pub fn note_room(&self, scene: &Scene, count: usize) -> Room {
        let ((left, length), pitch) = (self.note_span(scene, count), self.note_pitch());
        Room::new(left, length, pitch..=pitch).packed()
    }

    /// A line of small print, under the bracket's words. Gives its y.
    pub fn legend(&self, scene: &mut Scene, words: &dyn SlotValue) -> Option<f32> {
        if scene.is_compact() {
            return None;
        }
        // An overview leaves less room.
        let (y, width) = (self.foot() + if self.row.axis.is_whole() { 48.0 } else { 38.0 }, scene.width);
        scene.layer("notes");
        scene.text(width / 2.0, y, words, 11.5, Role::Muted).fit(width - 2.0 * MARGIN);
        Some(y)
    }

    /// Writes the heading, and gives the row under it.
    pub fn notes(&self, scene: &mut Scene, key: &str, axis: &Axis, heading: &dyn SlotValue) -> Option<Row> {
        Some(axis.row(key, self.legend(scene, heading)? + 27.0, 24.0))
    }

    /// Where a note about this stone flies in from.
    pub fn note_origin(&self, index: usize) -> Option<(f32, f32)> {
        Some((self.row.x(index), self.level(self.river.stone(index)) + 12.0))
    }
}

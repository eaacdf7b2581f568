//! The row under the river, where an approach keeps what it has found. A compact picture has none.

use super::picture::View;
use crate::{
    contract::prelude::*,
    scene::{
        kit::{Axis, Room, Row, cell_width},
        typeset,
    },
    text::SlotValue,
};

impl View<'_> {
    /// The room for a centred row of `count` notes, each as wide as a stone where the numbers allow.
    pub fn note_room(&self, scene: &Scene, count: usize) -> Room {
        let pitch = self.row.axis.pitch.max(cell_width(self.river.tallest.to_string().len()));
        let length = (pitch * count as f32).min(scene.width - 2.0 * MARGIN);
        Room::new((scene.width - length) / 2.0, length, pitch..=pitch).packed()
    }

    /// Gives the row, `drop` under the river, and writes its name beneath, as near to `x` as fits.
    pub fn notes(
        &self,
        scene: &mut Scene,
        key: &str,
        axis: &Axis,
        (x, drop): (f32, f32),
        name: &dyn SlotValue,
    ) -> Option<Row> {
        if scene.is_compact() {
            return None;
        }
        let (row, width) = (axis.row(key, self.foot() + drop, 24.0), scene.width);
        let half = (typeset::width(&name.show(scene.lang), 11.5, false) / 2.0 + MARGIN).min(width / 2.0);
        scene.group(&format!("{key} name"), 0, x.clamp(half, width - half), 0.0);
        scene.text(0.0, row.bottom() + 14.0, name, 11.5, Role::Muted).fit(width - 2.0 * MARGIN);
        Some(row)
    }

    /// Where a note about this stone flies in from.
    pub fn note_origin(&self, index: usize) -> Option<(f32, f32)> {
        Some((self.row.x(index), self.level(self.river.stone(index)) + 12.0))
    }
}

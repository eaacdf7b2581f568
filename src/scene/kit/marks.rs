//! What marks a run of items in a row: a bracket under them, or a tint behind them.

use std::ops::RangeInclusive;

use super::{Index, Row};
use crate::{
    scene::{Role, Scene, Tone, typeset, widgets::MARGIN},
    text::SlotValue,
};

impl<I: Index> Row<I> {
    /// A bracket whose tips are at `y`, with a few words under it.
    pub fn range(
        &self,
        scene: &mut Scene,
        items: RangeInclusive<I>,
        y: f32,
        words: &dyn SlotValue,
        tone: Tone,
    ) {
        let (left, right) = self.axis.edges(items);
        let (x, reach) = ((left + right) / 2.0, (right - left) / 2.0 - 2.0);
        self.part(scene, "range", 0, (x, y));
        scene.line(&[-reach, 0.0, -reach, 5.0, reach, 5.0, reach, 0.0], tone.strong(), 2.0);
        let (words, room) = (words.show(scene.lang), scene.width - 2.0 * MARGIN);
        // The words move aside where the picture's edge would cut them.
        let half = typeset::width(&words, 11.5, true).min(room) / 2.0;
        let shift = x.max(half + 2.0).min(scene.width - half - 2.0) - x;
        scene.text(shift, 15.0, &words, 11.5, Role::Ink).fit(room);
    }

    /// A tint behind a run of items. Draw it before them.
    pub fn tint(&self, scene: &mut Scene, items: RangeInclusive<I>, tone: Tone) {
        let (left, right) = self.axis.edges(items);
        self.part(scene, "tint", 0, (left, self.top()));
        scene.rect(0.0, -3.0, right - left, self.height + 6.0, 9.0, tone.soft()).alpha(0.7);
    }
}

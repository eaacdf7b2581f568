//! What stands under a row: a pointer at one item, or a bracket along several.

use std::ops::RangeInclusive;

use super::{Index, Row};
use crate::{
    scene::{Role, Scene, Shape, Tone, typeset, widgets::MARGIN},
    text::SlotValue,
};

impl<I: Index> Row<I> {
    /// Each name points at its item. The names that share a place share one pointer.
    pub fn point(&self, scene: &mut Scene, aims: &[(I, &str)], ink: Role) {
        for (place, &(item, first)) in aims.iter().enumerate() {
            let x = self.x(item);
            let distances = aims.iter().map(|aim| (self.x(aim.0) - x).abs());
            if distances.clone().position(|distance| distance == 0.0) != Some(place) {
                continue;
            }
            let names: Vec<&str> = aims.iter().filter(|aim| self.x(aim.0) == x).map(|aim| aim.1).collect();
            let room = distances.filter(|&distance| distance > 0.0).fold(120.0, f32::min) - 2.0;
            self.part(scene, &format!("pointer {first}"), 0, (x, self.bottom()));
            scene.pointer(0.0, 3.0, -5.0, ink);
            label(scene, x, 16.0, &names.join(","), room, ink).mono().bold();
        }
    }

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
        label(scene, x, 15.0, &words, room, Role::Ink);
    }

    /// A tint behind a run of items. Draw it before them.
    pub fn tint(&self, scene: &mut Scene, items: RangeInclusive<I>, tone: Tone) {
        let (left, right) = self.axis.edges(items);
        self.part(scene, "tint", 0, (left, self.top()));
        scene.rect(0.0, -3.0, right - left, self.height + 6.0, 9.0, tone.soft()).alpha(0.7);
    }
}

/// Words under a group that stands at `x`, moved aside where the picture's edge would cut them.
fn label<'a>(scene: &'a mut Scene, x: f32, y: f32, words: &str, room: f32, ink: Role) -> &'a mut Shape {
    let half = typeset::width(words, 11.5, true).min(room) / 2.0;
    let shift = x.max(half + 2.0).min(scene.width - half - 2.0) - x;
    scene.text(shift, y, &words, 11.5, ink).fit(room)
}

//! Cells from left to right.

use super::{Axis, Cell, Index, cell::GAP};
use crate::{
    scene::{Role, Scene},
    text::SlotValue,
};

#[derive(Clone)]
pub struct Row<I = usize> {
    /// Keeps its groups apart from every other row's.
    pub key: String,
    pub axis: Axis<I>,
    /// The middle of its cells.
    pub y: f32,
    pub height: f32,
}

impl<I: Index> Axis<I> {
    pub fn row(&self, key: &str, y: f32, height: f32) -> Row<I> {
        Row { key: key.into(), axis: self.clone(), y, height }
    }
}

impl<I: Index> Row<I> {
    pub fn x(&self, item: I) -> f32 {
        self.axis.at(item)
    }

    pub fn top(&self) -> f32 {
        self.y - self.height / 2.0
    }

    pub fn bottom(&self) -> f32 {
        self.y + self.height / 2.0
    }

    /// A cell's width and height.
    pub fn size(&self) -> (f32, f32) {
        (self.axis.pitch - GAP, self.height)
    }

    /// The same, for a row of a grid that has only so many items.
    pub fn until(mut self, length: I) -> Self {
        self.axis.truncate(length);
        self
    }

    /// Starts a group for one of the row's other parts.
    pub(super) fn part(&self, scene: &mut Scene, part: &str, index: u64, (x, y): (f32, f32)) {
        scene.group(&format!("{} {part}", self.key), index, x, y);
    }

    /// Its cells, and dots for those out of view.
    pub fn draw(&self, scene: &mut Scene, cell: &dyn Fn(I) -> Cell) {
        for item in self.axis.items() {
            cell(item).place(scene, (&self.key, item.widen()), (self.x(item), self.y), self.size());
        }
        self.draw_gaps(scene);
    }

    /// The same with scenery of the caller's, which `draw` lays around the origin of each item's group.
    pub fn draw_with(&self, scene: &mut Scene, draw: &mut dyn FnMut(&mut Scene, I)) {
        for item in self.axis.items() {
            scene.group(&self.key, item.widen(), self.x(item), self.y);
            draw(scene, item);
        }
        self.draw_gaps(scene);
    }

    pub fn draw_gaps(&self, scene: &mut Scene) {
        for (key, x) in self.axis.gaps() {
            self.part(scene, "gap", key, (x, self.y));
            scene.dots(0.0, 0.0);
        }
    }

    /// What it is, in a room of `width` to its left.
    pub fn name(&self, scene: &mut Scene, name: &dyn SlotValue, width: f32) {
        let aside = if self.axis.view().start.widen() > 0 { 17.0 } else { 4.0 };
        self.part(scene, "name", 0, (self.axis.start() - aside, self.y));
        scene.text(0.0, 0.0, name, 11.5, Role::Muted).end().fit(width - aside);
    }

    /// Each item's place, at `y`. It is small, grey and has no box, so that it is not taken for a value.
    pub fn number(&self, scene: &mut Scene, y: f32, place: &dyn Fn(I) -> String) {
        for item in self.axis.items() {
            self.part(scene, "place", item.widen(), (self.x(item), y));
            scene.text(0.0, 0.0, &place(item), 10.0, Role::Muted).fit(self.axis.pitch - 1.0);
        }
    }
}

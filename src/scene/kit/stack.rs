//! Places from the bottom up.

use super::{Axis, Room};
use crate::scene::{Area, Role, Scene};

pub struct Stack {
    key: String,
    pub axis: Axis,
    pub area: Area,
}

impl Stack {
    /// The topmost of `count` items that fit in `area`, `pitch` apart.
    pub fn new(key: &str, area: Area, pitch: f32, count: usize) -> Self {
        let room = Room::new(area.y + area.height, -area.height, pitch..=pitch).packed();
        Self { key: key.into(), axis: room.run(count, count.saturating_sub(room.capacity())..count), area }
    }

    /// An item's middle.
    pub fn at(&self, item: usize) -> (f32, f32) {
        (self.area.x + self.area.width / 2.0, self.axis.at(item))
    }

    /// How many items lie below the view.
    pub fn buried(&self) -> usize {
        self.axis.view().start
    }

    /// Its walls, open at the top.
    pub fn draw_walls(&self, scene: &mut Scene) {
        let Area { x, y, width, height } = self.area;
        scene.group(&format!("{} walls", self.key), 0, x, y);
        scene.line(&[0.0, 0.0, 0.0, height + 1.0, width, height + 1.0, width, 0.0], Role::StoneEdge, 1.5);
        if self.buried() > 0 {
            scene.dots(width / 2.0, height + 7.0);
        }
    }
}

//! A row that items join at one end and leave at the other.

use std::ops::RangeInclusive;

use super::{Index, Row};
use crate::{
    scene::{Role, Scene},
    text::Text,
};

impl<I: Index> Row<I> {
    /// Two rails along a run of items, open at both ends.
    pub fn rails_along(&self, scene: &mut Scene, items: RangeInclusive<I>) {
        let (left, right) = self.axis.edges(items);
        self.lay_rails(scene, left, right - left);
    }

    fn lay_rails(&self, scene: &mut Scene, left: f32, length: f32) {
        self.part(scene, "rails", 0, (left, self.y));
        for y in [-self.reach(), self.reach()] {
            scene.line(&[0.0, y, length, y], Role::StoneEdge, 1.5);
        }
    }

    /// From the row's middle to a rail.
    fn reach(&self) -> f32 {
        self.height / 2.0 + 3.0
    }

    /// Rails of `length`, with the front and the back named under them.
    pub fn rails(&self, scene: &mut Scene, length: f32, [front, back]: [Text; 2]) {
        self.lay_rails(scene, self.axis.start(), length);
        scene.text(0.0, self.reach() + 9.0, &front, 10.0, Role::Muted).start();
        scene.text(length, self.reach() + 9.0, &back, 10.0, Role::Muted).end();
    }
}

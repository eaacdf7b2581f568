//! A row that items join at one end and leave at the other.

use super::{Index, Row};
use crate::{
    scene::{Role, Scene},
    text::Text,
};

impl<I: Index> Row<I> {
    /// Two rails of `length` along the row, open at both ends.
    pub fn bare_rails(&self, scene: &mut Scene, length: f32) {
        self.part(scene, "rails", 0, (self.axis.start(), self.y));
        for y in [-self.reach(), self.reach()] {
            scene.line(&[0.0, y, length, y], Role::StoneEdge, 1.5);
        }
    }

    /// From the row's middle to a rail.
    fn reach(&self) -> f32 {
        self.height / 2.0 + 3.0
    }

    /// The rails, with the front and the back named under them.
    pub fn rails(&self, scene: &mut Scene, length: f32, [front, back]: [Text; 2]) {
        self.bare_rails(scene, length);
        scene.text(0.0, self.reach() + 9.0, &front, 10.0, Role::Muted).start();
        scene.text(length, self.reach() + 9.0, &back, 10.0, Role::Muted).end();
    }
}

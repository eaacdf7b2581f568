//! A row that items join at one end and leave at the other.

use super::{Index, Row};
use crate::{
    scene::{Role, Scene},
    text::Text,
};

impl<I: Index> Row<I> {
    /// Two rails of `length` along the row, open at both ends, with the front and the back named under them.
    pub fn rails(&self, scene: &mut Scene, length: f32, [front, back]: [Text; 2]) {
        let reach = self.height / 2.0 + 3.0;
        self.part(scene, "rails", 0, (self.axis.start(), self.y));
        for y in [-reach, reach] {
            scene.line(&[0.0, y, length, y], Role::StoneEdge, 1.5);
        }
        scene.text(0.0, reach + 9.0, &front, 10.0, Role::Muted).start();
        scene.text(length, reach + 9.0, &back, 10.0, Role::Muted).end();
    }
}

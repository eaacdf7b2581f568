//! A friend at the river: on a bank, on a stone, in the air, or stuck before a gap.

use std::ops::Range;

use super::picture::{SKY, View};
use crate::contract::prelude::*;

/// Where a friend's feet are.
type Feet = (f32, f32);

impl View<'_> {
    /// On the near or the far bank, once `crossed` friends have raised the water.
    pub fn on_bank(&self, scene: &Scene, far: bool, crossed: u32) -> Feet {
        let near = (MARGIN + self.row.axis.start()) / 2.0 - 1.0;
        (if far { scene.width - near } else { near }, self.bank_top(crossed))
    }

    pub fn on_stone(&self, index: usize, number: u32) -> Feet {
        (self.row.x(index), self.level(number).min(self.row.top()))
    }

    /// On the stone before `gap`, whose number `number` gives, or else on the near bank.
    pub fn before(
        &self,
        scene: &Scene,
        gap: &Range<usize>,
        crossed: u32,
        number: &dyn Fn(usize) -> u32,
    ) -> Feet {
        let footing = gap.start.checked_sub(1);
        footing.map_or(self.on_bank(scene, false, crossed), |index| self.on_stone(index, number(index)))
    }

    /// Friend `number`, from 1. The belly is bare, or its number would be taken for the stone's.
    pub fn friend(&self, scene: &mut Scene, number: u64, (x, y): Feet) {
        let group = scene.group("friend", number, x, y - 14.0);
        (group.route, group.scale) = (Route::Hop, 0.92);
        critter::draw_unnumbered(scene, number);
    }

    /// The bracket under the sunk stones that a friend has met in a row.
    pub fn measure(&self, scene: &mut Scene, gap: &Range<usize>) {
        let (words, tone) = match gap.len() {
            0 => return,
            sunk if sunk < self.river.case.k => {
                (Text("Jumping {sunk:stone|stones}", "{sunk}칸 넘는 중"), Tone::Look)
            }
            _ => (Text("{sunk} sunk: too far to jump", "{sunk}칸 잠김: 못 건넘"), Tone::Reject),
        };
        self.bracket(scene, gap, &fill!(words, sunk = gap.len()), tone);
    }

    /// A friend who has come to `feet`, and then to the sunk stones of `gap`, in the water after `crossed` friends.
    pub fn traveller(&self, scene: &mut Scene, number: u64, feet: Feet, gap: &Range<usize>, crossed: u32) {
        if gap.is_empty() {
            return self.friend(scene, number, feet);
        }
        let x = self.row.x(gap.end - 1);
        if gap.len() < self.river.case.k {
            let (from, y) = (feet.0 - 4.0, feet.1 - 12.0);
            scene.layer("trail");
            let trail = [from, feet.1 - 3.0, from + 2.0, y - 14.0, x - 15.0, y - 14.0];
            scene.path("MQ", &trail, Role::None).stroke(Role::Look, 1.6);
            return self.friend(scene, number, (x, y));
        }
        // The longest jump ends in the water.
        let (from, splash) = ((feet.0 + 13.0, feet.1 - 22.0), self.flood(crossed) - 9.0);
        let bend = (x - (x - from.0) / 4.0, (from.1.min(splash) - 26.0).max(SKY + 2.0));
        scene.layer("jump");
        scene.arrow(from, bend, (x, splash - 8.0), Role::Reject, 1.6);
        scene.cross(x, splash, 4.5, Role::Reject);
        self.friend(scene, number, feet);
    }
}

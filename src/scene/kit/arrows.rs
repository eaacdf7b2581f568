//! Arrows that arch from one item of a row to another.

use super::{Index, Row};
use crate::scene::{Role, Scene};

impl<I: Index> Row<I> {
    /// An arrow, keyed by the item that it leaves, that starts and ends at `base` and rises less than `headroom`.
    /// Longer ones arch higher, so one that spans another does not cross it. Gives its highest point.
    pub fn arrow(
        &self,
        scene: &mut Scene,
        (from, to): (I, I),
        (base, headroom): (f32, f32),
        ink: Role,
        width: f32,
    ) -> (f32, f32) {
        let inset = 3.0_f32.copysign(self.x(to) - self.x(from));
        let (start, end) = (self.x(from) + inset, self.x(to) - inset);
        let (middle, span) = ((start + end) / 2.0, (end - start).abs());
        let rise = headroom * (span + 12.0) / (span + 90.0);
        self.part(scene, "arrow", from.widen(), (0.0, 0.0));
        scene.arrow((start, base), (middle, base - 2.0 * rise), (end, base), ink, width);
        scene.circle(start, base, 2.2, ink);
        (middle, base - rise)
    }
}

//! Arrows that arch from one item of a row to another.

use super::{Index, Row};
use crate::scene::{Role, Scene};

/// An arrow's head is this tall, and its arch stands on top of it.
const HEAD: f32 = 6.0;
/// An arrow leaves and lands this far from an item's middle, so that one can land where the next leaves.
const INSET: f32 = 4.0;

impl<I: Index> Row<I> {
    /// An arrow, keyed by the item that it leaves, that starts and ends at `base` and rises less than `headroom`.
    /// One that spans another does not cross it, even where they share an end. Gives its highest point.
    pub fn arrow(
        &self,
        scene: &mut Scene,
        (from, to): (I, I),
        (base, headroom): (f32, f32),
        ink: Role,
        width: f32,
    ) -> (f32, f32) {
        let x =
            |item: I| self.x(item).max(self.axis.start() - 2.0 * INSET).min(self.axis.end() + 2.0 * INSET);
        let inset = INSET.copysign(x(to) - x(from));
        let (start, end, foot) = (x(from) + inset, x(to) - inset, base - HEAD);
        // Arches that rise by the root of their span all set out alike, and the longer one then stays above.
        let share = ((end - start).abs() / self.axis.length().max(1.0)).min(1.0).sqrt();
        let (middle, top) = ((start + end) / 2.0, foot - (headroom - HEAD) * share);
        self.part(scene, "arrow", from.widen(), (0.0, 0.0));
        let arch = [start, base - 1.0, start, foot, start, top, middle, top, end, top, end, foot];
        scene.path("MLQQ", &arch, Role::None).stroke(ink, width);
        scene.path("MLLZ", &[end, base, end - 3.4, foot, end + 3.4, foot], ink).stroke(ink, 1.0);
        (middle, top)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        scene::{Role, Scene, kit::Room},
        text::Lang,
    };

    /// Points along both halves of an arrow's arch, from left to right.
    fn arch(from: usize, to: usize) -> Vec<(f32, f32)> {
        let mut scene = Scene::new(340.0, Lang::En);
        let row = Room::new(20.0, 300.0, 30.0..=30.0).page(10, 0).row("row", 120.0, 20.0);
        row.arrow(&mut scene, (from, to), (100.0, 50.0), Role::Ink, 1.0);
        let points = &scene.groups[0].shapes[0].points;
        let at = |curve: &[f32], t: f32| {
            (1.0 - t) * (1.0 - t) * curve[0] + 2.0 * t * (1.0 - t) * curve[2] + t * t * curve[4]
        };
        let halves =
            [2, 6].into_iter().flat_map(|first| (0..=200).map(move |step| (first, step as f32 / 200.0)));
        halves.map(|(first, t)| (at(&points[first..], t), at(&points[first + 1..], t))).collect()
    }

    #[test]
    fn an_arrow_stays_above_those_that_it_spans() {
        for (from, to) in (0..9).flat_map(|from| (from + 1..10).map(move |to| (from, to))) {
            let outer = arch(0, 9);
            for (x, y) in arch(from, to) {
                let above = outer[outer.partition_point(|point| point.0 < x).min(outer.len() - 1)].1;
                assert!(above <= y + 0.5 && above >= 50.0, "{from} to {to} at {x}");
            }
        }
    }
}

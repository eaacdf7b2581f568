//! Named pointers under a row.

use super::{Index, Row};
use crate::scene::{Role, Scene, typeset};

const SIZE: f32 = 11.5;
const GAP: f32 = 7.0;

/// The middles of labels that each want to stand at an x, in order, moved apart and kept within `room`.
pub fn keep_apart(labels: &[(f32, f32)], (left, right): (f32, f32)) -> Vec<f32> {
    let mut xs: Vec<f32> = labels.iter().map(|(x, _)| *x).collect();
    for place in 1..xs.len() {
        let wanted = (labels[place - 1].1 + labels[place].1) / 2.0 + GAP;
        xs[place - 1] -= (wanted - (xs[place] - xs[place - 1])).max(0.0) / 2.0;
    }
    let mut edge = left;
    for (x, (_, width)) in xs.iter_mut().zip(labels) {
        *x = x.max(edge + width / 2.0);
        edge = *x + width / 2.0 + GAP;
    }
    edge = right;
    for (x, (_, width)) in xs.iter_mut().zip(labels).rev() {
        *x = x.min(edge - width / 2.0);
        edge = *x - width / 2.0 - GAP;
    }
    xs
}

impl<I: Index> Row<I> {
    /// Each name points at its item. The names that share a place share one pointer.
    pub fn aim(&self, scene: &mut Scene, aims: &[(I, &str)], ink: Role) {
        let mut aims: Vec<(f32, &str)> = aims.iter().map(|&(item, name)| (self.x(item), name)).collect();
        aims.sort_by(|one, other| one.0.total_cmp(&other.0));
        let pointers: Vec<&[(f32, &str)]> = aims.chunk_by(|one, other| one.0 == other.0).collect();
        let words = |names: &[(f32, &str)]| names.iter().map(|aim| aim.1).collect::<Vec<_>>().join(",");
        let widest = (scene.width / pointers.len() as f32 - GAP).min(120.0);
        let label =
            |names: &&[(f32, &str)]| (names[0].0, typeset::width(&words(names), SIZE, true).min(widest));
        let labels: Vec<(f32, f32)> = pointers.iter().map(label).collect();
        let xs = keep_apart(&labels, (2.0, scene.width - 2.0));
        for ((names, (tip, width)), x) in pointers.into_iter().zip(labels).zip(xs) {
            self.part(scene, &format!("pointer {}", names[0].1), 0, (tip, self.bottom()));
            scene.pointer(0.0, 3.0, -5.0, ink);
            scene.text(x - tip, 16.0, &words(names), SIZE, ink).mono().bold().fit(width + 0.5);
        }
    }
}

#[test]
fn labels_make_way_for_each_other_and_for_the_edges() {
    assert_eq!(keep_apart(&[(50.0, 20.0), (150.0, 20.0)], (0.0, 200.0)), [50.0, 150.0]);
    assert_eq!(keep_apart(&[(100.0, 33.0), (100.0, 33.0)], (0.0, 200.0)), [80.0, 120.0]);
    assert_eq!(keep_apart(&[(190.0, 20.0), (200.0, 20.0)], (0.0, 200.0)), [163.0, 190.0]);
}

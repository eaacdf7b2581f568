//! Nodes in levels, each centred over its children.

use crate::scene::{Role, Scene};

/// The space between two neighbours.
const GAP: f32 = 5.0;

/// A node comes after its parent and its elder siblings. The first is the root.
#[derive(Default)]
pub struct Tree {
    parents: Vec<usize>,
    widths: Vec<f32>,
}

impl Tree {
    /// Gives the new node's number.
    pub fn add(&mut self, parent: usize, width: f32) -> usize {
        self.parents.push(parent);
        self.widths.push(width + GAP);
        self.parents.len() - 1
    }

    /// For each node, the width of its children together.
    fn broods(&self) -> Vec<f32> {
        let mut broods = vec![0.0_f32; self.parents.len()];
        for node in (1..broods.len()).rev() {
            broods[self.parents[node]] += broods[node].max(self.widths[node]);
        }
        broods
    }

    pub fn width(&self) -> f32 {
        self.widths.first().map_or(0.0, |root| root.max(self.broods()[0]))
    }

    /// Each node's middle, with the tree spread over `width` around the root's and its levels `pitch` apart.
    pub fn places(&self, (x, y): (f32, f32), width: f32, pitch: f32) -> Vec<(f32, f32)> {
        let (broods, stretch) = (self.broods(), width / self.width().max(1.0));
        let (mut places, mut free) = (vec![(0.0, y); broods.len()], vec![0.0; broods.len()]);
        for (node, &parent) in self.parents.iter().enumerate() {
            if node > 0 {
                let own = broods[node].max(self.widths[node]);
                places[node] = (free[parent] + own / 2.0, places[parent].1 + pitch);
                free[parent] += own;
            }
            free[node] = places[node].0 - broods[node] / 2.0;
        }
        places.into_iter().map(|place| (x + place.0 * stretch, place.1)).collect()
    }

    /// A line from under one node to the top of another, in a group that stands at the lower one.
    pub fn branch(scene: &mut Scene, key: (&str, u64), [from, to]: [(f32, f32); 2], height: f32, ink: Role) {
        let (x, y, reach) = (from.0 - to.0, from.1 - to.1, height / 2.0);
        scene.group(key.0, key.1, to.0, to.1);
        scene.line(&[x, y + reach, 0.0, -reach], ink, if ink == Role::Line { 1.4 } else { 2.2 });
    }
}

#[test]
fn a_parent_stands_over_its_children_and_cousins_keep_apart() {
    let mut tree = Tree::default();
    for parent in [0, 0, 0, 1, 1, 2] {
        tree.add(parent, 15.0);
    }
    let expected = [(100.0, 0.0), (90.0, 9.0), (120.0, 9.0), (80.0, 18.0), (100.0, 18.0), (120.0, 18.0)];
    assert_eq!(tree.places((100.0, 0.0), tree.width(), 9.0), expected);
}

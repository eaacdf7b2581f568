//! A recursion's calls so far, with the path to the running one lit, and the rest folded until it fits.

use std::collections::{BTreeMap, VecDeque};

use super::{Painter, shapes::CallTree, slots::NAME};
use crate::scene::{Area, Role, Tone, kit::Tree, typeset};

const NODE: f32 = 23.0;
const LEVEL: f32 = 39.0;
/// Keeps the leaves apart from what follows.
const UNDER: f32 = 12.0;
const MOST_LEVELS: usize = 6;
const MOST_NODES: usize = 48;
/// The width of the count that stands for calls that are folded away.
const FOLD: f32 = 20.0;

/// The first level is the code outside, where that calls more than once.
fn root(tree: &CallTree) -> usize {
    usize::from(tree.nodes[0].children.len() == 1)
}

fn levels(tree: &CallTree) -> usize {
    (tree.depth + 1 - root(tree)).min(MOST_LEVELS)
}

pub fn height(tree: &CallTree) -> f32 {
    NAME + 6.0 + NODE + LEVEL * (levels(tree) - 1) as f32 + UNDER
}

/// Some of the nodes, each with its width. The first is the highest.
struct View<'a> {
    tree: &'a CallTree,
    widths: BTreeMap<usize, f32>,
    /// The nodes before this one count.
    begun: usize,
}

impl View<'_> {
    fn children(&self, node: usize) -> &[usize] {
        let children = &self.tree.nodes[node].children;
        &children[..children.partition_point(|&child| child < self.begun)]
    }

    fn is_lowest(&self, node: usize) -> bool {
        let top = self.widths.keys().next().map_or(0, |&top| self.tree.nodes[top].depth);
        self.tree.nodes[node].depth + 1 >= top + levels(self.tree)
    }

    /// The tree, and for each of its places the node, or the node and how many of its children are folded.
    fn lay_out(&self) -> (Tree, Vec<(usize, usize)>) {
        let (mut tree, mut places) = (Tree::default(), Vec::new());
        for (&node, &width) in &self.widths {
            let parent = places.iter().position(|&place| place == (self.tree.nodes[node].parent, 0));
            let own = tree.add(parent.unwrap_or(0), width);
            places.push((node, 0));
            let shown =
                self.widths.keys().filter(|&&other| other != node && self.tree.nodes[other].parent == node);
            let folded = self.children(node).len() - shown.count();
            if folded > 0 && !self.is_lowest(node) {
                tree.add(own, FOLD.max(typeset::width(&format!("+{folded}"), 10.5, false)));
                places.push((node, folded));
            }
        }
        (tree, places)
    }
}

impl Painter<'_> {
    /// A call's label, and what it has returned by `step`.
    fn words(&self, tree: &CallTree, node: usize, step: usize) -> String {
        let label = tree.label(self.recorded, node);
        tree.result(self.recorded, node, step).map_or(label.clone(), |result| format!("{label}→{result}"))
    }

    /// The whole tree if it fits, so that no node moves. Or else the path to `focus`, and the calls nearest to it.
    fn view<'a>(&self, tree: &'a CallTree, focus: usize, room: f32) -> View<'a> {
        let width = |node: usize| {
            (typeset::width(&self.words(tree, node, usize::MAX), 11.5, true) + 10.0).clamp(NODE, room / 2.0)
        };
        if tree.nodes.len() <= MOST_NODES && tree.depth - root(tree) < MOST_LEVELS {
            let widths = (root(tree)..tree.nodes.len()).map(|node| (node, width(node))).collect();
            let whole = View { tree, widths, begun: tree.nodes.len() };
            if whole.lay_out().0.width() <= room {
                return whole;
            }
        }
        let upwards =
            std::iter::successors(Some(focus), |&node| (node > root(tree)).then(|| tree.nodes[node].parent));
        let mut open: VecDeque<usize> = upwards.take(levels(tree)).collect();
        let widths = open.iter().map(|&node| (node, width(node))).collect();
        let mut view = View { tree, widths, begun: tree.begun(self.recorded, self.step).max(focus + 1) };
        while let Some(parent) = open.pop_front().filter(|_| view.widths.len() < MOST_NODES) {
            let children = if view.is_lowest(parent) { &[] } else { view.children(parent) };
            let latest = children.iter().rev().find(|child| !view.widths.contains_key(child));
            let Some(&child) = latest else { continue };
            view.widths.insert(child, width(child));
            if view.lay_out().0.width() <= room {
                open.extend([parent, child]);
            } else {
                view.widths.remove(&child);
            }
        }
        view
    }

    pub fn call_tree(&mut self, tree: &CallTree, area: Area) {
        let (recorded, step) = (self.recorded, self.step);
        let (running, begun) = (tree.running(recorded, step), tree.begun(recorded, step));
        let name = recorded.function_name(tree.nodes[1].call);
        let title = if tree.choices.is_some() {
            format!("{name}()")
        } else {
            format!("{name}({})", tree.parameters.join(", "))
        };
        let harvest =
            tree.harvest.clone().map(|name| (Tone::Done, say!("changed {name}", "{name} 갱신", name)));
        let legend = [(Tone::Look, say!("now", "현재")), (Tone::Chosen, say!("path", "경로"))]
            .into_iter()
            .chain(harvest);
        let legend: Vec<_> = legend.map(|(tone, words)| (tone, words.get(self.scene.lang).into())).collect();
        self.title("tree", area, &title, &legend);
        if begun == 1 {
            return;
        }
        let latest = tree.nodes[0].children.iter().rfind(|&&top| top < begun).copied();
        let view = self.view(tree, if running > 0 { running } else { latest.unwrap_or(1) }, area.width);
        let (shape, nodes) = view.lay_out();
        let top = (area.x + area.width / 2.0, area.y + NAME + 6.0 + NODE / 2.0);
        let places = shape.places(top, (shape.width() * 1.4).min(area.width), LEVEL);
        let path: Vec<usize> = std::iter::successors(Some(running), |&node| Some(tree.nodes[node].parent))
            .take_while(|&node| node > 0)
            .take(MOST_LEVELS)
            .collect();
        let place_of = |node: usize| nodes.iter().position(|&other| other == (node, 0)).map(|at| places[at]);
        for (&(node, folded), &(x, y)) in nodes.iter().zip(&places).filter(|((node, _), _)| *node < begun) {
            let is_lit = folded == 0 && path.contains(&node);
            let parent =
                if folded > 0 { Some(node) } else { (node > nodes[0].0).then(|| tree.nodes[node].parent) };
            if let Some(parent) = parent.and_then(place_of) {
                let key = (if folded > 0 { "tree fold branch" } else { "tree branch" }, node as u64);
                Tree::branch(
                    self.scene,
                    key,
                    [parent, (x, y)],
                    NODE,
                    if is_lit { Role::Chosen } else { Role::Line },
                );
            }
            if folded > 0 {
                self.scene.group("tree fold", node as u64, x, y - 3.0);
                self.scene.text(0.0, 0.0, &format!("+{folded}"), 10.5, Role::Muted);
                continue;
            }
            let tone = match tree.nodes[node].bears_at {
                Some(at) if at <= step => Tone::Done,
                _ if node == running && node > 0 => Tone::Look,
                _ if is_lit => Tone::Chosen,
                _ => Tone::Plain,
            };
            let (words, width) = (self.words(tree, node, step), view.widths[&node]);
            self.scene.group("tree", node as u64, x, y);
            tone.outline(self.scene.rect(-width / 2.0, -NODE / 2.0, width, NODE, 7.0, tone.soft()));
            self.scene.text(0.0, 0.0, &words, 11.5, Role::Ink).mono().fit(width - 6.0);
            let above = tree.nodes[node].depth - root(tree).min(tree.nodes[node].depth);
            if node == nodes[0].0 && above > 0 {
                let words = say!("{above} above", "위로 {above}개", above);
                self.scene.text(width / 2.0 + 6.0, 0.0, &words, 10.5, Role::Muted).start();
            }
        }
    }
}

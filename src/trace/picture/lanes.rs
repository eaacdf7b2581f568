//! A stack or a queue between its walls, and a heap as its tree.

use super::{
    Painter,
    cells::{Shown, wrap},
    extent::brief,
    shapes::Order,
    slots::{CELL, Cells, NAME, VariableSlot},
};
use crate::{
    scene::{
        Area, Role, Tone,
        kit::{Cell, Room, Tree, cell_width},
    },
    text::Text,
    trace::value::{Contents, Difference, Entry},
};

/// Under a lane, the names of its ends.
pub const LANE_ENDS: f32 = 18.0;
const HEAP_LEVEL: f32 = 38.0;
const MOST_HEAP_NODES: usize = 15;

fn heap_tree(count: usize, width: f32) -> Tree {
    let mut tree = Tree::default();
    (0..count).for_each(|node| _ = tree.add(node.saturating_sub(1) / 2, width));
    tree
}

/// How many of a heap's nodes have room, and the width of each.
fn heap_nodes(slot: &VariableSlot, room: f32) -> (usize, f32) {
    let width = cell_width(slot.extent.letters).min(room / 2.0 - 8.0);
    let counts = 1..=slot.extent.count.min(MOST_HEAP_NODES);
    (counts.rev().find(|&count| heap_tree(count, width).width() <= room).unwrap_or(1), width)
}

pub fn heap_height(slot: &VariableSlot, room: f32) -> f32 {
    heap_nodes(slot, room).0.ilog2() as f32 * HEAP_LEVEL + CELL + 4.0
}

impl Painter<'_> {
    /// A stack's top is on the right. A queue's front is on the left, after the item that left it last.
    pub fn lane(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let Some((traffic, list)) = self.traffic(shown.value).zip(shown.value.object()) else { return };
        let Cells { pitch, height, across, left, over, .. } = slot.cells(self.room);
        let (order, list, y) =
            (traffic.order, self.recorded.history.object(list), area.y + NAME + over + height / 2.0);
        let taken = traffic.takes(self.step).last();
        let before = usize::from(order == Order::Queue && across > 1);
        let (start, length) = (area.x + left + pitch * before as f32, pitch * (across - before) as f32);
        if let Some(&(step, index)) = taken.filter(|_| before > 0 && self.step < self.recorded.history.last())
        {
            let step = step.saturating_sub(1);
            if let Some(value) = list.at(step).at(index) {
                let text = brief(&self.recorded.history, value, step);
                let cell = Cell::item(text, Tone::Look);
                cell.place(
                    self.scene,
                    (&format!("{} taken", shown.key), 0),
                    (start - pitch / 2.0 - 3.0, y),
                    (pitch - 4.0, height),
                );
            }
        }

        let mut contents: Contents = shown.contents.clone();
        if contents.left_out() == 0 {
            contents.items.drain(..(traffic.front(self.step) as usize).min(contents.items.len()));
            contents.length = contents.items.len() as u64;
            if order == Order::FrontStack {
                contents.items.reverse();
            }
        }
        let is_stack = order == Order::Stack || order == Order::FrontStack && contents.left_out() == 0;
        let last = contents.length.saturating_sub(1);
        // What has come since the last item was taken, and within the changes that are marked.
        let old = list.at(taken.map(|take| take.0).max(self.since).unwrap_or(0));
        let fresh = match self.picture.shapes.visited.as_ref().and_then(|visited| visited.frontier(self.step))
        {
            // The grid marks all that wait.
            Some(frontier) if shown.value.object() == Some(frontier) => contents.length,
            _ if self.chosen(shown).is_some() => contents.length,
            _ => shown.contents.length.saturating_sub(old.length),
        };
        // A deque may have gained some of them at its front.
        let is_old_from = |place: &usize| contents.items[*place..].starts_with(&old.items);
        let places = 0..contents.items.len().min(fresh.saturating_add(1) as usize);
        let ahead = places.filter(|_| order == Order::Deque).find(is_old_from).unwrap_or(0) as u64;
        let kept = ahead..ahead.saturating_add(contents.length.saturating_sub(fresh));
        let tone = |index: u64| if kept.contains(&index) { Tone::Plain } else { Tone::Chosen };
        let room = Room::new(start, length, pitch..=pitch).packed();
        let focuses = if is_stack { [last, last.saturating_sub(1)] } else { [0, last] };
        let row = wrap(room, &contents, 0, &focuses, 1).swap_remove(0).row(&shown.key, y, height);
        self.backdrop(
            shown,
            0,
            &row.axis,
            Area { x: start - 1.0, y: row.top(), width: length + 2.0, height },
        );
        if is_stack {
            let reach = height / 2.0 + 3.0;
            self.scene.group(&format!("{} walls", shown.key), 0, start - 2.0, y);
            self.scene.line(
                &[length + 4.0, -reach, 0.0, -reach, 0.0, reach, length + 4.0, reach],
                Role::StoneEdge,
                1.5,
            );
        } else {
            let ends = [Text("front", "앞"), if length > 60.0 { Text("back", "뒤") } else { Text("", "") }];
            row.rails(self.scene, length, ends);
        }
        let key = shown.key.clone();
        self.items(
            &row,
            &Shown { contents: &contents, difference: Difference::default(), key, ..*shown },
            &tone,
        );
        if is_stack && contents.length > 0 {
            self.scene.group(&format!("{} top", shown.key), 0, row.x(last), row.bottom() + 12.0);
            self.scene.text(0.0, 0.0, &Text("top", "맨 위"), 10.0, Role::Muted);
        }
    }

    /// Each node keeps its place, however many are filled.
    pub fn heap(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let (count, width) = heap_nodes(slot, self.room);
        let tree = heap_tree(count, width);
        let root = (area.x + area.width / 2.0, area.y + NAME + CELL / 2.0 + 2.0);
        let places = tree.places(root, (tree.width() * 1.5).min(area.width), HEAP_LEVEL);
        let entries: Vec<Entry> = shown.contents.entries().take(count).collect();
        for node in 1..entries.len() {
            let key = (&*format!("{} branch", shown.key), node as u64);
            Tree::branch(self.scene, key, [places[(node - 1) / 2], places[node]], CELL, Role::Line);
        }
        // Items move about in a heap, so a new one is told by its value.
        let history = &self.recorded.history;
        let earlier =
            self.since.zip(shown.value.object()).map(|(since, list)| (since, history.object(list).at(since)));
        let mut old: Vec<String> = earlier
            .iter()
            .flat_map(|(since, old)| old.items.iter().map(|item| history.write(item, *since, 40)))
            .collect();
        for (node, entry) in entries.into_iter().enumerate() {
            let text = history.write(entry.value, self.step, 40);
            let is_old =
                old.iter().position(|other| *other == text).map(|place| old.swap_remove(place)).is_some();
            let tone = match node {
                _ if !is_old => Tone::Look,
                0 => Tone::Chosen,
                _ => Tone::Plain,
            };
            self.scene.group(&shown.key, node as u64, places[node].0, places[node].1);
            self.item(shown, entry, (width, CELL), tone);
        }
        let more = shown.contents.length.saturating_sub(count as u64);
        self.scene.group(&shown.key, u64::MAX, area.x + area.width, area.y + 8.0);
        if more > 0 {
            self.scene.text(0.0, 0.0, &say!("{more} more", "외 {more}개", more), 11.0, Role::Muted).end();
        }
    }
}

//! The deque under the river, and the stone that a change to it is about.

use super::{
    super::picture::View,
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::kit::{Cell, cell_width},
};

impl State {
    /// The one stone that is lit, in the river and in the deque.
    fn subject(&self, last: Event) -> (usize, Tone) {
        match last {
            Pop | Expire => (self.dropped, Tone::Reject),
            Best | Keep => (self.window.top.unwrap_or(0), Tone::Chosen),
            _ => (self.window.index(), Tone::Chosen),
        }
    }

    pub(super) fn draw_river(&self, scene: &mut Scene, last: Event) -> View<'_> {
        let (river, new, window) = (&self.window.river, self.window.index(), self.window.span(false));
        let (subject, lit) = self.subject(last);
        // The stone that the new one is weighed against.
        let rival = self.deque.iter().map(|&index| index as usize).rfind(|&index| index != new);
        let focuses = [subject, new, rival.unwrap_or(new), self.window.top.unwrap_or(new), window.start];
        let mut view = river.stage(scene, &focuses, true);
        view.pool = Some((window.clone(), 0));
        view.stones(scene, 0, &|index| {
            let tone = match index {
                _ if index == subject => lit,
                _ if (window.start..=new).contains(&index) => Tone::Plain,
                _ => Tone::Faint,
            };
            (river.stone(index), tone)
        });
        // With no room for the deque's rails, a bracket marks the window.
        if scene.is_compact() {
            view.bracket(scene, &window, &"", Tone::Chosen);
        }
        self.window.draw_best(scene);
        view
    }

    /// The rails run under the window, and each item lies under its own stone, as does one that has just left.
    pub(super) fn draw_deque(&self, scene: &mut Scene, view: &View, last: Event) {
        let (axis, window) = (&view.row.axis, self.window.start()..=self.window.last());
        let name = match last {
            Best | Keep => Text("The deque's front is the tallest", "덱의 맨 앞이 가장 높은 디딤돌"),
            _ => Text("Deque: stones that may sink last", "덱: 끝까지 남을 디딤돌 후보"),
        };
        let (left, right) = axis.edges(window.clone());
        let Some(row) = view.notes(scene, "deque", axis, ((left + right) / 2.0, 24.0), &name) else { return };
        row.rails_along(scene, window);
        let (subject, lit) = self.subject(last);
        let has_left = |index| matches!(last, Pop | Expire) && index == subject;
        // A number too long for its cell is read from the stone above.
        let is_written = cell_width(view.river.tallest.to_string().len()) <= axis.pitch + 1.0;
        for index in axis.items().filter(|&index| self.holds(index) || has_left(index)) {
            let tone = if index == subject { lit } else { Tone::Plain };
            let value = if is_written { view.river.stone(index).to_string() } else { "↑".into() };
            Cell::item(value, tone)
                .faded(index != subject && index < self.window.start())
                .arriving(view.note_origin(index).filter(|_| last == Push && index == subject))
                .place(scene, ("deque", index as u64), (row.x(index), row.y), row.size());
        }
        let held_before = |index: usize| self.deque.partition_point(|&held| (held as usize) < index);
        for (first, count) in axis.folds() {
            if held_before(first) < held_before(first + count as usize) {
                scene.group("deque gap", first as u64, row.x(first), row.y);
                scene.dots(0.0, 0.0);
            }
        }
    }
}

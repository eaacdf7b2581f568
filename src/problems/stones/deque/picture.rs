//! The deque under the river, and the one or two stones that a change to it is about.

use super::{
    super::picture::View,
    Event::{self, *},
    State,
};
use crate::{contract::prelude::*, scene::kit::Cell};

impl State {
    /// The first window grows stone by stone.
    pub(super) fn draw_river(&self, scene: &mut Scene, last: Event) -> View<'_> {
        let (river, new) = (&self.window.river, self.window.index());
        let window = self.window.start()..new + 1;
        // The stone that comes or goes, and the one that it is weighed against.
        let (subject, rival) = match last {
            Pop => (self.dropped, Some(new)),
            Expire => (self.dropped, None),
            Push => (new, self.deque.iter().nth_back(1).map(|&index| index as usize)),
            _ => (new, self.deque.back().map(|&index| index as usize)),
        };
        let mut view = river.stage(scene, &[subject, rival.unwrap_or(new), window.start, new], true);
        view.pool = Some(match last {
            Pop => (subject..new + 1, river.stone(subject)),
            _ => (window.clone(), 0),
        });
        // A change to the deque is lit in the deque, unless the picture has no room for one.
        let is_lit = last == Enter || scene.is_compact();
        view.stones(scene, 0, &|index| {
            let tone = match last {
                _ if index == subject && !is_lit => Tone::Plain,
                Pop | Expire if index == subject => Tone::Reject,
                _ if index == subject => Tone::Chosen,
                _ if rival.map_or(window.contains(&index), |rival| rival == index) => Tone::Plain,
                _ => Tone::Faint,
            };
            (river.stone(index), tone)
        });
        let top =
            if last == Pop { view.flood(river.stone(subject)) } else { view.level(river.stone(subject)) };
        scene.group("cursor", 0, view.row.x(subject), top - 6.0);
        scene.pointer(0.0, 0.0, 6.0, Role::Muted);
        view.bare_bracket(scene, &window, Tone::Chosen);
        view
    }

    /// The deque, with a stone that has just left it still in its place.
    pub(super) fn draw_deque(&self, scene: &mut Scene, view: &View, last: Event) {
        let before = usize::from(last == Expire);
        let count = before + self.deque.len() + usize::from(last == Pop);
        // It holds a window's stones and the next one at most.
        let longest = (self.window.k() + 1).max(4);
        let axis = view.note_room(scene, longest).fold(count, &[0, count.saturating_sub(1)]);
        let name = Text("Deque: stones that may sink last", "덱: 끝까지 남을 후보");
        let Some(row) = view.notes(scene, "deque", &axis, (scene.width / 2.0, 46.0), &name) else { return };
        row.bare_rails(scene, view.note_span(scene, longest).1);
        row.draw(scene, &|at| {
            let held = at.checked_sub(before).and_then(|at| self.deque.get(at));
            let (index, is_new) = (held.map_or(self.dropped, |&index| index as usize), at + 1 == count);
            let tone = match last {
                _ if held.is_none() => Tone::Reject,
                Push if is_new => Tone::Chosen,
                Enter if is_new => Tone::Plain,
                Best | Keep if at == 0 => Tone::Plain,
                _ => Tone::Faint,
            };
            let origin = view.note_origin(index).filter(|_| last == Push && is_new);
            Cell::item(view.river.stone(index), tone).keyed(index as u64).arriving(origin)
        });
    }
}

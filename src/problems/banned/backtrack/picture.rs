//! The search as one path down the table of candidates. Only what this step changes has a colour.

use super::{
    super::{
        candidates::{Candidates, word},
        lists::{LINE, LISTS, Shelf, draw_answer},
    },
    Event::{self, *},
    State, calls,
};
use crate::{contract::prelude::*, scene::kit::Room};

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        match last {
            Start => self.matching.draw_input(scene),
            Match | Differ => self.matching.draw_comparison(scene),
            Used | Pick | Back | Found | Twin => self.draw_search(last, scene),
            Done => {
                let calls = calls(&self.matching.table, self.matching.case.ids.len());
                draw_answer(scene, &self.matching, &self.found, &|mask| {
                    Some(say!("{ways:way|ways}", "{ways}회 나옴", ways = calls[mask as usize]))
                });
            }
        }
    }

    fn draw_search(&self, last: Event, scene: &mut Scene) {
        let matching = &self.matching;
        scene.score(true, LISTS, &self.found.len(), false);
        let bottom = matching.draw_overview(scene, &self.tries);
        // A lane of a race leaves the lists to its score.
        let lines = match () {
            () if scene.is_compact() => 0.0,
            () if matching.table.len() > 4 => 1.0,
            () if matching.table.len() == 4 => 2.0,
            () => 3.0,
        };
        let shelf = bottom - MARGIN - LINE * lines;
        // The cause of a dead end lies below it.
        let deepest = matching.row + usize::from(last == Back && self.was_dead_end);
        let table =
            Candidates::above(scene, matching, deepest, if lines > 0.0 { shelf - 14.0 } else { shelf });
        table.draw_headings(scene);
        for depth in table.patterns().items() {
            let tone = self.tone_at(depth, last, lines > 0.0);
            self.draw_link(scene, &table, depth, last, tone);
            self.draw_choice(scene, &table, depth, last, tone);
        }
        // The lists matter only once the path is one to compare with them.
        if lines == 0.0 || self.path.len() < matching.table.len() {
            return;
        }
        let lit = self.list().filter(|_| last != Pick);
        let (row, x) = table.row(matching.row, matching.user);
        let room = Room::new(shelf, LINE * lines, LINE..=LINE).packed();
        let lines = room.page(self.found.len(), self.list().unwrap_or(self.found.len().saturating_sub(1)));
        let shelf = Shelf::new(scene, matching, "found", &self.found, lines).numbered(scene);
        shelf.draw(scene, &|list, ids| match lit == Some(list) {
            true => word(ids, tone_of(last)).arriving(Some((x, row.y))),
            false => word(ids, Tone::Plain).faded(true),
        });
    }

    /// The id that the path has at `depth`, or has just refused or given up there.
    fn user_at(&self, depth: usize) -> Option<usize> {
        if depth == self.matching.row {
            Some(self.matching.user)
        } else {
            self.path.get(depth).map(|&user| user.into())
        }
    }

    /// A finished path is lit as a list, or as itself where there is no room for lists.
    fn tone_at(&self, depth: usize, last: Event, has_lists: bool) -> Tone {
        let is_lit = if matches!(last, Found | Twin) { !has_lists } else { depth == self.matching.row };
        if is_lit { tone_of(last) } else { Tone::Plain }
    }

    fn draw_choice(&self, scene: &mut Scene, table: &Candidates, depth: usize, last: Event, tone: Tone) {
        let chosen = self.user_at(depth);
        let next =
            self.matching.next_fit(depth, self.next).filter(|_| last == Back && depth == self.matching.row);
        table.draw_row(scene, (depth, chosen.unwrap_or(0)), chosen.is_none(), &|user, id| match chosen
            == Some(user)
        {
            true => word(id, tone),
            false => word(id, Tone::Plain).faded(next != Some(user)),
        });
    }

    /// The line into the path's id at `depth`. The newest one has a head, which points up on the way back.
    fn draw_link(&self, scene: &mut Scene, table: &Candidates, depth: usize, last: Event, tone: Tone) {
        let Some(user) = self.user_at(depth).filter(|_| depth > table.patterns().view().start) else {
            return;
        };
        let ((above, from), (below, to)) =
            (table.row(depth - 1, self.path[depth - 1].into()), table.row(depth, user));
        let (top, bottom) = (above.bottom() + 1.0, below.top() - 1.0);
        let ink = if tone == Tone::Plain { Role::Muted } else { tone.strong() };
        let (x, y) = (from.midpoint(to), top.midpoint(bottom));
        scene.group("link", depth as u64, 0.0, 0.0);
        let line = scene.path("MQQ", &[from, top, from, y, x, y, to, y, to, bottom], Role::None);
        line.stroke(ink, 1.8).dashed(tone == Tone::Reject);
        match last {
            Pick if depth == self.matching.row => scene.pointer(to, bottom, 5.0, ink),
            Back if depth == self.matching.row => scene.pointer(from, top, -5.0, ink),
            _ => {}
        }
    }
}

fn tone_of(last: Event) -> Tone {
    match last {
        Found => Tone::Done,
        Used => Tone::Reject,
        Back | Twin => Tone::Look,
        _ => Tone::Chosen,
    }
}

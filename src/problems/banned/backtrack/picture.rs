//! The search as one path down the table of candidates. The branches off that path are faded.

use super::{
    super::{
        candidates::Candidates,
        lists::{LINE, LISTS, Shelf, draw_answer},
    },
    Event::{self, *},
    State, calls,
};
use crate::{
    contract::prelude::*,
    scene::kit::{Cell, Room},
};

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        match last {
            Start | Match | Differ => self.matching.draw_matching(scene),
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
            () => 3.0,
        };
        let shelf = bottom - MARGIN - LINE * lines;
        let table = Candidates::above(scene, matching, if lines > 0.0 { shelf - 14.0 } else { shelf });
        table.draw_headings(scene);
        for depth in table.patterns().items() {
            self.draw_link(scene, &table, depth, last);
            self.draw_choice(scene, &table, depth, last);
        }
        if lines == 0.0 {
            return;
        }
        let lit = self.list().filter(|_| matches!(last, Found | Twin));
        let (row, x) = table.row(matching.row, matching.user);
        let tone = if last == Found { Tone::Done } else { Tone::Look };
        let room = Room::new(shelf, LINE * lines, LINE..=LINE).packed();
        let lines = room.page(self.found.len(), lit.unwrap_or(self.found.len().saturating_sub(1)));
        Shelf::new(scene, matching, "found", &self.found, lines).draw_lit(scene, lit, tone, Some((x, row.y)));
    }

    /// The id that the path has at `depth`, or has just refused or given up there.
    fn user_at(&self, depth: usize) -> Option<usize> {
        if depth == self.matching.row {
            Some(self.matching.user)
        } else {
            self.path.get(depth).map(|&user| user.into())
        }
    }

    fn tone_at(&self, depth: usize, last: Event) -> Tone {
        match last {
            Found => Tone::Done,
            Used if depth == self.matching.row => Tone::Reject,
            Back | Twin if depth == self.matching.row => Tone::Look,
            _ => Tone::Chosen,
        }
    }

    fn draw_choice(&self, scene: &mut Scene, table: &Candidates, depth: usize, last: Event) {
        let chosen = self.user_at(depth);
        let next =
            self.matching.next_fit(depth, self.next).filter(|_| last == Back && depth == self.matching.row);
        table.draw_row(scene, (depth, chosen.unwrap_or(0)), chosen.is_none(), &|user, id| match chosen
            == Some(user)
        {
            true => Cell::member(id, self.tone_at(depth, last)),
            false => Cell::member(id, Tone::Plain).faded(next != Some(user)),
        });
    }

    /// The line into the path's id at `depth`. The newest one has a head, which points up on the way back.
    fn draw_link(&self, scene: &mut Scene, table: &Candidates, depth: usize, last: Event) {
        let Some(user) = self.user_at(depth).filter(|_| depth > table.patterns().view().start) else {
            return;
        };
        let ((above, from), (below, to)) =
            (table.row(depth - 1, self.path[depth - 1].into()), table.row(depth, user));
        let (top, bottom, tone) = (above.bottom() + 1.0, below.top() - 1.0, self.tone_at(depth, last));
        let (x, y) = (from.midpoint(to), top.midpoint(bottom));
        scene.group("link", depth as u64, 0.0, 0.0);
        let line = scene.path("MQQ", &[from, top, from, y, x, y, to, y, to, bottom], Role::None);
        line.stroke(tone.strong(), 1.8).dashed(tone == Tone::Reject);
        match last {
            Pick if depth == self.matching.row => scene.pointer(to, bottom, 5.0, tone.strong()),
            Back if depth == self.matching.row => scene.pointer(from, top, -5.0, tone.strong()),
            _ => {}
        }
    }
}

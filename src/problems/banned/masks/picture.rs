//! One sum at a time, from the top down: a list, plus a candidate, gives a longer list.

use super::{
    super::{
        candidates::{Candidates, ONE_ROW, brief},
        lists::{LINE, LISTS, Shelf, draw_answer, numbered},
        matching::has,
    },
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::kit::{Axis, Cell, Room},
};

/// What the bitmask takes from the bottom of the picture. More ids than `MOST_BITS` would not fit there by name.
const BITS: f32 = 68.0;
const MOST_BITS: usize = 8;

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        let matching = &self.matching;
        match last {
            Start | Match | Differ => return matching.draw_matching(scene),
            Done => return draw_answer(scene, matching, &self.grown, &|_| None),
            Level | Used | Add | Twin => {}
        }
        let progress = format!("{} / {}", self.levels, matching.table.len());
        scene.badge(false, Text("Pattern", "패턴"), &progress, Tone::Plain);
        if self.levels == matching.table.len() {
            scene.score(true, LISTS, &self.grown.len(), false);
        }
        let bottom = matching.draw_overview(scene, &self.tries);
        if last == Level { self.draw_level(scene, bottom) } else { self.draw_sum(last, scene, bottom) }
    }

    /// All the lists so far, over the candidates that each of them is about to try.
    fn draw_level(&self, scene: &mut Scene, bottom: f32) {
        let (top, below) = (46.0, 32.0 + ONE_ROW);
        let lines = Room::new(top, bottom - top - below - 6.0, LINE..=36.0).page(self.masks.len(), 0);
        let shelf = Shelf::new(scene, &self.matching, "earlier", &self.masks, lines.clone());
        shelf.draw(scene, &numbered, &|_, ids| Cell::member(ids, Tone::Plain));
        let plus = lines.end() + 20.0;
        draw_plus(scene, scene.width / 2.0, plus);
        let table = Candidates::current(scene, &self.matching, plus + 12.0);
        let (row, _) = table.row(self.matching.row, 0);
        if let Some(last) = row.axis.items().next_back() {
            row.tint(scene, 0..=last, Tone::Look);
        }
        table.draw_row(scene, (self.matching.row, 0), false, &|_, id| Cell::member(id, Tone::Plain));
    }

    fn draw_sum(&self, last: Event, scene: &mut Scene, mut bottom: f32) {
        let matching = &self.matching;
        if bottom == scene.height && !scene.is_compact() && matching.case.ids.len() <= MOST_BITS {
            bottom -= BITS;
            self.draw_bits(scene, bottom + 10.0);
        }
        let (top, space) = if scene.is_compact() { (44.0, 8.0) } else { (48.0, 14.0) };
        let line = Room::new(top, 32.0, 32.0..=32.0).run(1, 0..1);
        let source = Shelf::new(scene, matching, "source", &self.masks[self.at..=self.at], line);
        source.draw(scene, &|_| Text("So far", "지금까지").into(), &|_, ids| {
            Cell::member(ids, Tone::Plain)
        });

        let tone = match last {
            Used => Tone::Reject,
            Twin => Tone::Look,
            _ => Tone::Done,
        };
        let table = Candidates::current(scene, matching, top + 32.0 + space);
        table.draw_row(
            scene,
            (matching.row, matching.user),
            false,
            &|user, id| match user == matching.user {
                true => Cell::member(id, tone),
                false => Cell::member(id, Tone::Plain).faded(true),
            },
        );

        // The signs stand over and under the candidate, as far as the lists reach.
        let ((row, x), list) = (table.row(matching.row, matching.user), source.row(0));
        let within = x.clamp(list.axis.start() + 50.0, list.axis.end() - 16.0);
        draw_plus(scene, within, list.bottom().midpoint(row.top()));
        let (from, to) = (row.bottom() + 4.0, row.bottom() + 14.0 + space);
        scene.group("outcome", u64::from(last == Used), 0.0, 0.0);
        match last {
            Used => scene.cross(x, from.midpoint(to), 5.0, tone.strong()),
            _ => scene.arrow((x, from), (x, from), (within, to), tone.strong(), 1.8),
        }
        let lit = self.list().filter(|_| last != Used);
        let shelf =
            Shelf::new(scene, matching, "found", &self.grown, self.downwards(lit, to + 2.0, bottom - 12.0));
        shelf.draw_lit(scene, lit, tone, Some((list.x(0), list.y)));
    }

    /// Lines for the grown lists: the `lit` one or the newest at `top`, where the arrow ends, and older ones below.
    fn downwards(&self, lit: Option<usize>, top: f32, bottom: f32) -> Axis {
        let end = lit.map_or(self.grown.len(), |list| list + 1);
        let count = end.min(((bottom - top) / LINE) as usize).min(3);
        let length = LINE * count as f32;
        Room::new(top + length, -length, LINE..=LINE).run(self.grown.len(), end - count..end)
    }

    /// The list as the code holds it, with the first id in the lowest bit.
    fn draw_bits(&self, scene: &mut Scene, y: f32) {
        let ids = &self.matching.case.ids;
        scene.group("bitmask", 0, scene.width / 2.0, y);
        let meaning =
            Text("As a bitmask: 1 for each id in the list", "비트마스크: 목록에 든 아이디만 1로 적은 수");
        scene.text(0.0, 0.0, &meaning, 11.0, Role::Muted);
        let room = Room::new(MARGIN, scene.width - 2.0 * MARGIN, 1.0..=self.matching.word_pitch());
        let (row, user) =
            (room.page(ids.len(), 0).row("bits", y + 22.0, 20.0), |at: usize| ids.len() - 1 - at);
        row.draw_with(scene, &mut |scene, at| {
            let is_set = has(self.bigger(), user(at));
            scene
                .text(0.0, 0.0, &u32::from(is_set), 15.0, if is_set { Role::Ink } else { Role::StoneEdge })
                .bold();
        });
        row.number(scene, y + 39.0, &|at| brief(&ids[user(at)]));
    }
}

fn draw_plus(scene: &mut Scene, x: f32, y: f32) {
    scene.group("plus", 0, x, y);
    scene.text(0.0, 0.0, &"+", 18.0, Role::Muted);
}

//! The table under the corridor: what each guest wants and gets, and how long the search took.

use super::{desk::Desk, picture::draw_guest};
use crate::{
    contract::prelude::*,
    scene::{fold::follow, overview::Overview, widgets::chip_width},
};

/// The width of the rows' names.
const NAMES: f32 = 52.0;

/// What an approach calls the steps of a search.
pub struct Cost {
    pub row: Text,
    /// Names the longest search, `{peak}`, on the overview.
    pub longest: Text,
}

impl Desk {
    /// The latest guest's room flies in from `door`.
    pub(super) fn draw_queue(&self, scene: &mut Scene, cost: &Cost, door: (f32, f32), done: bool) {
        let (wanted, room) = (&self.case.wanted, scene.width - 2.0 * MARGIN - NAMES);
        if wanted.is_empty() || scene.is_low() {
            return;
        }
        let narrowest = chip_width(self.case.k) + 4.0;
        let pitch = narrowest.max((room / wanted.len() as f32).min(58.0));
        let view = follow(self.guest(), wanted.len(), ((room + 0.5) / pitch) as usize);
        let is_partial = view.len() < wanted.len();
        if is_partial {
            self.draw_overview(scene, cost);
        }
        if scene.is_compact() {
            if !is_partial {
                scene.layer("rooms given");
                let text = say!("Rooms given: {rooms}", "배정한 방: {rooms}", rooms = self.rooms_given());
                scene.text(MARGIN, scene.height - 10.0, &text, 12.0, Role::Ink).start().fit(room + NAMES);
            }
            return;
        }
        // The overview takes the place of the last row, and squeezes the others.
        let ([queue, wants, gets, costs], height) = if is_partial {
            ([231.0, 253.0, 279.0, 0.0], 22.0)
        } else {
            ([240.0, 269.0, 298.0, 325.0], 25.0)
        };
        let left = MARGIN + NAMES + (room - pitch * view.len() as f32) / 2.0;
        let rows = [
            (queue, Text("Guest", "고객")),
            (wants, Text("Wants", "원한 방")),
            (gets, Text("Gets", "받은 방")),
            (costs, cost.row),
        ];
        scene.layer("queue");
        for (y, name) in &rows[..if is_partial { 3 } else { 4 }] {
            scene.text(left - 5.0, *y, name, 11.5, Role::Muted).end();
        }
        for guest in view.clone() {
            let x = left + pitch * ((guest - view.start) as f32 + 0.5);
            let is_current = guest + 1 == self.asked && !done;
            let resting = if guest < self.served { Tone::Faint } else { Tone::Plain };
            scene.group("wants", guest as u64, x, wants);
            scene.cell(
                Some(wanted[guest]),
                pitch - 4.0,
                height,
                if is_current { Tone::Look } else { resting },
            );
            if guest < self.asked || is_partial {
                let ink = if is_current { Role::Ink } else { Role::Muted };
                scene.text(0.0, queue - wants, &(guest + 1), 11.5, ink).fit(pitch - 4.0);
            } else {
                draw_guest(scene, guest, (x, queue), 0.85);
            }
            let given = (guest < self.served).then(|| self.case.given[guest]);
            scene.group(if given.is_some() { "gets" } else { "blank" }, guest as u64, x, gets).origin =
                (given.is_some() && is_current).then_some(door);
            scene.cell(given, pitch - 4.0, height, if is_current { Tone::Chosen } else { Tone::Done });
            if guest < self.asked && !is_partial {
                let steps = self.longest_search(guest..guest + 1);
                scene.group("cost", guest as u64, x, costs);
                scene
                    .rect(2.0 - pitch / 2.0, -9.0, pitch - 4.0, 18.0, 9.0, Role::Coral)
                    .alpha(steps.min(5) as f32 * 0.11);
                // With a unit, so that it is not taken for a room's number.
                let times = say!("{steps}×", "{steps}회", steps);
                scene
                    .text(0.0, 0.0, &times, 12.0, if steps > 0 { Role::Ink } else { Role::Muted })
                    .fit(pitch - 4.0);
            }
        }
    }

    fn draw_overview(&self, scene: &mut Scene, cost: &Cost) {
        let wanted = &self.case.wanted;
        scene.draw_overview(&Overview {
            name: &Text("Rooms wanted, by guest", "고객별로 원한 방"),
            count: wanted.len(),
            shape: &|guest| (wanted[guest] as f32 / self.case.k as f32).max(0.06),
            work: &|guests| self.longest_search(guests).into(),
            work_name: cost.longest,
            span: 0..self.served,
            cursor: self.guest(),
        });
    }
}

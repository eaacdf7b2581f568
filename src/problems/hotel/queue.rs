//! The table under the corridor: the room that each guest wants, and the one that they get.

use super::{
    corridor::draw_guest,
    desk::Desk,
    picture::{CorridorMarks, Cost},
};
use crate::{
    contract::prelude::*,
    scene::{
        kit::{Axis, Cell, FADED, Room, cell_width},
        overview::Overview,
    },
};

/// The width of the rows' names.
pub const NAMES: f32 = 56.0;
pub const ROW_NAMES: [Text; 3] = [Text("Guest", "고객"), Text("Wants", "원한 방"), Text("Gets", "받은 방")];

/// The narrowest column that holds any room's number.
pub fn column_width(k: u64) -> f32 {
    cell_width(k.to_string().len()) + 4.0
}

impl Desk {
    fn columns(&self, width: f32) -> Axis {
        Room::new(MARGIN + NAMES, width - 2.0 * MARGIN - NAMES, column_width(self.case.k)..=58.0)
            .page_within(self.case.wanted.len(), self.guest())
    }

    /// The latest guest's room flies in from `door`.
    pub(super) fn draw_queue(&self, scene: &mut Scene, marks: &CorridorMarks, door: (f32, f32)) {
        if self.case.wanted.is_empty() || scene.is_low() {
            return;
        }
        let axis = self.columns(scene.width);
        if !axis.is_whole() {
            self.draw_overview(scene, marks.cost);
        }
        if !scene.is_compact() {
            self.draw_table(scene, &axis, marks, door);
        } else if axis.is_whole() {
            scene.layer("rooms given");
            let text = say!("Rooms given: {rooms}", "받은 방: {rooms}", rooms = self.rooms_given());
            let width = scene.width - 2.0 * MARGIN;
            scene.text(MARGIN, scene.height - 10.0, &text, 12.0, Role::Ink).start().fit(width);
        }
    }

    fn draw_table(&self, scene: &mut Scene, axis: &Axis, marks: &CorridorMarks, door: (f32, f32)) {
        // An overview squeezes the rows, and leaves the waiting guests no room.
        let (heights, height) =
            if axis.is_whole() { ([250.0, 282.0, 313.0], 26.0) } else { ([229.0, 249.0, 274.0], 22.0) };
        let rows =
            [("turn", 0), ("wants", 1), ("gets", 2)].map(|(key, at)| axis.row(key, heights[at], height));
        for (row, name) in rows.iter().zip(ROW_NAMES) {
            row.name(scene, &name, NAMES + Room::DOTS);
        }
        let [turns, wants, gets] = &rows;
        axis.row("answer", gets.y + 13.0, 0.0).name(scene, &Text("(answer)", "(정답)"), NAMES + Room::DOTS);

        let is_current = |guest: usize| guest + 1 == self.asked && !marks.done;
        // The corridor has the step's one colour, so here the guest in hand is only left unfaded.
        let is_aside = |guest: usize| !(is_current(guest) || marks.is_opening || marks.done);
        wants.draw(scene, &|guest| {
            let tone = if is_aside(guest) || marks.done { Tone::Faint } else { Tone::Plain };
            Cell::item(self.case.wanted[guest], tone).faded(is_aside(guest))
        });
        gets.draw(scene, &|guest| {
            let tone = match is_current(guest) {
                _ if guest >= self.served => return Cell::VACANT.faded(is_aside(guest)),
                _ if marks.done => Tone::Done,
                true => Tone::Plain,
                false => Tone::Faint,
            };
            let cell = Cell::item(self.case.given[guest], tone);
            cell.arriving(is_current(guest).then_some(door)).faded(is_aside(guest))
        });
        for guest in axis.items() {
            if guest >= self.asked && axis.is_whole() {
                let waiting = draw_guest(scene, guest, (turns.x(guest), turns.y), 0.85);
                waiting.alpha = if marks.is_opening { 1.0 } else { FADED };
            } else {
                // Marked as a turn, so that it is not taken for a room's number.
                let ink = if is_current(guest) { Role::Ink } else { Role::Muted };
                scene.group("turn", guest as u64, turns.x(guest), turns.y).alpha =
                    if is_aside(guest) { FADED } else { 1.0 };
                scene.text(0.0, 0.0, &format!("#{}", guest + 1), 10.5, ink).fit(axis.pitch - 2.0);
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

//! The table under the corridor: the room that each guest wants, and the one that they get.

use super::{
    corridor::draw_guest,
    desk::Desk,
    picture::{ASIDE, CorridorMarks, Cost},
};
use crate::{
    contract::prelude::*,
    scene::{
        kit::{Axis, Cell, Room, cell_width},
        overview::Overview,
    },
};

/// The width of the rows' names.
pub const NAMES: f32 = 56.0;
pub const ROW_NAMES: [Text; 3] = [Text("Guest", "고객"), Text("Wants", "원한 방"), Text("Gets", "받은 방")];
/// What the dots at either end of a page take.
const DOTS: f32 = 14.0;

/// The narrowest column that holds any room's number.
pub fn column_width(k: u64) -> f32 {
    cell_width(k.to_string().len()) + 4.0
}

impl Desk {
    fn columns(&self, width: f32) -> Axis {
        let (narrowest, count) = (column_width(self.case.k), self.case.wanted.len());
        let space = |inset: f32| {
            let length = width - 2.0 * (MARGIN + inset) - NAMES;
            Room::new(MARGIN + NAMES + inset, length, narrowest..=58.0)
        };
        space(if count > space(0.0).capacity() { DOTS } else { 0.0 }).page(count, self.guest())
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
            row.name(scene, &name, NAMES + DOTS);
        }
        scene.text(0.0, 12.5, &Text("(answer)", "(정답)"), 10.0, Role::Muted).end();

        let [turns, wants, gets] = &rows;
        let is_current = |guest: usize| guest + 1 == self.asked && !marks.done;
        // The corridor has the step's one colour, so here the guest in hand is only left unfaded.
        let is_opening = self.asked == 0 && (marks.tone)(self.room) != Some(Tone::Look);
        let is_aside = |guest: usize| !(is_current(guest) || is_opening || marks.done);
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
                let waiting =
                    draw_guest(scene, guest, (turns.x(guest), turns.y), 0.85, critter::draw_unnumbered);
                waiting.alpha = if is_opening { 1.0 } else { ASIDE };
            } else {
                // Marked as a turn, so that it is not taken for a room's number.
                let ink = if is_current(guest) { Role::Ink } else { Role::Muted };
                scene.group("turn", guest as u64, turns.x(guest), turns.y).alpha =
                    if is_aside(guest) { ASIDE } else { 1.0 };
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

//! The sets over the tuple. Only the set in hand is in full ink.

use super::{
    super::{
        string::draw_string,
        table::{HEAD, SetTable, draw_answer, draw_set, draw_tuple},
    },
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::kit::{Cell, Row},
};

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        let case = &*self.case;
        let now = if last == Done { 0 } else { self.current_row() };
        let written_at = (last == Read).then(|| draw_string(scene, case, now, true));
        match last {
            Start => _ = draw_string(scene, case, 0, false),
            Read => {}
            Done => draw_answer(scene, &self.answer),
            _ => scene.title("title", HEAD, &Text("The sets, smallest first", "크기순으로 놓은 집합")),
        }
        let table = SetTable::new(scene, &case.elements, now);
        let read = table.grid.clone().until(if last == Start { case.sets.len() } else { self.read });
        read.draw_row_gaps(scene);
        for row in read.rows.items() {
            self.draw_row(scene, &table, row, last, written_at.filter(|_| row == now));
        }
        if last != Read {
            self.draw_found(scene, &table, last);
        }
        table.overview(scene, now, &|row| case.sets[self.set_in_row(row)].len(), &|row| self.checked_in(row));
    }

    /// How many of a row's members have been checked.
    fn checked_in(&self, row: usize) -> usize {
        if row + 1 == self.taken { self.checked } else { usize::from(row < self.taken) * (row + 1) }
    }

    fn row_in_hand(&self, table: &SetTable) -> Row {
        table.set(self.current_row(), self.current_set().len(), self.checked.saturating_sub(1))
    }

    /// A set is drawn as written until it is left behind. Then each member moves over its place in the tuple, so
    /// the sets form a staircase with the new numbers on its edge.
    fn draw_row(
        &self,
        scene: &mut Scene,
        table: &SetTable,
        row: usize,
        last: Event,
        origin: Option<(f32, f32)>,
    ) {
        let written = self.case.set(self.set_in_row(row));
        let members = if row + 1 < self.taken || last == Done { &self.answer[..=row] } else { written };
        let is_overall = matches!(last, Start | Sort | Done);
        let is_in_hand = !is_overall && row == self.current_row();
        let cells = if is_in_hand { self.row_in_hand(table) } else { table.set(row, members.len(), 0) };
        if is_in_hand && matches!(last, Read | Take) {
            cells.tint(scene, 0..=members.len() - 1, Tone::Look);
        }
        draw_set(scene, &cells, members, is_overall || is_in_hand, &|at, member| {
            let tone = match last {
                Known if is_in_hand && at + 1 == self.checked => Tone::Look,
                New if is_in_hand && at + 1 == self.checked => Tone::Chosen,
                _ => Tone::Plain,
            };
            let is_aside = if last == Done { at != row } else { !is_overall && !is_in_hand };
            Cell::member(member, tone).faded(is_aside).arriving(origin)
        });
    }

    /// The tuple so far, around the place that this step is about.
    fn draw_found(&self, scene: &mut Scene, table: &SetTable, last: Event) {
        let focus = match last {
            Take | New => self.taken - 1,
            Known => self.place(),
            _ => 0,
        };
        let (tuple, hand) = (table.foot("tuple", focus, 32.0), self.row_in_hand(table));
        draw_tuple(scene, &tuple, &|place| {
            match (self.answer.get(place), last) {
                (None, Take) if place == focus => Cell::item("?", Tone::Plain),
                (None, _) => Cell::VACANT,
                (Some(element), Known) => Cell::item(element, Tone::Plain).faded(place != focus),
                (Some(element), New) if place == focus => {
                    Cell::item(element, Tone::Chosen).arriving(Some((hand.x(self.checked - 1), hand.y)))
                }
                (Some(element), Done) => Cell::item(element, Tone::Done),
                (Some(element), _) => Cell::item(element, Tone::Plain),
            }
            .keyed(place as u64 * 2 + u64::from(place < self.answer.len()))
        });
    }
}

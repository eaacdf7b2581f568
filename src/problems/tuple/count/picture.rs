//! First the sets over the counts, and then the counts over the tuple.

use super::{
    super::{
        string::draw_string,
        table::{EXAMPLE, SetTable, columns, draw_answer, draw_name, draw_set, draw_title, draw_tuple},
    },
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::{
        TOP_ROW,
        kit::{Cell, Row},
    },
    text::{Lang, SlotValue},
};

const ENTRY_HEIGHT: f32 = 50.0;

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        match last {
            Start => {
                draw_string(scene, &self.case, 0, false);
                let (counts, lang) =
                    (SetTable::draw_example(scene).foot("counts", 0, ENTRY_HEIGHT), scene.lang);
                draw_counts(scene, &counts, &|at| entry(EXAMPLE[at], EXAMPLE.len() - at, Tone::Done, lang));
            }
            Open | Count => self.draw_counting(last, scene),
            Pick | Done => self.draw_picking(last, scene),
        }
    }

    /// How many of a set's members have been counted.
    fn counted_in(&self, set: usize) -> usize {
        if set == self.set() {
            self.counted
        } else {
            usize::from(set < self.set()) * self.case.sets[set].len()
        }
    }

    fn entry(&self, column: usize, tone: Tone, lang: Lang) -> Cell {
        let number = self.columns.numbers[column];
        entry(number, self.counts[column] as usize, tone, lang).keyed(number.into())
    }

    /// The number being counted stays in full ink in the earlier sets, so that its count can be seen.
    fn draw_counting(&self, last: Event, scene: &mut Scene) {
        let (case, now, lang) = (&*self.case, self.set(), scene.lang);
        let written_at = (last == Open).then(|| draw_string(scene, case, now, true));
        if last == Count {
            draw_title(
                scene,
                Text("The more sets hold it, the earlier it comes", "많이 나온 수일수록 튜플의 앞자리"),
            );
        }
        let table = SetTable::new(scene, &case.elements, now);
        table.grid.draw_row_gaps(scene);
        for set in table.grid.rows.items().filter(|&set| set <= now) {
            let members = case.set(set);
            let counted = members.iter().position(|&member| last == Count && member == self.number());
            let cells = table.set(set, members.len(), counted.filter(|_| set == now).unwrap_or(0));
            if last == Open && set == now {
                cells.tint(scene, 0..=members.len() - 1, Tone::Look);
            }
            draw_set(scene, &cells, members, set == now, &|at, member| {
                let is_counted = counted == Some(at);
                let tone = if is_counted && set == now { Tone::Look } else { Tone::Plain };
                let origin = written_at.filter(|_| set == now);
                Cell::member(member, tone).faded(set < now && !is_counted).arriving(origin)
            });
        }
        draw_counts(scene, &table.foot("counts", self.column, ENTRY_HEIGHT), &|column| match last {
            _ if self.counts[column] == 0 => Cell::VACANT,
            Count if column == self.column => self.entry(column, Tone::Look, lang),
            _ => self.entry(column, Tone::Plain, lang).faded(last == Count),
        });
        table.overview(scene, now, &|set| case.sets[set].len(), &|set| self.counted_in(set));
    }

    /// The counts stand in order now, each over its place in the tuple.
    fn draw_picking(&self, last: Event, scene: &mut Scene) {
        let (elements, lang) = (&self.case.elements, scene.lang);
        let picked = (last == Pick).then(|| self.answer.len() - 1);
        match picked {
            Some(_) => {
                draw_title(scene, Text("The numbers, most often seen first", "많이 나온 순서로 놓은 수"))
            }
            None => draw_answer(scene, &self.answer),
        }
        let places = columns(scene.width, elements).page(elements.len(), picked.unwrap_or(0));
        let middle = (TOP_ROW + scene.height) / 2.0;
        let counts = places.row("counts", middle - 48.0, ENTRY_HEIGHT);
        let tuple = places.row("tuple", middle + 42.0, 32.0);
        let tone = |place| if picked == Some(place) { Tone::Chosen } else { Tone::Plain };
        draw_counts(scene, &counts, &|place| {
            let is_aside = picked.is_some_and(|picked| picked != place);
            self.entry(self.columns.of_number[&elements[place]], tone(place), lang).faded(is_aside)
        });
        for place in places.items().filter(|&place| picked.is_none_or(|picked| picked == place)) {
            let (from, to) = (counts.bottom() + 6.0, tuple.top() - 6.0);
            let ink = if last == Pick { Role::Chosen } else { Role::StoneEdge };
            scene.group("drop", place as u64, places.at(place), 0.0);
            scene.arrow((0.0, from), (0.0, from), (0.0, to), ink, 1.6);
        }
        draw_tuple(scene, &tuple, &|place| match self.answer.get(place) {
            Some(element) if last == Done => Cell::item(element, Tone::Done),
            Some(element) => Cell::item(element, tone(place)).arriving(Some((counts.x(place), counts.y))),
            None => Cell::VACANT,
        });
    }
}

/// A count always has its unit, so that it is not taken for a number of the tuple.
fn entry(number: impl ToString, count: usize, tone: Tone, lang: Lang) -> Cell {
    Cell::entry(number, say!("×{count}", "{count}회", count).show(lang), tone)
}

fn draw_counts(scene: &mut Scene, row: &Row, cell: &dyn Fn(usize) -> Cell) {
    draw_name(scene, row, &Text("Counts", "나온 횟수"));
    row.draw(scene, cell);
}

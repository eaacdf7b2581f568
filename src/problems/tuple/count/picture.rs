//! First the sets over a tally for each number, and then the tallies over the tuple.

use super::{
    super::{
        string::draw_string,
        table::{HEAD, SetTable, columns, draw_answer, draw_name, draw_tuple},
    },
    Event::{self, *},
    State,
};
use crate::{
    contract::prelude::*,
    scene::{
        TOP_ROW,
        kit::{Cell, FADED, Row},
    },
};

const TALLY_HEIGHT: f32 = 50.0;
/// A tally has up to two lines of dots. With more sets than that, it is a bar.
const DOTS_IN_A_LINE: usize = 4;

impl State {
    pub(super) fn draw_step(&self, last: Event, scene: &mut Scene) {
        match last {
            Start | Open | Count => self.draw_counting(last, scene),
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

    /// Each number keeps to one column, over its tally, so that its count can be seen.
    fn draw_counting(&self, last: Event, scene: &mut Scene) {
        let (case, now) = (&*self.case, self.set());
        let focus = if last == Count { self.column } else { self.columns.of_number[&case.set(now)[0]] };
        let table = SetTable::new(scene, &case.elements, now);
        let tallies = table.foot("counts", focus, TALLY_HEIGHT);
        let row_of =
            |set: usize| Row { axis: tallies.axis.clone(), ..table.set(set, case.sets[set].len(), 0) };
        if last == Start {
            draw_string(scene, case, 0, false);
        } else {
            let rule = Text("In more sets = earlier in the tuple", "많이 나온 수일수록 튜플의 앞쪽");
            scene.title("title", HEAD, &rule);
        }
        // A step that compares two tallies in view leaves the eye to those.
        if last == Count && !self.rival().is_some_and(|rival| tallies.axis.shows(rival)) {
            let top = row_of(table.grid.rows.view().start).top();
            let height = tallies.bottom() - top;
            tallies.axis.row("column", top + height / 2.0, height).tint(scene, focus..=focus, Tone::Look);
        }
        let opened = table.grid.clone().until(if last == Start { case.sets.len() } else { self.opened });
        opened.draw_row_gaps(scene);
        for set in opened.rows.items() {
            self.draw_set(last, scene, &row_of(set), set);
        }
        let named = if last == Count { [Some(focus), self.rival()] } else { [None; 2] };
        self.draw_tallies(scene, &tallies, &|column| column, &|column| !named.contains(&Some(column)));
        table.overview(scene, now, &|set| case.sets[set].len(), &|set| self.counted_in(set));
    }

    /// Its members stand apart, so an outline holds them together.
    fn draw_set(&self, last: Event, scene: &mut Scene, row: &Row, set: usize) {
        let (members, is_in_hand) = (self.case.set(set), last != Start && set == self.set());
        let tone = if is_in_hand && last == Open { Tone::Look } else { Tone::Plain };
        let fill = if tone == Tone::Plain { Role::None } else { tone.soft() };
        let outline = scene.group("outline", set as u64, row.axis.start(), row.top() - 2.0);
        outline.alpha = if is_in_hand || last == Start { 1.0 } else { FADED };
        let height = row.height + 4.0;
        scene.rect(0.0, 0.0, row.axis.length(), height, height, fill).stroke(tone.strong(), 1.2);
        if is_in_hand || last == Start {
            draw_name(
                scene,
                row,
                &if is_in_hand { Text("This set", "이번 집합") } else { Text("Set", "집합") },
            );
            row.draw_gaps(scene);
        }
        for column in row.axis.items() {
            let (number, is_counted) = (self.columns.numbers[column], last == Count && column == self.column);
            if members.contains(&number) {
                let tone = if is_counted && is_in_hand { Tone::Look } else { Tone::Plain };
                let is_clear = is_counted || last == Start || last == Open && is_in_hand;
                let cell = Cell::member(number, tone).faded(!is_clear);
                cell.place(scene, (&row.key, number.into()), (row.x(column), row.y), row.size());
            }
        }
    }

    /// Each number that has been seen, over a dot for each set that holds it: a count never looks like a value.
    fn draw_tallies(
        &self,
        scene: &mut Scene,
        row: &Row,
        column_at: &dyn Fn(usize) -> usize,
        is_faded: &dyn Fn(usize) -> bool,
    ) {
        let (sets, width) = (self.counts.len(), row.size().0 - 4.0);
        for at in row.axis.items().filter(|&at| self.counts[column_at(at)] > 0) {
            let (number, count) = (self.columns.numbers[column_at(at)], self.counts[column_at(at)] as usize);
            scene.group("tally", number.into(), row.x(at), row.y).alpha =
                if is_faded(at) { FADED } else { 1.0 };
            scene.text(0.0, -14.0, &number.to_string(), 16.0, Role::Ink).bold().fit(width);
            if sets > 2 * DOTS_IN_A_LINE {
                scene.rect(-width / 2.0, 0.0, width, 6.0, 3.0, Role::Line);
                scene.rect(-width / 2.0, 0.0, width * count as f32 / sets as f32, 6.0, 3.0, Role::Ink);
                scene.text(0.0, 16.0, &say!("×{count}", "{count}회", count), 10.0, Role::Muted);
                continue;
            }
            for dot in 0..count {
                let (line, place) = (dot / DOTS_IN_A_LINE, dot % DOTS_IN_A_LINE);
                let x = place as f32 - (count.min(DOTS_IN_A_LINE) - 1) as f32 / 2.0;
                scene.circle(x * 9.5, 6.0 + line as f32 * 9.5, 3.4, Role::Ink);
            }
        }
        let line = Row { y: row.y + 6.0, height: 28.0, ..row.clone() };
        draw_name(scene, &line, &Text("Count", "나온 횟수"));
        match self.counts.iter().filter(|&&count| count > 0).count() {
            0 => line.draw(scene, &|_| Cell::VACANT),
            seen => line.until(seen).draw_gaps(scene),
        }
    }

    /// The tallies stand in order now, each over its place in the tuple.
    fn draw_picking(&self, last: Event, scene: &mut Scene) {
        let elements = &self.case.elements;
        let picked = (last == Pick).then(|| self.answer.len() - 1);
        match picked {
            Some(_) => scene.title(
                "title",
                HEAD,
                &Text("The most frequent numbers come first", "많이 나온 순서로 놓은 수"),
            ),
            None => draw_answer(scene, &self.answer),
        }
        let places = columns(scene.width, elements).page(elements.len(), picked.unwrap_or(0));
        let middle = (TOP_ROW + scene.height) / 2.0;
        let counts = places.row("counts", middle - 48.0, TALLY_HEIGHT);
        let tuple = places.row("tuple", middle + 42.0, 32.0);
        let is_aside = |place| picked.is_some_and(|picked| picked != place);
        self.draw_tallies(scene, &counts, &|place| self.columns.of_number[&elements[place]], &is_aside);
        for place in places.items().filter(|&place| !is_aside(place)) {
            let (from, to) = (counts.bottom() + 2.0, tuple.top() - 6.0);
            let ink = if last == Pick { Role::Chosen } else { Role::StoneEdge };
            scene.group("drop", place as u64, places.at(place), 0.0);
            scene.arrow((0.0, from), (0.0, from), (0.0, to), ink, 1.6);
        }
        draw_tuple(scene, &tuple, &|place| match self.answer.get(place) {
            Some(element) if last == Done => Cell::item(element, Tone::Done),
            Some(element) if is_aside(place) => Cell::item(element, Tone::Plain),
            Some(element) => Cell::item(element, Tone::Chosen).arriving(Some((counts.x(place), counts.y))),
            None => Cell::VACANT,
        });
    }
}

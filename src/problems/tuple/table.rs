//! What both approaches draw under the string: a row for each set, and the tuple's places below them.

use std::ops::Range;

use super::picture::Chips;
use crate::{
    contract::prelude::*,
    scene::{
        Group,
        fold::follow,
        overview::{OVERVIEW_HEIGHT, Overview},
    },
    text::{Lang, SlotValue},
};

const TOP: f32 = 44.0;
/// The band between the rows and the tuple, which each approach fills in its own way.
const NOTE: f32 = 38.0;
const TUPLE: f32 = 52.0;
const LOWEST_ROW: f32 = 25.0;

/// A place in the tuple, from 0, as "1st" or "1번째".
pub struct Ordinal(pub usize);

impl SlotValue for Ordinal {
    fn show(&self, lang: Lang) -> String {
        let place = self.0 + 1;
        let ending = match (lang, place % 10, place % 100) {
            (Lang::Ko, ..) => "번째",
            (_, _, 11..=13) => "th",
            (_, 1, _) => "st",
            (_, 2, _) => "nd",
            (_, 3, _) => "rd",
            _ => "th",
        };
        format!("{place}{ending}")
    }
}

pub struct SetTable {
    pub chips: Chips,
    /// The sets in view.
    pub rows: Range<usize>,
    count: usize,
    pitch: f32,
    /// Where the rows end.
    base: f32,
}

impl SetTable {
    /// For `count` sets, with row `focus` in view.
    pub fn new(scene: &Scene, chips: Chips, count: usize, focus: usize) -> Self {
        let mut base = scene.height - TUPLE - NOTE;
        if count as f32 * LOWEST_ROW > base - TOP && !scene.is_compact() {
            base -= OVERVIEW_HEIGHT;
        }
        let rows = follow(focus, count, ((base - TOP) / LOWEST_ROW) as usize);
        Self { pitch: ((base - TOP) / rows.len() as f32).min(52.0), chips, rows, count, base }
    }

    pub fn y(&self, row: usize) -> f32 {
        self.base - self.pitch * ((self.rows.end - row) as f32 - 0.5)
    }

    pub fn note_y(&self) -> f32 {
        self.base + NOTE / 2.0
    }

    pub fn tuple_y(&self) -> f32 {
        self.base + NOTE + 19.0
    }

    fn chip_height(&self) -> f32 {
        (self.pitch - 6.0).min(34.0)
    }

    /// The columns in view around `focus`.
    pub fn columns(&self, focus: usize) -> Range<usize> {
        follow(focus, self.count, self.chips.capacity)
    }

    pub fn chip(&self, scene: &mut Scene, text: &dyn SlotValue, tone: Tone) {
        scene.chip(text, self.chips.pitch - 6.0, self.chip_height(), tone);
    }

    /// Starts the group of a set's member. Its key lets it glide when rows or columns are put in order.
    pub fn member<'a>(
        &self,
        scene: &'a mut Scene,
        (size, number): (usize, u32),
        column: usize,
        row: usize,
    ) -> &'a mut Group {
        scene.group("member", (size as u64) << 32 | u64::from(number), self.chips.x(column), self.y(row))
    }

    /// Says which places a set of `size` fills, and whether it goes on past the right edge.
    pub fn label(&self, scene: &mut Scene, row: usize, size: usize, goes_on: bool) {
        scene.group("size", size as u64, self.chips.left - 4.0, self.y(row));
        scene.text(0.0, -6.0, &say!("size {size}", "크기 {size}", size), 11.0, Role::Ink).end().fit(60.0);
        let last = Ordinal(size - 1);
        let places =
            if size == 1 { say!("{last}", "{last}", last) } else { say!("1st–{last}", "1~{last}", last) };
        scene.text(0.0, 6.5, &places, 10.0, Role::Muted).end().fit(62.0);
        if goes_on {
            scene.dots(self.chips.pitch * self.chips.capacity as f32 + 12.0, 0.0);
        }
    }

    /// The outline of a set that has not been read yet.
    pub fn waiting(&self, scene: &mut Scene, row: usize) {
        let (width, height) = (self.chips.pitch * self.columns(0).len() as f32 - 6.0, self.chip_height());
        scene.group("waiting", row as u64, self.chips.left + 3.0, self.y(row));
        scene.rect(0.0, -height / 2.0, width, height, 7.0, Role::None).stroke(Role::Line, 1.2).dashed(true);
    }

    pub fn light_row(&self, scene: &mut Scene, row: usize) {
        let width = self.chips.pitch * self.columns(0).len() as f32 + 70.0;
        scene.group("current", 0, self.chips.left - 63.0, self.y(row));
        scene.rect(0.0, -self.pitch / 2.0, width, self.pitch, 10.0, Role::LookSoft).alpha(0.45);
    }

    /// A band behind a column, from the top of `row` down to `bottom`.
    pub fn light_column(
        &self,
        scene: &mut Scene,
        key: usize,
        (column, row): (usize, usize),
        bottom: f32,
        tone: Tone,
    ) {
        let (top, width) = (self.y(row.max(self.rows.start)) - self.pitch / 2.0, self.chips.pitch - 2.0);
        scene.group("band", key as u64, self.chips.x(column), 0.0);
        scene.rect(-width / 2.0, top, width, bottom - top, 9.0, tone.soft()).alpha(0.55);
    }

    /// The tuple's places in `view`, with the numbers found so far. The newest flies in from `origin`.
    pub fn tuple(
        &self,
        scene: &mut Scene,
        view: Range<usize>,
        found: &[impl ToString],
        origin: Option<(f32, f32)>,
    ) {
        let (chips, y) = (&self.chips, self.tuple_y());
        scene.layer("tuple");
        scene.rect(
            chips.left - 63.0,
            y - 19.0,
            chips.pitch * view.len() as f32 + 70.0,
            TUPLE - 2.0,
            11.0,
            Role::Panel,
        );
        scene.text(chips.left - 6.0, y, &Text("Tuple", "튜플"), 12.0, Role::Ink).bold().end();
        if view.end < self.count {
            scene.dots(chips.left + chips.pitch * view.len() as f32 + 8.0, y);
        }
        for (column, place) in view.enumerate() {
            scene.group("place", place as u64, chips.x(column), y);
            scene.cell(None, chips.pitch - 6.0, 28.0, Tone::Plain);
            scene.text(0.0, 23.0, &Ordinal(place), 10.0, Role::Muted).fit(chips.pitch);
            if let Some(element) = found.get(place) {
                let origin = origin.filter(|_| place + 1 == found.len());
                scene.group("element", place as u64, chips.x(column), y).origin = origin;
                let tone = if origin.is_some() { Tone::Chosen } else { Tone::Done };
                scene.chip(&element.to_string(), chips.pitch - 6.0, 28.0, tone);
            }
        }
    }

    /// Where sets are out of view, a strip of all their sizes. `work` gives the numbers looked at in a row.
    pub fn overview(
        &self,
        scene: &mut Scene,
        cursor: usize,
        size: &dyn Fn(usize) -> usize,
        work: &dyn Fn(usize) -> usize,
    ) {
        if self.rows.len() == self.count || scene.is_compact() {
            return;
        }
        scene.draw_overview(&Overview {
            name: &say!("Sizes of all {count} sets", "집합 {count}개의 크기", count = self.count),
            count: self.count,
            shape: &|row| size(row) as f32 / self.count as f32,
            work: &|rows| work(rows.start) as u64,
            work_name: Text("up to {peak:number|numbers} seen", "집합마다 최대 {peak}개 확인"),
            span: self.rows.clone(),
            cursor,
        });
    }

    /// The rule on a tuple of letters, for step 0. It gives the idea without giving the answer away.
    pub fn of_letters(scene: &mut Scene) -> Self {
        const LETTERS: [&str; 3] = ["a", "b", "c"];
        let table = Self::new(scene, Chips::fitting(LETTERS.len(), 0, scene), LETTERS.len(), 0);
        for place in table.rows.clone() {
            table.light_column(scene, usize::MAX - place, (place, place), table.base + NOTE, Tone::Done);
        }
        for row in table.rows.clone() {
            table.label(scene, row, row + 1, false);
            for (place, letter) in LETTERS[..=row].iter().enumerate() {
                scene.group(
                    "letter",
                    (row * LETTERS.len() + place) as u64,
                    table.chips.x(place),
                    table.y(row),
                );
                table.chip(scene, letter, if place == row { Tone::Chosen } else { Tone::Plain });
            }
        }
        table.tuple(scene, table.rows.clone(), &LETTERS, None);
        let (x, y) = (table.chips.x(1) - 20.0, table.y(0));
        scene.layer("example");
        scene
            .text(x, y - 7.0, &Text("For example, the sets", "예를 들어 튜플 (a, b, c)는"), 11.5, Role::Muted)
            .start();
        scene
            .text(x, y + 8.0, &Text("of the tuple (a, b, c)", "이런 집합들이 됩니다"), 11.5, Role::Muted)
            .start();
        table
    }
}

/// The last step's top row.
pub fn draw_answer(scene: &mut Scene, answer: &[u32]) {
    scene.score(true, Text("Tuple", "튜플"), &brief_numbers(answer), true);
}

pub fn list_variable(name: &'static str, numbers: &[u32]) -> Local {
    (name, list_text(numbers.len(), &|at| numbers[at].into()))
}

//! What both approaches draw: a row for each set, and one row at their foot.

use crate::{
    contract::prelude::*,
    scene::{
        kit::{Cell, Grid, Room, Row, cell_width},
        overview::{OVERVIEW_HEIGHT, Overview},
    },
    text::SlotValue,
};

/// The middle of the top row, which has the string and then a title.
pub const HEAD: f32 = 22.0;
const TOP: f32 = 50.0;
/// The room at the left, for the rows' names.
const NAMES: f32 = 56.0;
const LOWEST_ROW: f32 = 27.0;

/// The room for a column for each of `elements`. A column is wide enough for the name of its place.
pub fn columns(width: f32, elements: &[u32]) -> Room {
    let digits = elements.iter().max().map_or(1, |largest| largest.to_string().len());
    let pitch = (cell_width(digits) + 4.0).max(45.0)..=56.0;
    let whole = Room::new(NAMES, width - NAMES - MARGIN, pitch.clone());
    // A longer row has dots at both ends.
    if elements.len() <= whole.capacity() {
        whole
    } else {
        Room::new(NAMES + 16.0, width - NAMES - 34.0, pitch)
    }
}

pub struct SetTable {
    pub grid: Grid,
    count: usize,
    room: Room,
    /// The middle of the row at the foot.
    foot: f32,
}

impl SetTable {
    /// For the sets of `elements`, with row `focus` in view.
    pub fn new(scene: &Scene, elements: &[u32], focus: usize) -> Self {
        let (count, room) = (elements.len(), columns(scene.width, elements));
        let (mut foot, above) =
            if scene.is_compact() { (scene.height - 33.0, 38.0) } else { (scene.height - 48.0, 44.0) };
        let rows = |foot: f32| Room::new(TOP, foot - above - TOP, LOWEST_ROW..=48.0);
        if count > rows(foot).capacity() && !scene.is_compact() {
            foot -= OVERVIEW_HEIGHT - 10.0;
        }
        let grid =
            Grid { key: "sets".into(), rows: rows(foot).page(count, focus), columns: room.page(count, 0) };
        Self { grid, count, room, foot }
    }

    /// The row of a set. It is keyed by its size, and so glides when the sets are sorted.
    pub fn set(&self, row: usize, size: usize, focus: usize) -> Row {
        let height = (self.grid.rows.pitch - 7.0).min(32.0);
        Row { key: format!("set {size}"), height, ..self.grid.ragged_row(row, size, focus) }
    }

    pub fn foot(&self, key: &str, focus: usize, height: f32) -> Row {
        self.room.page(self.count, focus).row(key, self.foot, height)
    }

    /// Where sets are out of view, a strip of all their sizes. `work` gives the numbers looked at in a row.
    pub fn overview(
        &self,
        scene: &mut Scene,
        cursor: usize,
        size: &dyn Fn(usize) -> usize,
        work: &dyn Fn(usize) -> usize,
    ) {
        if self.grid.rows.is_whole() || scene.is_compact() {
            return;
        }
        scene.draw_overview(&Overview {
            name: &say!("Sizes of all {count} sets", "집합 {count}개의 크기", count = self.count),
            count: self.count,
            shape: &|row| size(row) as f32 / self.count as f32,
            work: &|rows| work(rows.start) as u64,
            work_name: Text("up to {peak:number|numbers} seen", "집합마다 최대 {peak}개 확인"),
            span: self.grid.rows.view(),
            cursor,
        });
    }
}

fn size_name(size: usize) -> Message {
    say!("size {size}", "크기 {size}", size)
}

pub fn draw_name(scene: &mut Scene, row: &Row, name: &dyn SlotValue) {
    row.name(scene, name, row.axis.start() - 2.0);
}

/// A member is keyed by its number, so that it glides within its set. A set that `is_named` shows its size.
pub fn draw_set(
    scene: &mut Scene,
    row: &Row,
    members: &[u32],
    is_named: bool,
    cell: &dyn Fn(usize, u32) -> Cell,
) {
    if is_named {
        draw_name(scene, row, &size_name(members.len()));
    }
    row.draw(scene, &|at| cell(at, members[at]).keyed(members[at].into()));
}

pub fn draw_tuple(scene: &mut Scene, row: &Row, cell: &dyn Fn(usize) -> Cell) {
    let lang = scene.lang;
    draw_name(scene, row, &Text("Tuple", "튜플"));
    row.draw(scene, cell);
    row.number(scene, row.bottom() + 11.0, &|place| Ordinal(place).show(lang));
}

/// The last step's top row.
pub fn draw_answer(scene: &mut Scene, answer: &[u32]) {
    scene.score(true, Text("Tuple", "튜플"), &brief_numbers(answer), true);
}

pub fn list_variable(name: &'static str, numbers: &[u32]) -> Local {
    (name, list_text(numbers.len(), &|at| numbers[at].into()))
}

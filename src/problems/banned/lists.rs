//! Lists of ids, one to a line. Each is round, as a member of the set that holds them.

use super::matching::Matching;
use crate::{
    contract::prelude::*,
    scene::{
        TOP_ROW,
        kit::{Axis, Cell, Grid, Room, Row},
        typeset,
    },
    text::SlotValue,
};

pub const LISTS: Text = Text("Different lists", "서로 다른 목록");
pub const LINE: f32 = 28.0;
/// The room on each side: for a list's name, and for a note on it.
const SIDE: f32 = 60.0;

pub struct Shelf<'a> {
    matching: &'a Matching,
    lists: &'a [u32],
    grid: Grid,
}

impl<'a> Shelf<'a> {
    /// The `lists` that `lines` has in view.
    pub fn new(scene: &Scene, matching: &'a Matching, key: &str, lists: &'a [u32], lines: Axis) -> Self {
        let wanted = (matching.word_pitch() + 8.0) * matching.table.len() as f32;
        let columns = Room::new(SIDE, scene.width - 2.0 * SIDE, 1.0..=wanted.max(220.0)).page(1, 0);
        Self { matching, lists, grid: Grid { key: key.into(), rows: lines, columns } }
    }

    pub fn row(&self, list: usize) -> Row {
        Row { height: (self.grid.rows.pitch - 4.0).min(28.0), ..self.grid.row(list) }
    }

    /// `style` is given each list's place and its ids. A list is keyed by its ids, so it glides from shelf to shelf.
    pub fn draw(
        &self,
        scene: &mut Scene,
        name: &dyn Fn(usize) -> Message,
        style: &dyn Fn(usize, String) -> Cell,
    ) {
        for list in self.grid.rows.items() {
            let (row, mask) = (self.row(list), self.lists[list]);
            let ids = match mask {
                0 => Text("(empty)", "(빈 목록)").show(scene.lang),
                _ => self.matching.names(mask, ((row.size().0 - 16.0) / 6.2) as usize),
            };
            row.name(scene, &name(list), row.axis.start() - 1.0);
            style(list, ids).place(scene, ("list", mask.into()), (row.x(0), row.y), row.size());
        }
        self.grid.draw_row_gaps(scene);
    }

    /// Fades all but the `lit` list, which flies in from `origin` if it is new.
    pub fn draw_lit(&self, scene: &mut Scene, lit: Option<usize>, tone: Tone, origin: Option<(f32, f32)>) {
        self.draw(scene, &numbered, &|list, ids| match lit == Some(list) {
            true => Cell::member(ids, tone).arriving(origin),
            false => Cell::member(ids, Tone::Plain).faded(true),
        });
    }
}

pub fn numbered(list: usize) -> Message {
    say!("List {number}", "{number}번 목록", number = list + 1)
}

/// The last step: the lists that count, each with its `note`.
pub fn draw_answer(
    scene: &mut Scene,
    matching: &Matching,
    lists: &[u32],
    note: &dyn Fn(u32) -> Option<Message>,
) {
    scene.score(true, LISTS, &lists.len(), true);
    if lists.is_empty() {
        return matching.draw_all_candidates(scene);
    }
    let top = TOP_ROW + 8.0;
    let lines = Room::new(top, scene.height - top - 16.0, LINE..=44.0).page(lists.len(), 0);
    let shelf = Shelf::new(scene, matching, "found", lists, lines.clone());
    shelf.draw(scene, &numbered, &|_, ids| Cell::member(ids, Tone::Done));
    for (list, note) in lines.items().filter_map(|list| Some((list, note(lists[list])?))) {
        let row = shelf.row(list);
        let room = scene.width - row.axis.end() - 4.0;
        scene.group("note", list as u64, row.axis.end() + 3.0, row.y);
        let words = typeset::wrap(&note.show(scene.lang), 11.0, room);
        for (line, text) in words.iter().enumerate() {
            let y = 12.0 * (line as f32 + 0.5 - words.len() as f32 / 2.0);
            scene.text(0.0, y, text, 11.0, Role::Muted).start().fit(room);
        }
    }
}

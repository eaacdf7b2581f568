//! Lists of ids, one to a line. Each is round, as a member of the set that holds them.

use super::{
    candidates::{brief, word},
    input::Banned,
    matching::{Matching, users},
};
use crate::{
    contract::prelude::*,
    scene::{
        SMALLEST_TEXT, TOP_ROW,
        kit::{Axis, Cell, Grid, Room, Row},
        typeset,
    },
    text::{Lang, SlotValue},
};

pub const LISTS: Text = Text("Complete lists", "완성된 목록");
pub const LINE: f32 = 28.0;
/// The room at the left for a list's name, and the least that a note at its right needs.
const SIDE: f32 = 58.0;
const NOTE: f32 = 50.0;

pub struct Shelf<'a> {
    matching: &'a Matching,
    lists: &'a [u32],
    grid: Grid,
}

impl<'a> Shelf<'a> {
    /// The `lists` that `lines` has in view.
    pub fn new(scene: &Scene, matching: &'a Matching, key: &str, lists: &'a [u32], lines: Axis) -> Self {
        let wanted = (matching.word_pitch() + 6.0) * matching.table.len() as f32;
        let columns = Room::new(MARGIN, scene.width - 2.0 * MARGIN, 1.0..=wanted.max(180.0)).page(1, 0);
        Self { matching, lists, grid: Grid { key: key.into(), rows: lines, columns } }
    }

    /// Moves the lists aside as far as their numbers need, and draws those.
    pub fn numbered(mut self, scene: &mut Scene) -> Self {
        let (start, width) = (self.grid.columns.start().max(SIDE), self.grid.columns.pitch);
        self.grid.columns = Room::new(start, scene.width - start - 6.0, 1.0..=width).packed().page(1, 0);
        for list in self.grid.rows.items() {
            self.row(list).name(
                scene,
                &say!("List {number}", "{number}번 목록", number = list + 1),
                start - 1.0,
            );
        }
        self
    }

    pub fn row(&self, list: usize) -> Row {
        Row { height: (self.grid.rows.pitch - 4.0).min(28.0), ..self.grid.row(list) }
    }

    /// `style` is given each list's place and its ids. A list is keyed by its ids, so it glides from shelf to shelf.
    pub fn draw(&self, scene: &mut Scene, style: &dyn Fn(usize, String) -> Cell) {
        for list in self.grid.rows.items() {
            let (row, mask) = (self.row(list), self.lists[list]);
            let ids = list_words(&self.matching.case, mask, row.size().0 - 16.0, scene.lang);
            style(list, ids).place(scene, ("list", mask.into()), (row.x(0), row.y), row.size());
        }
        self.grid.draw_row_gaps(scene);
    }
}

/// A list in words that fit `width`, and that no other list shares: its ids, or else the ids that it lacks, or else
/// its ids' numbers.
fn list_words(case: &Banned, mask: u32, width: f32, lang: Lang) -> String {
    let names: Vec<String> = case.ids.iter().map(|id| brief(id)).collect();
    let named = |mask: u32| users(mask).map(|user| names[user].as_str()).collect::<Vec<_>>().join(", ");
    let rest = !mask & ((1 << names.len()) - 1);
    let by_name = match (mask, rest) {
        (0, _) => return Text("(empty)", "(빈 목록)").show(lang),
        (_, 0) => [named(mask), Text("every id", "모든 아이디").show(lang)],
        _ => [named(mask), say!("all but {ids}", "{ids} 빼고 모두", ids = named(rest)).show(lang)],
    };
    let is_ambiguous = rest != 0 && has_lookalikes(&names);
    let fits = |words: &String| !is_ambiguous && typeset::width(words, SMALLEST_TEXT, true) <= width;
    by_name.into_iter().find(fits).unwrap_or_else(|| {
        let numbers = users(mask).map(|user| (user + 1).to_string());
        format!("#{}", numbers.collect::<Vec<_>>().join(","))
    })
}

/// Two long ids may be cut down to the same letters.
pub fn has_lookalikes(names: &[String]) -> bool {
    (0..names.len()).any(|user| names[..user].contains(&names[user]))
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
    let shelf = Shelf::new(scene, matching, "found", lists, lines.clone()).numbered(scene);
    shelf.draw(scene, &|_, ids| word(ids, Tone::Done));
    for list in lines.items() {
        let row = shelf.row(list);
        let room = scene.width - row.axis.end() - 4.0;
        if let Some(note) = note(lists[list]).filter(|_| room >= NOTE) {
            scene.group("note", list as u64, row.axis.end() + 3.0, row.y);
            scene.text(0.0, 0.0, &note, 11.0, Role::Muted).start().fit(room);
        }
    }
}

#[test]
fn no_two_lists_look_alike_on_a_phone() {
    let kinds: [fn(usize) -> String; 2] =
        [|user| format!("player{user:02}"), |user| format!("long_name_{user}_ends")];
    for (id, lang) in kinds.into_iter().flat_map(|id| [(id, Lang::En), (id, Lang::Ko)]) {
        let case = Banned { ids: (0..11).map(id).collect(), patterns: Vec::new() };
        let mut seen = std::collections::HashSet::new();
        for words in (0..1 << 11).map(|mask| list_words(&case, mask, 256.0, lang)) {
            assert!(typeset::width(&words, SMALLEST_TEXT, true) <= 256.0, "{words}");
            assert!(seen.insert(words.clone()), "{words}");
        }
    }
}

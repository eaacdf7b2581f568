//! The table of fits: a row for each pattern, with the ids that fit it.

use super::matching::{Matching, abridge, users};
use crate::{
    contract::prelude::*,
    scene::{
        kit::{Axis, Cell, Grid, Room, Row},
        overview::{OVERVIEW_HEIGHT, Overview},
        typeset,
    },
};

/// The room at the left, for the patterns' numbers.
const NUMBERS: f32 = 16.0;
/// The room between a pattern and its candidates.
const APART: f32 = 20.0;
/// With more patterns than this, a strip shows how the work is spread over them.
const FEW_PATTERNS: usize = 5;

/// An id or a pattern, short enough for a cell.
pub fn brief(word: &str) -> String {
    abridge(word, 10)
}

/// The cell of an id, or of a list of ids.
pub fn word(text: String, tone: Tone) -> Cell {
    Cell::member(text, tone).spelled()
}

/// Patterns go by number, since two may be alike.
pub fn pattern_name(row: usize) -> Message {
    say!("Pattern {number}", "{number}번 패턴", number = row + 1)
}

pub struct Candidates<'a> {
    matching: &'a Matching,
    grid: Grid,
}

impl<'a> Candidates<'a> {
    /// With the patterns that `rows` has in view.
    fn new(scene: &Scene, matching: &'a Matching, rows: Axis) -> Self {
        let most = matching.table.iter().map(|fits| fits.count_ones() as usize).fold(2, usize::max);
        let (room, narrowest) = (scene.width - 2.0 * MARGIN - NUMBERS - APART - 3.0, matching.word_pitch());
        let pitch = (room / (most + 1) as f32).clamp(narrowest, narrowest + 30.0);
        let length = pitch * most.min(((room + 0.5) / pitch) as usize - 1) as f32;
        let start = (scene.width - length + pitch + APART + NUMBERS) / 2.0;
        let columns = Room::new(start, length, pitch..=pitch).page(most, 0);
        Self { matching, grid: Grid { key: "candidates".into(), rows, columns } }
    }

    /// With as many patterns as fit between the top row and `bottom`: the current one, those that lead to it, and
    /// if it can, all down to `deepest`.
    pub fn above(scene: &Scene, matching: &'a Matching, deepest: usize, bottom: f32) -> Self {
        let top = if scene.is_compact() { 60.0 } else { 66.0 };
        let (room, count) = (Room::new(top, bottom - top, 30.0..=56.0), matching.table.len());
        let shown = room.capacity().min(count);
        let first = (deepest + 1).saturating_sub(shown).min(matching.row);
        Self::new(scene, matching, room.run(count, first..first + shown))
    }

    pub fn patterns(&self) -> &Axis {
        &self.grid.rows
    }

    /// The row of a pattern's candidates so far, with `user` in view, and that user's x.
    pub fn row(&self, pattern: usize, user: usize) -> (Row, f32) {
        let found = self.matching.candidates(pattern);
        let focus = users(found).filter(|&other| other <= user).count().saturating_sub(1);
        let height = (self.grid.rows.pitch - 11.0).min(28.0);
        let row = Row { height, ..self.grid.ragged_row(pattern, found.count_ones() as usize, focus) };
        let x = row.x(focus);
        (row, x)
    }

    fn pattern_x(&self) -> f32 {
        self.grid.columns.start() - APART - self.grid.columns.pitch / 2.0
    }

    pub fn draw_headings(&self, scene: &mut Scene) {
        let y = self.grid.rows.start() - if self.grid.rows.view().start > 0 { 13.0 } else { 7.0 };
        let x = self.grid.columns.start() + 6.0;
        scene.layer("headings");
        scene.text(self.pattern_x(), y, &Text("Pattern", "패턴"), 11.5, Role::Muted);
        scene.heading(x, y, &Text("Candidates", "후보 아이디"));
        for (key, y) in self.grid.rows.gaps() {
            scene.group(
                "more patterns",
                key,
                self.pattern_x(),
                y.max(self.grid.rows.start() - 1.0).min(self.grid.rows.end() + 1.0),
            );
            scene.dots(0.0, 0.0);
        }
    }

    /// A pattern, and its candidates around `user`. `style` is given each one's user and name.
    pub fn draw_row(
        &self,
        scene: &mut Scene,
        (pattern, user): (usize, usize),
        is_faded: bool,
        style: &dyn Fn(usize, String) -> Cell,
    ) {
        let (case, (row, _)) = (&self.matching.case, self.row(pattern, user));
        let cell = Cell::item(brief(&case.patterns[pattern]), Tone::Plain).spelled().faded(is_faded);
        cell.place(scene, ("pattern", pattern as u64), (self.pattern_x(), row.y), row.size());
        let number = say!("{number}", "{number}번", number = pattern + 1);
        scene.text(-row.size().0 / 2.0 - 4.0, 0.0, &number, 10.0, Role::Muted).end();
        let found: Vec<usize> = users(self.matching.candidates(pattern)).collect();
        row.draw(scene, &|at| style(found[at], brief(&case.ids[found[at]])));
        if found.is_empty() {
            scene.group("no candidate", pattern as u64, self.grid.columns.at(0), row.y);
            scene.text(0.0, 0.0, &Text("none", "없음"), 11.5, Role::Muted);
        }
    }
}

impl Matching {
    /// How far apart cells must be to hold any of the ids and patterns.
    pub fn word_pitch(&self) -> f32 {
        let words = self.case.ids.iter().chain(&self.case.patterns);
        words.map(|word| typeset::width(&brief(word), 11.0, true) + 14.0).fold(44.0, f32::max).min(92.0)
    }

    /// The whole table with nothing chosen, which shows why no list can be made.
    pub fn draw_all_candidates(&self, scene: &mut Scene) {
        let table = Candidates::above(scene, self, self.row, scene.height - MARGIN);
        table.draw_headings(scene);
        for pattern in table.patterns().items() {
            table.draw_row(scene, (pattern, 0), false, &|_, id| word(id, Tone::Plain));
        }
    }

    /// Draws the strip of the ids tried for each pattern, where it is wanted, and gives the y above it.
    pub fn draw_overview(&self, scene: &mut Scene, tries: &[u32]) -> f32 {
        let count = self.table.len();
        if count <= FEW_PATTERNS || scene.is_compact() {
            return scene.height;
        }
        scene.draw_overview(&Overview {
            name: &say!("All {count} patterns", "패턴 {count}개", count),
            count,
            // Kept low, so that the work stands out above it.
            shape: &|row| 0.4 * self.table[row].count_ones() as f32 / self.case.ids.len() as f32,
            work: &|rows| tries[rows.start].into(),
            work_name: Text("up to {peak:try|tries} for one", "패턴 하나에 최대 {peak}회 시도"),
            span: self.row..self.row + 1,
            cursor: self.row,
        });
        scene.height - OVERVIEW_HEIGHT
    }
}

//! Cells in rows and columns.

use super::{Axis, Index, Room, Row, cell::GAP};
use crate::scene::{Area, Role, Scene};

#[derive(Clone)]
pub struct Grid<I = usize> {
    /// Keeps its groups apart from every other grid's.
    pub key: String,
    pub rows: Axis<I>,
    pub columns: Axis<I>,
}

impl<I: Index> Grid<I> {
    /// A cell's middle.
    pub fn at(&self, row: I, column: I) -> (f32, f32) {
        (self.columns.at(column), self.rows.at(row))
    }

    pub fn area(&self) -> Area {
        let (x, y) = (self.columns.start(), self.rows.start());
        Area { x, y, width: self.columns.length(), height: self.rows.length() }
    }

    /// One of its rows, to be drawn as any other.
    pub fn row(&self, row: I) -> Row<I> {
        self.columns.row(&format!("{} {}", self.key, row.widen()), self.rows.at(row), self.rows.pitch - GAP)
    }

    /// The same, while only its first `rows` are there.
    pub fn until(mut self, rows: I) -> Self {
        self.rows.truncate(rows);
        self
    }

    /// Dots above and below, for the rows that are out of view.
    pub fn draw_row_gaps(&self, scene: &mut Scene) {
        for (key, y) in self.rows.gaps() {
            scene.group(
                &format!("{} gap", self.key),
                key,
                self.columns.start() + self.columns.pitch.min(48.0) / 2.0,
                y,
            );
            scene.dots(0.0, 0.0);
        }
    }

    /// Each row's place, to its left.
    pub fn number_rows(&self, scene: &mut Scene, place: &dyn Fn(I) -> String) {
        for row in self.rows.items() {
            self.row(row).part(scene, "number", 0, (self.columns.start() - 4.0, self.rows.at(row)));
            scene.text(0.0, 0.0, &place(row), 10.0, Role::Muted).end();
        }
    }

    /// Each column's place, at `y`.
    pub fn number_columns(&self, scene: &mut Scene, y: f32, place: &dyn Fn(I) -> String) {
        self.columns.row(&self.key, y, 0.0).number(scene, y, place);
    }
}

impl Grid {
    /// A row with a `length` of its own, which starts at the first column and is paged around its own `focus`.
    pub fn ragged_row(&self, row: usize, length: usize, focus: usize) -> Row {
        let pitch = self.columns.pitch;
        let room = Room::new(self.columns.start(), self.columns.length(), pitch..=pitch).packed();
        Row { axis: room.page(length, focus), ..self.row(row) }
    }
}

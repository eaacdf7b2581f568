//! The scenery of every crane picture: the cabinet with its board and basket, the claw and the dolls.

use std::{f32::consts::TAU, ops::Range};

use crate::{
    contract::prelude::*,
    scene::{
        Area, Group,
        kit::{Grid, Room, Stack},
        typeset,
    },
};

pub const ROOF: f32 = 42.0;
const RAIL: f32 = 52.0;
/// The height at which the claw travels.
pub const CARRY: f32 = 83.0;
pub const BOARD: f32 = 103.0;
/// The strip under the board that names the columns.
pub const FOOT: f32 = 20.0;
/// What the basket takes to the right of the board.
pub const BASKET: f32 = 68.0;
/// A board with smaller cells is drawn in miniature, with a spot of colour for each doll.
const SMALLEST_DOLL: f32 = 21.0;
/// A low lane still has dolls on the smallest official board.
const SMALLEST_LOW_DOLL: f32 = 18.0;

/// With its unit, so that it is not taken for the number on a doll.
pub fn column_name(col: usize) -> Message {
    say!("col {column}", "{column}열", column = col + 1)
}

pub struct Cabinet {
    /// The part of the board that is in view.
    pub grid: Grid,
    pub floor: f32,
    pub is_miniature: bool,
    /// The space to the left of the board.
    gutter: f32,
}

impl Cabinet {
    /// The whole of a board.
    pub fn whole(scene: &Scene, floor: f32, side: usize) -> Self {
        Self::part(scene, floor, side, [0..side, 0..side], 8.0)
    }

    pub fn part(
        scene: &Scene,
        floor: f32,
        side: usize,
        [rows, cols]: [Range<usize>; 2],
        gutter: f32,
    ) -> Self {
        let width = scene.width - 2.0 * MARGIN - gutter - BASKET;
        let columns = Room::new(MARGIN + gutter, width, 1.0..=68.0).run(side, cols);
        let tall = ((floor - BOARD) / rows.len() as f32).min(columns.pitch).min(52.0);
        let height = tall * rows.len() as f32;
        let rows = Room::new(floor - height, height, tall..=tall).run(side, rows);
        let is_miniature = tall < if scene.is_low() { SMALLEST_LOW_DOLL } else { SMALLEST_DOLL };
        Self { grid: Grid { key: "board".into(), rows, columns }, floor, is_miniature, gutter }
    }

    pub fn x(&self, col: usize) -> f32 {
        self.grid.columns.at(col)
    }

    /// Of the dolls on the board.
    pub fn scale(&self) -> f32 {
        doll_scale(if self.is_miniature { 26.0 } else { self.grid.rows.pitch })
    }

    /// The basket with `count` dolls. It has room for a pair, and for one under it.
    pub fn basket(&self, count: usize) -> Stack {
        let area =
            Area { x: self.grid.columns.end() + 10.0, y: BOARD, width: 50.0, height: self.floor - BOARD };
        Stack::new("basket", area, (34.0 * self.scale()).min(area.height / 3.0), count)
    }

    /// Where the claw waits, and lets go. It is just under its way, so that it arrives with a doll that falls on.
    pub fn rest(&self) -> (f32, f32) {
        (self.basket(0).at(0).0, CARRY + 1.5)
    }

    /// All but the board's columns. `lit` is the one whose name stands out.
    pub fn draw(&self, scene: &mut Scene, basket: &Stack, lit: Option<usize>) {
        let Area { x, y, width, height } = basket.area;
        let (left, right, floor) = (self.grid.columns.start() - self.gutter, x + width + 8.0, self.floor);
        scene.layer("cabinet");
        scene.rect(left, ROOF, right - left, floor + FOOT - ROOF, 12.0, Role::Sky);
        scene.rect(left, floor, right - left, FOOT, 8.0, Role::Panel);
        scene.rect(left + 10.0, RAIL - 1.5, right - left - 20.0, 3.0, 1.5, Role::Line);
        scene.rect(x, y, width, height, 8.0, Role::Wood).stroke(Role::WoodEdge, 1.2).alpha(0.7);
        let name = match basket.buried() {
            0 => say!("Basket", "바구니"),
            buried @ 1000.. => say!("+{buried}", "+{buried}", buried),
            buried => say!("+{buried} more", "아래 {buried}개", buried),
        };
        scene.text(x + width / 2.0, floor + 10.0, &name, 10.5, Role::Muted).fit(58.0);
        for col in self.grid.columns.items().filter(|&col| !self.is_miniature || lit == Some(col)) {
            self.name_column(scene, col, lit == Some(col));
        }
    }

    fn name_column(&self, scene: &mut Scene, col: usize, is_lit: bool) {
        let (columns, name) = (&self.grid.columns, column_name(col));
        let width = |name: &Message| typeset::width(name.get(scene.lang), 10.5, false);
        let fits = self.is_miniature || width(&column_name(columns.view().end - 1)) <= columns.pitch;
        let reach = if self.is_miniature { width(&name) / 2.0 } else { 0.0 };
        let name = if fits { name.get(scene.lang).into() } else { (col + 1).to_string() };
        let x = self.x(col).max(columns.start() + reach).min(columns.end() - reach);
        scene.group("column name", col as u64, x, self.floor + 10.0);
        let text = scene.text(0.0, 0.0, &name, 10.5, if is_lit { Role::Look } else { Role::Muted });
        if is_lit {
            text.bold();
        }
    }

    /// The cells of `rows` in a column, as one tall box.
    pub fn draw_shaft(&self, scene: &mut Scene, kind: &str, col: usize, rows: Range<usize>, fill: Role) {
        let width = self.grid.columns.pitch.max(6.0) - 4.0;
        let (top, bottom) = self.grid.rows.edges(rows.start..=rows.end - 1);
        scene.group(kind, col as u64, self.x(col), top);
        scene.rect(-width / 2.0, 0.0, width, bottom - top, 7.0, fill);
    }

    /// The empty board.
    pub fn draw_board(&self, scene: &mut Scene) {
        let Area { x, y, width, height } = self.grid.area();
        if self.is_miniature {
            scene.layer("board");
            scene.rect(x, y, width, height, 2.0, Role::Paper);
            return;
        }
        for col in self.grid.columns.items() {
            self.draw_shaft(scene, "shaft", col, self.grid.rows.view(), Role::Paper);
        }
        scene.layer("shelves");
        for row in self.grid.rows.items().skip(1) {
            let y = self.grid.rows.edges(row..=row).0;
            scene.line(&[x, y, x + width, y], Role::Sky, 2.0);
        }
    }
}

/// The scale of a doll in a place of this height.
pub fn doll_scale(height: f32) -> f32 {
    (height / 34.0).min(1.3)
}

/// A doll of `kind`, which travels by way of the rail.
pub fn draw_doll<'a>(
    scene: &'a mut Scene,
    key: (&str, u64),
    kind: u32,
    at: (f32, f32),
    scale: f32,
) -> &'a mut Group {
    critter::place(scene, key, at, (scale, Route::Over(CARRY)), critter::draw, kind.into())
}

pub fn draw_claw(scene: &mut Scene, (x, y): (f32, f32), scale: f32, closed: bool) {
    let group = scene.group("claw", 0, x, y);
    (group.route, group.tether) = (Route::Over(CARRY), Some(RAIL));
    let hub = -19.0 * scale;
    scene.rect(-1.2, RAIL - y, 2.4, y + hub - RAIL, 1.0, Role::Muted);
    scene.rect(-12.0, RAIL - y - 6.0, 24.0, 12.0, 5.0, Role::Chosen);
    let (elbow, tip) = if closed { (23.0, 12.0) } else { (24.0, 18.0) };
    for side in [-scale, scale] {
        scene
            .path("MQ", &[0.0, hub, side * elbow, hub + 3.0, side * tip, 4.0 * scale], Role::None)
            .stroke(Role::Chosen, 3.0);
    }
    scene.circle(0.0, hub, 4.5, Role::Paper).stroke(Role::Chosen, 2.6);
}

/// A flash behind the doll at `top` of the basket and the one under it.
pub fn draw_burst(scene: &mut Scene, key: usize, basket: &Stack, top: usize) {
    let ((x, y), size) = (basket.at(top), basket.axis.pitch);
    let corner = |index: usize| {
        let reach = if index.is_multiple_of(2) { 1.0 } else { 0.76 };
        let (sin, cos) = (TAU * (index as f32 + 1.0) / 24.0).sin_cos();
        [sin * reach * 33.0, cos * reach * size * 1.3]
    };
    let points: Vec<f32> = (0..=24).flat_map(corner).collect();
    scene.group("burst", key as u64, x, y + size / 2.0);
    scene.path("ML", &points, Role::Lemon);
}

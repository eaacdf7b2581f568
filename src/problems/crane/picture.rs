//! The claw machine.

use std::ops::Range;

use super::machine::{Act, Machine};
use crate::{
    contract::prelude::*,
    scene::{MOST_STAMPS, fold::follow},
};

pub const ROOF: f32 = 42.0;
const RAIL: f32 = 52.0;
/// The height at which the claw travels.
pub const CARRY: f32 = 83.0;
pub const BOARD: f32 = 103.0;
const SMALLEST_CELL: f32 = 27.0;

/// Where the part of the board that is in view lies.
pub struct Layout {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub left: f32,
    pub floor: f32,
    /// A cell's width and height.
    pub wide: f32,
    pub tall: f32,
    pub basket: f32,
    /// How many of the basket's dolls are below the view.
    pub buried: usize,
}

impl Layout {
    fn new(machine: &Machine, scene: &Scene, floor: f32) -> Self {
        let side = machine.side();
        let room = scene.width - 2.0 * MARGIN - 84.0;
        let rows = follow(machine.row, side, ((floor - BOARD) / SMALLEST_CELL) as usize);
        let cols = follow(machine.col, side, (room / SMALLEST_CELL) as usize);
        let wide = (room / cols.len() as f32).min(68.0);
        let tall = ((floor - BOARD) / rows.len() as f32).min(wide).min(52.0);
        let left = MARGIN + 20.0 + (room - wide * cols.len() as f32) / 2.0;
        let buried = (machine.basket.len() + 2).saturating_sub(((floor - BOARD + 0.5) / tall) as usize);
        Self { basket: left + wide * cols.len() as f32 + 33.0, rows, cols, left, floor, wide, tall, buried }
    }

    pub fn x(&self, col: usize) -> f32 {
        self.left + (col as f32 - self.cols.start as f32 + 0.5) * self.wide
    }

    pub fn y(&self, row: usize) -> f32 {
        self.floor - (self.rows.end as f32 - row as f32 - 0.5) * self.tall
    }

    fn in_basket(&self, place: usize) -> (f32, f32) {
        (self.basket, self.floor - ((place - self.buried) as f32 + 0.5) * self.tall)
    }

    pub fn scale(&self) -> f32 {
        (self.tall / 34.0).min(1.3)
    }
}

impl Machine {
    /// `stacked` counts the cells, from the bottom left, that `columns` has put on its stacks.
    pub fn draw(&self, scene: &mut Scene, act: Act, stacked: Option<usize>) {
        let has_overview = self.draw_moves(scene, act);
        let layout = Layout::new(self, scene, if has_overview { 296.0 } else { 312.0 });
        self.draw_cabinet(scene, &layout, act, stacked);
        // A stamp moves by whole pixels, which only a crowd is worth.
        let is_crowded = layout.rows.len() * layout.cols.len() > 50;
        let doll = |scene: &mut Scene, doll: u32, (x, y): (f32, f32), alpha: f32| {
            let group = scene.group("doll", doll.into(), x, y);
            (group.scale, group.alpha, group.route) = (layout.scale(), alpha, Route::Over(CARRY));
            let kind = self.kind(doll);
            if is_crowded && kind <= MOST_STAMPS.into() {
                group.stamp = kind as u8;
            }
            critter::draw(scene, kind.into());
        };
        for row in layout.rows.clone() {
            for col in layout.cols.clone().filter(|col| self.cells[row * self.side() + col] > 0) {
                let waits =
                    stacked.is_some_and(|stacked| (self.side() - 1 - row) * self.side() + col >= stacked);
                doll(
                    scene,
                    self.cells[row * self.side() + col],
                    (layout.x(col), layout.y(row)),
                    if waits { 0.35 } else { 1.0 },
                );
            }
        }
        for (place, &kept) in self.basket.iter().enumerate().skip(layout.buried) {
            doll(scene, kept, layout.in_basket(place), 1.0);
        }
        let x = layout.x(self.col);
        let claw = match act {
            Act::Wait | Act::Finish => (layout.basket, CARRY),
            Act::Travel => (x, CARRY),
            Act::Look | Act::Grab | Act::Miss => (x, layout.y(self.row)),
            Act::Push => layout.in_basket(self.basket.len() - 1),
            Act::Pop => layout.in_basket(self.basket.len() + 1),
        };
        if act == Act::Pop {
            draw_burst(scene, self.moved, (claw.0, claw.1 + layout.tall / 2.0), layout.tall);
            doll(scene, self.twin, layout.in_basket(self.basket.len()), 0.55);
        }
        if matches!(act, Act::Grab | Act::Pop) {
            doll(scene, self.held, claw, if act == Act::Pop { 0.55 } else { 1.0 });
        }
        draw_claw(scene, claw, layout.scale(), act == Act::Grab);
        if act == Act::Miss {
            scene.group("miss", self.moved as u64, claw.0, claw.1);
            scene.cross(0.0, 0.0, 5.0, Role::Reject);
        }
        scene.score(true, Text("Vanished", "사라진 인형"), &self.answer, act == Act::Finish);
    }

    /// Tells whether some moves are out of view, and so need the overview strip.
    fn draw_moves(&self, scene: &mut Scene, act: Act) -> bool {
        let (moves, now) = (&self.case.moves, self.moved.saturating_sub(1));
        let room = scene.width - if self.case.moves.len() > 9 { 160.0 } else { 140.0 };
        let view = follow(now, moves.len(), (room / 24.0) as usize);
        let pitch = (room / view.len() as f32).min(32.0);
        for index in view.clone() {
            let tone = match index + 1 {
                count if count == self.moved && act != Act::Finish => Tone::Look,
                count if count <= self.moved => Tone::Faint,
                _ => Tone::Plain,
            };
            scene.group(
                "move",
                index as u64,
                MARGIN + pitch * ((index - view.start) as f32 + 0.5) - 1.0,
                22.0,
            );
            scene.chip(&moves[index], pitch - 3.0, 26.0, tone);
        }
        if view.len() < moves.len() {
            scene.overview(
                moves.len(),
                &|index| moves[index] as f32 / self.side() as f32,
                (view.start, view.end),
                now,
            );
        }
        view.len() < moves.len()
    }

    pub fn draw_cabinet(&self, scene: &mut Scene, layout: &Layout, act: Act, stacked: Option<usize>) {
        let (left, right, floor) = (layout.left - 20.0, layout.basket + 31.0, layout.floor);
        let top = floor - layout.tall * layout.rows.len() as f32;
        scene.layer("cabinet");
        scene.rect(left, ROOF, right - left, floor + 20.0 - ROOF, 12.0, Role::Sky).stroke(Role::Line, 1.2);
        scene.rect(left, floor, right - left, 20.0, 8.0, Role::ChosenSoft);
        scene.rect(left + 10.0, RAIL - 2.0, right - left - 20.0, 4.0, 2.0, Role::StoneEdge);
        scene
            .rect(layout.basket - 25.0, BOARD, 50.0, floor - BOARD, 8.0, Role::Wood)
            .stroke(Role::WoodEdge, 1.5);
        let basket = if layout.buried > 0 {
            say!("+{0}", "+{0}개", layout.buried)
        } else {
            say!("Basket", "바구니")
        };
        scene.text(layout.basket, floor + 10.0, &basket, 11.0, Role::Ink);
        for col in layout.cols.clone() {
            let is_active = col == self.col && !matches!(act, Act::Wait | Act::Finish);
            scene.group("column", col as u64, layout.x(col), 0.0);
            let shaft =
                scene.rect(1.5 - layout.wide / 2.0, top, layout.wide - 3.0, floor - top, 6.0, Role::Paper);
            shaft.stroke(if stacked.is_some() { Role::StoneEdge } else { Role::None }, 1.0);
            if is_active {
                shaft.fill = Role::LookSoft;
            }
            scene
                .text(0.0, floor + 10.0, &(col + 1), 11.5, if is_active { Role::Look } else { Role::Ink })
                .bold()
                .fit(layout.wide - 6.0);
            // Where a column's dolls are all below the view, its foot shows how many there are.
            let has_doll = |row: &usize| self.cells[row * self.side() + col] > 0;
            let below = (layout.rows.end..self.side()).filter(has_doll).count();
            if below > 0 && !layout.rows.clone().any(|row| has_doll(&row)) {
                let height = 16.0 + (floor - top - 16.0) * below as f32 / self.side() as f32;
                scene
                    .rect(
                        4.0 - layout.wide / 2.0,
                        floor - height,
                        layout.wide - 8.0,
                        height,
                        5.0,
                        Role::Stone,
                    )
                    .alpha(0.45);
                scene
                    .text(0.0, floor - 9.0, &say!("↓{0}", "↓{0}", below), 10.0, Role::Ink)
                    .fit(layout.wide - 8.0);
            }
        }
        for row in layout.rows.clone() {
            scene.group("row", row as u64, layout.left, layout.y(row));
            scene.text(-10.0, 0.0, &(row + 1), 10.0, Role::Muted);
            if stacked.is_none() && row > layout.rows.start {
                let y = -layout.tall / 2.0;
                scene.line(&[0.0, y, layout.wide * layout.cols.len() as f32, y], Role::Sky, 2.0);
            }
        }
        if act == Act::Wait && stacked.is_some_and(|stacked| stacked > 0) {
            scene.group("cursor", 0, layout.x(self.col), layout.y(self.row));
            Tone::Look.outline(scene.rect(
                -layout.wide / 2.0,
                -layout.tall / 2.0,
                layout.wide,
                layout.tall,
                7.0,
                Role::None,
            ));
        }
    }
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

fn draw_burst(scene: &mut Scene, key: usize, (x, y): (f32, f32), size: f32) {
    // Turning by a twentieth of a circle each time spares the wasm its sine and cosine.
    let (mut dx, mut dy, mut points) = (0.0, -1.0, Vec::new());
    for corner in 0..21 {
        let reach = size * [1.15, 0.7][corner % 2];
        points.extend([dx * reach.min(44.0) * 0.75, dy * reach]);
        (dx, dy) = (dx * 0.951_06 - dy * 0.309_02, dx * 0.309_02 + dy * 0.951_06);
    }
    scene.group("burst", key as u64, x, y);
    scene.path("ML", &points, Role::Lemon).stroke(Role::Look, 1.5);
    scene.rect(-57.0, -11.0, 30.0, 22.0, 11.0, Role::Done);
    scene.text(-42.0, 0.0, &"+2", 13.0, Role::Paper).bold();
}

//! The claw machine.

use std::{f32::consts::TAU, ops::Range};

use super::machine::{Act, Machine};
use crate::{contract::prelude::*, scene::typeset};

pub const ROOF: f32 = 42.0;
const RAIL: f32 = 52.0;
/// The height at which the claw travels.
pub const CARRY: f32 = 83.0;
pub const BOARD: f32 = 103.0;
/// The strip under the board that numbers the columns.
const FOOT: f32 = 20.0;
/// A board with smaller cells is drawn in miniature, with a spot of colour for each doll.
const SMALLEST_DOLL: f32 = 21.0;
/// A low lane still has dolls on the smallest official board.
const SMALLEST_LOW_DOLL: f32 = 18.0;
/// A miniature with more columns shows only how high each pile is.
const MOST_SPOTTED_COLUMNS: usize = 32;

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
    pub is_miniature: bool,
}

impl Layout {
    /// The whole board.
    fn new(machine: &Machine, scene: &Scene, bottom: f32) -> Self {
        let (side, floor) = (machine.side(), bottom - FOOT - 4.0);
        let room = scene.width - 2.0 * MARGIN - 84.0;
        let wide = (room / side as f32).min(68.0);
        let tall = ((floor - BOARD) / side as f32).min(wide).min(52.0);
        let left = MARGIN + 20.0 + (room - wide * side as f32) / 2.0;
        let basket = left + wide * side as f32 + 33.0;
        let is_miniature = tall < if scene.is_low() { SMALLEST_LOW_DOLL } else { SMALLEST_DOLL };
        let mut layout =
            Self { rows: 0..side, cols: 0..side, left, floor, wide, tall, basket, buried: 0, is_miniature };
        // Two places stay free, for a pair that is vanishing.
        let places = (((floor - BOARD + 0.5) / layout.doll_size()) as usize).max(2);
        layout.buried =
            (machine.basket.len() + 2).saturating_sub(places).min(machine.basket.len().saturating_sub(1));
        layout
    }

    fn doll_size(&self) -> f32 {
        if self.is_miniature { 26.0 } else { self.tall }
    }

    pub fn x(&self, col: usize) -> f32 {
        self.left + (col as f32 - self.cols.start as f32 + 0.5) * self.wide
    }

    pub fn y(&self, row: usize) -> f32 {
        self.floor - (self.rows.end as f32 - row as f32 - 0.5) * self.tall
    }

    fn in_basket(&self, place: usize) -> (f32, f32) {
        (self.basket, self.floor - ((place - self.buried) as f32 + 0.5) * self.doll_size())
    }

    pub fn scale(&self) -> f32 {
        (self.doll_size() / 34.0).min(1.3)
    }
}

impl Machine {
    /// Whether a machine that reaches down to `bottom` has room for whole dolls.
    pub fn shows_dolls(&self, scene: &Scene, bottom: f32) -> bool {
        !Layout::new(self, scene, bottom).is_miniature
    }

    /// `stacked` counts the cells, from the bottom left, that `columns` has put on its stacks.
    pub fn draw(&self, scene: &mut Scene, act: Act, stacked: Option<usize>) {
        let bottom = self.draw_tallies(scene, act, stacked.is_some());
        let layout = Layout::new(self, scene, bottom);
        self.draw_cabinet(scene, &layout, act, stacked);
        self.draw_way_down(scene, &layout, act, stacked.is_some());
        for col in 0..self.side() {
            self.draw_pile(scene, &layout, col, stacked);
        }
        for (place, &kept) in self.basket.iter().enumerate().skip(layout.buried) {
            self.draw_doll(scene, &layout, kept, layout.in_basket(place), 1.0);
        }
        let x = layout.x(self.col);
        let claw = match act {
            Act::Wait | Act::Finish => (layout.basket, CARRY),
            Act::Travel => (x, CARRY),
            Act::Look | Act::Grab | Act::Miss => (x, layout.y(self.row).min(layout.floor - 12.0)),
            Act::Push => layout.in_basket(self.basket.len() - 1),
            Act::Pop => layout.in_basket(self.basket.len() + 1),
        };
        if act == Act::Pop {
            draw_burst(scene, self.moved, (claw.0, claw.1 + layout.doll_size() / 2.0), layout.doll_size());
            self.draw_doll(scene, &layout, self.twin, layout.in_basket(self.basket.len()), 0.8);
        }
        if matches!(act, Act::Grab | Act::Pop) {
            self.draw_doll(scene, &layout, self.held, claw, if act == Act::Pop { 0.8 } else { 1.0 });
        }
        draw_claw(scene, claw, layout.scale(), act == Act::Grab);
        if act == Act::Miss {
            scene.group("miss", self.moved as u64, claw.0, claw.1);
            scene.cross(0.0, 0.0, 5.0, Role::Reject);
        }
        self.draw_remark(scene, &layout, act, stacked.is_some());
    }

    fn draw_doll(&self, scene: &mut Scene, layout: &Layout, doll: u32, (x, y): (f32, f32), alpha: f32) {
        let group = scene.group("doll", doll.into(), x, y);
        (group.scale, group.alpha, group.route) = (layout.scale(), alpha, Route::Over(CARRY));
        critter::draw(scene, self.kind(doll).into());
    }

    /// The rows of a column that hold a doll, from the bottom up.
    fn pile(&self, col: usize) -> impl Iterator<Item = usize> {
        (0..self.side()).rev().filter(move |row| self.cells[row * self.side() + col] > 0)
    }

    /// Whether `columns` has yet to read a cell.
    fn is_unread(&self, row: usize, col: usize, stacked: Option<usize>) -> bool {
        stacked.is_some_and(|stacked| (self.side() - 1 - row) * self.side() + col >= stacked)
    }

    fn draw_pile(&self, scene: &mut Scene, layout: &Layout, col: usize, stacked: Option<usize>) {
        let (x, wide, tall) = (layout.x(col), layout.wide, layout.tall);
        scene.group("pile", col as u64, x, 0.0);
        if self.side() > MOST_SPOTTED_COLUMNS {
            let top = self.pile(col).last().map_or(layout.floor, |row| layout.y(row) - tall / 2.0);
            scene.rect(-wide * 0.4, top, wide * 0.8, layout.floor - top, 1.0, Role::StoneEdge);
            return;
        }
        for row in self.pile(col) {
            let doll = self.cells[row * self.side() + col];
            let alpha = if self.is_unread(row, col, stacked) { 0.35 } else { 1.0 };
            if layout.is_miniature {
                let coat = critter::coat(self.kind(doll).into());
                scene
                    .rect(
                        -wide * 0.42,
                        layout.y(row) - tall * 0.44,
                        wide * 0.84,
                        tall * 0.88,
                        tall * 0.3,
                        coat,
                    )
                    .alpha(alpha);
            } else {
                self.draw_doll(scene, layout, doll, (x, layout.y(row)), alpha);
            }
        }
    }

    /// The empty cells above this move's doll: `scan` has read a 0 in each, and `columns` leaps them.
    fn draw_way_down(&self, scene: &mut Scene, layout: &Layout, act: Act, has_stacks: bool) {
        if !matches!(act, Act::Look | Act::Grab | Act::Miss) {
            return;
        }
        let (passed, x) = (self.passed(act) as usize, layout.x(self.col));
        if has_stacks || layout.is_miniature {
            let (role, width) =
                (if has_stacks { Role::Done } else { Role::Look }, layout.wide.max(6.0) - 3.0);
            scene.group("way", self.moved as u64, x, layout.y(0) - layout.tall / 2.0);
            scene
                .rect(
                    -width / 2.0,
                    0.0,
                    width,
                    layout.tall * passed as f32,
                    6.0,
                    if has_stacks { Role::DoneSoft } else { Role::Lemon },
                )
                .stroke(role, 1.2)
                .dashed(has_stacks);
            return;
        }
        for row in 0..passed {
            // Beside the claw's rope, until the claw is in the cell itself.
            let aside = if act != Act::Grab && row == self.row { 0.0 } else { layout.wide * 0.28 };
            scene.group("zero", (self.moved * self.side() + row) as u64, x + aside, layout.y(row));
            if act != Act::Miss || row != self.row {
                scene.text(0.0, 0.0, &"0", 13.0, Role::Look).bold();
            }
        }
    }

    /// What this step decided, in a few words above the board.
    fn draw_remark(&self, scene: &mut Scene, layout: &Layout, act: Act, has_stacks: bool) {
        let (doll, passed) = (self.kind(self.held), self.passed(act));
        let (text, tone) = match (act, self.in_basket(1)) {
            (Act::Miss, _) => (say!("No doll here", "인형 없음"), Tone::Reject),
            (Act::Grab, _) if has_stacks && passed > 0 => (
                say!("{passed:empty cell|empty cells} skipped", "빈칸 {passed}개 건너뜀", passed),
                Tone::Done,
            ),
            (Act::Look | Act::Grab, _) if passed > 0 => (
                say!("{passed:empty cell|empty cells} so far", "지금까지 빈칸 {passed}개", passed),
                Tone::Look,
            ),
            (Act::Push, Some(under)) => (
                say!("{doll} ≠ {under}: it stays", "{doll} ≠ {under}: 그대로 쌓임", doll, under),
                Tone::Plain,
            ),
            (Act::Pop, _) => {
                (say!("{doll} = {doll}: both vanish", "{doll} = {doll}: 둘 다 사라짐", doll), Tone::Done)
            }
            _ => return,
        };
        let rope = if matches!(act, Act::Push | Act::Pop) { layout.basket } else { layout.x(self.col) };
        let reach = typeset::width(text.get(scene.lang), 11.5, false) / 2.0 + 28.0;
        let x = if rope < scene.width / 2.0 { rope + reach } else { rope - reach };
        scene.callout((x, CARRY - 4.0), CARRY - 4.0, &text, tone);
    }

    pub fn draw_cabinet(&self, scene: &mut Scene, layout: &Layout, act: Act, stacked: Option<usize>) {
        let (left, right, floor) = (layout.left - 20.0, layout.basket + 31.0, layout.floor);
        let (top, width) =
            (floor - layout.tall * layout.rows.len() as f32, layout.wide * layout.cols.len() as f32);
        scene.layer("cabinet");
        scene.rect(left, ROOF, right - left, floor + FOOT - ROOF, 12.0, Role::Sky).stroke(Role::Line, 1.2);
        scene.rect(left, floor, right - left, FOOT, 8.0, Role::ChosenSoft);
        scene.rect(left + 10.0, RAIL - 2.0, right - left - 20.0, 4.0, 2.0, Role::StoneEdge);
        scene
            .rect(layout.basket - 25.0, BOARD, 50.0, floor - BOARD, 8.0, Role::Wood)
            .stroke(Role::WoodEdge, 1.5);
        let basket = match layout.buried {
            0 => say!("Basket", "바구니"),
            buried @ 1000.. => say!("+{buried}", "+{buried}", buried),
            buried => say!("+{buried} more", "아래 {buried}개", buried),
        };
        scene.text(layout.basket, floor + 10.0, &basket, 11.0, Role::Ink).fit(56.0);
        let name = if stacked.is_some() { Text("Stack", "스택") } else { Text("Col.", "열") };
        scene.text(left + 4.0, floor + 10.0, &name, 10.0, Role::Muted).start();
        if layout.is_miniature {
            scene.rect(layout.left, top, width, floor - top, 2.0, Role::Paper);
        }
        for col in layout.cols.clone() {
            self.draw_column(scene, layout, col, act, stacked);
        }
        if stacked.is_none() && !layout.is_miniature {
            for row in layout.rows.clone() {
                scene.group("row", row as u64, layout.left, layout.y(row));
                scene.text(-10.0, 0.0, &(row + 1), 10.0, Role::Muted);
                if row > layout.rows.start {
                    scene.line(&[0.0, -layout.tall / 2.0, width, -layout.tall / 2.0], Role::Sky, 2.0);
                }
            }
        }
        if act == Act::Wait && stacked.is_some_and(|stacked| stacked > 0) {
            let (wide, tall) = (layout.wide, layout.tall);
            scene.group("cursor", 0, layout.x(self.col), layout.y(self.row));
            Tone::Look.outline(scene.rect(-wide / 2.0, -tall / 2.0, wide, tall, 7.0, Role::None));
            if self.case.board[self.row][self.col] == 0 && !layout.is_miniature {
                scene.text(0.0, 0.0, &"0", 13.0, Role::Look).bold();
            }
        }
    }

    /// A column's number, and its shaft. A stack is only as high as its dolls, since it holds no empty cells.
    fn draw_column(&self, scene: &mut Scene, layout: &Layout, col: usize, act: Act, stacked: Option<usize>) {
        let is_active = col == self.col && !matches!(act, Act::Wait | Act::Finish);
        if layout.is_miniature && !is_active {
            return;
        }
        let cells = match stacked {
            Some(_) => self.pile(col).filter(|&row| !self.is_unread(row, col, stacked)).count(),
            None => layout.rows.len(),
        };
        let (width, height) = (layout.wide.max(6.0) - 3.0, (layout.tall * cells as f32).max(4.0));
        scene.group("column", col as u64, layout.x(col), layout.floor);
        scene
            .rect(
                -width / 2.0,
                -height,
                width,
                height,
                6.0,
                if is_active { Role::LookSoft } else { Role::Paper },
            )
            .stroke(if stacked.is_some() { Role::Chosen } else { Role::None }, 1.2);
        // The first columns of a miniature lie over the label of the numbers.
        let aside = (layout.left + 19.0 - layout.x(col)).max(0.0);
        scene.text(aside, 10.0, &(col + 1), 11.5, if is_active { Role::Look } else { Role::Ink }).bold();
        if stacked.is_some() || layout.is_miniature || layout.rows.end == self.side() {
            return;
        }
        let below = self.pile(col).filter(|&row| row >= layout.rows.end).count();
        if below > 0 && !self.pile(col).any(|row| layout.rows.contains(&row)) {
            scene.text(0.0, -9.0, &format!("↓{below}"), 10.0, Role::Ink);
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

pub fn draw_burst(scene: &mut Scene, key: usize, (x, y): (f32, f32), size: f32) {
    let corner = |index: usize| {
        let reach = size * if index.is_multiple_of(2) { 1.3 } else { 0.85 };
        let (sin, cos) = (TAU * index as f32 / 20.0).sin_cos();
        [sin * reach.min(44.0) * 0.75, cos * reach]
    };
    let points: Vec<f32> = (0..=20).flat_map(corner).collect();
    scene.group("burst", key as u64, x, y);
    scene.path("ML", &points, Role::Lemon).stroke(Role::Look, 1.5);
}

//! One step of either approach, in the claw machine. Only the dolls that the step is about are in full colour.

use super::{
    cabinet::{BOARD, CARRY, Cabinet, FOOT, doll_scale, draw_burst, draw_claw, draw_doll},
    machine::{Act, Machine},
};
use crate::{
    contract::prelude::*,
    scene::{
        Area,
        kit::{FADED, Stack},
    },
};

/// A miniature with more columns shows only how high each pile is.
const MOST_SPOTTED_COLUMNS: usize = 32;

/// The cabinet of a machine that reaches down to `bottom`.
pub fn cabinet(scene: &Scene, bottom: f32, side: usize) -> Cabinet {
    Cabinet::whole(scene, bottom - FOOT - 4.0, side)
}

struct Picture<'a> {
    machine: &'a Machine,
    cabinet: Cabinet,
    act: Act,
    /// The cells, from the bottom left, that `columns` has put on its stacks.
    stacked: Option<usize>,
}

impl Machine {
    /// `stacked` counts the cells that `columns` has read.
    pub fn draw(&self, scene: &mut Scene, act: Act, stacked: Option<usize>) {
        let bottom = self.draw_tallies(scene, act, stacked.is_some());
        Picture { machine: self, cabinet: cabinet(scene, bottom, self.side()), act, stacked }.draw(scene);
    }
}

impl Picture<'_> {
    fn draw(&self, scene: &mut Scene) {
        let &Self { machine, ref cabinet, act, .. } = self;
        let basket = cabinet.basket(machine.basket.len() + if act == Act::Pop { 2 } else { 0 });
        cabinet.draw(scene, &basket, self.column());
        // Once the stacks are built, they stand in for the board.
        if self.stacked.is_none() || cabinet.is_miniature || act == Act::Wait {
            cabinet.draw_board(scene);
        }
        self.draw_focus(scene);
        for col in cabinet.grid.columns.items() {
            self.draw_pile(scene, col);
        }
        self.draw_basket(scene, &basket);
        if !self.is_stacking() {
            self.draw_claw(scene);
        }
    }

    fn draw_claw(&self, scene: &mut Scene) {
        let &Self { machine, ref cabinet, act, .. } = self;
        let (x, y) = cabinet.grid.at(machine.row, machine.col);
        let claw = match act {
            Act::Travel => (x, CARRY),
            Act::Look | Act::Grab | Act::Miss => (x, y.min(cabinet.floor - 12.0)),
            _ => cabinet.rest(),
        };
        if act == Act::Grab {
            self.draw_doll(scene, machine.held, claw, cabinet.scale(), 1.0);
        }
        // A large claw would reach through the rail.
        let scale = if claw.1 < BOARD { cabinet.scale().min(1.0) } else { cabinet.scale() };
        draw_claw(scene, claw, scale, act == Act::Grab);
        if act == Act::Miss {
            scene.group("miss", machine.moved as u64, claw.0, claw.1);
            scene.cross(0.0, 0.0, 5.0, Role::Reject);
        }
    }

    fn is_stacking(&self) -> bool {
        self.act == Act::Wait && self.stacked.is_some_and(|stacked| stacked > 0)
    }

    fn is_skipping(&self) -> bool {
        self.is_stacking() && self.machine.case.board[self.machine.row][self.machine.col] == 0
    }

    /// The column that the step is about.
    fn column(&self) -> Option<usize> {
        let is_in_board = matches!(self.act, Act::Travel | Act::Look | Act::Grab | Act::Miss);
        (is_in_board || self.is_stacking()).then_some(self.machine.col)
    }

    /// The cell that `columns` skips or fills, the claw's column, or the cells that it has looked into.
    fn draw_focus(&self, scene: &mut Scene) {
        let (&Machine { row, col, .. }, side) = (self.machine, self.machine.side());
        if self.column().is_none() {
            return;
        }
        let rows = match self.act {
            Act::Travel | Act::Miss => 0..side,
            // A doll above a gap has fallen onto its stack.
            Act::Wait if !self.is_skipping() => {
                let fall = (row..side).position(|row| self.machine.cells[row * side + col] > 0).unwrap_or(0);
                row + fall..row + fall + 1
            }
            _ if self.stacked.is_some() => row..row + 1,
            _ => 0..row + 1,
        };
        self.cabinet.draw_shaft(scene, "focus", col, rows, Role::LookSoft);
    }

    fn draw_doll(&self, scene: &mut Scene, doll: u32, at: (f32, f32), scale: f32, alpha: f32) {
        draw_doll(scene, ("doll", doll.into()), self.machine.kind(doll), at, scale).alpha = alpha;
    }

    fn is_unread(&self, row: usize, col: usize) -> bool {
        let side = self.machine.side();
        self.stacked.is_some_and(|stacked| (side - 1 - row) * side + col >= stacked)
    }

    fn alpha_on_board(&self, row: usize, col: usize) -> f32 {
        match self.act {
            _ if self.is_stacking() && self.is_unread(row, col) => FADED,
            _ if self.cabinet.is_miniature => 1.0,
            Act::Wait if !self.is_stacking() => 1.0,
            Act::Wait if self.is_skipping() => FADED,
            Act::Wait | Act::Travel | Act::Look if col == self.machine.col => 1.0,
            _ => FADED,
        }
    }

    fn draw_pile(&self, scene: &mut Scene, col: usize) {
        let (machine, cabinet) = (self.machine, &self.cabinet);
        let (x, wide, tall) = (cabinet.x(col), cabinet.grid.columns.pitch, cabinet.grid.rows.pitch);
        let doll = |row: usize| machine.cells[row * machine.side() + col];
        let pile = || (0..machine.side()).rev().filter(|&row| doll(row) > 0);
        if !cabinet.is_miniature {
            if self.stacked.is_some() {
                self.draw_walls(scene, col, pile().filter(|&row| !self.is_unread(row, col)).count());
            }
            for row in pile() {
                let alpha = self.alpha_on_board(row, col);
                self.draw_doll(scene, doll(row), cabinet.grid.at(row, col), cabinet.scale(), alpha);
            }
            return;
        }
        let top = |row: usize| cabinet.grid.rows.at(row) - tall * 0.44;
        scene.group("pile", col as u64, x, 0.0);
        if machine.side() > MOST_SPOTTED_COLUMNS {
            let top = pile().next_back().map_or(cabinet.floor, top);
            scene.rect(-wide * 0.4, top, wide * 0.8, cabinet.floor - top, 1.0, Role::StoneEdge);
            return;
        }
        for row in pile() {
            let coat = critter::coat(machine.kind(doll(row)).into());
            let spot = scene.rect(-wide * 0.42, top(row), wide * 0.84, tall * 0.88, tall * 0.3, coat);
            spot.alpha(self.alpha_on_board(row, col));
        }
    }

    /// A stack is only as high as its `count` dolls, since it holds no empty cells.
    fn draw_walls(&self, scene: &mut Scene, col: usize, count: usize) {
        let (cabinet, tall) = (&self.cabinet, self.cabinet.grid.rows.pitch);
        let (width, height) = (cabinet.grid.columns.pitch - 4.0, (tall * count as f32).max(5.0));
        let area = Area { x: cabinet.x(col) - width / 2.0, y: cabinet.floor - height - 1.0, width, height };
        Stack::new(&format!("stack {col}"), area, tall, count).draw_walls(scene);
    }

    fn draw_basket(&self, scene: &mut Scene, basket: &Stack) {
        let (machine, count) = (self.machine, basket.axis.view().end);
        // How many of the top dolls the step is about.
        let lit = match self.act {
            Act::Finish => count,
            Act::Push | Act::Pop => 2,
            Act::Travel | Act::Grab => 1,
            _ => 0,
        };
        if self.act == Act::Pop {
            draw_burst(scene, machine.moved, basket, count - 1);
        }
        for place in basket.axis.items() {
            let vanishing = if place + 1 == count { machine.held } else { machine.twin };
            let doll = machine.basket.get(place).copied().unwrap_or(vanishing);
            let alpha = if place + lit >= count { 1.0 } else { FADED };
            self.draw_doll(scene, doll, basket.at(place), doll_scale(basket.axis.pitch), alpha);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        problems::crane::{PROBLEM, columns, scan},
        read::read,
        scene::{Form, Role, Scene},
        text::Lang,
        timeline::Run,
    };

    fn picture(run: &mut Run, step: u32) -> Scene {
        let mut scene = Scene::new(600.0, Lang::En);
        run.seek(step);
        run.draw(&mut scene);
        scene
    }

    #[test]
    fn a_doll_above_a_gap_is_lit_where_it_lands() {
        let input = read(&PROBLEM, "[[1,0,2],[0,0,2],[1,0,0]], [2,1,3,3,1]").unwrap().remove(0).input;
        let mut run = Run::new(input, &columns::APPROACH);
        for step in [1, 6, 7, 9] {
            let groups = picture(&mut run, step).groups;
            let lit = groups.iter().find(|it| it.shapes.iter().any(|it| it.fill == Role::LookSoft)).unwrap();
            let mut dolls = groups.iter().filter(|it| it.shapes.iter().any(|it| it.fill == Role::Belly));
            assert!(dolls.any(|it| it.x == lit.x && (0.0..52.0).contains(&(it.y - lit.y))), "step {step}");
        }
    }

    #[test]
    fn a_move_looks_at_no_more_cells_than_a_column_has() {
        let mut run = Run::new(PROBLEM.from_recipe("full:1000:1").unwrap(), &scan::APPROACH);
        let last = run.steps();
        let mut shapes = picture(&mut run, last).groups.into_iter().flat_map(|group| group.shapes);
        assert!(
            shapes.any(|it| matches!(it.form, Form::Text(label) if label.text.contains("up to 30 looks")))
        );
    }
}

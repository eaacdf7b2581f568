//! What is counted around the claw machine: the moves above it, and the vanished pairs below.

use std::ops::Range;

use super::{
    cabinet::{column_name, draw_doll},
    machine::{Act, Machine},
    picture::cabinet,
};
use crate::{
    contract::prelude::*,
    scene::{
        kit::{Axis, FADED, Room},
        overview::{OVERVIEW_HEIGHT, Overview},
        typeset,
    },
};

const VANISHED: Text = Text("Vanished", "사라진 인형");
const MOVES_NAME: f32 = 42.0;
const TRAY: f32 = 42.0;
const PAIR: f32 = 52.0;

/// The narrowest place that holds the name of any column of a board.
pub fn move_width(side: usize) -> f32 {
    typeset::width(&column_name(side - 1).en, 11.0, false) + 6.0
}

impl Machine {
    /// Gives the y down to which the machine may reach.
    pub fn draw_tallies(&self, scene: &mut Scene, act: Act, has_stacks: bool) -> f32 {
        if scene.is_compact() {
            let name = if has_stacks {
                Text("Cells skipped", "건너뛴 빈칸")
            } else {
                Text("Empty cells seen", "확인한 빈칸")
            };
            scene.badge(false, name, &(self.total_depth - self.depth() + self.passed(act)), Tone::Plain);
        }
        if scene.is_compact() || act == Act::Finish {
            scene.score(true, VANISHED, &self.answer(), act == Act::Finish);
        }
        if scene.is_compact() {
            return scene.height;
        }
        let moves = self.moves_in_view(scene.width);
        if has_stacks && act == Act::Wait {
            scene.layer("preparing");
            let heading =
                Text("Before the moves: make a stack for each column", "뽑기 전 준비: 열마다 스택 만들기");
            scene.heading(MARGIN + 4.0, 22.0, &heading);
        } else if act != Act::Finish {
            self.draw_moves(scene, &moves, act);
        }
        let mut bottom = scene.height;
        let shows_dolls = |bottom: f32| !cabinet(scene, bottom - TRAY, self.side()).is_miniature;
        let would_cost_dolls = shows_dolls(bottom) && !shows_dolls(bottom - OVERVIEW_HEIGHT);
        if !moves.is_whole() && !would_cost_dolls {
            self.draw_overview(scene, moves.view(), has_stacks);
            bottom -= OVERVIEW_HEIGHT;
        }
        self.draw_pairs(scene, act, bottom - TRAY / 2.0);
        bottom - TRAY
    }

    fn moves_in_view(&self, width: f32) -> Axis {
        Room::new(MARGIN + MOVES_NAME, width - 2.0 * MARGIN - MOVES_NAME, move_width(self.side())..=44.0)
            .page_within(self.case.moves.len(), self.moved.saturating_sub(1))
    }

    /// A move names a place, so it is small and grey, and only the current one has a tint.
    fn draw_moves(&self, scene: &mut Scene, axis: &Axis, act: Act) {
        let row = axis.row("move", 22.0, 22.0);
        row.name(scene, &Text("Moves:", "순서:"), MOVES_NAME + Room::DOTS);
        row.draw_with(scene, &mut |scene, index| {
            let (is_current, width) = (index + 1 == self.moved, axis.pitch - 1.0);
            let tint = if matches!(act, Act::Push | Act::Pop) { Role::Panel } else { Role::LookSoft };
            scene.rect(-width / 2.0, -11.0, width, 22.0, 11.0, tint).alpha(f32::from(is_current));
            let name = column_name(self.case.moves[index] as usize - 1);
            let text = scene.text(0.0, 0.0, &name, 11.0, if is_current { Role::Ink } else { Role::Muted });
            text.alpha(if index + 1 < self.moved { FADED } else { 1.0 });
        });
    }

    /// The dolls that have vanished, in pairs, and their count. The oldest give way when the row is full.
    fn draw_pairs(&self, scene: &mut Scene, act: Act, y: f32) {
        let (count, right) = (self.pairs.len(), scene.width - MARGIN - 10.0);
        let total = say!("{answer:doll|dolls}", "{answer}개", answer = self.answer());
        let is_lit = matches!(act, Act::Pop | Act::Finish);
        scene.layer("tray");
        let fill = if is_lit { Role::DoneSoft } else { Role::Panel };
        scene.rect(MARGIN, y - 18.0, scene.width - 2.0 * MARGIN, 36.0, 11.0, fill);
        scene.text(MARGIN + 10.0, y, &VANISHED, 11.5, Role::Muted).start();
        scene.text(right, y, &total, 13.0, Role::Ink).bold().end();

        let left = MARGIN + 76.0 + Room::DOTS;
        let length = right - left - typeset::width(total.get(scene.lang), 13.0 * typeset::BOLD, false) - 4.0;
        let space = Room::new(left, length, PAIR..=PAIR).packed();
        let row = space.run(count, count.saturating_sub(space.capacity())..count).row("pair", y + 1.5, 32.0);
        row.draw_with(scene, &mut |scene, index| {
            let is_lit = act == Act::Finish || act == Act::Pop && index + 1 == count;
            for (twin, aside) in [(0, -11.0), (1, 11.0)] {
                let (key, at) = (("vanished", 2 * index as u64 + twin), (row.x(index) + aside, row.y));
                draw_doll(scene, key, self.pairs[index], at, 0.68).alpha = if is_lit { 1.0 } else { FADED };
            }
        });
    }

    /// As the piles sink, each move finds more empty cells above its doll.
    fn draw_overview(&self, scene: &mut Scene, span: Range<usize>, has_stacks: bool) {
        let count = self.case.moves.len();
        // An empty column has no doll to look at after its empty cells.
        let cells_seen = |depth: u32| (u64::from(depth) + 1).min(self.side() as u64);
        let looks = |moves: Range<usize>| {
            let done = &self.depths[moves.start.min(self.moved)..moves.end.min(self.moved)];
            done.iter().map(|&depth| if has_stacks { 1 } else { cells_seen(depth) }).max().unwrap_or(0)
        };
        scene.draw_overview(&Overview {
            name: &say!("Pile height, all {count} moves", "이동 {count}회의 인형 높이", count),
            count,
            shape: &|index| 1.0 - self.depths[index] as f32 / self.side() as f32,
            work: &looks,
            work_name: Text("up to {peak:look|looks} a move", "이동마다 최대 {peak}칸 확인"),
            span,
            cursor: self.moved.saturating_sub(1),
        });
    }
}

//! What is counted around the claw machine: the moves above it, and the vanished pairs below.

use std::ops::Range;

use super::machine::{Act, Machine};
use crate::{
    contract::prelude::*,
    scene::{
        fold::follow,
        overview::{OVERVIEW_HEIGHT, Overview},
        typeset,
    },
};

const VANISHED: Text = Text("Vanished", "사라진 인형");
const MOVES_LABEL: f32 = 58.0;
const TRAY: f32 = 42.0;
const PAIR: f32 = 54.0;

impl Machine {
    /// Gives the y down to which the machine may reach.
    pub fn draw_tallies(&self, scene: &mut Scene, act: Act, has_stacks: bool) -> f32 {
        if scene.is_compact() || act == Act::Finish {
            let name = if has_stacks {
                Text("Cells skipped", "건너뛴 빈칸")
            } else {
                Text("Empty cells seen", "확인한 빈칸")
            };
            scene.badge(false, name, &(self.total_depth - self.depth() + self.passed(act)), Tone::Plain);
            scene.score(true, VANISHED, &self.answer(), act == Act::Finish);
        }
        if scene.is_compact() {
            return scene.height;
        }
        let (count, room) = (self.case.moves.len(), scene.width - 2.0 * MARGIN - MOVES_LABEL);
        let view = follow(self.moved.saturating_sub(1), count, (room / 25.0) as usize);
        if act != Act::Finish {
            self.draw_moves(scene, view.clone(), (room / view.len() as f32).min(34.0));
        }
        let mut bottom = scene.height;
        let would_cost_dolls = self.shows_dolls(scene, bottom - TRAY)
            && !self.shows_dolls(scene, bottom - TRAY - OVERVIEW_HEIGHT);
        if view.len() < count && !would_cost_dolls {
            self.draw_overview(scene, view, has_stacks);
            bottom -= OVERVIEW_HEIGHT;
        }
        self.draw_pairs(scene, act, bottom - TRAY / 2.0);
        bottom - TRAY
    }

    fn draw_moves(&self, scene: &mut Scene, view: Range<usize>, pitch: f32) {
        let left = (scene.width + MOVES_LABEL - pitch * view.len() as f32) / 2.0;
        scene.layer("moves");
        scene.text(left - 5.0, 15.0, &Text("Columns", "집게가 갈"), 11.0, Role::Muted).end();
        scene.text(left - 5.0, 29.0, &Text("to visit", "열 순서"), 11.0, Role::Muted).end();
        for index in view.clone() {
            let tone = match index + 1 {
                count if count == self.moved => Tone::Look,
                count if count < self.moved => Tone::Faint,
                _ => Tone::Plain,
            };
            scene.group("move", index as u64, left + pitch * ((index - view.start) as f32 + 0.5), 22.0);
            scene.chip(&self.case.moves[index], pitch - 3.0, 26.0, tone);
        }
    }

    /// The vanished pairs in a row, and the sum that they make. The oldest give way when the row is full.
    fn draw_pairs(&self, scene: &mut Scene, act: Act, y: f32) {
        let (count, right) = (self.pairs.len(), scene.width - MARGIN - 9.0);
        let sum = say!(
            "{count:pair|pairs} × 2 = {answer}",
            "{count}쌍 × 2 = {answer}개",
            count,
            answer = self.answer()
        );
        scene.layer("tray");
        let fill = if matches!(act, Act::Pop | Act::Finish) { Role::DoneSoft } else { Role::Panel };
        scene.rect(MARGIN, y - 19.0, scene.width - 2.0 * MARGIN, 38.0, 11.0, fill);
        scene.text(MARGIN + 9.0, y, &VANISHED, 11.0, Role::Muted).start();
        scene.text(right, y, &sum, 12.0, Role::Ink).bold().end();

        let left = MARGIN + 72.0;
        let room = right - left - typeset::width(sum.get(scene.lang), 12.0, false) - 8.0;
        let first = if count as f32 * PAIR <= room {
            0
        } else {
            count.saturating_sub((((room - 18.0) / PAIR) as usize).max(1))
        };
        if first > 0 {
            scene.dots(left + 7.0, y);
        }
        for (index, &kind) in self.pairs.iter().enumerate().skip(first) {
            let x = left + if first > 0 { 18.0 } else { 0.0 } + PAIR * ((index - first) as f32 + 0.5);
            scene.group("pair", index as u64, x, y);
            scene.rect(1.0 - PAIR / 2.0, -16.0, PAIR - 2.0, 32.0, 9.0, Role::Paper).stroke(Role::Done, 1.2);
            for (twin, aside) in [-11.5, 11.5].into_iter().enumerate() {
                let basket = (scene.width - MARGIN - 31.0, y - 70.0);
                let group = scene.group("vanished", (2 * index + twin) as u64, x + aside, y + 1.5);
                group.scale = 0.72;
                group.origin = (act == Act::Pop && index + 1 == count).then_some(basket);
                critter::draw(scene, kind.into());
            }
        }
    }

    /// As the piles sink, each move finds more empty cells above its doll.
    fn draw_overview(&self, scene: &mut Scene, span: Range<usize>, has_stacks: bool) {
        let count = self.case.moves.len();
        let looks = |moves: Range<usize>| {
            let done = &self.depths[moves.start.min(self.moved)..moves.end.min(self.moved)];
            done.iter().map(|&depth| if has_stacks { 1 } else { u64::from(depth) + 1 }).max().unwrap_or(0)
        };
        scene.draw_overview(&Overview {
            name: &say!("Pile height, all {count} moves", "이동 {count}번의 더미 높이", count),
            count,
            shape: &|index| 1.0 - self.depths[index] as f32 / self.side() as f32,
            work: &looks,
            work_name: Text("up to {peak:step|steps} a move", "이동마다 최대 {peak}번 확인"),
            span,
            cursor: self.moved.saturating_sub(1),
        });
    }
}

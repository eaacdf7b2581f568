//! The pictures that the approaches open and close on: how far a friend jumps, and where the next one is stuck.

use std::ops::Range;

use super::picture::{River, View};
use crate::contract::prelude::*;

/// The first friend on the bank, and the longest jump.
pub fn draw_opening<'a>(river: &'a River, scene: &mut Scene) -> View<'a> {
    let k = river.case.k;
    let view = river.stage(scene, [0, k - 1, 0, 0]);
    let sign = say!("If {k} in a row sink, no jump clears them", "{k}개가 연달아 잠기면 뛰어넘을 수 없음", k);
    let sign = if k == 1 {
        say!("If one sinks, no jump clears it", "하나만 잠겨도 뛰어넘을 수 없음")
    } else {
        sign
    };
    view.mark(scene, &(0..k), &sign, Tone::Chosen);
    view.stones(scene, view.water, &|index| (river.stone(index), Tone::Plain));
    let bank = view.on_bank(scene, false, view.water);
    draw_jump(scene, bank, view.on_stone(k - 1, river.stone(k - 1)), Role::Chosen);
    view.friend(scene, 1, bank);
    view
}

/// The water after `crossed` friends, the window that it has just covered, and the friend whom that stops.
pub fn draw_ending<'a>(river: &'a River, scene: &mut Scene, crossed: u32, window: Range<usize>) -> View<'a> {
    let (top, footing) = (river.top_of(window.clone()), window.start.checked_sub(1));
    let view = river.stage(scene, [top, footing.unwrap_or(0), window.end - 1, window.start]);
    let flood = view.flood(crossed);
    view.mark(scene, &window, &sunk_sign(crossed), Tone::Reject);
    view.stones(scene, flood, &|index| {
        let tone = if window.contains(&index) { Tone::Reject } else { Tone::Plain };
        (river.stone(index), if index == top { Tone::Done } else { tone })
    });
    let feet = footing.map_or(view.on_bank(scene, false, flood), |at| view.on_stone(at, river.stone(at)));
    draw_stuck(scene, &view, feet, (view.x(window.end - 1), flood));
    view.friend(scene, u64::from(crossed) + 1, feet);
    if crossed > 0 {
        view.friend(scene, crossed.into(), view.on_bank(scene, true, flood));
    }
    scene.score(true, Text("", ""), &crossed, true);
    view
}

pub fn gap_sign(gap: usize, k: usize) -> Message {
    say!("Gap of {gap}: it takes {k} to block", "연속 {gap}개 잠김 ({k}개면 막힘)", gap, k)
}

pub fn sunk_sign(crossed: u32) -> Message {
    say!(
        "Sunk after {crossed:friend|friends}: the next is stuck",
        "{crossed}명이 건너면 다 잠겨 다음 친구가 막힘",
        crossed
    )
}

/// A longest jump that ends in the water.
pub fn draw_stuck(scene: &mut Scene, view: &View, feet: (f32, f32), (x, y): (f32, f32)) {
    let y = y.min(view.water) - 9.0;
    draw_jump(scene, feet, (x, y - 5.0), Role::Reject);
    scene.group("splash", 0, x, y);
    scene.cross(0.0, 0.0, 4.5, Role::Reject);
}

fn draw_jump(scene: &mut Scene, from: (f32, f32), to: (f32, f32), ink: Role) {
    let (from, to) = ((from.0 + 10.0, from.1 - 24.0), (to.0, to.1 - 3.0));
    let bend = ((from.0 + to.0) / 2.0, (from.1.min(to.1) - 45.0).max(66.0));
    scene.layer("jump");
    scene.arrow(from, bend, to, ink, 1.6);
}

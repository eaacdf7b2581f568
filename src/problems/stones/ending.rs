//! The pictures that the approaches open and close on: what would stop a friend, and where one is stopped.

use std::ops::Range;

use super::picture::{River, View};
use crate::contract::prelude::*;

/// The first friend on the bank, and the narrowest gap that nobody could jump.
pub fn draw_opening<'a>(river: &'a River, scene: &mut Scene, has_notes: bool) -> View<'a> {
    let k = river.case.k;
    let view = river.stage(scene, &[0, k - 1], has_notes);
    view.stones(scene, 0, &|index| (river.stone(index), if index < k { Tone::Plain } else { Tone::Faint }));
    let words = match k {
        1 => say!("If one sinks, nobody gets past", "하나만 잠겨도 못 건넘"),
        _ => say!("If {k} in a row sink, nobody gets past", "{k}개가 연달아 잠기면 못 건넘", k),
    };
    view.bracket(scene, &(0..k), &words, Tone::Chosen);
    view.friend(scene, 1, view.on_bank(scene, false, 0));
    view
}

/// The water after `crossed` friends, the window that it has just covered, and the friend whom that stops.
pub fn draw_ending<'a>(river: &'a River, scene: &mut Scene, crossed: u32, window: Range<usize>) -> View<'a> {
    let top = river.top_of(window.clone());
    let view = river.stage(scene, &[top, window.start.saturating_sub(1), window.end - 1, window.start], true);
    view.stones(scene, crossed, &|index| {
        (river.stone(index), if window.contains(&index) { Tone::Plain } else { Tone::Faint })
    });
    let feet = view.before(scene, &window, crossed, &|index| river.stone(index));
    view.traveller(scene, u64::from(crossed) + 1, feet, &window, crossed);
    scene.score(true, Text("", ""), &crossed, true);
    view
}

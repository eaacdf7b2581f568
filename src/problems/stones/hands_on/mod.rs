//! Three ways to the answer, each to be played: the rising water, the sliding window and the guessing game.

mod guess;
mod water;
mod window;

use std::ops::Range;

use super::{input::Stones, picture::River};
use crate::contract::hands_on::prelude::*;

pub static FIGURES: &[Figure] = &[water::FIGURE, window::FIGURE, guess::FIGURE];

/// The water and the window share a river, so that the reader sees them agree.
const EXAMPLE: &str = "[4, 7, 5, 2, 6, 3, 1, 4, 8, 5], 3";
const LIMITS: Text = Text(
    "Use at most 10 stones, with numbers up to 20.",
    "디딤돌은 10개 이하, 숫자는 20 이하로 적어 주세요.",
);

/// The input's river, if all of it is in view and no stone is taller than `tallest`.
fn river(case: &Stones, tallest: u32) -> Option<River> {
    Some(River::new(case.clone().into())).filter(|river| river.len() <= 10 && river.tallest <= tallest)
}

/// The first of the longest runs of stones that are gone once `friends` have crossed.
fn longest_gap(stones: &[u32], friends: u32) -> Range<usize> {
    let run_from =
        |start: usize| start..start + stones[start..].iter().take_while(|&&stone| stone <= friends).count();
    (0..stones.len()).rev().map(run_from).max_by_key(ExactSizeIterator::len).unwrap_or(0..0)
}

/// A slider's name, with what a screen reader cannot see in the picture.
fn named(name: Text, river: &River) -> Message {
    let stones = format!("{:?}", river.case.stones);
    say!(
        "{name}. Stones {stones}, k = {k}",
        "{name}. 디딤돌 {stones}, k = {k}",
        name,
        stones,
        k = river.case.k
    )
}

/// A knob to drag, with an arrow toward each way that it goes.
fn draw_knob(scene: &mut Scene, (x, y): (f32, f32), is_upright: bool) {
    scene.group("knob", 0, x, y);
    scene.circle(0.0, 0.0, 13.0, Role::Chosen).stroke(Role::Paper, 2.0);
    for side in [-1.0, 1.0] {
        let corners = [(8.0 * side, 0.0), (2.5 * side, -4.5), (2.5 * side, 4.5)];
        let points =
            corners.map(|(along, across)| if is_upright { [across, along] } else { [along, across] });
        scene.path("MLLZ", points.as_flattened(), Role::Paper);
    }
}

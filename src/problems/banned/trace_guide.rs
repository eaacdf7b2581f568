//! The ids and the starred patterns in a learner's variables.

use super::backtrack;
use crate::contract::{
    prelude::*,
    trace_guide::{Skin, SkinItem, TraceGuide},
};

pub static TRACE_GUIDE: TraceGuide = TraceGuide {
    skins: &[("user_id", &LETTERS), ("banned_id", &LETTERS)],
    approach: Some(&backtrack::APPROACH),
    ..TraceGuide::PLAIN
};

static LETTERS: Skin = Skin {
    width: |letters| letters as f32 * TILE + 10.0,
    height: 28.0,
    shows_level: false,
    backdrop: |_, _, _| {},
    item: word,
};
const TILE: f32 = 11.0;

/// A tile for each letter, so that lengths and stars can be compared at a glance.
fn word(scene: &mut Scene, item: &SkinItem) {
    let fill = if item.tone == Tone::Plain { Role::Panel } else { item.tone.soft() };
    item.tone.outline(scene.rect(-item.width / 2.0, -13.0, item.width, 26.0, 8.0, fill));
    let count = item.text.chars().count() as f32;
    let pitch = TILE.min((item.width - 6.0) / count);
    for (place, letter) in item.text.chars().enumerate() {
        let x = (place as f32 + 0.5 - count / 2.0) * pitch;
        let (tile, ink) = if letter == '*' { (Role::Chosen, Role::Paper) } else { (Role::Paper, Role::Ink) };
        scene.rect(x - pitch / 2.0 + 0.5, -9.0, pitch - 1.0, 18.0, 3.0, tile);
        scene.text(x, 0.0, &letter.to_string(), 13.0, ink).mono().bold();
    }
}

//! The river in a learner's variables.

use super::{input::Stones, windows};
use crate::{
    contract::{
        Typed,
        prelude::*,
        trace_guide::{Skin, SkinItem, SkinLevel, SkinRun, TraceGuide},
    },
    scene::{Area, kit::cell_width},
};

pub static TRACE_GUIDE: TraceGuide = TraceGuide {
    skins: &[("stones", &RIVER)],
    approach: Some(&windows::APPROACH),
    deciding_round: Some(&Typed(deciding_round)),
    running_result: None,
};

static RIVER: Skin =
    Skin { width: cell_width, height: 102.0, shows_level: true, backdrop: river, item: stone };
/// The foot of a stone. Its number stands there, so that no surface crosses a digit.
const DEPTH: f32 = 24.0;
/// The sky over the tallest stone, in which a run is marked.
const HEADROOM: f32 = 26.0;
/// The water stands this far over or under a stone that equals it.
const LAP: f32 = 3.0;
/// A dry stone stands at least this far out of the water.
const CLEARANCE: f32 = 6.0;

/// How high `number` reaches in a river of `height`.
fn reach(number: i64, largest: u64, height: f32) -> f32 {
    DEPTH + (height - DEPTH - HEADROOM) * (number.max(0) as f32 / largest.max(1) as f32)
}

fn surface(level: SkinLevel, height: f32) -> f32 {
    let lap = if level.takes_equals { LAP } else { -LAP };
    (reach(level.number, level.largest, height) + lap).min(height - HEADROOM + LAP)
}

/// The water rises to the number that the stones are compared with. Without one, the river is dry.
fn river(scene: &mut Scene, Area { x, y, width, height }: Area, level: Option<SkinLevel>) {
    let depth = level.map_or(0.0, |level| surface(level, height));
    scene.rect(x, y, width, height, 10.0, Role::Sky);
    scene.rect(x, y + height - depth, width, depth, 8.0, Role::Water).alpha(0.5);
    if let Some(SkinRun { count, edges: (left, right) }) = level.and_then(|level| level.run) {
        let (left, right, top) = (left + 2.0, right - 2.0, y + 18.0);
        scene.line(&[left, top + 5.0, left, top, right, top, right, top + 5.0], Role::Look, 2.0);
        let middle = ((left + right) / 2.0).min(x + width - 32.0).max(x + 32.0);
        scene
            .text(middle, y + 9.0, &say!("{count} in a row", "연속 {count}개", count), 11.5, Role::Ink)
            .bold();
    }
}

/// A stone that is used up, or that the water covers, is a ghost.
fn stone(scene: &mut Scene, item: &SkinItem) {
    let number = item.number.unwrap_or(0);
    let is_sunk = number <= 0 || item.level.is_some_and(|level| level.covers(number));
    let height = reach(number, item.largest, item.height).min(item.height);
    let height = match item.level {
        _ if number <= 0 => DEPTH - 3.0,
        Some(level) if !is_sunk => height.max(surface(level, item.height) + CLEARANCE),
        Some(level) => height.min(surface(level, item.height) - LAP).max(DEPTH - 3.0),
        None => height,
    };
    let body =
        scene.rect(-item.width / 2.0, item.height / 2.0 - height, item.width, height, 7.0, Role::Stone);
    match item.tone {
        Tone::Plain | Tone::Faint if is_sunk => {
            body.stroke(Role::Chosen, 1.0).dashed(true).alpha(0.45).fill = Role::Sky
        }
        Tone::Plain | Tone::Faint => _ = body.stroke(Role::StoneEdge, 1.2),
        tone => tone.outline(body).fill = tone.soft(),
    }
    scene.text(0.0, item.height / 2.0 - 11.0, &item.text, 13.0, Role::Ink).bold().fit(item.width - 4.0);
}

/// The first window whose tallest stone is the lowest: the first run of k stones that are at most the answer.
fn deciding_round(river: &Stones) -> Option<usize> {
    let answer = river.solve();
    let sinks = |window: &[u32]| window.iter().all(|&stone| u64::from(stone) <= answer);
    river.stones.windows(river.k).position(sinks).map(|start| start + 1)
}

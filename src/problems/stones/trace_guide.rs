//! The river in a learner's variables.

use super::{input::Stones, windows};
use crate::{
    contract::{
        Typed,
        prelude::*,
        trace_guide::{Skin, SkinItem, TraceGuide, label_width},
    },
    scene::Area,
};

pub static TRACE_GUIDE: TraceGuide = TraceGuide {
    skins: &[("stones", &RIVER)],
    approach: Some(&windows::APPROACH),
    deciding_round: Some(&Typed(deciding_round)),
    running_result: None,
};

static RIVER: Skin = Skin { width: label_width, height: 96.0, backdrop: river, item: stone };
const DEPTH: f32 = 24.0;

fn river(scene: &mut Scene, Area { x, y, width, height }: Area) {
    scene.rect(x, y, width, height, 10.0, Role::Sky);
    scene.rect(x, y + height - DEPTH, width, DEPTH, 8.0, Role::Water).alpha(0.42);
}

/// A stone that is used up lies under the water.
fn stone(scene: &mut Scene, item: &SkinItem) {
    let share =
        item.number.filter(|&number| number > 0).map(|number| number as f32 / item.largest.max(1) as f32);
    let height =
        share.map_or(DEPTH - 6.0, |share| DEPTH + 10.0 + (item.height - DEPTH - 16.0) * share.min(1.0));
    let top = item.height / 2.0 - height;
    let body = scene.rect(-item.width / 2.0, top, item.width, height, 8.0, Role::Stone);
    body.stroke(Role::StoneEdge, 1.2).alpha(if share.is_some() { 1.0 } else { 0.6 });
    if item.tone != Tone::Plain {
        item.tone.outline(body).fill = item.tone.soft();
    }
    scene.text(0.0, top + 10.0, &item.text, 13.0, Role::Ink).bold().fit(item.width - 4.0);
}

/// The first window whose tallest stone is the lowest: the first run of k stones that are at most the answer.
fn deciding_round(river: &Stones) -> Option<usize> {
    let answer = river.solve();
    let sinks = |window: &[u32]| window.iter().all(|&stone| u64::from(stone) <= answer);
    river.stones.windows(river.k).position(sinks).map(|start| start + 1)
}

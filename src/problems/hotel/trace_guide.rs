//! The queue of guests in a learner's variables.

use super::pointers;
use crate::{
    contract::{
        prelude::*,
        trace_guide::{Skin, SkinItem, SkinLevel, TraceGuide},
    },
    scene::{Area, Group, kit::cell_width},
};

pub static TRACE_GUIDE: TraceGuide = TraceGuide {
    skins: &[("room_number", &QUEUE)],
    approach: Some(&pointers::APPROACH),
    ..TraceGuide::PLAIN
};

static QUEUE: Skin = Skin {
    width: |letters| cell_width(letters).max(40.0),
    height: 68.0,
    shows_level: false,
    backdrop: lobby,
    item: guest,
};

fn lobby(scene: &mut Scene, Area { x, y, width, height }: Area, _: Option<SkinLevel>) {
    scene.rect(x, y, width, height, 10.0, Role::Sky);
    scene.rect(x, y + height - 14.0, width, 14.0, 7.0, Role::ChosenSoft);
}

/// A guest, under the room that they ask for.
fn guest(scene: &mut Scene, item: &SkinItem) {
    item.label(scene, -20.0, 22.0);
    scene.pointer(0.0, -5.0, 3.0, item.tone.strong());
    let Some(&Group { key, x, y, alpha, .. }) = scene.groups.last() else { return };
    scene.group("guest", key, x, y + 15.0).alpha = alpha;
    critter::draw_unnumbered(scene, item.index + 1);
}

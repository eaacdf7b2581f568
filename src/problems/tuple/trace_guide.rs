//! The string of sets in a learner's variables.

use super::sort;
use crate::{
    contract::{
        prelude::*,
        trace_guide::{Skin, SkinItem, SkinLevel, TraceGuide},
    },
    scene::{Area, kit::cell_width},
};

pub static TRACE_GUIDE: TraceGuide =
    TraceGuide { skins: &[("s", &SETS)], approach: Some(&sort::APPROACH), ..TraceGuide::PLAIN };

static SETS: Skin = Skin {
    width: |letters| cell_width(letters).max(50.0),
    height: 46.0,
    shows_level: false,
    backdrop: panel,
    item: set,
};

fn panel(scene: &mut Scene, Area { x, y, width, height }: Area, _: Option<SkinLevel>) {
    scene.rect(x, y, width, height, 9.0, Role::Panel);
}

fn set(scene: &mut Scene, item: &SkinItem) {
    item.label(scene, -7.0, 24.0);
    if !item.text.contains('…') {
        scene.text(
            0.0,
            14.0,
            &say!("size {size}", "크기 {size}", size = item.text.split(',').count()),
            10.5,
            Role::Muted,
        );
    }
}

//! The string, and the measures of a row of numbers. The editor draws them too.

use super::input::Tuple;
use crate::{
    contract::prelude::*,
    scene::{typeset, widgets::chip_width},
};

pub const STRING: f32 = 22.0;
const LETTER: f32 = 13.0;

/// One row of equal chips: where they start, how far apart they are, and how many fit.
pub struct Chips {
    pub left: f32,
    pub pitch: f32,
    pub capacity: usize,
}

impl Chips {
    /// Leaves room at the left for a label, and at the right for "…".
    pub fn new(case: &Tuple, scene: &Scene) -> Self {
        Self::fitting(case.elements.len(), case.elements.iter().copied().max().unwrap_or(0), scene)
    }

    pub fn fitting(count: usize, largest: u32, scene: &Scene) -> Self {
        let room = scene.width - 2.0 * MARGIN - 70.0;
        let pitch = (chip_width(largest.into()) + 4.0).max(35.0).max((room / count as f32).min(58.0));
        let capacity = ((room + 0.5) / pitch) as usize;
        Self { left: MARGIN + 54.0 + (room - pitch * count.min(capacity) as f32) / 2.0, pitch, capacity }
    }

    pub fn x(&self, place: usize) -> f32 {
        self.left + self.pitch * (place as f32 + 0.5)
    }
}

/// A set as it is written, cut short if it is long.
pub fn written(members: &[u32]) -> String {
    let mut out = String::new();
    for &member in members {
        out.push(if out.is_empty() { '{' } else { ',' });
        if out.len() > 18 {
            out.push('…');
            break;
        }
        out.push_str(&member.to_string());
    }
    out + "}"
}

/// Draws the string around the last of the `read` sets, and gives that set's x.
pub fn string(scene: &mut Scene, case: &Tuple, read: usize, is_reading: bool) -> f32 {
    let width = |index: usize| typeset::width(&written(case.set(index)), LETTER, true) + 9.0;
    let (room, count, cursor) = (scene.width - 2.0 * MARGIN - 36.0, case.sets.len(), read.saturating_sub(1));
    let (mut view, mut used) = (cursor..cursor + 1, width(cursor));
    while view.start > 0 && used + width(view.start - 1) <= room {
        view.start -= 1;
        used += width(view.start);
    }
    while view.end < count && used + width(view.end) <= room {
        used += width(view.end);
        view.end += 1;
    }
    let (mut x, mut cursor_x) = ((scene.width - used) / 2.0, 0.0);
    scene.layer("string");
    scene.rect(MARGIN - 4.0, STRING - 15.0, scene.width - 2.0 * MARGIN + 8.0, 30.0, 9.0, Role::Panel);
    scene.text(x + 2.0, STRING, &if view.start > 0 { "…" } else { "{" }, LETTER, Role::Muted).mono().end();
    scene
        .text(x + used - 2.0, STRING, &if view.end < count { "…" } else { "}" }, LETTER, Role::Muted)
        .mono()
        .start();
    for index in view.clone() {
        let (width, is_cursor) = (width(index), is_reading && index == cursor);
        if index == cursor {
            cursor_x = x + width / 2.0;
        }
        scene.group("written", index as u64, x + width / 2.0, STRING);
        Tone::Look
            .outline(scene.rect(3.0 - width / 2.0, -11.0, width - 6.0, 22.0, 6.0, Role::LookSoft))
            .alpha(f32::from(is_cursor));
        scene
            .text(
                0.0,
                0.0,
                &written(case.set(index)),
                LETTER,
                if index < read && !is_cursor { Role::Muted } else { Role::Ink },
            )
            .mono();
        if index + 1 < view.end {
            scene.text(width / 2.0, 0.0, &",", LETTER, Role::Muted).mono();
        }
        x += width;
    }
    cursor_x
}

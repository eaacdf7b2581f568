//! The input as it is written: a row of letters.

use super::{input::Tuple, table::HEAD};
use crate::{contract::prelude::*, scene::kit::Room};

/// A set as it is written, cut short if it is long.
pub fn written(members: &[u32]) -> String {
    let mut out = String::new();
    for &member in members {
        out.push(if out.is_empty() { '{' } else { ',' });
        if out.len() > 12 {
            out.push('…');
            break;
        }
        out.push_str(&member.to_string());
    }
    out + "}"
}

/// Draws the string around `set`, which alone is in full ink if it `is_read`. Gives that set's middle.
pub fn draw_string(scene: &mut Scene, case: &Tuple, set: usize, is_read: bool) -> (f32, f32) {
    let (mut letters, mut span) = (Vec::new(), 0..=0);
    for index in 0..case.sets.len() {
        letters.push(if index == 0 { '{' } else { ',' });
        let first = letters.len();
        letters.extend(written(case.set(index)).chars());
        if index == set {
            span = first..=letters.len() - 1;
        }
    }
    letters.push('}');

    let room = Room::new(MARGIN + 6.0, scene.width - 2.0 * MARGIN - 12.0, 7.0..=9.5);
    let (middle, shown) = (span.start().midpoint(*span.end()), room.capacity().min(letters.len()));
    let first = middle.saturating_sub(shown / 2).min(letters.len() - shown);
    let row = room.run(letters.len(), first..first + shown).row("string", HEAD, 18.0);
    row.draw_with(scene, &mut |scene, at| {
        let ink = if is_read && !span.contains(&at) { Role::Muted } else { Role::Ink };
        scene.text(0.0, 0.0, &letters[at].to_string(), (row.axis.pitch * 1.7).min(14.0), ink).mono();
    });
    (row.x(middle), HEAD)
}

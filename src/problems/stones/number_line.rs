//! The friend counts that the binary search has not yet ruled out, as a range that shrinks.

use super::picture::View;
use crate::{
    contract::prelude::*,
    scene::kit::{Cell, Room, cell_width},
};

/// Counts too many to be written out share this many notches.
const NOTCHES: u64 = 32;

pub struct NumberLine {
    /// The first and the last count on the line.
    pub ends: (u32, u32),
    /// The answer's bounds.
    pub bounds: (u32, u32),
    pub marked: Option<(u32, Tone)>,
}

impl NumberLine {
    pub fn draw(&self, scene: &mut Scene, view: &View) {
        let ((first, last), (low, high)) = (self.ends, self.bounds);
        let (counts, width) = (u64::from(last - first) + 1, scene.width - 2.0 * MARGIN);
        let cells = Room::new(MARGIN, width, cell_width(last.to_string().len())..=34.0);
        let is_written = counts <= cells.capacity() as u64;
        let (room, stops) = match is_written {
            true => (cells, counts),
            false => (Room::new(MARGIN, width, 1.0..=44.0), counts.min(NOTCHES)),
        };
        let axis = room.run(stops as usize, 0..stops as usize);
        let name = match low == high {
            _ if is_written => say!("Possible answers", "정답 후보"),
            true => say!("Possible answers: only {low}", "정답 후보: {low}명뿐", low),
            false => say!("Possible answers: {low} to {high}", "정답 후보: {low}~{high}명", low, high),
        };
        let Some(row) = view.notes(
            scene,
            if is_written { "count" } else { "notch" },
            &axis,
            (scene.width / 2.0, 46.0),
            &name,
        ) else {
            return;
        };
        let stop = |count: u32| (u64::from(count - first) * stops / counts) as usize;
        let left = stop(low)..=stop(high);
        let tone = |at: usize| match self.marked {
            Some((count, tone)) if stop(count) == at => tone,
            _ if left.contains(&at) => Tone::Plain,
            _ => Tone::Faint,
        };
        if is_written {
            return row.draw(scene, &|at| {
                let count = u64::from(first) + at as u64;
                Cell::member(count, tone(at)).keyed(count).faded(tone(at) == Tone::Faint)
            });
        }
        row.draw_with(scene, &mut |scene, at| {
            let (half, ink) = match tone(at) {
                Tone::Faint => (3.0, Role::Line),
                Tone::Plain => (3.0, Role::Chosen),
                marked => (10.0, marked.strong()),
            };
            scene.rect(-2.0, -half, 4.0, 2.0 * half, 2.0, ink);
        });
    }
}

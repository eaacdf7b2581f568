//! One step of any approach: the corridor with its guests, and what the searches have cost.

use std::ops::RangeInclusive;

use super::{
    corridor::{Corridor, Door},
    desk::{Desk, memory_needed},
};
use crate::{contract::prelude::*, scene::kit::FADED};

/// The height of a callout, over the room numbers.
pub const SIGN: f32 = 82.0;

/// What an approach calls the steps of a search.
pub struct Cost {
    /// Names `{count}` of them.
    pub total: Text,
    /// Names the longest search, `{peak}`, on the overview.
    pub longest: Text,
}

/// What an approach adds to the picture.
pub struct CorridorMarks<'a> {
    /// The rooms to keep in view first. The one being looked at and the one wanted come after them.
    pub focuses: [u64; 2],
    /// The rooms that the step is about.
    pub way: RangeInclusive<u64>,
    /// `None` for a room that is not in memory yet.
    pub tone: &'a dyn Fn(u64) -> Option<Tone>,
    pub cost: &'a Cost,
    /// Whether the step is about all the guests, before the first one asks.
    pub is_opening: bool,
    pub done: bool,
}

impl Desk {
    pub fn draw(&self, scene: &mut Scene, marks: &CorridorMarks) -> Corridor {
        let focuses = [marks.focuses[0], marks.focuses[1], self.room, self.want()];
        let corridor = Corridor::around(scene.width, self.case.k, &focuses);
        if !corridor.doors.axis.is_whole() {
            scene.badge(false, Text("Rooms (k)", "방 개수 k"), &self.case.k, Tone::Plain);
        }
        self.draw_progress(scene, marks);
        corridor.draw(scene, &|room| {
            let (tone, alpha) = match (marks.tone)(room) {
                None => (Tone::Plain, 0.25),
                Some(tone) => (tone, 1.0),
            };
            Door { tone, is_taken: self.owner(room).is_some(), alpha }
        });
        self.draw_queue(scene, marks, corridor.plate(self.room));
        for room in corridor.rooms() {
            let Some(guest) = self.owner(room) else { continue };
            let matters = marks.done || marks.way.contains(&room);
            corridor.lodge(scene, guest, room).alpha = if matters { 1.0 } else { FADED };
        }
        if self.asked > self.served {
            corridor.stand(scene, self.served, self.room);
        }
        corridor
    }

    /// A lane of a race has no table, so it counts the guests served, and their cost. Elsewhere a running total is
    /// read as one step's, and at the end it competes with the answer.
    fn draw_progress(&self, scene: &mut Scene, marks: &CorridorMarks) {
        if scene.is_compact() {
            let total = fill!(marks.cost.total, count = self.total_searched);
            scene.badge(false, Text("In all", "모두"), &total, Tone::Plain);
            let (served, guests) = (self.served, self.case.wanted.len());
            let (name, tone) = match marks.done {
                true => (Text("✓ Served", "✓ 배정 완료"), Tone::Done),
                false => (Text("Served", "배정"), Tone::Plain),
            };
            scene.badge(
                true,
                name,
                &say!("{served} of {guests}", "{served} / {guests}명", served, guests),
                tone,
            );
        }
    }

    /// Says so if keeping something for every room takes too much memory.
    pub fn draw_shortage(&self, scene: &mut Scene, bytes_a_room: u64) {
        if let Some(needed) = memory_needed(self.case.k, bytes_a_room) {
            let text = say!("Out of memory: needs {needed}", "메모리 부족: {needed} 필요", needed);
            scene.callout((scene.width / 2.0, SIGN), SIGN, &text, Tone::Reject);
        }
    }
}

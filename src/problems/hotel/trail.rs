//! What the two approaches that follow pointers share: their captions and their arrows.

use super::{
    corridor::{Arrow, Corridor},
    desk::Desk,
    picture::{CorridorMarks, Cost},
};
use crate::contract::prelude::*;

const HOPS: Cost = Cost {
    total: Text("{count:hop|hops}", "이동 {count}회"),
    longest: Text("up to {peak:hop|hops} each", "한 명이 최대 {peak}회 이동"),
};

/// The latest step of a guest's way along the arrows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrailStep {
    Start,
    Ask,
    Hop {
        from: u64,
    },
    Give,
    /// `from` pointed to `old`, and was `hops` away from where it points now.
    Repoint {
        from: u64,
        old: u64,
        hops: usize,
    },
    Done,
}

pub struct Trail<'a> {
    pub desk: &'a Desk,
    pub last: TrailStep,
    /// Where a served guest's room points.
    pub pointer: &'a dyn Fn(usize) -> u64,
    /// Whether the latest guest has hopped from a room.
    pub has_passed: &'a dyn Fn(u64) -> bool,
}

pub fn hop_caption(desk: &Desk, from: u64) -> Message {
    let text = match desk.is_taken() {
        true => Text(
            "The arrow from room {from} leads to room {to}. That is taken too, so the search goes on.",
            "{from}번 방의 화살표를 따라왔지만 {to}번 방도 차 있어, 빈방을 더 찾아갑니다.",
        ),
        false => Text(
            "The arrow from room {from} leads to room {to}, the first free room on the way, so the search ends.",
            "{from}번 방의 화살표를 따라오니 {to}번 방이 비었습니다. 첫 빈방이라 여기서 멈춥니다.",
        ),
    };
    fill!(text, from, to = desk.room)
}

pub fn gift_caption(desk: &Desk) -> Message {
    let text = match desk.room < desk.case.k {
        true => Text(
            "Room {room} was free, so guest {guest} gets it. Now that it is taken, it points on to the next.",
            "비어 있던 {room}번 방을 {guest}번 고객에게 주고, 이제 찼으니 옆방으로 화살표를 잇습니다.",
        ),
        false => Text(
            "Room {room} was free, so guest {guest} gets it. As the last room, it points past the end.",
            "비어 있던 {room}번 방을 {guest}번 고객에게 줍니다. 끝 방이라 화살표는 밖을 향합니다.",
        ),
    };
    fill!(text, room = desk.room, guest = desk.asked)
}

/// The listings' `pointer`. The line uses the entry of the room `used`.
pub fn pointer_variable(desk: &Desk, pointer: &dyn Fn(usize) -> u64, used: u64) -> Local {
    let entry = |guest| (desk.case.given[guest], pointer(guest));
    ("pointer", map_text((0..desk.served).map(entry), desk.owner(used).map(entry)))
}

impl Trail<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let (desk, last) = (self.desk, self.last);
        let (first, tone) = match last {
            TrailStep::Start | TrailStep::Done => (desk.room, Tone::Plain),
            TrailStep::Ask => (desk.room, Tone::Look),
            TrailStep::Hop { from } => (from, Tone::Look),
            TrailStep::Give => (desk.room, Tone::Chosen),
            TrailStep::Repoint { from, .. } => (from, Tone::Plain),
        };
        let marks = CorridorMarks {
            focuses: [first, desk.room + 1],
            guest_at: desk.room,
            way: first..=desk.room,
            tone: &|room| Some(if room == desk.room { tone } else { Tone::Plain }),
            cost: &HOPS,
            done: last == TrailStep::Done,
        };
        let corridor = desk.draw(scene, &marks);
        if !marks.done {
            self.draw_arrows(scene, &corridor);
        }
    }

    fn draw_arrows(&self, scene: &mut Scene, corridor: &Corridor) {
        if let TrailStep::Repoint { from, old, .. } = self.last {
            corridor.draw_old_arrow(scene, Arrow { from, to: old });
        }
        let leaving = |from| {
            let to = (self.pointer)(self.desk.owner(from)?);
            Some((Arrow { from, to }, self.ink(from)))
        };
        corridor.draw_arrows(scene, &corridor.rooms().filter_map(leaving).collect::<Vec<_>>());
    }

    /// The arrow that the step is about has a colour, and the rest of the guest's way is grey. Under a shortcut
    /// lies just the way that it replaces.
    fn ink(&self, room: u64) -> Option<Role> {
        let (is_here, is_passed) = (room == self.desk.room, (self.has_passed)(room));
        match self.last {
            TrailStep::Hop { from } if room == from => Some(Role::Look),
            TrailStep::Give if is_here => Some(Role::Chosen),
            TrailStep::Repoint { from, .. } if room == from => Some(Role::Chosen),
            TrailStep::Repoint { from, .. } if room < from => None,
            _ => (is_here || is_passed).then_some(Role::StoneEdge),
        }
    }
}

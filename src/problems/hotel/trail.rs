//! What the two approaches that follow pointers share: their captions and their arrows.

use super::{
    desk::Desk,
    picture::{CorridorMarks, draw_arc, draw_old_arc, draw_sign, draw_sign_at},
    queue::Cost,
};
use crate::contract::prelude::*;

const HOPS: Cost = Cost {
    row: Text("Hops", "이동 수"),
    longest: Text("up to {peak:hop|hops} each", "한 명이 최대 {peak}번 이동"),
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
            "Room {from} is taken, so guest {guest} follows its arrow to {to}. That is taken too, so the search goes on.",
            "{from}번 방이 차서 {guest}번 고객이 화살표를 따라 {to}번 방으로 갑니다. 이 방도 차 있어 빈방을 더 찾습니다.",
        ),
        false => Text(
            "Room {from} is taken, so guest {guest} follows its arrow to {to}. No arrow leaves {to}: it is the first free room.",
            "{from}번 방이 차서 {guest}번 고객이 화살표를 따라 {to}번 방으로 갑니다. 화살표가 없으니 처음 나온 빈방입니다.",
        ),
    };
    fill!(text, guest = desk.asked, from, to = desk.room)
}

/// The listings' `pointer`. The line uses the entry of the room `used`.
pub fn pointer_variable(desk: &Desk, pointer: &dyn Fn(usize) -> u64, used: u64) -> Local {
    let entry = |guest| (desk.case.given[guest], pointer(guest));
    ("pointer", map_text((0..desk.served).map(entry), desk.owner(used).map(entry)))
}

impl Trail<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let (desk, last, k) = (self.desk, self.last, self.desk.case.k);
        // The room whose arrow this step is about.
        let (active, role) = match last {
            TrailStep::Hop { from } => (Some(from), Role::Look),
            TrailStep::Give => (Some(desk.room), Role::Chosen),
            TrailStep::Repoint { from, .. } => (Some(from), Role::Chosen),
            _ => (None, Role::None),
        };
        let tone = |room| match last {
            TrailStep::Start | TrailStep::Done => Some(Tone::Plain),
            TrailStep::Ask | TrailStep::Hop { .. } if room == desk.room => Some(Tone::Look),
            _ if room == desk.room => Some(Tone::Chosen),
            _ => Some(if (self.has_passed)(room) { Tone::Reject } else { Tone::Plain }),
        };
        let focuses = [active.unwrap_or(desk.room), desk.room + 1];
        let marks = CorridorMarks {
            focuses,
            guest_at: desk.room,
            tone: &tone,
            cost: &HOPS,
            done: last == TrailStep::Done,
        };
        let row = desk.draw(scene, &marks);
        let draw_pointer = |scene: &mut Scene, room, role| {
            desk.owner(room).map(|owner| draw_arc(scene, &row, (room, (self.pointer)(owner)), k, role))
        };
        for slot in row.slots.iter().filter(|slot| slot.count == 1 && Some(slot.first + 1) != active) {
            draw_pointer(scene, slot.first + 1, Role::StoneEdge);
        }
        if let TrailStep::Repoint { from, old, .. } = last {
            draw_old_arc(scene, &row, (from, old), k);
        }
        let top = active.and_then(|room| draw_pointer(scene, room, role)).unwrap_or_default();
        match last {
            TrailStep::Start => draw_sign(
                scene,
                &Text("No arrows yet: every room is free", "화살표 없음: 모든 방이 비어 있음"),
                Tone::Plain,
            ),
            TrailStep::Ask => {
                let text = match desk.is_taken() {
                    true => Text(
                        "Taken: its arrow says where to try next",
                        "찬 방: 화살표가 다음에 볼 방을 가리킴",
                    ),
                    false => Text("No arrow leaves it, so it is free", "나가는 화살표가 없으니 빈방"),
                };
                desk.draw_door_sign(scene, &row, &text, Tone::Look);
            }
            TrailStep::Hop { .. } => {
                let text =
                    Text("Arrow: this room is taken, try there next", "화살표: 이 방은 찼으니 저 방으로");
                draw_sign_at(scene, top, &text, Tone::Look);
            }
            TrailStep::Give => {
                let text =
                    Text("New arrow: now taken, so try the next room", "새 화살표: 이제 찼으니 다음 방으로");
                draw_sign_at(scene, top, &text, Tone::Chosen);
            }
            TrailStep::Repoint { hops, .. } => {
                let text = say!(
                    "Shortcut: 1 hop next time, not {hops}",
                    "지름길: 다음에는 {hops}번 대신 1번만 이동",
                    hops
                );
                draw_sign_at(scene, top, &text, Tone::Chosen);
            }
            TrailStep::Done => {
                let hops = desk.total_searched();
                draw_sign(
                    scene,
                    &say!("{hops:hop|hops} along arrows in all", "화살표를 따라 모두 {hops}번 이동", hops),
                    Tone::Done,
                );
            }
        }
    }
}

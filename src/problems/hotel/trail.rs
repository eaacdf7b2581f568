//! What the two approaches that follow pointers share: their captions and their arrows.

use super::{
    corridor::Arrow,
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
    /// `from` pointed to `old` until now.
    Repoint {
        from: u64,
        old: u64,
    },
    Done,
}

pub struct Trail<'a> {
    pub desk: &'a Desk,
    pub last: TrailStep,
    /// Where a served guest's room points.
    pub pointer: &'a dyn Fn(usize) -> u64,
}

pub fn request_caption(desk: &Desk) -> Message {
    desk.request(Text(
        "Guest {guest} wants room {room}, but it is taken, so they will follow its arrow to look for a free one.",
        "{guest}번 고객이 원하는 {room}번 방은 이미 차서, 화살표를 따라 빈방을 찾아야 합니다.",
    ))
}

pub fn hop_caption(desk: &Desk, from: u64) -> Message {
    let (is_shortcut, is_first) = (desk.room > from + 1, from == desk.want());
    let text = match (is_shortcut, is_first, desk.is_taken()) {
        (false, true, true) => Text(
            "The wanted room {want} is taken and points on to room {to}. That is taken too, so the search goes on.",
            "원하던 {want}번 방이 차서 화살표를 따라갑니다. {to}번 방도 차 있어 더 가야 합니다.",
        ),
        (false, true, false) => Text(
            "The wanted room {want} is taken and points on to room {to}. That one is free, so the search ends.",
            "원하던 {want}번 방이 차서 화살표를 따라갑니다. {to}번 방이 첫 빈방입니다.",
        ),
        (false, false, true) => Text(
            "Rooms {want} (wanted) to {from} are taken, so they point onward. Room {to} is taken too: the search goes on.",
            "원하던 {want}번부터 {from}번 방까지 차서 화살표를 따라왔지만, {to}번 방도 찼습니다.",
        ),
        (false, false, false) => Text(
            "Rooms {want} (wanted) to {from} are taken, so their arrows lead on to room {to}, the first free one.",
            "원하던 {want}번부터 {from}번 방까지 차서 화살표를 따라왔습니다. {to}번이 첫 빈방입니다.",
        ),
        (true, _, true) => Text(
            "The guest wanted room {want}. One arrow skips the taken rooms {from} to {last}, but room {to} is taken too.",
            "원한 방은 {want}번입니다. 이미 찬 {from}~{last}번을 화살표로 건너뛰었지만 {to}번도 찼습니다.",
        ),
        (true, _, false) => Text(
            "The guest wanted room {want}. One arrow skips the taken rooms {from} to {last}, to the first free one: {to}.",
            "원한 방은 {want}번입니다. 이미 찬 {from}~{last}번을 화살표로 건너뛰니 {to}번이 첫 빈방입니다.",
        ),
    };
    fill!(text, want = desk.want(), from, last = desk.room - 1, to = desk.room)
}

pub fn gift_caption(desk: &Desk) -> Message {
    let text = match desk.room < desk.case.k {
        true => Text(
            "Room {room} was free, so the guest gets it. From now on, its arrow sends guests to room {next}.",
            "비어 있던 {room}번 방을 주고, 이 방에 또 오면 {next}번 방으로 가도록 화살표를 답니다.",
        ),
        false => Text(
            "Room {room} was free, so the guest gets it. It is the last room, so its arrow points past the end.",
            "비어 있던 {room}번 방을 고객에게 줍니다. 끝 방이라 화살표는 밖을 향합니다.",
        ),
    };
    fill!(text, room = desk.room, next = desk.room + 1)
}

pub fn repoint_caption(desk: &Desk, from: u64, old: u64) -> Message {
    let text = match desk.room < desk.case.k {
        true => Text(
            "Rooms {from} to {last} are taken, so the arrow now points to {next}, not {old}, and later guests skip them.",
            "{from}~{last}번 방은 다 찼으니, 다음에는 건너뛰도록 화살표 끝을 {old}번에서 {next}번으로 옮깁니다.",
        ),
        false => Text(
            "Rooms {from} to {last} are taken, so the arrow now points past the last room, and not to {old}.",
            "{from}~{last}번 방은 다 찼으니, {old}번을 가리키던 화살표를 끝 방 너머로 옮깁니다.",
        ),
    };
    fill!(text, from, last = desk.room, old, next = desk.room + 1)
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
        let arrow = desk.owner(first).map(|guest| Arrow { from: first, to: (self.pointer)(guest) });
        let marks = CorridorMarks {
            focuses: [first, arrow.map_or(desk.room + 1, |arrow| arrow.to)],
            way: first..=desk.room,
            tone: &|room| Some(if room == desk.room { tone } else { Tone::Plain }),
            cost: &HOPS,
            is_opening: last == TrailStep::Start,
            done: last == TrailStep::Done,
        };
        let corridor = desk.draw(scene, &marks);
        match last {
            TrailStep::Repoint { from, old } => corridor.draw_old_arrow(scene, Arrow { from, to: old }),
            // On a first hop, the arrow itself shows where the guest set out.
            TrailStep::Hop { from } if from > desk.want() => {
                corridor.draw_walk(scene, desk.guest(), desk.want(), corridor.beside(desk.room));
            }
            _ => {}
        }
        // Only the arrow that the caption speaks of is drawn.
        let ink = match last {
            TrailStep::Start | TrailStep::Done => return,
            TrailStep::Ask | TrailStep::Hop { .. } => Role::Look,
            TrailStep::Give | TrailStep::Repoint { .. } => Role::Chosen,
        };
        if let Some(arrow) = arrow {
            corridor.draw_arrows(scene, &[(arrow, Some(ink))]);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        problems::hotel::{PROBLEM, corridor::FLOOR, pointers::APPROACH},
        read::read,
        scene::{Form, Scene},
        text::Lang,
        timeline::Run,
    };

    #[test]
    fn an_arrow_in_a_folded_corridor_joins_two_doors() {
        let input = read(&PROBLEM, "1000000000000, [500,501,502,503,500,500]").unwrap().remove(0).input;
        let mut run = Run::new(input, &APPROACH);
        for step in 1..run.steps() {
            run.seek(step);
            let mut scene = Scene::new(340.0, Lang::En);
            run.draw(&mut scene);
            let shapes =
                || scene.groups.iter().flat_map(|group| group.shapes.iter().map(move |it| (group, it)));
            let is_at_door = |x: f32| {
                shapes().any(|(group, shape)| {
                    let is_room = matches!(&shape.form, Form::Text(label) if label.text.starts_with("50"));
                    is_room && group.y < FLOOR && (group.x - x).abs() < 5.0
                })
            };
            for (_, arch) in shapes().filter(|(_, shape)| shape.form == Form::Path("MLQQ")) {
                assert!(is_at_door(arch.points[0]) && is_at_door(arch.points[10]), "step {step}");
            }
        }
    }
}

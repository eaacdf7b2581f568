//! The corridor of doors, and the queue of guests under it.

use super::desk::Desk;
use crate::{
    contract::prelude::*,
    scene::{
        fold::{Folded, follow},
        widgets::chip_width,
    },
};

const CEILING: f32 = 42.0;
/// Pointers start and end here, above the room numbers.
const ARCS: f32 = 116.0;
pub const DOOR: f32 = 144.0;
pub const FLOOR: f32 = 196.0;
const QUEUE: f32 = 243.0;
const WANTS: f32 = 273.0;
const GETS: f32 = 302.0;

/// What an approach adds to the picture.
pub struct Marks<'a> {
    /// The rooms to keep in view, besides the one being looked at and the one wanted.
    pub focuses: [u64; 2],
    /// The room where a guest who has no room yet stands.
    pub guest_at: u64,
    /// `None` for a room that is not in memory yet.
    pub tone: &'a dyn Fn(u64) -> Option<Tone>,
    pub done: bool,
}

impl Desk {
    /// Gives the row of doors, whose item 0 is room 1.
    pub fn draw(&self, scene: &mut Scene, marks: &Marks) -> Folded {
        let width = scene.width - 2.0 * MARGIN;
        let focuses = [self.room, marks.focuses[0], self.want(), marks.focuses[1]]
            .map(|room| room.clamp(1, self.case.k) - 1);
        let narrowest = if self.case.k < 1000 { 30.0 } else { 44.0 };
        let row = Folded::new(self.case.k, &focuses, ((width - 8.0) / narrowest) as usize).spread(
            MARGIN + 4.0,
            width - 8.0,
            62.0,
        );
        scene.badge(false, Text("k", "k"), &self.case.k, Tone::Plain);
        draw_corridor(scene);
        let door = (row.pitch - 6.0).min(42.0);
        let mut guests = Vec::new();
        for slot in &row.slots {
            let (room, x) = (slot.first + 1, row.x(slot.first));
            if slot.count > 1 {
                scene.group("fold", room, x, 0.0);
                scene.dots(0.0, DOOR + 26.0);
                continue;
            }
            let (tone, owner) = ((marks.tone)(room), self.owner(room));
            scene.group("door", room, x, 0.0).alpha =
                tone.map_or(0.25, |tone| if tone == Tone::Faint { 0.5 } else { 1.0 });
            draw_door(
                scene,
                room,
                (door, row.pitch),
                tone.filter(|&tone| tone != Tone::Faint).unwrap_or(Tone::Plain),
                owner.is_some(),
            );
            guests.extend(owner.map(|guest| (guest, x, FLOOR - 15.0, (door / 33.0).min(0.95))));
        }
        if self.asked > self.served {
            guests.push((self.served, row.x(marks.guest_at - 1), FLOOR + 7.0, 1.0));
        }
        self.draw_queue(scene, &mut guests, row.x(self.room - 1), marks.done);
        for (guest, x, y, scale) in guests {
            let group = scene.group("guest", guest as u64, x, y);
            (group.scale, group.route) = (scale, Route::Hop);
            critter::draw(scene, guest as u64 + 1);
        }
        row
    }

    /// Draws what each guest wants and gets, and adds those who wait to `guests`.
    fn draw_queue(&self, scene: &mut Scene, guests: &mut Vec<(usize, f32, f32, f32)>, door: f32, done: bool) {
        let (wanted, room) = (&self.case.wanted, scene.width - 2.0 * MARGIN - 52.0);
        let pitch = (chip_width(self.case.k).min(82.0) + 4.0).max((room / wanted.len() as f32).min(58.0));
        let view = follow(self.guest(), wanted.len(), ((room + 0.5) / pitch) as usize);
        let left = MARGIN + 52.0 + (room - pitch * view.len() as f32) / 2.0;
        scene.layer("queue");
        for (y, name) in [
            (QUEUE, Text("Guest", "고객")),
            (WANTS, Text("Wants", "원한 방")),
            (GETS, Text("Gets", "받은 방")),
        ] {
            scene.text(left - 5.0, y, &name, 11.5, Role::Muted).end();
        }
        for guest in view.clone() {
            let (x, is_current) =
                (left + pitch * ((guest - view.start) as f32 + 0.5), guest + 1 == self.asked && !done);
            scene.group("wants", guest as u64, x, WANTS);
            scene.chip(
                &wanted[guest].to_string(),
                pitch - 4.0,
                25.0,
                if is_current {
                    Tone::Look
                } else if guest < self.served {
                    Tone::Faint
                } else {
                    Tone::Plain
                },
            );
            if guest < self.asked {
                scene.text(0.0, QUEUE - WANTS, &(guest + 1), 11.5, Role::Muted).fit(pitch - 4.0);
            } else {
                guests.push((guest, x, QUEUE, 0.85));
            }
            let given = (guest < self.served).then(|| self.case.given[guest]);
            scene.group(if given.is_some() { "gets" } else { "blank" }, guest as u64, x, GETS).origin =
                given.filter(|_| is_current).map(|_| (door, DOOR - 10.0));
            scene.cell(given, pitch - 4.0, 25.0, if is_current { Tone::Chosen } else { Tone::Done });
        }
        let name = if done { Text("✓ Served", "✓ 배정 완료") } else { Text("Served", "배정") };
        scene.badge(true, name, &self.served, if done { Tone::Done } else { Tone::Chosen });
        if view.len() < wanted.len() {
            let (given, highest) = (&self.case.given, self.case.k as f32);
            scene.overview(
                wanted.len(),
                &|guest| given[guest] as f32 / highest,
                (0, self.served),
                self.guest(),
            );
        }
    }
}

pub fn draw_corridor(scene: &mut Scene) {
    let width = scene.width - 2.0 * MARGIN;
    scene.layer("corridor");
    scene.rect(MARGIN, CEILING, width, FLOOR + 24.0 - CEILING, 12.0, Role::Sky);
    scene.rect(MARGIN, FLOOR, width, 24.0, 8.0, Role::ChosenSoft);
    for lamp in [0.14, 0.38, 0.62, 0.86] {
        let x = MARGIN + width * lamp;
        scene.circle(x, CEILING + 13.0, 11.0, Role::Lemon).alpha(0.16);
        scene.circle(x, CEILING + 13.0, 3.5, Role::Lemon);
        scene.line(&[x, CEILING + 1.0, x, CEILING + 5.0], Role::Line, 1.5);
        scene.path("MQZ", &[x - 8.0, CEILING + 12.0, x, CEILING - 2.0, x + 8.0, CEILING + 12.0], Role::Line);
    }
}

pub fn draw_door(scene: &mut Scene, room: u64, (width, pitch): (f32, f32), tone: Tone, is_taken: bool) {
    let frame = scene.rect(
        -width / 2.0,
        DOOR,
        width,
        FLOOR - DOOR,
        5.0,
        if is_taken { Role::Paper } else { Role::Wood },
    );
    frame.stroke(Role::WoodEdge, 1.6);
    if tone != Tone::Plain {
        tone.outline(frame).fill = tone.soft();
    }
    scene
        .rect(5.0 - width / 2.0, DOOR + 6.0, width - 10.0, 15.0, 3.0, Role::None)
        .stroke(Role::WoodEdge, 1.0)
        .alpha(f32::from(!is_taken));
    scene.circle(width / 2.0 - 6.0, DOOR + 30.0, 2.0, Role::WoodEdge).alpha(f32::from(!is_taken));
    // A long number takes two lines.
    let number = room.to_string();
    let (high, low) =
        number.split_at_checked(if number.len() > 7 { number.len() / 2 } else { 0 }).unwrap_or_default();
    let size = if high.is_empty() { 13.5 } else { 10.5 };
    for (y, part) in [(DOOR - 9.0, low), (DOOR - 20.0, high)].into_iter().filter(|line| !line.1.is_empty()) {
        scene.text(0.0, y, &part, size, Role::Ink).bold().fit(pitch - 7.0);
    }
}

/// An arrow over the doors, keyed by the room that it leaves. Past the last room it points off the row.
pub fn draw_arc(scene: &mut Scene, row: &Folded, (from, to): (u64, u64), k: u64, role: Role) {
    let end = if to > k { row.x(k - 1) + row.pitch / 2.0 + 2.0 } else { row.x(to - 1) } - 3.0;
    let start = row.x(from - 1) + 3.0;
    let base = if k < 10_000_000 { ARCS + 9.0 } else { ARCS };
    let lift = (16.0 + (end - start) * 0.55).min(132.0);
    let (dx, dy) = ((end - start) / 2.0, lift);
    let length = (dx * dx + dy * dy).sqrt();
    let (dx, dy) = (dx / length * 4.0, dy / length * 4.0);
    scene.group("arc", from, 0.0, base);
    scene
        .path("MQ", &[start, 0.0, (start + end) / 2.0, -lift, end - dx, -dy], Role::None)
        .stroke(role, if role == Role::StoneEdge { 1.5 } else { 2.8 });
    scene
        .path(
            "MLLZ",
            &[end, 0.0, end - 2.0 * dx - dy, dx - 2.0 * dy, end - 2.0 * dx + dy, -dx - 2.0 * dy],
            role,
        )
        .stroke(role, 1.0);
    scene.circle(start, 0.0, 2.2, role);
}

/// A sign on the wall, over the doors.
pub fn draw_sign(scene: &mut Scene, text: &Message, tone: Tone) {
    scene.group("sign", 0, scene.width / 2.0, CEILING + 32.0);
    let width = crate::scene::typeset::width(text.get(scene.lang), 16.0, false) + 24.0;
    scene.chip(text, width.min(scene.width - 40.0), 28.0, tone);
}

pub fn draw_shortage(scene: &mut Scene, needed: &str) {
    draw_sign(scene, &say!("Needs about {0} of memory", "메모리 약 {0} 필요", needed), Tone::Reject);
}

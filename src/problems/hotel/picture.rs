//! The corridor of doors, with its guests, its arrows and a sign that says what is going on.

use super::{desk::Desk, queue::Cost};
use crate::{contract::prelude::*, scene::fold::Folded, text::SlotValue};

const CEILING: f32 = 42.0;
const SIGN: f32 = CEILING + 15.0;
pub const DOOR: f32 = 144.0;
pub const FLOOR: f32 = 196.0;
/// A room number with more digits takes two lines.
const LONGEST_LINE: usize = 7;

/// What an approach adds to the picture.
pub struct CorridorMarks<'a> {
    /// The rooms to keep in view, besides the one being looked at and the one wanted.
    pub focuses: [u64; 2],
    /// The room where a guest who has no room yet stands.
    pub guest_at: u64,
    /// `None` for a room that is not in memory yet.
    pub tone: &'a dyn Fn(u64) -> Option<Tone>,
    pub cost: &'a Cost,
    pub done: bool,
}

/// The least width in which a door of a hotel with `k` rooms can show its number.
pub fn door_pitch(k: u64) -> f32 {
    let digits = k.to_string().len();
    let line = if digits > LONGEST_LINE { digits.div_ceil(2) } else { digits };
    (line as f32 * 7.2 + 5.0).max(30.0)
}

impl Desk {
    /// Gives the row of doors, whose item 0 is room 1.
    pub fn draw(&self, scene: &mut Scene, marks: &CorridorMarks) -> Folded {
        let (k, width) = (self.case.k, scene.width - 2.0 * MARGIN - 8.0);
        let focuses =
            [self.room, marks.focuses[0], self.want(), marks.focuses[1]].map(|room| room.clamp(1, k) - 1);
        let row =
            Folded::new(k, &focuses, (width / door_pitch(k)) as usize).spread(MARGIN + 4.0, width, 66.0);
        scene.badge(false, Text("Rooms (k)", "방 개수 k"), &k, Tone::Plain);
        let served = say!(
            "{served} of {guests}",
            "{served} / {guests}명",
            served = self.served,
            guests = self.case.wanted.len()
        );
        let (name, tone) = match marks.done {
            true => (Text("✓ Served", "✓ 배정 완료"), Tone::Done),
            false => (Text("Served", "배정"), Tone::Chosen),
        };
        scene.badge(true, name, &served, tone);
        draw_walls(scene);
        let door = (row.pitch - 6.0).min(42.0);
        let mut lodgers = Vec::new();
        for slot in &row.slots {
            let (room, x) = (slot.first + 1, row.x(slot.first));
            if slot.count > 1 {
                scene.group("fold", room, x, 0.0);
                scene.dots(0.0, DOOR + 26.0);
                continue;
            }
            let owner = self.owner(room);
            let (tone, alpha) = match (marks.tone)(room) {
                None => (Tone::Plain, 0.25),
                Some(Tone::Faint) => (Tone::Plain, 0.5),
                Some(tone) => (tone, 1.0),
            };
            scene.group("door", room, x, 0.0).alpha = alpha;
            draw_door(scene, room, (door, row.pitch), tone, owner.is_some());
            lodgers.extend(owner.map(|guest| (guest, x)));
        }
        self.draw_queue(scene, marks.cost, (row.x(self.room - 1), DOOR - 10.0), marks.done);
        for (guest, x) in lodgers {
            draw_guest(scene, guest, (x, FLOOR - 22.0), (door / 33.0).min(0.95));
        }
        if self.asked > self.served {
            draw_guest(scene, self.served, (row.x(marks.guest_at - 1), FLOOR + 8.0), 1.0);
        }
        row
    }

    /// A sign that points at the room being looked at.
    pub fn draw_door_sign(&self, scene: &mut Scene, row: &Folded, text: &dyn SlotValue, tone: Tone) {
        draw_sign_at(scene, (row.x(self.room - 1), arc_base(self.case.k) - 1.0), text, tone);
    }

    /// The sign for a guest who has just asked for a room, or been given one.
    pub fn draw_guest_sign(&self, scene: &mut Scene, row: &Folded) {
        let (text, tone) = match (self.served == self.asked, self.is_taken()) {
            (true, _) => {
                (say!("Given to guest {guest}", "{guest}번 고객에게 배정", guest = self.asked), Tone::Chosen)
            }
            (false, true) => (say!("Wanted, but taken", "원하는 방: 이미 찼음"), Tone::Look),
            (false, false) => (say!("Wanted, and free", "원하는 방: 비어 있음"), Tone::Look),
        };
        self.draw_door_sign(scene, row, &text, tone);
    }
}

pub fn draw_guest(scene: &mut Scene, guest: usize, (x, y): (f32, f32), scale: f32) {
    let group = scene.group("guest", guest as u64, x, y);
    (group.scale, group.route) = (scale, Route::Hop);
    critter::draw(scene, guest as u64 + 1);
}

fn draw_walls(scene: &mut Scene) {
    let width = scene.width - 2.0 * MARGIN;
    scene.layer("corridor");
    scene.rect(MARGIN, CEILING, width, FLOOR + 24.0 - CEILING, 12.0, Role::Sky);
    scene.rect(MARGIN, FLOOR, width, 24.0, 8.0, Role::ChosenSoft);
}

/// The corridor with lamps, which take the place of a sign.
pub fn draw_corridor(scene: &mut Scene) {
    let width = scene.width - 2.0 * MARGIN;
    draw_walls(scene);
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
    let number = room.to_string();
    let (high, low) = number
        .split_at_checked(if number.len() > LONGEST_LINE { number.len() / 2 } else { 0 })
        .unwrap_or_default();
    let size = if high.is_empty() { 13.5 } else { 10.5 };
    for (y, part) in [(DOOR - 9.0, low), (DOOR - 20.0, high)].into_iter().filter(|line| !line.1.is_empty()) {
        scene.text(0.0, y, &part, size, Role::Ink).bold().fit(pitch - 4.0);
    }
}

/// Where arrows start and end: above the room numbers, which may take two lines.
fn arc_base(k: u64) -> f32 {
    DOOR - if k.to_string().len() > LONGEST_LINE { 28.0 } else { 19.0 }
}

/// The start, the bend and the end of an arrow between two rooms. Past the last room it points off the row.
fn arc(row: &Folded, (from, to): (u64, u64), k: u64) -> [(f32, f32); 3] {
    let end = if to > k { row.x(k - 1) + row.pitch / 2.0 + 2.0 } else { row.x(to - 1) } - 3.0;
    let (start, base) = (row.x(from - 1) + 3.0, arc_base(k));
    let span = (end - start).max(0.0);
    // Longer arrows arch higher, but all stay under the sign.
    let lift = 2.0 * (base - SIGN - 12.0) * (span + 12.0) / (span + 90.0);
    [(start, base), ((start + end) / 2.0, base - lift), (end, base)]
}

/// An arrow over the doors, keyed by the room that it leaves. Gives its highest point.
pub fn draw_arc(scene: &mut Scene, row: &Folded, rooms: (u64, u64), k: u64, role: Role) -> (f32, f32) {
    let [start, bend, end] = arc(row, rooms, k);
    scene.group("arc", rooms.0, 0.0, 0.0);
    scene.arrow(start, bend, end, role, if role == Role::StoneEdge { 1.5 } else { 2.8 });
    scene.circle(start.0, start.1, 2.2, role);
    (bend.0, (start.1 + bend.1) / 2.0)
}

/// The trace of an arrow that has just been repointed.
pub fn draw_old_arc(scene: &mut Scene, row: &Folded, rooms: (u64, u64), k: u64) {
    let [start, bend, end] = arc(row, rooms, k);
    scene.group("old arc", rooms.0, 0.0, 0.0);
    let points = [start.0, start.1, bend.0, bend.1, end.0, end.1];
    scene.path("MQ", &points, Role::None).stroke(Role::Reject, 1.5).dashed(true);
}

/// A sign over the doors, with a line down to what it speaks of.
pub fn draw_sign_at(scene: &mut Scene, (x, y): (f32, f32), text: &dyn SlotValue, tone: Tone) {
    scene.callout((x, SIGN), y, text, tone);
}

/// A sign about the whole corridor.
pub fn draw_sign(scene: &mut Scene, text: &dyn SlotValue, tone: Tone) {
    draw_sign_at(scene, (scene.width / 2.0, SIGN), text, tone);
}

pub fn draw_shortage(scene: &mut Scene, needed: &str) {
    let text = say!(
        "All k rooms need about {needed} of memory",
        "방 k개를 담으려면 메모리 약 {needed} 필요",
        needed
    );
    draw_sign(scene, &text, Tone::Reject);
}

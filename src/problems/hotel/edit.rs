//! Tap a door to queue a guest for it, and a guest to remove them.

use std::rc::Rc;

use super::{
    input::Hotel,
    picture::{DOOR, FLOOR, door_pitch, draw_arc, draw_corridor, draw_door},
};
use crate::{
    contract::{
        editor::{Control, Editor, EditorSheet, Viewport},
        prelude::*,
    },
    scene::{Area, fold::Folded, widgets::chip_width},
    value::MAX_SAFE,
};

const LABELS: f32 = 46.0;
/// The narrowest place in the queue.
const TAP: f32 = 38.0;
const ROOMS: Text = Text("Rooms", "방");
const GUESTS: Text = Text("Guests", "고객");

#[derive(Clone, Default)]
pub struct HotelEditor {
    first_room: u64,
    first_guest: u64,
    /// The room that was last asked to come into view.
    sought: Option<u64>,
}

impl Editor for HotelEditor {
    type Case = Hotel;

    fn draw(&self, case: &Rc<Hotel>, sheet: &mut EditorSheet<Self>) -> Message {
        let (width, narrowest) = (sheet.room() - 8.0, door_pitch(case.k));
        let (rooms, row) = Viewport::folded(self.first_room, case.k, (width / narrowest) as usize);
        let row = row.spread(MARGIN + 4.0, width, 62.0);
        sheet.scene.badge(false, Text("k", "k"), &case.k, Tone::Plain);
        sheet.scene.badge(true, GUESTS, &case.wanted.len(), Tone::Chosen);
        draw_corridor(&mut sheet.scene);
        sheet.group(Text("Doors", "객실 문"), |sheet| draw_doors(sheet, case, rooms, &row));
        sheet.row(FLOOR + 26.0);

        let pitch = (chip_width(case.k) + 4.0).max(TAP);
        let capacity = ((sheet.room() - LABELS) / pitch) as usize;
        let guests = Viewport::new(self.first_guest, case.wanted.len() as u64, capacity);
        sheet.group(GUESTS, |sheet| draw_queue(sheet, case, guests, pitch, &row));

        sheet.stepper(
            "k",
            &Text("Rooms, k", "방 개수 k"),
            (case.k, 0..=MAX_SAFE),
            case.k,
            |_, case, k| {
                case.k = k;
                Ok(say!("The hotel now has {k:room|rooms}.", "방이 {k}개가 되었습니다.", k))
            },
        );
        if rooms.count < rooms.total {
            let name = Text("Go to room", "방 번호로 찾기");
            let area = sheet.place((case.k.to_string().len() as f32 * 10.0 + 20.0).max(96.0), 24.0);
            let room = self.sought.filter(|room| row.shows(room - 1)).unwrap_or(rooms.first + 1);
            sheet.title("seek", area, &name);
            sheet.number_field("seek", area, &name, (room, 1..=case.k), move |editor, _, room| {
                (editor.sought, editor.first_room) = (Some(room), (room - 1).saturating_sub(rooms.count / 2));
                Ok(say!("Room {room} is in view.", "{room}번 방으로 이동했습니다.", room))
            });
        }
        sheet.pager("rooms", ROOMS, rooms, 1, |editor| &mut editor.first_room);
        sheet.pager("guests", GUESTS, guests, 1, |editor| &mut editor.first_guest);
        say!(
            "Tap a door to queue a guest who wants it. Tap a guest in the queue to remove them.",
            "문을 누르면 그 방을 원하는 고객이 줄을 섭니다. 줄에 선 고객을 누르면 빠집니다."
        )
    }
}

fn draw_doors(sheet: &mut EditorSheet<HotelEditor>, case: &Hotel, rooms: Viewport, row: &Folded) {
    let door = (row.pitch - 6.0).min(42.0);
    let mut lodgers = Vec::new();
    for slot in &row.slots {
        let (room, x) = (slot.first + 1, row.x(slot.first));
        let area =
            Area { x: x - row.pitch / 2.0, y: DOOR - 30.0, width: row.pitch, height: FLOOR - DOOR + 50.0 };
        if slot.count > 1 {
            sheet.unfold(rooms, slot.first, area, |editor| &mut editor.first_room);
            sheet.scene.group("fold", room, x, 0.0);
            sheet.scene.dots(0.0, DOOR + 26.0);
            continue;
        }
        let owner = case.given.iter().position(|&given| given == room);
        sheet.scene.group("door", room, x, 0.0);
        draw_door(&mut sheet.scene, room, (door, row.pitch), Tone::Plain, owner.is_some());
        lodgers.extend(owner.map(|guest| (guest, x)));
        let label = match owner {
            Some(_) => {
                say!("Queue a guest for room {room}, taken", "{room}번 방(배정됨)을 원하는 고객 추가", room)
            }
            None => {
                say!("Queue a guest for room {room}, free", "{room}번 방(빈 방)을 원하는 고객 추가", room)
            }
        };
        sheet.spot(Control::key("door", room), area, &label, move |editor, case| {
            case.wanted.push(room);
            editor.first_guest = u64::MAX;
            Ok(say!(
                "Guest {guest} wants room {room}.",
                "{guest}번째 고객이 {room}번 방을 원합니다.",
                guest = case.wanted.len(),
                room
            ))
        });
    }
    if let (Some(&wanted), Some(&given)) = (case.wanted.last(), case.given.last())
        && wanted != given
        && row.x(wanted - 1) != row.x(given - 1)
    {
        draw_arc(&mut sheet.scene, row, (wanted, given), case.k, Role::Chosen);
    }
    for (guest, x) in lodgers {
        let group = sheet.scene.group("lodger", guest as u64, x, FLOOR - 15.0);
        (group.scale, group.route) = ((door / 33.0).min(0.95), Route::Hop);
        group.origin = (guest + 1 == case.wanted.len()).then(|| (row.x(case.wanted[guest] - 1), FLOOR + 7.0));
        critter::draw(&mut sheet.scene, guest as u64 + 1);
    }
}

fn draw_queue(
    sheet: &mut EditorSheet<HotelEditor>,
    case: &Hotel,
    guests: Viewport,
    pitch: f32,
    row: &Folded,
) {
    let mut queue = sheet.row(100.0);
    let left = queue.take(LABELS).x + LABELS - 4.0;
    let pitch = pitch.max((queue.width / guests.count.max(1) as f32).min(54.0));
    sheet.scene.group("queue", 0, left, queue.y);
    for (y, name) in
        [(24.0, Text("Guest", "고객")), (54.0, Text("Wants", "원한 방")), (83.0, Text("Gets", "받은 방"))]
    {
        sheet.scene.text(0.0, y, &name, 11.5, Role::Muted).end();
    }
    for guest in guests.items() {
        let (area, wanted, given) = (queue.take(pitch), case.wanted[guest], case.given[guest]);
        let (x, key) = (area.middle().0, guest as u64);
        sheet.scene.group("guest", key, x, area.y + 24.0).scale = 0.85;
        critter::draw(&mut sheet.scene, key + 1);
        sheet.remove_mark(14.0, -14.0);
        let is_newest = guest + 1 == case.wanted.len();
        for (kind, y, room, tone) in [("wants", 54.0, wanted, Tone::Plain), ("gets", 83.0, given, Tone::Done)]
        {
            sheet.scene.group(kind, key, x, area.y + y).origin =
                is_newest.then(|| (row.x(room - 1), DOOR - 9.0));
            sheet.scene.chip(&room.to_string(), pitch - 4.0, 25.0, tone);
        }
        let label = say!(
            "Remove guest {guest}, who wants room {wanted} and gets {given}",
            "{guest}번째 고객 빼기 (원한 방 {wanted}, 받은 방 {given})",
            guest = guest + 1,
            wanted,
            given
        );
        let remove = move |editor: &mut HotelEditor, case: &mut Hotel| {
            case.wanted.remove(guest);
            editor.first_guest = guests.first;
            Ok(say!("Removed guest {guest}.", "{guest}번째 고객을 뺐습니다.", guest = guest + 1))
        };
        sheet.spot(Control::key("guest", key), area, &label, remove).removes();
    }
}

//! Tap a door to queue a guest for it, and a guest to remove them.

use std::rc::Rc;

use super::{
    corridor::{Arrow, Corridor, Door, FLOOR, FRONT},
    input::Hotel,
    queue::{NAMES, ROW_NAMES, column_width},
};
use crate::{
    contract::{
        editor::{Control, Editor, EditorSheet, Viewport},
        prelude::*,
    },
    scene::{
        Area,
        kit::{Cell, Room},
    },
    value::MAX_SAFE,
};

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
        let (rooms, axis) =
            Viewport::in_room(self.first_room, case.k, Corridor::space(sheet.scene.width, case.k));
        let corridor = Corridor::new(&axis, case.k);
        sheet.scene.badge(false, Text("k", "k"), &case.k, Tone::Plain);
        sheet.scene.badge(true, GUESTS, &case.wanted.len(), Tone::Chosen);
        draw_corridor(&mut sheet.scene, case, &corridor);
        sheet.group(Text("Doors", "객실 문"), |sheet| add_doors(sheet, case, rooms, &corridor));
        sheet.row(FRONT + 2.0);

        let space =
            Room::new(MARGIN + NAMES, sheet.room() - NAMES - 6.0, column_width(case.k).max(TAP)..=54.0);
        let guests = Viewport::new(self.first_guest, case.wanted.len() as u64, space.capacity());
        sheet.group(GUESTS, |sheet| draw_queue(sheet, case, guests, space.packed(), &corridor));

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
            let room = self.sought.filter(|room| axis.shows(room - 1)).unwrap_or(rooms.first + 1);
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

/// The hotel once every guest has a room, with the last one's way to it.
fn draw_corridor(scene: &mut Scene, case: &Hotel, corridor: &Corridor) {
    corridor.draw(scene, &|room| Door {
        tone: Tone::Plain,
        is_taken: case.owner(room).is_some(),
        alpha: 1.0,
    });
    if let (Some(&from), Some(&to)) = (case.wanted.last(), case.given.last())
        && from != to
    {
        corridor.draw_arrows(scene, &[(Arrow { from, to }, Some(Role::Chosen))]);
    }
    for room in corridor.rooms() {
        let Some(guest) = case.owner(room) else { continue };
        corridor.lodge(scene, guest, room).origin =
            (guest + 1 == case.wanted.len()).then(|| (corridor.x(case.wanted[guest]), FLOOR + 23.0));
    }
}

fn add_doors(sheet: &mut EditorSheet<HotelEditor>, case: &Hotel, rooms: Viewport, corridor: &Corridor) {
    let unfold = |sheet: &mut EditorSheet<HotelEditor>, is_before: bool| {
        for (item, _) in corridor.doors.axis.folds().filter(|fold| (fold.0 < rooms.first) == is_before) {
            sheet.unfold(rooms, item, corridor.area(item + 1), |editor| &mut editor.first_room);
        }
    };
    unfold(sheet, true);
    for room in corridor.rooms() {
        let label = match case.owner(room) {
            Some(_) => {
                say!("Queue a guest for room {room}, taken", "{room}번 방(찬 방)을 원하는 고객 추가", room)
            }
            None => say!("Queue a guest for room {room}, free", "{room}번 방(빈방)을 원하는 고객 추가", room),
        };
        sheet.spot(Control::key("door", room), corridor.area(room), &label, move |editor, case| {
            case.wanted.push(room);
            editor.first_guest = u64::MAX;
            Ok(say!(
                "Guest {guest} wants room {room}.",
                "{guest}번 고객이 {room}번 방을 원합니다.",
                guest = case.wanted.len(),
                room
            ))
        });
    }
    unfold(sheet, false);
}

fn draw_queue(
    sheet: &mut EditorSheet<HotelEditor>,
    case: &Hotel,
    guests: Viewport,
    space: Room,
    corridor: &Corridor,
) {
    let (table, axis) = (sheet.row(100.0), space.run(case.wanted.len(), guests.items()));
    let rows =
        [("turn", 24.0), ("wants", 54.0), ("gets", 83.0)].map(|(key, y)| axis.row(key, table.y + y, 25.0));
    for (row, name) in rows.iter().zip(ROW_NAMES) {
        row.name(&mut sheet.scene, &name, NAMES + MARGIN);
    }
    let [turns, wants, gets] = &rows;
    for (row, rooms, tone) in [(wants, &case.wanted, Tone::Plain), (gets, &case.given, Tone::Done)] {
        row.draw(&mut sheet.scene, &|guest| {
            let origin = (guest + 1 == rooms.len()).then(|| corridor.plate(rooms[guest]));
            Cell::item(rooms[guest], tone).arriving(origin)
        });
    }
    for guest in axis.items() {
        let (x, wanted, given) = (turns.x(guest), case.wanted[guest], case.given[guest]);
        let area = Area { x: x - axis.pitch / 2.0, width: axis.pitch, ..table };
        let group = sheet.scene.group("queued", guest as u64, x, turns.y);
        (group.scale, group.route) = (0.85, Route::Hop);
        critter::draw(&mut sheet.scene, guest as u64 + 1);
        sheet.remove_mark(14.0, -14.0);
        let label = say!(
            "Remove guest {guest}, who wants room {wanted} and gets {given}",
            "{guest}번 고객 빼기 (원한 방 {wanted}, 받은 방 {given})",
            guest = guest + 1,
            wanted,
            given
        );
        let remove = move |editor: &mut HotelEditor, case: &mut Hotel| {
            case.wanted.remove(guest);
            editor.first_guest = guests.first;
            Ok(say!("Removed guest {guest}.", "{guest}번 고객을 뺐습니다.", guest = guest + 1))
        };
        sheet.spot(Control::key("guest", guest as u64), area, &label, remove).removes();
    }
}

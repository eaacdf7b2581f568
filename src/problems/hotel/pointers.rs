use std::rc::Rc;

use super::{
    desk::Desk,
    input::Hotel,
    picture::{Marks, draw_arc},
    rooms::Rooms,
};
use crate::contract::prelude::*;

events!(Ask, Hop, Give, Repoint, Done);

approach! {
    id: "pointers",
    name: Text("Pointers (union-find)", "유니온 파인드"),
    idea: Text(
        "Each taken room points to the next room worth trying. Follow the pointers to a free room, then repoint every room passed, so that the next guest jumps straight there.",
        "배정된 방마다 다음에 확인할 방을 가리키게 합니다. 포인터를 따라 빈방을 찾은 뒤, 지나온 방들이 그 다음 방을 가리키도록 경로를 압축합니다.",
    ),
    time: "O(n log n)",
    memory: "O(n)",
    limits: Text(
        "Holds at any official size. Without the repointing it is quadratic, and written with recursion it can go 200,000 calls deep.",
        "공식 제한 안에서는 항상 빠릅니다. 경로 압축을 빼면 시간 초과이고, 재귀로 쓰면 깊이가 200,000까지 갈 수 있습니다.",
    ),
}

/// A room, named by a guest so that a replay can follow most pointers with no look-up: that guest's room or,
/// with the lowest bit set, the one above it.
#[derive(Clone, Copy)]
struct Place(u32);

impl Place {
    fn of(guest: usize) -> Self {
        Self(2 * guest as u32)
    }

    fn above(guest: usize) -> Self {
        Self(2 * guest as u32 + 1)
    }

    #[inline(always)]
    fn guest(self) -> Option<usize> {
        if self.0.is_multiple_of(2) { Some(self.0 as usize / 2) } else { None }
    }

    #[inline(always)]
    fn room(self, case: &Hotel) -> u64 {
        case.given[self.0 as usize / 2] + u64::from(self.0 % 2)
    }
}

#[derive(Clone)]
struct State {
    desk: Desk,
    /// Where each served guest's room points.
    pointers: Vec<Place>,
    /// The pointer that this guest last followed or set. Until then it names no guest's own room.
    place: Place,
    /// The guests whose rooms this guest has passed, and how many of those rooms are repointed.
    passed: Vec<u32>,
    repointed: usize,
}

impl State {
    /// The room that was last left or repointed.
    fn touched(&self) -> u64 {
        let guest = self.repointed.checked_sub(1).map_or(self.passed.last(), |at| self.passed.get(at));
        guest.map_or(self.desk.room, |&guest| self.desk.case.given[guest as usize])
    }
}

/// The room that a guest gets. `passed` is only scratch space.
#[inline(never)]
fn serve(mut room: u64, pointer: &mut Rooms, passed: &mut Vec<u64>, tracer: &mut Tracer) -> Traced<u64> {
    passed.clear();
    while let Some(distance) = pointer.get(room) {
        passed.push(room);
        room += u64::from(distance);
        tracer.step(Hop)?;
    }
    pointer.set(room, 1);
    tracer.step(Give)?;
    for &taken in &*passed {
        pointer.set(taken, (room + 1 - taken) as u32);
        tracer.step(Repoint)?;
    }
    Ok(room)
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Arg> {
        // How far above itself each taken room points.
        let mut pointer = Rooms::with_capacity(case.wanted.len());
        let (mut answer, mut passed) = (Vec::with_capacity(case.wanted.len()), Vec::new());
        for &want in &case.wanted {
            tracer.round(Ask)?;
            answer.push(serve(want, &mut pointer, &mut passed, tracer)?);
        }
        tracer.phase(Done)?;
        Ok(Arg::Numbers(answer))
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self {
            desk: Desk::new(case),
            pointers: Vec::new(),
            place: Place::above(0),
            passed: Vec::new(),
            repointed: 0,
        }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        let desk = &mut self.desk;
        match event {
            Start => {}
            Ask | Done => {
                self.passed.clear();
                self.repointed = 0;
                if event == Ask {
                    desk.ask();
                    self.place = Place::above(0);
                }
            }
            Hop => {
                let owner = match self.place.guest() {
                    Some(owner) => owner,
                    None => desk.case.owner(desk.room).unwrap_or(0),
                };
                self.passed.push(owner as u32);
                self.place = self.pointers[owner];
                desk.room = self.place.room(&desk.case);
            }
            Give => {
                self.place = Place::above(desk.served);
                // The rooms passed will point there too, so one look-up now saves many.
                if !self.passed.is_empty()
                    && let Some(owner) = desk.case.owner(desk.room + 1)
                {
                    self.place = Place::of(owner);
                }
                self.pointers.push(self.place);
                desk.served += 1;
            }
            Repoint => {
                self.pointers[self.passed[self.repointed] as usize] = self.place;
                self.repointed += 1;
            }
        }
    }

    fn weight(&self) -> usize {
        // Pointers take 4 bytes a served guest. `passed` is long only briefly, since repointing shortens a chain.
        size_of::<Self>() + 4 * self.desk.case.wanted.len()
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.desk;
        let text = match last {
            Start => Text(
                "Every room is free. Once given, a room points to the next one worth trying.",
                "처음에는 모든 방이 비어 있습니다. 배정된 방은 다음에 확인할 방을 가리킵니다.",
            ),
            Ask => return desk.request(),
            Hop => Text(
                "Room {1} is taken and points to {2}, so try {2}.",
                "{1}번 방은 찼고 {2}번을 가리키므로 {2}번 방을 확인합니다.",
            ),
            Give => Text(
                "Room {2} is free, so guest {0} gets it. It now points to {3}.",
                "비어 있는 {2}번 방을 {0}번 고객에게 배정합니다. 이 방은 이제 {3}번을 가리킵니다.",
            ),
            Repoint => Text(
                "Rooms {1} to {2} are all taken now, so room {1} points straight to {3}.",
                "{1}번부터 {2}번까지 모두 찼으므로 {1}번 방이 곧바로 {3}번을 가리키게 합니다.",
            ),
            Done => return desk.outro(),
        };
        text.fill(&[&desk.asked, &self.touched(), &desk.room, &(desk.room + 1)])
    }

    fn variables(&self) -> Vec<Variable> {
        let mut variables = self.desk.variables();
        variables.insert(
            2,
            ("passed", list_text(self.passed.len(), &|at| self.desk.case.given[self.passed[at] as usize])),
        );
        variables
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (desk, touched) = (&self.desk, self.touched());
        // The rooms passed rise, so a search finds one among them.
        let is_passed = |room| {
            let before = self.passed.partition_point(|&guest| desk.case.given[guest as usize] < room);
            self.passed.get(before).is_some_and(|&guest| desk.case.given[guest as usize] == room)
        };
        let tone = |room| match last {
            Ask | Hop if room == desk.room => Some(Tone::Look),
            Give | Repoint if room == desk.room => Some(Tone::Chosen),
            _ if is_passed(room) => Some(Tone::Reject),
            _ => Some(Tone::Plain),
        };
        let marks =
            Marks { focuses: [touched, desk.room + 1], guest_at: desk.room, tone: &tone, done: last == Done };
        let row = desk.draw(scene, &marks);
        let (active, role) = match last {
            Hop => (touched, Role::Look),
            Give => (desk.room, Role::Chosen),
            Repoint => (touched, Role::Chosen),
            _ => (0, Role::None),
        };
        let others = row
            .slots
            .iter()
            .filter(|slot| slot.count == 1)
            .map(|slot| slot.first + 1)
            .filter(|&room| room != active);
        for room in others.chain([active]) {
            if let Some(owner) = desk.owner(room) {
                draw_arc(
                    scene,
                    &row,
                    (room, self.pointers[owner].room(&desk.case)),
                    desk.case.k,
                    if room == active { role } else { Role::StoneEdge },
                );
            }
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.desk.locate(share)
    }
}

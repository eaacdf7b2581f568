use std::rc::Rc;

use super::{
    desk::{Desk, memory_needed, obstacle},
    input::Hotel,
    picture::{CorridorMarks, DOOR, draw_shortage, draw_sign},
    queue::Cost,
};
use crate::contract::prelude::*;

events! {
    Fill("Add a room", "방 등록"),
    Ask("Next guest", "다음 고객"),
    Skip("Pass a room", "방 지나치기"),
    Candidate("Find a free room", "빈방 발견"),
    Give("Give a room", "방 배정"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "map-scan",
    name: Text("Filter a map", "맵 전체 훑기"),
    about: About {
        idea: Text(
            "If a room is taken, filter a map of all k rooms for the lowest free one above it.",
            "원하는 방이 찼으면 맵의 방 k개를 다 훑어, 그보다 큰 첫 빈방을 고릅니다.",
        ),
        time: "O(n·k)",
        memory: "O(k)",
        limits: Text(
            "Fails every efficiency test: 10¹² entries do not fit in memory, and one taken room costs a look at all of them.",
            "효율성 테스트를 모두 실패합니다. 항목 10¹²개는 메모리에 들어가지 않고, 방이 찼을 때마다 그 전부를 봐야 합니다.",
        ),
    },
    listings: listings!("map-scan"),
    engine: Engine::of::<State>(),
};

/// About what a hash map's entry and its boxed key take.
const BYTES_A_ROOM: u64 = 48;
const READS: Cost = Cost {
    row: Text("Checks", "확인 횟수"),
    longest: Text("up to {peak:read|reads} each", "한 명이 최대 {peak}개 읽음"),
};

#[derive(Clone)]
pub struct State {
    pub desk: Desk,
    filled: u64,
    /// The lowest room that has passed this guest's filter.
    lowest: Option<u64>,
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It stores all k rooms, and reads every one of them whenever a wanted room is taken.",
        "방 k개를 모두 저장하고, 원하는 방이 찼을 때마다 그 전부를 읽기 때문입니다.",
    );

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        // The map's keys are 1 to k, so a list can stand in for it.
        let (mut booked, mut answer) = (vec![false; case.k as usize + 1], Vec::new());
        for _ in 0..case.k {
            tracer.step(Fill)?;
        }
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let (want, mut room) = (want as usize, want as usize);
            if booked[want] {
                room = case.k as usize;
                for (other, &is_booked) in booked.iter().enumerate().skip(1) {
                    if other > want && !is_booked {
                        room = room.min(other);
                        tracer.step(Candidate)?;
                    } else {
                        tracer.step(Skip)?;
                    }
                }
            }
            answer.push(room as u64);
            booked[room] = true;
            tracer.step(Give)?;
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn count(case: &Hotel) -> Option<f64> {
        let scans = case.wanted.iter().zip(&case.given).filter(|(want, given)| want != given).count();
        Some(case.k as f64 * (scans + 1) as f64 + (2 * case.wanted.len() + 1) as f64)
    }

    fn obstacle(case: &Hotel) -> Option<Message> {
        obstacle(case.k, BYTES_A_ROOM)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self { desk: Desk::new(case), filled: 0, lowest: None }
    }

    fn apply(&mut self, event: Event) {
        let desk = &mut self.desk;
        match event {
            Start | Done => {}
            Fill => (self.filled, desk.room) = (self.filled + 1, self.filled + 1),
            Ask => {
                desk.ask();
                self.lowest = None;
            }
            Skip | Candidate => {
                desk.look_at(u64::from(desk.searched) + 1);
                if event == Candidate && self.lowest.is_none() {
                    self.lowest = Some(desk.room);
                }
            }
            Give => desk.give(),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.desk;
        let text = match last {
            Start => Text(
                "Put every room in a map. When a wanted room is taken, read the whole map for the lowest free room above it.",
                "모든 방을 맵에 넣습니다. 원하는 방이 찼으면 맵 전체를 읽어 그보다 큰 빈방 중 가장 작은 방을 고릅니다.",
            ),
            Fill => Text(
                "Add room {room} to the map as free. Guests' rooms will be picked from this map, so it needs all {k}.",
                "{room}번 방을 빈방으로 맵에 넣습니다. 이 맵에서 방을 골라 줄 것이므로 {k}개가 다 있어야 합니다.",
            ),
            Ask => return desk.request(),
            Skip if desk.room <= desk.want() => Text(
                "Room {want} is taken, so guest {guest} needs a higher room number. That rules out room {room}.",
                "{want}번 방이 차서 {guest}번 고객에게는 번호가 더 큰 방이 필요합니다. 그래서 {room}번 방은 제외합니다.",
            ),
            Skip => Text(
                "Guest {guest} needs a free room above {want}. Room {room} is taken, so it is ruled out.",
                "{guest}번 고객에게는 {want}번보다 큰 빈방이 필요합니다. {room}번 방은 이미 차서 제외합니다.",
            ),
            Candidate if self.lowest == Some(desk.room) => Text(
                "Room {room} is free and above {want}: the lowest so far for guest {guest}. A filter always reads to the end.",
                "{room}번 방은 {want}번보다 큰 빈방이라 {guest}번 고객의 후보가 됩니다. 그래도 필터는 맵을 끝까지 읽습니다.",
            ),
            Candidate => Text(
                "Room {room} is free too, but guest {guest} must get the lowest, so {lowest} stays the choice.",
                "{room}번 방도 비어 있지만 가장 작은 방을 줘야 하므로 {guest}번 고객의 후보는 그대로 {lowest}번 방입니다.",
            ),
            Give => return desk.gift(),
            Done => return desk.outro(),
        };
        fill!(
            text,
            room = desk.room,
            want = desk.want(),
            lowest = self.lowest.unwrap_or(0),
            guest = desk.asked,
            k = desk.case.k
        )
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let desk = &self.desk;
        let mut locals = match last {
            Start => return Vec::new(),
            Fill => vec![number("room", desk.room)],
            Ask => desk.locals_on_asking(language),
            Skip | Candidate => {
                [vec![number("r", desk.room)], desk.locals_at(self.lowest.unwrap_or(desk.case.k), language)]
                    .concat()
            }
            Give => desk.locals_at(desk.room, language),
            Done => return vec![desk.answer(language)],
        };
        let entry = |room| (room, flag(desk.owner(room).is_some(), language));
        locals.push(("booked", map_text((1..=self.filled).map(entry), Some(entry(desk.room)))));
        locals
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (desk, k) = (&self.desk, self.desk.case.k);
        let tone = |room| match last {
            _ if room > self.filled => None,
            Done => Some(Tone::Plain),
            _ if Some(room) == self.lowest || (last == Give && room == desk.room) => Some(Tone::Chosen),
            _ if room == desk.room => Some(if last == Skip { Tone::Reject } else { Tone::Look }),
            Skip | Candidate if room < desk.room => Some(Tone::Faint),
            _ => Some(Tone::Plain),
        };
        let focuses = [self.lowest.unwrap_or(desk.room); 2];
        let row = desk.draw(
            scene,
            &CorridorMarks { focuses, guest_at: desk.want(), tone: &tone, cost: &READS, done: last == Done },
        );
        if let Some(needed) = memory_needed(k, BYTES_A_ROOM) {
            return draw_shortage(scene, &needed);
        }
        match last {
            Start => draw_sign(scene, &Text("The map is empty", "맵이 비어 있음"), Tone::Plain),
            Fill => {
                let text = say!(
                    "In the map: {filled} of {k:room|rooms}",
                    "방 {k}개 중 {filled}개를 맵에 넣음",
                    filled = self.filled,
                    k
                );
                desk.draw_door_sign(scene, &row, &text, Tone::Look);
            }
            Ask | Give => desk.draw_guest_sign(scene, &row),
            Skip | Candidate => {
                let text = say!(
                    "Reading room {room} of {k}",
                    "방 {k}개 중 {room}번째를 읽는 중",
                    room = desk.room,
                    k
                );
                desk.draw_door_sign(scene, &row, &text, if last == Skip { Tone::Reject } else { Tone::Look });
                if let Some(lowest) = self.lowest {
                    scene.group("lowest", 0, row.x(lowest - 1), DOOR + 1.0);
                    scene.rect(-22.0, 0.0, 44.0, 16.0, 8.0, Role::Chosen);
                    scene.text(0.0, 8.0, &Text("lowest", "후보"), 10.0, Role::Paper).bold();
                }
            }
            Done => {
                let text = say!(
                    "The filter read {count:room|rooms} in all",
                    "필터가 방을 모두 {count}번 읽음",
                    count = desk.total_searched()
                );
                draw_sign(scene, &text, Tone::Done);
            }
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.desk.locate(share)
    }
}

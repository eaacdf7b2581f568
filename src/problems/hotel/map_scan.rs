use std::rc::Rc;

use super::{
    desk::{Desk, obstacle},
    input::Hotel,
    picture::{CorridorMarks, Cost, SIGN},
};
use crate::contract::prelude::*;

events! {
    Fill("Add a room", "방 등록"),
    Ask("A guest asks", "고객의 방 요청"),
    Skip("Rule a room out", "후보에서 제외"),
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
    total: Text("{count:read|reads}", "확인 {count}회"),
    longest: Text("up to {peak:read|reads} each", "한 명이 최대 {peak}회 확인"),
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
                "Put every room in a map. If a wanted room is taken, read them all for the next free one.",
                "모든 방을 맵에 넣고, 원하는 방이 찼으면 맵을 다 훑어 다음 빈방을 찾습니다.",
            ),
            Fill => Text(
                "Room {room} is noted in a map as free, so that a guest can be given it later.",
                "나중에 맵에서 빈방을 고를 수 있도록, {room}번 방을 미리 빈방으로 적어 둡니다.",
            ),
            Ask => {
                return desk.request(Text(
                    "Guest {guest} wants room {room}, but it is taken, so the whole map is read for a free one.",
                    "{guest}번 고객이 원하는 {room}번 방은 이미 차서, 모든 방을 훑어 그 뒤의 빈방을 찾습니다.",
                ));
            }
            Skip if desk.room == desk.want() => Text(
                "The search for a free room meets room {room}, the one wanted, which is taken.",
                "빈방을 찾아 맵을 훑다 원하던 {room}번 방을 만났지만, 이미 차 있습니다.",
            ),
            Skip if desk.room < desk.want() => Text(
                "The search for a free room passes room {room}, since it is below the wanted room {want}.",
                "빈방을 찾아 맵을 훑다 만난 {room}번 방은, 원하던 {want}번보다 앞이라 지나칩니다.",
            ),
            Skip if self.lowest.is_some() => Text(
                "The scan of all rooms finds room {room} taken, so the choice is still room {lowest}.",
                "모든 방을 보는 방식이라 {room}번도 보지만, 찬 방이니 후보는 그대로 {lowest}번입니다.",
            ),
            Skip => Text(
                "The guest needs a free room above the wanted room {want}. Room {room} is taken, so the search goes on.",
                "원하던 {want}번 방 대신 줄 빈방을 찾는데, {room}번 방도 차 있어서 넘어갑니다.",
            ),
            Candidate if self.lowest == Some(desk.room) => Text(
                "Room {room} is the first free room above the wanted room {want}, so it is the choice so far.",
                "{room}번 방은 원하던 {want}번 방 뒤에서 처음 찾은 빈방이라, 배정할 후보로 기억합니다.",
            ),
            Candidate => Text(
                "The scan of all rooms finds room {room} free too, but keeps room {lowest}, which is lower.",
                "모든 방을 보느라 빈방 {room}번도 찾았지만, 후보는 번호가 더 작은 {lowest}번입니다.",
            ),
            Give => return desk.gift(),
            Done => return desk.outro(),
        };
        fill!(text, room = desk.room, want = desk.want(), lowest = self.lowest.unwrap_or(0))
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
        let desk = &self.desk;
        let is_reading = matches!(last, Skip | Candidate);
        let tone = |room| match last {
            _ if room > self.filled => None,
            Done => Some(Tone::Plain),
            Candidate if self.lowest == Some(room) => Some(Tone::Chosen),
            _ if room != desk.room => Some(Tone::Plain),
            Give => Some(Tone::Chosen),
            Skip if desk.is_taken() => Some(Tone::Reject),
            // A free room that is passed over is neither blocked nor chosen. The guest before it marks it.
            Skip | Candidate => Some(Tone::Plain),
            _ => Some(Tone::Look),
        };
        let marks = CorridorMarks {
            focuses: [desk.room, self.lowest.unwrap_or(desk.room)],
            way: desk.room..=desk.room,
            tone: &tone,
            cost: &READS,
            is_opening: last == Start,
            done: last == Done,
        };
        let corridor = desk.draw(scene, &marks);
        desk.draw_shortage(scene, BYTES_A_ROOM);
        if let Some(lowest) = self.lowest.filter(|&lowest| is_reading && lowest != desk.room) {
            let name = Text("Choice so far", "후보");
            scene.callout((corridor.x(lowest), SIGN), corridor.lintel(), &name, Tone::Plain);
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.desk.locate(share)
    }
}

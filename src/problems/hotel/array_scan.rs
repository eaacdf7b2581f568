use std::rc::Rc;

use super::{
    desk::{Desk, memory_needed, obstacle},
    input::Hotel,
    picture::{CorridorMarks, draw_shortage, draw_sign},
    queue::Cost,
};
use crate::contract::prelude::*;

events! {
    Allocate("Make the rooms", "방 배열 만들기"),
    Ask("Next guest", "다음 고객"),
    Taken("Pass a taken room", "찬 방 지나치기"),
    Give("Give a room", "방 배정"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "array-scan",
    name: Text("Walk an array", "배열에서 한 칸씩"),
    about: About {
        idea: Text(
            "Flag taken rooms in an array, and walk up from the room wanted until one is free.",
            "찬 방을 배열에 적어 두고, 원하는 방부터 빈방까지 한 칸씩 올라갑니다.",
        ),
        time: "O(k + n²)",
        memory: "O(k)",
        limits: Text(
            "Fails most efficiency tests: 10¹² flags do not fit in memory, and guests who want the same room walk 20 billion doors in all.",
            "효율성 테스트 대부분에서 실패합니다. 10¹²칸은 메모리에 들어가지 않고, 모두 같은 방을 원하면 합쳐서 200억 칸을 지나갑니다.",
        ),
    },
    listings: listings!("array-scan"),
    engine: Engine::of::<State>(),
};

const BYTES_A_ROOM: u64 = 1;
const DOORS: Cost = Cost {
    row: Text("Walks", "이동 수"),
    longest: Text("up to {peak:door|doors} each", "한 명이 최대 {peak}칸 이동"),
};

#[derive(Clone)]
pub struct State(pub Desk);

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It remembers no earlier walk, so each guest passes taken rooms one by one.",
        "앞사람이 지나간 길을 기억하지 않아 고객마다 찬 방을 하나씩 다 지나가기 때문입니다.",
    );

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        // A flag is one bit here: as bytes, the largest array that may start would take 256 MB of the page.
        let (mut booked, mut answer) = (vec![0_u32; case.k as usize / 32 + 1], Vec::new());
        tracer.step(Allocate)?;
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let mut room = want as usize;
            while booked[room / 32] & 1 << (room % 32) != 0 {
                room += 1;
                tracer.step(Taken)?;
            }
            answer.push(room as u64);
            booked[room / 32] |= 1 << (room % 32);
            tracer.step(Give)?;
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn count(case: &Hotel) -> Option<f64> {
        Some((case.rooms_passed() + 2 * case.wanted.len() as u64 + 2) as f64)
    }

    fn obstacle(case: &Hotel) -> Option<Message> {
        obstacle(case.k, BYTES_A_ROOM)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self(Desk::new(case))
    }

    fn apply(&mut self, event: Event) {
        let desk = &mut self.0;
        match event {
            Start | Allocate | Done => {}
            Ask => desk.ask(),
            Taken => desk.look_at(desk.room + 1),
            Give => desk.give(),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.0;
        let text = match last {
            Start => Text(
                "Keep a taken-or-free flag for every room. Each guest walks up from the room wanted to the first free one.",
                "방마다 찼는지를 배열에 적어 둡니다. 고객은 원하는 방부터 빈방이 나올 때까지 한 칸씩 올라갑니다.",
            ),
            Allocate => Text(
                "Make a flag for each of the {k:room|rooms}, all free, so that one look tells whether a room is taken.",
                "방이 찼는지 한 번에 알 수 있도록, 방 {k}개를 모두 빈방으로 적은 배열을 만듭니다.",
            ),
            Ask => return desk.request(),
            Taken if desk.is_taken() => Text(
                "Room {from} is taken, so guest {guest} walks on to {to}. That is taken too, so the search goes on.",
                "{from}번 방이 차서 {guest}번 고객이 {to}번 방으로 한 칸 갑니다. 이 방도 차 있어 빈방을 더 찾습니다.",
            ),
            Taken => Text(
                "Room {from} is taken, so guest {guest} walks on to {to}: the first free room on the way.",
                "{from}번 방이 차서 {guest}번 고객이 {to}번 방으로 한 칸 갑니다. 처음으로 나온 빈방입니다.",
            ),
            Give => return desk.gift(),
            Done => return desk.outro(),
        };
        fill!(text, k = desk.case.k, guest = desk.asked, from = desk.room - 1, to = desk.room)
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let desk = &self.0;
        match last {
            Start | Allocate => Vec::new(),
            Ask => desk.locals_on_asking(language),
            Taken | Give => {
                let booked = number("booked[room]", flag(desk.is_taken(), language));
                [desk.locals_at(desk.room, language), vec![booked]].concat()
            }
            Done => vec![desk.answer(language)],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let desk = &self.0;
        let tone = |room| match last {
            Start => None,
            Ask | Taken if room == desk.room => Some(Tone::Look),
            Give if room == desk.room => Some(Tone::Chosen),
            Taken | Give if (desk.want()..desk.room).contains(&room) => Some(Tone::Reject),
            _ => Some(Tone::Plain),
        };
        let marks = CorridorMarks {
            focuses: [desk.room; 2],
            guest_at: desk.room,
            tone: &tone,
            cost: &DOORS,
            done: last == Done,
        };
        let row = desk.draw(scene, &marks);
        if let Some(needed) = memory_needed(desk.case.k, BYTES_A_ROOM) {
            return draw_shortage(scene, &needed);
        }
        match last {
            Start => draw_sign(
                scene,
                &Text("No room is in memory yet", "아직 메모리에 올린 방이 없음"),
                Tone::Plain,
            ),
            Allocate => draw_sign(
                scene,
                &Text("Every room is in memory, and free", "모든 방을 빈방으로 메모리에 올림"),
                Tone::Plain,
            ),
            Ask | Give => desk.draw_guest_sign(scene, &row),
            Taken => {
                let text = say!(
                    "Walked past {count:taken room|taken rooms}",
                    "찬 방 {count}개를 지나옴",
                    count = desk.searched
                );
                desk.draw_door_sign(scene, &row, &text, Tone::Look);
            }
            Done => {
                let text = say!(
                    "Walked past {count:taken room|taken rooms} in all",
                    "찬 방을 모두 {count}번 지나감",
                    count = desk.total_searched()
                );
                draw_sign(scene, &text, Tone::Done);
            }
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.0.locate(share)
    }
}

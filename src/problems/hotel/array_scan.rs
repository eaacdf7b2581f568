use std::rc::Rc;

use super::{
    desk::{Desk, obstacle},
    input::Hotel,
    picture::{CorridorMarks, Cost},
};
use crate::contract::prelude::*;

events! {
    Allocate("Make the rooms", "방 배열 만들기"),
    Ask("A guest asks", "고객의 방 요청"),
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
    total: Text("{count:door|doors} passed", "이동 {count}칸"),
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
                "Each guest walks up from the room wanted, one door at a time, to the first free room.",
                "고객마다 원하는 방에서 출발해, 빈방이 나올 때까지 한 칸씩 옆으로 갑니다.",
            ),
            Allocate => Text(
                "Before any guest comes, an array marks {k:room|rooms} as free, so a room is checked in one look.",
                "방이 찼는지 바로 알 수 있도록, 방 {k}개를 배열에 미리 빈방으로 적어 둡니다.",
            ),
            Ask => {
                return desk.request(Text(
                    "Guest {guest} wants room {room}, but it is taken, so they need the first free room after it.",
                    "{guest}번 고객이 원하는 {room}번 방은 이미 차서, 그 뒤의 첫 빈방을 찾아야 합니다.",
                ));
            }
            Taken if desk.is_taken() => Text(
                "From the wanted room {want} up to room {room}, every room is taken, so the guest must walk on.",
                "원하던 {want}번 방부터 {room}번 방까지 모두 차 있어서, 빈방을 찾아 더 가야 합니다.",
            ),
            Taken => Text(
                "Walking up from the wanted room {want}, the guest stops at room {room}, as it is the first free one.",
                "원하던 {want}번 방부터 한 칸씩 가 보니 {room}번 방이 첫 빈방이라, 여기서 멈춥니다.",
            ),
            Give => return desk.gift(),
            Done => return desk.outro(),
        };
        fill!(text, k = desk.case.k, want = desk.want(), room = desk.room)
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
            _ => Some(Tone::Plain),
        };
        let marks = CorridorMarks {
            focuses: [desk.room; 2],
            way: desk.want()..=desk.room,
            tone: &tone,
            cost: &DOORS,
            is_opening: matches!(last, Start | Allocate),
            done: last == Done,
        };
        let corridor = desk.draw(scene, &marks);
        desk.draw_shortage(scene, BYTES_A_ROOM);
        if matches!(last, Taken | Give) && desk.room > desk.want() {
            let end = if last == Taken { corridor.beside(desk.room) } else { corridor.x(desk.room) };
            corridor.draw_walk(scene, desk.guest(), desk.want(), end);
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.0.locate(share)
    }
}

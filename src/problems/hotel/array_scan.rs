use std::rc::Rc;

use super::{
    desk::{Desk, memory_needed, obstacle},
    input::Hotel,
    picture::{Marks, draw_shortage, draw_sign},
};
use crate::contract::prelude::*;

events!(Allocate, Ask, Taken, Give, Done);

approach! {
    id: "array-scan",
    name: Text("Walk an array", "배열에서 한 칸씩"),
    idea: Text(
        "Keep a booked flag for each of the k rooms. From the room wanted, walk up until one is free.",
        "방 k개의 배정 여부를 배열에 적어 두고, 원하는 방부터 빈방이 나올 때까지 한 칸씩 올라갑니다.",
    ),
    time: "O(k + n²)",
    memory: "O(k)",
    limits: Text(
        "Fails most efficiency tests: 10¹² flags do not fit in memory, and guests who want the same room walk 20 billion doors in all.",
        "효율성 테스트 대부분에서 실패합니다. 10¹²칸은 메모리에 들어가지 않고, 모두 같은 방을 원하면 합쳐서 200억 칸을 지나갑니다.",
    ),
}

const BYTES_A_ROOM: u64 = 1;

#[derive(Clone)]
struct State(Desk);

#[inline(never)]
fn first_free(booked: &[u32], mut room: usize, tracer: &mut Tracer) -> Traced<usize> {
    while booked[room / 32] >> (room % 32) & 1 == 1 {
        room += 1;
        tracer.step(Taken)?;
    }
    Ok(room)
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Arg> {
        // A bit for each flag, to spare the page's memory.
        let (mut booked, mut answer) = (vec![0_u32; case.k as usize / 32 + 1], Vec::new());
        tracer.step(Allocate)?;
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let room = first_free(&booked, want as usize, tracer)?;
            booked[room / 32] |= 1 << (room % 32);
            answer.push(room as u64);
            tracer.step(Give)?;
        }
        tracer.phase(Done)?;
        Ok(Arg::Numbers(answer))
    }

    fn count(case: &Hotel) -> Option<f64> {
        Some(case.wanted.iter().zip(&case.given).fold(2, |steps, (want, given)| steps + 2 + given - want)
            as f64)
    }

    fn obstacle(case: &Hotel) -> Option<Message> {
        obstacle(case.k, BYTES_A_ROOM)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self(Desk::new(case))
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        match event {
            Start | Allocate | Done => {}
            Ask => self.0.ask(),
            Taken => self.0.room += 1,
            Give => self.0.served += 1,
        }
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.0;
        match last {
            Start => say!(
                "Keep a flag for every room, and walk up from the room wanted.",
                "방마다 배정 여부를 적어 두고, 원하는 방부터 한 칸씩 올라갑니다."
            ),
            Allocate => say!(
                "Make an array with a flag for each of the {0:room|rooms}.",
                "방 {0}개의 배정 여부를 담을 배열을 만듭니다.",
                desk.case.k
            ),
            Ask => desk.request(),
            Taken => say!(
                "Room {0} is taken, so walk on to {1}.",
                "{0}번 방이 찼으므로 {1}번 방으로 한 칸 갑니다.",
                desk.room - 1,
                desk.room
            ),
            Give => desk.gift(),
            Done => desk.outro(),
        }
    }

    fn variables(&self) -> Vec<Variable> {
        self.0.variables()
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
        desk.draw(
            scene,
            &Marks { focuses: [desk.room; 2], guest_at: desk.room, tone: &tone, done: last == Done },
        );
        if let Some(needed) = memory_needed(desk.case.k, BYTES_A_ROOM) {
            draw_shortage(scene, &needed);
        } else if matches!(last, Taken | Give) && desk.room > desk.want() {
            draw_sign(
                scene,
                &say!("Walked past {0:door|doors}", "지나온 방 {0}개", desk.room - desk.want()),
                Tone::Plain,
            );
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.0.locate(share)
    }
}

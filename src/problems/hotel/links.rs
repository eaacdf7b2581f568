use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    desk::Desk,
    input::Hotel,
    trail::{Trail, TrailStep, gift_caption, hop_caption, pointer_variable, request_caption},
};
use crate::contract::prelude::*;

events! {
    Ask("A guest asks", "고객의 방 요청"),
    Hop("Follow an arrow", "화살표 따라가기"),
    Give("Give a room", "방 배정"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "links",
    name: Text("No path compression", "경로 압축 없이"),
    about: About {
        idea: Text(
            "Each taken room points to the next: follow them to a free room, with no shortcuts.",
            "찬 방마다 바로 다음 방을 가리키게 하고, 경로 압축 없이 빈방까지 따라갑니다.",
        ),
        time: "O(n²)",
        memory: "O(n)",
        limits: Text(
            "Fits in memory at any k, but is too slow: 200,000 guests who want the same room make 20 billion hops.",
            "k가 커도 메모리는 충분하지만 시간 초과입니다. 200,000명이 같은 방을 원하면 200억 회나 이동합니다.",
        ),
    },
    listings: listings!("links"),
    engine: Engine::of::<State>(),
};

/// Every pointer leads one room on, so none needs keeping.
#[derive(Clone)]
pub struct State(pub Desk);

impl State {
    fn pointer(&self, guest: usize) -> u64 {
        self.0.case.given[guest] + 1
    }
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "Its guests pass every taken room, one by one.",
        "화살표를 줄이지 않아 고객마다 찬 방을 하나씩 다 지나가기 때문입니다.",
    );

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        let (mut pointer, mut answer) = (FxHashMap::default(), Vec::new());
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let mut room = want;
            while let Some(&next) = pointer.get(&room) {
                room = next;
                tracer.step(Hop)?;
            }
            answer.push(room);
            pointer.insert(room, room + 1);
            tracer.step(Give)?;
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn count(case: &Hotel) -> Option<f64> {
        Some((case.rooms_passed() + 2 * case.wanted.len() as u64 + 1) as f64)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self(Desk::new(case))
    }

    fn apply(&mut self, event: Event) {
        let desk = &mut self.0;
        match event {
            Start | Done => {}
            Ask => desk.ask(),
            Hop => desk.look_at(desk.room + 1),
            Give => desk.give(),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.0;
        match last {
            Start => say!(
                "Each room that fills will get an arrow to the next, for later guests to follow to a free room.",
                "방이 찰 때마다 옆방으로 화살표를 달아, 뒤에 온 고객이 따라가게 할 것입니다."
            ),
            Ask => request_caption(desk),
            Hop => hop_caption(desk, desk.room - 1),
            Give => gift_caption(desk),
            Done => desk.outro(),
        }
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let desk = &self.0;
        let mut locals = match last {
            Start => return Vec::new(),
            Ask => desk.locals_on_asking(language),
            Hop | Give => desk.locals_at(desk.room, language),
            Done => vec![desk.answer(language)],
        };
        let used = desk.room - u64::from(last == Hop);
        locals.push(pointer_variable(desk, &|guest| self.pointer(guest), used));
        locals
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let desk = &self.0;
        let last = match last {
            Start => TrailStep::Start,
            Ask => TrailStep::Ask,
            Hop => TrailStep::Hop { from: desk.room - 1 },
            Give => TrailStep::Give,
            Done => TrailStep::Done,
        };
        Trail { desk, last, pointer: &|guest| self.pointer(guest) }.draw(scene);
    }

    fn locate(&self, share: f32) -> Position {
        self.0.locate(share)
    }
}

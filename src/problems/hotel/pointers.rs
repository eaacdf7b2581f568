use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    desk::Desk,
    input::Hotel,
    trail::{
        Trail, TrailStep, gift_caption, hop_caption, pointer_variable, repoint_caption, request_caption,
    },
};
use crate::contract::prelude::*;

events! {
    Ask("A guest asks", "고객의 방 요청"),
    Hop("Follow an arrow", "화살표 따라가기"),
    Give("Give a room", "방 배정"),
    Repoint("Repoint an arrow", "화살표 고치기"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "pointers",
    name: Text("Pointers (union-find)", "유니온 파인드"),
    about: About {
        idea: Text(
            "Follow arrows to a free room, then repoint them so later guests skip the walk.",
            "화살표를 따라 빈방을 찾고, 지나온 길은 한 번에 건너뛰도록 압축합니다.",
        ),
        time: "O(n log n)",
        memory: "O(n)",
        limits: Text(
            "Holds at any official size. Without the repointing it is quadratic, and written with recursion it can go 200,000 calls deep.",
            "공식 제한 안에서는 항상 빠릅니다. 경로 압축을 빼면 시간 초과이고, 재귀로 쓰면 깊이가 200,000까지 갈 수 있습니다.",
        ),
    },
    listings: listings!("pointers"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub desk: Desk,
    /// How far above itself each served guest's room points. That is half the size of a room number to snapshot.
    distances: Vec<u32>,
    /// The guests whose rooms this guest has passed, and how many of those rooms are repointed.
    passed: Vec<u32>,
    repointed: usize,
}

impl State {
    pub fn pointer(&self, guest: usize) -> u64 {
        self.desk.case.given[guest] + u64::from(self.distances[guest])
    }

    /// A room on this guest's way: one that was passed or, after those, the one reached.
    fn stop(&self, at: usize) -> u64 {
        self.passed.get(at).map_or(self.desk.room, |&guest| self.desk.case.given[guest as usize])
    }

    fn last_move(&self, last: Event) -> TrailStep {
        match last {
            Start => TrailStep::Start,
            Ask => TrailStep::Ask,
            Hop => TrailStep::Hop { from: self.stop(self.passed.len() - 1) },
            Give => TrailStep::Give,
            Repoint => {
                TrailStep::Repoint { from: self.stop(self.repointed - 1), old: self.stop(self.repointed) }
            }
            Done => TrailStep::Done,
        }
    }
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It spends operations on shortcuts, which pay off only when many later guests come the same way.",
        "지름길을 만드는 데 연산을 쓰는데, 같은 길로 오는 고객이 많아야 이득이기 때문입니다.",
    );

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        let (mut pointer, mut answer) = (FxHashMap::default(), Vec::new());
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let (mut room, mut passed) = (want, Vec::new());
            while let Some(&next) = pointer.get(&room) {
                passed.push(room);
                room = next;
                tracer.step(Hop)?;
            }
            answer.push(room);
            pointer.insert(room, room + 1);
            tracer.step(Give)?;
            for taken in passed {
                pointer.insert(taken, room + 1);
                tracer.step(Repoint)?;
            }
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self { desk: Desk::new(case), distances: Vec::new(), passed: Vec::new(), repointed: 0 }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Ask => {
                self.desk.ask();
                self.passed.clear();
                self.repointed = 0;
            }
            Hop => {
                let owner = self.desk.owner(self.desk.room).expect("only a taken room is hopped from");
                self.passed.push(owner as u32);
                self.desk.look_at(self.pointer(owner));
            }
            Give => {
                self.desk.give();
                self.distances.push(1);
            }
            Repoint => {
                let distance = self.desk.room + 1 - self.stop(self.repointed);
                self.distances[self.passed[self.repointed] as usize] = distance as u32;
                self.repointed += 1;
            }
        }
    }

    fn weight(&self) -> usize {
        // `passed` is long only briefly, since repointing shortens a chain.
        size_of::<Self>() + 4 * self.desk.case.wanted.len()
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.desk;
        match self.last_move(last) {
            TrailStep::Start => say!(
                "Each room that fills will get an arrow to the next one to try, so later guests can skip ahead.",
                "방이 찰 때마다 다음에 가 볼 방으로 화살표를 달아, 찬 방을 건너뛰게 할 것입니다."
            ),
            TrailStep::Ask => request_caption(desk),
            TrailStep::Hop { from } => hop_caption(desk, from),
            TrailStep::Give => gift_caption(desk),
            TrailStep::Repoint { from, old } => repoint_caption(desk, from, old),
            TrailStep::Done => desk.outro(),
        }
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let desk = &self.desk;
        let mut locals = match last {
            Start => return Vec::new(),
            Ask => desk.locals_on_asking(language),
            Hop | Give | Repoint => desk.locals_at(desk.room, language),
            Done => vec![desk.answer(language)],
        };
        if matches!(last, Hop | Give | Repoint) {
            locals.insert(2, ("passed", list_text(self.passed.len(), &|at| self.stop(at))));
        }
        if last == Repoint {
            locals.insert(3, number("taken", self.stop(self.repointed - 1)));
        }
        let used = match last {
            Hop => self.stop(self.passed.len() - 1),
            Repoint => self.stop(self.repointed - 1),
            _ => desk.room,
        };
        locals.push(pointer_variable(desk, &|guest| self.pointer(guest), used));
        locals
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let pointer = &|guest| self.pointer(guest);
        Trail { desk: &self.desk, last: self.last_move(last), pointer }.draw(scene);
    }

    fn locate(&self, share: f32) -> Position {
        self.desk.locate(share)
    }
}

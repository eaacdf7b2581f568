use std::rc::Rc;

use super::{
    desk::{Desk, memory_needed, obstacle},
    input::Hotel,
    picture::{Marks, draw_shortage, draw_sign},
};
use crate::contract::prelude::*;

events!(Fill, Ask, Skip, Candidate, Give, Done);

approach! {
    id: "map-scan",
    name: Text("Filter a map", "맵 전체 훑기"),
    idea: Text(
        "Put all k rooms in a map. When the room wanted is taken, filter the whole map for free rooms above it, and take the lowest.",
        "방 k개를 모두 맵에 넣습니다. 원하는 방이 찼으면 맵 전체에서 그보다 큰 빈방을 걸러 내고 가장 작은 방을 고릅니다.",
    ),
    time: "O(n·k)",
    memory: "O(k)",
    limits: Text(
        "Fails every efficiency test: 10¹² entries do not fit in memory, and one taken room costs a look at all of them.",
        "효율성 테스트를 모두 실패합니다. 항목 10¹²개는 메모리에 들어가지 않고, 방이 찼을 때마다 그 전부를 봐야 합니다.",
    ),
}

/// About what a hash map's entry and its boxed key take.
const BYTES_A_ROOM: u64 = 48;

#[derive(Clone)]
struct State {
    desk: Desk,
    filled: u64,
    /// The rooms that this guest's filter has read, and the lowest that passed it.
    scanned: u64,
    lowest: Option<u64>,
}

impl Replay for State {
    type Case = Hotel;
    type Event = Event;

    fn run(case: &Hotel, tracer: &mut Tracer) -> Traced<Arg> {
        // The map's keys are 1 to k, so a list can stand in for it.
        let (mut booked, mut answer) = (vec![false; case.k as usize + 1], Vec::new());
        for _ in 0..case.k {
            tracer.step(Fill)?;
        }
        for &want in &case.wanted {
            tracer.round(Ask)?;
            let (want, mut room) = (want as usize, want as usize);
            if booked[want] {
                room = usize::MAX;
                for (other, &is_booked) in booked.iter().enumerate().skip(1) {
                    if other > want && !is_booked {
                        room = room.min(other);
                        tracer.step(Candidate)?;
                    } else {
                        tracer.step(Skip)?;
                    }
                }
            }
            booked[room] = true;
            answer.push(room as u64);
            tracer.step(Give)?;
        }
        tracer.phase(Done)?;
        Ok(Arg::Numbers(answer))
    }

    fn count(case: &Hotel) -> Option<f64> {
        let scans = case.wanted.iter().zip(&case.given).filter(|(want, given)| want != given).count();
        Some(case.k as f64 * (scans + 1) as f64 + (2 * case.wanted.len() + 1) as f64)
    }

    fn obstacle(case: &Hotel) -> Option<Message> {
        obstacle(case.k, BYTES_A_ROOM)
    }

    fn start(case: Rc<Hotel>) -> Self {
        Self { desk: Desk::new(case), filled: 0, scanned: 0, lowest: None }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        let desk = &mut self.desk;
        match event {
            Start | Done => {}
            Fill => (self.filled, desk.room) = (self.filled + 1, self.filled + 1),
            Ask => {
                desk.ask();
                (self.scanned, self.lowest) = (0, None);
            }
            Skip | Candidate => {
                (self.scanned, desk.room) = (self.scanned + 1, self.scanned + 1);
                if event == Candidate && self.lowest.is_none() {
                    self.lowest = Some(desk.room);
                }
            }
            Give => (desk.served, desk.room) = (desk.served + 1, self.lowest.unwrap_or(desk.room)),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let desk = &self.desk;
        let text = match last {
            Start => Text(
                "First put every room in a map, marked as free.",
                "먼저 모든 방을 빈방으로 표시해 맵에 넣습니다.",
            ),
            Fill => Text(
                "Add room {0} to the map, whether or not anyone will want it.",
                "원하는 사람이 있든 없든 {0}번 방을 맵에 넣습니다.",
            ),
            Ask => return desk.request(),
            Skip if desk.room <= desk.want() => Text(
                "Room {0} is not above {1}, so the filter drops it.",
                "{0}번 방은 원하는 방({1}번)보다 번호가 크지 않아 제외합니다.",
            ),
            Skip => Text("Room {0} is taken, so the filter drops it.", "{0}번 방은 이미 차서 걸러집니다."),
            Candidate if self.lowest == Some(desk.room) => Text(
                "Room {0} is free and above {1}: the lowest so far. The filter still reads on.",
                "{0}번 방은 {1}번보다 큰 빈방이라 후보가 됩니다. 그래도 필터는 끝까지 읽습니다.",
            ),
            Candidate => Text(
                "Room {0} is free too, but {2} is lower.",
                "{0}번 방도 비어 있지만 {2}번 방이 더 작습니다.",
            ),
            Give => return desk.gift(),
            Done => return desk.outro(),
        };
        text.fill(&[&desk.room, &desk.want(), &self.lowest.unwrap_or(0)])
    }

    fn variables(&self) -> Vec<Variable> {
        self.desk.variables()
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (desk, is_scanning) = (&self.desk, matches!(last, Skip | Candidate));
        let tone = |room| match last {
            _ if room > self.filled => None,
            Done => Some(Tone::Plain),
            _ if Some(room) == self.lowest || (last == Give && room == desk.room) => Some(Tone::Chosen),
            _ if room == desk.room => Some(if last == Skip { Tone::Reject } else { Tone::Look }),
            _ if is_scanning && room < desk.room => Some(Tone::Faint),
            _ => Some(Tone::Plain),
        };
        let lowest = self.lowest.unwrap_or(desk.room);
        desk.draw(
            scene,
            &Marks { focuses: [lowest; 2], guest_at: desk.want(), tone: &tone, done: last == Done },
        );
        if let Some(needed) = memory_needed(desk.case.k, BYTES_A_ROOM) {
            draw_shortage(scene, &needed);
        } else if is_scanning {
            draw_sign(
                scene,
                &say!("Read {0} of {1} rooms", "방 {1}개 중 {0}개 확인", self.scanned, desk.case.k),
                Tone::Plain,
            );
        } else if last == Fill {
            draw_sign(
                scene,
                &say!("Added {0} of {1} rooms", "방 {1}개 중 {0}개 추가", self.filled, desk.case.k),
                Tone::Plain,
            );
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.desk.locate(share)
    }
}

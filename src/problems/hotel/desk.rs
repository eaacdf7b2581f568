//! What the three approaches share: who is being served, and who has which room.

use std::rc::Rc;

use super::input::Hotel;
use crate::contract::prelude::*;

/// An approach that needs more than this does not start.
const MEMORY_LIMIT: u64 = 256_000_000;

/// What keeping something for each of the `k` rooms would take, if that is too much.
pub fn memory_needed(k: u64, bytes_a_room: u64) -> Option<String> {
    let (mut size, mut unit) = (k * bytes_a_room, 0);
    if size <= MEMORY_LIMIT {
        return None;
    }
    while size >= 1000 {
        (size, unit) = ((size + 500) / 1000, unit + 1);
    }
    Some(size.to_string() + ["", "", " MB", " GB", " TB", " PB"][unit])
}

pub fn obstacle(k: u64, bytes_a_room: u64) -> Option<Message> {
    let needed = memory_needed(k, bytes_a_room)?;
    Some(say!(
        "Holding all k rooms would take about {0}, so this cannot start.",
        "방 k개를 모두 담으려면 메모리가 약 {0} 필요해 시작할 수 없습니다.",
        needed
    ))
}

#[derive(Clone)]
pub struct Desk {
    pub case: Rc<Hotel>,

    pub asked: usize,
    pub served: usize,
    /// The room that is being looked at.
    pub room: u64,
}

impl Desk {
    pub fn new(case: Rc<Hotel>) -> Self {
        Self { room: case.wanted[0], case, asked: 0, served: 0 }
    }

    /// The guest who has `room` now.
    pub fn owner(&self, room: u64) -> Option<usize> {
        self.case.owner(room).filter(|&guest| guest < self.served)
    }

    /// The guest who last asked, from 0.
    pub fn guest(&self) -> usize {
        self.asked.saturating_sub(1)
    }

    pub fn want(&self) -> u64 {
        self.case.wanted[self.guest()]
    }

    pub fn ask(&mut self) {
        self.asked += 1;
        self.room = self.want();
    }

    pub fn request(&self) -> Message {
        let text = match self.owner(self.room) {
            Some(_) => Text(
                "Guest {0} wants room {1}, but it is taken.",
                "{0}번 고객이 원하는 {1}번 방은 이미 찼습니다.",
            ),
            None => Text("Guest {0} wants room {1}.", "{0}번 고객이 {1}번 방을 원합니다."),
        };
        text.fill(&[&self.asked, &self.room])
    }

    pub fn gift(&self) -> Message {
        say!(
            "Room {1} is free, so guest {0} gets it.",
            "{1}번 방이 비어 있으므로 {0}번 고객에게 배정합니다.",
            self.asked,
            self.room
        )
    }

    pub fn outro(&self) -> Message {
        let rooms = Arg::Numbers(self.case.given[..self.served.min(40)].to_vec()).brief();
        say!("Every guest has a room: {0}", "모든 고객이 방을 받았습니다: {0}", rooms)
    }

    pub fn variables(&self) -> Vec<Variable> {
        vec![
            number("want", self.want()),
            number("room", self.room),
            ("answer", list_text(self.served, &|guest| self.case.given[guest])),
        ]
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.case.wanted.len() as f32) as usize + 1, 0)
    }
}

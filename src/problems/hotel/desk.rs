//! What the approaches share: who is being served, who has which room, and what each search cost.

use std::{cell::RefCell, ops::Range, rc::Rc};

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
        "Holding all k rooms would take about {needed}, so this cannot start.",
        "방 k개를 모두 담으려면 메모리가 약 {needed} 필요해 시작할 수 없습니다.",
        needed
    ))
}

#[derive(Clone)]
pub struct Desk {
    pub case: Rc<Hotel>,
    /// Whether any guest wants a room that is taken.
    pub has_clashes: bool,
    pub asked: usize,
    pub served: usize,
    /// Practice offers these two as mistaken answers, and could not find them quickly late in a long run.
    pub lowest_free: u64,
    pub highest_given: u64,
    /// The room that is being looked at.
    pub room: u64,
    /// The steps of the latest guest's search so far.
    pub searched: u32,
    /// And those of every search.
    pub total_searched: u64,
    /// The steps of each finished search. They are the same on every replay, so snapshots share one list.
    searches: Rc<RefCell<Vec<u32>>>,
}

impl Desk {
    pub fn new(case: Rc<Hotel>) -> Self {
        let desk = Self {
            has_clashes: case.wanted != case.given,
            case,
            asked: 0,
            served: 0,
            lowest_free: 1,
            highest_given: 0,
            room: 0,
            searched: 0,
            total_searched: 0,
            searches: Rc::default(),
        };
        Self { room: desk.want(), ..desk }
    }

    /// The guest who has `room` now.
    pub fn owner(&self, room: u64) -> Option<usize> {
        self.case.owner(room).filter(|&guest| guest < self.served)
    }

    /// The guest who last asked, from 0.
    pub fn guest(&self) -> usize {
        self.asked.saturating_sub(1)
    }

    /// That guest's room. With no guests, the picture rests on the first door.
    pub fn want(&self) -> u64 {
        self.case.wanted.get(self.guest()).copied().unwrap_or(1)
    }

    pub fn ask(&mut self) {
        self.asked += 1;
        (self.room, self.searched) = (self.want(), 0);
    }

    /// One step of a search.
    pub fn look_at(&mut self, room: u64) {
        (self.room, self.searched) = (room, self.searched + 1);
        self.total_searched += 1;
    }

    pub fn give(&mut self) {
        let mut searches = self.searches.borrow_mut();
        if searches.len() == self.served {
            searches.push(self.searched);
        }
        self.room = self.case.given[self.served];
        self.served += 1;
        self.highest_given = self.highest_given.max(self.room);
        while self.owner(self.lowest_free).is_some() {
            self.lowest_free += 1;
        }
    }

    /// The steps that the longest search among `guests` has taken so far.
    pub fn longest_search(&self, guests: Range<usize>) -> u32 {
        let finished = guests.start.min(self.served)..guests.end.min(self.served);
        let latest = if guests.contains(&self.guest()) { self.searched } else { 0 };
        self.searches.borrow()[finished].iter().fold(latest, |longest, &steps| longest.max(steps))
    }

    pub fn is_taken(&self) -> bool {
        self.owner(self.room).is_some()
    }

    /// `if_taken` says how the approach will search, and may use `{guest}` and `{room}`.
    pub fn request(&self, if_taken: Text) -> Message {
        let text = match self.is_taken() {
            true => if_taken,
            false => Text(
                "Guest {guest} wants room {room}. It is free, so there is no need to search for another.",
                "{guest}번 고객이 원하는 {room}번 방은 비어 있어, 다른 방을 찾을 필요가 없습니다.",
            ),
        };
        fill!(text, guest = self.asked, room = self.room)
    }

    pub fn gift(&self) -> Message {
        let text = match self.room == self.want() {
            true => Text(
                "Room {room} was free, so guest {guest} gets the very room that they wanted.",
                "{room}번 방이 비어 있었으므로 {guest}번 고객은 원한 방을 그대로 받습니다.",
            ),
            false => Text(
                "Guest {guest} wanted room {want}, which was taken, so they get the first free one after it: room {room}.",
                "원하던 {want}번 방이 차 있어서, {guest}번 고객은 그 뒤의 첫 빈방인 {room}번 방을 받습니다.",
            ),
        };
        fill!(text, guest = self.asked, room = self.room, want = self.want())
    }

    /// The start of the answer so far.
    pub fn rooms_given(&self) -> String {
        brief_numbers(&self.case.given[..self.served])
    }

    pub fn outro(&self) -> Message {
        if self.case.wanted.is_empty() {
            return say!(
                "No guest asks for a room, so the answer is [].",
                "방을 원하는 고객이 없으므로 정답은 []입니다."
            );
        }
        say!(
            "Every guest has a room, so the answer is {rooms}.",
            "모두 방을 받았으니 정답은 {rooms}입니다.",
            rooms = self.rooms_given()
        )
    }

    pub fn answer(&self, language: Language) -> Local {
        ("answer", answer_text(self.served, self.case.given.len(), &|guest| self.case.given[guest], language))
    }

    /// The locals that every listing has as a guest asks.
    pub fn locals_on_asking(&self, language: Language) -> Vec<Local> {
        vec![number("want", self.want()), self.answer(language)]
    }

    /// And those that it has once the search is under way.
    pub fn locals_at(&self, room: u64, language: Language) -> Vec<Local> {
        vec![number("want", self.want()), number("room", room), self.answer(language)]
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.case.wanted.len() as f32) as usize + 1, 0)
    }
}

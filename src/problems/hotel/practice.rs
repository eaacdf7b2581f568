//! Which room a guest gets, how far they walk, and where a pointer goes.

use super::{array_scan, desk::Desk, links, map_scan, pointers};
use crate::contract::practice::{Asker, Asks, Practice, Question};

pub static PRACTICE: Practice = Practice {
    askers: &[
        Asker::of::<map_scan::State>(&map_scan::APPROACH),
        Asker::of::<array_scan::State>(&array_scan::APPROACH),
        Asker::of::<links::State>(&links::APPROACH),
        Asker::of::<pointers::State>(&pointers::APPROACH),
    ],
    fresh: ("dense", 6),
};

impl Asks for map_scan::State {
    fn question(&self, last: map_scan::Event, next: map_scan::Event) -> Option<Question> {
        let desk = &self.desk;
        match (last, next) {
            (map_scan::Event::Ask, _) if desk.is_taken() => {
                Some(desk.which_room(desk.guest(), Some(desk.want() + 1)))
            }
            (_, map_scan::Event::Ask) => desk.which_room_without_clashes(),
            _ => None,
        }
    }
}

impl Asks for array_scan::State {
    fn question(&self, last: array_scan::Event, next: array_scan::Event) -> Option<Question> {
        let desk = &self.0;
        match (last, next) {
            (array_scan::Event::Ask, _) if desk.is_taken() => {
                Some(desk.which_room(desk.guest(), Some(desk.want() + 1)))
            }
            (_, array_scan::Event::Ask) => desk.which_room_without_clashes(),
            _ => None,
        }
    }
}

impl Asks for links::State {
    fn question(&self, last: links::Event, next: links::Event) -> Option<Question> {
        let desk = &self.0;
        match (last, next) {
            (links::Event::Ask, _) if desk.is_taken() => Some(desk.how_many_hops()),
            (_, links::Event::Ask) => desk.which_room_without_clashes(),
            _ => None,
        }
    }
}

impl Asks for pointers::State {
    fn question(&self, last: pointers::Event, next: pointers::Event) -> Option<Question> {
        use pointers::Event::{Ask, Give, Repoint};

        let desk = &self.desk;
        let pointer = || desk.owner(desk.want()).map(|owner| self.pointer(owner));
        match (last, next) {
            (Ask, _) if desk.is_taken() => Some(desk.which_room(desk.guest(), pointer())),
            (Give, Repoint) => Some(desk.where_to_point(pointer()?)),
            (_, Ask) => desk.which_room_without_clashes(),
            _ => None,
        }
    }
}

impl Desk {
    /// The room that the current guest wants, and the one that they get.
    fn rooms(&self) -> (u64, u64) {
        (self.want(), self.case.given[self.guest()])
    }

    /// Asked before a guest comes, as the picture then shows that their room is free. That is worth asking only if
    /// there is nothing else.
    fn which_room_without_clashes(&self) -> Option<Question> {
        (!self.has_clashes).then(|| self.which_room(self.asked, None))
    }

    /// `guest` counts from 0. If the room that they want is taken, `next` is the one that they try after it.
    fn which_room(&self, guest: usize, next: Option<u64>) -> Question {
        let (want, given) = (self.case.wanted[guest], self.case.given[guest]);
        let room = |number: u64| say!("Room {number}", "{number}번 방", number);
        let real = |number: u64| (number <= self.case.k).then(|| room(number));
        let prompt = say!(
            "Guest {guest} wants room {want}. Which room do they get?",
            "{guest}번 고객이 {want}번 방을 원합니다. 몇 번 방을 받을까요?",
            guest = guest + 1,
            want
        );
        let question = match next {
            None => Question::new(
                prompt,
                room(given),
                say!("It is free, so it is theirs.", "비어 있으니 그대로 받습니다."),
            )
            .or_any(
                real(want + 1),
                say!(
                    "Room {want} is free, so there is no need to look further.",
                    "{want}번 방이 비어 있어 더 찾을 필요가 없습니다.",
                    want
                ),
            ),
            Some(next) => Question::new(
                prompt,
                room(given),
                say!(
                    "It is the lowest free room above {want}.",
                    "{want}번보다 큰 빈방 가운데 번호가 가장 작습니다.",
                    want
                ),
            )
            .or(
                room(next),
                say!(
                    "Room {next} is taken too. One step is not always enough.",
                    "{next}번 방도 차 있습니다. 한 번만 옮겨서는 모자랄 수 있습니다.",
                    next
                ),
            )
            .or(
                room(want),
                say!("An earlier guest has room {want}.", "{want}번 방은 앞의 고객이 이미 받았습니다.", want),
            ),
        };
        let above_all = real(self.highest_given + 1).filter(|_| self.highest_given >= given);
        question
            .or_any(
                real(self.lowest_free),
                say!(
                    "It is free, but a guest never gets a lower room than they want.",
                    "비어 있기는 하지만, 원한 방보다 앞의 방은 받지 않습니다."
                ),
            )
            .or_any(
                above_all,
                say!(
                    "That is past every given room, and skips a free one on the way.",
                    "배정된 방을 모두 지나치느라 중간의 빈방을 놓쳤습니다."
                ),
            )
            .or_any(
                real(given + 1),
                say!(
                    "That is one too far: room {given} is still free.",
                    "한 칸 더 갔습니다. {given}번 방이 아직 비어 있습니다.",
                    given
                ),
            )
    }

    fn how_many_hops(&self) -> Question {
        let (want, given) = self.rooms();
        let arrows = |count: u64| say!("{count:arrow|arrows}", "{count}회", count);
        let prompt = say!(
            "Guest {guest} wants room {want}. Each taken room points next door. How many arrows lead to a free room?",
            "{guest}번 고객이 {want}번 방을 원합니다. 찬 방마다 옆방을 가리킨다면 빈방까지 몇 회 이동할까요?",
            guest = self.asked,
            want
        );
        let reason = say!(
            "Each arrow leads only one room on, and the first free room is {given}.",
            "화살표는 한 칸씩만 이어지고, 첫 빈방은 {given}번입니다.",
            given
        );
        Question::new(prompt, arrows(given - want), reason)
            .or(
                arrows(1),
                say!(
                    "Room {room} is taken too, and these arrows are never shortened.",
                    "{room}번 방도 차 있고, 이 풀이는 화살표를 줄이지 않습니다.",
                    room = want + 1
                ),
            )
            .or(
                arrows(given - want + 1),
                say!(
                    "Room {given} is free, so no arrow leaves it yet.",
                    "{given}번 방은 비어 있어 아직 화살표가 없습니다.",
                    given
                ),
            )
            .or(
                arrows(0),
                say!(
                    "Room {want} is taken, so its arrow must be followed.",
                    "{want}번 방이 차 있으니 화살표를 따라가야 합니다.",
                    want
                ),
            )
    }

    /// `old` is where the wanted room points so far.
    fn where_to_point(&self, old: u64) -> Question {
        let (want, given) = self.rooms();
        let to = |room: u64| say!("To room {room}", "{room}번 방", room);
        let prompt = say!(
            "Guest {guest} passed room {want} and got room {given}. Where should room {want} point now?",
            "{guest}번 고객이 {want}번 방을 지나 {given}번 방을 받았습니다. {want}번 방은 이제 어디를 가리켜야 할까요?",
            guest = self.asked,
            want,
            given
        );
        let reason = say!(
            "Rooms {want} to {given} are all taken, so one hop can skip them.",
            "{want}번부터 {given}번까지 모두 찼으니 한 번에 건너뛸 수 있습니다.",
            want,
            given
        );
        let free = (given + 1..).find(|&room| self.owner(room).is_none());
        Question::new(prompt, to(given + 1), reason)
            .or(
                to(given),
                say!(
                    "Room {given} has just been taken, so that would waste a hop.",
                    "{given}번 방은 방금 찼으니 헛걸음을 하게 됩니다.",
                    given
                ),
            )
            .or(
                to(old),
                say!(
                    "It pointed there before. Left so, it makes any later search walk the same way again.",
                    "원래 가리키던 방입니다. 그대로 두면 찾을 때마다 같은 길을 또 걸어야 합니다."
                ),
            )
            .or_any(
                free.map(to),
                say!(
                    "That room is free, but this walk has seen only as far as room {given}.",
                    "빈방이기는 하지만, 이번에는 {given}번 방까지만 살펴봤습니다.",
                    given
                ),
            )
    }
}

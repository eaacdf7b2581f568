//! Which stones leave the deque, at its back and at its front.

use super::super::{
    deque::{Event, State},
    input::Stones,
};
use crate::{
    contract::practice::{Asks, Question, brief_list},
    text::Message,
};

impl Asks for State {
    fn question(&self, last: Event, _: Event) -> Option<Question> {
        match last {
            Event::Enter if !self.deque.is_empty() => Some(self.which_leave()),
            Event::Best | Event::Keep => self.does_the_front_leave(),
            _ => None,
        }
    }
}

fn label(stones: &[u32]) -> Message {
    match stones {
        [] => say!("None", "없음"),
        _ => say!("{stones}", "{stones}", stones = brief_list(stones)),
    }
}

impl State {
    fn which_leave(&self) -> Question {
        let (river, new) = (&self.window.river, self.window.stone());
        let held: Vec<u32> = self.deque.iter().map(|&index| river.stone(index as usize)).collect();
        // The deque falls from front to back.
        let (larger, leaving) = held.split_at(held.partition_point(|&stone| stone > new));
        let prompt = say!(
            "A stone of {new} comes. Which stones leave the back of the deque?",
            "숫자가 {new}인 디딤돌이 들어옵니다. 덱의 뒤에서 빠지는 디딤돌은 무엇일까요?",
            new
        );
        let outlasted = say!(
            "A stone of {new} or less leaves the window before the new one, so it can never be the largest again.",
            "{new} 이하인 디딤돌은 새 디딤돌보다 먼저 구간을 벗어나니 다시는 최댓값이 될 수 없습니다.",
            new
        );
        let needed = say!(
            "A stone above {new} can still be a window’s largest, so it stays.",
            "{new}보다 큰 디딤돌은 아직 구간의 최댓값이 될 수 있으니 남습니다.",
            new
        );
        let reason = if leaving.is_empty() { &needed } else { &outlasted };
        Question::new(prompt, label(leaving), reason.clone())
            .or(label(&[]), outlasted.clone())
            .or_any(
                leaving.last().map(|&back| label(&[back])),
                say!(
                    "One is not enough: go on while the back is {new} or less.",
                    "하나만 빼서는 안 됩니다. 맨 뒤가 {new} 이하인 동안 계속 뺍니다.",
                    new
                ),
            )
            .or(label(larger), needed.clone())
            .or(label(&held), needed)
    }

    /// Asked before the window slides, when that leaves the front just inside it or just outside.
    /// Afterwards the picture would tell.
    fn does_the_front_leave(&self) -> Option<Question> {
        let Stones { stones, k } = &*self.window.river.case;
        let (front, start) = (*self.deque.front()? as usize, self.entered + 1 - k);
        // A stone as large as the front would push it out from the back.
        if front > start || *stones.get(self.entered)? >= stones[front] {
            return None;
        }
        let prompt = say!(
            "Next the window slides, and a stone of {new} joins. Does the deque’s front, {front}, stay?",
            "이제 구간이 한 칸 옮겨 가고 {new:이} 들어옵니다. 덱 맨 앞의 {front:은} 남을까요?",
            front = stones[front],
            new = stones[self.entered]
        );
        let labels = [say!("It stays", "남음"), say!("It leaves", "빠짐")];
        let reason = if front < start {
            say!(
                "It is the window’s first stone, so the slide leaves it outside, however large.",
                "구간의 첫 디딤돌이라, 구간을 옮기면 아무리 커도 밖으로 밀려납니다."
            )
        } else {
            say!(
                "The slide leaves only the window’s first stone behind, so the front is still inside.",
                "구간을 옮겨도 첫 디딤돌만 벗어나므로, 덱 맨 앞의 디딤돌은 아직 구간 안입니다."
            )
        };
        Some(Question::among(prompt, &labels, (front < start).into(), reason))
    }
}

//! The words that the sliding-window approaches share. They name a stone by its number, never by its place,
//! and say "these three" for a window, since a reader may know only the rules.

use std::cmp::Ordering;

use super::{super::words::NOBODY_CROSSES, SlidingWindow};
use crate::contract::prelude::*;

/// The idea where k is 1, and a window is just a stone.
pub const SINGLE_STONES: Text = Text(
    "With jumps of 1, any sunk stone blocks the way, so find the one that sinks first.",
    "한 칸만 잠겨도 길이 막히니, 가장 먼저 잠길 디딤돌을 찾습니다.",
);

impl SlidingWindow {
    /// The window has just been opened, and nothing is known of it.
    pub fn opening(&self) -> Message {
        let text = match self.start() {
            _ if self.k() == 1 => Text(
                "With jumps of 1, any sunk stone blocks the way, so see when this one sinks.",
                "한 칸만 잠겨도 길이 막히니, 이 디딤돌은 언제 잠기는지 봅니다.",
            ),
            0 => Text(
                "Nobody can jump {k} sunk stones in a row, so see when the first {k} all sink.",
                "연속 {k}이 잠기면 길이 막히니, 맨 앞 {k}이 언제 다 잠기는지 봅니다.",
            ),
            _ => Text(
                "Any {k} sunk stones in a row block the way, so move on one and see when these sink.",
                "어디든 연속 {k}이 잠기면 길이 막히니, 한 칸 옮겨 여기도 확인합니다.",
            ),
        };
        fill!(text, k = self.river.k_in_words())
    }

    /// The cursor's stone has been read, after those before it in the window.
    pub fn scanned(&self) -> Message {
        let (stone, earlier) =
            (self.stone(), self.river.stone(self.river.top_of(self.start()..self.index())));
        let text = match stone.cmp(&earlier) {
            _ if stone == 0 => Text(
                "This stone is 0 from the start, so it helps nobody get past.",
                "이 디딤돌은 처음부터 0이니, 아무도 밟을 수 없습니다.",
            ),
            _ if self.k() == 1 => Text(
                "Every friend must step on this {stone}, so it lets {stone:friend|friends} past.",
                "누구나 이 디딤돌을 밟아야 하니, 여기는 {stone}명까지 지나갑니다.",
            ),
            _ if self.index() == self.start() => Text(
                "It takes {k} sunk in a row to block the way, so this {stone} alone lets {stone:friend|friends} past.",
                "{k}이 다 잠겨야 길이 막히니, 이 {stone}만 밟아도 {stone}명은 지나갑니다.",
            ),
            Ordering::Greater => Text(
                "The {stone} outlasts the {earlier}, and one dry stone is enough, so {stone:friend|friends} can get past here.",
                "{earlier:이} 잠겨도 {stone:은} 남으니, {stone}명이 지날 때까지 여기는 막히지 않습니다.",
            ),
            Ordering::Equal => Text(
                "This {stone} sinks together with the earlier {stone}, so it keeps the way open no longer.",
                "이 {stone}도 앞의 {stone:과} 함께 잠기니, 지나갈 수 있는 인원은 늘지 않습니다.",
            ),
            Ordering::Less => Text(
                "The {stone} sinks early, but the {earlier} is still there to step on, so {earlier} friends still get past here.",
                "{stone:이} 먼저 잠겨도 {earlier:을} 밟고 뛰어넘으면 되니, 여전히 {earlier}명은 지나갑니다.",
            ),
        };
        fill!(text, stone, earlier, k = self.river.k_in_words())
    }

    pub fn verdict(&self) -> Message {
        let (largest, former) = (self.largest(), self.former.unwrap_or(0));
        let text = match self.former.map(|former| largest.cmp(&former)) {
            _ if largest == 0 => Text(
                "There is nothing to step on here from the start, so nobody gets past and the answer is 0.",
                "여기는 처음부터 밟을 디딤돌이 없어 아무도 못 지나가니, 답은 0명입니다.",
            ),
            Some(_) if former == 0 => Text(
                "The {largest} here would let {largest} past, but nobody passes an earlier spot, so the answer stays 0.",
                "여기는 {largest}명이 지나갈 수 있지만, 앞에서 모두 막히니 답은 그대로 0명입니다.",
            ),
            None => Text(
                "The tallest here is {largest}, so {largest:friend gets|friends get} past, and the answer so far is {largest}.",
                "가장 높은 {largest}까지 잠기면 길이 끊기니, 지금까지의 답은 {largest}명입니다.",
            ),
            Some(Ordering::Less) => Text(
                "The tallest here is {largest}, so only {largest:friend gets|friends get} past, and the answer falls from {former} to {largest}.",
                "여기는 가장 높은 {largest}도 {largest}명이면 잠기니, 답을 {former}명에서 {largest}명으로 줄입니다.",
            ),
            Some(Ordering::Equal) => Text(
                "The tallest here is {largest}, so {largest:friend gets|friends get} past here too, and the answer so far stays {former}.",
                "가장 높은 {largest:을} 밟고 여기도 {largest}명이 지나가니, 답은 {former}명에서 줄지 않습니다.",
            ),
            Some(Ordering::Greater) => Text(
                "The tallest here lets {largest} past, but an earlier spot lets only {former}, so the answer so far stays {former}.",
                "가장 높은 {largest:은} {largest}명을 버티지만, 여기까지 {former}명만 올 수 있어 답은 그대로입니다.",
            ),
        };
        fill!(text, largest, former)
    }

    pub fn outro(&self) -> Message {
        let best = self.best().unwrap_or(0);
        let text = match best {
            0 => NOBODY_CROSSES,
            _ => Text(
                "The way is blocked once {best:friend has|friends have} sunk {these}, so the answer is {best}.",
                "{best}명이 건너면 {these}이 가장 먼저 잠겨 막히니, 정답은 {best}명입니다.",
            ),
        };
        fill!(text, best, these = self.river.these())
    }
}

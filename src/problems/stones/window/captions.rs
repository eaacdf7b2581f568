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
        let text = match self.best() {
            None if self.k() == 1 => Text(
                "With jumps of 1, any sunk stone blocks the way, so see when this one sinks.",
                "한 칸만 잠겨도 길이 막히니, 이 디딤돌은 언제 잠기는지 봅니다.",
            ),
            None => Text(
                "Nobody can jump {k} sunk stones in a row, so see when the first {k} all sink.",
                "연속 {k}이 잠기면 길이 막히니, 맨 앞 {k}이 언제 다 잠기는지 봅니다.",
            ),
            Some(0) => Text(
                "Nobody gets past an earlier spot, so {these} cannot change the answer.",
                "앞에서 이미 모두 막히니, {these}을 확인해도 답은 그대로입니다.",
            ),
            Some(_) => Text(
                "The way so far holds for {best:friend|friends}, so check whether {these} would sink sooner.",
                "앞쪽은 {best}명까지 건널 수 있으니, {these}이 그보다 먼저 잠기는지 봅니다.",
            ),
        };
        fill!(text, k = self.river.k_in_words(), these = self.river.these(), best = self.best().unwrap_or(0))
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
                "This stone takes {stone:step|steps}, so {these} are not all sunk until {stone:friend has|friends have} crossed.",
                "{stone}짜리 디딤돌 하나만 있어도, {these}은 적어도 {stone}명이 지나갑니다.",
            ),
            Ordering::Greater => Text(
                "The {stone} outlasts the {earlier}, so {these} are not all sunk until {stone:friend has|friends have} crossed.",
                "{earlier}짜리가 잠겨도 {stone}짜리 디딤돌은 남으니, {these}은 적어도 {stone}명이 지나갑니다.",
            ),
            Ordering::Equal => Text(
                "This {stone} sinks together with the earlier {stone}, so it keeps the way open no longer.",
                "{stone}짜리 디딤돌 둘은 함께 잠기니, 지나갈 수 있는 인원은 늘지 않습니다.",
            ),
            Ordering::Less => Text(
                "The {stone} sinks before the {earlier}, so {these} still hold until {earlier} friends have crossed.",
                "{stone}짜리가 먼저 잠겨도 {earlier}짜리 디딤돌이 남으니, {these}은 적어도 {earlier}명이 지나갑니다.",
            ),
        };
        fill!(text, stone, earlier, these = self.river.these())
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
                "가장 높은 {largest}짜리까지 잠기면 길이 끊기니, 지금까지의 답은 {largest}명입니다.",
            ),
            Some(Ordering::Less) => Text(
                "The tallest here is {largest}, so only {largest:friend gets|friends get} past, and the answer falls from {former} to {largest}.",
                "여기는 {largest}명만 건너도 다 잠기니, 답을 {former}명에서 {largest}명으로 줄입니다.",
            ),
            Some(Ordering::Equal) => Text(
                "The tallest here is {largest}, so {largest:friend gets|friends get} past here too, and the answer so far stays {former}.",
                "여기도 {largest}명이 건넌 뒤에야 다 잠기니, 답은 {former}명에서 줄지 않습니다.",
            ),
            Some(Ordering::Greater) => Text(
                "The tallest here lets {largest} past, but an earlier spot lets only {former}, so the answer so far stays {former}.",
                "여기는 {largest}명까지 버티지만, 앞쪽이 {former}명 만에 막히니 답은 그대로입니다.",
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

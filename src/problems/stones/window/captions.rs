//! The words that the sliding-window approaches share. They name a stone by its number, never by its place.

use super::SlidingWindow;
use crate::contract::prelude::*;

impl SlidingWindow {
    /// The window has just been opened, and nothing is known of it.
    pub fn opening(&self) -> Message {
        match self.start() {
            0 => say!(
                "Start with the first {k:stone|stones}. How many friends can cross before this window sinks?",
                "맨 앞 {k}개부터 봅니다. 이 구간은 몇 명이 건너야 다 잠길까요?",
                k = self.k()
            ),
            _ => say!(
                "The window slides on to the {new}. How many friends can cross before all of it sinks?",
                "구간을 한 칸 옮겨 {new:이} 들어옵니다. 이번에는 몇 명이 건너야 다 잠길까요?",
                new = self.river.stone(self.last())
            ),
        }
    }

    pub fn scanned(&self, is_higher: bool) -> Message {
        let text = match is_higher {
            _ if self.index() == self.start() => Text(
                "The window's first stone is {stone}, so the window lasts at least {stone:friend|friends}.",
                "첫 디딤돌이 {stone}이므로, 이 구간은 적어도 {stone}명을 버팁니다.",
            ),
            true => Text(
                "The {stone} is the largest here so far, so this window lasts at least {stone:friend|friends}.",
                "지금까지 {stone:이} 가장 크므로, 이 구간은 적어도 {stone}명을 버팁니다.",
            ),
            false if self.stone() == self.largest() => Text(
                "This {stone} sinks along with the earlier {stone}, so the window lasts no longer for it.",
                "이 {stone}도 앞의 {stone:과} 함께 잠기므로, 구간이 버티는 인원은 그대로입니다.",
            ),
            false => Text(
                "The {stone} sinks before the {largest}, so this window still lasts at least {largest:friend|friends}.",
                "{stone:은} {largest}보다 먼저 잠기므로, 이 구간은 여전히 {largest}명 이상 버팁니다.",
            ),
        };
        fill!(text, stone = self.stone(), largest = self.largest())
    }

    pub fn verdict(&self, is_best: bool) -> Message {
        let (largest, best) = (self.largest(), self.best().unwrap_or(0));
        let text = match is_best {
            true if self.start() == 0 => Text(
                "This whole window sinks after {largest:friend|friends}, so at most {largest} can cross.",
                "이 구간은 {largest}명이 건너면 다 잠기므로, 답은 {largest}명 이하입니다.",
            ),
            true => Text(
                "This window sinks after just {largest:friend|friends}, the soonest yet, so at most {largest} can cross.",
                "이 구간은 더 일찍, {largest}명 만에 다 잠기므로 답은 {largest}명 이하로 줄어듭니다.",
            ),
            false if largest == best => Text(
                "This window sinks after {best:friend|friends}, like an earlier one, so still at most {best} can cross.",
                "이 구간도 {best}명이 건너면 다 잠기므로, 답은 그대로 {best}명 이하입니다.",
            ),
            false => Text(
                "This window sinks after {largest:friend|friends}, but an earlier one after {best}, so at most {best} can cross.",
                "여기는 {largest}명을 버티지만 앞 구간이 {best}명 만에 잠겨, 답은 그대로 {best}명 이하입니다.",
            ),
        };
        fill!(text, largest, best)
    }

    pub fn outro(&self) -> Message {
        say!(
            "The weakest window sinks after {best:friend|friends} and stops the next, so the answer is {best}.",
            "가장 약한 구간이 {best}명 만에 다 잠겨 길이 끊기므로, 정답은 {best}명입니다.",
            best = self.best().unwrap_or(0)
        )
    }
}

//! Words that the approaches share. A small count is spelt out, so that it is not taken for a stone's number.

use super::picture::River;
use crate::contract::prelude::*;

/// The Korean goes before a counter, as in 세 칸.
const COUNTS: [Text; 9] = [
    Text("one", "한 "),
    Text("two", "두 "),
    Text("three", "세 "),
    Text("four", "네 "),
    Text("five", "다섯 "),
    Text("six", "여섯 "),
    Text("seven", "일곱 "),
    Text("eight", "여덟 "),
    Text("nine", "아홉 "),
];

/// The conclusion where the stones are 0 from the start.
pub const NOBODY_CROSSES: Text = Text(
    "Even the first friend cannot get across, so the answer is 0.",
    "첫 친구부터 건너지 못하니, 정답은 0명입니다.",
);

impl River {
    /// "three", "세 칸".
    pub fn k_in_words(&self) -> Message {
        match COUNTS.get(self.case.k - 1) {
            Some(&count) => say!("{count}", "{count}칸", count),
            None => say!("{count}", "{count}칸", count = self.case.k),
        }
    }

    /// "these three", "이 세 칸".
    pub fn these(&self) -> Message {
        match self.case.k {
            1 => say!("this stone", "이 칸"),
            k if k > COUNTS.len() => say!("these {k} stones", "이 {k}칸", k),
            _ => say!("these {k}", "이 {k}", k = self.k_in_words()),
        }
    }
}

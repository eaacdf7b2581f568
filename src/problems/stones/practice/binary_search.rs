//! Which half remains after a guess.

use super::{
    super::{
        binary_search::{Event, State},
        input::Stones,
    },
    gaps,
};
use crate::{
    contract::practice::{Asks, Question},
    text::Message,
};

impl Asks for State {
    fn question(&self, last: Event, _: Event) -> Option<Question> {
        (last == Event::Guess).then(|| self.which_half())
    }
}

fn range(low: u32, high: u32) -> Message {
    if low == high { say!("Only {0}", "{0}명", low) } else { say!("{0} to {1}", "{0}~{1}명", low, high) }
}

impl State {
    fn which_half(&self) -> Question {
        let Stones { stones, k } = &*self.river.case;
        let (low, high, guess) = (self.low, self.high, self.mid());
        let prompt = say!(
            "The answer is from {0} to {1}. See whether friend {2} can cross. Which range is left?",
            "답은 {0} 이상 {1} 이하입니다. {2}번째 친구가 건널 수 있는지 따져 보면, 어느 범위가 남을까요?",
            low,
            high,
            guess
        );
        let (upper, lower) = (range(guess, high), range(low, guess - 1));
        let longest = gaps(stones, guess.into()).map(|gap| gap.len()).max().unwrap_or(0);
        if longest < *k {
            let reason = say!(
                "Friend {0} never meets {1:sunk stone|sunk stones} in a row, so at least {0} can cross.",
                "{0}번째 친구 앞에는 가라앉은 디딤돌이 {1}개 이어진 곳이 없어 건넙니다. 답은 {0} 이상입니다.",
                guess,
                *k
            );
            Question::new(prompt, upper, reason.clone()).or(lower, reason).or_any(
                (guess < high).then(|| range(guess + 1, high)),
                say!(
                    "Friend {0} crosses, so {0} itself may be the answer.",
                    "{0}번째 친구가 건너니 {0}도 답일 수 있습니다.",
                    guess
                ),
            )
        } else {
            let reason = say!(
                "Friend {0} is stopped by {1:sunk stone|sunk stones} in a row, so fewer than {0} can cross.",
                "{0}번째 친구는 가라앉은 디딤돌이 {1}개 이어진 곳에서 막힙니다. 답은 {0}보다 작습니다.",
                guess,
                longest
            );
            Question::new(prompt, lower, reason.clone()).or(upper, reason).or(
                range(low, guess),
                say!(
                    "Friend {0} is stuck, so {0} is out too. Keeping it can loop for ever.",
                    "{0}번째 친구가 막히니 {0}도 빼야 합니다. 남겨 두면 탐색이 끝나지 않을 수 있습니다.",
                    guess
                ),
            )
        }
    }
}

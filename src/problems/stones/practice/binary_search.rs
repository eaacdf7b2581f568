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
    if low == high {
        say!("Only {low}", "{low}명", low)
    } else {
        say!("{low} to {high}", "{low}~{high}명", low, high)
    }
}

impl State {
    fn which_half(&self) -> Question {
        let Stones { stones, k } = &*self.river.case;
        let (low, high, guess) = (self.low, self.high, self.mid());
        let prompt = say!(
            "The answer is from {low} to {high}. See whether friend {guess} can cross. Which range is left?",
            "답은 {low} 이상 {high} 이하입니다. {guess}번 친구가 건널 수 있는지 따져 보면, 어느 범위가 남을까요?",
            low,
            high,
            guess
        );
        let (upper, lower) = (range(guess, high), range(low, guess - 1));
        let longest = gaps(stones, guess.into()).map(|gap| gap.len()).max().unwrap_or(0);
        if longest < *k {
            let reason = say!(
                "Friend {guess} never meets {k:sunk stone|sunk stones} in a row, so at least {guess} can cross.",
                "{guess}번 친구는 잠긴 디딤돌이 {k}개 이어진 곳이 없어 끝까지 건넙니다. 답은 {guess} 이상입니다.",
                guess,
                k = *k
            );
            Question::new(prompt, upper, reason.clone()).or(lower, reason).or_any(
                (guess < high).then(|| range(guess + 1, high)),
                say!(
                    "Friend {guess} crosses, so {guess} itself may be the answer.",
                    "{guess}번 친구가 건너니 {guess}도 답일 수 있습니다.",
                    guess
                ),
            )
        } else {
            let reason = say!(
                "Friend {guess} is stopped by {longest:sunk stone|sunk stones} in a row, so fewer than {guess} can cross.",
                "{guess}번 친구는 잠긴 디딤돌이 {longest}개 이어진 곳에서 막힙니다. 답은 {guess}보다 작습니다.",
                guess,
                longest
            );
            Question::new(prompt, lower, reason.clone()).or(upper, reason).or(
                range(low, guess),
                say!(
                    "Friend {guess} is stuck, so {guess} is out too. Keeping it can loop for ever.",
                    "{guess}번 친구가 막히니 {guess}도 빼야 합니다. 남겨 두면 탐색이 끝나지 않을 수 있습니다.",
                    guess
                ),
            )
        }
    }
}

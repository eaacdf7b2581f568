//! Whether the next friend gets across.

use super::{
    super::{
        input::Stones,
        simulate::{Event, State},
    },
    gaps,
};
use crate::contract::practice::{Asks, Question};

impl Asks for State {
    fn question(&self, last: Event, _: Event) -> Option<Question> {
        (last == Event::Friend && self.is_turning_point()).then(|| self.how_far())
    }
}

impl State {
    /// Whether a stone has just sunk, or is about to. Other friends fare as the one before them did.
    fn is_turning_point(&self) -> bool {
        self.river.case.stones.iter().any(|stone| (self.crossed..=self.crossed + 1).contains(stone))
    }

    fn how_far(&self) -> Question {
        let Stones { stones, k } = &*self.river.case;
        let friend = u64::from(self.crossed) + 1;
        let prompt = say!(
            "Friend {friend} sets out, and can jump up to {k:place|places}. How far do they get?",
            "{friend}번 친구가 출발합니다. 한 번에 최대 {k}칸을 뜁니다. 어디까지 갈까요?",
            friend,
            k = *k
        );
        let across = say!("All the way", "끝까지 건넘");
        let stuck = |index: usize| say!("Stuck before #{index}", "{index}번 자리 앞에서 막힘", index);
        let (walls, jumps): (Vec<_>, Vec<_>) = gaps(stones, friend).partition(|gap| gap.len() >= *k);
        let question = match walls.first() {
            Some(wall) => Question::new(
                prompt,
                stuck(wall.start),
                say!(
                    "From there, {gap:stone|stones} in a row at 0 make the jump too long.",
                    "거기서부터 0인 디딤돌이 {gap}개 이어져 뛰어넘을 수 없습니다.",
                    gap = wall.len()
                ),
            )
            .or(
                across,
                say!(
                    "A jump of {k} clears at most {gap:stone|stones} at 0.",
                    "{k}칸을 뛰면 0인 디딤돌은 {gap}개까지만 넘습니다.",
                    k = *k,
                    gap = k - 1
                ),
            ),
            None => Question::new(
                prompt,
                across,
                say!(
                    "It takes {k:stone|stones} in a row at 0 to stop a friend.",
                    "0인 디딤돌이 {k}개 이어져야 막히는데, 아직 그런 곳이 없습니다.",
                    k = *k
                ),
            ),
        };
        let too_short = say!(
            "That gap can be jumped. Only {k} in a row at 0 stop a friend.",
            "그 정도는 뛰어넘습니다. 0인 디딤돌이 {k}개 이어져야 막힙니다.",
            k = *k
        );
        // The stone that has the least left, short of none.
        let lowest =
            (0..stones.len()).filter(|&at| u64::from(stones[at]) >= friend).min_by_key(|&at| stones[at]);
        question
            .or_any(jumps.first().map(|gap| stuck(gap.start)), too_short.clone())
            .or_any(jumps.iter().max_by_key(|gap| gap.len()).map(|gap| stuck(gap.start)), too_short)
            .or_any(
                lowest.map(stuck),
                say!(
                    "That stone is above 0, and even a 1 carries one more friend.",
                    "그 디딤돌은 아직 0이 아닙니다. 1만 남아도 한 명은 더 밟습니다."
                ),
            )
    }
}

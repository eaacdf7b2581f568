use std::{ops::Range, rc::Rc};

use super::{
    ending::draw_opening,
    input::Stones,
    picture::{River, View},
    words::NOBODY_CROSSES,
};
use crate::contract::prelude::*;

events! {
    Friend("Next friend", "다음 친구"),
    Step("Step on a stone", "디딤돌 밟기"),
    Dead("Jump a stone", "디딤돌 건너뛰기"),
    Cross("Reach the far bank", "건너기 성공"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "simulate",
    name: Text("One friend at a time", "한 명씩 건너기"),
    about: About {
        idea: Text(
            "Send friends over one by one, until k stones in a row are worn down to 0.",
            "디딤돌 k개가 연달아 0이 되어 막힐 때까지 친구를 한 명씩 보내며 셉니다.",
        ),
        time: "O(n·answer)",
        memory: "O(1)",
        limits: Text(
            "Too slow for the judge: up to 200 million friends each cross 200,000 stones.",
            "효율성 테스트에서 시간 초과입니다. 최대 2억 명이 디딤돌 200,000개씩을 건너야 합니다.",
        ),
    },
    listings: listings!("simulate"),
    engine: Engine::of::<State>(),
};

/// The stones need no copy: each is its first number, less the friends who have passed it.
#[derive(Clone)]
pub struct State {
    pub river: River,
    pub crossed: u32,
    /// How many stones this friend has looked at.
    passed: usize,
    life: usize,
}

impl State {
    fn number(&self, index: usize) -> u32 {
        self.river.stone(index).saturating_sub(self.crossed).saturating_sub((index < self.passed).into())
    }

    /// The stones at 0 that this friend is jumping over.
    fn gap(&self) -> Range<usize> {
        self.passed.saturating_sub(self.river.case.k - self.life)..self.passed
    }

    /// The friend on their way, or on the far bank.
    fn draw_crossing(&self, scene: &mut Scene, last: Event) -> View<'_> {
        let gap = self.gap();
        let cursor = if last == Cross { self.river.len() - 1 } else { self.passed.saturating_sub(1) };
        let view = self.river.stage(scene, &[cursor, gap.start.saturating_sub(1)], false);
        // Practice asks before which place this friend will be stuck.
        if last == Friend && !view.names_places {
            view.name_places(scene);
        }
        view.stones(scene, 0, &|index| {
            let tone = match last {
                Step | Dead if index == cursor && self.life > 0 => Tone::Look,
                Dead | Done if gap.contains(&index) && self.life == 0 => Tone::Reject,
                _ => Tone::Plain,
            };
            (self.number(index), tone)
        });
        if last == Cross {
            view.friend(scene, self.crossed.into(), view.on_bank(scene, true, 0));
        } else {
            let feet = view.before(scene, &gap, 0, &|index| self.number(index));
            view.measure(scene, &gap);
            view.traveller(scene, u64::from(self.crossed) + 1, feet, &gap, 0);
        }
        view
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It walks the whole river once for every friend who crosses.",
        "건너는 친구 한 명마다 디딤돌을 처음부터 끝까지 지나가기 때문입니다.",
    );

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<u64> {
        let (mut stones, mut crossed) = (stones.clone(), 0);
        loop {
            tracer.round(Friend)?;
            let mut life = *k;
            for stone in &mut stones {
                if *stone > 0 {
                    life = *k;
                    *stone -= 1;
                    tracer.step(Step)?;
                } else {
                    life -= 1;
                    tracer.step(Dead)?;
                    if life == 0 {
                        tracer.phase(Done)?;
                        return Ok(crossed);
                    }
                }
            }
            crossed += 1;
            tracer.step(Cross)?;
        }
    }

    fn count(case: &Stones) -> Option<f64> {
        let crossed = case.solve();
        let mut gap = 0;
        let stopped_at = case.stones.iter().position(|&stone| {
            gap = if u64::from(stone) <= crossed { gap + 1 } else { 0 };
            gap == case.k
        })?;
        Some(crossed as f64 * (case.stones.len() + 2) as f64 + (stopped_at + 3) as f64)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { life: case.k, river: River::new(case), crossed: 0, passed: 0 }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Friend => self.life = self.river.case.k,
            Step => (self.passed, self.life) = (self.passed + 1, self.river.case.k),
            Dead => (self.passed, self.life) = (self.passed + 1, self.life - 1),
            Cross => (self.crossed, self.passed) = (self.crossed + 1, 0),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let number = self.number(self.passed.saturating_sub(1));
        let text = match last {
            Start => Text(
                "Send friends one by one. Each step lowers a stone by 1, and at 0 it has sunk.",
                "친구를 한 명씩 보내 봅니다. 디딤돌은 밟을 때마다 1씩 줄어 0이 되면 잠깁니다.",
            ),
            Friend if self.crossed == 0 => Text(
                "Send the first friend. The answer is how many cross before one gets stuck.",
                "첫 친구를 보냅니다. 누군가 막히기 전까지 건넌 인원이 답입니다.",
            ),
            Friend => Text(
                "Nobody has been stuck yet, so send friend {friend} to see if one more can cross.",
                "아직 막힌 친구가 없으니, {friend}번 친구도 건널 수 있는지 보내 봅니다.",
            ),
            Step if number == 0 => Text(
                "Friend {friend}'s step takes this stone from 1 to 0, so it sinks and nobody else can step on it.",
                "{friend}번 친구가 밟아 0이 되었으니, 다음 친구부터는 여기를 밟을 수 없습니다.",
            ),
            Step => Text(
                "Friend {friend}'s step takes this stone from {was} to {number}, so it can carry only {number:more friend|more friends}.",
                "{friend}번 친구가 밟아 {was:이} {number:으로} 줄었으니, {number}명이 더 밟으면 잠깁니다.",
            ),
            Dead if self.life == 0 => Text(
                "A jump of {k} cannot clear {k:sunk stone|sunk stones}, so friend {friend} is stuck and the count ends.",
                "{k}칸 점프로는 잠긴 디딤돌 {k}개를 못 넘으므로, {friend}번 친구는 여기서 막힙니다.",
            ),
            Dead if self.gap().start.checked_sub(1).is_some_and(|footing| self.number(footing) == 0) => Text(
                "Friend {friend} took off from the stone behind as it sank, so this jump is over just {gap:stone|stones}.",
                "{friend}번 친구는 왼쪽 디딤돌이 잠기기 직전에 뛰었으니, 아직 {gap}칸만 넘는 중입니다.",
            ),
            Dead => Text(
                "Friend {friend} jumps {gap:sunk stone|sunk stones}. It takes {k} in a row to stop them, so they are not stuck yet.",
                "{friend}번 친구가 잠긴 디딤돌 {gap}개를 뛰어넘습니다. {k}개가 이어져야 막힙니다.",
            ),
            Cross => Text(
                "Friend {crossed} reaches the far bank, so the answer is at least {crossed}.",
                "{crossed}번 친구가 끝까지 건넜으므로, 답은 적어도 {crossed}명입니다.",
            ),
            Done if self.crossed == 0 => NOBODY_CROSSES,
            Done => Text(
                "Friend {friend} is the first to be stuck, so the answer is {crossed}.",
                "{friend}번 친구가 처음으로 막혔으므로, 정답은 앞서 건넌 {crossed}명입니다.",
            ),
        };
        let (friend, was) = (u64::from(self.crossed) + 1, u64::from(number) + 1);
        fill!(
            text,
            friend,
            was,
            number,
            gap = self.gap().len(),
            k = self.river.case.k,
            crossed = self.crossed
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (crossed, life) = (number("crossed", self.crossed), number("life", self.life));
        match last {
            Start => Vec::new(),
            Friend | Cross => vec![crossed, life],
            Step | Dead | Done => {
                let index = self.passed - 1;
                vec![crossed, life, number("i", index), number("stones[i]", self.number(index))]
            }
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let view = if last == Start {
            draw_opening(&self.river, scene, false)
        } else {
            self.draw_crossing(scene, last)
        };
        scene.score(true, Text("Crossed", "건넌 친구"), &self.crossed, last == Done);
        view.overview(scene, 0..self.passed, &|index| {
            self.crossed as usize + usize::from(index < self.passed)
        });
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.crossed as usize + 1, self.river.at(share) + 1)
    }
}

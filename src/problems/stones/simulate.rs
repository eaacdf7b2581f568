use std::{ops::Range, rc::Rc};

use super::{
    ending::{draw_stuck, gap_sign, sunk_sign},
    input::Stones,
    picture::{River, View, place},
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

    /// The outline that each stone had at the start.
    fn draw_wear(&self, scene: &mut Scene, view: &View) {
        let width = view.row.pitch * 0.86;
        scene.layer("wear");
        for slot in view.row.slots.iter().filter(|slot| slot.count == 1) {
            let (x, top) = view.on_stone(slot.first as usize, self.river.stone(slot.first as usize));
            scene
                .rect(x - width / 2.0, top, width, view.bed - top, 9.0, Role::None)
                .stroke(Role::StoneEdge, 1.0)
                .dashed(true)
                .alpha(0.6);
        }
    }

    fn draw_lives(&self, scene: &mut Scene, y: f32) {
        const HEART: [f32; 18] = [
            0.0, 8.0, -13.0, -1.0, -8.0, -6.5, -4.0, -10.0, 0.0, -4.0, 4.0, -10.0, 8.0, -6.5, 13.0, -1.0,
            0.0, 8.0,
        ];
        let k = self.river.case.k;
        let hearts = k.min(((scene.width - 180.0) / 24.0) as usize);
        for heart in 0..hearts {
            scene.group("heart", heart as u64, MARGIN + 11.0 + 24.0 * heart as f32, y);
            let fill = if heart < self.life { Role::Reject } else { Role::Paper };
            scene.path("MQ", &HEART, fill).stroke(Role::Reject, 1.4);
        }
        scene.layer("lives");
        let count = say!("{life} / {k}", "{life} / {k}", life = self.life, k);
        scene.text(MARGIN + 6.0 + 24.0 * hearts as f32, y, &count, 13.0, Role::Ink).bold().start();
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
        let text = match last {
            Start => Text(
                "Send friends over one by one. Each step lowers a stone by 1, and the first {k} in a row to reach 0 stop everyone.",
                "친구를 한 명씩 보내며 셉니다. 밟힌 디딤돌은 1씩 낮아지고, 0이 {k}개 이어지는 순간 더는 못 건넙니다.",
            ),
            Friend => Text(
                "Nobody is stuck yet, so friend {friend} tries. They add 1 to the answer unless they meet {k} in a row at 0.",
                "아직 막힌 사람이 없어 {friend}번째 친구가 출발합니다. 0이 {k}개 이어진 곳만 없으면 답이 1 늘어납니다.",
            ),
            Step if self.number(self.passed - 1) == 0 => Text(
                "Friend {friend} wears stone {place} down to 0, so later friends must jump it. {k} such in a row stop everyone.",
                "{friend}번째 친구가 밟아 {place} 디딤돌이 0이 됩니다. 다음 친구부터는 건너뛰어야 하고, 0이 {k}개 이어지면 끝입니다.",
            ),
            Step => Text(
                "Stone {place} is above 0, so friend {friend} must step on it. It drops to {number}, and can carry that many more.",
                "{place} 디딤돌이 남아 있어 {friend}번째 친구가 밟고 갑니다. 숫자가 1 줄어 앞으로 {number}명을 더 받칠 수 있습니다.",
            ),
            Dead if self.life == 0 => Text(
                "That makes {k} in a row at 0, too wide to jump. Friend {friend} is stuck, and so is everyone after.",
                "0인 디딤돌이 {k}개 이어져 뛰어넘을 수 없습니다. {friend}번째 친구도, 그 뒤의 누구도 건너지 못합니다.",
            ),
            Dead if self.gap().start.checked_sub(1).is_some_and(|footing| self.number(footing) == 0) => Text(
                "The stone underfoot hit 0 only as friend {friend} landed, so their gap is just {gap}. A gap of {k} stops everyone.",
                "발밑의 0은 {friend}번째 친구가 방금 밟아 생긴 것이라, 건너뛸 디딤돌은 {gap}개뿐입니다. {k}개가 되면 모두 막힙니다.",
            ),
            Dead => Text(
                "Stone {place} is at 0, so friend {friend} must jump it. A gap of {gap} can be jumped; one of {k} would end the count.",
                "{place} 디딤돌이 0이라 {friend}번째 친구는 건너뜁니다. 연속 {gap}개는 넘을 수 있지만 {k}개가 되면 끝입니다.",
            ),
            Cross => Text(
                "Friend {crossed} never met {k} in a row at 0, and is across. The answer is at least {crossed}, and each stone left is 1 lower.",
                "{crossed}번째 친구가 막히지 않고 건넜으므로 답은 {crossed} 이상입니다. 남아 있던 디딤돌은 모두 1씩 낮아졌습니다.",
            ),
            Done => Text(
                "Friend {friend} is the first to be stuck, so {crossed:friend|friends} got across: that is the answer.",
                "{friend}번째 친구가 처음으로 막혔습니다. 그 앞의 {crossed}명이 건넜으므로 정답은 {crossed}입니다.",
            ),
        };
        let (index, friend) = (self.passed.saturating_sub(1), u64::from(self.crossed) + 1);
        fill!(
            text,
            friend,
            place = place(index),
            number = self.number(index),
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
        let (k, gap, friend) = (self.river.case.k, self.gap(), u64::from(self.crossed) + 1);
        let cursor = if last == Cross { self.river.len() - 1 } else { self.passed.saturating_sub(1) };
        let footing = gap.start.checked_sub(1);
        let view = self.river.stage(scene, [cursor, footing.unwrap_or(0), cursor, cursor]);
        let on_stone = |index| view.on_stone(index, self.number(index));
        let feet = footing.map_or(view.on_bank(scene, false, view.water), on_stone);
        match last {
            Start | Friend => view.sign(
                scene,
                &say!(
                    "A stone's number: friends it can still carry",
                    "디딤돌의 숫자: 앞으로 받칠 수 있는 인원"
                ),
                Tone::Plain,
            ),
            Step => {
                let sign =
                    say!("Can carry {number} more", "앞으로 {number}명 더", number = self.number(cursor));
                view.sign_at(scene, (feet.0, feet.1 - 34.0), &sign, Tone::Look);
            }
            Dead if self.life > 0 => view.mark(scene, &gap, &gap_sign(gap.len(), k), Tone::Look),
            Dead | Done => view.mark(scene, &gap, &sunk_sign(self.crossed), Tone::Reject),
            Cross => view.sign(
                scene,
                &say!("Friend {friend} is across", "{friend}번째 친구가 건넘", friend = self.crossed),
                Tone::Done,
            ),
        }
        self.draw_wear(scene, &view);
        view.stones(scene, view.water, &|index| {
            let live = if footing == Some(index) { Tone::Look } else { Tone::Plain };
            (self.number(index), if gap.contains(&index) { Tone::Reject } else { live })
        });
        if matches!(last, Dead | Done) && self.life == 0 {
            draw_stuck(scene, &view, feet, on_stone(cursor));
        }
        if self.crossed > 0 {
            view.friend(scene, self.crossed.into(), view.on_bank(scene, true, view.water));
        }
        view.friend(scene, friend, feet);
        let heading = Text(
            "Lives: lose one per sunk stone, refill on landing",
            "목숨: 잠긴 디딤돌마다 하나 줄고, 착지하면 모두 회복",
        );
        if let Some(y) = view.notes(scene, &heading) {
            self.draw_lives(scene, y);
        }
        scene.score(true, Text("Crossed", "건넌 친구"), &self.crossed, last == Done);
        view.overview(scene, 0..self.passed, &|index| {
            self.crossed as usize + usize::from(index < self.passed)
        });
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.crossed as usize + 1, self.river.at(share) + 1)
    }
}

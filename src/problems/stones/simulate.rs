use std::rc::Rc;

use super::{
    input::Stones,
    picture::{BANK_TOP, NOTES, River, WATER},
};
use crate::contract::prelude::*;

events!(Friend, Step, Dead, Cross, Done);

approach! {
    id: "simulate",
    name: Text("One friend at a time", "한 명씩 건너기"),
    idea: Text(
        "Do what the statement says. Each friend starts with k lives; a stone at 0 costs one, and a live stone gives them all back.",
        "문제에 적힌 그대로 한 명씩 건넙니다. 목숨 k개로 시작해 0인 디딤돌마다 하나씩 잃고, 디딤돌을 밟으면 다시 k개가 됩니다.",
    ),
    time: "O(n·answer)",
    memory: "O(1)",
    limits: Text(
        "Too slow for the judge: up to 200 million friends each cross 200,000 stones.",
        "효율성 테스트에서 시간 초과입니다. 최대 2억 명이 디딤돌 200,000개씩을 건너야 합니다.",
    ),
}

/// The stones need no copy: each is its first number, less the friends who have passed it.
#[derive(Clone)]
struct State {
    river: River,
    crossed: u32,
    /// How many stones this friend has looked at.
    passed: usize,
    /// The stones at 0 among the last of those.
    gap: usize,
}

impl State {
    fn number(&self, index: usize) -> u32 {
        self.river.stone(index).saturating_sub(self.crossed).saturating_sub((index < self.passed).into())
    }

    fn life(&self) -> usize {
        self.river.case.k - self.gap
    }

    fn draw_lives(&self, scene: &mut Scene) {
        let (k, room) = (self.river.case.k, ((scene.width - 150.0) / 24.0) as usize);
        for heart in 0..k.min(room) {
            scene.group("heart", heart as u64, MARGIN + 11.0 + 24.0 * heart as f32, NOTES);
            let points = [
                0.0, 8.0, -13.0, -1.0, -8.0, -6.5, -4.0, -10.0, 0.0, -4.0, 4.0, -10.0, 8.0, -6.5, 13.0, -1.0,
                0.0, 8.0,
            ];
            let fill = if heart < self.life() { Role::Reject } else { Role::Paper };
            scene.path("MQ", &points, fill).stroke(Role::Reject, 1.4);
        }
        scene.layer("lives");
        let count = say!("{0} / {1}", "{0} / {1}", self.life(), k);
        scene.text(MARGIN + 6.0 + 24.0 * k.min(room) as f32, NOTES, &count, 13.0, Role::Ink).bold().start();
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<Arg> {
        let (mut stones, mut crossed) = (stones.clone(), 0);
        loop {
            tracer.round(Friend)?;
            let mut life = *k;
            for stone in &mut stones {
                if *stone > 0 {
                    *stone -= 1;
                    life = *k;
                    tracer.step(Step)?;
                } else {
                    life -= 1;
                    tracer.step(Dead)?;
                    if life == 0 {
                        tracer.phase(Done)?;
                        return Ok(Arg::Number(crossed));
                    }
                }
            }
            crossed += 1;
            tracer.step(Cross)?;
        }
    }

    fn count(case: &Stones) -> Option<f64> {
        let Arg::Number(crossed) = case.solve() else { return None };
        let mut gap = 0;
        let stopped_at = case.stones.iter().position(|&stone| {
            gap = if u64::from(stone) <= crossed { gap + 1 } else { 0 };
            gap == case.k
        })?;
        Some(crossed as f64 * (case.stones.len() + 2) as f64 + (stopped_at + 3) as f64)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { river: River::new(case), crossed: 0, passed: 0, gap: 0 }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        match event {
            Start | Friend | Done => {}
            Step => (self.passed, self.gap) = (self.passed + 1, 0),
            Dead => (self.passed, self.gap) = (self.passed + 1, self.gap + 1),
            Cross => (self.crossed, self.passed, self.gap) = (self.crossed + 1, 0, 0),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => Text(
                "Send friends over one by one, until someone meets {4:stone|stones} in a row at 0.",
                "0인 디딤돌 {4}개가 연속으로 나올 때까지 친구를 한 명씩 보냅니다.",
            ),
            Friend => Text(
                "Friend {0} sets out with {4:life|lives}. A stone at 0 costs one; any other refills them.",
                "{0}번째 친구가 목숨 {4}개로 출발합니다. 0을 만나면 하나를 잃고, 밟으면 다시 찹니다.",
            ),
            Step => Text(
                "Friend {0} steps on stones[{1}], which drops to {2}.",
                "{0}번째 친구가 밟아 stones[{1}] = {2:이} 됩니다.",
            ),
            Dead if self.life() == 0 => Text(
                "That makes {4:stone|stones} in a row at 0: too far for friend {0} to jump.",
                "0인 디딤돌이 {4}개 이어졌습니다. {0}번째 친구는 뛰어넘을 수 없습니다.",
            ),
            Dead => Text(
                "stones[{1}] is 0, so it must be jumped. That leaves {3:life|lives}.",
                "stones[{1}] = 0이라 건너뛰어야 합니다. 남은 목숨은 {3}개입니다.",
            ),
            Cross => Text(
                "Friend {5} is across, and every stone above 0 is one lower.",
                "{5}번째 친구가 다 건넜습니다. 남아 있던 디딤돌은 모두 1씩 낮아졌습니다.",
            ),
            Done => Text(
                "Friend {0} is stuck, so the answer is {5}.",
                "{0}번째 친구가 막혔으므로 건넌 사람은 {5}명입니다.",
            ),
        };
        let index = self.passed.saturating_sub(1);
        text.fill(&[
            &(self.crossed + 1),
            &index,
            &self.number(index),
            &self.life(),
            &self.river.case.k,
            &self.crossed,
        ])
    }

    fn variables(&self) -> Vec<Variable> {
        vec![
            number("crossed", self.crossed),
            number("i", self.passed.saturating_sub(1)),
            number("life", self.life()),
        ]
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let cursor = if last == Cross { self.river.len() - 1 } else { self.passed.saturating_sub(1) };
        let gap = self.passed - self.gap..self.passed;
        let footing = gap.start.checked_sub(1);
        let view = self.river.view(scene, [cursor, footing.unwrap_or(0), cursor, cursor]);
        if self.gap > 0 {
            view.bracket(scene, gap.start, cursor, if self.life() == 0 { Tone::Reject } else { Tone::Look });
        }
        view.stones(scene, WATER, &|index| {
            let live = if footing == Some(index) { Tone::Look } else { Tone::Plain };
            (self.number(index), if gap.contains(&index) { Tone::Reject } else { live })
        });
        let on_bank = |far| (view.bank(scene, far), BANK_TOP);
        let on_stone = |index| (view.x(index), view.level(self.number(index)).min(WATER));
        let friends =
            [(self.crossed, on_bank(true)), (self.crossed + 1, footing.map_or(on_bank(false), on_stone))];
        for (friend, (x, y)) in friends.into_iter().filter(|friend| friend.0 > 0) {
            let group = scene.group("friend", friend.into(), x, y - 14.0);
            (group.route, group.scale) = (Route::Hop, 0.92);
            critter::draw(scene, friend.into());
        }
        view.notes(
            scene,
            Text(
                "Lives: each stone at 0 in a row costs one",
                "목숨: 0인 디딤돌이 이어질 때마다 하나씩 줄어듦",
            ),
        );
        self.draw_lives(scene);
        scene.score(true, Text("Crossed", "건넌 친구"), &self.crossed, last == Done);
        view.finish(scene, (0, self.passed));
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.crossed as usize + 1, self.river.at(share) + 1)
    }
}

mod picture;

use std::rc::Rc;

use super::{
    input::{Banned, MAX_WORDS},
    matching::{Matching, compare, has, users},
};
use crate::contract::prelude::*;

events! {
    Match("Id fits", "패턴에 맞음"),
    Differ("Id does not fit", "패턴에 안 맞음"),
    Level("Next pattern", "다음 패턴"),
    Used("Id in use", "이미 고른 아이디"),
    Add("New list", "새 목록"),
    Twin("Same list again", "중복 목록"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "masks",
    name: Text("Distinct bitmasks", "비트마스크 집합"),
    about: About {
        idea: Text(
            "Grow each list as a bitmask, a 0 or 1 for each id, so that equal lists merge.",
            "목록을 비트마스크(아이디마다 0 또는 1)로 적으면 순서만 다른 목록이 합쳐집니다.",
        ),
        time: "O(2ⁿ·n)",
        memory: "O(2ⁿ)",
        limits: Text(
            "Holds easily: 8 ids have only 256 subsets. Each further id doubles the work.",
            "아이디 8개의 부분집합은 256개뿐이라 여유롭습니다. 아이디가 하나 늘 때마다 연산은 두 배가 됩니다.",
        ),
    },
    listings: listings!("masks"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub matching: Matching,
    levels: usize,
    pub masks: Vec<u32>,
    pub grown: Vec<u32>,
    /// The mask that is being grown, and the lowest user that it has yet to try.
    at: usize,
    next: usize,
    tries: [u32; MAX_WORDS],
}

impl State {
    fn mask(&self) -> u32 {
        self.masks.get(self.at).copied().unwrap_or(0)
    }

    fn is_last_level(&self) -> bool {
        self.levels == self.matching.table.len()
    }

    fn bigger(&self) -> u32 {
        self.mask() | 1 << self.matching.user
    }

    /// The place of the mask, and the user, that this level tries next.
    pub fn next_try(&self) -> (usize, usize) {
        let matching = &self.matching;
        match matching.next_fit(matching.row, self.next) {
            Some(user) => (self.at, user),
            None => (self.at + 1, matching.next_fit(matching.row, 0).unwrap_or(0)),
        }
    }
}

impl Replay for State {
    type Case = Banned;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It takes an extra step to begin each pattern.",
        "패턴을 시작할 때마다 한 단계를 더 쓰기 때문입니다.",
    );

    fn run(case: &Banned, tracer: &mut Tracer) -> Traced<u64> {
        let (mut masks, mut seen) = (vec![0_u32], vec![false; 1 << case.ids.len()]);
        for fits in compare(case, tracer, [Match, Differ])? {
            tracer.round(Level)?;
            let mut grown = Vec::new();
            for &mask in &masks {
                for user in users(fits) {
                    if has(mask, user) {
                        tracer.step(Used)?;
                        continue;
                    }
                    let bigger = mask | 1 << user;
                    if seen[bigger as usize] {
                        tracer.step(Twin)?;
                        continue;
                    }
                    seen[bigger as usize] = true;
                    grown.push(bigger);
                    tracer.step(Add)?;
                }
            }
            masks = grown;
        }
        tracer.phase(Done)?;
        Ok(masks.len() as u64)
    }

    fn start(case: Rc<Banned>) -> Self {
        Self {
            matching: Matching::new(case),
            levels: 0,
            masks: Vec::new(),
            grown: vec![0],
            at: 0,
            next: 0,
            tries: [0; MAX_WORDS],
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Match | Differ => self.matching.compare(),
            Level => {
                self.masks = std::mem::take(&mut self.grown);
                (self.matching.row, self.levels, self.at, self.next) = (self.levels, self.levels + 1, 0, 0);
            }
            Used | Add | Twin => {
                (self.at, self.matching.user) = self.next_try();
                self.next = self.matching.user + 1;
                self.tries[self.matching.row] += 1;
                if event == Add {
                    self.grown.push(self.bigger());
                }
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + (2 << self.matching.case.ids.len())
    }

    fn caption(&self, last: Event) -> Message {
        let matching = &self.matching;
        let text = match last {
            Start => Text(
                "Grow lists by one id for each pattern, and merge equal lists so that each counts once.",
                "패턴마다 아이디를 하나씩 더해 목록을 만들고, 같은 목록은 바로 하나로 합칩니다.",
            ),
            Match | Differ => return matching.comparison(),
            Level if self.masks.is_empty() => Text(
                "No list got past the earlier patterns, so there is none to grow for pattern {row}.",
                "앞 패턴을 다 채운 목록이 없으니 {row}번 패턴의 후보를 넣을 곳도 없습니다.",
            ),
            Level if matching.table[matching.row] == 0 => Text(
                "No id fits pattern {row}, so no list can be completed.",
                "{row}번 패턴에 맞는 아이디가 없으니 어떤 목록도 완성할 수 없습니다.",
            ),
            Level if self.levels == 1 => Text(
                "Every pattern needs an id, so start a list from each candidate for pattern 1.",
                "패턴마다 한 명씩 필요하니, 첫 패턴의 후보마다 목록을 하나씩 시작합니다.",
            ),
            Level => Text(
                "Pattern {row} needs an id too, so try its candidates one by one in each list.",
                "{row}번 패턴에도 한 명이 필요하니, 만들던 목록에 후보를 한 명씩 넣어 봅니다.",
            ),
            Used => Text(
                "This list has {id} already, and no one is banned twice, so it cannot be added.",
                "{id}의 이름이 이미 목록에 있으니, 또 넣지 않고 건너뜁니다.",
            ),
            Add if self.is_last_level() => Text(
                "{id} fills the last pattern and completes a list, so the count rises to {count}.",
                "{id}까지 넣으면 목록이 완성되니 가짓수가 {count:으로} 늘어납니다.",
            ),
            Add => Text(
                "{id} fills pattern {row}, so keep this list: it needs {left:more id|more ids} to be complete.",
                "{row}번 패턴에 {id} 아이디를 넣었으니, {left}명을 더 고르면 완성됩니다.",
            ),
            Twin => Text(
                "Adding {id} repeats an earlier list in another order, so the two count as one.",
                "{id}까지 넣으면 앞서 만든 목록과 순서만 다르니 한 번만 셉니다.",
            ),
            Done if self.grown.is_empty() => Text(
                "No list has an id for every pattern, so the answer is 0.",
                "모든 패턴을 채운 목록이 없으니 정답은 0입니다.",
            ),
            Done => Text(
                "Every pattern is filled, and no list is kept twice, so the answer is {count}.",
                "모든 패턴을 채운 목록이 겹치지 않고 남았으니 정답은 {count}입니다.",
            ),
        };
        let left = matching.table.len() - self.levels;
        fill!(text, id = matching.id(), row = self.levels, left, count = self.grown.len())
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (matching, grown) = (&self.matching, number("len(grown)", self.grown.len()));
        let (mask, user) = (matching.bits("mask", self.mask()), number("user", matching.user));
        match last {
            Start => Vec::new(),
            Match | Differ => matching.comparison_locals(),
            Level => vec![matching.fitting("users"), number("len(masks)", self.masks.len()), grown],
            Used => vec![mask, user, grown],
            Add | Twin => vec![mask, user, matching.bits("bigger", self.bigger()), grown],
            Done => vec![number("len(masks)", self.grown.len())],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.draw_step(last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        let position = self.matching.locate(share);
        Position::new(
            position.round as usize + if self.levels > 0 { self.matching.table.len() } else { 0 },
            0,
        )
    }
}

use std::rc::Rc;

use super::{
    input::{Banned, MAX_WORDS},
    matching::{Grid, compare, has, users},
    merging::{self, Growth},
    picture::SETS,
};
use crate::contract::prelude::*;

events! {
    Match("Id fits", "아이디 일치"),
    Differ("Id differs", "아이디 불일치"),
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
            "Grow lists pattern by pattern as bitmasks, so that those with the same ids merge.",
            "목록을 비트마스크로 적어 패턴마다 키우면, 순서만 다른 목록이 하나로 합쳐집니다.",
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
    pub grid: Grid,
    levels: usize,
    pub masks: Vec<u32>,
    pub grown: Vec<u32>,
    /// The mask that is being grown, and the lowest user that it has yet to try.
    at: usize,
    next: usize,
    tries: [u32; MAX_WORDS],
    merges: u32,
}

impl State {
    fn mask(&self) -> u32 {
        self.masks.get(self.at).copied().unwrap_or(0)
    }

    fn bigger(&self) -> u32 {
        self.mask() | 1 << self.grid.user
    }

    /// The place of the mask, and the user, that this level tries next.
    pub fn next_try(&self) -> (usize, usize) {
        let grid = &self.grid;
        match grid.next_fit(grid.row, self.next) {
            Some(user) => (self.at, user),
            None => (self.at + 1, grid.next_fit(grid.row, 0).unwrap_or(0)),
        }
    }

    fn level(&self, last: Event) -> merging::Level<'_> {
        let outcome = match last {
            Used => Some(Growth::Used),
            Add => Some(Growth::New),
            Twin => Some(Growth::Merged),
            _ => None,
        };
        merging::Level {
            grid: &self.grid,
            masks: &self.masks,
            grown: &self.grown,
            at: self.at,
            outcome,
            is_done: last == Done,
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
            grid: Grid::new(case),
            levels: 0,
            masks: Vec::new(),
            grown: vec![0],
            at: 0,
            next: 0,
            tries: [0; MAX_WORDS],
            merges: 0,
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Match | Differ => self.grid.compare(),
            Level => {
                self.masks = std::mem::take(&mut self.grown);
                (self.grid.row, self.levels, self.at, self.next) = (self.levels, self.levels + 1, 0, 0);
            }
            Used | Add | Twin => {
                (self.at, self.grid.user) = self.next_try();
                self.next = self.grid.user + 1;
                self.tries[self.grid.row] += 1;
                self.merges += u32::from(event == Twin);
                if event == Add {
                    self.grown.push(self.bigger());
                }
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + (2 << self.grid.case.ids.len())
    }

    fn caption(&self, last: Event) -> Message {
        let grid = &self.grid;
        let text = match last {
            Start => Text(
                "Find the ids that fit each pattern. Then grow lists of ids one pattern at a time, merging equal lists as they appear.",
                "패턴마다 맞는 아이디를 찾은 뒤, 패턴 하나에 아이디 하나씩 목록을 키웁니다. 같은 목록이 나오면 그 자리에서 합칩니다.",
            ),
            Match | Differ => return grid.comparison(),
            Level if self.levels == 1 => Text(
                "Start from the empty list. Each id that fits the first pattern, {pattern}, makes it a list of one.",
                "빈 목록에서 시작합니다. 첫 패턴 {pattern}의 후보를 하나씩 넣어 한 명짜리 목록을 만듭니다.",
            ),
            Level => Text(
                "The earlier patterns left {earlier:list|lists}. To cover {pattern} too, each list needs one more id, from those that fit it.",
                "앞 패턴까지 채운 목록은 {earlier}가지입니다. 패턴 {pattern}도 채우려고, 목록마다 이 패턴의 후보를 하나씩 더해 봅니다.",
            ),
            Used => Text(
                "{id} fits {pattern}, but this list has it already. One id cannot serve two patterns, so no list comes of it.",
                "{id} 아이디는 패턴 {pattern}에 맞지만 이 목록에 이미 있습니다. 두 번 쓸 수 없으니 새 목록이 생기지 않습니다.",
            ),
            Add if self.levels == grid.table.len() => Text(
                "Adding {id} for the last pattern gives {{names}}. It is new, so the count rises to {count}.",
                "마지막 패턴에 {id} 아이디를 더한 {{names}} 목록은 처음 나왔습니다. 이제 {count}가지입니다.",
            ),
            Add => Text(
                "Adding {id} for {pattern} gives {{names}}. It is new, so keep it to grow at the next pattern.",
                "패턴 {pattern}에 {id} 아이디를 더한 {{names}} 목록은 처음 나왔습니다. 남겨 두었다가 다음 패턴에서 키웁니다.",
            ),
            Twin => Text(
                "Adding {id} gives a list that was already reached in another order. The two merge, so it is counted only once.",
                "{id} 아이디를 더하면 다른 순서로 이미 만든 목록과 같아집니다. 둘을 하나로 합쳐서 한 번만 셉니다.",
            ),
            Done if self.merges == 0 => Text(
                "After the last pattern, each list left has an id for every pattern. No two are equal, so the answer is {count}.",
                "마지막 패턴까지 채우고 남은 목록은 모두 서로 다릅니다. 그래서 정답은 {count}입니다.",
            ),
            Done => Text(
                "Equal lists merged {merges:time|times} on the way, so those left after the last pattern all differ. The answer is {count}.",
                "같은 목록을 {merges}번 합쳐 왔으므로 마지막 패턴까지 채운 목록은 모두 서로 다릅니다. 정답은 {count}입니다.",
            ),
        };
        let names = grid.names(self.bigger(), 30);
        fill!(
            text,
            id = grid.id(),
            pattern = grid.pattern(),
            names,
            count = self.grown.len(),
            earlier = self.masks.len(),
            merges = self.merges
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (grid, grown) = (&self.grid, number("len(grown)", self.grown.len()));
        let (mask, user) = (grid.bits("mask", self.mask()), number("user", grid.user));
        match last {
            Start => Vec::new(),
            Match | Differ => grid.comparison_locals(),
            Level => vec![grid.fitting("users"), number("len(masks)", self.masks.len()), grown],
            Used => vec![mask, user, grown],
            Add | Twin => vec![mask, user, grid.bits("bigger", self.bigger()), grown],
            Done => vec![number("len(masks)", self.grown.len())],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        if matches!(last, Start | Match | Differ) {
            return self.grid.draw_matching(scene);
        }
        let progress = format!("{} / {}", self.levels, self.grid.table.len());
        scene.badge(false, Text("Pattern", "패턴"), &progress, Tone::Plain);
        let is_last = self.levels == self.grid.table.len();
        scene.score(
            true,
            if is_last { SETS } else { Text("Partial lists", "만드는 중인 목록") },
            &self.grown.len(),
            last == Done,
        );
        self.level(last).draw(scene, &self.tries);
    }

    fn locate(&self, share: f32) -> Position {
        let position = self.grid.locate(share);
        Position::new(position.round as usize + if self.levels > 0 { self.grid.table.len() } else { 0 }, 0)
    }
}

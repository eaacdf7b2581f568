mod picture;

use std::rc::Rc;

use super::{
    input::{Banned, MAX_WORDS},
    matching::{Matching, abridge, compare, has, table, users},
};
use crate::contract::prelude::*;

events! {
    Match("Id fits", "패턴에 맞음"),
    Differ("Id does not fit", "패턴에 안 맞음"),
    Used("Id in use", "이미 고른 아이디"),
    Pick("Pick an id", "아이디 고르기"),
    Back("Go back", "되돌아가기"),
    Found("New list", "새 목록"),
    Twin("Same list again", "중복 목록"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "backtrack",
    name: Text("Backtracking", "백트래킹"),
    about: About {
        idea: Text(
            "Try every way to give each pattern its own id, and count the same ids only once.",
            "패턴마다 아이디를 하나씩 고르는 방법을 다 해 보고, 같은 목록은 한 번만 셉니다.",
        ),
        time: "O(n!)",
        memory: "O(2ⁿ)",
        limits: Text(
            "Holds, because there are at most 8 ids and so 40,320 orders. With 12 it would be half a billion.",
            "아이디가 최대 8개라 순서가 40,320가지뿐이어서 통과합니다. 12개였다면 약 5억 가지입니다.",
        ),
    },
    listings: listings!("backtrack"),
    engine: Engine::of::<State>(),
};

struct Backtracker<'a> {
    fits: Vec<u32>,
    is_found: Vec<bool>,
    found: u64,
    tracer: &'a mut Tracer,
    /// A round of the search runs up to one finished choice.
    starts_round: bool,
}

impl Backtracker<'_> {
    fn report(&mut self, event: Event) -> Traced<()> {
        let starts_round = std::mem::replace(&mut self.starts_round, matches!(event, Found | Twin));
        if starts_round { self.tracer.round(event) } else { self.tracer.step(event) }
    }

    /// Recurses once for each pattern, so 16 deep at most.
    fn search(&mut self, depth: usize, mask: u32) -> Traced<()> {
        if depth == self.fits.len() {
            let is_twin = std::mem::replace(&mut self.is_found[mask as usize], true);
            self.found += u64::from(!is_twin);
            return self.report(if is_twin { Twin } else { Found });
        }
        for user in users(self.fits[depth]) {
            if has(mask, user) {
                self.report(Used)?;
                continue;
            }
            self.report(Pick)?;
            self.search(depth + 1, mask | 1 << user)?;
            self.report(Back)?;
        }
        Ok(())
    }
}

/// How often the search is called with each mask of `ids` bits. A mask's size is its depth.
fn calls(fits: &[u32], ids: usize) -> Vec<f64> {
    let mut calls = vec![0.0; 1 << ids];
    calls[0] = 1.0;
    for mask in 0..calls.len() {
        let (times, row) = (calls[mask], fits.get(mask.count_ones() as usize).unwrap_or(&0));
        users(row & !(mask as u32)).for_each(|user| calls[mask | 1 << user] += times);
    }
    calls
}

#[derive(Clone)]
pub struct State {
    pub matching: Matching,
    pub path: Vec<u8>,
    pub mask: u32,
    /// The lowest user that the current pattern has yet to try.
    next: usize,
    pub found: Vec<u32>,
    /// The ways to give every pattern an id that have been met, in whatever order.
    ways: u32,
    /// How much of `path` has led to one of those.
    fruitful: usize,
    /// Whether the choice that was last taken back led to none.
    was_dead_end: bool,
    tries: [u32; MAX_WORDS],
}

impl State {
    /// The candidate that the current pattern took, and gave back, before this one.
    fn given_back(&self) -> Option<usize> {
        let Matching { table, row, user, .. } = &self.matching;
        users(table.get(*row)? & !self.mask).take_while(|other| other < user).last()
    }

    /// The place among those found of the list that the path makes.
    fn list(&self) -> Option<usize> {
        self.found.iter().position(|&mask| mask == self.mask)
    }
}

impl Replay for State {
    type Case = Banned;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It walks down and back every branch, even those that only reorder the same ids.",
        "같은 아이디를 순서만 바꿔 고르는 가지까지 전부 내려갔다 되돌아오기 때문입니다.",
    );

    fn run(case: &Banned, tracer: &mut Tracer) -> Traced<u64> {
        let fits = compare(case, tracer, [Match, Differ])?;
        let mut search = Backtracker {
            fits,
            is_found: vec![false; 1 << case.ids.len()],
            found: 0,
            tracer,
            starts_round: true,
        };
        search.search(0, 0)?;
        search.tracer.phase(Done)?;
        Ok(search.found)
    }

    fn count(case: &Banned) -> Option<f64> {
        let fits = table(case);
        let mut steps = (case.ids.len() * fits.len() + 1) as f64;
        for (mask, times) in (0_u32..).zip(calls(&fits, case.ids.len())) {
            let row = fits.get(mask.count_ones() as usize);
            steps += times * f64::from(row.map_or(1, |row| row.count_ones() + (row & !mask).count_ones()));
        }
        Some(steps)
    }

    fn start(case: Rc<Banned>) -> Self {
        Self {
            matching: Matching::new(case),
            path: Vec::new(),
            mask: 0,
            next: 0,
            found: Vec::new(),
            ways: 0,
            fruitful: 0,
            was_dead_end: false,
            tries: [0; MAX_WORDS],
        }
    }

    fn apply(&mut self, event: Event) {
        let matching = &mut self.matching;
        match event {
            Start | Done => {}
            Match | Differ => matching.compare(),
            Used | Pick => {
                matching.row = self.path.len();
                matching.user = matching.next_fit(matching.row, self.next).unwrap_or(0);
                self.next = matching.user + 1;
                self.tries[matching.row] += 1;
                if event == Pick {
                    self.path.push(matching.user as u8);
                    (self.mask, self.next) = (self.mask | 1 << matching.user, 0);
                }
            }
            Back => {
                matching.user = self.path.pop().unwrap_or(0).into();
                matching.row = self.path.len();
                self.was_dead_end = self.fruitful <= matching.row;
                self.fruitful = self.fruitful.min(matching.row);
                (self.mask, self.next) = (self.mask ^ 1 << matching.user, matching.user + 1);
            }
            Found | Twin => {
                (self.ways, self.fruitful) = (self.ways + 1, self.path.len());
                if event == Found {
                    self.found.push(self.mask);
                }
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + (1 << self.matching.case.ids.len())
    }

    fn caption(&self, last: Event) -> Message {
        let matching = &self.matching;
        let next = matching.next_fit(matching.row, self.next);
        let text = match last {
            Start => Text(
                "Try every way to give each pattern its own id, and count the same ids only once.",
                "패턴마다 아이디를 하나씩 고르는 방법을 다 해 보고, 같은 목록은 한 번만 셉니다.",
            ),
            Match | Differ => return matching.comparison(),
            Used => Text(
                "Pattern {owner} already took {id}, and no one is banned twice, so skip it here.",
                "{owner}번 패턴에서 고른 사람을 또 제재할 수는 없으니 {id} 선택은 건너뜁니다.",
            ),
            Pick if self.given_back().is_some() => Text(
                "Every way with {before} here has been tried, so pattern {row} takes {id} to look for more lists.",
                "{before} 쪽은 다 살펴봤으니, {row}번 패턴에 {id} 아이디를 넣어 봅니다.",
            ),
            Pick if self.path.len() == matching.table.len() => Text(
                "{id} is still free, so the last pattern takes it. Next, see if this list is a new one.",
                "{id}까지 넣어 패턴을 다 채웠으니, 이제 새 목록인지 확인합니다.",
            ),
            Pick => Text(
                "Each pattern needs its own id, so pattern {row} tries {id}, which is still free.",
                "패턴마다 한 명씩 필요하니, {row}번 패턴에 {id} 아이디를 넣어 봅니다.",
            ),
            Back if self.was_dead_end => Text(
                "A dead end: with {id} here, the later patterns cannot all get an id, so take it back.",
                "여기에 {id} 아이디를 넣으면 뒤 패턴을 다 채울 수 없으니 도로 뺍니다.",
            ),
            Back if next.is_some() => Text(
                "The lists with {id} here are counted, so take it back and try {next} for more.",
                "{id} 쪽 목록은 다 셌으니 선택을 되돌리고, 다음은 {next} 차례입니다.",
            ),
            Back if matching.row == 0 => Text(
                "{id} was the first pattern's last candidate, so no list is left to find.",
                "첫 패턴의 마지막 후보 {id}까지 다 봤으니 더 찾을 목록이 없습니다.",
            ),
            Back => Text(
                "Lists with {id} here are counted and no candidate is left, so return to pattern {above}.",
                "{id} 쪽 목록은 다 셌고 남은 후보도 없으니 {above}번 패턴으로 돌아갑니다.",
            ),
            Found => Text(
                "Every pattern has an id, and this set of ids is new, so the count rises to {count}.",
                "패턴을 다 채웠고 처음 나온 조합이니 목록의 가짓수가 {count:으로} 늘어납니다.",
            ),
            Twin => Text(
                "These are the ids of list {twin} in another order, so the count stays at {count}.",
                "고른 순서만 다를 뿐 {twin}번 목록과 같으니 그대로 {count}가지입니다.",
            ),
            Done if self.found.is_empty() => Text(
                "No way gives every pattern an id of its own, so the answer is 0.",
                "모든 패턴에 서로 다른 아이디를 고를 방법이 없으니 정답은 0입니다.",
            ),
            Done if self.ways as usize == self.found.len() => Text(
                "The search found {ways:way|ways} to choose, and no list twice, so the answer is {count}.",
                "고르는 방법 {ways}가지 중 겹치는 목록이 없으니 정답은 {count}입니다.",
            ),
            Done => Text(
                "The {ways} ways to choose make only {count:different list|different lists}, so that is the answer.",
                "고르는 방법은 {ways}가지지만 같은 목록을 하나로 세면 정답은 {count}입니다.",
            ),
        };
        fill!(
            text,
            id = matching.id(),
            row = matching.row + 1,
            above = matching.row,
            owner = self
                .path
                .iter()
                .position(|&user| usize::from(user) == matching.user)
                .map_or(0, |row| row + 1),
            next = abridge(&matching.case.ids[next.unwrap_or(0)], 12),
            before = abridge(&matching.case.ids[self.given_back().unwrap_or(0)], 12),
            count = self.found.len(),
            twin = self.list().map_or(0, |list| list + 1),
            ways = self.ways
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (matching, found) = (&self.matching, number("len(found)", self.found.len()));
        match last {
            Start => Vec::new(),
            Match | Differ => matching.comparison_locals(),
            Used | Pick | Back => {
                // The lit call is given the new mask. The caller's own is unchanged.
                let mask = if last == Pick { self.mask ^ 1 << matching.user } else { self.mask };
                vec![
                    number("depth", matching.row),
                    number("user", matching.user),
                    matching.bits("mask", mask),
                    found,
                ]
            }
            Found | Twin => vec![number("depth", self.path.len()), matching.bits("mask", self.mask), found],
            Done => vec![found],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.draw_step(last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        self.matching.locate(share)
    }
}

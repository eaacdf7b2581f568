use std::rc::Rc;

use super::{
    input::{Banned, MAX_WORDS},
    matching::{Grid, compare, has, table, users},
    picture::SETS,
    tree::{self, BranchEnd, SearchStep, SearchTree},
};
use crate::contract::prelude::*;

events! {
    Match("Id fits", "아이디 일치"),
    Differ("Id differs", "아이디 불일치"),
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

#[derive(Clone)]
pub struct State {
    pub grid: Grid,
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
    tree: SearchTree,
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
        // How often the search is called with each mask. A mask's size is its depth.
        let mut calls = vec![0.0; 1 << case.ids.len()];
        calls[0] = 1.0;
        let mut steps = (case.ids.len() * fits.len() + 1) as f64;
        for mask in 0..calls.len() {
            let (times, row) = (calls[mask], fits.get(mask.count_ones() as usize).copied());
            let free = row.unwrap_or(0) & !(mask as u32);
            steps += times * f64::from(row.map_or(1, |row| row.count_ones() + free.count_ones()));
            users(free).for_each(|user| calls[mask | 1 << user] += times);
        }
        Some(steps)
    }

    fn start(case: Rc<Banned>) -> Self {
        Self {
            grid: Grid::new(case),
            path: Vec::new(),
            mask: 0,
            next: 0,
            found: Vec::new(),
            ways: 0,
            fruitful: 0,
            was_dead_end: false,
            tries: [0; MAX_WORDS],
            tree: SearchTree::default(),
        }
    }

    fn apply(&mut self, event: Event) {
        let grid = &mut self.grid;
        match event {
            Start | Done => {}
            Match | Differ => grid.compare(),
            Used | Pick => {
                grid.row = self.path.len();
                grid.user = grid.next_fit(grid.row, self.next).unwrap_or(0);
                self.next = grid.user + 1;
                self.tries[grid.row] += 1;
                self.tree.grow(
                    &self.path,
                    grid.user,
                    if event == Pick { BranchEnd::Growing } else { BranchEnd::Used },
                );
                if event == Pick {
                    self.path.push(grid.user as u8);
                    (self.mask, self.next) = (self.mask | 1 << grid.user, 0);
                }
            }
            Back => {
                grid.user = self.path.pop().unwrap_or(0).into();
                grid.row = self.path.len();
                self.tree.close(BranchEnd::Stuck);
                self.was_dead_end = self.fruitful <= grid.row;
                self.fruitful = self.fruitful.min(grid.row);
                (self.mask, self.next) = (self.mask ^ 1 << grid.user, grid.user + 1);
            }
            Found | Twin => {
                (self.ways, self.fruitful) = (self.ways + 1, self.path.len());
                self.tree.close(if event == Found { BranchEnd::Found } else { BranchEnd::Twin });
                if event == Found {
                    self.found.push(self.mask);
                }
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + (1 << self.grid.case.ids.len())
    }

    fn caption(&self, last: Event) -> Message {
        let grid = &self.grid;
        let text = match last {
            Start => Text(
                "Find the ids that fit each pattern, then try every way to give each pattern a different one. The same ids count once.",
                "패턴마다 맞는 아이디를 찾은 뒤, 겹치지 않게 하나씩 고르는 방법을 모두 해 봅니다. 고른 아이디가 같으면 한 번만 셉니다.",
            ),
            Match | Differ => return grid.comparison(),
            Used => Text(
                "{id} fits {pattern}, but an earlier pattern has it. One id cannot serve twice, so this gives no list.",
                "{id} 아이디는 패턴 {pattern}에 맞지만 앞 패턴이 이미 썼습니다. 두 번 쓸 수 없으니 목록이 되지 않습니다.",
            ),
            Pick if self.path.len() == grid.table.len() => Text(
                "{id} fits {pattern} and is still free, so choose it. Now every pattern has an id, which makes a list.",
                "패턴 {pattern}에 맞고 아직 쓰지 않은 {id} 아이디를 고릅니다. 이제 모든 패턴이 채워져 목록이 하나 나옵니다.",
            ),
            Pick => Text(
                "{id} fits {pattern} and is still free, so choose it. A whole list needs an id for {left:more pattern|more patterns}.",
                "패턴 {pattern}에 맞고 아직 쓰지 않은 {id} 아이디를 고릅니다. 패턴을 {left}개 더 채우면 목록이 됩니다.",
            ),
            Back if self.was_dead_end => Text(
                "A dead end: with {id} for {pattern}, a later pattern has no id left. That gives no list, so take it back.",
                "패턴 {pattern}에 {id} 아이디를 고르면 뒤 패턴에 쓸 아이디가 없습니다. 목록이 안 나오니 되돌아갑니다.",
            ),
            Back if grid.next_fit(grid.row, self.next).is_some() => Text(
                "The lists on this branch are counted. Take back {id}: the next candidate may give new ones.",
                "{id} 아이디를 골라 만들 목록은 다 셌습니다. 선택을 되돌리고 다음 후보로 새 목록을 찾습니다.",
            ),
            Back => Text(
                "The lists on this branch are counted. Take back {id}: it was the last candidate for {pattern}.",
                "{id} 아이디를 골라 만들 목록은 다 셌습니다. 패턴 {pattern}의 마지막 후보였으니 되돌아갑니다.",
            ),
            Found => Text(
                "Every pattern has an id, and no earlier branch chose {{names}}. It is a new list, so the count rises to {count}.",
                "모든 패턴을 채웠고 {{names}} 조합은 처음입니다. 새 목록이므로 {count}가지가 됩니다.",
            ),
            Twin => Text(
                "This branch chose the same ids as list {twin}, only in another order. It is the same list, so the count stays at {count}.",
                "고른 순서만 다를 뿐 목록 {twin:과} 아이디가 똑같습니다. 같은 목록은 다시 세지 않으므로 그대로 {count}가지입니다.",
            ),
            Done if self.found.is_empty() => Text(
                "No branch gives every pattern an id of its own, so the answer is 0.",
                "모든 패턴에 서로 다른 아이디를 주는 방법이 없으므로 정답은 0입니다.",
            ),
            Done if self.ways as usize == self.found.len() => Text(
                "Every branch is tried. It built {built:list|lists}, with no repeats, so the answer is {count}.",
                "모든 경우를 확인했습니다. 만든 목록 {built}개 중 겹치는 것이 없어 정답은 {count}입니다.",
            ),
            Done => Text(
                "The search built {built} lists. Counting those with the same ids once leaves {count:list|lists}.",
                "만든 목록은 {built}개지만, 아이디가 같은 것을 하나로 세면 {count}가지입니다.",
            ),
        };
        let set = self.found.iter().position(|&mask| mask == self.mask).map_or(0, |index| index + 1);
        let (names, left) = (grid.names(self.mask, 30), grid.table.len() - self.path.len());
        fill!(
            text,
            id = grid.id(),
            pattern = grid.pattern(),
            names,
            count = self.found.len(),
            twin = set,
            built = self.ways,
            left
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (grid, found) = (&self.grid, number("len(found)", self.found.len()));
        match last {
            Start => Vec::new(),
            Match | Differ => grid.comparison_locals(),
            Used | Pick | Back => {
                // The lit call is given the new mask. The caller's own is unchanged.
                let mask = if last == Pick { self.mask ^ 1 << grid.user } else { self.mask };
                vec![number("depth", grid.row), number("user", grid.user), grid.bits("mask", mask), found]
            }
            Found | Twin => vec![number("depth", self.path.len()), grid.bits("mask", self.mask), found],
            Done => vec![found],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let step = match last {
            Start | Match | Differ => return self.grid.draw_matching(scene),
            Used | Pick | Found | Twin => SearchStep::Forward,
            Back => SearchStep::Back,
            Done => SearchStep::Finish,
        };
        scene.badge(false, Text("Lists built", "만든 목록"), &self.ways, Tone::Plain);
        scene.score(true, SETS, &self.found.len(), last == Done);
        tree::draw(scene, &self.grid, &self.tree, (&self.path, &self.found), &self.tries, step);
    }

    fn locate(&self, share: f32) -> Position {
        self.grid.locate(share)
    }
}

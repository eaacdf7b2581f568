use std::rc::Rc;

use super::{
    input::Banned,
    matching::{Grid, compare, has, table, users},
    picture::{SHELF, Shelf},
};
use crate::contract::prelude::*;

events!(Match, Differ, Used, Pick, Back, Found, Twin, Done);

approach! {
    id: "backtrack",
    name: Text("Backtracking", "백트래킹"),
    idea: Text(
        "Give each pattern in turn an unused id that fits it. A finished choice is a bitmask, and a set of those drops the same users in another order.",
        "패턴마다 아직 쓰지 않은 맞는 아이디를 하나씩 고릅니다. 다 고른 결과를 비트마스크로 집합에 넣으면 순서만 다른 경우가 걸러집니다.",
    ),
    time: "O(n!)",
    memory: "O(2ⁿ)",
    limits: Text(
        "Holds, because there are at most 8 ids and so 40,320 orders. With 12 it would be half a billion.",
        "아이디가 최대 8개라 순서가 40,320가지뿐이어서 통과합니다. 12개였다면 약 5억 가지입니다.",
    ),
}

struct Search<'a> {
    fits: Vec<u32>,
    is_found: Vec<bool>,
    found: u64,
    tracer: &'a mut Tracer,
    /// A round of the search runs up to one finished choice.
    starts_round: bool,
}

impl Search<'_> {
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
struct State {
    grid: Grid,
    path: Vec<u8>,
    mask: u32,
    /// The lowest user that the current pattern has yet to try.
    next: usize,
    found: Vec<u32>,
}

impl Replay for State {
    type Case = Banned;
    type Event = Event;

    fn run(case: &Banned, tracer: &mut Tracer) -> Traced<Arg> {
        let fits = compare(case, tracer, [Match, Differ])?;
        let mut search =
            Search { fits, is_found: vec![false; 1 << case.ids.len()], found: 0, tracer, starts_round: true };
        search.search(0, 0)?;
        search.tracer.phase(Done)?;
        Ok(Arg::Number(search.found))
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
        Self { grid: Grid::new(case), path: Vec::new(), mask: 0, next: 0, found: Vec::new() }
    }

    fn apply(&mut self, event: Event) {
        let grid = &mut self.grid;
        match event {
            Start | Twin | Done => {}
            Match | Differ => grid.compare(),
            Used | Pick => {
                grid.row = self.path.len();
                grid.user = grid.next_fit(grid.row, self.next).unwrap_or(0);
                self.next = grid.user + 1;
                if event == Pick {
                    self.path.push(grid.user as u8);
                    (self.mask, self.next) = (self.mask | 1 << grid.user, 0);
                }
            }
            Back => {
                grid.user = self.path.pop().unwrap_or(0).into();
                grid.row = self.path.len();
                (self.mask, self.next) = (self.mask ^ 1 << grid.user, grid.user + 1);
            }
            Found => self.found.push(self.mask),
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + (1 << self.grid.case.ids.len())
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => return self.grid.intro(),
            Match | Differ => return self.grid.comparison(),
            Used => Text(
                "{0} fits {1}, but an earlier pattern has it. Skip it.",
                "패턴 {1}에 맞는 {0} 아이디는 앞 패턴이 이미 썼으므로 건너뜁니다.",
            ),
            Pick => Text(
                "{0} fits {1} and is unused, so choose it.",
                "패턴 {1}에 맞고 아직 쓰지 않은 아이디를 고릅니다: {0}",
            ),
            Back => Text(
                "Everything with {0} for {1} has been tried. Put {0} back.",
                "패턴 {1}에 {0} 아이디를 고른 경우는 다 봤습니다. 선택을 되돌립니다.",
            ),
            Found => Text(
                "Every pattern has an id. {2} is a new set, number {3}.",
                "모든 패턴을 채워 새 목록을 찾았습니다(지금까지 {3}개): {2}",
            ),
            Twin => Text(
                "{2} is on the shelf already, in another order. It does not count again.",
                "순서만 다를 뿐 이미 찾은 목록이라 세지 않습니다: {2}",
            ),
            Done => return self.grid.outro(self.found.len()),
        };
        text.fill(&[&self.grid.id(), &self.grid.pattern(), &self.grid.names(self.mask), &self.found.len()])
    }

    fn variables(&self) -> Vec<Variable> {
        let grid = &self.grid;
        vec![
            number("depth", grid.row),
            number("user", grid.user),
            grid.bits("mask", self.mask),
            number("|found|", self.found.len()),
        ]
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let cursor = match last {
            Match | Differ | Back => Some(Tone::Look),
            Used => Some(Tone::Reject),
            Pick => Some(Tone::Chosen),
            _ => None,
        };
        let layout = self.grid.draw(scene, cursor, self.mask, &self.path);
        if matches!(last, Match | Differ) {
            self.grid.draw_letters(scene);
        } else {
            let tone = if last == Twin { Tone::Reject } else { Tone::Chosen };
            let marked = self
                .found
                .iter()
                .position(|&mask| mask == self.mask)
                .filter(|_| matches!(last, Found | Twin));
            let shelf = Shelf {
                name: Text("Sets found", "찾은 목록"),
                y: SHELF + 28.0,
                stands_alone: true,
                masks: &self.found,
                tone: Tone::Done,
                marked: marked.map(|at| (at, tone)),
            };
            self.grid.draw_shelf(scene, &layout, &shelf);
        }
        scene.score(false, Text("Sets", "목록"), &self.found.len(), last == Done);
    }

    fn locate(&self, share: f32) -> Position {
        self.grid.locate(share)
    }
}

use std::rc::Rc;

use super::{
    input::Banned,
    matching::{Grid, compare, has, users},
    picture::{SHELF, Shelf},
};
use crate::contract::prelude::*;

events!(Match, Differ, Level, Used, Add, Twin, Done);

approach! {
    id: "masks",
    name: Text("Distinct bitmasks", "비트마스크 집합"),
    idea: Text(
        "Only who is chosen matters, not the order. After each pattern keep the distinct bitmasks, and grow each by one id for the next.",
        "누구를 골랐는지만 중요하고 순서는 상관없습니다. 패턴마다 서로 다른 비트마스크만 남기고, 다음 패턴에서 아이디를 하나씩 더합니다.",
    ),
    time: "O(2ⁿ·n)",
    memory: "O(2ⁿ)",
    limits: Text(
        "Holds easily: 8 ids have only 256 subsets. Each further id doubles the work.",
        "아이디 8개의 부분집합은 256개뿐이라 여유롭습니다. 아이디가 하나 늘 때마다 연산은 두 배가 됩니다.",
    ),
}

#[derive(Clone)]
struct State {
    grid: Grid,
    levels: usize,
    masks: Vec<u32>,
    grown: Vec<u32>,
    /// The mask that is being grown, and the lowest user that it has yet to try.
    at: usize,
    next: usize,
}

impl State {
    fn mask(&self) -> u32 {
        self.masks.get(self.at).copied().unwrap_or(0)
    }

    fn bigger(&self) -> u32 {
        self.mask() | 1 << self.grid.user
    }
}

impl Replay for State {
    type Case = Banned;
    type Event = Event;

    fn run(case: &Banned, tracer: &mut Tracer) -> Traced<Arg> {
        let (mut masks, mut is_kept) = (vec![0_u32], vec![false; 1 << case.ids.len()]);
        for fits in compare(case, tracer, [Match, Differ])? {
            tracer.round(Level)?;
            let mut grown = Vec::new();
            for &mask in &masks {
                for user in users(fits) {
                    let bigger = mask | 1 << user;
                    if has(mask, user) {
                        tracer.step(Used)?;
                    } else if std::mem::replace(&mut is_kept[bigger as usize], true) {
                        tracer.step(Twin)?;
                    } else {
                        grown.push(bigger);
                        tracer.step(Add)?;
                    }
                }
            }
            masks = grown;
        }
        tracer.phase(Done)?;
        Ok(Arg::Number(masks.len() as u64))
    }

    fn start(case: Rc<Banned>) -> Self {
        Self { grid: Grid::new(case), levels: 0, masks: Vec::new(), grown: vec![0], at: 0, next: 0 }
    }

    fn apply(&mut self, event: Event) {
        let grid = &mut self.grid;
        match event {
            Start | Done => {}
            Match | Differ => grid.compare(),
            Level => {
                self.masks = std::mem::take(&mut self.grown);
                (grid.row, self.levels, self.at, self.next) = (self.levels, self.levels + 1, 0, 0);
            }
            Used | Add | Twin => {
                if grid.next_fit(grid.row, self.next).is_none() {
                    (self.at, self.next) = (self.at + 1, 0);
                }
                grid.user = grid.next_fit(grid.row, self.next).unwrap_or(0);
                self.next = grid.user + 1;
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
        let text = match last {
            Start => return self.grid.intro(),
            Match | Differ => return self.grid.comparison(),
            Level => Text(
                "On to {1}. Grow the {4:set|sets} so far by one id that fits it.",
                "패턴 {1} 차례입니다. 지금까지의 목록 {4}개에 이 패턴에 맞는 아이디를 하나씩 더합니다.",
            ),
            Used => {
                Text("{0} is in {2} already. Skip it.", "{0} 아이디는 이 목록에 이미 있어 건너뜁니다: {2}")
            }
            Add => Text(
                "Adding {0} gives {3}, which is new. Keep it.",
                "{0} 아이디를 더하면 새 목록이 됩니다: {3}",
            ),
            Twin => Text(
                "Adding {0} gives {3}, which is kept already.",
                "{0} 아이디를 더하면 이미 있는 목록이라 버립니다: {3}",
            ),
            Done => return self.grid.outro(self.grown.len()),
        };
        let grid = &self.grid;
        text.fill(&[
            &grid.id(),
            &grid.pattern(),
            &grid.names(self.mask()),
            &grid.names(self.bigger()),
            &self.masks.len(),
        ])
    }

    fn variables(&self) -> Vec<Variable> {
        let grid = &self.grid;
        vec![
            number("|masks|", self.masks.len()),
            grid.bits("mask", self.mask()),
            number("user", grid.user),
            number("|grown|", self.grown.len()),
        ]
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (cursor, mask) = match last {
            Match | Differ => (Some(Tone::Look), 0),
            Used | Twin => (Some(Tone::Reject), self.bigger()),
            Add => (Some(Tone::Chosen), self.bigger()),
            _ => (None, 0),
        };
        let layout = self.grid.draw(scene, cursor, mask, &[]);
        if matches!(last, Match | Differ) {
            self.grid.draw_letters(scene);
        } else if last != Start {
            let growing = matches!(last, Level | Used | Add | Twin).then_some((self.at, Tone::Look));
            let before = Shelf {
                name: Text("Before: {0}", "이전 {0}개"),
                y: SHELF + 8.0,
                stands_alone: false,
                masks: &self.masks,
                tone: Tone::Faint,
                marked: growing,
            };
            self.grid.draw_shelf(scene, &layout, &before);
            let marked =
                self.grown.iter().position(|&grown| grown == mask).zip(cursor).filter(|_| last != Used);
            let after = Shelf {
                name: Text("After: {0}", "다음 {0}개"),
                y: SHELF + 44.0,
                stands_alone: false,
                masks: &self.grown,
                tone: Tone::Done,
                marked,
            };
            self.grid.draw_shelf(scene, &layout, &after);
        }
        scene.score(
            false,
            Text("Sets", "목록"),
            &if self.levels > 0 { self.grown.len() } else { 0 },
            last == Done,
        );
    }

    fn locate(&self, share: f32) -> Position {
        let position = self.grid.locate(share);
        Position::new(position.round as usize + if self.levels > 0 { self.grid.table.len() } else { 0 }, 0)
    }
}

//! What the three sliding-window approaches share: a window, its largest stone, and the best so far.

use std::rc::Rc;

use super::{
    input::Stones,
    picture::{River, View, WATER},
};
use crate::{
    contract::{Events, Position, Traced, Tracer, Variable, number},
    scene::{Role, Scene, Tone, widgets::MARGIN},
    text::{Message, Text},
};

/// The place of each window's largest stone: the last one, where several tie.
pub fn tops(case: &Stones) -> Vec<u32> {
    let (mut tops, mut falling, mut front) = (Vec::new(), Vec::<u32>::new(), 0);
    for (index, &stone) in case.stones.iter().enumerate() {
        while falling.len() > front && case.stones[falling[falling.len() - 1] as usize] <= stone {
            falling.pop();
        }
        falling.push(index as u32);
        front += usize::from(falling[front] as usize + case.k <= index);
        if index + 1 >= case.k {
            tops.push(falling[front]);
        }
    }
    tops
}

/// Reports whether a window's largest stone lowers the best so far.
pub fn judge<E: Events>(tracer: &mut Tracer, best: &mut u64, top: u32, [lower, keep]: [E; 2]) -> Traced<()> {
    tracer.step(if u64::from(top) < *best { lower } else { keep })?;
    *best = (*best).min(top.into());
    Ok(())
}

#[derive(Clone)]
pub struct Window {
    pub river: River,
    /// How many windows have been opened, and how many judged.
    pub opened: usize,
    judged: usize,
    pub cursor: Option<usize>,
    pub top: Option<usize>,
    /// The first stone and the largest stone of the best window.
    best: Option<(usize, usize)>,
    is_finished: bool,
}

impl Window {
    pub fn new(case: Rc<Stones>) -> Self {
        Self {
            river: River::new(case),
            opened: 0,
            judged: 0,
            cursor: None,
            top: None,
            best: None,
            is_finished: false,
        }
    }

    pub fn start(&self) -> usize {
        self.opened.saturating_sub(1)
    }

    pub fn last(&self) -> usize {
        self.start() + self.river.case.k - 1
    }

    pub fn index(&self) -> usize {
        self.cursor.unwrap_or(self.start())
    }

    pub fn stone(&self) -> u32 {
        self.river.stone(self.index())
    }

    pub fn largest(&self) -> u32 {
        self.top.map_or(0, |top| self.river.stone(top))
    }

    fn best(&self) -> u32 {
        self.best.map_or(0, |(_, top)| self.river.stone(top))
    }

    /// Moves the cursor on through the window.
    #[inline(always)]
    pub fn scan(&mut self) {
        self.cursor = Some(self.cursor.map_or(self.start(), |cursor| cursor + 1));
    }

    pub fn judge(&mut self, is_best: bool) {
        (self.judged, self.cursor) = (self.opened, None);
        if is_best {
            self.best = self.top.map(|top| (self.start(), top)).or(Some((self.start(), self.start())));
        }
    }

    /// Goes back to the best window.
    pub fn finish(&mut self) {
        self.is_finished = true;
        if let Some((start, top)) = self.best {
            (self.opened, self.top) = (start + 1, Some(top));
        }
    }

    pub fn intro(&self) -> Message {
        say!(
            "A window of {0:stone|stones} holds until its largest one sinks. Find the window that gives way first.",
            "연속한 디딤돌 {0}개는 그중 가장 큰 것이 0이 될 때까지 버팁니다. 가장 먼저 끊기는 구간을 찾습니다.",
            self.river.case.k
        )
    }

    pub fn scanned(&self, is_higher: bool) -> Message {
        let text = match is_higher {
            true => Text(
                "stones[{0}] is {1}, the window's largest so far.",
                "stones[{0}] = {1}, 이 구간에서 지금까지 가장 큽니다.",
            ),
            false => Text(
                "stones[{0}] is {1}, so the largest is still {2}.",
                "stones[{0}] = {1}, 최댓값은 그대로 {2}입니다.",
            ),
        };
        text.fill(&[&self.index(), &self.stone(), &self.largest()])
    }

    pub fn verdict(&self, is_best: bool) -> Message {
        let text = match is_best {
            true => Text(
                "This window's largest is {0}, so it gives way after {0:friend|friends}: the soonest so far.",
                "이 구간의 최댓값은 {0}, 즉 {0}명이 건너면 끊깁니다. 지금까지 본 구간 중 가장 먼저 끊깁니다.",
            ),
            false => Text(
                "This window's largest is {0}, which is not below {1}. The best stays {1}.",
                "이 구간의 최댓값 {0:은} {1}보다 작지 않습니다. 답 후보는 그대로 {1}입니다.",
            ),
        };
        text.fill(&[&self.largest(), &self.best()])
    }

    pub fn outro(&self) -> Message {
        say!(
            "The smallest of the windows' largest stones is {0}, so {0:friend|friends} can cross.",
            "구간별 최댓값 중 가장 작은 값은 {0}입니다. 그래서 {0}명이 건널 수 있습니다.",
            self.best()
        )
    }

    /// `own` and the variables that all three listings have.
    pub fn variables(&self, mut own: Vec<Variable>) -> Vec<Variable> {
        let best = if self.best.is_some() { number("best", self.best()) } else { number("best", "∞") };
        // The last picture is back at the best window, which the code is not.
        if self.is_finished {
            return vec![best];
        }
        own.extend([number("i", self.cursor.unwrap_or(self.last())), best]);
        own
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new(self.river.at(share).min(self.river.len() - self.river.case.k) + 1, 0)
    }

    /// Draws all but the row under the river. `marked` is a stone that is being dropped.
    pub fn draw(&self, scene: &mut Scene, done: bool, marked: Option<usize>) -> View<'_> {
        let (start, last) = (self.start(), self.last());
        let view = self
            .river
            .view(scene, [self.cursor.or(self.top).unwrap_or(start), start, last, self.top.unwrap_or(start)]);
        let chosen = if done { Tone::Done } else { Tone::Chosen };
        if self.opened > 0 {
            view.bracket(scene, start, last, chosen);
        }
        if self.best.is_some() {
            scene.group("best", 0, 0.0, view.level(self.best()));
            scene.line(&[MARGIN, 0.0, scene.width - MARGIN, 0.0], Role::Done, 1.8).dashed(true);
            scene.text(scene.width - MARGIN - 1.0, -8.0, &Text("best", "후보"), 9.5, Role::Done).bold().end();
        }
        view.stones(scene, WATER, &|index| {
            let tone = match Some(index) {
                at if at == marked => Tone::Reject,
                at if at == self.top => chosen,
                at if at == self.cursor => Tone::Look,
                _ => Tone::Plain,
            };
            (self.river.stone(index), tone)
        });
        if let Some(cursor) = self.cursor.filter(|&cursor| Some(cursor) != self.top) {
            view.point(scene, cursor);
        }
        if let Some(top) = self.top.filter(|&top| Some(top) != marked) {
            scene.group("top", 0, view.x(top), view.level(self.largest()).min(WATER) - 12.0);
            scene.rect(-15.0, -8.0, 30.0, 16.0, 8.0, chosen.strong());
            let is_outdated = top < start || self.cursor.is_some() && self.stone() > self.largest();
            let tag = if is_outdated { Text("old", "이전") } else { Text("max", "최대") };
            scene.text(0.0, 0.0, &tag, 10.0, Role::Paper).bold();
        }
        let name = Text("Best so far", "답 후보");
        if self.best.is_some() {
            scene.score(true, name, &self.best(), done)
        } else {
            scene.score(true, name, &"∞", done)
        }
        view.finish(scene, (start, last + 1));
        view
    }

    /// Lists each judged window's largest stone under the window's first stone.
    pub fn draw_tops(&self, scene: &mut Scene, view: &View, tops: &[u32]) {
        view.notes(
            scene,
            Text("Each window's largest, under its first stone", "구간별 최댓값 (구간의 첫 디딤돌 아래)"),
        );
        for slot in view.row.slots.iter().filter(|slot| slot.count == 1 && slot.first < self.judged as u64) {
            let (start, top) = (slot.first as usize, tops[slot.first as usize] as usize);
            let tone = if self.best.is_some_and(|best| best.0 == start) { Tone::Done } else { Tone::Faint };
            view.note(scene, start, self.river.stone(top), tone, top);
        }
    }
}

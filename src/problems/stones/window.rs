//! What the three sliding-window approaches share: a window, its largest stone, and the best so far.

use std::{ops::Range, rc::Rc};

use super::{
    ending::{draw_ending, draw_opening},
    input::Stones,
    notes::StoneNote,
    picture::{River, View, place, places},
};
use crate::{contract::prelude::*, scene::widgets::chip_width, text::SlotValue};

/// With no more stones in a window than this, each window gets a bar under its own stones.
const MOST_BAR_ROWS: usize = 3;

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

#[derive(Clone)]
pub struct SlidingWindow {
    pub river: River,
    pub tops: Rc<Vec<u32>>,
    /// How many windows have been opened, and how many judged.
    pub opened: usize,
    pub judged: usize,
    pub cursor: Option<usize>,
    /// The largest stone that is known of.
    pub top: Option<usize>,
    /// The first stone of the window that gives way soonest.
    weakest: Option<usize>,
}

/// What an approach adds to the picture of its window.
pub struct WindowMarks<'a> {
    pub sign: Message,
    /// How many stones have been reached, for an approach that fills the first window one by one.
    pub reached: usize,
    /// A stone that is being given up.
    pub dropped: Option<usize>,
    /// Whether a stone was given up earlier.
    pub is_forgotten: &'a dyn Fn(usize) -> bool,
}

impl WindowMarks<'_> {
    pub fn of(sign: Message) -> Self {
        Self { sign, reached: usize::MAX, dropped: None, is_forgotten: &|_| false }
    }
}

impl SlidingWindow {
    pub fn new(case: Rc<Stones>) -> Self {
        let (tops, river) = (Rc::new(tops(&case)), River::new(case));
        Self { river, tops, opened: 0, judged: 0, cursor: None, top: None, weakest: None }
    }

    pub fn k(&self) -> usize {
        self.river.case.k
    }

    pub fn start(&self) -> usize {
        self.opened.saturating_sub(1)
    }

    pub fn last(&self) -> usize {
        self.start() + self.k() - 1
    }

    /// The stones that the picture marks.
    pub fn span(&self, is_done: bool) -> Range<usize> {
        let start = self.weakest.filter(|_| is_done).unwrap_or(self.start());
        start..start + self.k()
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

    pub fn best(&self) -> Option<u32> {
        self.weakest.map(|start| self.river.stone(self.tops[start] as usize))
    }

    /// Moves the cursor on through the window.
    pub fn scan(&mut self, is_higher: bool) {
        self.cursor = Some(self.cursor.map_or(self.start(), |cursor| cursor + 1));
        if is_higher {
            self.top = self.cursor;
        }
    }

    /// Whether the scan under way has read a stone.
    pub fn has_scanned(&self, index: usize) -> bool {
        self.cursor.is_some_and(|cursor| (self.start()..=cursor).contains(&index))
    }

    pub fn judge(&mut self, is_best: bool) {
        (self.judged, self.cursor) = (self.opened, None);
        self.top = Some(self.top.unwrap_or(self.start()));
        if is_best {
            self.weakest = Some(self.start());
        }
    }

    pub fn best_variable(&self, language: Language) -> Local {
        self.best().map_or_else(|| number("best", infinity(language)), |best| number("best", best))
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new(self.river.at(share).min(self.river.len() - self.k()) + 1, 0)
    }
}

/// The words that the approaches share.
impl SlidingWindow {
    pub fn scanned(&self, is_higher: bool) -> Message {
        let text = match is_higher {
            true => Text(
                "Stone {place} lasts {stone:friend|friends}, the most here so far. The first window to lose its largest stops everyone.",
                "{place} 디딤돌은 {stone}명을 버텨 지금까지 이 구간의 최댓값입니다. 최댓값이 가장 먼저 잠기는 구간에서 모두 막힙니다.",
            ),
            false => Text(
                "Stone {place} lasts {stone:friend|friends}, no more than {top}. The first window to lose its largest stops everyone.",
                "{place} 디딤돌은 {stone}명을 버텨 {top}보다 오래가지 못합니다. 최댓값이 가장 먼저 잠기는 구간에서 모두 막힙니다.",
            ),
        };
        fill!(
            text,
            place = place(self.index()),
            stone = self.stone(),
            top = place(self.top.unwrap_or(self.start()))
        )
    }

    pub fn verdict(&self, is_best: bool) -> Message {
        let text = match is_best {
            true => Text(
                "This window's largest sinks after {largest:friend|friends}, the soonest yet. That stops everyone: at most {largest} cross.",
                "최댓값이 {largest}인 이 구간은 {largest}명이 건너면 끊깁니다. 지금까지 중 가장 먼저 끊기므로, 많아야 {largest}명이 건넙니다.",
            ),
            false => Text(
                "An earlier window already stops everyone after {best:friend|friends}. This one lasts {largest:friend|friends}, so that limit stays.",
                "앞의 구간이 이미 {best}명 만에 끊겨 모두를 막습니다. 이 구간은 {largest}명을 버티므로 답은 여전히 많아야 {best}명입니다.",
            ),
        };
        fill!(text, largest = self.largest(), best = self.best().unwrap_or(0))
    }

    pub fn outro(&self) -> Message {
        say!(
            "The first window to sink stops everyone. It is the one whose largest stone is smallest: {best}.",
            "한 구간만 끊겨도 모두 막힙니다. 그래서 구간별 최댓값 중 가장 작은 {best}명이 정답입니다.",
            best = self.best().unwrap_or(0)
        )
    }

    pub fn opening_sign(&self) -> Message {
        say!("How long do these {k} last?", "이 {k}개는 몇 명까지 버틸까?", k = self.k())
    }

    pub fn scan_sign(&self) -> Message {
        say!("Lasts at least {largest:friend|friends}", "적어도 {largest}명은 버팀", largest = self.largest())
    }

    pub fn verdict_sign(&self) -> Message {
        say!(
            "All under water after {largest:friend|friends}",
            "{largest}명이 건너면 모두 잠김",
            largest = self.largest()
        )
    }
}

/// The pictures that the approaches share.
impl SlidingWindow {
    /// Draws all but the space under the river.
    pub fn draw(&self, scene: &mut Scene, marks: &WindowMarks) -> View<'_> {
        if self.opened == 0 {
            self.draw_best(scene, None);
            return draw_opening(&self.river, scene);
        }
        let (start, last) = (self.start(), self.last().min(marks.reached - 1));
        let subject = marks.dropped.or(self.top).unwrap_or(start);
        let mut view = self.river.stage(scene, [self.cursor.unwrap_or(subject), subject, start, last]);
        let inside = self.top.filter(|&top| top >= start && Some(top) != marks.dropped);
        view.pool = Some((start..last + 1, view.flood(inside.map_or(0, |top| self.river.stone(top)))));
        let is_weakest = self.weakest == Some(start);
        let chosen = if is_weakest { Tone::Done } else { Tone::Chosen };
        view.mark(scene, &(start..last + 1), &marks.sign, chosen);
        self.draw_best(scene, Some(&view));
        view.stones(scene, view.water, &|index| {
            let tone = match Some(index) {
                at if at == marks.dropped => Tone::Reject,
                at if at == self.top => chosen,
                at if at == self.cursor => Tone::Look,
                _ if (marks.is_forgotten)(index) => Tone::Faint,
                _ => Tone::Plain,
            };
            (self.river.stone(index), tone)
        });
        if let Some(cursor) = self.cursor.filter(|&cursor| Some(cursor) != self.top) {
            view.point(scene, cursor);
        }
        let is_overtaken = self.cursor.is_some() && self.stone() > self.largest();
        let (word, tone) = match marks.dropped {
            Some(dropped) if dropped < start => (Text("left behind", "벗어남"), Tone::Reject),
            Some(_) => (Text("dropped", "버림"), Tone::Reject),
            None if self.top.is_none() => return view,
            None if inside.is_none() || is_overtaken => (Text("was largest", "이전 최댓값"), chosen),
            None => (Text("largest", "최댓값"), chosen),
        };
        view.tag(scene, (subject, self.river.stone(subject)), &word, tone);
        view
    }

    /// The bound on the answer, and a line from it to the water level that it stands for.
    fn draw_best(&self, scene: &mut Scene, view: Option<&View>) {
        let name = Text("Can cross", "건널 인원");
        let (Some(best), Some(view)) = (self.best(), view) else {
            return scene.badge(true, name, &"?", Tone::Plain);
        };
        let (x, y) = (scene.width - MARGIN - 1.0, view.flood(best));
        scene.layer("best");
        // A low picture has no badge for the line to rise to.
        let end = if scene.is_low() { y } else { 22.0 };
        scene.line(&[MARGIN, y, x, y, x, end], Role::Done, 1.5).dashed(true);
        scene.badge(true, name, &say!("at most {best}", "{best}명 이하", best), Tone::Done);
    }

    /// The last picture: the weakest window, over the list that it is the smallest of.
    pub fn draw_end(&self, scene: &mut Scene) -> View<'_> {
        let view = draw_ending(&self.river, scene, self.best().unwrap_or(0), self.span(true));
        self.draw_tops(
            scene,
            &view,
            &Text(
                "Each window's largest: the smallest is the answer",
                "구간별 최댓값: 그중 가장 작은 값이 정답",
            ),
        );
        view
    }

    pub fn draw_progress(&self, scene: &mut Scene, view: &View) {
        self.draw_tops(
            scene,
            view,
            &Text(
                "How many each window carries: its largest stone",
                "구간마다 버티는 인원 = 그 구간의 최댓값",
            ),
        );
    }

    fn draw_tops(&self, scene: &mut Scene, view: &View, heading: &dyn SlotValue) {
        let Some(y) = view.notes(scene, heading) else { return };
        let k = self.k();
        let note = |start: usize| StoneNote {
            key: start,
            stone: self.tops[start] as usize,
            label: places(start, start + k - 1),
            tone: if self.weakest == Some(start) { Tone::Done } else { Tone::Faint },
        };
        let bar = view.row.pitch * k as f32 - 4.0;
        if k > MOST_BAR_ROWS || view.is_folded() || bar < chip_width(self.river.tallest.into()) - 7.0 {
            return view.shelf(scene, y, self.judged, self.weakest.unwrap_or(0), &note);
        }
        for start in 0..self.tops.len() {
            let (left, right) = view.edges(&(start..start + k));
            let (x, y) = ((left + right) / 2.0, y - 8.0 + 19.5 * (start % k) as f32);
            if start < self.judged {
                let note = note(start);
                view.place_note(scene, &note, x, y);
                let (fill, edge) = match note.tone {
                    Tone::Done => (Role::DoneSoft, Role::Done),
                    _ => (Role::Panel, Role::StoneEdge),
                };
                scene.rect(-bar / 2.0, -8.0, bar, 16.0, 8.0, fill).stroke(edge, 1.2);
                scene.text(0.0, 0.0, &self.river.stone(note.stone), 12.5, Role::Ink).bold().fit(bar - 4.0);
            } else {
                let edge = if start + 1 == self.opened { Role::Chosen } else { Role::Line };
                scene.group("open window", start as u64, x, y);
                scene.rect(-bar / 2.0, -8.0, bar, 16.0, 8.0, Role::None).stroke(edge, 1.2).dashed(true);
            }
        }
    }
}

//! What the three sliding-window approaches share: a window, its largest stone, and the best so far.

mod captions;
mod picture;

use std::{ops::Range, rc::Rc};

pub use captions::SINGLE_STONES;
pub use picture::Focus;

use super::{input::Stones, picture::River};
use crate::contract::prelude::*;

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
    /// The answer before the last verdict.
    former: Option<u32>,
}

impl SlidingWindow {
    pub fn new(case: Rc<Stones>) -> Self {
        let (tops, river) = (Rc::new(tops(&case)), River::new(case));
        Self { river, tops, opened: 0, judged: 0, cursor: None, top: None, weakest: None, former: None }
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
        (self.judged, self.cursor, self.former) = (self.opened, None, self.best());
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

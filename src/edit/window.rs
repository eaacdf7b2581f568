//! The part of a long row that is in view, and the bar that pans it.

use std::ops::Range;

use super::{Drag, Editor, Icon, Kind, Sheet, TOUCH, whole_number};
use crate::{
    scene::{Role, fold::Folded},
    text::{Message, Text, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub first: u64,
    pub count: u64,
    pub total: u64,
}

impl Window {
    /// As many as `capacity` of `total` items, from as near `first` as they can be.
    pub fn new(first: u64, total: u64, capacity: usize) -> Self {
        let count = total.min(capacity.max(1) as u64);
        Self { first: first.min(total - count), count, total }
    }

    /// Like [`Self::new`], and also the row, which folds what is out of view into a slot at each end.
    pub fn folded(first: u64, total: u64, capacity: usize) -> (Self, Folded) {
        let window = Self::new(first, total, if total > capacity as u64 { capacity - 2 } else { capacity });
        let shown: Vec<u64> = (window.first..window.first + window.count).collect();
        (window, Folded::new(total, &shown, capacity))
    }

    pub fn items(&self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }

    /// The nearest `first` that has `item` in view.
    pub fn showing(&self, item: u64) -> u64 {
        self.first.clamp((item + 1).saturating_sub(self.count.max(1)), item)
    }
}

impl<E: Editor> Sheet<E> {
    /// Where items are out of view, a row that pans through them. They are numbered from `base`.
    pub fn pager(&mut self, key: &str, name: Text, window: Window, base: u64, first: fn(&mut E) -> &mut u64) {
        let Window { count, total, .. } = window;
        if count == total {
            return;
        }
        let max = total - count;
        let span = move |from: u64| {
            say!("{0} {1}–{2} of {3}", "{0} {1}~{2} / {3}", name, from + base, from + count - 1 + base, total)
        };
        let pan = move |editor: &mut E, to: u64| -> Message {
            *first(editor) = to.min(max);
            span(to.min(max))
        };
        let mut row = self.row(TOUCH + 2.0);
        (row.y, row.height) = (row.y + 2.0, TOUCH);
        let label = say!("{0}: earlier", "{0}: 앞쪽 보기", name);
        self.icon_button([key, "-back"].concat(), row.take(TOUCH), Icon::Back, &label, move |editor, _| {
            Ok(pan(editor, window.first.saturating_sub(count)))
        });

        let track = row.take(row.width - TOUCH);
        let (room, spoken) = (track.width - 12.0, span(window.first).show(self.scene.lang));
        let thumb = (room * count as f32 / total as f32).max(22.0);
        self.scene.group(key, u64::MAX, track.x + 6.0, track.y);
        self.scene.text(room / 2.0, 12.0, &spoken, 11.5, Role::Muted).fit(room);
        self.scene.rect(0.0, 24.0, room, 8.0, 4.0, Role::Panel).stroke(Role::Line, 1.0);
        self.scene.rect(
            (room - thumb) * window.first as f32 / max as f32,
            22.0,
            thumb,
            12.0,
            6.0,
            Role::Chosen,
        );
        let kind = Kind::Slider { value: window.first, max, step: count, spoken, drag: Drag::Across };
        let label = say!("{0} in view", "보이는 {0}", name);
        self.control(key.into(), track, &label, kind, move |editor, _, to| {
            Ok(pan(editor, whole_number(to, 0..=max)?))
        });

        let label = say!("{0}: later", "{0}: 뒤쪽 보기", name);
        self.icon_button([key, "-forward"].concat(), row, Icon::Forward, &label, move |editor, _| {
            Ok(pan(editor, window.first + count))
        });
    }
}

//! The part of a long row that is in view, and the bar that pans it.

use std::ops::Range;

use super::{ControlKind, Drag, Editor, EditorSheet, Icon, Slider, TOUCH, whole_number};
use crate::{
    scene::{
        Area, Role,
        kit::{Axis, Index, Room},
    },
    text::{Message, SlotValue, Text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub first: u64,
    pub count: u64,
    pub total: u64,
    /// The first and last items on show. At either end of the row, an item takes the fold's slot too.
    pub shown: (u64, u64),
}

impl Viewport {
    /// As many as `capacity` of `total` items, from as near `first` as they can be.
    pub fn new(first: u64, total: u64, capacity: usize) -> Self {
        let count = total.min(capacity.max(1) as u64);
        let first = first.min(total - count);
        Self { first, count, total, shown: (first, (first + count).saturating_sub(1)) }
    }

    /// Like [`Self::new`], and also the axis, which folds what is out of view into a slot at each end.
    pub fn in_room<I: Index>(first: u64, total: I, room: Room) -> (Self, Axis<I>) {
        let (count, capacity) = (total.widen(), room.capacity());
        let unfolded = if count > capacity as u64 { capacity.saturating_sub(2) } else { capacity };
        let viewport = Self::new(first, count, unfolded);
        let wanted: Vec<I> = (viewport.first..viewport.first + viewport.count).map(I::narrow).collect();
        let axis = room.fold(total, &wanted);
        let ends = axis.items().next().zip(axis.items().next_back());
        let shown = ends.map_or(viewport.shown, |(head, tail)| (head.widen(), tail.widen()));
        (Self { shown, ..viewport }, axis)
    }

    pub fn items(&self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }

    /// The nearest `first` that has `item` in view.
    pub fn showing(&self, item: u64) -> u64 {
        self.first.clamp((item + 1).saturating_sub(self.count.max(1)), item)
    }
}

impl<E: Editor> EditorSheet<E> {
    /// Lets a tap on `area`, the fold that holds `item`, pan towards it.
    pub fn unfold(&mut self, viewport: Viewport, item: u64, area: Area, first: fn(&mut E) -> &mut u64) {
        let (key, label, to) = if item < viewport.first {
            (
                "earlier",
                Text("Show earlier ones", "앞쪽 더 보기"),
                viewport.first.saturating_sub(viewport.count),
            )
        } else {
            ("later", Text("Show later ones", "뒤쪽 더 보기"), viewport.first + viewport.count)
        };
        self.spot(key.into(), area, &label, move |editor, _| {
            *first(editor) = to;
            Ok(Message::default())
        });
    }

    /// Where items are out of view, a row that pans through them. They are numbered from `base`.
    pub fn pager(
        &mut self,
        key: &str,
        name: Text,
        viewport: Viewport,
        base: u64,
        first: fn(&mut E) -> &mut u64,
    ) {
        let Viewport { count, total, .. } = viewport;
        if count == total {
            return;
        }
        let max = total - count;
        let pan = move |editor: &mut E, to: u64| {
            *first(editor) = to.min(max);
            Message::default()
        };
        let span = say!(
            "{name} {first}–{last} of {total}",
            "{name} {first}~{last} (전체 {total})",
            name,
            first = viewport.shown.0 + base,
            last = viewport.shown.1 + base,
            total
        );
        let mut row = self.row(TOUCH + 2.0);
        (row.y, row.height) = (row.y + 2.0, TOUCH);
        let label = say!("{name}: earlier", "{name}: 앞쪽 보기", name);
        self.icon_button([key, "-back"].concat(), row.take(TOUCH), Icon::Back, &label, move |editor, _| {
            Ok(pan(editor, viewport.first.saturating_sub(count)))
        });

        let track = row.take(row.width - TOUCH);
        let (room, spoken) = (track.width - 12.0, span.show(self.scene.lang));
        let thumb = (room * count as f32 / total as f32).max(22.0);
        self.scene.group(key, u64::MAX, track.x + 6.0, track.y);
        self.scene.text(room / 2.0, 12.0, &spoken, 11.5, Role::Muted).fit(room);
        self.scene.rect(0.0, 24.0, room, 8.0, 4.0, Role::Panel).stroke(Role::Line, 1.0);
        self.scene.rect(
            (room - thumb) * viewport.first as f32 / max as f32,
            22.0,
            thumb,
            12.0,
            6.0,
            Role::Chosen,
        );
        let kind = ControlKind::Slider(Slider {
            value: viewport.first,
            min: 0,
            max,
            page: count,
            spoken,
            drag: Drag::Across,
        });
        let label = say!("{name} in view", "보이는 {name}", name);
        self.control(key.into(), track, &label, kind, move |editor, _, to| {
            Ok(pan(editor, whole_number(to, 0..=max)?))
        });

        let label = say!("{name}: later", "{name}: 뒤쪽 보기", name);
        self.icon_button([key, "-forward"].concat(), row, Icon::Forward, &label, move |editor, _| {
            Ok(pan(editor, viewport.first + count))
        });
    }
}

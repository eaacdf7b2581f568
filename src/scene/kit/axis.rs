//! Which of a collection's items are in view along one direction, and where each one lies.

use std::{
    marker::PhantomData,
    ops::{Range, RangeInclusive},
};

use super::folds::{Slot, fold, follow};

/// An item's place. A hotel has more rooms than a wasm `usize` can count.
pub trait Index: Copy {
    fn widen(self) -> u64;
    fn narrow(index: u64) -> Self;
}

impl Index for u64 {
    fn widen(self) -> u64 {
        self
    }

    fn narrow(index: u64) -> Self {
        index
    }
}

impl Index for usize {
    fn widen(self) -> u64 {
        self as u64
    }

    fn narrow(index: u64) -> Self {
        index as usize
    }
}

/// The space that items may take.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    start: f32,
    /// Negative where items run leftwards or upwards.
    length: f32,
    narrowest: f32,
    widest: f32,
    /// The share of the spare space that lies before the first item.
    lead: f32,
}

impl Room {
    /// What the dots at either end of a page take.
    pub const DOTS: f32 = 14.0;

    /// Items stand in its middle, as far apart as `pitch` allows.
    pub fn new(start: f32, length: f32, pitch: RangeInclusive<f32>) -> Self {
        let (narrowest, widest) = pitch.into_inner();
        Self { start, length, narrowest, widest: widest.max(narrowest), lead: 0.5 }
    }

    /// Items stand at its start instead.
    pub fn packed(self) -> Self {
        Self { lead: 0.0, ..self }
    }

    pub fn capacity(&self) -> usize {
        (((self.length.abs() + 0.5) / self.narrowest) as usize).max(1)
    }

    /// A run of neighbours around `focus`. It moves half a page at a time, to keep the picture calm.
    pub fn page(self, total: usize, focus: usize) -> Axis {
        self.run(total, follow(focus, total, self.capacity()))
    }

    /// As [`Self::page`], but the dots at its ends stay inside the room.
    pub fn page_within(self, total: usize, focus: usize) -> Axis {
        let inset = if total > self.capacity() { Self::DOTS.copysign(self.length) } else { 0.0 };
        Self { start: self.start + inset, length: self.length - 2.0 * inset, ..self }.page(total, focus)
    }

    /// Exactly the items of `view`.
    pub fn run(self, total: usize, view: Range<usize>) -> Axis {
        self.spread(total, view.map(|item| Slot { first: item as u64, count: 1 }).collect())
    }

    /// `focuses`, most important first, and then their neighbours. What lies between them is folded away.
    pub fn fold<I: Index>(self, total: I, focuses: &[I]) -> Axis<I> {
        let focuses: Vec<u64> = focuses.iter().map(|focus| focus.widen()).collect();
        self.spread(total, fold(total.widen(), &focuses, self.capacity()))
    }

    /// As [`Self::fold`], over as many as `lines` lines. Those of `unknown` stay in one fold whatever the room.
    pub fn wrap(self, total: u64, focuses: &[u64], unknown: Range<u64>, lines: usize) -> Vec<Axis<u64>> {
        let hidden = (unknown.end - unknown.start).saturating_sub(1);
        let squeeze = |item: &u64| if *item < unknown.start { *item } else { item.saturating_sub(hidden) };
        let stretch = |place: u64| if place <= unknown.start { place } else { place + hidden };
        let focuses: Vec<u64> = focuses.iter().filter(|item| !unknown.contains(item)).map(squeeze).collect();
        let restore = |slot: Slot| {
            let first = stretch(slot.first);
            Slot { first, count: stretch(slot.first + slot.count) - first }
        };
        let slots: Vec<Slot> =
            fold(total - hidden, &focuses, self.capacity() * lines).into_iter().map(restore).collect();
        let line = |slots: &[Slot]| Axis { is_wrapped: true, ..self.spread(total, slots.to_vec()) };
        if slots.is_empty() { vec![line(&[])] } else { slots.chunks(self.capacity()).map(line).collect() }
    }

    fn spread<I: Index>(self, total: I, slots: Vec<Slot>) -> Axis<I> {
        let count = slots.len().max(1) as f32;
        let pitch = (self.length.abs() / count).min(self.widest);
        let stride = pitch.copysign(self.length);
        let start = self.start + (self.length - stride * count) * self.lead;
        Axis { slots, total: total.widen(), pitch, stride, start, is_wrapped: false, index: PhantomData }
    }
}

#[derive(Clone, Debug)]
pub struct Axis<I = usize> {
    slots: Vec<Slot>,
    total: u64,
    /// From one item's middle to the next one's.
    pub pitch: f32,
    /// The pitch, with its direction.
    stride: f32,
    start: f32,
    /// Whether what lies past its ends is on other lines.
    is_wrapped: bool,
    index: PhantomData<I>,
}

impl<I: Index> Axis<I> {
    /// The middle of `item`, or of the fold that holds it. One that is off the page lies just outside it.
    pub fn at(&self, item: I) -> f32 {
        let item = item.widen();
        let is_past = self.slots.last().is_some_and(|last| item >= last.first + last.count);
        let passed = self.slots.partition_point(|slot| slot.first <= item) + usize::from(is_past);
        self.start + (passed as f32 - 0.5) * self.stride
    }

    /// Where a run of items begins and ends, as far as it is in view.
    pub fn edges(&self, items: RangeInclusive<I>) -> (f32, f32) {
        let (low, high) = (self.start().min(self.end()), self.start().max(self.end()));
        let edge = |item: I, side: f32| (self.at(item) + side * self.stride / 2.0).clamp(low, high);
        (edge(*items.start(), -1.0), edge(*items.end(), 1.0))
    }

    pub(super) fn truncate(&mut self, length: I) {
        self.total = length.widen();
        self.slots.retain(|slot| slot.first < length.widen());
    }

    pub fn start(&self) -> f32 {
        self.start
    }

    pub fn end(&self) -> f32 {
        self.start + self.stride * self.slots.len() as f32
    }

    pub fn length(&self) -> f32 {
        self.pitch * self.slots.len() as f32
    }

    /// The items that have a place to themselves.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = I> + Clone {
        self.slots.iter().filter(|slot| slot.count == 1).map(|slot| I::narrow(slot.first))
    }

    /// The first item of each fold, and how many it holds.
    pub fn folds(&self) -> impl Iterator<Item = (I, u64)> {
        self.slots.iter().filter(|slot| slot.count > 1).map(|slot| (I::narrow(slot.first), slot.count))
    }

    pub fn shows(&self, item: I) -> bool {
        self.slots.contains(&Slot { first: item.widen(), count: 1 })
    }

    pub fn is_whole(&self) -> bool {
        self.slots.len() as u64 == self.total
    }

    /// From the first item in view to the last.
    pub fn view(&self) -> Range<I> {
        let first = self.slots.first().map_or(0, |slot| slot.first);
        I::narrow(first)..I::narrow(self.slots.last().map_or(0, |slot| slot.first + slot.count))
    }

    /// Where three dots stand for what is out of view: at each fold, and past each end of a page that is not the
    /// collection's. Each comes with a key.
    pub fn gaps(&self) -> impl Iterator<Item = (u64, f32)> {
        let (view, aside) = (self.view(), 8.0_f32.copysign(self.stride));
        let before = (view.start.widen() > 0).then_some((u64::MAX - 1, self.start() - aside));
        let after = (view.end.widen() < self.total).then_some((u64::MAX, self.end() + aside));
        let ends = before.into_iter().chain(after).filter(|_| !self.is_wrapped);
        self.folds().map(|(first, _)| (first.widen(), self.at(first))).chain(ends)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_row_is_centred_and_a_long_one_is_paged() {
        let room = Room::new(10.0, 100.0, 20.0..=30.0);
        let short = room.page(2, 0);
        assert_eq!((short.at(0), short.at(1), short.gaps().count()), (45.0, 75.0, 0));

        let long = room.page(50, 20);
        assert_eq!((long.view(), long.gaps().count()), (19..24, 2));
        assert_eq!([0, 19, 23, 49].map(|item| long.at(item)), [0.0, 20.0, 100.0, 120.0]);
        assert_eq!(long.edges(0..=20), (10.0, 50.0));
    }

    #[test]
    fn a_page_makes_way_for_its_dots_only_when_it_has_some() {
        let room = Room::new(10.0, 100.0, 20.0..=30.0);
        assert!(room.page_within(5, 0).is_whole());
        let dots: Vec<f32> = room.page_within(50, 20).gaps().map(|(_, x)| x).collect();
        assert_eq!(dots, [16.0, 104.0]);
    }

    #[test]
    fn a_negative_length_runs_upwards() {
        let stack = Room::new(200.0, -100.0, 20.0..=20.0).packed().page(3, 2);
        assert_eq!([0, 1, 2].map(|item| stack.at(item)), [190.0, 170.0, 150.0]);
    }
}

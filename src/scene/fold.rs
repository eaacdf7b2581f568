//! Which items of a long row are in view.

use std::ops::Range;

/// A run of `visible` items around `focus`. It moves half a page at a time, to keep the picture calm.
pub fn follow(focus: usize, total: usize, visible: usize) -> Range<usize> {
    let visible = visible.max(1).min(total);
    let stride = (visible / 2).max(1);
    let first = (focus / stride * stride).saturating_sub(visible / 4).min(total - visible);
    first..first + visible
}

/// One place in a folded row: an item or, where `count` is above 1, a "…" that stands for several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub first: u64,
    pub count: u64,
}

/// A row that shows far-apart items together by folding what lies between them.
pub struct Folded {
    pub slots: Vec<Slot>,
    pub pitch: f32,
    left: f32,
}

impl Folded {
    /// Shows `focuses`, most important first, then their neighbours, in at most `capacity` slots.
    pub fn new(total: u64, focuses: &[u64], capacity: usize) -> Self {
        let mut shown: Vec<u64> = Vec::new();
        for distance in 0..=capacity as u64 {
            for item in focuses.iter().flat_map(|&focus| [focus + distance, focus.wrapping_sub(distance)]) {
                let place = shown.partition_point(|&other| other < item);
                if item < total && shown.get(place) != Some(&item) {
                    shown.insert(place, item);
                    if slots(&shown, total).len() > capacity {
                        shown.remove(place);
                    }
                }
            }
        }
        Self { slots: slots(&shown, total), pitch: 0.0, left: 0.0 }
    }

    /// Centres the slots in `width` from `left`, each at most `widest` wide.
    pub fn spread(mut self, left: f32, width: f32, widest: f32) -> Self {
        let count = self.slots.len() as f32;
        self.pitch = (width / count).min(widest);
        self.left = left + (width - self.pitch * count) / 2.0;
        self
    }

    /// Whether `item` has a slot to itself.
    pub fn shows(&self, item: u64) -> bool {
        self.slots.contains(&Slot { first: item, count: 1 })
    }

    /// The middle of the slot that holds `item`.
    pub fn x(&self, item: u64) -> f32 {
        self.left + (self.slots.partition_point(|slot| slot.first <= item) as f32 - 0.5) * self.pitch
    }
}

fn slots(shown: &[u64], total: u64) -> Vec<Slot> {
    let mut slots = Vec::new();
    let mut next = 0;
    for &item in shown.iter().chain(&[total]) {
        if item > next {
            slots.push(Slot { first: next, count: item - next });
        }
        if item < total {
            slots.push(Slot { first: item, count: 1 });
        }
        next = item + 1;
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_is_always_in_view() {
        for (total, visible) in (1..30).flat_map(|total| (1..12).map(move |visible| (total, visible))) {
            for focus in 0..total {
                let view = follow(focus, total, visible);
                assert!(view.contains(&focus) && view.end <= total, "{focus} of {total} in {visible}");
            }
        }
    }

    #[test]
    fn far_ends_share_a_row() {
        let total = 1_000_000_000_000;
        let row = Folded::new(total, &[0, total - 1], 7);
        assert!(row.shows(0) && row.shows(total - 1));
        assert_eq!(row.slots.len(), 7);
        assert_eq!(row.slots.iter().map(|slot| slot.count).sum::<u64>(), total);
    }

    #[test]
    fn a_row_that_fits_is_not_folded() {
        assert!(Folded::new(10, &[3], 10).slots.iter().all(|slot| slot.count == 1));
    }
}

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

/// Shows `focuses`, most important first, then their neighbours, in at most `capacity` slots.
pub fn fold(total: u64, focuses: &[u64], capacity: usize) -> Vec<Slot> {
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
    slots(&shown, total)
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
        let row = fold(total, &[0, total - 1], 7);
        assert!([0, total - 1].iter().all(|&first| row.contains(&Slot { first, count: 1 })));
        assert_eq!(row.len(), 7);
        assert_eq!(row.iter().map(|slot| slot.count).sum::<u64>(), total);
    }

    #[test]
    fn a_row_that_fits_is_not_folded() {
        assert!(fold(10, &[3], 10).iter().all(|slot| slot.count == 1));
    }
}

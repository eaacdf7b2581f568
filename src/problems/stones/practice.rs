//! Each approach decides something else, so each has questions of its own.

mod binary_search;
mod deque;
mod simulate;
mod windows;

use std::ops::Range;

use crate::contract::practice::{Asker, Practice};

pub static PRACTICE: Practice = Practice {
    askers: &[
        Asker::of::<super::simulate::State>(&super::simulate::APPROACH),
        Asker::of::<super::windows::State>(&super::windows::APPROACH),
        Asker::of::<super::rescan::State>(&super::rescan::APPROACH),
        Asker::of::<super::deque::State>(&super::deque::APPROACH),
        Asker::of::<super::binary_search::State>(&super::binary_search::APPROACH),
    ],
    fresh: ("random", 9),
};

/// The runs of stones that have sunk by the turn of `friend`, who counts from 1.
fn gaps(stones: &[u32], friend: u64) -> impl Iterator<Item = Range<usize>> {
    let has_sunk = move |stone: &u32| u64::from(*stone) < friend;
    let mut end = 0;
    stones.chunk_by(move |one, other| has_sunk(one) == has_sunk(other)).filter_map(move |run| {
        end += run.len();
        has_sunk(&run[0]).then_some(end - run.len()..end)
    })
}

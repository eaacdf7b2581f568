//! Each approach decides something else, so each has a coach of its own.

mod binary_search;
mod deque;
mod simulate;
mod windows;

use std::ops::Range;

use crate::contract::practice::{Practice, case_of};

pub static PRACTICE: Practice = Practice {
    coach: |input, approach| match approach {
        "simulate" => Box::new(simulate::Friends::new(case_of(input))),
        "deque" => Box::new(deque::Candidates::new(case_of(input))),
        "binary-search" => Box::new(binary_search::Guesses::new(case_of(input))),
        _ => Box::new(windows::Windows::new(case_of(input), approach == "rescan")),
    },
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

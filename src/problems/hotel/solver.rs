//! Rooms are bits, 64 to a floor. A full floor points to a higher one, as a taken room does in union-find.

use super::input::{check_given, check_wanted};
use crate::error::Result;

/// The room that each guest gets in a hotel of `k` rooms. Time and memory follow the guests, not `k`.
///
/// ```
/// assert_eq!(stepstones::solve_hotel(10, &[1, 3, 4, 1, 3, 1]), Ok(vec![1, 3, 4, 2, 5, 6]));
/// ```
///
/// # Errors
/// With a `k` outside 1 to 2^53 − 1, a room outside 1 to `k`, a guest who finds no room, or more than
/// 2,000,000 guests.
pub fn solve_hotel(k: u64, room_number: &[u64]) -> Result<Vec<u64>> {
    let (lowest, highest) = check_wanted(k, room_number)?;
    let mut tower = Tower::new(lowest / 64, highest / 64, room_number.len());
    let given: Vec<u64> = room_number.iter().map(|&room| tower.give(room)).collect();
    // Nobody is moved up by more than the number of guests.
    if k - highest < given.len() as u64 {
        check_given(k, room_number, &given)?;
    }
    Ok(given)
}

const FULL: u64 = u64::MAX;

#[derive(Clone)]
struct Floor {
    number: u64,
    taken: u64,
    /// Once this floor is full: a higher one, with no free room in between.
    above: u32,
    /// The next floor in the same hash bucket.
    sibling: u32,
}

/// The floors in use. Links between them are indices into `floors`, where 0 means none.
struct Tower {
    floors: Vec<Floor>,
    /// Empty when the floors are close enough to list them all, in order.
    buckets: Vec<u32>,
    seed: u64,
}

impl Tower {
    fn new(lowest: u64, highest: u64, guests: usize) -> Self {
        let spill = guests / 64 + 2;
        let close = highest - lowest <= guests as u64;
        let listed = if close { (highest - lowest) as usize + spill } else { 1 };
        let mut floors = Vec::with_capacity(if close { listed } else { guests + spill });
        floors.extend((0..listed).map(|index| Floor::empty(lowest + index as u64, 0)));
        let buckets = vec![0; if close { 0 } else { (2 * guests).next_power_of_two() }];
        Self { floors, buckets, seed: unpredictable() }
    }

    fn give(&mut self, wanted: u64) -> u64 {
        let mut index = self.find(wanted / 64);
        let mut free = !self.floors[index].taken & FULL << (wanted % 64);
        if free == 0 {
            index = self.find(wanted / 64 + 1);
            while self.floors[index].taken == FULL {
                let above = self.floors[index].above as usize;
                if self.floors[above].taken == FULL {
                    self.floors[index].above = self.floors[above].above;
                }
                index = self.floors[index].above as usize;
            }
            free = !self.floors[index].taken;
        }
        let floor = &mut self.floors[index];
        floor.taken |= free & free.wrapping_neg();
        let number = floor.number;
        if floor.taken == FULL {
            self.floors[index].above = self.find(number + 1) as u32;
        }
        number * 64 + u64::from(free.trailing_zeros())
    }

    /// The index of a floor, which is added if it is new.
    fn find(&mut self, number: u64) -> usize {
        if self.buckets.is_empty() {
            return (number - self.floors[0].number) as usize;
        }
        let mixed = (number ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32;
        let bucket = hash as usize & (self.buckets.len() - 1);
        let mut index = self.buckets[bucket] as usize;
        while index != 0 {
            if self.floors[index].number == number {
                return index;
            }
            index = self.floors[index].sibling as usize;
        }
        self.floors.push(Floor::empty(number, self.buckets[bucket]));
        self.buckets[bucket] = self.floors.len() as u32 - 1;
        self.floors.len() - 1
    }
}

impl Floor {
    fn empty(number: u64, sibling: u32) -> Self {
        Self { number, taken: 0, above: 0, sibling }
    }
}

/// With a fixed hash, some list of rooms would share one bucket and take quadratic time.
fn unpredictable() -> u64 {
    cfg_select! {
        target_arch = "wasm32" => js_sys::Math::random().to_bits(),
        _ => std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
    }
}

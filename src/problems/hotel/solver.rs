//! Rooms are bits, 64 to a floor. A full floor points to a higher one, as a taken room does in union-find.

use super::input::{MAX_GUESTS, check_wanted, no_room};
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
    assign(k, room_number.to_vec())
}

/// Replaces each room wanted with the room given.
pub(crate) fn assign(k: u64, mut rooms: Vec<u64>) -> Result<Vec<u64>> {
    let (lowest, highest) = check_wanted(k, &rooms)?;
    let (guests, span) = (rooms.len(), highest / 64 - lowest / 64);
    let listed = span <= guests as u64;
    let mut floors = vec![EMPTY; if listed { span as usize } else { guests } + spill(guests)];
    let mut buckets = vec![0; if listed { 0 } else { guests.next_power_of_two() }];
    let (floors, buckets) = (&mut floors[..], &mut buckets[..]);
    let mut tower = Tower { floors, buckets, ground: lowest / 64, newest: 0, seed: unpredictable() };
    let mut guest = 0;
    while let Some(&first) = rooms.get(guest) {
        let (index, base, mut free) = tower.free_from(first);
        let mut taken = 0;
        // Guests who want the same room, or the next one, are served from this floor without another search.
        loop {
            let given = base + u64::from(free.trailing_zeros());
            if given > k {
                return Err(no_room(guest, rooms[guest], k));
            }
            rooms[guest] = given;
            guest += 1;
            taken |= free & free.wrapping_neg();
            free &= free - 1;
            if !rooms.get(guest).is_some_and(|&wanted| wanted == first || wanted == given + 1) || free == 0 {
                break;
            }
        }
        tower.take(index, taken);
    }
    Ok(rooms)
}

/// How many floors nobody asked for can come into use: one above each full floor, and one at either end.
const fn spill(guests: usize) -> usize {
    guests / 64 + 3
}

const FULL: u64 = u64::MAX;
const EMPTY: Floor = Floor { number: 0, taken: 0, above: 0, sibling: 0 };

/// A bucket's low bits index its newest floor. The other 11 are a Bloom filter of its floors, which spares
/// most new floors a walk through memory.
const INDEX_BITS: u32 = 21;
const _: () = assert!(MAX_GUESTS + spill(MAX_GUESTS) <= 1 << INDEX_BITS);

#[derive(Clone)]
struct Floor {
    number: u64,
    taken: u64,
    /// Once this floor is full: a higher one, with no free room in between.
    above: u32,
    /// The next floor in the same bucket, or 0.
    sibling: u32,
}

/// The floors in use. Links between them are indices into `floors`.
struct Tower<'a> {
    floors: &'a mut [Floor],
    /// Empty when the floors are close enough to list them all in order, from `ground`.
    buckets: &'a mut [u32],
    ground: u64,
    newest: usize,
    seed: u64,
}

impl Tower<'_> {
    /// The first floor with a free room from `wanted` up: its index, its first room, and those free rooms.
    #[inline(always)]
    fn free_from(&mut self, wanted: u64) -> (usize, u64, u64) {
        let mut number = wanted / 64;
        let mut index = self.find(number);
        let mut free = !self.floors[index].taken & FULL << (wanted % 64);
        if free == 0 {
            index = self.find(number + 1);
            while self.floors[index].taken == FULL {
                let above = self.floors[index].above as usize;
                if self.floors[above].taken == FULL {
                    self.floors[index].above = self.floors[above].above;
                }
                index = self.floors[index].above as usize;
            }
            (number, free) = (self.floors[index].number, !self.floors[index].taken);
        }
        (index, number * 64, free)
    }

    #[inline(always)]
    fn take(&mut self, index: usize, rooms: u64) {
        self.floors[index].taken |= rooms;
        if self.floors[index].taken == FULL {
            self.floors[index].above = self.find(self.floors[index].number + 1) as u32;
        }
    }

    /// The index of a floor, which is added if it is new.
    #[cfg_attr(feature = "api", inline(always))]
    fn find(&mut self, number: u64) -> usize {
        if self.buckets.is_empty() {
            let index = (number - self.ground) as usize;
            self.floors[index].number = number;
            return index;
        }
        let mixed = (number ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bucket = &mut self.buckets[(hash >> 32) as usize & (self.buckets.len() - 1)];
        let mark = 1 << (INDEX_BITS + (((hash >> 56) as u32 * (32 - INDEX_BITS)) >> 8));
        let first = *bucket % (1 << INDEX_BITS);
        if *bucket & mark != 0 {
            let mut index = first as usize;
            while index != 0 {
                if self.floors[index].number == number {
                    return index;
                }
                index = self.floors[index].sibling as usize;
            }
        }
        self.newest += 1;
        self.floors[self.newest] = Floor { number, sibling: first, ..EMPTY };
        *bucket = (*bucket - first) | mark | self.newest as u32;
        self.newest
    }
}

/// With a fixed hash, some list of rooms would share one bucket and take quadratic time.
fn unpredictable() -> u64 {
    cfg_select! {
        target_arch = "wasm32" => js_sys::Math::random().to_bits(),
        _ => std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
    }
}

//! A hash table of floors, for rooms that lie far apart.
//!
//! There, most guests are loners: they have a floor to themselves, and get the room that they want. A loner's
//! entry is just the guest's index, and becomes a [`Floor`] only when someone else comes near.

use super::{Floor, spill};
use crate::problems::hotel::input::MAX_GUESTS;

/// A bucket's low bits are its newest entry: 0 for none, then one for each guest, then one for each floor.
/// The other bits are a Bloom filter of its entries, which tells a loner without a walk through memory.
const ENTRY_BITS: u32 = 22;
const ENTRY: u32 = (1 << ENTRY_BITS) - 1;
const _: () = assert!(2 * MAX_GUESTS + spill(MAX_GUESTS) <= ENTRY as usize);

pub struct Directory {
    buckets: Vec<u32>,
    /// For each loner, the next entry in the same bucket.
    siblings: Vec<u32>,
    seed: u64,
}

impl Directory {
    pub fn new(guests: usize) -> Self {
        Self {
            buckets: vec![0; guests.next_power_of_two()],
            siblings: vec![0; guests],
            seed: unpredictable(),
        }
    }

    /// Enters guests from `first` on, and returns the first who may not be a loner.
    pub fn admit_loners(&mut self, rooms: &[u64], first: usize) -> usize {
        let mut guest = first;
        for (room, sibling) in rooms[first..].iter().zip(&mut self.siblings[first..]) {
            let (bucket, mark) = locate(&mut self.buckets, room / 64, self.seed);
            if *bucket & mark == mark {
                break;
            }
            guest += 1;
            *sibling = link(bucket, mark, guest);
        }
        guest
    }

    /// The index of a floor, which is added to `floors` if it is new.
    pub fn find(&mut self, number: u64, rooms: &[u64], floors: &mut Vec<Floor>) -> usize {
        let (bucket, mark) = locate(&mut self.buckets, number, self.seed);
        let (mut entry, mut taken) = (*bucket & ENTRY, 0);
        while let Some(guest) = (entry as usize).checked_sub(1) {
            entry = match guest.checked_sub(rooms.len()) {
                Some(index) if floors[index].number == number => return index,
                Some(index) => floors[index].sibling,
                None if rooms[guest] / 64 == number => {
                    // The new floor stands before the loner's entry, and so hides it.
                    taken = 1 << (rooms[guest] % 64);
                    break;
                }
                None => self.siblings[guest],
            };
        }
        let sibling = link(bucket, mark, 1 + rooms.len() + floors.len());
        floors.push(Floor { number, taken, above: 0, sibling });
        floors.len() - 1
    }
}

/// A floor's bucket, and its two bits in the bucket's filter.
fn locate(buckets: &mut [u32], number: u64, seed: u64) -> (&mut u32, u32) {
    let mixed = (number ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bit = |byte: u8| 1 << (ENTRY_BITS + u32::from(byte) * (32 - ENTRY_BITS) / 256);
    let mark = bit((hash >> 56) as u8) | bit((hash >> 24) as u8);
    (&mut buckets[(hash >> 32) as usize & (buckets.len() - 1)], mark)
}

/// Puts an entry first in its bucket, and returns the one that was first.
fn link(bucket: &mut u32, mark: u32, entry: usize) -> u32 {
    std::mem::replace(bucket, *bucket & !ENTRY | mark | entry as u32) & ENTRY
}

/// With a fixed hash, some list of rooms would share one bucket and take quadratic time.
fn unpredictable() -> u64 {
    cfg_select! {
        target_arch = "wasm32" => js_sys::Math::random().to_bits(),
        _ => std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
    }
}

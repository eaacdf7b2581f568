//! A hash table of floors, for rooms that lie far apart.

use super::{Floor, hash::Hash};

pub struct Directory {
    /// The index of each bucket's newest floor, plus one; 0 if it has none.
    buckets: Vec<u32>,
    hash: Hash,
}

impl Directory {
    pub fn new(guests: usize) -> Self {
        Self { buckets: vec![0; guests.next_power_of_two()], hash: Hash::random() }
    }

    /// The index of a floor, which is added to `floors` if it is new.
    pub fn find(&mut self, number: u64, floors: &mut Vec<Floor>) -> usize {
        let bucket = self.hash.of(number) as usize & (self.buckets.len() - 1);
        let mut entry = self.buckets[bucket];
        while let Some(index) = (entry as usize).checked_sub(1) {
            if floors[index].number == number {
                return index;
            }
            entry = floors[index].sibling;
        }
        floors.push(Floor { number, taken: 0, above: 0, sibling: self.buckets[bucket] });
        self.buckets[bucket] = floors.len() as u32;
        floors.len() - 1
    }
}

//! Which guest each room goes to in the end.

/// A hash table of guests, keyed by the rooms that they are given. At four bytes a slot it stays in cache,
/// which seeking in a large run depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owners {
    /// A guest from 1, or 0 for an empty slot.
    slots: Vec<u32>,
}

impl Owners {
    pub fn new(given: &[u64]) -> Self {
        let mut owners = Self { slots: vec![0; (2 * given.len() + 1).next_power_of_two()] };
        for (guest, &room) in given.iter().enumerate() {
            let slot = owners.slot(given, room);
            owners.slots[slot] = guest as u32 + 1;
        }
        owners
    }

    /// The guest, from 0.
    pub fn of(&self, given: &[u64], room: u64) -> Option<usize> {
        (self.slots[self.slot(given, room)] as usize).checked_sub(1)
    }

    fn slot(&self, given: &[u64], room: u64) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        // Four neighbouring rooms share a cache line.
        let mixed = (room / 4).wrapping_mul(ODD);
        let mut slot = ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 36) as usize * 4 + room as usize % 4;
        loop {
            slot &= self.slots.len() - 1;
            match self.slots[slot] {
                guest if guest == 0 || given[guest as usize - 1] == room => return slot,
                _ => slot += 5,
            }
        }
    }
}

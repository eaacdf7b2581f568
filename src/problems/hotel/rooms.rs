//! A map from rooms to small numbers. A large run spends its time waiting for memory, so this one keeps
//! neighbouring rooms in neighbouring slots, which a general hash map cannot.

/// Holds no zeroes, and never grows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rooms {
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(4))]
struct Slot {
    room: u64,
    number: u32,
}

impl Rooms {
    pub fn with_capacity(rooms: usize) -> Self {
        Self { slots: vec![Slot::default(); (2 * rooms + 1).next_power_of_two()] }
    }

    pub fn get(&self, room: u64) -> Option<u32> {
        Some(self.slots[self.slot(room)].number).filter(|&number| number != 0)
    }

    pub fn set(&mut self, room: u64, number: u32) {
        let slot = self.slot(room);
        self.slots[slot] = Slot { room, number };
    }

    #[inline(always)]
    fn slot(&self, room: u64) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let (mut slot, mut mixed) = (room as usize, room);
        loop {
            slot &= self.slots.len() - 1;
            let found = self.slots[slot];
            if found.room == room || found.number == 0 {
                return slot;
            }
            // A far jump gets out of a run of neighbours.
            mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD).wrapping_add(ODD);
            slot = (mixed >> 36) as usize;
        }
    }
}

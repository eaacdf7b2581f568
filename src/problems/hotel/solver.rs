//! Rooms are bits, 64 to a floor. A full floor points to a higher one, as a taken room does in union-find.

mod directory;

use std::ops::Range;

use directory::Directory;

use super::input::{check_wanted, no_room};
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
    let mut tower = Tower::new(lowest / 64, highest / 64, rooms.len());
    let mut guest = 0;
    loop {
        if let Some(directory) = &mut tower.directory {
            guest = directory.admit_loners(&rooms, guest);
        }
        let Some(&first) = rooms.get(guest) else { return Ok(rooms) };
        let (index, base, mut free) = tower.free_from(first, &rooms);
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
        tower.take(index, taken, &rooms);
    }
}

/// How many floors nobody asked for can come into use: one above each full floor, and one at either end.
const fn spill(guests: usize) -> usize {
    guests / 64 + 3
}

const FULL: u64 = u64::MAX;

#[derive(Clone, Default)]
struct Floor {
    number: u64,
    taken: u64,
    /// Once this floor is full: the index of a higher one, with no free room in between.
    above: u32,
    /// The next entry in the same bucket of the directory.
    sibling: u32,
}

struct Tower {
    floors: Vec<Floor>,
    /// `None` when the floors are close enough to list them all in order, from `ground`.
    directory: Option<Directory>,
    ground: u64,
    /// The latest run of full floors that a guest passed: their numbers, and the index of the floor above.
    passed: (Range<u64>, usize),
}

impl Tower {
    fn new(ground: u64, top: u64, guests: usize) -> Self {
        let directory = (top - ground > guests as u64).then(|| Directory::new(guests));
        let listed = if directory.is_some() { 0 } else { (top - ground) as usize + spill(guests) };
        Self { floors: vec![Floor::default(); listed], directory, ground, passed: (0..0, 0) }
    }

    /// The first floor with a free room from `wanted` up: its index, its first room, and those free rooms.
    #[inline(always)]
    fn free_from(&mut self, wanted: u64, rooms: &[u64]) -> (usize, u64, u64) {
        let number = wanted / 64;
        let (mut lowest, mut index) = (self.passed.0.start, self.passed.1);
        if !self.passed.0.contains(&number) {
            index = self.find(number, rooms);
            let free = !self.floors[index].taken & FULL << (wanted % 64);
            if free != 0 {
                return (index, number * 64, free);
            }
            (lowest, index) = (number + 1, self.find(number + 1, rooms));
        }
        while self.floors[index].taken == FULL {
            let above = self.floors[index].above as usize;
            if self.floors[above].taken == FULL {
                self.floors[index].above = self.floors[above].above;
            }
            index = self.floors[index].above as usize;
        }
        let Floor { number, taken, .. } = self.floors[index];
        self.passed = (lowest..number, index);
        (index, number * 64, !taken)
    }

    #[inline(always)]
    fn take(&mut self, index: usize, taken: u64, rooms: &[u64]) {
        self.floors[index].taken |= taken;
        if self.floors[index].taken == FULL {
            self.floors[index].above = self.find(self.floors[index].number + 1, rooms) as u32;
        }
    }

    /// The index of a floor, which is added if it is new.
    #[inline(always)]
    fn find(&mut self, number: u64, rooms: &[u64]) -> usize {
        if let Some(directory) = &mut self.directory {
            return directory.find(number, rooms, &mut self.floors);
        }
        let index = (number - self.ground) as usize;
        self.floors[index].number = number;
        index
    }
}

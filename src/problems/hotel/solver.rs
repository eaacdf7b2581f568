//! Rooms are bits, 64 to a floor. A full floor points to a higher one, as a taken room does in union-find.

mod directory;
mod hash;
mod loners;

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
pub fn assign(k: u64, mut rooms: Vec<u64>) -> Result<Vec<u64>> {
    serve_all(k, check_wanted(k, &rooms)?, &mut rooms)?;
    Ok(rooms)
}

/// The same in half the memory, and so sooner. Returns `None` for a fault or a room past 32 bits, and leaves
/// those to `assign`.
pub fn assign_narrow(k: u64, mut rooms: Vec<u32>) -> Option<Vec<u32>> {
    let (lowest, highest) =
        rooms.iter().fold((u32::MAX, 0), |(low, high), &room| (low.min(room), high.max(room)));
    if !(1..=highest).contains(&lowest) || u64::from(highest) > k {
        return None;
    }
    serve_all(k.min(u32::MAX.into()), (lowest.into(), highest.into()), &mut rooms).ok()?;
    Some(rooms)
}

/// A type that holds a room's number.
trait Room: Copy {
    fn new(number: u64) -> Self;
    fn number(self) -> u64;
}

impl Room for u32 {
    fn new(number: u64) -> Self {
        number as Self
    }

    fn number(self) -> u64 {
        self.into()
    }
}

impl Room for u64 {
    fn new(number: u64) -> Self {
        number
    }

    fn number(self) -> u64 {
        self
    }
}

/// Serves guests who all want a room from 1 to `k`, and from `lowest` to `highest`. `R` must hold `k`.
fn serve_all<R: Room>(k: u64, (lowest, highest): (u64, u64), rooms: &mut [R]) -> Result<()> {
    let (ground, top) = (lowest / 64, highest / 64);
    if top - ground <= rooms.len() as u64 {
        Tower::dense(ground, top, rooms.len()).serve(k, rooms)?;
    } else if loners::serve_the_rest(k, rooms).is_none() {
        Tower::scattered(rooms.len()).serve(k, rooms)?;
    }
    Ok(())
}

/// Gives an empty floor to the next 64 guests in order, in SIMD lanes, if each would get that room anyway.
/// Every room from `lowest` up to this floor's first, `base`, is taken.
fn fill_floor<R: Room>(rooms: &mut [R], lowest: u64, base: u64) -> bool {
    let Some(rooms) = rooms.first_chunk_mut::<64>() else { return false };
    let outside = |wanted: R, given: u64| {
        (wanted.number().wrapping_sub(lowest) | given.wrapping_sub(wanted.number())) >> 63
    };
    let fits = outside(rooms[63], base + 63) == 0
        && (0..64).fold(0, |faults, at| faults | outside(rooms[at], base + at as u64)) == 0;
    if fits {
        *rooms = std::array::from_fn(|at| R::new(base + at as u64));
    }
    fits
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
    fn dense(ground: u64, top: u64, guests: usize) -> Self {
        // Floors that nobody asked for come into use too: one above each full floor, and one at either end.
        let floors = vec![Floor::default(); (top - ground) as usize + guests / 64 + 3];
        Self { floors, directory: None, ground, passed: (0..0, 0) }
    }

    fn scattered(guests: usize) -> Self {
        Self { floors: Vec::new(), directory: Some(Directory::new(guests)), ground: 0, passed: (0..0, 0) }
    }

    fn serve<R: Room>(mut self, k: u64, rooms: &mut [R]) -> Result<()> {
        let mut guest = 0;
        while let Some(first) = rooms.get(guest).map(|room| room.number()) {
            let (index, base, mut free) = self.free_from(first);
            if base + 63 > k {
                free &= k.checked_sub(base).map_or(0, |last| FULL >> (63 - last));
                if free == 0 {
                    return Err(no_room(guest, first, k));
                }
            }
            if free == FULL && fill_floor(&mut rooms[guest..], first, base) {
                guest += 64;
                self.take(index, FULL);
                continue;
            }
            // Guests who want the same room, or the next one, are served from this floor without another search.
            let mut left = free;
            loop {
                let given = base + u64::from(left.trailing_zeros());
                rooms[guest] = R::new(given);
                guest += 1;
                left &= left - 1;
                if !rooms
                    .get(guest)
                    .is_some_and(|wanted| wanted.number() == first || wanted.number() == given + 1)
                    || left == 0
                {
                    break;
                }
            }
            self.take(index, free ^ left);
        }
        Ok(())
    }

    /// The first floor with a free room from `wanted` up: its index, its first room, and those free rooms.
    #[inline(always)]
    fn free_from(&mut self, wanted: u64) -> (usize, u64, u64) {
        let number = wanted / 64;
        let (mut lowest, mut index) = (self.passed.0.start, self.passed.1);
        if !self.passed.0.contains(&number) {
            index = self.find(number);
            let free = !self.floors[index].taken & FULL << (wanted % 64);
            if free != 0 {
                return (index, number * 64, free);
            }
            (lowest, index) = (number + 1, self.find(number + 1));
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
    fn take(&mut self, index: usize, taken: u64) {
        self.floors[index].taken |= taken;
        if self.floors[index].taken == FULL {
            self.floors[index].above = self.find(self.floors[index].number + 1) as u32;
        }
    }

    /// The index of a floor, which is added if it is new.
    #[inline(always)]
    fn find(&mut self, number: u64) -> usize {
        if let Some(directory) = &mut self.directory {
            return directory.find(number, &mut self.floors);
        }
        let index = (number - self.ground) as usize;
        self.floors[index].number = number;
        index
    }
}

//! A shortcut for valid strings written as the judge writes them. It never refuses one: whatever it cannot
//! vouch for goes to [`Tuple::new`], which takes every spelling and explains every fault.

use super::input::{MAX_CHARACTERS, MAX_ELEMENTS, Tuple, read_member};
use crate::error::Result;

/// The tuple whose prefixes `s` lists as sets, in any order.
///
/// ```
/// assert_eq!(stepstones::solve_tuple("{{1,2,3},{2,1},{1,2,4,3},{2}}"), Ok(vec![2, 1, 3, 4]));
/// ```
///
/// # Errors
/// Unless `s` lists each prefix of a tuple of 1 to 2,000 distinct `u32`s once, in at most 20,000,000 bytes.
pub fn solve_tuple(s: &str) -> Result<Vec<u32>> {
    solve_compact(s.as_bytes()).map_or_else(|| Ok(Tuple::new(s)?.elements), Ok)
}

/// The tuple, if `s` is valid, has no spaces, and no member has more than seven digits.
pub fn solve_compact(s: &[u8]) -> Option<Vec<u32>> {
    let mut sets = find_sets(s)?;
    // A set that holds another is also longer as text.
    sets.sort_unstable_by_key(|&(start, end)| end - start);
    let mut seen = Box::new(SeenMembers { slots: [0; SLOTS], strays: [0; STRAYS], stray_count: 0 });
    let mut elements = Vec::with_capacity(sets.len());
    for (size, &(start, end)) in (1..).zip(&sets) {
        if visit_members(&s[start..], end - start, size as u64 & 1, &mut seen)? != size {
            return None;
        }
        for stray in 0..std::mem::take(&mut seen.stray_count) {
            seen.settle(seen.strays[stray], &mut elements)?;
        }
        // `size` distinct members, of only `size` met so far: the set holds the one before it.
        if elements.len() != size {
            return None;
        }
    }
    Some(elements)
}

/// How many five-digit members a block of 64 bytes is sure to hold. A loop of fixed length unrolls.
const BATCH: u32 = 10;

/// Visits the members in the first `length` bytes of `s`, and counts them.
#[inline(never)]
fn visit_members(s: &[u8], length: usize, parity: u64, seen: &mut SeenMembers) -> Option<usize> {
    let (mut from, mut members) = (0, 0);
    while from <= length {
        // 64 bytes to search, and 8 more so that any member among them loads as one word.
        let spare;
        let block = match s[from..].first_chunk::<72>() {
            Some(block) => block,
            None => {
                spare = padded(s, from);
                &spare
            }
        };
        let mut stops = positions(block, 0, b',');
        if let Some(brace) = 1_u64.checked_shl((length - from) as u32) {
            stops = stops & (brace - 1) | brace;
        }
        if !are_short(stops) {
            return None;
        }
        let batch = stops.count_ones().min(BATCH);
        let mut at = 0_u32;
        let mut visit_next = || {
            let stop = stops.trailing_zeros();
            let bytes = u64::from_le_bytes(padded(block, at as usize % 64));
            // Against commas, no byte of a member is zero, so no two spellings are equal.
            seen.visit((bytes ^ COMMAS).wrapping_shl(at.wrapping_sub(stop) << 3), parity);
            (at, stops) = (stop + 1, stops & stops.wrapping_sub(1));
        };
        if batch == BATCH {
            (0..BATCH).for_each(|_| visit_next());
        } else {
            (0..batch).for_each(|_| visit_next());
        }
        (from, members) = (from + at as usize, members + batch as usize);
    }
    Some(members)
}

/// Whether a block has a member, and each of its members has 1 to 7 bytes. `stops` marks where they end.
#[inline(always)]
fn are_short(stops: u64) -> bool {
    let starts = stops << 1 | 1;
    let mut near_start = starts;
    for reach in [1, 2, 4] {
        near_start |= near_start << reach;
    }
    stops != 0 && stops & (starts | !near_start) == 0
}

/// Where the inside of each set starts and ends.
fn find_sets(s: &[u8]) -> Option<Vec<(usize, usize)>> {
    if !s.starts_with(b"{{") || s.len() > MAX_CHARACTERS {
        return None;
    }
    let (mut sets, mut start) = (Vec::new(), 2);
    while sets.len() < MAX_ELEMENTS {
        let end = (start..s.len()).step_by(64).find_map(|block| {
            let braces = positions(s, block, b'}');
            (braces != 0).then(|| block + braces.trailing_zeros() as usize)
        })?;
        sets.push((start, end));
        match s[end..] {
            [b'}', b'}'] => return Some(sets),
            [b'}', b',', b'{', ..] => start = end + 3,
            _ => break,
        }
    }
    None
}

const COMMAS: u64 = u64::from_le_bytes([b','; 8]);

/// `N` bytes from `from`, with zeros past the end.
#[inline(always)]
fn padded<const N: usize>(s: &[u8], from: usize) -> [u8; N] {
    #[cold]
    fn tail<const N: usize>(rest: &[u8]) -> [u8; N] {
        let mut bytes = [0; N];
        bytes[..rest.len()].copy_from_slice(rest);
        bytes
    }
    match s.get(from..from + N).and_then(<[u8]>::as_array) {
        Some(&bytes) => bytes,
        None => tail(&s[from..]),
    }
}

/// One bit for each of the 64 bytes from `from` that equals `byte`.
#[inline(always)]
fn positions(s: &[u8], from: usize, byte: u8) -> u64 {
    let block: [u8; 64] = padded(s, from);
    let lanes = block.as_chunks::<16>().0.iter().rev();
    lanes.fold(0, |bits, lanes| bits << 16 | u64::from(equal_lanes(lanes, byte)))
}

#[inline(always)]
fn equal_lanes(lanes: &[u8; 16], byte: u8) -> u16 {
    cfg_select! {
        all(target_arch = "wasm32", target_feature = "simd128") => {
            use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2};
            let lanes = u128::from_le_bytes(*lanes);
            u8x16_bitmask(u8x16_eq(u64x2(lanes as u64, (lanes >> 64) as u64), u8x16_splat(byte)))
        }
        _ => (0..16).fold(0, |bits, lane| bits | u16::from(lanes[lane] == byte) << lane),
    }
}

const SLOTS: usize = (8 * MAX_ELEMENTS).next_power_of_two();
const STRAYS: usize = MAX_ELEMENTS.next_power_of_two();
/// Giving up on a crowded slot keeps the time linear, whatever the members are.
const MAX_PROBES: usize = 16;

/// A hash table of the members met so far, by spelling, so that each is read as a number only once.
///
/// An entry is a spelling in the top bytes and, in the lowest bit, the parity of the size of the last set that
/// held it. Each set holds all earlier members, so a member that has the current parity is a repeat.
struct SeenMembers {
    /// 0 if vacant.
    slots: [u64; SLOTS],
    /// The current set's members that were not in their home slots. A call for each would make V8 keep the
    /// hot loop's values on the stack.
    strays: [u64; STRAYS],
    stray_count: usize,
}

#[inline(always)]
fn home(spelling: u64) -> usize {
    (spelling.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize
}

impl SeenMembers {
    #[inline(always)]
    fn visit(&mut self, spelling: u64, parity: u64) {
        let (slot, entry) = (&mut self.slots[home(spelling)], spelling | parity);
        if *slot == entry ^ 1 {
            *slot = entry;
        } else {
            std::hint::cold_path();
            self.strays[self.stray_count % STRAYS] = entry;
            self.stray_count += 1;
        }
    }

    /// Adds a new member to `elements`. Fails if the current set has held it already, or if it is not a number.
    fn settle(&mut self, entry: u64, elements: &mut Vec<u32>) -> Option<()> {
        let spelling = entry & !1;
        let mut indices = (0..MAX_PROBES).map(|probe| (home(spelling) + probe) % SLOTS);
        let index = indices.find(|&index| [0, spelling].contains(&(self.slots[index] & !1)))?;
        let before = std::mem::replace(&mut self.slots[index], entry);
        if before == 0 {
            let padded = (spelling ^ COMMAS).to_le_bytes();
            elements.push(read_member(&padded[spelling.trailing_zeros() as usize / 8..])?);
        }
        (before != entry).then_some(())
    }
}

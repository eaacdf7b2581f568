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

/// The tuple, if `s` is valid, has no spaces, and no member has more than eight digits.
pub(crate) fn solve_compact(s: &[u8]) -> Option<Vec<u32>> {
    let mut sets = find_sets(s)?;
    // A set that holds another is also longer as text.
    sets.sort_unstable_by_key(|&(start, end)| end - start);
    let mut seen = Seen::new(sets.len());
    for (size, &(start, end)) in (1..).zip(&sets) {
        let (mut from, mut members) = (start, 0);
        for block in (start..end + 1).step_by(64) {
            let mut stops = positions(s, block, b',');
            if let Some(brace) = 1_u64.checked_shl((end - block) as u32) {
                stops = stops & (brace - 1) | brace;
            }
            members += stops.count_ones();
            while stops != 0 {
                let to = block + stops.trailing_zeros() as usize;
                seen.visit(spelling(s, from, to)?, size)?;
                from = to + 1;
                stops &= stops - 1;
            }
        }
        // `size` distinct members, of only `size` met so far: the set holds the one before it.
        if members != size || seen.elements.len() != size as usize {
            return None;
        }
    }
    Some(seen.elements)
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

/// A member's 1 to 8 bytes as one number, padded with commas so that no two spellings are equal.
#[inline(always)]
fn spelling(s: &[u8], from: usize, to: usize) -> Option<u64> {
    let spare = 8_usize.checked_sub(to - from).filter(|&spare| spare < 8)?;
    Some((u64::from_le_bytes(padded(s, from)) ^ COMMAS) << (8 * spare))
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

/// The members met so far, by spelling, so that each is read as a number only once.
struct Seen {
    /// A spelling (0 if vacant), and the size of the last set that held it.
    slots: Vec<(u64, u32)>,
    elements: Vec<u32>,
}

impl Seen {
    /// Giving up on a crowded slot keeps the time linear, whatever the members are.
    const MAX_PROBES: usize = 8;

    fn new(elements: usize) -> Self {
        Self { slots: vec![(0, 0); (32 * elements).next_power_of_two()], elements: Vec::new() }
    }

    /// Fails if the set of this size has held the member already, or if it is not a number.
    #[inline(always)]
    fn visit(&mut self, spelling: u64, size: u32) -> Option<()> {
        let hash = ((spelling ^ spelling >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize;
        let mask = self.slots.len() - 1;
        match &mut self.slots[hash & mask] {
            (known, last) if *known == spelling && *last != size => *last = size,
            _ => self.probe(hash, spelling, size)?,
        }
        Some(())
    }

    #[cold]
    fn probe(&mut self, hash: usize, spelling: u64, size: u32) -> Option<()> {
        let mask = self.slots.len() - 1;
        let mut indices = (hash..hash + Self::MAX_PROBES).map(|index| index & mask);
        let index = indices.find(|&index| [0, spelling].contains(&self.slots[index].0))?;
        let (known, last) = std::mem::replace(&mut self.slots[index], (spelling, size));
        if known == 0 {
            let padded = (spelling ^ COMMAS).to_le_bytes();
            self.elements.push(read_member(&padded[spelling.trailing_zeros() as usize / 8..])?);
        }
        (last != size).then_some(())
    }
}

//! The answer is the smallest, over all windows of `k` stones, of the window's largest stone.

use super::input::check_sizes;
use crate::error::Result;

/// Up to this `k`, scanning every window in SIMD lanes beats searching for the best one.
const NARROW: usize = 16;
/// How many windows are scanned together; their stones stay in the first-level cache.
const BLOCK: usize = 1024;

/// How many friends cross `stones` when the longest jump is `k` places. Takes linear time and no memory.
///
/// ```
/// assert_eq!(stepstones::solve_stones(&[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3), Ok(3));
/// ```
///
/// # Errors
/// With no stones or more than 2,000,000, or a `k` outside 1 to their number.
pub fn solve_stones(stones: &[u32], k: usize) -> Result<u32> {
    check_sizes(stones.len(), k as u64)?;
    Ok(if k <= NARROW { scan(stones, k) } else { search(stones, k) })
}

fn scan(stones: &[u32], k: usize) -> u32 {
    let mut best = u32::MAX;
    let mut buffer = [0; BLOCK];
    for (block, firsts) in stones[..=stones.len() - k].chunks(BLOCK).enumerate() {
        let tops = &mut buffer[..firsts.len()];
        tops.copy_from_slice(firsts);
        for shift in 1..k {
            for (top, &stone) in tops.iter_mut().zip(&stones[block * BLOCK + shift..]) {
                *top = stone.max(*top);
            }
        }
        best = tops.iter().fold(best, |best, &top| best.min(top));
    }
    best
}

/// Every window holds one of each `k`th stone, so grow the best window around each of those.
///
/// A window that still needs `2 * step` stones takes at least `step` from one side, and it loses nothing by
/// taking them from the side whose largest is smaller. That halves the need, so it reads about `2 * k` stones.
pub(super) fn search(stones: &[u32], k: usize) -> u32 {
    let mut best = u32::MAX;
    let mut anchor = k - 1;
    while anchor < stones.len() {
        let (mut start, mut end, mut top) = (anchor, anchor + 1, stones[anchor]);
        while end - start < k && top < best {
            let step = (k - (end - start)).div_ceil(2);
            let left = largest(&stones[start - step..start]);
            let right = stones.get(end..end + step).map_or(u32::MAX, largest);
            if left <= right {
                start -= step;
            } else {
                end += step;
            }
            top = top.max(left.min(right));
        }
        best = best.min(top);
        anchor += k;
    }
    best
}

fn largest(stones: &[u32]) -> u32 {
    stones.iter().fold(0, |top, &stone| top.max(stone))
}

use super::input::Stones;

/// How many friends cross: the smallest, over all windows of `k` stones, of the window's largest stone.
pub fn solve(input: &Stones) -> u32 {
    let Stones { stones, k } = input;
    let mut suffix = stones.clone();
    for block in suffix.chunks_mut(*k) {
        for index in (1..block.len()).rev() {
            block[index - 1] = block[index - 1].max(block[index]);
        }
    }
    let (mut prefix, mut best) = (0, u32::MAX);
    for (end, &stone) in stones.iter().enumerate() {
        prefix = if end % k == 0 { stone } else { prefix.max(stone) };
        if end + 1 >= *k {
            best = best.min(prefix.max(suffix[end + 1 - k]));
        }
    }
    best
}

//! The size is the number of stones.

use super::input::{MAX_STONES, OFFICIAL_HEIGHT, OFFICIAL_STONES};
use crate::{
    contract::Generator,
    random::Random,
    text::Text,
    value::{Arg, Args},
};

pub const GENERATORS: &[Generator] = &[
    generator(
        "falling",
        Text("Falling stones, wide window", "내림차순 디딤돌, 큰 k"),
        |size, random| {
            let mut stones = rising(size, random);
            stones.reverse();
            river(stones, size / 2)
        },
    ),
    generator(
        "random",
        Text("Random stones, narrow window", "무작위 디딤돌, 작은 k"),
        |size, random| river(random.list(size, 1, tallest(size)), size.min(3)),
    ),
    generator("wide", Text("Random stones, wide window", "무작위 디딤돌, 큰 k"), |size, random| {
        river(random.list(size, 1, tallest(size)), size / 2)
    }),
    generator(
        "rising",
        Text("Rising stones, wide window", "오름차순 디딤돌, 큰 k"),
        |size, random| river(rising(size, random), size / 2),
    ),
];

const fn generator(id: &'static str, name: Text, make: fn(usize, &mut Random) -> Vec<Arg>) -> Generator {
    Generator { id, name, official_size: OFFICIAL_STONES, max_size: MAX_STONES, make }
}

pub fn river(stones: Vec<u64>, k: usize) -> Vec<Arg> {
    (stones, k.max(1)).into_args()
}

/// Small rivers get small numbers, which are easier to follow.
fn tallest(size: usize) -> u64 {
    let size = size as u64;
    (size * (size / 200).max(1)).clamp(9, OFFICIAL_HEIGHT)
}

fn rising(size: usize, random: &mut Random) -> Vec<u64> {
    let gap = tallest(size) / size as u64;
    (0..size as u64).map(|index| index * gap + random.between(1, gap)).collect()
}

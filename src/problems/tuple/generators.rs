//! The size is the number of elements.

use super::input::{MAX_ELEMENTS, OFFICIAL_ELEMENTS, OFFICIAL_VALUE, write_sets};
use crate::{contract::Generator, random::Random, text::Text, value::Arg};

pub const GENERATORS: &[Generator] = &[Generator {
    id: "shuffled",
    name: Text("A shuffled tuple", "무작위로 섞은 튜플"),
    official_size: OFFICIAL_ELEMENTS,
    max_size: MAX_ELEMENTS,
    make: |size, random| {
        // One element from each band keeps them distinct, and short while the tuple is.
        let band = if size <= 20 { 4 } else { u64::from(OFFICIAL_VALUE) / size as u64 };
        let mut elements: Vec<u32> =
            (0..size as u64).map(|index| (index * band + random.between(1, band)) as u32).collect();
        random.shuffle(&mut elements);
        vec![Arg::String(shuffled_string(&elements, random))]
    },
}];

/// The string of a tuple, with the sets and their members in random order.
pub fn shuffled_string(elements: &[u32], random: &mut Random) -> String {
    let mut sets: Vec<Vec<u32>> = (1..=elements.len()).map(|size| elements[..size].to_vec()).collect();
    for set in &mut sets {
        random.shuffle(set);
    }
    random.shuffle(&mut sets);
    write_sets(&mut sets.iter().map(Vec::as_slice))
}

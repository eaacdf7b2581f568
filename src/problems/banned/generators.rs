//! The size is the number of ids.

use super::input::{MAX_WORDS, OFFICIAL_IDS};
use crate::{contract::Generator, random::Random, text::Text, value::Args};

pub const GENERATORS: &[Generator] = &[
    Generator {
        id: "all",
        name: Text("Every id matches every pattern", "모든 아이디가 모든 패턴에 일치"),
        official_size: OFFICIAL_IDS,
        max_size: MAX_WORDS,
        make: |size, random| (ids(size, random), vec!["*".repeat(5); size]).into_args(),
    },
    Generator {
        id: "random",
        name: Text("Random ids and patterns", "무작위 아이디와 패턴"),
        official_size: OFFICIAL_IDS,
        max_size: MAX_WORDS,
        make: |size, random| {
            let ids = ids(size, random);
            let patterns: Vec<String> =
                ids[..size.div_ceil(2)].iter().map(|id| starred(id, random)).collect();
            (ids, patterns).into_args()
        },
    },
];

/// Distinct ids with two choices for each letter, so that a pattern often fits several.
fn ids(count: usize, random: &mut Random) -> Vec<String> {
    let mut choices: Vec<u64> = (0..32).collect();
    random.shuffle(&mut choices);
    let spell = |bits: &u64| {
        (0..5).map(|at| char::from([b"maple", b"robin"][(bits >> at & 1) as usize][at])).collect()
    };
    choices[..count].iter().map(spell).collect()
}

fn starred(id: &str, random: &mut Random) -> String {
    let sure = random.index(id.len());
    id.chars()
        .enumerate()
        .map(|(at, letter)| if at == sure || random.index(5) < 3 { '*' } else { letter })
        .collect()
}

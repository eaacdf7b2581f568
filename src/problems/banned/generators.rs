//! The size is the number of ids.

use super::input::MAX_WORDS;
use crate::{contract::Generator, random::Random, text::Text, value::Arg};

pub const GENERATORS: &[Generator] = &[
    Generator {
        id: "all",
        name: Text("Every id matches every pattern", "모든 아이디가 모든 패턴에 일치"),
        official_size: 8,
        max_size: MAX_WORDS,
        make: |size, random| vec![Arg::Words(ids(size, random)), Arg::Words(vec!["*****".into(); size])],
    },
    Generator {
        id: "random",
        name: Text("Random ids and patterns", "무작위 아이디와 패턴"),
        official_size: 8,
        max_size: MAX_WORDS,
        make: |size, random| {
            let ids = ids(size, random);
            let patterns = ids[..size.div_ceil(2)].iter().map(|id| starred(id, random)).collect();
            vec![Arg::Words(ids), Arg::Words(patterns)]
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

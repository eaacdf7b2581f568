//! Inputs that the generators do not make. A problem with none here is tested on its generators alone.

use crate::{
    Arg, Problem,
    problems::tuple::generators::shuffled_string,
    random::Random,
    value::{Args, Data},
};

fn words(random: &mut Random, most: usize, letters: &[char]) -> Vec<String> {
    let count = 1 + random.index(most);
    let word = |_| (0..2 + random.index(6) / 5).map(|_| letters[random.index(letters.len())]).collect();
    (0..count).map(word).collect()
}

/// An input of a kind that the problem's generators never make: with gaps, zeros, Hangul or no solution.
pub fn unusual(problem: &Problem, size: usize, random: &mut Random) -> Option<Vec<Arg>> {
    Some(match problem.id {
        "crane" => {
            let side = 1 + random.index(6);
            let board: Vec<_> = (0..side).map(|_| random.list(side, 0, 2)).collect();
            (board, random.list(2 * size, 1, side as u64)).into_args()
        }
        "tuple" => {
            let mut elements: Vec<u32> = (1..=20).map(|element| element * element * element).collect();
            random.shuffle(&mut elements);
            vec![Arg::String(shuffled_string(&elements[..size], random))]
        }
        "banned" => {
            let mut ids = words(random, 8, &['a', 'b', '무']);
            ids.sort();
            ids.dedup();
            (ids, words(random, 4, &['*', '*', '*', 'a', '무'])).into_args()
        }
        "hotel" => {
            let highest = random.between(1, 20);
            (highest + size as u64, random.list(size, 1, highest)).into_args()
        }
        "stones" => {
            let lowest = random.between(0, 2);
            (random.list(size, lowest, 6), random.between(1, size as u64)).into_args()
        }
        _ => return None,
    })
}

/// Inputs that strain a picture: the fewest and the most items, and the longest numbers and words.
pub fn awkward(problem: &Problem) -> Vec<Vec<Arg>> {
    let random = &mut Random::new(1);
    let words =
        |count: usize, word: &dyn Fn(usize) -> String| (0..count).map(word).collect::<Vec<_>>().into_arg();
    match problem.id {
        "crane" => [(1, 1), (8, 2), (9, 100), (32, 3), (100, 2), (3, u32::MAX.into())]
            .map(|(side, most)| {
                let board: Vec<_> = (0..side).map(|_| random.list(side, most / 2, most)).collect();
                (board, random.list(60, 1, side as u64)).into_args()
            })
            .into(),
        "tuple" => [1, 7, 9, 120]
            .map(|size| {
                let elements: Vec<u32> =
                    (0..size).map(|at| if size < 9 { u32::MAX - at } else { at + 1 }).collect();
                vec![Arg::String(shuffled_string(&elements, random))]
            })
            .into(),
        "banned" => vec![
            vec![words(16, &|at| format!("{at:무>32}")), words(2, &|_| "*".repeat(32))],
            vec![words(16, &|at| format!("id{at:02}")), words(16, &|at| format!("**{at:02}"))],
            vec![words(8, &|at| format!("wwwwwww{at}")), words(5, &|at| "*".repeat(8 - at / 4))],
            vec![words(1, &|_| "a".into()), words(3, &|_| "*".into())],
        ],
        _ => Vec::new(),
    }
}

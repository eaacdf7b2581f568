//! Seeded inputs, small enough for a brute force and crowded enough to reach every branch.

use stepstones::{
    Arg, Input, PROBLEMS, Problem, problems::tuple::generators::shuffled_string, random::Random, read::read,
    timeline::Approach,
};

pub fn approaches() -> impl Iterator<Item = (&'static Problem, &'static Approach)> {
    PROBLEMS.iter().flat_map(|&problem| problem.approaches.iter().map(move |&approach| (problem, approach)))
}

pub fn example(problem: &str) -> Input {
    let problem = Problem::find(problem).unwrap();
    read(problem, problem.examples[0]).unwrap().remove(0).input
}

fn words(random: &mut Random, most: usize, letters: &[char]) -> Vec<String> {
    let count = 1 + random.index(most);
    let word = |_| (0..2 + random.index(6) / 5).map(|_| letters[random.index(letters.len())]).collect();
    (0..count).map(word).collect()
}

pub fn small(problem: &'static Problem, seed: u64) -> Input {
    let random = &mut Random::new(seed);
    let size = 1 + random.index(12);
    let args = match problem.id {
        "crane" => {
            let side = 1 + random.index(6);
            let board = (0..side).map(|_| random.list(side, 0, 2)).collect();
            vec![Arg::Grid(board), Arg::Numbers(random.list(2 * size, 1, side as u64))]
        }
        "tuple" => {
            let mut elements: Vec<u32> = (1..=20).map(|element| element * element * element).collect();
            random.shuffle(&mut elements);
            vec![Arg::Sets(shuffled_string(&elements[..size], random))]
        }
        "banned" => {
            let mut ids = words(random, 8, &['a', 'b', '무']);
            ids.sort();
            ids.dedup();
            vec![Arg::Words(ids), Arg::Words(words(random, 4, &['*', '*', '*', 'a', '무']))]
        }
        "hotel" => {
            let highest = random.between(1, 20);
            vec![Arg::Number(highest + size as u64), Arg::Numbers(random.list(size, 1, highest))]
        }
        _ => {
            let lowest = random.between(0, 2);
            vec![Arg::Numbers(random.list(size, lowest, 6)), Arg::Number(random.between(1, size as u64))]
        }
    };
    problem.input(args).unwrap()
}

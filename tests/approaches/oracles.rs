//! All that these tests know of any one problem. A new problem needs only its line in `brute_force`.

use stepstones::{Arg, Input, Problem, problems::tuple::generators::shuffled_string, random::Random};

#[path = "../solvers/brute.rs"]
mod brute;

pub fn brute_force(input: &Input) -> Arg {
    match (input.problem.id, &input.case.args()[..]) {
        ("crane", [Arg::Grid(board), Arg::Numbers(moves)]) => Arg::Number(brute::crane(board, moves)),
        ("tuple", [Arg::Sets(s)]) => Arg::Numbers(brute::tuple(s).unwrap()),
        ("banned", [Arg::Words(ids), Arg::Words(patterns)]) => Arg::Number(brute::banned(ids, patterns)),
        ("hotel", [Arg::Number(k), Arg::Numbers(wanted)]) => Arg::Numbers(brute::hotel(*k, wanted).unwrap()),
        ("stones", [Arg::Numbers(stones), Arg::Number(k)]) => Arg::Number(brute::stones(stones, *k)),
        (id, _) => panic!("{id} has no brute force yet"),
    }
}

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
        "stones" => {
            let lowest = random.between(0, 2);
            vec![Arg::Numbers(random.list(size, lowest, 6)), Arg::Number(random.between(1, size as u64))]
        }
        _ => return None,
    })
}

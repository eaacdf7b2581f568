//! The tuned solvers, by both of their ways in: the `solve_…` functions and a checked `Input`.

mod brute;
mod properties;
mod recipes;

use serde_json::{Value, from_value};
use stepstones::{Arg, Problem, Result, input::Kind, *};

/// The answer or the error, on which both ways must agree.
fn solve(problem: &str, args: &[Arg]) -> Result<Arg> {
    let count = |count: u32| Arg::Number(count.into());
    let checked = Problem::find(problem).unwrap().input(args.to_vec()).map(|input| input.case.solve());
    let direct = match (problem, args) {
        ("crane", [Arg::Grid(board), Arg::Numbers(moves)]) => solve_crane(board, moves).map(count),
        ("tuple", [Arg::Sets(s)]) => solve_tuple(s).map(|elements| Arg::numbers(&elements)),
        ("banned", [Arg::Words(ids), Arg::Words(patterns)]) => solve_banned(ids, patterns).map(count),
        ("hotel", [Arg::Number(k), Arg::Numbers(wanted)]) => solve_hotel(*k, wanted).map(Arg::Numbers),
        ("stones", [Arg::Numbers(stones), Arg::Number(k)]) => {
            let stones: Vec<u32> = stones.iter().map(|&stone| stone.try_into().unwrap()).collect();
            solve_stones(&stones, *k as usize).map(count)
        }
        // A problem with no tuned way in of its own.
        _ => return checked,
    };
    assert_eq!(direct, checked, "{args:?}");
    direct
}

fn arg(kind: Kind, value: &Value) -> Arg {
    let value = value.clone();
    match kind {
        Kind::Number => from_value(value).map(Arg::Number),
        Kind::Numbers => from_value(value).map(Arg::Numbers),
        Kind::Grid => from_value(value).map(Arg::Grid),
        Kind::Sets => from_value(value).map(Arg::Sets),
        Kind::Words => from_value(value).map(Arg::Words),
    }
    .unwrap()
}

#[test]
fn official_examples_and_common_mistakes() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("answers.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let problem = Problem::find(case["problem"].as_str().unwrap()).unwrap();
        let args: Vec<Arg> =
            problem.params.iter().map(|param| arg(param.kind, &case["input"][param.name])).collect();
        assert_eq!(solve(problem.id, &args), Ok(arg(problem.answer, &case["answer"])), "{case}");
    }
}

#[test]
fn every_solver_agrees_with_its_brute_force_on_the_examples() {
    for problem in PROBLEMS {
        for text in problem.examples {
            let input = read::read(problem, text).unwrap().remove(0).input;
            assert_eq!(solve(problem.id, &input.case.args()), Ok(brute::answer(&input)), "{text}");
        }
    }
}

// A quadratic solver would need about 10^12 steps for each of the next two, and never finish.
#[test]
fn the_largest_hotels_finish_whatever_the_spacing() {
    const GUESTS: u64 = 2_000_000;
    let k = (1 << 53) - 1;
    for spacing in [1, 64, 1 << 16, 1 << 32, 64 * 14_930_352] {
        let wanted: Vec<u64> = (1..=GUESTS).map(|guest| guest * spacing).collect();
        assert!(solve_hotel(k, &wanted).unwrap() == wanted, "{spacing}");
    }
    // Far apart, and each room asked for twice.
    let wanted: Vec<u64> = (0..GUESTS).map(|guest| (1 + guest % (GUESTS / 2)) << 32).collect();
    let given = (0..GUESTS).map(|guest| wanted[guest as usize] + guest / (GUESTS / 2));
    assert!(solve_hotel(k, &wanted).unwrap().into_iter().eq(given));
    // Two crowds, far apart.
    let wanted: Vec<u64> = (0..GUESTS).map(|guest| 1 + ((guest % 2) << 40)).collect();
    let given = (0..GUESTS).map(|guest| wanted[guest as usize] + guest / 2);
    assert!(solve_hotel(k, &wanted).unwrap().into_iter().eq(given));
    // A full corridor, walked from its far end back.
    let wanted: Vec<u64> = (1..=GUESTS / 2).chain((1..=GUESTS / 2).rev()).collect();
    assert!(solve_hotel(k, &wanted).unwrap().into_iter().eq(1..=GUESTS));
}

#[test]
fn the_largest_rivers_finish_whatever_the_slope() {
    let rising: Vec<u32> = (1..=2_000_000).collect();
    let falling: Vec<u32> = rising.iter().rev().copied().collect();
    for k in [1, 16, 17, 777, 1_000_000, 2_000_000] {
        assert_eq!(solve_stones(&rising, k), Ok(k as u32));
        assert_eq!(solve_stones(&falling, k), Ok(k as u32));
        assert_eq!(solve_stones(&[u32::MAX].repeat(2_000_000), k), Ok(u32::MAX));
    }
}

#[test]
fn sixteen_ids_give_the_binomial_coefficients() {
    let ids: Vec<String> = (10..26).map(|id| id.to_string()).collect();
    for (patterns, sets) in [(1, 16), (2, 120), (8, 12_870), (15, 16), (16, 1)] {
        assert_eq!(solve_banned(&ids, &vec!["**"; patterns]), Ok(sets));
    }
}

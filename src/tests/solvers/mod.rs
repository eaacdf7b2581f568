//! The tuned solvers, by both of their ways in: the `solve_…` functions and a checked `Input`.

mod properties;
mod recipes;

use serde_json::Value;

use super::brute;
use crate::{
    problems::PROBLEMS,
    value::{Args, Data},
    *,
};

/// Holds each way in to an answer from elsewhere. None stands for a refusal.
fn assert_solves(problem: &str, args: Vec<Arg>, expected: Option<Arg>) {
    for answer in both_ways(problem, &args) {
        assert_eq!(answer.ok(), expected, "{args:?}");
    }
}

fn both_ways(problem: &str, args: &[Arg]) -> [Result<Arg>; 2] {
    fn with<A: Args, R: Data>(args: &[Arg], solve: fn(A) -> Result<R>) -> Result<Arg> {
        solve(A::from_args(args.to_vec()).unwrap()).map(Data::into_arg)
    }
    let direct = match problem {
        "crane" => with(args, |(board, moves): (Vec<Vec<_>>, Vec<_>)| solve_crane(&board, &moves)),
        "tuple" => with(args, |(s,): (String,)| solve_tuple(&s)),
        "banned" => with(args, |(ids, patterns): (Vec<String>, Vec<String>)| solve_banned(&ids, &patterns)),
        "hotel" => with(args, |(k, wanted): (_, Vec<_>)| solve_hotel(k, &wanted)),
        "stones" => with(args, |(stones, k): (Vec<_>, _)| solve_stones(&stones, k)),
        id => panic!("{id} has no solve function yet"),
    };
    [direct, Problem::find(problem).unwrap().input(args.to_vec()).map(|input| input.case.solve())]
}

fn arg(value: &Value) -> Arg {
    match value {
        Value::String(text) => Arg::String(text.clone()),
        Value::Array(items) => Arg::list(items.iter().map(arg).collect()),
        number => Arg::Number(number.as_i64().unwrap()),
    }
}

#[test]
fn official_examples_and_common_mistakes() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/solvers/answers.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let problem = Problem::find(case["problem"].as_str().unwrap()).unwrap();
        let args = problem.params.iter().map(|param| arg(&case["input"][param.name])).collect();
        assert_solves(problem.id, args, Some(arg(&case["answer"])));
    }
}

#[test]
fn every_solver_agrees_with_its_brute_force_on_the_examples() {
    for problem in PROBLEMS {
        for text in problem.examples {
            let input = read::read(problem, text).unwrap().remove(0).input;
            assert_solves(problem.id, input.case.args(), Some(brute::answer(&input)));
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

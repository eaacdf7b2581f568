//! The approaches, and inputs to run them on. All follow from the list of problems.

use crate::{Arg, Input, Problem, contract::Approach, problems::PROBLEMS, random::Random, read::read};

use super::odd_inputs::{awkward, unusual};

pub fn approaches() -> impl Iterator<Item = (&'static Problem, &'static Approach)> {
    PROBLEMS.iter().flat_map(|&problem| problem.approaches.iter().map(move |&approach| (problem, approach)))
}

pub fn examples(problem: &'static Problem) -> impl Iterator<Item = Input> {
    problem.examples.iter().map(move |text| read(problem, text).unwrap().remove(0).input)
}

pub fn example(problem: &str) -> Input {
    examples(Problem::find(problem).unwrap()).next().unwrap()
}

/// Every input that the problem takes whose lists each have no item or one.
pub fn smallest(problem: &'static Problem) -> Vec<Input> {
    let least = |like: &Arg, count: usize| match like {
        Arg::Number(_) => Arg::Number(count as i64),
        Arg::Numbers(_) => Arg::Numbers(vec![1; count]),
        Arg::List(rows) if matches!(rows[0], Arg::Numbers(_)) => {
            Arg::list(vec![Arg::Numbers(vec![1]); count])
        }
        Arg::List(_) => Arg::list(vec![Arg::String("a".into()); count]),
        Arg::String(_) => Arg::String(["{}", "{{1}}"][count].into()),
        other => other.clone(),
    };
    let example = example(problem.id).case.args();
    let args = |bits: usize| example.iter().zip(0..).map(|(like, at)| least(like, bits >> at & 1)).collect();
    (0..1 << problem.params.len()).filter_map(|bits| problem.input(args(bits)).ok()).collect()
}

/// Small enough for a brute force, and crowded enough to reach every branch. The first seeds give the smallest.
pub fn small(problem: &'static Problem, seed: u64) -> Input {
    if let Some(input) = smallest(problem).into_iter().nth(seed as usize) {
        return input;
    }
    let random = &mut Random::new(seed);
    let size = 1 + random.index(12);
    let input = match unusual(problem, size, random) {
        Some(args) => problem.input(args),
        None => {
            let generator = &problem.generators[random.index(problem.generators.len())];
            problem.generate(generator, size.min(generator.official_size), seed as u32)
        }
    };
    input.unwrap()
}

pub fn straining(problem: &'static Problem) -> impl Iterator<Item = Input> {
    awkward(problem).into_iter().map(|args| problem.input(args).unwrap())
}

/// One input from each generator, of the largest size that the judge could ask.
pub fn contest_sized(problem: &'static Problem) -> impl Iterator<Item = Input> {
    problem
        .generators
        .iter()
        .map(move |generator| problem.generate(generator, generator.official_size, 1).unwrap())
}

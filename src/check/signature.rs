//! What the parameters of `solution` say about the problem that it was written for.

use crate::{contract::Problem, problems::PROBLEMS, value::Param};

/// The problem that `solution(parameters)` was written for, unless that is `problem` or none of ours.
pub fn other_problem(problem: &str, parameters: &str) -> Option<&'static Problem> {
    // A name may have a type before or after it.
    let declares = |(declaration, param): (&str, &Param)| {
        declaration
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .any(|word| word == param.name)
    };
    let declarations = parameters.split(',');
    let takes = |other: &Problem| {
        declarations.clone().count() == other.params.len()
            && declarations.clone().zip(other.params).all(declares)
    };
    PROBLEMS.iter().copied().find(|other| other.id != problem && takes(other))
}

//! Posts hold positions, so each round must go on meaning the same move, set, guest, window or guess.

use crate::{Problem, contract::Position, read::read, timeline::Run};

/// The format is described at its top.
const FROZEN: &str = include_str!("rounds.txt");

/// A run on a recipe, or on an input as people type it.
fn run_of(name: &str, input: &str) -> Run {
    let (problem, approach) = name.split_once('/').unwrap();
    let problem = Problem::find(problem).unwrap();
    let input = problem.from_recipe(input).unwrap_or_else(|_| read(problem, input).unwrap().remove(0).input);
    Run::new(input, problem.approach("approach", approach).unwrap())
}

/// Checks a step against `Event`, or `Event(variable=value,…)`.
fn check_step(run: &Run, frozen: &str, place: &str) {
    let (event, subject) = frozen.trim_end_matches(')').split_once('(').unwrap_or((frozen, ""));
    assert_eq!(run.event(), event, "{place}");
    let variables = run.locals();
    for (name, value) in subject.split(',').filter_map(|pair| pair.split_once('=')) {
        let shown = variables.iter().find(|variable| variable.0 == name).map(|variable| variable.1.as_str());
        assert_eq!(shown, Some(value), "{name} in {place}");
    }
}

#[test]
fn rounds_are_frozen() {
    for block in FROZEN.split("\n\n").filter(|block| !block.starts_with('#')) {
        let mut lines = block.lines();
        let title = lines.next().unwrap();
        let (name, input) = title.split_once(' ').unwrap();
        let mut run = run_of(name, input);
        let size = format!("{} rounds, {} steps", run.position(run.steps()).round, run.steps());
        assert_eq!(Some(size.as_str()), lines.next(), "{title}");
        for line in lines {
            let (round, steps) = line.split_once(": ").unwrap();
            let round = round.parse().unwrap();
            // Step 0 is the first of round 0, and has no event of its own.
            for (offset, frozen) in (u32::from(round == 0)..).zip(steps.split(' ')) {
                let position = Position { round, offset };
                run.seek(run.step_at(position));
                assert_eq!(run.position(run.step()), position, "{title}");
                check_step(&run, frozen, &format!("{title}, at {}", position.text()));
            }
        }
    }
}

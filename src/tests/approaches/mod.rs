//! Every approach: its answers, its recording, its pictures, races and charts.

mod calm;
mod compare;
mod focus;
mod inputs;
mod odd_inputs;
mod pictures;
mod reasons;
mod rounds;
mod tallies;
mod timeline;

use super::brute;
use crate::{
    Arg, Input, Problem,
    contract::{Approach, Language, listing::Listing, recording::STEP_BUDGET},
    read::read,
    timeline::Run,
};
use inputs::{approaches, contest_sized, example, small};
use serde_json::{Value, to_value};

/// Whether a run would need too much memory or too many steps. A problem's fastest approach never may.
fn is_out_of_reach(approach: &Approach, input: &Input) -> bool {
    let is_out = approach.is_blocked(input) || approach.operations(input) > STEP_BUDGET.into();
    let fastest = input.problem.approaches.last().unwrap();
    assert!(!is_out || approach.id != fastest.id, "{} cannot finish", approach.id);
    is_out
}

#[test]
fn every_approach_agrees_with_the_brute_force() {
    for (problem, approach) in approaches() {
        for seed in 0..400 {
            let input = small(problem, seed);
            let run = Run::new(input.clone(), approach);
            assert_eq!(run.answer, Some(brute::answer(&input)), "{}: {}", approach.id, input.text());
            assert_eq!(run.operations, f64::from(run.steps()), "{}: {}", approach.id, input.text());
            assert_eq!(approach.operations(&input), run.operations, "{}: {}", approach.id, input.text());
        }
    }
}

#[test]
fn official_examples_and_common_mistakes() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/solvers/answers.json")).unwrap();
    let mut finished = 0;
    for case in cases {
        let problem = Problem::find(case["problem"].as_str().unwrap()).unwrap();
        let input = read(problem, &case["input"].to_string()).unwrap().remove(0).input;
        for approach in problem.approaches.iter().filter(|approach| !is_out_of_reach(approach, &input)) {
            let answer = Run::new(input.clone(), approach).answer;
            assert_eq!(to_value(answer).unwrap(), case["answer"], "{}: {case}", approach.id);
            finished += 1;
        }
    }
    assert!(finished > 50);
}

#[test]
fn every_event_has_a_line_in_every_listing() {
    for (_, approach) in approaches() {
        for language in Language::ALL {
            let source = approach.listing(language);
            let listing = Listing::new(source);
            for event in &approach.engine.events[1..] {
                let line = listing.line_of(event).map(|line| listing.lines[line].trim());
                assert!(
                    line.is_some_and(|line| !line.is_empty()),
                    "{} in {language:?}: {event}",
                    approach.id
                );
            }
            for (mark, _) in &listing.marks {
                let is_event = approach.engine.events.iter().any(|event| event.eq_ignore_ascii_case(mark));
                assert!(is_event, "{} in {language:?}: {mark}", approach.id);
            }
            assert!(!listing.lines.concat().contains(" @"), "{} in {language:?}", approach.id);
        }
    }
}

#[test]
fn the_efficient_approaches_finish_at_the_largest_official_size() {
    for (problem, approach) in approaches() {
        for input in contest_sized(problem).filter(|input| !is_out_of_reach(approach, input)) {
            let mut run = Run::new(input.clone(), approach);
            assert!(run.answer == Some(input.case.solve()), "{}", approach.id);
            for step in [run.steps(), run.steps() / 3] {
                run.seek(step);
                pictures::check_step(&run, 340.0);
            }
        }
    }
}

#[test]
fn a_run_past_the_budget_says_what_it_would_need() {
    let stones = Problem::find("stones").unwrap();
    let input =
        stones.input(vec![Arg::Numbers((1..=200_000).rev().collect()), Arg::Number(100_000)]).unwrap();
    let mut run = Run::new(input, stones.approach("approach", "windows").unwrap());
    assert_eq!((run.steps(), &run.answer), (16_000_000, &None));
    run.seek(u32::MAX);
    assert_eq!(
        run.caption().en,
        "Stopped at 16,000,000 steps: finishing would take 10,000,300,003 operations. The answer is 100000."
    );
}

#[test]
fn a_scan_of_a_huge_hotel_says_how_much_memory_it_would_need() {
    let hotel = example("hotel").problem;
    let input = hotel.input(vec![Arg::Number(1_000_000_000_000), Arg::Numbers(vec![7, 7])]).unwrap();
    for id in ["map-scan", "array-scan"] {
        let run = Run::new(input.clone(), hotel.approach("approach", id).unwrap());
        let caption = run.caption().en;
        assert_eq!((run.steps(), &run.answer), (0, &None));
        assert!(caption.contains(" TB") && caption.ends_with("The answer is [7, 8]."), "{caption}");
        pictures::check_step(&run, 340.0);
    }
}

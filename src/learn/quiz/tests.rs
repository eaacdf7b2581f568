//! A question works its answer out from the state. Here it is checked against what the run then does.

use super::*;
use crate::{
    contract::Problem,
    problems::PROBLEMS,
    read::read,
    value::{Arg, Data},
};

fn practised() -> impl Iterator<Item = &'static Problem> {
    PROBLEMS
        .iter()
        .copied()
        .filter(|problem| problem.lesson().is_some_and(|lesson| lesson.practice.is_some()))
}

/// A quiz for every approach, on the examples, the traps and some new inputs.
fn quizzes() -> impl Iterator<Item = PracticeRun> {
    practised().flat_map(|problem| {
        let texts =
            problem.examples.iter().copied().chain(problem.plan().traps.iter().map(|trap| trap.input));
        let mut inputs: Vec<Input> = texts.map(|text| read(problem, text).unwrap().remove(0).input).collect();
        let quiz = PracticeRun::new(&inputs[0], "").unwrap();
        inputs.extend((0..25).map(|seed| problem.from_recipe(&quiz.fresh_recipe(seed)).unwrap()));
        inputs.extend(
            ["3, []", "[[1]], []", "[\"a\"], []"]
                .map(|text| read(problem, text))
                .into_iter()
                .flatten()
                .flatten()
                .map(|reading| reading.input),
        );
        for generator in problem.generators {
            inputs.extend((1..=4).map(|size| problem.generate(generator, size, 1).unwrap()));
        }
        // Some traps are about large values, and take millions of steps.
        let each = move |input: Input| {
            let short = problem.approaches.iter().filter(|approach| approach.operations(&input) < 1000.0);
            short.map(|approach| PracticeRun::new(&input, approach.id).unwrap()).collect::<Vec<_>>()
        };
        inputs.into_iter().flat_map(each)
    })
}

fn questions(quiz: &mut PracticeRun) -> Vec<(u32, QuizQuestion)> {
    (0..=quiz.run.steps()).filter_map(|step| Some((step, quiz.question(step)?))).collect()
}

fn numbers(text: &str) -> Vec<u64> {
    text.replace(',', "")
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|part| part.parse().ok())
        .collect()
}

/// A variable of the listing, as the run has it at `step`.
fn local(run: &mut Run, step: u32, name: &str) -> u64 {
    run.seek(step);
    let (_, value) = run.locals().into_iter().find(|(known, _)| *known == name).expect(name);
    numbers(&value)[0]
}

/// Whether the steps after `step` bear out the choice with this English label.
fn comes_true(run: &mut Run, step: u32, label: &str) -> bool {
    let events: Vec<&str> =
        (0..=run.steps()).map(|step| run.approach.engine.events[run.event_code(step)]).collect();
    let (past, coming) = events.split_at(step as usize + 1);
    let until = |names: &[&str]| coming.iter().position(|event| names.contains(event)).unwrap();
    let count = |events: &[&str], name: &str| events.iter().filter(|event| **event == name).count();
    let at = |ahead: usize| step + 1 + ahead as u32;
    let (said, args) = (numbers(label), run.input.case.args());
    let answer: Vec<u64> = run.answer.clone().and_then(Data::from_arg).unwrap_or_default();
    match (run.input.problem.id, run.approach.id, past[step as usize]) {
        ("crane", _, "Move") => match until(&["Grab", "Miss"]) {
            ahead if coming[ahead] == "Miss" => label == "Nothing",
            ahead => said == [local(run, at(ahead), "doll")],
        },
        ("crane", _, "Grab") => said == if coming[0] == "Pop" { vec![2] } else { vec![] },
        ("tuple", _, "Read") => said == answer[..1],
        ("tuple", _, "Open") => {
            let (Arg::String(text), place) = (&args[0], count(past, "Open") - 1) else { unreachable!() };
            let members = numbers(&text.replace(',', " "));
            said == [members.iter().filter(|&&member| member == answer[place]).count() as u64]
        }
        ("tuple", _, _) => said == [answer[count(past, "New")]],
        ("banned", _, "Start" | "Match" | "Differ") => {
            said == [count(&coming[..args[0].length().unwrap()], "Match") as u64]
        }
        ("banned", "backtrack", _) => match (until(&["Found", "Twin", "Pick", "Back"]), &args[0]) {
            (ahead, Arg::List(ids)) if coming[ahead] == "Pick" => {
                Arg::String(label.into()) == ids[local(run, at(ahead), "user") as usize]
            }
            (ahead, _) if coming[ahead] == "Back" => label == "None: go back",
            (ahead, _) => (label == "It stays") == (coming[ahead] == "Twin"),
        },
        ("banned", "masks", _) => {
            [("A new list", "Add"), ("A list made before", "Twin"), ("It cannot be added", "Used")]
                .contains(&(label, coming[0]))
        }
        ("hotel", _, "Ask") if label.contains("arrow") => said == [until(&["Give"]) as u64],
        ("hotel", _, "Give") if coming[0] == "Repoint" => said == [answer[count(past, "Give") - 1] + 1],
        ("hotel", _, _) => said == [answer[count(past, "Give")]],
        ("stones", "simulate", _) => match (until(&["Cross", "Done"]), &args[1]) {
            (ahead, &Arg::Number(k)) if coming[ahead] == "Done" => said == [ahead as u64 - k as u64],
            _ => label == "All the way",
        },
        ("stones", "rescan", "Best" | "Keep") => [
            ("Keep the old largest", "Stay"),
            ("Take the new stone", "Enter"),
            ("Scan the window again", "Lost"),
        ]
        .contains(&(label, coming[1])),
        ("stones", "rescan", _) => said == [local(run, at(until(&["Best"])), "best")],
        ("stones", "windows", "Window") => said == [local(run, at(until(&["Best", "Keep"])), "top")],
        ("stones", "windows", _) => said == [local(run, at(0), "best")],
        ("stones", "deque", "Enter") => {
            let (Arg::Numbers(stones), index) = (&args[0], count(past, "Enter") - 1) else { unreachable!() };
            let popped = until(&["Push"]);
            (said.len() == popped || label.contains('…'))
                && said.iter().all(|&stone| stone as i64 <= stones[index])
        }
        ("stones", "deque", _) => (label == "It leaves") == (coming[until(&["Push"]) + 1] == "Expire"),
        ("stones", "binary-search", _) => {
            let end = at(until(&["Pass", "Fail"]));
            [said[0], said[said.len() - 1]] == [local(run, end, "low"), local(run, end, "high")]
        }
        asked => panic!("no check for a question after {asked:?}"),
    }
}

#[test]
fn the_right_choice_is_the_only_one_that_comes_true() {
    for mut quiz in quizzes() {
        for (step, question) in questions(&mut quiz) {
            let place = format!("{} at step {step} of {}", quiz.run.approach.id, quiz.run.input.text());
            assert_eq!(question.choices.iter().filter(|choice| choice.is_right).count(), 1, "{place}");
            for QuizChoice { label, is_right, .. } in &question.choices {
                assert_eq!(comes_true(&mut quiz.run, step, &label.en), *is_right, "{}: {place}", label.en);
            }
        }
    }
}

#[test]
fn every_approach_asks_on_its_example_and_on_every_new_input() {
    for problem in practised() {
        let example = read(problem, problem.examples[0]).unwrap().remove(0).input;
        for approach in problem.approaches {
            let mut quiz = PracticeRun::new(&example, approach.id).unwrap();
            assert!(questions(&mut quiz).len() >= 2, "{}", approach.id);
            for seed in 0..20 {
                let input = problem.from_recipe(&quiz.fresh_recipe(seed)).unwrap();
                let asked = questions(&mut PracticeRun::new(&input, approach.id).unwrap()).len();
                assert!(asked >= 2, "{} asks {asked} with seed {seed}", approach.id);
            }
        }
    }
}

#[test]
fn a_plan_has_every_question_or_a_dozen_from_the_first_on() {
    for mut quiz in quizzes() {
        let all: Vec<u32> = questions(&mut quiz).into_iter().map(|(step, _)| step).collect();
        let plan = quiz.plan(0, quiz.run.steps());
        assert_eq!((plan.len(), plan.first()), (all.len().min(12), all.first()));
        assert!(plan.is_sorted_by(|one, next| one < next) && plan.iter().all(|step| all.contains(step)));
    }
}

#[test]
fn a_question_is_the_same_however_it_is_reached_and_its_answer_has_no_usual_place() {
    let mut places = [0; 3];
    for mut quiz in quizzes() {
        for (step, question) in questions(&mut quiz).into_iter().rev() {
            assert_eq!(quiz.question(step).as_ref(), Some(&question));
            if question.choices.len() == places.len() {
                places[question.choices.iter().position(|choice| choice.is_right).unwrap()] += 1;
            }
        }
    }
    assert!(places.iter().all(|&count| count * 4 > places.iter().sum()), "{places:?}");
}

//! What the pictures of the crane, the tuple and the banned users give as reasons is true.

use crate::{
    Arg, Problem,
    scene::{Form, Scene},
    text::Lang,
    timeline::Run,
};

use super::inputs::{examples, small};

fn runs(problem: &str, approach: &str) -> impl Iterator<Item = Run> {
    let problem = Problem::find(problem).unwrap();
    let approach = problem.approach("approach", approach).unwrap();
    examples(problem).chain((0..40).map(|seed| small(problem, seed))).map(|input| Run::new(input, approach))
}

fn labels(run: &Run) -> Vec<String> {
    let mut scene = Scene::new(600.0, Lang::En);
    run.draw(&mut scene);
    let shapes = scene.groups.into_iter().flat_map(|group| group.shapes);
    shapes
        .filter_map(|shape| if let Form::Text(label) = shape.form { Some(label.text) } else { None })
        .collect()
}

/// Calls `visit` at each step of `event`, and gives their number. The run is left at its end.
fn each(run: &mut Run, event: &str, mut visit: impl FnMut(&Run)) -> usize {
    let mut count = 0;
    for step in 0..=run.steps() {
        run.seek(step);
        if run.event() == event {
            visit(run);
            count += 1;
        }
    }
    count
}

#[test]
fn the_stacks_save_the_looks_that_a_scan_makes() {
    for (mut scan, mut columns) in runs("crane", "scan").zip(runs("crane", "columns")) {
        let looks = each(&mut scan, "Look", |_| {});
        let pairs = each(&mut columns, "Pop", |_| {});
        assert!(scan.caption().en.contains(&format!("into {looks} empty")), "{}", scan.input.text());
        assert!(columns.caption().en.contains(&format!("saved {looks} look")), "{}", scan.input.text());
        assert!(labels(&columns).contains(&format!("{} dolls", 2 * pairs)), "{}", scan.input.text());
    }
}

#[test]
fn a_known_number_is_shown_at_its_place_in_the_tuple() {
    let mut known = 0;
    for mut run in runs("tuple", "sort") {
        let Arg::Numbers(tuple) = run.input.case.solve() else { unreachable!() };
        known += each(&mut run, "Known", |run| {
            let caption = run.caption().en;
            let (number, place) = caption.split_once(" is already ").unwrap();
            let place: usize = place.split(char::is_alphabetic).next().unwrap().parse().unwrap();
            assert_eq!(tuple[place - 1].to_string(), number);
        });
    }
    assert!(known > 100);
}

#[test]
fn two_numbers_that_a_count_compares_have_that_order_in_the_tuple() {
    let mut compared = 0;
    for mut run in runs("tuple", "count") {
        let Arg::Numbers(tuple) = run.input.case.solve() else { unreachable!() };
        let place = |word: &str| tuple.iter().position(|number| number.to_string() == word).unwrap();
        each(&mut run, "Count", |run| {
            let caption = run.caption().en;
            let claim: Vec<&str> = caption.split_once(", so ").unwrap().1.split(' ').collect();
            if let [number, "comes", side, other, ..] = claim[..] {
                assert_eq!(place(number) < place(other), side == "before", "{caption}");
                compared += 1;
            }
        });
    }
    assert!(compared > 50);
}

fn variable(run: &Run, name: &str) -> String {
    run.locals().into_iter().find(|local| local.0 == name).unwrap().1
}

#[test]
fn a_list_that_the_search_meets_again_is_named_and_shown() {
    let mut twins = 0;
    for mut run in runs("banned", "backtrack") {
        let mut found = Vec::new();
        each(&mut run, "Found", |run| found.push(variable(run, "mask")));
        twins += each(&mut run, "Twin", |run| {
            let number = found.iter().position(|mask| *mask == variable(run, "mask")).unwrap() + 1;
            let caption = run.caption().en;
            assert!(caption.contains(&format!("list {number} ")), "{caption} for {}", run.input.text());
            assert!(labels(run).contains(&format!("List {number}")), "{}", run.input.text());
        });
    }
    assert!(twins > 10);
}

#[test]
fn a_bitmask_that_is_met_again_was_made_earlier_and_is_spelled_out() {
    let mut twins = 0;
    for mut run in runs("banned", "masks") {
        let text = run.input.text();
        let ids: Vec<&str> = text.split_once("banned_id").unwrap().0.split('"').skip(1).step_by(2).collect();
        let mut made = Vec::new();
        each(&mut run, "Add", |run| made.push((variable(run, "bigger"), run.step())));
        twins += each(&mut run, "Twin", |run| {
            let bigger = variable(run, "bigger");
            assert!(made.iter().any(|(mask, step)| *mask == bigger && *step < run.step()), "{text}");
            let bits = ids.iter().zip(bigger.chars().rev());
            let list: Vec<&str> = bits.filter(|&(_, bit)| bit == '1').map(|(&id, _)| id).collect();
            assert!(labels(run).contains(&list.join(", ")), "{list:?} for {text}");
        });
    }
    assert!(twins > 10);
}

#[test]
fn a_pick_after_going_back_names_the_id_that_is_done() {
    let mut named = 0;
    for mut run in runs("banned", "backtrack") {
        // The id that each pattern on the path, and the one after it, took last.
        let (mut taken, mut depth) = (Vec::<String>::new(), 0);
        for step in 1..run.steps() {
            run.seek(step);
            let caption = run.caption().en;
            match run.event() {
                "Pick" => {
                    let done = caption.strip_prefix("Every way with ").and_then(|it| it.split(' ').next());
                    assert_eq!(done, taken.get(depth).map(String::as_str), "{}", run.input.text());
                    named += usize::from(done.is_some());
                    let marker = if done.is_some() { " takes " } else { " tries " };
                    let rest = caption.split_once(marker).map_or(&*caption, |(_, rest)| rest);
                    taken.truncate(depth);
                    taken.push(rest.split([' ', ',']).next().unwrap().into());
                    depth += 1;
                }
                "Back" => depth -= 1,
                _ => {}
            }
        }
    }
    assert!(named > 10);
}

#[test]
fn a_dead_end_is_a_choice_that_led_to_no_set() {
    let mut dead_ends = 0;
    for mut run in runs("banned", "backtrack") {
        let mut led_to_a_set = Vec::new();
        for step in 1..run.steps() {
            run.seek(step);
            match run.event() {
                "Pick" => led_to_a_set.push(false),
                "Found" | "Twin" => led_to_a_set.fill(true),
                "Back" => {
                    let is_dead_end = !led_to_a_set.pop().unwrap();
                    assert_eq!(run.caption().en.contains("dead end"), is_dead_end, "{}", run.input.text());
                    dead_ends += usize::from(is_dead_end);
                }
                _ => {}
            }
        }
    }
    assert!(dead_ends > 10);
}

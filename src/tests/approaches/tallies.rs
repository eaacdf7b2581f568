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
        assert!(columns.caption().en.contains(&format!("skipped {looks} empty")), "{}", scan.input.text());
        assert!(labels(&columns).contains(&format!("{} dolls", 2 * pairs)), "{}", scan.input.text());
    }
}

#[test]
fn a_known_number_is_shown_at_its_place_in_the_tuple() {
    let mut known = 0;
    for mut run in runs("tuple", "sort") {
        let Arg::Numbers(tuple) = run.input.case.solve() else { unreachable!() };
        known += each(&mut run, "Known", |run| {
            let remark = labels(run).into_iter().find(|label| label.contains(" is already ")).unwrap();
            let (number, place) = remark.split_once(" is already ").unwrap();
            let place: usize = place.trim_end_matches(char::is_alphabetic).parse().unwrap();
            assert_eq!(tuple[place - 1].to_string(), number);
        });
    }
    assert!(known > 100);
}

#[test]
fn a_branch_that_meets_a_set_again_names_that_set() {
    let mask = |run: &Run| run.locals().into_iter().find(|(name, _)| *name == "mask").unwrap().1;
    let mut twins = 0;
    for mut run in runs("banned", "backtrack") {
        let mut found = Vec::new();
        each(&mut run, "Found", |run| found.push(mask(run)));
        twins += each(&mut run, "Twin", |run| {
            let number = found.iter().position(|set| *set == mask(run)).unwrap() + 1;
            assert!(labels(run).contains(&format!("= List {number}")), "{}", run.input.text());
        });
    }
    assert!(twins > 10);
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

#[test]
fn a_merge_shows_the_two_different_ids_that_lead_to_one_set() {
    let mut merges = 0;
    for mut run in runs("banned", "masks") {
        merges += each(&mut run, "Twin", |run| {
            let added: Vec<String> = labels(run).into_iter().filter(|label| label.starts_with('+')).collect();
            assert!(added.len() >= 2 && added[0] != added[1], "{added:?} in {}", run.input.text());
        });
    }
    assert!(merges > 10);
}

//! A step can be taken in at a glance: its caption is short, and nothing in its picture overlaps.

use std::collections::BTreeMap;

use super::inputs::{approaches, examples, small};
use crate::{
    Input, Problem,
    scene::{COMPACT_HEIGHT, HEIGHT, LOW_HEIGHT, Scene},
    tests::overlaps::overlap,
    text::Lang,
    timeline::Run,
};

/// A caption aims for 90 letters, or 45 in Korean. Long values may take it a little further.
const LONGEST_CAPTION: [(Lang, usize); 2] = [(Lang::En, 96), (Lang::Ko, 49)];

/// Fails with the first fault of each event of each approach.
fn check_steps<I: Iterator<Item = Input>>(
    inputs: fn(&'static Problem) -> I,
    fault: &dyn Fn(&Run) -> Option<String>,
) {
    let mut faults = BTreeMap::new();
    for (problem, approach) in approaches() {
        for input in inputs(problem) {
            let mut run = Run::new(input, approach);
            let last = run.steps();
            for step in (0..last).step_by(last as usize / 100 + 1).chain([last]) {
                run.seek(step);
                let Some(fault) = fault(&run) else { continue };
                let report =
                    || format!("{fault}, at step {step} of {}", run.input.text().replace('\n', "; "));
                faults.entry((problem.id, approach.id, run.event())).or_insert_with(report);
            }
        }
    }
    let lines: Vec<String> = faults.iter().map(|(place, fault)| format!("{place:?}: {fault}")).collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

#[test]
fn captions_are_short() {
    check_steps(examples, &|run| {
        let caption = run.caption();
        let lengths = LONGEST_CAPTION.map(|(lang, most)| (caption.get(lang), most));
        let (text, _) = lengths.into_iter().find(|(text, most)| text.chars().count() > *most)?;
        Some(format!("“{text}” has {} letters", text.chars().count()))
    });
}

#[test]
fn nothing_overlaps() {
    let inputs = |problem: &'static Problem| {
        let large = problem
            .generators
            .iter()
            .map(move |generator| problem.generate(generator, generator.official_size.min(40), 2).unwrap());
        examples(problem).chain((0..10).map(move |seed| small(problem, seed))).chain(large)
    };
    check_steps(inputs, &|run| {
        // The languages take turns, as do the sizes other than a phone's.
        let (step, phone) = (run.step() as usize, (340.0, HEIGHT));
        let other = [(700.0, HEIGHT), (340.0, COMPACT_HEIGHT), (340.0, LOW_HEIGHT)][step % 3];
        [phone, other].into_iter().find_map(|(width, height)| {
            let mut scene = Scene::new(width, [Lang::En, Lang::Ko][step % 2]);
            scene.height = height;
            run.draw(&mut scene);
            Some(format!("{} in {width} × {height}", overlap(&scene)?))
        })
    });
}

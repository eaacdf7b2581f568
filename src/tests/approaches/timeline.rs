//! Seeking, and the positions that links hold.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Arg, Problem,
    contract::{Position, locals::Local},
    random::Random,
    scene::Scene,
    text::{Lang, Message},
    timeline::Run,
};

use super::inputs::{approaches, example, small};

fn view(run: &mut Run, step: u32) -> (Scene, Message, Vec<Local>) {
    let mut scene = Scene::new(600.0, Lang::En);
    run.seek(step);
    run.draw(&mut scene);
    (scene, run.caption(), run.locals())
}

#[test]
fn a_step_looks_the_same_forwards_backwards_and_by_a_jump() {
    for (problem, approach) in approaches() {
        // The larger input has snapshots to jump between.
        let generator = &problem.generators[0];
        let large = problem.generate(generator, generator.official_size.min(3000), 1).unwrap();
        for input in [example(problem.id), small(problem, 0), small(problem, 9), large] {
            let mut forwards = Run::new(input.clone(), approach);
            let mut random = Random::new(7);
            let mut steps: Vec<u32> =
                random.list(60, 0, forwards.steps().into()).iter().map(|&step| step as u32).collect();
            steps.extend([0, 2047, 2048, 2049, 16_000, 16_001, u32::MAX]);
            steps.sort();
            let mut seen: Vec<_> = steps.iter().map(|&step| (step, view(&mut forwards, step))).collect();
            for (step, expected) in seen.iter().rev() {
                assert!(view(&mut forwards, *step) == *expected, "{} back to {step}", approach.id);
            }
            let mut jumping = Run::new(input, approach);
            random.shuffle(&mut seen);
            for (step, expected) in &seen {
                assert!(view(&mut jumping, *step) == *expected, "{} jumping to {step}", approach.id);
            }
            for (step, expected) in &seen[..8] {
                jumping.shed();
                assert!(view(&mut jumping, *step) == *expected, "{} shed, then to {step}", approach.id);
            }
        }
    }
}

#[test]
fn every_event_happens() {
    for (problem, approach) in approaches() {
        let mut seen = BTreeSet::new();
        for seed in 0..60 {
            let mut run = Run::new(small(problem, seed), approach);
            for step in 0..=run.steps() {
                run.seek(step);
                seen.insert(run.event());
            }
        }
        assert_eq!(seen, approach.engine.events.iter().copied().collect(), "{}", approach.id);
    }
}

#[test]
fn a_position_names_its_step() {
    for (problem, approach) in approaches() {
        let generator = &problem.generators[0];
        let run =
            Run::new(problem.generate(generator, generator.official_size.min(3000), 1).unwrap(), approach);
        for step in (0..200).chain(15_990..16_010).chain([run.steps()]).filter(|&step| step <= run.steps()) {
            let written = run.position(step).text();
            assert_eq!(run.step_at(Position::parse("at", &written).unwrap()), step, "{}", approach.id);
        }
    }
}

#[test]
fn a_position_past_its_round_means_that_rounds_end() {
    let input = example("hotel");
    let run = Run::new(input.clone(), input.problem.approach("", "").unwrap());
    let at = |text| run.step_at(Position::parse("at", text).unwrap());
    assert_eq!(at("4.2"), at("4") + 2);
    assert_eq!(at("4.999"), at("5") - 1);
    assert_eq!([at("0"), at("99"), at("end")], [0, run.steps(), run.steps()]);
}

#[test]
fn the_hotels_pointers_lead_where_a_plain_map_does() {
    let problem = Problem::find("hotel").unwrap();
    let approach = problem.approach("approach", "pointers").unwrap();
    let crowded = (0..20).map(|seed| problem.from_recipe(&format!("dense:200:{seed}")).unwrap());
    for input in (0..200).map(|seed| small(problem, seed)).chain(crowded) {
        let [_, Arg::Numbers(wanted)] = &input.case.args()[..] else { unreachable!() };
        let (mut next, mut visits) = (BTreeMap::new(), Vec::new());
        for &want in wanted {
            let mut path = vec![want];
            while let Some(&room) = next.get(&path[path.len() - 1]) {
                path.push(room);
            }
            next.extend(path.iter().map(|&room| (room, path[path.len() - 1] + 1)));
            visits.extend(path);
        }
        let (mut run, mut shown) = (Run::new(input, approach), Vec::<i64>::new());
        for step in 1..=run.steps() {
            run.seek(step);
            if matches!(run.event(), "Ask" | "Hop") {
                let local = if run.event() == "Ask" { "want" } else { "room" };
                let (_, room) = run.locals().into_iter().find(|(name, _)| *name == local).unwrap();
                shown.push(room.replace(',', "").parse().unwrap());
            }
        }
        assert_eq!(shown, visits);
    }
}

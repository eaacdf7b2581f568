//! What the stones' and the hotel's pictures claim, against the claim worked out the long way.

use std::collections::HashMap;

use crate::{
    Arg, Problem,
    scene::{Form, Group, Role, Scene},
    text::Lang,
    timeline::Run,
};

use super::inputs::small;

fn picture(run: &Run, width: f32) -> Scene {
    let mut scene = Scene::new(width, Lang::En);
    run.draw(&mut scene);
    scene
}

fn group<'a>(scene: &'a Scene, kind: &str, index: usize) -> &'a Group {
    let key = Scene::new(0.0, Lang::En).group(kind, index as u64, 0.0, 0.0).key;
    scene.groups.iter().find(|group| group.key == key).unwrap_or_else(|| panic!("no {kind} {index}"))
}

fn says(scene: &Scene, words: &str) -> bool {
    let mut shapes = scene.groups.iter().flat_map(|group| &group.shapes);
    shapes.any(|shape| matches!(&shape.form, Form::Text(label) if label.text == words))
}

#[test]
fn the_stones_end_on_the_first_window_to_sink_with_the_next_friend_before_it() {
    let problem = Problem::find("stones").unwrap();
    for input in (0..100).map(|seed| small(problem, seed)) {
        let [Arg::Numbers(stones), Arg::Number(k)] = &input.case.args()[..] else { unreachable!() };
        let tops: Vec<i64> =
            stones.windows(*k as usize).map(|window| *window.iter().max().unwrap()).collect();
        let (first, &answer) = tops.iter().enumerate().min_by_key(|&(_, top)| top).unwrap();
        for approach in problem.approaches {
            let mut run = Run::new(input.clone(), approach);
            run.seek(run.steps());
            let (scene, place) = (picture(&run, 900.0), format!("{}: {}", approach.id, input.text()));
            let water = group(&scene, "water", 0).shapes[0].points[1];
            let bracket = group(&scene, "river range", 0);
            for (index, &stone) in stones.iter().enumerate() {
                let (x, body) = (group(&scene, "stone", index).x, &group(&scene, "stone", index).shapes[0]);
                let is_marked = (x - bracket.x).abs() < bracket.shapes[0].points[0].abs();
                assert_eq!(is_marked, (first..first + *k as usize).contains(&index), "{index} in {place}");
                // The simulation wears stones down instead, and the stuck friend has trodden on some.
                if approach.id != "simulate" || is_marked {
                    assert_eq!(body.points[1] > water, stone <= answer, "{index} in {place}");
                }
            }
            assert!(
                group(&scene, "friend", answer as usize + 1).x < group(&scene, "stone", first).x,
                "{place}"
            );
        }
    }
}

#[test]
fn a_window_is_under_water_at_its_verdict_and_before_it_a_friend_stands_on_its_tallest_stone() {
    let problem = Problem::find("stones").unwrap();
    for input in (0..40).map(|seed| small(problem, seed)) {
        let [Arg::Numbers(stones), Arg::Number(k)] = &input.case.args()[..] else { unreachable!() };
        for id in ["windows", "rescan"] {
            let mut run = Run::new(input.clone(), problem.approach("approach", id).unwrap());
            for step in 1..run.steps() {
                run.seek(step);
                let local = |name| -> usize {
                    run.locals().into_iter().find(|variable| variable.0 == name).unwrap().1.parse().unwrap()
                };
                let (start, is_verdict) = (local("start"), ["Best", "Keep"].contains(&run.event()));
                let known = match run.event() {
                    "Window" | "Lost" => continue,
                    "Look" | "Higher" => start..local("i") + 1,
                    _ => start..start + *k as usize,
                };
                let (scene, place) = (picture(&run, 900.0), format!("{id} at {step} of {}", input.text()));
                let (pool, tallest) =
                    (group(&scene, "pool", 0), *stones[known.clone()].iter().max().unwrap());
                if tallest == 0 {
                    continue;
                }
                let mut tops = Vec::new();
                for index in known {
                    let stone = group(&scene, "stone", index);
                    let is_sunk = stone.shapes[0].points[1] > pool.shapes[0].points[1];
                    assert_eq!(is_sunk, is_verdict || stones[index] == 0, "{index} in {place}");
                    let is_behind = scene.groups.iter().take_while(|&it| it != pool).any(|it| it == stone);
                    assert!(is_behind || !is_sunk, "{index} in {place}");
                    tops.extend((stones[index] == tallest).then_some(stone.x));
                }
                assert!(is_verdict || tops.contains(&group(&scene, "friend", tallest as usize).x), "{place}");
            }
        }
    }
}

#[test]
fn the_binary_search_shows_each_stone_that_it_has_read_as_the_earlier_friends_leave_it() {
    let problem = Problem::find("stones").unwrap();
    for input in (0..20).map(|seed| small(problem, seed)) {
        let [Arg::Numbers(stones), _] = &input.case.args()[..] else { unreachable!() };
        let mut run = Run::new(input.clone(), problem.approach("approach", "binary-search").unwrap());
        for step in 1..run.steps() {
            run.seek(step);
            let local = |name| run.locals().into_iter().find(|variable| variable.0 == name)?.1.parse().ok();
            let (Some(mid), Some(read)): (Option<i64>, _) = (local("mid"), local("i")) else { continue };
            let scene = picture(&run, 900.0);
            for (index, &stone) in stones.iter().enumerate() {
                let left = if index as i64 <= read { (stone - (mid - 1)).max(0) } else { stone };
                let Form::Text(label) = &group(&scene, "river", index).shapes[0].form else { unreachable!() };
                assert_eq!(label.text, left.to_string(), "{index} at {step} of {}", input.text());
            }
        }
    }
}

#[test]
fn each_item_of_the_deque_lies_under_its_own_stone() {
    let problem = Problem::find("stones").unwrap();
    for input in (0..20).map(|seed| small(problem, seed)) {
        let mut run = Run::new(input, problem.approach("approach", "deque").unwrap());
        for step in 1..run.steps() {
            run.seek(step);
            let held = run.locals().into_iter().find(|variable| variable.0 == "window").unwrap().1;
            let scene = picture(&run, 900.0);
            for index in held.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse) {
                assert_eq!(group(&scene, "deque", index).x, group(&scene, "stone", index).x, "{held}");
            }
        }
    }
}

#[test]
fn the_stones_captions_make_sense_with_jumps_of_one_and_stones_of_zero() {
    let problem = Problem::find("stones").unwrap();
    for (stones, k) in
        [(vec![3, 1, 2], 1), (vec![2, 0, 0, 3], 1), (vec![0, 0, 0, 2, 0, 0], 2), (vec![4, 0, 1, 5, 4], 3)]
    {
        let input = problem.input(vec![Arg::Numbers(stones), Arg::Number(k)]).unwrap();
        for approach in problem.approaches {
            let mut run = Run::new(input.clone(), approach);
            for step in 0..=run.steps() {
                run.seek(step);
                let caption = run.caption().en;
                let is_odd = ["one in a row", "must jump", "0 friends", "0 is down to 0"]
                    .iter()
                    .any(|it| caption.contains(it));
                assert!(!is_odd, "{}: {caption}", approach.id);
            }
        }
    }
}

/// The test of overlaps sees lines, and the water has none.
#[test]
fn the_surface_of_the_water_never_runs_through_a_number() {
    let problem = Problem::find("stones").unwrap();
    let large = ["wide:40:1", "falling:1200:1"].map(|recipe| problem.from_recipe(recipe).unwrap());
    let keys = |kind| (0..1200).map(move |index| Scene::new(0.0, Lang::En).group(kind, index, 0.0, 0.0).key);
    let stones: HashMap<u64, usize> = keys("stone").zip(0..).collect();
    for input in (0..20).map(|seed| small(problem, seed)).chain(large) {
        for approach in problem.approaches {
            let mut run = Run::new(input.clone(), approach);
            for step in (0..=20).map(|share| share * run.steps() / 20).collect::<Vec<_>>() {
                run.seek(step);
                let scene = picture(&run, 340.0);
                let water = group(&scene, "water", 0);
                let (surface, behind) =
                    (water.shapes[0].points[1], scene.groups.iter().take_while(|&it| it != water));
                for (stone, &index) in behind.filter_map(|stone| Some((stone, stones.get(&stone.key)?))) {
                    let number = group(&scene, "river", index);
                    let (top, foot) =
                        (stone.shapes[0].points[1], number.y + number.shapes[0].points[1] + 6.0);
                    assert!(
                        !(top + 4.0..foot).contains(&surface),
                        "{} at {step} of {}",
                        approach.id,
                        input.case.args()[0].brief()
                    );
                }
            }
        }
    }
}

#[test]
fn the_overview_counts_the_reads_of_the_busiest_stone() {
    let problem = Problem::find("stones").unwrap();
    for recipe in ["falling:40:1", "wide:40:2", "rising:40:3", "random:40:4"] {
        for id in ["windows", "rescan", "binary-search"] {
            let mut run =
                Run::new(problem.from_recipe(recipe).unwrap(), problem.approach("approach", id).unwrap());
            let mut reads = HashMap::<String, u32>::new();
            for step in 1..=run.steps() {
                run.seek(step);
                if ["Look", "Higher", "Enter", "Stay", "Dry", "Wet"].contains(&run.event()) {
                    let index = run.locals().into_iter().find(|variable| variable.0 == "i").unwrap().1;
                    *reads.entry(index).or_default() += 1;
                }
            }
            let most = reads.values().max().unwrap();
            let noun = if *most == 1 { "read" } else { "reads" };
            assert!(
                says(&picture(&run, 340.0), &format!("up to {most} {noun} each")),
                "{id} on {recipe}: {most}"
            );
        }
    }
}

#[test]
fn the_hotel_draws_just_the_arrows_that_a_step_uses_or_changes() {
    let problem = Problem::find("hotel").unwrap();
    let mut shortcuts = 0;
    for input in (0..60).map(|seed| small(problem, seed)) {
        let mut run = Run::new(input, problem.approach("approach", "pointers").unwrap());
        let (mut pointer, mut at) = (HashMap::<usize, usize>::new(), 0);
        for step in 1..run.steps() {
            run.seek(step);
            let local = |name| -> usize {
                run.locals().into_iter().find(|variable| variable.0 == name).unwrap().1.parse().unwrap()
            };
            let arrows = match run.event() {
                "Ask" => {
                    at = local("want");
                    pointer.get(&at).map(|&to| (at, to)).into_iter().collect()
                }
                "Hop" => {
                    let from = at;
                    at = pointer[&from];
                    vec![(from, at)]
                }
                "Give" => {
                    pointer.insert(at, at + 1);
                    vec![(at, at + 1)]
                }
                _ => {
                    let from = local("taken");
                    let old = pointer.insert(from, at + 1).unwrap();
                    let caption = run.caption().en;
                    let is_named = caption.contains(&format!("points to {}, not {old},", at + 1));
                    assert!(is_named || caption.ends_with(&format!("last room, and not to {old}.")));
                    shortcuts += 1;
                    vec![(from, old), (from, at + 1)]
                }
            };
            let scene = picture(&run, 1400.0);
            let door = |room: usize| group(&scene, "door", room - 1).x;
            let shapes = scene.groups.iter().flat_map(|group| &group.shapes);
            let arches: Vec<_> = shapes.filter(|shape| shape.form == Form::Path("MLQQ")).collect();
            assert_eq!(arches.len(), arrows.len(), "step {step} of {}", run.input.text());
            for (arch, (from, to)) in arches.into_iter().zip(arrows) {
                assert_ne!(arch.stroke, Role::Line);
                assert!((arch.points[0] - door(from)).abs() < 5.0);
                // The last room's arrow has no door to land on.
                assert!(arch.points[10] > door(to - 1) && arch.points[10] < door(to - 1) + 70.0);
            }
        }
    }
    assert!(shortcuts > 50);
}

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
fn a_shortcut_says_how_many_hops_it_replaces() {
    let problem = Problem::find("hotel").unwrap();
    let mut shortcuts = 0;
    for input in (0..60).map(|seed| small(problem, seed)) {
        let mut run = Run::new(input, problem.approach("approach", "pointers").unwrap());
        let mut pointer = HashMap::<u64, u64>::new();
        for step in 1..=run.steps() {
            run.seek(step);
            let local = |name| -> u64 {
                let variable = run.locals().into_iter().find(|variable| variable.0 == name);
                variable.unwrap().1.replace(',', "").parse().unwrap()
            };
            if run.event() == "Give" {
                pointer.insert(local("room"), local("room") + 1);
            } else if run.event() == "Repoint" {
                let way = std::iter::successors(Some(local("taken")), |room| pointer.get(room).copied());
                let hops = way.take_while(|&room| room <= local("room")).count();
                assert!(run.caption().en.ends_with(&format!("1 hop here, not {hops}.")));
                // The grey arrows under the shortcut are those hops.
                let shapes = picture(&run, 1400.0).groups.into_iter().flat_map(|group| group.shapes);
                let is_head = |form: &Form, fill| *form == Form::Path("MLLZ") && fill == Role::StoneEdge;
                assert_eq!(shapes.filter(|shape| is_head(&shape.form, shape.fill)).count(), hops);
                pointer.insert(local("taken"), local("room") + 1);
                shortcuts += 1;
            }
        }
    }
    assert!(shortcuts > 50);
}

#[test]
fn no_two_arrows_of_the_hotel_cross() {
    let problem = Problem::find("hotel").unwrap();
    let mut nested = 0;
    for input in (0..20).map(|seed| problem.from_recipe(&format!("dense:14:{seed}")).unwrap()) {
        let mut run = Run::new(input, problem.approach("approach", "pointers").unwrap());
        for step in 0..=run.steps() {
            run.seek(step);
            let shapes = picture(&run, [340.0, 700.0][step as usize % 2]).groups.into_iter();
            let arches =
                shapes.flat_map(|group| group.shapes).filter(|shape| shape.form == Form::Path("MLQQ"));
            let spans: Vec<(f32, f32)> = arches.map(|arch| (arch.points[0], arch.points[10])).collect();
            for (outer, inner) in spans.iter().flat_map(|outer| spans.iter().map(move |inner| (outer, inner)))
            {
                if outer.0 < inner.0 && inner.0 < outer.1 {
                    assert!(inner.1 <= outer.1, "step {step} of {}", run.input.text());
                    nested += 1;
                }
            }
        }
    }
    assert!(nested > 100);
}

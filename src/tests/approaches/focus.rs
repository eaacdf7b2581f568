//! What the tuple's and the banned users' captions claim, and whether their pictures show it.

use super::inputs::small;
use crate::{
    Problem,
    scene::{COMPACT_HEIGHT, Form, HEIGHT, LOW_HEIGHT, Role, Scene},
    text::Lang,
    timeline::Run,
};

/// Calls `check` at each step of small inputs and of `recipe`, whose rows do not fit a phone.
fn each_step(id: &str, recipe: &str, check: &dyn Fn(&Run)) {
    let problem = Problem::find(id).unwrap();
    for input in (0..15).map(|seed| small(problem, seed)).chain([problem.from_recipe(recipe).unwrap()]) {
        for approach in problem.approaches {
            let mut run = Run::new(input.clone(), approach);
            for step in 1..run.steps().min(400) {
                run.seek(step);
                check(&run);
            }
        }
    }
}

/// Checks that at every height, a cell that the caption names has a colour.
fn check_focus(run: &Run) {
    let caption = run.caption().en;
    for height in [HEIGHT, COMPACT_HEIGHT, LOW_HEIGHT] {
        let mut scene = Scene::new(340.0, Lang::En);
        scene.height = height;
        run.draw(&mut scene);
        let colours = [Role::Look, Role::Chosen, Role::Reject, Role::Done];
        let lit = scene
            .groups
            .iter()
            .filter(|group| group.shapes.iter().any(|shape| colours.contains(&shape.stroke)));
        let texts: Vec<&str> = lit
            .flat_map(|group| &group.shapes)
            .filter_map(|shape| match &shape.form {
                Form::Text(label) => Some(label.text.as_str()),
                _ => None,
            })
            .collect();
        // An id may be spelled out, a letter to a cell.
        let spelled = texts.concat();
        let mut names = texts.iter().copied().chain([spelled.as_str()]);
        let is_named = names.any(|name| caption.split([' ', ',']).any(|word| word == name));
        assert!(is_named, "“{caption}” at a height of {height}, for {}", run.input.text());
    }
}

#[test]
fn the_id_that_a_caption_names_is_lit() {
    each_step("banned", "random:12:1", &|run| {
        if ["Match", "Used", "Pick", "Back"].contains(&run.event()) {
            check_focus(run);
        }
    });
}

#[test]
fn the_number_that_a_caption_names_is_lit_and_has_the_place_it_is_given() {
    each_step("tuple", "shuffled:12:1", &|run| {
        if !["Known", "New", "Count", "Pick"].contains(&run.event()) {
            return;
        }
        check_focus(run);
        let (caption, text) = (run.caption().en, run.input.text());
        let words = || caption.split([' ', ',']);
        let number = words().find(|word| word.parse::<u32>().is_ok()).unwrap();
        let ordinal =
            |word: &str| word.strip_suffix(['t', 'd', 'h'])?.strip_suffix(char::is_alphabetic)?.parse().ok();
        let Some(said): Option<usize> = words().find_map(ordinal) else { return };
        // A number's place is the size of the smallest set that holds it.
        let sets = text.split(['{', '}']).map(|set| set.split(',').collect::<Vec<_>>());
        let place = sets.filter(|set| set.contains(&number)).map(|set| set.len()).min().unwrap();
        assert_eq!(place, said, "“{caption}” for {text}");
    });
}

//! Each figure is played as a reader would, by its controls' places, and judged by the numbers on its badges.

use super::*;
use crate::{contract::controls::Slider, problems::PROBLEMS, random::Random, scene::Form, value::Data};

fn open(problem: &str, figure: &str, input: &str) -> OpenFigure {
    OpenFigure::new(problem, figure, input, Lang::En).unwrap()
}

fn press(figure: &mut OpenFigure, place: usize) -> Option<f32> {
    let key = figure.controls()[place].key.clone();
    figure.act(&key, "")
}

fn slide(figure: &mut OpenFigure, value: u64) {
    figure.act("slider", &value.to_string());
}

fn slider(figure: &OpenFigure) -> &Slider {
    let ControlKind::Slider(slider) = &figure.controls()[0].kind else { panic!("no slider") };
    slider
}

/// The texts of the groups of this kind and index, at rest.
fn texts(figure: &mut OpenFigure, kind: &str, index: u64) -> Vec<String> {
    let key = Scene::new(WIDTH, Lang::En).group(kind, index, 0.0, 0.0).key;
    let shapes = figure
        .tween
        .seek(1.0)
        .groups
        .into_iter()
        .filter(|group| group.key == key)
        .flat_map(|group| group.shapes);
    shapes
        .filter_map(|shape| if let Form::Text(label) = shape.form { Some(label.text) } else { None })
        .collect()
}

/// The name and the value on the left or the right badge.
fn badge(figure: &mut OpenFigure, right: bool) -> String {
    texts(figure, "badge", right.into()).join(": ")
}

fn number(figure: &mut OpenFigure, right: bool) -> u64 {
    badge(figure, right).rsplit(' ').next().unwrap().parse().unwrap()
}

fn press_all(figure: &mut OpenFigure, controls: &[usize]) {
    controls.iter().for_each(|&control| assert!(press(figure, control).is_some(), "{control}"));
}

/// Friends cross one by one until one cannot.
fn crossings(mut stones: Vec<u64>, k: usize) -> u64 {
    let mut friends = 0;
    while !stones.windows(k).any(|run| run.iter().all(|&stone| stone == 0)) {
        stones.iter_mut().for_each(|stone| *stone = stone.saturating_sub(1));
        friends += 1;
    }
    friends
}

#[test]
fn any_play_keeps_the_controls_in_place_and_can_be_started_over() {
    let mut random = Random::new(1);
    for problem in PROBLEMS {
        for figure in figures_of(problem) {
            let inputs = problem.examples.iter().chain([&figure.example]);
            for mut played in
                inputs.filter_map(|text| OpenFigure::new(problem.id, figure.id, text, Lang::Ko).ok())
            {
                let first = (played.tween.seek(1.0), played.caption(), played.controls().to_vec());
                let count = first.2.len();
                for _ in 0..150 {
                    press(&mut played, random.index(count - 1));
                    slide(&mut played, random.between(0, 100) >> random.index(5));
                    played.tween.seek(0.4);
                    let (controls, caption) = (played.controls(), played.state.caption());
                    let key = |control: &Control| control.key.clone();
                    assert!(controls.iter().map(key).eq(first.2.iter().map(key)), "{}", figure.id);
                    for area in controls.iter().filter_map(|control| control.area) {
                        assert!(area.x >= 0.0 && area.x + area.width <= WIDTH, "{}", figure.id);
                        assert!(area.y >= 0.0 && area.y + area.height <= played.height(), "{}", figure.id);
                        assert!(area.width >= 28.0 && area.height >= 28.0, "{}", figure.id);
                    }
                    // Four lines on the narrowest phone.
                    assert!(
                        caption.en.chars().count() <= 135 && caption.ko.chars().count() <= 80,
                        "{caption:?}"
                    );
                }
                press(&mut played, count - 1);
                assert!(
                    (played.tween.seek(1.0), played.caption(), played.controls().to_vec()) == first,
                    "{}",
                    figure.id
                );
            }
        }
    }
}

#[test]
fn the_crane_counts_dolls_and_chains_and_takes_a_move_back() {
    let mut crane = open("crane", "chain", "");
    // Dolls 1, 2, 3, then 3, 2, 1.
    press_all(&mut crane, &[0, 1, 2, 0, 2, 3]);
    assert_eq!((number(&mut crane, false), number(&mut crane, true)), (6, 3));
    press_all(&mut crane, &[4]);
    assert_eq!((number(&mut crane, false), number(&mut crane, true)), (4, 2));
    press_all(&mut crane, &[0]);
    assert_eq!(press(&mut crane, 0), None, "an empty column");
}

#[test]
fn only_the_order_by_size_spells_the_tuple() {
    let spelled =
        |figure: &mut OpenFigure| (0..3).flat_map(|place| texts(figure, "tuple", place)).collect::<Vec<_>>();
    for (order, wanted) in
        [([1, 2, 0], &["8", "5", "6"][..]), ([1, 0, 2], &["8"]), ([2, 0, 1], &[]), ([0, 1, 2], &[])]
    {
        let mut tuple = open("tuple", "", "{{6,8,5},{8},{5,8}}");
        press_all(&mut tuple, &order);
        assert_eq!(spelled(&mut tuple), wanted);
    }
}

#[test]
fn two_assignments_of_the_same_ids_are_one_list() {
    let mut banned = open("banned", "", r#"["ab", "cb", "xyz"], ["*b", "**"]"#);
    let counts = |figure: &mut OpenFigure| [badge(figure, false), badge(figure, true)];
    // An id that does not fit and one that is taken are refused on the way.
    press_all(&mut banned, &[4, 2, 2, 3]);
    assert_eq!(counts(&mut banned), ["Assignments: 1", "Lists: 1 of 1"]);
    press_all(&mut banned, &[3, 2, 3, 2]);
    assert_eq!(counts(&mut banned), ["Assignments: 2", "Lists: 1 of 1"]);
}

#[test]
fn repointing_saves_hops_and_changes_no_room() {
    let mut hotel = open("hotel", "", "10, []");
    press_all(&mut hotel, &[0; 11]);
    assert_eq!((number(&mut hotel, false), number(&mut hotel, true)), (10, 45));
    press_all(&mut hotel, &[10]);
    assert_eq!((number(&mut hotel, false), number(&mut hotel, true)), (10, 9));
    let mut random = Random::new(2);
    for _ in 0..50 {
        let wanted = random.list(5, 1, 6);
        let mut hotel = open("hotel", "", &format!("10, {wanted:?}"));
        let given = Vec::<u64>::from_arg(hotel.input.case.solve()).unwrap();
        assert_eq!(number(&mut hotel, true), given.iter().sum::<u64>() - wanted.iter().sum::<u64>());
        press_all(&mut hotel, &[10]);
        let is_taken = |room: &u64| hotel.controls()[*room as usize - 1].label.contains("taken");
        assert!((1..=10).all(|room| is_taken(&room) == given.contains(&room)), "{wanted:?}");
    }
}

#[test]
fn the_water_the_window_and_the_guesses_all_find_the_answer() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let count = 1 + random.index(10);
        let (stones, k) = (random.list(count, 0, 12), 1 + random.index(count));
        let (input, answer) = (format!("{stones:?}, {k}"), crossings(stones, k));
        let mut water = open("stones", "water", &input);
        let is_answer = |level: &u64| {
            slide(&mut water, *level);
            badge(&mut water, true).contains("Answer")
        };
        assert_eq!((0..=12).find(is_answer), Some(answer), "{input}");

        let mut window = open("stones", "window", &input);
        while press(&mut window, 2).is_some() {}
        assert_eq!(badge(&mut window, true), format!("✓ Answer: {answer}"), "{input}");

        let mut guess = open("stones", "guess", &input);
        while guess.controls()[3].label != "New river" {
            let &Slider { min, max, .. } = slider(&guess);
            slide(&mut guess, min.midpoint(max));
            let ask = guess.controls()[0].on_enter.clone().unwrap();
            guess.act(&ask, "");
        }
        assert_eq!(texts(&mut guess, "pick", 0), [answer.to_string()], "{input}");
        assert!(number(&mut guess, true) <= 7);
    }
}

#[test]
fn a_wrong_name_or_a_large_input_is_refused() {
    let refusal = |figure, input| {
        OpenFigure::new("stones", figure, input, Lang::En).err().map(|error| (error.code, error.field))
    };
    assert_eq!(refusal("fire", ""), Some(("unknown-name", Some("figure"))));
    assert_eq!(refusal("water", "[500], 1"), Some(("too-large", Some("input"))));
    assert_eq!(refusal("water", "[5]"), Some(("missing", Some("k"))));
}

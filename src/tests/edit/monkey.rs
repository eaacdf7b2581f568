//! Seeded random gestures on every editor.

use crate::{
    Input, Problem,
    contract::editor::{ControlKind, EditorPage},
    problems::PROBLEMS,
    random::Random,
    read::read,
    text::Lang,
};

const WIDTHS: [f32; 4] = [340.0, 392.0, 640.0, 900.0];
const TYPED: [&str; 16] = [
    "",
    "0",
    "1",
    "2",
    "7",
    "31",
    "100",
    "4294967295",
    "9007199254740991",
    "99999999999999999999",
    "3, 1, 2",
    "a*",
    "무지",
    "a\"b\\",
    "<b>&",
    "// x",
];

fn starts(problem: &'static Problem) -> Vec<Input> {
    let examples = problem.examples.iter().map(|text| read(problem, text).unwrap().remove(0).input);
    let generator = &problem.generators[0];
    let sizes = [1, 12, 150].map(|size: usize| size.min(generator.max_size));
    examples.chain(sizes.map(|size| problem.generate(generator, size, 1).unwrap())).collect()
}

fn assert_usable(EditorPage { scene, controls, .. }: &EditorPage) {
    let mut points = scene.groups.iter().flat_map(|group| &group.shapes).flat_map(|shape| &shape.points);
    assert!(points.all(|point| point.is_finite()));
    for (index, control) in controls.iter().enumerate() {
        let area = control.area.unwrap();
        assert!(!control.label.is_empty());
        assert!(area.width >= 28.9 && area.height >= 28.9, "too small for a finger: {control:?}");
        assert!(area.x >= 0.0 && area.x + area.width <= scene.width, "off the side: {control:?}");
        assert!(area.y >= 0.0 && area.y + area.height <= scene.height, "off the end: {control:?}");
        for other in &controls[..index] {
            let it = other.area.unwrap();
            let wide = (area.x + area.width).min(it.x + it.width) - area.x.max(it.x);
            let tall = (area.y + area.height).min(it.y + it.height) - area.y.max(it.y);
            assert!(wide.min(tall) < 0.1 && other.key != control.key, "{control:?} meets {other:?}");
        }
    }
}

#[test]
fn any_gestures_leave_usable_controls_and_a_text_that_reads_back() {
    for &problem in PROBLEMS {
        let (starts, mut changes) = (starts(problem), 0);
        for (seed, width) in (0..24).zip(WIDTHS.into_iter().cycle()) {
            let mut random = Random::new(seed);
            let lang = [Lang::En, Lang::Ko][random.index(2)];
            let mut sketch = (crate::contract::Tools::find(problem.id).unwrap().editor)(
                starts[random.index(starts.len())].clone(),
            );
            for turn in 1..=80 {
                if turn % 30 == 0 {
                    sketch.load(starts[random.index(starts.len())].clone());
                }
                let page = sketch.draw(width, lang);
                assert_usable(&page);
                let control = &page.controls[random.index(page.controls.len())];
                let value = match &control.kind {
                    ControlKind::Slider(slider) => {
                        (random.between(0, slider.max) >> (random.index(2) * 29)).to_string()
                    }
                    _ => TYPED[random.index(TYPED.len())].into(),
                };
                let before = sketch.input().case.args();
                sketch.begin(&control.key);
                let is_taken = sketch.apply(&value).is_ok();
                assert_usable(&sketch.draw(width, lang));
                sketch.end(true);
                let (text, after) = (sketch.input().text(), sketch.input().case.args());
                assert!(is_taken || after == before, "{} changed the input as it refused", control.key);
                let again = read(problem, &text).unwrap_or_else(|error| panic!("{text}: {error}"));
                assert_eq!(again[0].input.case.args(), after, "{text}");
                changes += usize::from(after != before);
            }
        }
        assert!(changes > 200, "{} was changed only {changes} times", problem.id);
    }
}

//! What is drawn and said at each step.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Arg, Problem,
    problems::PROBLEMS,
    scene::{Align, COMPACT_HEIGHT, Form, HEIGHT, LOW_HEIGHT, Scene, Theme, svg, typeset},
    show::{Projector, Show},
    text::Lang,
    timeline::Run,
};

use super::inputs::{approaches, contest_sized, example, examples, small, straining};

/// Checks that the current step has its sentences, and a picture that can glide and whose text is in view.
pub fn check_step(run: &Run, width: f32) {
    let place =
        || format!("{} at step {} of {}", run.approach.id, run.step(), run.input.case.args()[0].brief());
    let caption = run.caption();
    assert!(
        caption.en.len() > 10 && caption.ko.contains(|letter| ('가'..='힣').contains(&letter)),
        "{}",
        place()
    );
    // A lane of a race on a phone is lower. The languages take turns at it.
    let racing = if run.step().is_multiple_of(2) { Lang::En } else { Lang::Ko };
    for (lang, height) in
        [(Lang::En, HEIGHT), (Lang::Ko, HEIGHT), (racing, COMPACT_HEIGHT), (racing, LOW_HEIGHT)]
    {
        let mut scene = Scene::new(width, lang);
        scene.height = height;
        run.draw(&mut scene);
        let keys: BTreeSet<u64> = scene.groups.iter().map(|group| group.key).collect();
        assert_eq!(keys.len(), scene.groups.len(), "two groups share a key: {}", place());
        assert!(
            (1..1500).contains(&scene.groups.iter().map(|group| group.shapes.len()).sum::<usize>()),
            "{}",
            place()
        );
        for group in &scene.groups {
            for shape in &group.shapes {
                assert!(
                    shape.points.iter().chain([&group.x, &group.y]).all(|n| n.is_finite()),
                    "{}",
                    place()
                );
                let Form::Text(label) = &shape.form else { continue };
                if label.angle != 0.0 || label.text.is_empty() || shape.alpha * group.alpha < 0.6 {
                    continue;
                }
                let long = typeset::width(&label.text, label.size, label.mono) * group.scale;
                let before =
                    [(Align::Middle, 0.5), (Align::End, 1.0)].iter().find(|(a, _)| *a == label.align);
                let left = group.x + shape.points[0] * group.scale - long * before.map_or(0.0, |pair| pair.1);
                let y = group.y + shape.points[1] * group.scale;
                let is_in_view =
                    left > -1.0 && left + long < width + 1.0 && (4.0..scene.height - 3.0).contains(&y);
                assert!(is_in_view, "“{}” is cut off at ({left}, {y}): {}", label.text, place());
            }
        }
    }
}

#[test]
fn every_step_has_a_caption_and_a_sound_picture() {
    for (problem, approach) in approaches() {
        let generated = problem.generators.iter().flat_map(|generator| {
            [1, 8, 40, 1000]
                .map(|size| problem.generate(generator, size.min(generator.official_size), 2).unwrap())
        });
        for input in (0..12)
            .map(|seed| small(problem, seed))
            .chain(generated)
            .chain(straining(problem))
            .chain(examples(problem))
        {
            let mut run = Run::new(input, approach);
            let (last, stride) = (run.steps(), run.steps() as usize / 150 + 1);
            for (index, step) in (0..last).step_by(stride).chain([last]).enumerate() {
                run.seek(step);
                check_step(&run, [340.0, 340.0, 700.0][index % 3]);
            }
        }
    }
}

/// The smallest text in a picture 340 px wide, and its size in pixels.
fn smallest_text(show: &Show, lang: Lang) -> Option<(String, f32)> {
    let frame = show.frame(340.0, None, lang);
    let texts = show.scene(frame).groups.into_iter().flat_map(|group| {
        group.shapes.into_iter().filter_map(move |shape| match shape.form {
            Form::Text(label) if !label.text.is_empty() && shape.alpha * group.alpha > 0.0 => {
                Some((label.text, label.size * group.scale * frame.zoom))
            }
            _ => None,
        })
    });
    texts.min_by(|a, b| a.1.total_cmp(&b.1))
}

#[test]
fn no_text_is_under_10_px_from_a_width_of_340() {
    let mut faults = BTreeMap::new();
    for (problem, approach) in approaches() {
        let inputs = examples(problem).chain((0..6).map(|seed| small(problem, seed)));
        for input in inputs.chain(straining(problem)).chain(contest_sized(problem)) {
            let mut show = Show::new(&input, approach.id, "").unwrap();
            let last = show.steps();
            let fault = (0..last).step_by(last as usize / 60 + 1).chain([last]).find_map(|step| {
                show.seek(step);
                let mut smallest =
                    [Lang::En, Lang::Ko].into_iter().filter_map(|lang| smallest_text(&show, lang));
                let (text, size) = smallest.find(|(_, size)| *size < 9.99)?;
                Some(format!("“{text}” is {size:.1} px at step {step} of {}", input.case.args()[0].brief()))
            });
            faults.extend(fault.map(|fault| (format!("{}/{}", problem.id, approach.id), fault)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn svg_of(show: &Show, width: f32, lang: Lang, theme: Theme) -> String {
    let frame = show.frame(width, None, lang);
    svg::paint(&show.scene(frame), theme, frame.zoom, show.caption().get(lang))
}

#[test]
fn snapshots() {
    for (problem, approach) in approaches() {
        let mut show = Show::new(&example(problem.id), approach.id, "").unwrap();
        show.seek(show.steps() * 2 / 3);
        let is_default = approach.id == problem.default_approach.unwrap().id;
        let (lang, theme) = if is_default { (Lang::En, Theme::Light) } else { (Lang::Ko, Theme::Dark) };
        let name = format!("{}-{}.svg", problem.id, approach.id);
        let folder = format!("../../problems/{}/pinned", problem.id);
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false }, {
            insta::assert_binary_snapshot!(name.as_str(), svg_of(&show, 360.0, lang, theme).into_bytes());
        });
    }
}

#[test]
fn a_glide_moves_and_ends_on_the_next_picture() {
    for problem in PROBLEMS {
        let mut projector = Projector::new(Show::new(&example(problem.id), "", "").unwrap());
        projector.resize(600.0, None, Lang::En);
        for step in 1..=projector.show.steps() {
            let before = projector.show.scene(projector.frame);
            projector.go(step, true);
            let (midway, after) = (projector.draw(0.5), projector.show.scene(projector.frame));
            assert!(projector.draw(1.0) == after, "{} at {step}", problem.id);
            assert!(before != after && midway != before && midway != after, "{} at {step}", problem.id);
        }
    }
}

#[test]
fn markup_in_an_id_stays_text() {
    let words = |words: &[&str]| Arg::list(words.iter().map(|&word| Arg::String(word.into())).collect());
    let input = Problem::find("banned").unwrap().input(vec![words(&["<b>&", "</svg>"]), words(&["<b>*"])]);
    let mut show = Show::new(&input.unwrap(), "", "").unwrap();
    for step in 0..=show.steps() {
        show.seek(step);
        let svg = svg_of(&show, 600.0, Lang::En, Theme::Light);
        assert!(svg.contains("&lt;") && !svg.contains("<b>") && svg.matches("</svg>").count() == 1, "{svg}");
    }
}

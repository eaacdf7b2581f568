//! The layout of exported images, and the timing and limits of films.

use crate::{
    Problem,
    contract::Language,
    export::{Film, MOST_PANELS, Pace, Still, Style, key_steps, sheet},
    problems::PROBLEMS,
    read::read,
    scene::{Align, Form, Scene, Theme, typeset},
    show::{GrowthChart, Show},
    text::Lang,
};

const STYLE: Style = Style { width: 720.0, theme: Theme::Light, lang: Lang::Ko, captions: true, code: None };

fn show_of(problem: &'static Problem, text: &str, approach: &str, versus: &str) -> Show {
    Show::new(&read(problem, text).unwrap()[0].input, approach, versus).unwrap()
}

/// Every official example with every approach, and each problem's race and chart.
fn official_shows() -> Vec<Show> {
    let mut shows = Vec::new();
    for problem in PROBLEMS {
        for text in problem.examples {
            shows.extend(problem.approaches.iter().map(|approach| show_of(problem, text, approach.id, "")));
        }
        shows.push(show_of(problem, problem.examples[0], problem.approaches[0].id, problem.approaches[1].id));
        shows.push(Show::of_chart(GrowthChart::new(problem, "").unwrap()));
    }
    shows
}

fn long_show() -> Show {
    let input = Problem::find("hotel").unwrap().from_recipe("same:400:1").unwrap();
    Show::new(&input, "map-scan", "").unwrap()
}

fn texts(scene: &Scene) -> Vec<&str> {
    let shapes = scene.groups.iter().flat_map(|group| &group.shapes);
    shapes
        .filter_map(|shape| if let Form::Text(label) = &shape.form { Some(&*label.text) } else { None })
        .collect()
}

fn assert_text_is_inside(scene: &Scene) {
    for group in &scene.groups {
        for shape in group.shapes.iter().filter(|shape| shape.alpha * group.alpha > 0.0) {
            let Form::Text(label) = &shape.form else { continue };
            if label.text.is_empty() {
                continue;
            }
            assert!(label.size > 0.0, "“{}” has no size", label.text);
            let width = typeset::width(&label.text, label.size, label.mono) * group.scale;
            let (x, y) = (group.x + shape.points[0] * group.scale, group.y + shape.points[1] * group.scale);
            let left = match label.align {
                Align::Start => x,
                Align::Middle => x - width / 2.0,
                Align::End => x - width,
            };
            let is_inside = left >= 0.0 && left + width <= scene.width && (0.0..scene.height).contains(&y);
            assert!(is_inside || label.angle != 0.0, "“{}” at {left}, {y} leaves the image", label.text);
        }
    }
}

#[test]
fn a_film_of_an_official_example_passes_through_every_step_in_order() {
    for mut show in official_shows() {
        let last = show.steps();
        let film = Film::new(&mut show, STYLE, 0, last, Pace::Round).unwrap();
        for pair in film.shots[1..].windows(2) {
            let goes_on =
                (pair[0].from, pair[0].to) == (pair[1].from, pair[1].to) && pair[0].time < pair[1].time;
            assert!(goes_on || (pair[0].time == 1.0 && pair[0].to == pair[1].from), "{}: {pair:?}", film.alt);
        }
        let mut passed: Vec<_> = film.shots[1..].iter().map(|shot| shot.to).collect();
        passed.dedup();
        assert_eq!(passed, (0..=last).collect::<Vec<_>>(), "{}", film.alt);
        // Browsers slow a frame of under 2 hundredths down to 10.
        assert!(film.shots.iter().all(|shot| shot.delay >= 2));
    }
}

#[test]
fn a_film_holds_each_caption_long_enough_and_never_ahead_of_its_picture() {
    for mut show in official_shows().into_iter().filter(|show| show.lanes.len() == 1) {
        for (lang, letters_a_second) in [(Lang::Ko, 12), (Lang::En, 18)] {
            let film = Film::new(&mut show, Style { lang, ..STYLE }, 0, u32::MAX, Pace::Round).unwrap();
            assert!(film.shots.iter().all(|shot| shot.words <= shot.to));
            for shots in film.shots[1..].chunk_by(|one, next| one.words == next.words) {
                show.seek(shots[0].words);
                let letters = show.caption().get(lang).chars().count() as u32;
                let held: u32 = shots.iter().map(|shot| shot.delay).sum();
                assert!(held >= letters * 100 / letters_a_second, "{:?} for {held}", show.caption());
            }
        }
    }
}

#[test]
fn a_frame_is_the_same_in_whatever_order_it_is_asked_for() {
    let problem = Problem::find("crane").unwrap();
    let mut show = show_of(problem, problem.examples[0], "", "");
    let mut film =
        Film::new(&mut show, Style { code: Some(Language::Python), ..STYLE }, 3, 20, Pace::Round).unwrap();
    let in_order: Vec<_> = (0..film.shots.len()).map(|index| film.scene(&mut show, index)).collect();
    for index in (0..in_order.len()).rev().step_by(3) {
        show.seek(40);
        assert_eq!(film.scene(&mut show, index), in_order[index]);
        assert_eq!(in_order[index].height, in_order[0].height);
    }
}

#[test]
fn a_range_that_is_too_long_is_refused_with_ways_out_that_work() {
    let mut show = long_show();
    for pace in [Pace::Round, Pace::Step] {
        let reach = pace.reach(&show, 7);
        assert_eq!(Film::new(&mut show, STYLE, 7, reach, pace).unwrap().shots.last().unwrap().to, reach);
        assert_eq!(Film::new(&mut show, STYLE, 7, reach + 1, pace).err().unwrap().code, "too-long");
    }
    let skimmed = Film::new(&mut show, STYLE, 0, u32::MAX, Pace::Skim).unwrap();
    assert_eq!(skimmed.shots.last().unwrap().to, show.steps());
    assert!(skimmed.shots.len() < 300);
    assert_eq!(Film::new(&mut show, STYLE, 5, 5, Pace::Round).err().unwrap().code, "too-short");
}

#[test]
fn key_steps_rise_from_the_first_to_the_last() {
    for show in official_shows() {
        for (first, last) in (0..=show.steps()).flat_map(|last| (0..=last).map(move |first| (first, last))) {
            let steps = key_steps(&show, first, last, 6, MOST_PANELS);
            assert_eq!((steps[0], steps[steps.len() - 1]), (first, last));
            assert!(steps.len() <= 6 && steps.is_sorted_by(|one, next| one < next), "{steps:?}");
        }
    }
}

#[test]
fn all_text_stays_inside_every_image() {
    for mut show in official_shows() {
        let steps = key_steps(&show, 0, show.steps(), 5, MOST_PANELS);
        for (language, width) in Language::ALL.into_iter().zip([480.0, 720.0, 1080.0, 480.0]) {
            for lang in [Lang::Ko, Lang::En] {
                let style = Style { width, lang, code: Some(language), ..STYLE };
                assert_text_is_inside(&sheet(&mut show, style, &steps).unwrap().scene);
                assert_text_is_inside(&Still::of_step(&mut show, style, steps[1]).scene);
                assert_text_is_inside(
                    &Film::new(&mut show, style, 0, 1, Pace::Step).unwrap().scene(&mut show, 0),
                );
            }
        }
    }
}

#[test]
fn captions_and_code_show_only_when_asked_for() {
    let problem = Problem::find("hotel").unwrap();
    let mut show = show_of(problem, problem.examples[0], "pointers", "");
    let mut shown = |captions, code| {
        let still = Still::of_step(&mut show, Style { lang: Lang::En, captions, code, ..STYLE }, 0);
        let words = texts(&still.scene).join(" ");
        (words.contains(&show.caption().en), words.contains("while room in pointer"))
    };
    assert_eq!([shown(true, None), shown(false, Some(Language::Python))], [(true, false), (false, true)]);
}

#[test]
fn the_largest_sheet_fits_a_phones_canvas() {
    let problem = Problem::find("crane").unwrap();
    let mut race = show_of(problem, problem.examples[0], "scan", "columns");
    let steps: Vec<_> = (0..=MOST_PANELS as u32).collect();
    for width in [480.0, 720.0, 1080.0] {
        let still =
            sheet(&mut race, Style { width, code: Some(Language::Java), ..STYLE }, &steps[1..]).unwrap();
        let (width, height) = (still.scene.width * still.scale(), still.scene.height * still.scale());
        assert!(width * height <= 4096.0 * 4096.0 && height <= 16_384.0, "{width} × {height}");
    }
    assert_eq!(sheet(&mut race, STYLE, &steps).err().unwrap().code, "bad-sheet");
}

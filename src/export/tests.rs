//! An author's words and code in each kind of image, and the part of a run that a GIF shows by default.

use super::*;
use crate::{
    contract::{Position, Problem},
    problems::PROBLEMS,
    read::read,
    scene::{Align, Form, typeset},
    show::{Story, timing},
};

const STYLE: Style =
    Style { width: 720.0, theme: Theme::Light, lang: Lang::En, captions: true, code: Some(Language::Java) };

fn every_approach() -> impl Iterator<Item = Show> {
    PROBLEMS
        .iter()
        .flat_map(|problem| problem.approaches.iter().map(|approach| show_of(problem, approach.id)))
}

fn show_of(problem: &'static Problem, approach: &str) -> Show {
    let input = &read(problem, problem.examples[0]).unwrap()[0].input;
    Show::new(input, approach, "").unwrap()
}

fn tell(show: &mut Show, heading: &str, notes: &str, listing: &str) {
    show.story = Story::new(heading, notes, listing, show.events()).unwrap();
}

/// The texts that the exporter sets around the picture, each checked to be readable and inside the image.
fn texts(scene: &Scene, wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let mut texts = Vec::new();
    for group in &scene.groups {
        for shape in &group.shapes {
            let Form::Text(label) = &shape.form else { continue };
            if wanted(&label.text) {
                let width = typeset::width(&label.text, label.size, label.mono);
                let left =
                    group.x + shape.points[0] - if label.align == Align::Middle { width / 2.0 } else { 0.0 };
                assert!(left >= 0.0 && left + width <= scene.width, "“{}” leaves the image", label.text);
                assert!(group.y + shape.points[1] < scene.height && label.size >= 10.0, "{label:?}");
                texts.push(label.text.clone());
            }
        }
    }
    texts
}

#[test]
fn a_long_lit_line_is_whole_in_a_still_and_in_a_sheet() {
    let mut show = show_of(Problem::find("hotel").unwrap(), "array-scan");
    let words: Vec<_> = (0..24).map(|index| format!("word{index}")).collect();
    let above = "other();\n".repeat(30);
    tell(&mut show, "", "", &format!("// @done\n{above}// @ask\n{}\n{above}", words.join(" ")));
    let (step, style) = (show.step_at(Position::new(1, 0)), Style { width: 360.0, ..STYLE });
    for still in [Still::of_step(&mut show, style, step), sheet(&mut show, style, &[step]).unwrap()] {
        let rows = texts(&still.scene, |text| text.contains("word")).join(" ");
        assert!(rows.split_whitespace().collect::<Vec<_>>().join(" ").ends_with(&words.join(" ")), "{rows}");
    }
}

#[test]
fn the_authors_words_and_code_are_in_every_image_and_its_alt_text() {
    for mut show in every_approach() {
        let step = show.step_at(Position::new(1, 0));
        show.seek(step);
        let event = show.lanes[0].event();
        tell(&mut show, "My heading", "1: My note", &format!("// @{event}\nmy.line();"));
        let last = show.steps();
        let mut film = Film::new(&mut show, STYLE, 0, last, Pace::Skim).unwrap();
        let frame = film.scene(&mut show, film.frame_at(step));
        let panels = key_steps(&show, 0, last, 6, MOST_PANELS);
        let (still, sheet) =
            (Still::of_step(&mut show, STYLE, step), sheet(&mut show, STYLE, &panels).unwrap());
        for (scene, alt) in [(frame, film.alt), (still.scene, still.alt), (sheet.scene, sheet.alt)] {
            for own in ["My heading", "My note", "my.line();"] {
                assert!(alt.contains(own) && !texts(&scene, |text| text == own).is_empty(), "{own}: {alt}");
            }
            assert_eq!(texts(&scene, |text| text.starts_with("Author’s")).len(), 2, "{alt}");
        }
    }
}

#[test]
fn the_longest_words_wrap_whole_and_stay_readable() {
    let mut show = show_of(PROBLEMS[0], "");
    let listing = format!("a();\n{}{}", " ".repeat(70), "똠(똠, 똠) ".repeat(20));
    tell(&mut show, &"뷁".repeat(120), &format!("0: {}", "쀍".repeat(300)), &listing);
    for width in [480.0, 720.0, 1080.0] {
        let style = Style { width, ..STYLE };
        let count = |scene: &Scene, letter: char| {
            texts(scene, |text| text.contains(letter)).concat().matches(letter).count()
        };
        for still in [Still::of_step(&mut show, style, 0), sheet(&mut show, style, &[0]).unwrap()] {
            assert_eq!(['뷁', '쀍', '똠'].map(|letter| count(&still.scene, letter)), [120, 300, 60]);
        }
        let cover = Film::new(&mut show, style, 0, 1, Pace::Step).unwrap().scene(&mut show, 0);
        assert_eq!(count(&cover, '뷁'), 120);
    }
}

#[test]
fn the_lit_line_of_a_long_listing_is_in_view() {
    for mut show in every_approach() {
        let marked =
            show.events().iter().map(|event| format!("// @{event}\non{event}();\n{}", "x;\n".repeat(9)));
        tell(&mut show, "", "", &marked.collect::<String>());
        for step in 1..=show.steps().min(12) {
            let scene = Still::of_step(&mut show, STYLE, step).scene;
            let line = format!("on{}();", show.lanes[0].event());
            assert_eq!(texts(&scene, |text| text == line).len(), 1, "{line}");
        }
    }
}

#[test]
fn a_film_rests_on_a_caption_of_the_authors_once_and_long_enough() {
    let note = "이 손님이 원하는 방은 이미 차 있어서, 빈 방이 나올 때까지 문을 하나씩 두드립니다.";
    for mut show in every_approach() {
        tell(&mut show, "", &format!("1: {note}"), "");
        let last = show.step_at(Position { round: 1, offset: u32::MAX });
        let film = Film::new(&mut show, STYLE, 0, last, Pace::Round).unwrap();
        let holds = film.shots[1..].iter().filter(|shot| show.note_at(shot.words).is_some());
        let long = holds.filter(|shot| shot.delay as f32 * 10.0 >= timing::reading(note));
        assert_eq!(long.count(), 1, "{}", film.alt);
    }
}

#[test]
fn the_default_clip_holds_its_step_and_is_as_long_as_fits_in_about_twenty_seconds() {
    for mut show in every_approach() {
        for step in [0, show.steps() / 2, show.steps()] {
            let (first, last) = clip(&mut show, STYLE, Pace::Round, step);
            let film = Film::new(&mut show, STYLE, first, last, Pace::Round).unwrap();
            let seconds = schedule::length(&film.shots) / 100;
            assert!(
                (first..=last).contains(&step) && (8..=30).contains(&seconds),
                "{seconds} s: {}",
                film.alt
            );
        }
    }
}

#[test]
fn the_default_clip_takes_in_every_caption_of_the_authors() {
    for mut show in every_approach() {
        tell(&mut show, "", "1: first\nend: last", "");
        let noted = show.note_steps();
        let (first, last) = clip(&mut show, STYLE, Pace::Round, noted[0]);
        assert!(first < noted[0] && last == show.steps());
    }
}

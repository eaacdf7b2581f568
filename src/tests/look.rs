//! Writes chosen steps as one SVG, to be looked at.
#![allow(clippy::all)]

use std::rc::Rc;

use crate::{
    Problem,
    contract::Language,
    export::{Style, key_steps, sheet},
    read::read,
    scene::{Role, Scene, Theme, svg, typeset},
    show::Show,
    text::Lang,
    trace::{Document, Trace},
};

#[test]
#[ignore]
fn look() {
    let get = |name: &str, or: &str| std::env::var(format!("LOOK_{name}")).unwrap_or(or.into());
    let (lang, theme) = (Lang::from_tag(&get("lang", "ko")), Theme::from_name(&get("theme", "light")));
    let mut show = if get("trace", "").is_empty() {
        let problem = Problem::find(&get("problem", "")).unwrap();
        let input = match get("recipe", "") {
            recipe if recipe.is_empty() => {
                let example = problem.examples[get("example", "0").parse::<usize>().unwrap()];
                read(problem, &get("input", example)).unwrap().remove(0).input
            }
            recipe => problem.from_recipe(&recipe).unwrap(),
        };
        Show::new(&input, &get("approach", ""), &get("versus", "")).unwrap()
    } else {
        let document = Document::parse(&std::fs::read(get("trace", "")).unwrap()).unwrap();
        let problem = Problem::find(&document.problem).unwrap();
        Rc::new(Trace::new(problem, document, !get("sheet", "").is_empty()).unwrap()).show()
    };
    let last = show.steps();
    let width: f32 = get("width", "340").parse().unwrap();
    if !get("turns", "").is_empty() {
        let mut show = show.by_turns().unwrap();
        for step in key_steps(&show, 0, last, get("turns", "").parse().unwrap(), 60) {
            show.seek(step);
            let line = show.code(Language::Python)[0].line.unwrap() + 1;
            println!(
                "{step} L{line} [{}] {}",
                show.label().unwrap().get(lang),
                show.caption().get(lang).replace('\n', " ")
            );
        }
        return;
    }
    if !get("captions", "").is_empty() {
        for step in 0..=last.min(400) {
            show.seek(step);
            let event = show.lanes.first().map_or("", |run| run.event());
            println!("{step} {event} | {} | {}", show.caption().en, show.caption().ko);
        }
        return;
    }
    if !get("sheet", "").is_empty() {
        let steps = key_steps(&show, 0, last, get("sheet", "").parse().unwrap(), 12);
        let code = Some(Language::Python);
        let still = sheet(&mut show, Style { width: 1100.0, theme, lang, captions: true, code }, &steps);
        return std::fs::write(get("out", ""), still.unwrap().svg()).unwrap();
    }
    let steps: Vec<u32> = match get("steps", "").as_str() {
        "" => (0..8).map(|at| last * at / 7).collect(),
        list => list.split(',').map(|step| step.parse().unwrap_or(last)).collect(),
    };
    let frame = show.frame(width, get("height", "").parse().ok(), lang);
    let across = ((1500.0 / frame.width) as usize).max(1).min(steps.len());
    let (wide, tall) = (frame.width + 16.0, frame.height + 96.0);
    let mut scene = Scene::new(wide * across as f32, lang);
    scene.height = tall * steps.len().div_ceil(across) as f32;
    for (at, &step) in steps.iter().enumerate() {
        show.seek(step);
        let (x, y) = (8.0 + wide * (at % across) as f32, 8.0 + tall * (at / across) as f32);
        scene.group("look", at as u64, x, y);
        scene.rect(0.0, 0.0, frame.width, tall - 14.0, 8.0, Role::None).stroke(Role::Line, 1.0);
        let words = format!("[{}] {}", show.step(), show.caption().get(lang));
        for (line, text) in typeset::wrap(&words, 14.0, frame.width - 16.0).iter().enumerate() {
            scene.text(8.0, frame.height + 14.0 + 19.0 * line as f32, text, 14.0, Role::Ink).start();
        }
        scene.insert(show.scene(frame), at, x, y);
    }
    std::fs::write(get("out", ""), svg::paint(&scene, theme, 1.3, "")).unwrap();
    println!("{last} steps");
}

//! Traces written as another language's recorder would write them.

use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::{
    Document, Trace,
    source::SourceCode,
    syntax::Syntax,
    value::{Contents, Kind, Value},
};
use crate::{
    contract::{Language, Problem},
    error::Result,
    problems::PROBLEMS,
    random::Random,
    scene::{Form, Scene},
    show::Show,
    text::Lang,
    value::Arg,
};

const SOURCE: &str =
    "int solution(int[] a, int k) {\n  for (int i = 0; i < 9; i++) {\n    a[i] = f(a);\n  }\n}";

fn open(problem: &str, input: &str, events: &[Json]) -> Result<Rc<Trace>> {
    open_as(problem, input, events, true)
}

fn open_as(problem: &str, input: &str, events: &[Json], stands_alone: bool) -> Result<Rc<Trace>> {
    let document = json!({
        "format": "stepstones-trace", "version": 1, "problem": problem, "input": input, "language": "java",
        "source": SOURCE, "functions": [{ "name": "solution", "line": 1 }, { "name": "f", "line": 5 }],
        "cut": null, "ending": { "kind": "returned", "text": "0" }, "events": events,
    });
    Trace::new(Problem::find(problem)?, Document::parse(document.to_string().as_bytes())?, stands_alone)
        .map(Rc::new)
}

fn stones(events: &[Json]) -> Result<Rc<Trace>> {
    open("stones", "[2, 4, 5], 2", events)
}

fn sample() -> Vec<Json> {
    let events = json!([
        { "call": [0, 0] }, { "new": [1, "list", "int[]"] }, { "items": [1, 3, 0, 0, [2, 4, 5]] },
        { "set": [1, "a", [1]] }, { "set": [1, "k", 2] }, { "line": 2 }, { "set": [1, "i", 1] }, { "line": 3 },
        { "call": [1, 0] }, { "set": [2, "b", [1]] }, { "line": 5 },
        { "new": [2, "map", "HashMap"] }, { "items": [2, 1, 0, 0, ["key", [2]]] }, { "set": [2, "m", [2]] },
        { "print": "hello\n" }, { "return": 7 }, { "items": [1, 3, 1, 1, [7]] }, { "line": 4 },
        { "unset": [1, "i"] }, { "return": 0 },
    ]);
    events.as_array().unwrap().clone()
}

fn scene_at(show: &mut Show, step: u32, width: f32) -> Scene {
    show.scene_at(step, show.frame(width, None, Lang::En))
}

/// Each text, with its place in the scene.
fn texts(scene: &Scene) -> Vec<(String, f32, f32)> {
    let shapes = scene.groups.iter().flat_map(|group| group.shapes.iter().map(move |shape| (group, shape)));
    let texts = shapes.filter_map(|(group, shape)| match &shape.form {
        Form::Text(label) => Some((label.text.clone(), group.x + shape.points[0], group.y + shape.points[1])),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_step_shows_its_line_after_it_has_run() {
    let trace = stones(&sample()).unwrap();
    let steps: Vec<(usize, usize, String)> = (0..=trace.show().steps())
        .map(|step| {
            let reading = trace.reading_at(step);
            let changed = reading.variables.iter().filter(|each| each.is_changed).map(|each| &*each.name);
            (reading.line, reading.stack.len(), changed.collect())
        })
        .collect();
    let expected = [(1, 1, ""), (2, 1, "i"), (3, 1, ""), (5, 2, "b"), (5, 2, "m"), (3, 1, "a"), (4, 1, "")];
    assert_eq!(steps, expected.map(|(line, depth, changed)| (line, depth, changed.to_string())));
}

#[test]
fn an_index_points_at_its_cell_and_two_names_share_one_list() {
    let mut show = open_as("stones", "[2, 4, 5], 2", &sample(), false).unwrap().show();
    let drawn = texts(&scene_at(&mut show, 3, 400.0));
    let xs =
        |wanted: &str| drawn.iter().filter(|text| text.0 == wanted).map(|text| text.1).collect::<Vec<_>>();
    assert_eq!(xs("4").len(), 1);
    assert!(xs("i").contains(&xs("4")[0]));
    assert_eq!(xs("a = b").len(), 1);
}

#[test]
fn every_step_of_many_splices_matches_a_plain_list() {
    let (mut random, mut list, mut lists) = (Random::new(7), Vec::new(), Vec::new());
    let mut events =
        vec![json!({ "call": [0, 0] }), json!({ "new": [1, "list", ""] }), json!({ "set": [1, "a", [1]] })];
    for item in 0..300 {
        let at = random.index(list.len() + 1);
        let removed = random.index(3).min(list.len() - at);
        list.splice(at..at + removed, [item]);
        lists.push(format!("{list:?}"));
        events.extend([json!({ "line": 3 }), json!({ "items": [1, list.len(), at, removed, [item]] })]);
    }
    let trace = stones(&events).unwrap();
    for step in (1..=300).rev() {
        assert_eq!(trace.reading_at(step).variables[0].value, lists[step as usize - 1]);
    }
}

#[test]
fn every_input_is_drawn_inside_a_picture_that_keeps_its_height() {
    fn write(value: Json, events: &mut Vec<Json>, objects: &mut usize) -> Json {
        let Json::Array(items) = value else { return value };
        let items: Vec<Json> = items.into_iter().map(|item| write(item, events, objects)).collect();
        *objects += 1;
        events.extend([
            json!({ "new": [objects, "list", ""] }),
            json!({ "items": [objects, items.len(), 0, 0, items] }),
        ]);
        json!([objects])
    }
    for problem in PROBLEMS {
        let input = crate::read::read(problem, problem.examples[0]).unwrap().swap_remove(0).input;
        let (mut events, mut objects) = (vec![json!({ "call": [0, 0] })], 0);
        for (param, arg) in problem.params.iter().zip(input.case.args()) {
            let value = write(json!(arg), &mut events, &mut objects);
            events.push(json!({ "set": [1, param.name, value] }));
        }
        events.extend([json!({ "line": 3 }), json!({ "call": [1, 0] }), json!({ "set": [2, "x", 1] })]);
        let mut show = open(problem.id, problem.examples[0], &events).unwrap().show();
        for width in [280.0, 360.0, 900.0] {
            let scenes: Vec<Scene> =
                (0..=show.steps()).map(|step| scene_at(&mut show, step, width)).collect();
            for scene in &scenes {
                assert_eq!(scene.height, scenes[0].height);
                for (text, x, y) in texts(scene) {
                    assert!((0.0..scene.width).contains(&x) && (0.0..scene.height).contains(&y), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_running_result_ends_on_the_answer() {
    for problem in PROBLEMS {
        let Some(running_result) = &problem.trace_guide().running_result else { continue };
        for (generator, seed) in
            problem.generators.iter().flat_map(|each| (0..20).map(move |seed| (each, seed)))
        {
            let input = problem.from_recipe(&format!("{}:30:{seed}", generator.id)).unwrap();
            assert_eq!(
                Arg::Number(running_result.after_each.of(&input).last().unwrap().0 as i64),
                input.case.solve()
            );
        }
    }
}

#[test]
fn muddled_events_are_refused_or_played_but_never_panic() {
    fn muddle(json: &mut Json, random: &mut Random) {
        match json {
            Json::Number(_) if random.index(4) == 0 => {
                *json = json!([0, 1, 2, 3, 25, u32::MAX][random.index(6)])
            }
            Json::Array(items) => items.iter_mut().for_each(|item| muddle(item, random)),
            Json::Object(fields) => fields.values_mut().for_each(|item| muddle(item, random)),
            _ => {}
        }
    }
    let (mut random, mut played) = (Random::new(1), 0);
    for _ in 0..3000 {
        let mut events = sample();
        for _ in 0..=random.index(3) {
            let [one, other] = [0; 2].map(|_| random.index(events.len()));
            match random.index(4) {
                0 => events.swap(one, other),
                1 => drop(events.remove(one)),
                2 => events.insert(one, events[other].clone()),
                _ => muddle(&mut events[one], &mut random),
            }
        }
        let Ok(trace) = stones(&events) else { continue };
        played += 1;
        trace.finding();
        let mut show = trace.show();
        for step in 0..=show.steps() {
            scene_at(&mut show, step, 340.0);
            assert!(!show.caption().en.is_empty());
            assert!(!trace.reading_at(step).stack.is_empty());
        }
    }
    assert!((500..2900).contains(&played), "{played}");
}

#[test]
fn another_version_is_refused_by_name() {
    let refusal = |json: &str| Document::parse(json.as_bytes()).err().map(|error| error.code);
    assert_eq!(refusal(r#"{"format":"stepstones-trace","version":2}"#), Some("trace-version"));
    assert_eq!(refusal(r#"{"format":"stepstones-trace","version":1}"#), Some("bad-trace"));
    assert_eq!(refusal("x"), Some("bad-trace"));
}

#[test]
fn indexings_are_read_off_the_source() {
    let found = |line: &str, language: Language| {
        let all = SourceCode::new(line, language).indexings();
        let written = all.iter().map(|each| {
            format!("{}{}{}", each.target, if each.is_column { "|" } else { ":" }, each.sum.concat())
        });
        written.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        found("x = board[i][m - 1] // a[0] + b[c[j]] # d[e]", Language::Python),
        "board:i board|m-1 c:j"
    );
    assert_eq!(found("for n, x in enumerate(a): s[n:n + k]", Language::Python), "a:n s:n s:n+k");
    assert_eq!(found("this.up.get(room) + 'a[i]' // b[i]", Language::JavaScript), "this.up:room");
}

/// Work that is quadratic in the lines would take an hour.
#[test]
fn a_long_source_is_read_in_one_pass() {
    const LINES: usize = 60_000;
    let unended = "while (a) x\n".repeat(LINES);
    let chain = format!("if a: x\n{}", "elif a: x\n".repeat(LINES - 1));
    for (text, language) in [(unended, Language::Cpp), (chain, Language::Python)] {
        let syntax = Syntax::new(&SourceCode::new(&text, language), language);
        assert!((1..=LINES).all(|line| syntax.head(line).is_some_and(|head| head.end == LINES)));
    }
}

#[test]
fn a_break_belongs_to_the_nearest_loop_or_switch() {
    let text = "do {\n break;\n switch (a) {\n case 1:\n break;\n while (b) {\n break;\n }\n }\n break;\n} while (c);";
    let syntax = Syntax::new(&SourceCode::new(text, Language::Java), Language::Java);
    assert_eq!([2, 5, 7, 10].map(|line| syntax.loop_left(line)), [Some(11), None, Some(6), Some(11)]);
    assert_eq!(syntax.loop_around(5), Some(11));
}

#[test]
fn a_long_list_claims_only_the_changes_that_its_ends_show() {
    let long = |first: i64, length: i64| Contents {
        kind: Kind::List,
        length: length as u64,
        items: (0..20).chain(length - 10..length).map(|index| Value::Number(first + index)).collect(),
    };
    let (before, appended, shifted) = (long(0, 200), long(0, 201), long(1, 199));
    assert_eq!(appended.since(&before).added.iter().map(|entry| entry.index).collect::<Vec<_>>(), [200]);
    assert_eq!(before.since(&appended).removed.iter().map(|entry| entry.index).collect::<Vec<_>>(), [200]);
    assert_eq!(shifted.since(&before), Default::default());
}

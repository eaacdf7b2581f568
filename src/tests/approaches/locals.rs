//! The variables beside a listing are the listing's own, as they are after the lit line.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    process::{Command, Stdio},
};

use crate::{
    Input, Problem,
    contract::{Approach, Language, listing::Listing},
    timeline::Run,
};
use serde_json::{Value, json};

use super::inputs::{approaches, examples, small};

fn inputs(problem: &'static Problem) -> impl Iterator<Item = Input> {
    examples(problem).chain((0..16).map(move |seed| small(problem, seed)))
}

/// What `locals.py` needs to know of a run.
fn describe(approach: &'static Approach, input: Input) -> Value {
    let listing = Listing::new(approach.listing(Language::Python));
    let mut run = Run::new(input.clone(), approach);
    let steps: Vec<Value> = (0..=run.steps())
        .map(|step| {
            run.seek(step);
            json!({ "event": run.event(), "line": listing.line_of(run.event()), "variables": run.locals() })
        })
        .collect();
    json!({
        "name": format!("{}/{}", input.problem.id, approach.id),
        "input": input.text(),
        "params": input.problem.params.iter().map(|param| param.name).collect::<Vec<_>>(),
        "args": input.case.args(),
        "lines": listing.lines,
        "marked": listing.marks.iter().map(|(_, line)| line).collect::<Vec<_>>(),
        "steps": steps,
    })
}

#[test]
fn locals_are_those_of_the_python_listing() {
    let runs: Vec<Value> = approaches()
        .flat_map(|(problem, approach)| inputs(problem).map(move |input| describe(approach, input)))
        .collect();
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" })
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/approaches/locals.py"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("this test needs Python 3");
    python.stdin.take().unwrap().write_all(json!(runs).to_string().as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());

    let mut first_faults = BTreeMap::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let (name, fault): (String, String) = serde_json::from_str(line).unwrap();
        first_faults.entry(name).or_insert(fault);
    }
    assert!(first_faults.is_empty(), "{first_faults:#?}");
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| word.starts_with(char::is_alphabetic))
}

#[test]
fn locals_have_the_same_names_in_every_language() {
    let mut faults = Vec::new();
    for (problem, approach) in approaches() {
        let mut names = BTreeSet::new();
        for input in inputs(problem) {
            let mut run = Run::new(input, approach);
            for step in 0..=run.steps() {
                run.seek(step);
                names.extend(run.locals().into_iter().flat_map(|(name, _)| words(name)));
            }
        }
        assert!(!names.is_empty(), "{} shows no variables", approach.id);
        for language in Language::ALL {
            let source = approach.listing(language);
            let code = Listing::new(source).lines.join("\n");
            let missing =
                names.iter().filter(|&&name| name != "len" && !words(&code).any(|word| word == name));
            faults.extend(
                missing.map(|name| format!("{}/{} in {language:?}: {name}", problem.id, approach.id)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

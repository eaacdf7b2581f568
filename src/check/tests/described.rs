//! Problems that are in no list: described at run time, then read, checked and traced like any other.

use std::rc::Rc;

use serde_json::json;

use super::{End, Fake, Report, Verdict, report_of, stages};
use crate::{
    Arg, Problem, Result,
    contract::{
        Case, Param,
        param::{Bound, Letters, Limit},
        plan::Prediction,
        rules,
    },
    read::read,
    text::Text,
    trace::{Document, Trace},
    value::{Args, Scalar, Type},
};

fn describe<C: Case>(params: Vec<Param>, example: &str) -> &'static Problem {
    Box::leak(Box::new(Problem {
        id: "own",
        title: Text("Own", "내 문제"),
        params: params.leak(),
        answer: Type::LONG,
        rules: rules::<C>,
        examples: vec![&*example.to_owned().leak()].leak(),
        generators: &[],
        approaches: &[],
        default_approach: None,
        round: Text("Round", "라운드"),
    }))
}

/// Declares a case that takes any values of its types.
macro_rules! case {
    ($name:ident, $args:ty, $solve:expr) => {
        struct $name($args);

        impl Case for $name {
            type Args = $args;
            type Answer = i64;

            fn check(args: $args) -> Result<Self> {
                Ok(Self(args))
            }

            fn args(&self) -> $args {
                self.0.clone()
            }

            fn solve(&self) -> i64 {
                let solve: fn($args) -> i64 = $solve;
                solve(self.0.clone())
            }
        }
    };
}

case!(Window, (Vec<i64>, usize), |(gains, days)| {
    gains.windows(days).map(|window| window.iter().sum::<i64>().abs()).max().unwrap_or(0)
});

/// The largest change, up or down, over some days in a row.
fn window() -> &'static Problem {
    let gains = Param {
        items: Some(Limit::new(1..=5000)),
        values: Some(Limit::new(-1_000_000_000..=1_000_000_000)),
        ..Param::new(String::from("gains").leak(), Type::INT.list())
    };
    let days = Limit::between(Bound::Fixed(1), Bound::Param("gains"));
    describe::<Window>(
        vec![gains, Param { values: Some(days), ..Param::new("days", Type::INT) }],
        "[3, -5, 1], 2",
    )
}

case!(Mixed, (String, Vec<Vec<String>>, Vec<f64>, bool), |(word, table, weights, doubles)| {
    let found = table.concat().iter().filter(|cell| **cell == word).count();
    (found + weights.iter().filter(|&&weight| weight > 1.0).count()) as i64 * (1 + i64::from(doubles))
});

fn mixed() -> &'static Problem {
    let letters = Letters::Among("가나a", Text("Only 가, 나 and a.", "가, 나, a만 씁니다."));
    let short = Some(Limit::new(1..=4));
    let params = vec![
        Param { values: Some(Limit::new(1..=20)), letters, ..Param::new("word", Type::STRING) },
        Param {
            items: short,
            row_items: short,
            values: short,
            letters,
            ..Param::new("table", Type::STRING.list().list())
        },
        Param {
            items: short,
            values: Some(Limit::new(-2..=50)),
            is_distinct: true,
            ..Param::new("weights", Type::of(Scalar::Double).list())
        },
        Param::new("doubles", Type::of(Scalar::Bool)),
    ];
    describe::<Mixed>(params, r#""가", [["가", "나a"]], [0.5, -1.25, 3], true"#)
}

case!(Names, (Vec<String>,), |(names,)| names.iter().filter(|name| name.starts_with('a')).count() as i64);

fn names() -> &'static Problem {
    let names = Param {
        items: Some(Limit::new(1..=20_000)),
        values: Some(Limit::new(4..=10)),
        is_distinct: true,
        ..Param::new("names", Type::STRING.list())
    };
    describe::<Names>(vec![names], r#"["anna", "mina"]"#)
}

/// The report on code that returns what `learner` does.
fn check<A: Args>(problem: &'static Problem, learner: fn(A) -> i64) -> Report {
    let run = |args: &[Arg], _: &Arg| (Prediction::of(learner(A::from_args(args.to_vec()).unwrap())), 0.0);
    report_of(problem, &mut Fake(problem, run, End::Threw))
}

fn reach(report: &Report) -> &str {
    &report.grades.as_ref().unwrap().efficiency.note.en
}

fn counterexample(report: Report) -> Vec<String> {
    report.example.unwrap().params.into_iter().map(|param| param.value).collect()
}

#[test]
fn every_type_is_read() {
    let line = |problem, text: &str| read(problem, text).unwrap()[0].input.line();
    assert_eq!(line(window(), "days = 2\ngains = {3, -5, 1}"), "[3,-5,1], 2");
    for text in [
        r#"solution("가", [["가", "나a"]], [0.5, -1.25, 3], true)"#,
        "doubles = True\nweights = [0.5, -1.25, 3.0]\ntable = [['가', '나a']]\nword = '가'",
    ] {
        assert_eq!(line(mixed(), text), r#""가", [["가", "나a"]], [0.5, -1.25, 3.0], true"#);
    }
    assert_eq!(read(window(), "assert solution([-1], 1) == -1").unwrap()[0].expected, Some(Arg::Number(-1)));
    let refusal = read(mixed(), r#"solution("가", [["가"]], [0.5], "yes")"#).err().unwrap();
    assert_eq!((refusal.code, refusal.field), ("wrong-type", Some("doubles")));
}

#[test]
fn notes_follow_from_the_limits() {
    let notes = |problem, text| -> Vec<String> {
        read(problem, text).unwrap().remove(0).notes.into_iter().map(|note| note.en).collect()
    };
    assert_eq!(
        notes(window(), "[1, -2000000000], 3"),
        [
            "The judge keeps an item of gains from -1,000,000,000 to 1,000,000,000; here it is -2,000,000,000.",
            "The judge keeps days from 1 to 2; here it is 3.",
        ]
    );
    assert_eq!(
        notes(mixed(), r#""b", [["aaaaa"]], [50.5, 50.5], false"#),
        [
            "The judge keeps a string's length in table from 1 to 4; here it is 5.",
            "The judge keeps an item of weights from -2 to 50; here it is 50.5.",
            "Only 가, 나 and a.",
            "The judge never repeats an item of weights; here 50.5 is repeated.",
        ]
    );
}

#[test]
fn every_stage_has_inputs_and_right_code_passes_them() {
    for problem in [window(), mixed(), names()] {
        let counts: Vec<usize> = stages().iter().map(|stage| (stage.probes)(problem).len()).collect();
        assert!(counts[1..].iter().all(|&count| count > 50), "{counts:?}");
    }
    let report = check(window(), |args| Window(args).solve());
    assert_eq!((report.verdict, reach(&report)), (Verdict::Correct, "up to size 5,000"));
    let report = check(names(), |args| Names(args).solve());
    assert_eq!((report.verdict, reach(&report)), (Verdict::Correct, "up to size 20,000"));
    assert_eq!(check(mixed(), |args| Mixed(args).solve()).verdict, Verdict::Correct);
}

#[test]
fn wrong_code_is_caught_on_a_shrunk_input() {
    let forgets_losses = |(gains, days): (Vec<i64>, usize)| {
        gains.windows(days).map(|window| window.iter().sum::<i64>()).max().unwrap()
    };
    assert_eq!(counterexample(check(window(), forgets_losses)), ["[-1]", "1"]);

    let overflows = |args| i64::from(Window(args).solve() as i32);
    let gains = counterexample(check(window(), overflows)).remove(0);
    let sum: i64 = serde_json::from_str::<Vec<i64>>(&gains).unwrap().iter().sum();
    assert_eq!((gains.split(',').count(), sum.abs()), (3, 1 << 31), "{gains}");

    let reads_one_row = |(word, table, weights, doubles): <Mixed as Case>::Args| {
        Mixed((word, table[..1].to_vec(), weights, doubles)).solve()
    };
    let shrunk = counterexample(check(mixed(), reads_one_row));
    let table: Vec<Vec<String>> = serde_json::from_str(&shrunk[1]).unwrap();
    assert_eq!((table.len(), table[1].len(), shrunk[2].contains(',')), (2, 1, false), "{shrunk:?}");
}

#[test]
fn a_trace_is_held_against_its_answer() {
    let document = json!({
        "format": "stepstones-trace", "version": 1, "problem": "own", "input": "[3, -5], 1", "language": "python",
        "source": "def solution(gains, days):\n    return max(gains)", "cut": null,
        "functions": [{ "name": "solution", "line": 1 }], "ending": { "kind": "returned", "text": "3" },
        "events": [
            { "call": [0, 0] }, { "new": [1, "list", "list"] }, { "items": [1, 2, 0, 0, [3, -5]] },
            { "set": [1, "gains", [1]] }, { "set": [1, "days", 1] }, { "line": 2 }, { "return": 3 },
        ],
    });
    let document = Document::parse(document.to_string().as_bytes()).unwrap();
    let mut show = Rc::new(Trace::new(window(), document, true).unwrap()).show();
    show.seek(show.steps());
    assert!(show.caption().en.contains("It returns 3. The problem's answer is 5."), "{}", show.caption().en);
}

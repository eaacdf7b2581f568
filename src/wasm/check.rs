//! The solution checker's exports.

use js_sys::{
    Function, Promise,
    futures::{JsFuture, future_to_promise},
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::{
    check::{self, Compiled, Job, Outcome, Runner, Stopped},
    contract::Problem,
    problems::PROBLEMS,
    text::Text,
    value::Param,
};

/// The page's sandbox, and why it last refused a job.
struct PageRunner {
    run: Function,
    slowdown: f64,
    refusal: JsValue,
}

impl Runner for PageRunner {
    async fn run(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        let outcomes = async {
            let promise = Promise::from(self.run.call1(&JsValue::NULL, &to_js(&job))?);
            Ok(serde_wasm_bindgen::from_value(JsFuture::from(promise).await?)?)
        };
        outcomes.await.map_err(|refusal: JsValue| {
            self.refusal = refusal;
            Stopped
        })
    }

    fn slowdown(&self) -> f64 {
        self.slowdown
    }
}

/// Checks the code that `run` runs. Rejects with whatever `run` rejected with.
#[wasm_bindgen(js_name = checkSolution, unchecked_return_type = "Promise<Report>")]
pub fn check_solution(
    problem: &str,
    slowdown: f64,
    #[wasm_bindgen(unchecked_param_type = "(job: Job) => Promise<Outcome[]>")] run: Function,
) -> Result<Promise, JsValue> {
    let problem = Problem::find(problem)?;
    Ok(future_to_promise(async move {
        let mut runner = PageRunner { run, slowdown, refusal: JsValue::UNDEFINED };
        let report = check::check(problem, &mut runner).await;
        report.map(|report| to_js(&report)).map_err(|Stopped| runner.refusal)
    }))
}

/// The names of `solution`'s parameters.
#[wasm_bindgen(js_name = parameterNames)]
pub fn parameter_names(problem: &str) -> Result<Vec<String>, JsValue> {
    Ok(Problem::find(problem)?.params.iter().map(|param| param.name.into()).collect())
}

#[derive(Serialize, Tsify)]
struct Named {
    id: &'static str,
    title: Text,
}

/// The problem that `solution(parameters)` was written for, unless that is `problem` or none of ours.
#[wasm_bindgen(js_name = otherProblem, unchecked_return_type = "Named | undefined")]
pub fn other_problem(problem: &str, parameters: &str) -> JsValue {
    // A name may have a type before or after it.
    let declares = |(declaration, param): (&str, &Param)| {
        declaration
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .any(|word| word == param.name)
    };
    let declarations = parameters.split(',');
    let takes = |other: &Problem| {
        declarations.clone().count() == other.params.len()
            && declarations.clone().zip(other.params).all(declares)
    };
    let other = PROBLEMS.iter().find(|other| other.id != problem && takes(other));
    other.map_or(JsValue::UNDEFINED, |other| to_js(&Named { id: other.id, title: other.title }))
}

/// The listing that a solution is timed against.
#[wasm_bindgen(js_name = efficientListing)]
pub fn efficient_listing(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "'javascript' | 'python'")] language: &str,
) -> Result<String, JsValue> {
    Ok(Problem::find(problem)?.plan.listings[usize::from(language == "python")].into())
}

#[wasm_bindgen(js_name = testBlock)]
pub fn test_block(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "'java' | 'cpp'")] language: &str,
) -> Result<String, JsValue> {
    Ok(check::block(Problem::find(problem)?, if language == "java" { Compiled::Java } else { Compiled::Cpp }))
}

/// The trap inputs, marked against the results typed for them.
#[wasm_bindgen(js_name = markQuiz, unchecked_return_type = "Quiz")]
pub fn mark_quiz(problem: &str, typed: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(to_js(&check::quiz(Problem::find(problem)?, &typed)))
}

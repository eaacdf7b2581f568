//! The exports for what comes before a check: the judge's skeleton, and runs of the examples.

use js_sys::{Function, Promise, futures::future_to_promise};
use wasm_bindgen::prelude::*;

use super::{convert::to_js, runner::PageRunner};
use crate::{
    check::{self, Stopped},
    contract::Problem,
};

/// The code that the judge's editor starts with.
#[wasm_bindgen]
pub fn skeleton(problem: &str, language: &str) -> Result<String, JsValue> {
    let problem = Problem::find(problem)?;
    Ok(check::skeleton(problem.params, problem.answer, language.parse()?))
}

/// Runs the cases in `typed`, or else the official examples. Throws at once if `typed` cannot be read, and rejects
/// with whatever `run` rejected with.
#[wasm_bindgen(js_name = runExamples, unchecked_return_type = "Promise<ExampleRun[]>")]
pub fn run_examples(
    problem: &str,
    typed: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "(job: Job) => Promise<Outcome[]>")] run: Function,
) -> Result<Promise, JsValue> {
    let readings = check::example_readings(Problem::find(problem)?, typed.as_deref())?;
    Ok(future_to_promise(async move {
        let mut runner = PageRunner::new(run);
        let runs = check::run_examples(readings, &mut runner).await;
        runs.map(|runs| to_js(&runs)).map_err(|Stopped| runner.refusal)
    }))
}

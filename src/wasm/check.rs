//! The solution checker's exports.

use js_sys::{Date, Function, Promise, futures::future_to_promise};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{convert::to_js, runner::PageRunner};
use crate::{
    check::{self, Signature, Stopped, repair},
    contract::{Language, Problem, Tools},
    text::Text,
};

/// Checks the code that `run` runs, and tells `on_known` the report to keep if it is stopped.
/// Rejects with whatever `run` rejected with.
#[wasm_bindgen(js_name = checkSolution, unchecked_return_type = "Promise<Checked>")]
pub fn check_solution(
    problem: &str,
    code: String,
    #[wasm_bindgen(unchecked_param_type = "Signature | undefined")] signature: JsValue,
    slowdown: f64,
    has_shallow_stack: bool,
    #[wasm_bindgen(unchecked_param_type = "(job: Job) => Promise<Outcome[]>")] run: Function,
    #[wasm_bindgen(unchecked_param_type = "(known: Checked) => void")] on_known: Function,
) -> Result<Promise, JsValue> {
    let problem = Problem::find(problem)?;
    let signature: Option<Signature> = from_value(signature)?;
    Ok(future_to_promise(async move {
        let mut runner = PageRunner::new(run);
        (runner.slowdown, runner.has_shallow_stack) = (slowdown, has_shallow_stack);
        (runner.code, runner.listener) = (code, Some(on_known));
        let checked = check::examine(problem, signature.as_ref(), &mut runner).await;
        checked.map(|checked| to_js(&checked)).map_err(|Stopped| runner.refusal)
    }))
}

/// Searches for one small edit that mends the code. Rejects with whatever `run` rejected with.
#[wasm_bindgen(js_name = findRepair, unchecked_return_type = "Promise<RepairResult>")]
pub fn find_repair(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "RepairRequest")] request: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(job: Job) => Promise<Outcome[]>")] run: Function,
) -> Result<Promise, JsValue> {
    let (problem, request) = (Problem::find(problem)?, from_value(request)?);
    Ok(future_to_promise(async move {
        let mut runner = PageRunner::new(run);
        let result = repair::find_repair(problem, &request, &mut runner, Date::now).await;
        result.map(|result| to_js(&result)).map_err(|Stopped| runner.refusal)
    }))
}

/// The id of the language that a link's `code` names, if any.
#[wasm_bindgen(js_name = languageNamed)]
pub fn language_named(name: &str) -> Option<String> {
    name.trim().parse().ok().map(|language: Language| language.id().into())
}

/// The first official example, as a runner takes it.
#[wasm_bindgen(js_name = firstArguments)]
pub fn first_arguments(problem: &str) -> Result<String, JsValue> {
    let problem = Problem::find(problem)?;
    Ok(check::Probe::from_text(problem, problem.examples[0]).expect("an example is legal").json)
}

#[derive(Serialize, Tsify)]
struct OtherProblem {
    id: &'static str,
    title: Text,
}

/// The problem that `solution(parameters)` was written for, unless that is `problem` or none of ours.
#[wasm_bindgen(js_name = otherProblem, unchecked_return_type = "OtherProblem | undefined")]
pub fn other_problem(problem: &str, parameters: &str) -> JsValue {
    to_js(
        &check::other_problem(problem, parameters)
            .map(|other| OtherProblem { id: other.id, title: other.title }),
    )
}

/// The listing that a solution is timed against.
#[wasm_bindgen(js_name = efficientListing)]
pub fn efficient_listing(problem: &str, language: &str) -> Result<String, JsValue> {
    Ok(Tools::find(problem)?.efficient.listing(language.parse()?).into())
}

/// The test block to paste under `code`, which may be left out.
#[wasm_bindgen(js_name = testBlock)]
pub fn test_block(
    problem: &str,
    #[wasm_bindgen(unchecked_param_type = "Compiled")] language: JsValue,
    code: Option<String>,
) -> Result<String, JsValue> {
    Ok(check::block(Problem::find(problem)?, from_value(language)?, &code.unwrap_or_default()))
}

/// The command that runs `code` with its test block.
#[wasm_bindgen(js_name = testCommand)]
pub fn test_command(
    #[wasm_bindgen(unchecked_param_type = "Compiled")] language: JsValue,
    code: &str,
) -> Result<String, JsValue> {
    Ok(check::command(from_value(language)?, code))
}

/// The trap inputs, marked against the results typed for them.
#[wasm_bindgen(js_name = markQuiz, unchecked_return_type = "Quiz")]
pub fn mark_quiz(problem: &str, typed: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(to_js(&check::quiz(Problem::find(problem)?, &typed)))
}

//! `readInput`.

use js_sys::JsString;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    convert::{object, set, to_js},
    lists::{to_plain, to_typed},
};
use crate::{
    contract::{Input, Problem},
    error::Error,
    read::{MAX_TEXT_BYTES, Reading, read, too_long},
    text::Lang,
    value::Arg,
};

#[wasm_bindgen(typescript_custom_section)]
const BY_PROBLEM: &str = "\
/** Each problem's parameters. */
export interface Inputs {
    crane: { board: number[][]; moves: number[] };
    tuple: { s: string };
    banned: { user_id: string[]; banned_id: string[] };
    hotel: { k: number; room_number: number[] };
    stones: { stones: number[]; k: number };
}

/** Reads a problem's input from pasted text, typed by the problem's name. */
export function readInput<P extends keyof Inputs>(problem: P, text: string, lang?: string):
    { input: Inputs[P]; cases?: (ReadCase & { input: Inputs[P] })[] } & ReadResult;";

/// One test case found in a text.
#[derive(Clone, Serialize, Tsify)]
struct ReadCase {
    /// Each parameter's value, by name.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Record<string, number | number[] | number[][] | string | string[]>")]
    input: JsValue,
    /// How the text was understood, and where the input leaves the official limits.
    notes: Vec<String>,
    /// The result that the text says this case should give.
    #[serde(with = "serde_wasm_bindgen::preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "number | number[]")]
    expected: JsValue,
}

/// The first test case of a text and, if there are several, all of them.
#[derive(Serialize, Tsify)]
struct ReadResult {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ReadCase['input']")]
    input: JsValue,
    notes: Vec<String>,
    #[serde(with = "serde_wasm_bindgen::preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "ReadCase['expected']")]
    expected: JsValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<Vec<ReadCase>>,
}

/// Reads a problem's input from pasted text. `lang` is the language of the notes: "en" (the default) or "ko".
#[wasm_bindgen(js_name = readInput, unchecked_return_type = "ReadResult")]
pub fn read_input(
    #[wasm_bindgen(unchecked_param_type = "string")] problem: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: JsValue,
) -> Result<JsValue, JsValue> {
    let problem = Problem::find(&problem.as_string().unwrap_or_default())?;
    let lang = Lang::from_tag(&lang.as_string().unwrap_or_default());
    let text = text.dyn_into::<JsString>().map_err(|_| {
        Error::new("wrong-type", say!("The text must be a string.", "text는 문자열이어야 합니다."))
            .at("text", &[])
    })?;
    // Wasm memory never shrinks, so a text that is plainly too long stays outside it.
    if text.length() as usize > MAX_TEXT_BYTES {
        return Err(too_long(problem).into());
    }
    let to_case = |reading: Reading| ReadCase {
        input: input_to_js(&reading.input),
        notes: reading.notes.iter().map(|note| note.get(lang).into()).collect(),
        expected: reading.expected.map(arg_to_js).unwrap_or_default(),
    };
    let cases: Vec<ReadCase> = read(problem, &String::from(text))?.into_iter().map(to_case).collect();
    let ReadCase { input, notes, expected } = cases[0].clone();
    Ok(to_js(&ReadResult { input, notes, expected, cases: (cases.len() > 1).then_some(cases) }))
}

/// An input as `{ parameter: value }`.
fn input_to_js(input: &Input) -> JsValue {
    let values = object(&[]);
    for (param, arg) in input.problem.params.iter().zip(input.case.args()) {
        set(&values, param.name, &arg_to_js(arg));
    }
    values
}

fn arg_to_js(arg: Arg) -> JsValue {
    match arg {
        Arg::Numbers(numbers) => to_plain(&to_typed(numbers)),
        other => to_js(&other),
    }
}

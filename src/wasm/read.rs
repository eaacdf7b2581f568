//! `readInput`.

use js_sys::JsString;
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    convert::to_js,
    lists::{to_plain, to_typed},
};
use crate::{
    contract::Problem,
    error::Error,
    read::{MAX_TEXT_BYTES, Reading, read, too_long},
    text::Lang,
    value::Arg,
};

#[wasm_bindgen(typescript_custom_section)]
const BY_PROBLEM: &str = "\
/** Reads a problem's input from pasted text, typed by the problem's name. */
export function readInput<P extends keyof Inputs>(problem: P, text: string, lang?: string):
    { input: Inputs[P]; cases?: (ReadCase & { input: Inputs[P] })[] } & ReadResult;";

/// One test case found in a text.
#[derive(Clone, Serialize, Tsify)]
struct ReadCase {
    /// Each parameter's value, by name.
    #[tsify(type = "Record<string, number | number[] | number[][] | string | string[]>")]
    input: Values,
    /// How the text was understood, and where the input leaves the official limits.
    notes: Vec<String>,
    /// The result that the text says this case should give.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number | number[]")]
    expected: Option<Plain>,
}

/// The first test case of a text and, if there are several, all of them.
#[derive(Serialize, Tsify)]
struct ReadResult {
    #[tsify(type = "ReadCase['input']")]
    input: Values,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "ReadCase['expected']")]
    expected: Option<Plain>,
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
    let names = problem.params.iter().map(|param| param.name);
    let to_case = |reading: Reading| ReadCase {
        input: Values(names.clone().zip(reading.input.case.args().into_iter().map(Plain::from)).collect()),
        notes: reading.notes.iter().map(|note| note.get(lang).into()).collect(),
        expected: reading.expected.map(Plain::from),
    };
    let cases: Vec<ReadCase> = read(problem, &String::from(text))?.into_iter().map(to_case).collect();
    let ReadCase { input, notes, expected } = cases[0].clone();
    Ok(to_js(&ReadResult { input, notes, expected, cases: (cases.len() > 1).then_some(cases) }))
}

/// Serialises as `{ parameter: value }`, in the parameters' order.
#[derive(Clone)]
struct Values(Vec<(&'static str, Plain)>);

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().cloned())
    }
}

/// A value that is JavaScript's already.
#[derive(Clone, Serialize)]
struct Plain(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl From<Arg> for Plain {
    fn from(arg: Arg) -> Self {
        Self(match arg {
            // Serde would call into JavaScript once for each of up to two million numbers.
            Arg::Numbers(numbers) if numbers.iter().all(|&number| number >= 0) => {
                to_plain(&to_typed(numbers.into_iter().map(i64::unsigned_abs).collect()))
            }
            other => to_js(&other),
        })
    }
}

//! JavaScript values to checked inputs. Nothing is coerced, wrapped or rounded on its way in.

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::lists::{self, describe};
use crate::{
    contract::{
        Input, Param, Problem,
        rules::{LONGEST_STRING, check_count, wrong_types},
    },
    error::{Error, Result},
    text::{Message, Text, shorten},
    value::{Arg, Args, Data, MAX_SAFE, Scalar},
};

/// Reads an object such as `{ stones: [2, 4, 5], k: 3 }`. Other keys are ignored.
pub fn input_from_js(problem: &'static Problem, object: &JsValue) -> Result<Input> {
    if !object.is_object() || object.is_array() {
        let names: Vec<&str> = problem.params.iter().map(|param| param.name).collect();
        let message = say!(
            "The input must be an object, { {names} }, but it is {found}. readInput makes one from text.",
            "입력은 { {names} } 형태의 객체여야 합니다. 텍스트는 readInput으로 읽을 수 있습니다. 받은 값: {found}",
            names = names.join(", "),
            found = describe(object)
        );
        return Err(Error::new("wrong-type", message));
    }
    let value_of = |param: &Param| Reflect::get(object, &param.name.into()).unwrap_or_default();
    let values: Vec<JsValue> = problem.params.iter().map(value_of).collect();
    problem.input(args_from_js(problem, &values.iter().collect::<Vec<_>>())?)
}

/// Reads values given in the order of the problem's parameters, as the types that its own code takes.
pub fn typed_from_js<A: Args>(problem: &'static Problem, values: &[&JsValue]) -> Result<A> {
    A::from_args(args_from_js(problem, values)?).ok_or_else(wrong_types)
}

fn args_from_js(problem: &'static Problem, values: &[&JsValue]) -> Result<Vec<Arg>> {
    problem.params.iter().zip(values).map(|(param, value)| arg(param, value)).collect()
}

fn arg(param: &Param, value: &JsValue) -> Result<Arg> {
    let place = ParamPart { param, path: Vec::new() };
    if value.is_undefined() {
        let message = say!("{param} is missing.", "{param} 값이 없습니다.", param = param.name);
        return Err(place.refuse("missing", message));
    }
    place.arg(value)
}

/// A number or a BigInt that is a whole number from 0 to `MAX_SAFE`.
pub fn whole_number(value: &JsValue) -> Option<u64> {
    match value.as_f64() {
        Some(number) => lists::whole(number),
        None if value.is_bigint() => u64::try_from(value.clone()).ok().filter(|&number| number <= MAX_SAFE),
        None => None,
    }
}

/// A parameter, or a part of one.
struct ParamPart<'a> {
    param: &'a Param,
    path: Vec<usize>,
}

impl ParamPart<'_> {
    fn arg(&self, value: &JsValue) -> Result<Arg> {
        let refuse = |wanted| self.expected("wrong-type", wanted, value);
        Ok(match (self.param.kind.depth - self.path.len(), self.param.kind.scalar) {
            (0, Scalar::Int | Scalar::Long) => self.number(value)?.into_arg(),
            (0, Scalar::Double) => {
                Arg::Double(value.as_f64().ok_or_else(|| refuse(Text("a number", "숫자여야")))?)
            }
            (0, Scalar::Bool) => {
                Arg::Bool(value.as_bool().ok_or_else(|| refuse(Text("a boolean", "불리언이어야")))?)
            }
            (0, Scalar::String) => Arg::String(self.text(value)?),
            (1, Scalar::Int | Scalar::Long) => self.numbers(value)?.into_arg(),
            _ => Arg::list(self.items(value, Self::arg)?),
        })
    }

    fn number(&self, value: &JsValue) -> Result<u64> {
        whole_number(value).ok_or_else(|| {
            let code = match value.as_f64() {
                Some(number) if number.is_nan() || number.trunc() != number => "not-an-integer",
                None if !value.is_bigint() => "wrong-type",
                _ => "out-of-range",
            };
            let wanted = Text("a whole number from 0 to 2^53 − 1", "0 이상 2^53 − 1 이하의 정수여야");
            self.expected(code, wanted, value)
        })
    }

    fn numbers(&self, list: &JsValue) -> Result<Vec<u64>> {
        lists::numbers(list, self.length(list)?).map_or_else(|| self.items(list, Self::number), Ok)
    }

    fn text(&self, value: &JsValue) -> Result<String> {
        let Some(string) = value.dyn_ref::<JsString>() else {
            return Err(self.expected("wrong-type", Text("a string", "문자열이어야"), value));
        };
        check_count(self.param.name, string.length() as usize, LONGEST_STRING)?;
        let text = String::from(string);
        // Half a surrogate pair arrives as U+FFFD, which would make two different ids equal.
        if text.chars().any(|letter| letter == char::REPLACEMENT_CHARACTER) && !string.is_valid_utf16() {
            let wanted = Text("well-formed Unicode", "올바른 유니코드 문자열이어야");
            return Err(self.expected("wrong-type", wanted, value));
        }
        Ok(text)
    }

    fn items<T>(&self, list: &JsValue, read: fn(&Self, &JsValue) -> Result<T>) -> Result<Vec<T>> {
        let mut place = Self { path: [&self.path[..], &[0]].concat(), ..*self };
        let read_item = |index: usize| {
            place.path[self.path.len()] = index;
            read(&place, &Reflect::get_u32(list, index as u32).unwrap_or_default())
        };
        (0..self.length(list)?).map(read_item).collect()
    }

    /// Refuses an over-long list by its length alone, before any memory is set aside for it.
    fn length(&self, list: &JsValue) -> Result<usize> {
        let length = lists::length(list)
            .ok_or_else(|| self.expected("wrong-type", Text("an array", "배열이어야"), list))?;
        check_count(self.param.name, length, self.param.most_taken)?;
        Ok(length)
    }

    fn expected(&self, code: &'static str, wanted: Text, value: &JsValue) -> Error {
        let indices: String = self.path.iter().map(|index| format!("[{index}]")).collect();
        let message = say!(
            "{param}{indices} must be {wanted}, but it is {found}.",
            "{param}{indices} 값은 {wanted} 합니다. 받은 값: {found}",
            param = self.param.name,
            indices,
            wanted,
            found = shorten(&describe(value), 40)
        );
        self.refuse(code, message)
    }

    fn refuse(&self, code: &'static str, message: Message) -> Error {
        Error::new(code, message).at(self.param.name, &self.path)
    }
}

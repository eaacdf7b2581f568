//! JavaScript values to checked inputs. Nothing is coerced, wrapped or rounded on its way in.

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::lists::{self, describe};
use crate::{
    contract::{
        Input, Problem,
        limits::{LONGEST_STRING, check_count},
    },
    error::{Error, Result},
    text::{Message, Text, shorten},
    value::{Arg, Kind, MAX_SAFE, Param},
};

/// Reads an object such as `{ stones: [2, 4, 5], k: 3 }`. Other keys are ignored.
pub fn input_from_js(problem: &'static Problem, object: &JsValue) -> Result<Input> {
    if !object.is_object() || object.is_array() {
        let names: Vec<&str> = problem.params.iter().map(|param| param.name).collect();
        let message = say!(
            "The input must be an object, { {0} }, but it is {1}. readInput makes one from text.",
            "입력은 { {0} } 형태의 객체여야 합니다. 텍스트는 readInput으로 읽을 수 있습니다. 받은 값: {1}",
            names.join(", "),
            describe(object)
        );
        return Err(Error::new("wrong-type", message));
    }
    let value_of = |param: &Param| Reflect::get(object, &param.name.into()).unwrap_or_default();
    let values: Vec<JsValue> = problem.params.iter().map(value_of).collect();
    problem.input(args_from_js(problem, &values.iter().collect::<Vec<_>>())?)
}

/// Reads values given in the order of the problem's parameters.
pub fn args_from_js(problem: &'static Problem, values: &[&JsValue]) -> Result<Vec<Arg>> {
    let limited = problem.params.iter().zip(problem.most_items());
    limited.zip(values).map(|((param, &most_items), value)| arg(param, most_items, value)).collect()
}

fn arg(param: &Param, most_items: usize, value: &JsValue) -> Result<Arg> {
    let place = Place { field: param.name, most_items, path: Vec::new() };
    if value.is_undefined() {
        let message = say!("{0} is missing.", "{0} 값이 없습니다.", param.name);
        return Err(place.refuse("missing", message));
    }
    Ok(match param.kind {
        Kind::Number => Arg::Number(place.number(value)?),
        Kind::Numbers => Arg::Numbers(place.numbers(value)?),
        Kind::Grid => Arg::Grid(place.items(value, Place::numbers)?),
        Kind::Sets => Arg::Sets(place.text(value)?),
        Kind::Words => Arg::Words(place.items(value, Place::text)?),
    })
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
struct Place {
    field: &'static str,
    most_items: usize,
    path: Vec<usize>,
}

impl Place {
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
        check_count(self.field, string.length() as usize, LONGEST_STRING)?;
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
        check_count(self.field, length, self.most_items)?;
        Ok(length)
    }

    fn expected(&self, code: &'static str, wanted: Text, value: &JsValue) -> Error {
        let indices: String = self.path.iter().map(|index| format!("[{index}]")).collect();
        let message = say!(
            "{0}{1} must be {2}, but it is {3}.",
            "{0}{1} 값은 {2} 합니다. 받은 값: {3}",
            self.field,
            indices,
            wanted,
            shorten(&describe(value), 40)
        );
        self.refuse(code, message)
    }

    fn refuse(&self, code: &'static str, message: Message) -> Error {
        Error::new(code, message).at(self.field, &self.path)
    }
}

//! The `solve…` exports.

use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::values::input_from_values;
use crate::{
    error::Result,
    input::{Arg, wrong_kinds},
    problems::{Problem, banned, crane, hotel, stones, tuple},
};

#[wasm_bindgen(typescript_custom_section)]
const LISTS: &str = "\
/** A plain or typed array of whole numbers. */
export type NumberList = readonly (number | bigint)[] | (ArrayBufferView & ArrayLike<number | bigint>);";

/// How many dolls vanish from the basket.
#[wasm_bindgen(js_name = solveCrane)]
pub fn solve_crane(
    #[wasm_bindgen(unchecked_param_type = "readonly NumberList[]")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "NumberList")] moves: &JsValue,
) -> Result<u32> {
    count(&crane::PROBLEM, &[board, moves])
}

/// The tuple whose prefixes `s` lists as sets.
#[wasm_bindgen(js_name = solveTuple)]
pub fn solve_tuple(#[wasm_bindgen(unchecked_param_type = "string")] s: &JsValue) -> Result<Uint32Array> {
    let elements: Vec<u32> = list(&tuple::PROBLEM, &[s])?.iter().map(|&element| element as u32).collect();
    Ok(elements[..].into())
}

/// How many distinct sets of users the patterns can mean.
#[wasm_bindgen(js_name = solveBanned)]
pub fn solve_banned(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] user_id: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] banned_id: &JsValue,
) -> Result<u32> {
    count(&banned::PROBLEM, &[user_id, banned_id])
}

/// The room that each guest gets.
#[wasm_bindgen(js_name = solveHotel)]
pub fn solve_hotel(
    #[wasm_bindgen(unchecked_param_type = "number | bigint")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "NumberList")] room_number: &JsValue,
) -> Result<Float64Array> {
    let rooms: Vec<f64> = list(&hotel::PROBLEM, &[k, room_number])?.iter().map(|&room| room as f64).collect();
    Ok(rooms[..].into())
}

/// How many friends cross the river.
#[wasm_bindgen(js_name = solveStones)]
pub fn solve_stones(
    #[wasm_bindgen(unchecked_param_type = "NumberList")] stones: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | bigint")] k: &JsValue,
) -> Result<u32> {
    count(&stones::PROBLEM, &[stones, k])
}

fn count(problem: &'static Problem, values: &[&JsValue]) -> Result<u32> {
    let Arg::Number(count) = input_from_values(problem, values)?.case.solve() else {
        return Err(wrong_kinds());
    };
    Ok(count as u32)
}

fn list(problem: &'static Problem, values: &[&JsValue]) -> Result<Vec<u64>> {
    let Arg::Numbers(list) = input_from_values(problem, values)?.case.solve() else {
        return Err(wrong_kinds());
    };
    Ok(list)
}

//! The `solve…` exports. Where a bulk copy cannot vouch for a value, `values` reads it or explains its fault.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::{
    lists,
    values::{typed_from_js, whole_number},
};
use crate::{
    contract::Case,
    error::Result,
    problems::{banned, crane, hotel, stones, tuple},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "\
/** Each problem's parameters. */
export interface Inputs {
    crane: { board: number[][]; moves: number[] };
    tuple: { s: string };
    banned: { user_id: string[]; banned_id: string[] };
    hotel: { k: number; room_number: number[] };
    stones: { stones: number[]; k: number };
}

/** A plain or typed array of whole numbers. */
export type NumberList = readonly (number | bigint)[] | (ArrayBufferView & ArrayLike<number | bigint>);";

/// How many dolls vanish from the basket.
#[wasm_bindgen(js_name = solveCrane)]
pub fn solve_crane(
    #[wasm_bindgen(unchecked_param_type = "readonly NumberList[]")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "NumberList")] moves: &JsValue,
) -> Result<u32> {
    let (board, moves): (Vec<Vec<u64>>, Vec<u64>) = typed_from_js(&crane::PROBLEM, &[board, moves])?;
    crane::solver::solve_crane(&board, &moves)
}

/// The tuple whose prefixes `s` lists as sets.
#[wasm_bindgen(js_name = solveTuple)]
pub fn solve_tuple(#[wasm_bindgen(unchecked_param_type = "string")] s: &JsValue) -> Result<Uint32Array> {
    let elements =
        match lists::bytes(s, tuple::input::MAX_CHARACTERS).and_then(|s| tuple::solver::solve_compact(&s)) {
            Some(elements) => elements,
            None => tuple::input::Tuple::check(typed_from_js(&tuple::PROBLEM, &[s])?)?.elements().to_vec(),
        };
    Ok(elements[..].into())
}

/// How many distinct sets of users the patterns can mean.
#[wasm_bindgen(js_name = solveBanned)]
pub fn solve_banned(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] user_id: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] banned_id: &JsValue,
) -> Result<u32> {
    let (ids, patterns): (Vec<String>, Vec<String>) = typed_from_js(&banned::PROBLEM, &[user_id, banned_id])?;
    banned::solver::solve_banned(&ids, &patterns)
}

/// The room that each guest gets: a `Uint32Array`, or a `Float64Array` if a room needs more than 32 bits.
#[wasm_bindgen(js_name = solveHotel, unchecked_return_type = "Uint32Array | Float64Array")]
pub fn solve_hotel(
    #[wasm_bindgen(unchecked_param_type = "number | bigint")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "NumberList")] room_number: &JsValue,
) -> Result<JsValue> {
    let narrow = whole_number(k).zip(lists::small_numbers(room_number, hotel::input::MAX_GUESTS));
    if let Some(given) = narrow.and_then(|(k, wanted)| hotel::solver::assign_narrow(k, wanted)) {
        return Ok(Uint32Array::from(&given[..]).into());
    }
    let (k, wanted) = typed_from_js(&hotel::PROBLEM, &[k, room_number])?;
    Ok(lists::to_typed(hotel::solver::assign(k, wanted)?))
}

/// How many friends cross the river.
#[wasm_bindgen(js_name = solveStones)]
pub fn solve_stones(
    #[wasm_bindgen(unchecked_param_type = "NumberList")] stones: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | bigint")] k: &JsValue,
) -> Result<u32> {
    let narrow_k = whole_number(k).and_then(|k| usize::try_from(k).ok());
    match lists::small_numbers(stones, stones::input::MAX_STONES).zip(narrow_k) {
        Some((stones, k)) => stones::solver::solve_stones(&stones, k),
        None => {
            Ok(stones::input::Stones::check(typed_from_js(&stones::PROBLEM, &[stones, k])?)?.solve() as u32)
        }
    }
}

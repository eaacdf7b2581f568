//! Bulk copies between JavaScript and wasm. Each gives exactly what it was handed, or `None`.

use js_sys::{BigUint64Array, Float64Array, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::value::MAX_SAFE;

#[wasm_bindgen(module = "/src/wasm/lists.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = lengthOf)]
    fn length_of(list: &JsValue) -> Result<f64, JsValue>;
    #[wasm_bindgen(catch, js_name = copyIntegers)]
    fn copy_integers(list: &JsValue, out: &mut [u32]) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = copyNumbers)]
    fn copy_numbers(list: &JsValue, out: &mut [f64]) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_name = copyBigInts)]
    fn copy_big_ints(list: &JsValue, out: &mut [u64]) -> bool;
    #[wasm_bindgen(catch, js_name = copyAscii)]
    fn copy_ascii(text: &JsValue, out: &mut [u8]) -> Result<bool, JsValue>;
    // The only import here that needs no glue. For a second one, wasm-bindgen writes this module's key twice.
    #[wasm_bindgen(js_name = toPlain)]
    pub fn to_plain(numbers: &JsValue) -> JsValue;
    pub fn describe(value: &JsValue) -> String;
}

/// From here to twice this, a float's low bits are the whole number above it. Adding it converts in SIMD
/// lanes, where wasm has no instruction for 64 bits.
const OFFSET: f64 = (1_u64 << 52) as f64;

/// The length of a plain or typed array.
pub fn length(list: &JsValue) -> Option<usize> {
    length_of(list).ok().filter(|&length| length >= 0.0).map(|length| length as usize)
}

/// At most `limit` whole numbers from 0 to 2^31 − 1.
pub fn small_numbers(list: &JsValue, limit: usize) -> Option<Vec<u32>> {
    // Once V8 has seen a list of floats in the copy's loop, it runs that loop a third slower on integers.
    Reflect::get_u32(list, 0).ok()?.as_f64().filter(|&first| first <= i32::MAX.into())?;
    let mut copy = vec![0; length(list).filter(|&length| length <= limit)?];
    (copy_integers(list, &mut copy).ok()? && copy.iter().fold(0, |bits, number| bits | number) >> 31 == 0)
        .then_some(copy)
}

/// `length` whole numbers from 0 to `MAX_SAFE`.
pub fn numbers(list: &JsValue, length: usize) -> Option<Vec<u64>> {
    let mut copy = vec![0.0; length];
    if !copy_numbers(list, &mut copy).ok()? {
        let mut copy = vec![0; length];
        return (copy_big_ints(list, &mut copy) && copy.iter().all(|&number| number <= MAX_SAFE))
            .then_some(copy);
    }
    let (mut numbers, mut faults): (Vec<u64>, _) = (copy.into_iter().map(f64::to_bits).collect(), 0);
    for bits in &mut numbers {
        let moved = f64::from_bits(*bits) + OFFSET;
        let number = moved.to_bits() ^ OFFSET.to_bits();
        faults |= number >> 52 | ((moved - OFFSET).to_bits() ^ *bits);
        *bits = number;
    }
    if faults == 0 {
        return Some(numbers);
    }
    // -0 and numbers from 2^52 on are valid too, but that pass has spoilt them.
    let mut copy: Vec<f64> = numbers.into_iter().map(f64::from_bits).collect();
    copy_numbers(list, &mut copy).ok()?.then(|| copy.into_iter().map(whole).collect())?
}

/// A whole number from 0 to `MAX_SAFE`.
pub fn whole(number: f64) -> Option<u64> {
    Some(number as u64).filter(|&whole| whole as f64 == number && whole <= MAX_SAFE)
}

/// A string of at most `limit` characters, a byte for each. It takes any ASCII, and perhaps Latin-1.
pub fn bytes(text: &JsValue, limit: usize) -> Option<Vec<u8>> {
    let length = text.dyn_ref::<js_sys::JsString>()?.length() as usize;
    let mut copy = (length <= limit).then(|| vec![0; length])?;
    copy_ascii(text, &mut copy).ok()?.then_some(copy)
}

/// A `Uint32Array` or, if a number needs more bits, a `Float64Array`. In Chromium, the fresh memory of a long
/// answer costs as much as solving, so half the bytes are worth having.
pub fn to_typed(mut numbers: Vec<u64>) -> JsValue {
    let all_bits = |numbers: &[u64]| numbers.iter().fold(0, |bits, number| bits | number);
    if numbers.chunks(1024).all(|chunk| all_bits(chunk) >> 32 == 0) {
        let narrow: Vec<u32> = numbers.iter().map(|&number| number as u32).collect();
        return Uint32Array::from(&narrow[..]).into();
    }
    for chunk in numbers.chunks_mut(1024) {
        if all_bits(chunk) < OFFSET as u64 {
            chunk
                .iter_mut()
                .for_each(|number| *number = (f64::from_bits(*number | OFFSET.to_bits()) - OFFSET).to_bits());
        } else {
            chunk.iter_mut().for_each(|number| *number = (*number as i64 as f64).to_bits());
        }
    }
    Float64Array::new(&BigUint64Array::from(&numbers[..]).buffer()).into()
}

//! What the build asks, to write the playground's catalog and the lessons.

use wasm_bindgen::prelude::*;

use super::convert::to_js;

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn catalog() -> JsValue {
    to_js(&crate::problems::catalog::catalog())
}

//! The exports. Cargo features choose which of them a build holds.

#[cfg(feature = "check")]
mod check;
mod convert;
#[cfg(feature = "api")]
mod lists;
#[cfg(feature = "api")]
mod read;
#[cfg(feature = "api")]
mod solvers;
#[cfg(feature = "api")]
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

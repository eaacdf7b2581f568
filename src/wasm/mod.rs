//! The exports. Cargo features choose which of them a build holds.

#[cfg(any(feature = "player", feature = "edit"))]
mod canvas;
#[cfg(feature = "playground")]
mod catalog;
#[cfg(feature = "check")]
mod check;
mod convert;
#[cfg(feature = "edit")]
mod edit;
#[cfg(feature = "check")]
mod examples;
#[cfg(feature = "export")]
mod export;
#[cfg(feature = "learn")]
mod hands_on;
#[cfg(feature = "api")]
mod lists;
#[cfg(feature = "learn")]
mod quiz;
#[cfg(feature = "api")]
mod read;
#[cfg(feature = "api")]
mod run;
#[cfg(feature = "check")]
mod runner;
#[cfg(feature = "api")]
mod solvers;
#[cfg(feature = "player")]
mod source;
#[cfg(feature = "player")]
mod stage;
#[cfg(feature = "export")]
mod story;
#[cfg(feature = "learn")]
mod trace;
#[cfg(feature = "api")]
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

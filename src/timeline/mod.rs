//! Recording an approach's run, and reaching any step of it.

#[macro_use]
mod approach;
mod position;
mod recording;
mod run;

pub mod listing;

pub use approach::{About, Approach, Engine, Events, Replay, Variable, list_text, number};
pub use position::Position;
pub use recording::{STEP_BUDGET, Traced, Tracer};
pub use run::{Run, operations_text};

/// What an approach's file needs.
pub mod prelude {
    pub use super::{Position, Replay, Traced, Tracer, Variable, list_text, number};
    pub use crate::{
        input::{Arg, Case},
        scene::{Role, Route, Scene, Tone, critter, widgets::MARGIN},
        text::{Message, Text},
    };
}

/// The one map type that approaches use, so that the wasm holds one copy of its code.
pub type NumberMap = rustc_hash::FxHashMap<u64, u64>;

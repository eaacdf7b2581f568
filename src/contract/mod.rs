//! What a problem provides, and the kits that it builds those parts from. Nothing here names a problem.

#[macro_use]
mod approach;

pub mod editor;
mod generator;
pub(crate) mod hands_on;
mod input;
mod intro;
mod language;
pub(crate) mod lens;
pub mod listing;
pub mod notes;
pub mod param;
mod parts;
pub mod plan;
mod position;
pub(crate) mod practice;
mod problem;
mod recording;
pub mod rules;

pub(crate) use approach::AnyState;
pub use approach::{About, Approach, Engine, Events, Replay, Variable, list_text, number};
pub use generator::Generator;
pub use input::{AnyCase, Case, Input, OfInput, Typed, rules};
pub use intro::{Intro, RaceQuestion, Teaching};
pub use language::Language;
pub use param::Param;
pub(crate) use parts::{Lesson, Tools};
pub use position::Position;
pub use problem::Problem;
pub(crate) use recording::Recording;
pub use recording::{STEP_BUDGET, Traced, Tracer};

/// What an approach's file needs.
pub mod prelude {
    pub use crate::{
        contract::{
            About, Approach, Case, Engine, Position, Replay, Traced, Tracer, Variable, list_text, number,
        },
        scene::{Role, Route, Scene, Tone, critter, widgets::MARGIN},
        text::{Message, Text},
        value::brief_numbers,
    };
}

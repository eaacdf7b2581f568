//! What a problem provides, and the kits that it builds those parts from. Nothing here names a problem.

#[macro_use]
mod approach;

pub mod controls;
pub mod editor;
mod generator;
pub mod hands_on;
mod input;
mod intro;
mod language;
pub mod listing;
pub mod locals;
pub mod notes;
pub mod param;
mod parts;
pub mod plan;
mod position;
pub mod practice;
mod problem;
pub mod recording;
pub mod rules;
pub mod trace_guide;

pub use approach::{About, AnyState, Approach, Engine, Events, Replay};
pub use generator::Generator;
pub use input::{AnyCase, Case, Input, OfInput, Typed, rules};
pub use intro::{Intro, RaceQuestion, Teaching};
pub use language::Language;
pub use param::Param;
pub use parts::{Lesson, Tools};
pub use position::Position;
pub use problem::Problem;
pub use recording::{Recording, Traced, Tracer};

/// What an approach's file needs.
pub mod prelude {
    pub(crate) use crate::{
        contract::{
            About, Approach, Case, Engine, Language, Position, Replay, Traced, Tracer,
            locals::{Local, answer_text, flag, infinity, list_text, map_text, number},
        },
        scene::{Role, Route, Scene, Tone, critter, widgets::MARGIN},
        text::{Message, Ordinal, Text},
        value::brief_numbers,
    };
}

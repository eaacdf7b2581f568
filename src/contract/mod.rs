//! What a problem provides, and the kits that it builds those parts from. Nothing here names a problem.

#[macro_use]
mod approach;
#[macro_use]
mod problem;

pub mod editor;
mod generator;
pub(crate) mod hands_on;
mod input;
mod intro;
mod language;
pub(crate) mod lens;
pub mod limits;
pub mod listing;
pub mod plan;
mod position;
pub(crate) mod practice;
mod recording;
mod trap;

pub(crate) use approach::AnyState;
pub use approach::{About, Approach, Engine, Events, Replay, Variable, list_text, number};
pub use generator::Generator;
pub use input::{Case, Input};
pub(crate) use intro::{Guide, Teaching};
pub use intro::{Intro, Question};
pub use language::Language;
pub use position::Position;
pub use problem::Problem;
pub(crate) use recording::Recording;
pub use recording::{STEP_BUDGET, Traced, Tracer};
pub use trap::Trap;

/// What an approach's file needs.
pub mod prelude {
    pub use crate::{
        contract::{Case, Position, Replay, Traced, Tracer, Variable, list_text, number},
        scene::{Role, Route, Scene, Tone, critter, widgets::MARGIN},
        text::{Message, Text},
        value::Arg,
    };
}

//! A recorded run, and reaching any step of it.

mod run;

pub use run::{Run, operations_text};

pub use crate::contract::{
    About, Approach, Engine, Events, Position, Replay, STEP_BUDGET, Traced, Tracer, Variable, list_text,
    listing, number, prelude,
};

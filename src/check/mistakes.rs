//! Models of common mistakes. One is named only if it explains every answer that we saw.

use serde::Serialize;

use super::probes::Probe;
use crate::{
    contract::{
        Problem,
        plan::{Model, Prediction, Trap},
    },
    text::Text,
    value::Arg,
};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    pub id: &'static str,
    pub name: Text,
    pub lesson: Text,
}

/// How a run ended, as evidence for a mistake.
#[derive(PartialEq)]
pub enum Seen {
    Answer(Arg),
    /// A returned value that is neither a number nor a list of numbers.
    OtherValue,
    /// Out of memory, or the judge's "runtime error", which is all that it says of that.
    Crash,
    /// Any mistake may raise one, so it can rule a model out but never in.
    OtherError,
    /// Slow code and endless code look alike, so it is no evidence at all.
    TimeOut,
}

/// The models that agree with everything so far.
pub struct Suspects(Vec<SuspectModel>);

struct SuspectModel {
    trap: &'static Trap,
    model: Model,
    has_foretold_a_failure: bool,
}

impl Suspects {
    pub fn new(problem: &Problem) -> Self {
        let of_trap = |trap: &'static Trap| {
            trap.models.iter().map(move |&model| SuspectModel { trap, model, has_foretold_a_failure: false })
        };
        Self(problem.plan().traps.iter().flat_map(of_trap).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn observe(&mut self, probe: &Probe, seen: &Seen) {
        if *seen == Seen::TimeOut {
            return;
        }
        self.0.retain_mut(|suspect| {
            let (agrees, is_telling) = match (suspect.model.of(&probe.input), seen) {
                (Prediction::Unknown, _) => (true, false),
                (Prediction::Returns(value), Seen::Answer(answer)) => {
                    (value == *answer, value != probe.expected)
                }
                (Prediction::Fails, Seen::Crash) => (true, true),
                (Prediction::Fails, Seen::OtherError) => (true, false),
                _ => (false, false),
            };
            suspect.has_foretold_a_failure |= is_telling;
            agrees
        });
    }

    /// The mistakes that explain all that was seen.
    pub fn causes(&self) -> Vec<Cause> {
        let traps =
            self.0.iter().filter(|suspect| suspect.has_foretold_a_failure).map(|suspect| suspect.trap);
        let mut causes: Vec<Cause> =
            traps.map(|trap| Cause { id: trap.id, name: trap.name, lesson: trap.lesson }).collect();
        causes.dedup_by_key(|cause| cause.id);
        causes
    }
}

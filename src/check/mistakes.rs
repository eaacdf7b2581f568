//! Models of common mistakes. One is named only if it explains every answer that we saw.

use serde::Serialize;

use super::probes::Probe;
use crate::{
    contract::{
        Problem, Trap,
        plan::{Model, Prediction},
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
#[derive(PartialEq, Eq)]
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

/// The models that agree with everything so far, and whether each has foretold a failure.
pub struct Suspects(Vec<(&'static Model, bool)>);

impl Suspects {
    pub fn new(problem: &Problem) -> Self {
        Self(problem.plan().models.iter().map(|model| (model, false)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn observe(&mut self, probe: &Probe, seen: &Seen) {
        if self.is_empty() || *seen == Seen::TimeOut {
            return;
        }
        let args = probe.input.case.args();
        self.0.retain_mut(|(model, foretold)| {
            let (agrees, is_telling) = match ((model.predict)(&args, &probe.expected), seen) {
                (Prediction::Unknown, _) => (true, false),
                (Prediction::Returns(value), Seen::Answer(answer)) => {
                    (value == *answer, value != probe.expected)
                }
                (Prediction::Fails, Seen::Crash) => (true, true),
                (Prediction::Fails, Seen::OtherError) => (true, false),
                _ => (false, false),
            };
            *foretold |= is_telling;
            agrees
        });
    }

    /// The mistakes that explain all that was seen.
    pub fn causes(&self, problem: &Problem) -> Vec<Cause> {
        let explains =
            |trap: &&Trap| self.0.iter().any(|(model, foretold)| *foretold && model.trap == trap.id);
        let cause = |trap: &Trap| Cause { id: trap.id, name: trap.name, lesson: trap.lesson };
        problem.traps().iter().filter(explains).map(cause).collect()
    }
}
